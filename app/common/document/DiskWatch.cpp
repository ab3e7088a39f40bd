#include "app/common/document/DiskWatch.h"

#include "app/common/document/Document.h"
#include "game/preset/BadInput.h"

#include <QFileInfo>

#include <utility>

namespace golem {

DiskWatch::DiskWatch(Document& document) : m_document(document) {
    // An editor's save is several operations, and the file may be absent or half written between them.
    m_settled.setSingleShot(true);
    m_settled.setInterval(150);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settled, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_settled.isActive()) // A busy folder must not put the check off for ever.
            m_settled.start();
    });
    connect(&m_settled, &QTimer::timeout, this, &DiskWatch::check);
    connect(&document, &Document::fileStateChanged, this, &DiskWatch::follow);
    connect(&document, &Document::loaded, this, [this] {
        m_seen.reset();
        check();
    });
    follow();
    watch();
}

void DiskWatch::follow() {
    const std::pair now(m_document.filePath(), m_document.origin().digest);
    if (std::exchange(m_followed, now) == now)
        return;
    m_seen.reset();
    dismiss();
    m_settled.start(); // Not at once: this may be the middle of an undo step.
}

void DiskWatch::reload() {
    if (!m_waiting)
        return;
    const StoredPreset stored = *m_waiting;
    const bool differs = stored.preset != m_document.preset();
    dismiss();
    m_document.reload(stored);
    if (differs)
        emit reloaded();
}

void DiskWatch::dismiss() {
    tell({});
}

/// A save by renaming ends the watch on the file, so the folder is watched too, and both afresh each time.
void DiskWatch::watch() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (!m_document.filePath().isEmpty())
        m_watcher.addPaths({m_document.filePath(), QFileInfo(m_document.filePath()).path()});
}

void DiskWatch::check() {
    watch();
    const QString path = m_document.filePath();
    const std::pair now(QFileInfo(path).isFile(), digestOfPresetFile(path));
    if (path.isEmpty() || std::exchange(m_seen, now) == now)
        return;
    if (!now.first) {
        m_document.markOnlyCopy();
        return tell(tr("%1 is no longer on disk. Save to write it again.").arg(m_document.displayName()));
    }
    try {
        compareWith(openPreset(path));
    } catch (const BadInput& error) {
        m_document.markOnlyCopy();
        tell(tr("Not reloaded. %1").arg(error.what()));
    }
}

void DiskWatch::compareWith(const StoredPreset& stored) {
    const QByteArray known = m_document.origin().digest;
    if (stored.digest == known) {
        m_document.confirmSaved(stored);
        return dismiss();
    }
    m_waiting = stored;
    if (!m_document.draft().edited() || m_document.preset() == stored.preset)
        return reload();
    const QString notice = known.isEmpty() ? tr("%1 may have changed on disk, and you have unsaved edits.")
                                           : tr("%1 has changed on disk, and you have unsaved edits.");
    tell(notice.arg(m_document.displayName()), stored);
}

void DiskWatch::tell(const QString& notice, std::optional<StoredPreset> waiting) {
    m_notice = notice;
    m_waiting = std::move(waiting);
    emit noticeChanged();
}

} // namespace golem
