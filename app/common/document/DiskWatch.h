#pragma once

#include "game/formats/PresetFile.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace golem {

class Document;

/// Follows the document's file as other programs change it. With no edits to lose, it reloads by itself.
/// It only tells: whether a save must ask does not depend on what it has seen or shown.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    explicit DiskWatch(Document& document);

    /// Looks at the file now, without waiting for it to settle.
    void check();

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
    void follow();
    void watch();
    void compareWith(const StoredPreset& stored);
    void tell(const QString& notice, std::optional<StoredPreset> waiting = {});

    Document& m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_settled;
    std::pair<QString, QByteArray> m_followed;         ///< The document's file and digest.
    std::optional<std::pair<bool, QByteArray>> m_seen; ///< Whether there was a file, and its digest.
    QString m_notice;
    std::optional<StoredPreset> m_waiting;
};

} // namespace golem
