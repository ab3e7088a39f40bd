#include "app/document/Recovery.h"

#include "app/document/Document.h"
#include "game/formats/PresetFile.h"
#include "game/preset/BadInput.h"
#include "game/preset/BuiltIns.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace golem {
namespace {

QDir folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

/// What the edits are shown against. Their own file may have gone, or be broken by now.
Preset originalOf(const UnsavedEdits& edits) {
    try {
        return loadPreset(edits.source);
    } catch (const BadInput&) {
        return problemsIn(edits.preset).empty() ? edits.preset
                                                : builtInPreset(builtInNames(edits.preset.ruleSet()).front());
    }
}

} // namespace

std::unique_ptr<Orphan> Orphan::claim() {
    for (const QFileInfo& file : folder().entryInfoList({"*.json"}, QDir::Files, QDir::Time))
        if (auto orphan = std::make_unique<Orphan>(file.filePath()); orphan->take())
            return orphan;
    return nullptr;
}

Orphan::Orphan(const QString& path) : m_path(path), m_lock(path + ".lock") {
    m_lock.setStaleLockTime(0); // Stale only when its program has gone, however old it is.
}

/// On a full disk no lock can be written, and the edits must still be offered.
bool Orphan::take() {
    if (m_lock.tryLock())
        return true;
    m_lock.removeStaleLockFile(); // It leaves one that a running program holds.
    return m_lock.tryLock() || m_lock.error() != QLockFile::LockFailedError;
}

QDateTime Orphan::written() const {
    return QFileInfo(m_path).lastModified();
}

void Orphan::remove() const {
    QFile::remove(m_path);
}

Recovery::Recovery(Document& document)
    : m_document(document), m_path(folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      m_lock(m_path + ".lock") {
    m_due.setSingleShot(true);
    m_due.setInterval(400);
    connect(&m_due, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::changed, &m_due, qOverload<>(&QTimer::start));
    connect(&document, &Document::fileStateChanged, this, [this] {
        if (m_document.modified())
            m_due.start();
        else
            forget();
    });
}

Recovery::~Recovery() {
    blockSignals(true);
    if (m_due.isActive())
        write();
}

bool Recovery::restore(const UnsavedEdits& edits) {
    m_document.load(originalOf(edits), edits.source);
    m_document.replace(edits.preset, tr("Restore Unsaved Edits"));
    m_document.undoStack().resetClean();
    return write();
}

void Recovery::forget() {
    m_due.stop();
    QFile::remove(m_path);
}

bool Recovery::write() {
    if (!m_document.modified())
        return true;
    try {
        folder().mkpath(".");
        if (!m_lock.isLocked())
            m_lock.tryLock();
        writeUnsavedEdits(m_path, {m_document.source(), m_document.preset()});
        return true;
    } catch (const BadInput& error) {
        emit failed(tr("Edits are not safe from a crash. %1").arg(error.what()));
        return false;
    }
}

} // namespace golem
