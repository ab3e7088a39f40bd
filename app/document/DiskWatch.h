#pragma once

#include "game/preset/Preset.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace golem {

class Document;

/// Follows the document's file as other programs change it. With no edits to lose, it reloads by itself.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    explicit DiskWatch(Document& document);

    /// Takes the file as it is now to be the one that the document knows.
    void follow();

    /// Why the document and its file differ; empty if there is nothing to tell.
    const QString& notice() const { return m_notice; }
    /// Whether a readable change is waiting behind unsaved edits.
    bool canReload() const { return m_waiting.has_value(); }
    /// One undo step, so even this loses nothing.
    void reload();
    void dismiss();

signals:
    void noticeChanged();
    void reloaded();

private:
    void watch();
    void check();
    void tell(const QString& notice, std::optional<Preset> waiting = {});
    QByteArray fingerprint() const;

    Document& m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_settled;
    QByteArray m_known;
    QString m_notice;
    std::optional<Preset> m_waiting;
};

} // namespace golem
