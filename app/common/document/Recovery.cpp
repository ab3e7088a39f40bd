#include "app/common/document/Recovery.h"

#include "app/common/document/Document.h"
#include "game/formats/LinkedFiles.h"
#include "game/formats/PresetFile.h"
#include "game/preset/BadInput.h"
#include "game/preset/BuiltIns.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>

namespace golem {
namespace {

QDir folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

/// The edits' file may have changed since, or gone. They stay edits of the text that they were made against,
/// and are only shown against what is there now.
Origin originOf(const UnsavedEdits& edits) {
    StoredPreset stored{.source = edits.source};
    bool found = false;
    try {
        stored = openPreset(edits.source);
        found = stored.digest == edits.digest;
    } catch (const BadInput&) {
        stored.preset = problemsIn(edits.preset).empty()
                            ? edits.preset
                            : builtInPreset(builtInNames(edits.preset.schema()).front());
        if (!edits.source.isEmpty())
            stored.preset.setFolder(folderOfFile(edits.source));
    }
    Origin origin(stored);
    origin.digest = edits.digest;
    origin.guessed = !found;
    return origin;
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
    connect(&document, &Document::changed, this, &Recovery::follow);
    connect(&document, &Document::fileStateChanged, this, &Recovery::follow);
}

Recovery::~Recovery() {
    blockSignals(true);
    if (m_due.isActive())
        write();
}

bool Recovery::restore(const std::vector<UnsavedEdits>& drafts) {
    const QString stepName = tr("Restore Unsaved Edits");
    for (const UnsavedEdits& edits : drafts) {
        const Origin origin = originOf(edits);
        Preset preset = edits.preset;
        preset.setFolder(origin.saved->folder());
        if (!origin.guessed)
            descend(preset, *origin.saved, edits.savedPaths);
        if (&edits == &drafts.front())
            m_document.load(origin, preset, stepName);
        else
            m_document.showInstead(origin, preset, stepName);
    }
    return write();
}

void Recovery::follow() {
    if (std::ranges::any_of(m_document.drafts(), &Draft::needsRecovery))
        m_due.start();
    else
        forget();
}

void Recovery::forget() {
    m_due.stop();
    QFile::remove(m_path);
}

bool Recovery::write() {
    std::vector<UnsavedEdits> drafts;
    for (const Draft& draft : m_document.drafts())
        if (draft.needsRecovery())
            // With no file to be relative to, its links are kept as whole paths.
            drafts.push_back({draft.origin->source(),
                              draft.origin->filePath.isEmpty() ? relinked(*draft.preset, {}) : *draft.preset,
                              draft.editedAgainst(), Lineage(*draft.preset, *draft.origin->saved).paths()});
    if (drafts.empty())
        return true;
    try {
        folder().mkpath(".");
        if (!m_lock.isLocked())
            m_lock.tryLock();
        writeUnsavedEdits(m_path, drafts);
        return true;
    } catch (const BadInput& error) {
        emit failed(tr("Edits are not safe from a crash. %1").arg(error.what()));
        return false;
    }
}

} // namespace golem
