#include "app/document/DiskWatch.h"

#include "app/document/Document.h"
#include "game/formats/PresetFile.h"
#include "game/preset/BadInput.h"

#include <QCryptographicHash>
#include <QFile>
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
    connect(&document, &Document::loaded, this, &DiskWatch::follow);
    follow();
}

void DiskWatch::follow() {
    watch();
    m_known = fingerprint();
    dismiss();
}

void DiskWatch::reload() {
    if (!m_waiting)
        return;
    m_document.endDrag();
    m_document.replace(*m_waiting, tr("Reload"));
    m_document.markSaved(m_document.filePath());
    dismiss();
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
    const QByteArray now = fingerprint();
    if (std::exchange(m_known, now) == now)
        return;
    if (!QFileInfo::exists(m_document.filePath())) {
        m_document.undoStack().resetClean();
        return tell(tr("%1 is no longer on disk. Save to write it again.").arg(m_document.displayName()));
    }
    try {
        m_waiting = readPresetFile(m_document.filePath());
    } catch (const BadInput& error) {
        m_document.undoStack().resetClean(); // Ours may be the only good copy.
        return tell(tr("Not reloaded. %1").arg(error.what()));
    }
    if (m_document.preset() == m_document.saved() || m_document.preset() == *m_waiting)
        return reload();
    if (*m_waiting == m_document.saved())
        return dismiss();
    m_document.undoStack().resetClean();
    tell(tr("%1 has changed on disk, and you have unsaved edits.").arg(m_document.displayName()), m_waiting);
}

void DiskWatch::tell(const QString& notice, std::optional<Preset> waiting) {
    m_notice = notice;
    m_waiting = std::move(waiting);
    emit noticeChanged();
}

/// Empty if there is no ordinary file to read. It covers more than any preset may hold.
QByteArray DiskWatch::fingerprint() const {
    QFile file(m_document.filePath());
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    return QCryptographicHash::hash(file.read(2 << 20), QCryptographicHash::Sha256);
}

} // namespace golem
