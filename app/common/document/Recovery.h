#pragma once

#include "app/common/document/UnsavedEdits.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include <memory>

namespace golem {

class Document;

/// A recovery file whose program has gone. While this exists, no other program offers it.
class Orphan {
public:
    /// The newest one, or null.
    static std::unique_ptr<Orphan> claim();
    explicit Orphan(const QString& path);

    QDateTime written() const;
    /// Throws BadInput.
    std::vector<UnsavedEdits> read() const { return readUnsavedEdits(m_path); }
    void remove() const;

private:
    bool take();

    QString m_path;
    QLockFile m_lock;
};

/// Keeps the document's unsaved edits in a file of this program's own, locked for as long as it runs.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document);
    ~Recovery() override;

    /// Opens each draft's source, with its edits on top as one undo step. False if they are not yet safe
    /// again.
    bool restore(const std::vector<UnsavedEdits>& drafts);
    /// The user has given the edits up.
    void forget();

signals:
    void failed(const QString& message);

private:
    void follow();
    bool write();

    Document& m_document;
    QString m_path;
    QLockFile m_lock;
    QTimer m_due;
};

} // namespace golem
