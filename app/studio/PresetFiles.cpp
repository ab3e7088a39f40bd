#include "app/studio/PresetFiles.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/FileDialogs.h"
#include "app/studio/RuleSetTools.h"
#include "app/studio/exports/ExportDialog.h"
#include "app/studio/exports/ImportDialog.h"
#include "app/studio/exports/Targets.h"
#include "game/formats/PresetFile.h"
#include "game/formats/TextFile.h"
#include "game/formats/tables/Csv.h"
#include "game/formats/tables/Table.h"
#include "game/formats/tables/TableImport.h"
#include "game/preset/BadInput.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QLocale>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

#include <utility>

namespace golem {
namespace {

constexpr char recentKey[] = "studio/recentFiles";

void remember(const QString& path) {
    constexpr int mostRecentFiles = 10;
    if (path.isEmpty())
        return;
    QStringList files = PresetFiles::recent();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue(recentKey, files.mid(0, mostRecentFiles));
}

/// False, once the user has read why, if the work throws BadInput.
template <typename Work>
bool attempt(QWidget& window, const QString& failure, const Work& work) {
    try {
        work();
        return true;
    } catch (const BadInput& error) {
        Message(window, failure, error.what()).exec();
        return false;
    }
}

} // namespace

PresetFiles::PresetFiles(QWidget& window, Document& document)
    : m_window(window), m_document(document), m_diskWatch(document), m_recovery(document) {
    remember(document.filePath());
    connect(&document, &Document::loaded, this, [this] { remember(m_document.filePath()); });
    connect(&m_diskWatch, &DiskWatch::reloaded, this,
            [this] { emit done(tr("Reloaded %1, which changed on disk.").arg(m_document.displayName())); });
    // A player cannot see the notice, and has nothing to lose but the values of --set.
    connect(&m_diskWatch, &DiskWatch::noticeChanged, this, [this] {
        if (!m_editsInSight && !shownEditsMatter())
            m_diskWatch.reload();
    });
    connect(&m_recovery, &Recovery::failed, this, &PresetFiles::recoveryFailed);
}

bool PresetFiles::open(const QString& source) {
    return attempt(m_window, tr("Cannot Open"), [&] { loadPreset(source); }) && confirmLosingEdits() &&
           // Read again: the answer may have been to save over this very file.
           attempt(m_window, tr("Cannot Open"), [&] { m_document.load(Origin(openPreset(source))); });
}

bool PresetFiles::save() {
    emit aboutToUseEdits();
    m_diskWatch.check();
    if (m_document.filePath().isEmpty())
        return saveAs();
    return fitToWrite(tr("Cannot Save")) && confirmReplacingOthersChanges() && saveTo(m_document.filePath());
}

bool PresetFiles::saveAs() {
    if (!fitToWrite(tr("Cannot Save")))
        return false;
    const QString path =
        askFileToWrite(m_window, tr("Save As"), suggestedStem(), "golem.json", tr("JSON files (*.json)"));
    return !path.isEmpty() && saveTo(path);
}

bool PresetFiles::exportAs() {
    if (!fitToWrite(tr("Cannot Export")))
        return false;
    ExportDialog dialog(m_document, suggestedStem(), m_window);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    emit done(tr("Exported %1.").arg(QFileInfo(dialog.exportedFile()).fileName()));
    return true;
}

bool PresetFiles::importTable(const QString& path) {
    return importText([&] { return readTextFile(path, spreadsheetLimitMiB); }, QFileInfo(path).fileName());
}

bool PresetFiles::pasteTable() {
    return importText(
        [] {
            const std::string text = QGuiApplication::clipboard()->text().toStdString();
            if (text.empty() || text.size() > std::size_t(spreadsheetLimitMiB) << 20)
                throw BadInput(text.empty() ? "Copy some cells in a spreadsheet first, with their header row."
                                            : "The clipboard holds more than a table may.");
            return text;
        },
        tr("the pasted cells"));
}

bool PresetFiles::importText(const std::function<std::string()>& read, const QString& name) {
    std::optional<bool> accepted;
    const auto offer = [&] {
        const std::string csv = read();
        blamingRows(name, [&] {
            if (!Table::isOne(csv))
                accepted = toolsOf(m_document.preset()).importSheet(m_document, csv, name, m_window);
            if (!accepted)
                accepted =
                    ImportDialog(m_document, golem::importTable(m_document.preset(), csv), name, m_window)
                        .exec() == QDialog::Accepted;
        });
    };
    if (!fitToWrite(tr("Cannot Import")) || !attempt(m_window, tr("Nothing Was Imported"), offer) ||
        !accepted.value_or(false))
        return false;
    emit done(tr("Imported %1.").arg(name));
    return true;
}

bool PresetFiles::confirmLeavingPreset() {
    if (!confirmLosingEdits())
        return false;
    m_recovery.forget();
    return true;
}

QStringList PresetFiles::recent() {
    return QSettings().value(recentKey).toStringList();
}

void PresetFiles::clearRecent() {
    QSettings().remove(recentKey);
}

QString PresetFiles::folder() const {
    const QString file = m_document.filePath().isEmpty() ? recent().value(0) : m_document.filePath();
    return !file.isEmpty() && QFileInfo(file).dir().exists() ? QFileInfo(file).path() : QDir::homePath();
}

bool PresetFiles::confirmReplacingOthersChanges() {
    const QString question =
        m_document.origin().digest.isEmpty()
            ? tr("%1 may have changed since your edits were made. Replace it with yours?")
            : tr("Another program has changed %1. Replace its change with yours?");
    // The file can change again while the question is open.
    for (std::optional<QByteArray> agreed; m_document.conflictsWithFile();) {
        const QByteArray onDisk = digestOfPresetFile(m_document.filePath());
        if (std::exchange(agreed, onDisk) == onDisk)
            break;
        if (!confirmReplacing(m_window, question.arg(m_document.displayName())))
            return false;
    }
    return true;
}

/// Edits that were set aside are shown as they are asked about.
bool PresetFiles::confirmLosingEdits() {
    emit aboutToUseEdits();
    for (; confirmLosingShownEdits(); m_document.bringBack())
        if (m_document.drafts().size() == 1)
            return true;
    return false;
}

bool PresetFiles::shownEditsMatter() const {
    return m_editsInSight ? m_document.modified() : m_document.draft().needsRecovery();
}

bool PresetFiles::confirmLosingShownEdits() {
    if (!shownEditsMatter())
        return true;
    Message question(m_window, tr("Unsaved Edits"),
                     tr("Save your edits to “%1”?").arg(m_document.displayName()),
                     Message::Save | Message::Discard | Message::Cancel);
    question.button(Message::Discard)->setText(tr("Discard"));
    question.setDefaultButton(Message::Save);
    const int answer = question.exec();
    return answer == Message::Discard || (answer == Message::Save && save());
}

/// A file with a problem could not be opened again.
bool PresetFiles::fitToWrite(const QString& title) {
    emit aboutToUseEdits();
    if (m_document.problems().empty())
        return true;
    const Problem problem = m_document.problems().front();
    m_document.select(problem.path);
    Message(
        m_window, title,
        tr("Fix %1 first. %2").arg(fieldTitle(m_document.preset(), problem.path), sentence(problem.message)))
        .exec();
    return false;
}

bool PresetFiles::saveTo(const QString& path) {
    const StoredPreset original{.preset = m_document.saved(), .text = m_document.origin().text};
    if (!attempt(m_window, tr("Cannot Save"),
                 [&] { m_document.markSaved(writePresetFile(path, m_document.preset(), original)); }))
        return false;
    remember(m_document.filePath());
    const QString saved = tr("Saved %1.").arg(m_document.displayName());
    const std::size_t targets = exportTargets(m_document.preset()).size();
    // A copy, since the file may be reloaded while a question is open.
    const int current = refreshExports(m_window, Preset(m_document.preset()), m_document.filePath());
    emit done(targets == 0 ? saved : saved + tr(" Exports up to date: %1 of %2.").arg(current).arg(targets));
    return true;
}

QString PresetFiles::suggestedStem() const {
    static const QRegularExpression ending(R"((\.golem)?\.json$)");
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_]+)");
    const QString stem = m_document.filePath().isEmpty()
                             ? m_document.displayName().toLower().replace(unsafe, "-").left(60)
                             : m_document.displayName().remove(ending);
    return QDir(folder()).filePath(stem);
}

void PresetFiles::offerRecovery() {
    while (const std::unique_ptr<Orphan> orphan = Orphan::claim()) {
        std::optional<std::vector<UnsavedEdits>> edits;
        QString text;
        try {
            edits = orphan->read();
            text = tr("Golem Breaker stopped with unsaved edits to “%1”, last changed on %2.")
                       .arg(toQString(edits->front().preset.name()),
                            QLocale().toString(orphan->written(), QLocale::ShortFormat));
        } catch (const BadInput& error) {
            text = tr("Unsaved edits were found but cannot be restored. %1").arg(error.what());
        }
        Message offer(m_window, tr("Unsaved Edits"), text, Message::Yes | Message::Discard | Message::Cancel);
        offer.button(Message::Yes)->setText(tr("Restore"));
        offer.button(Message::Yes)->setEnabled(edits.has_value());
        offer.button(Message::Discard)->setText(tr("Discard"));
        offer.button(Message::Cancel)->setText(tr("Ask Next Time"));
        offer.setDefaultButton(edits ? Message::Yes : Message::Cancel);
        const int answer = offer.exec();
        if (answer == Message::Discard ||
            (answer == Message::Yes && edits && confirmLosingEdits() && m_recovery.restore(*edits)))
            orphan->remove();
        if (answer != Message::Discard)
            return;
    }
}

} // namespace golem
