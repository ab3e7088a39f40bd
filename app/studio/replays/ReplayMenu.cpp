#include "app/studio/replays/ReplayMenu.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/FileDialogs.h"
#include "app/common/style/Icons.h"
#include "app/studio/replays/RecentFights.h"
#include "game/fight/models/FightRunner.h"
#include "game/formats/LinkedFiles.h"
#include "game/formats/ReplayFile.h"
#include "game/preset/BadInput.h"

#include <QDateTime>
#include <QFileDialog>
#include <QMessageBox>

namespace golem {

ReplayMenu::ReplayMenu(Document& document, FightRunner& runner, QWidget* parent)
    : QMenu(tr("&Replays"), parent), m_document(document), m_runner(runner) {
    addAction(golem::icon(Icon::Open), tr("&Open Replay…"), this, [this] { chooseFile(false); });
    QAction* saving =
        addAction(golem::icon(Icon::Save), tr("&Save Replay…"), this, [this] { chooseFile(true); });
    addSeparator();
    connect(this, &QMenu::aboutToShow, this, [this, saving] {
        saving->setEnabled(m_runner.fight().length() > 0);
        listRecentFights();
    });
}

bool ReplayMenu::open(const QString& path) {
    Replay replay;
    try {
        replay = readReplayFile(path);
        m_runner.review(replay.log);
    } catch (const BadInput& error) {
        warn(tr("Cannot Open Replay"), error.what());
        return false;
    }
    const Preset preset = relinkedLike(replay.log.revisions.back().preset, m_document.preset());
    const bool otherPreset = preset != m_document.preset();
    m_document.borrow(preset, tr("Take the Replay's Preset"));
    const QString opened = tr("Opened %1.").arg(QFileInfo(path).fileName());
    emit notice(otherPreset ? opened + ' ' + tr("The inspector shows its preset; Undo brings yours back.")
                            : opened);
    if (const std::optional<Tick> tick = firstDivergence(replay.digests, m_runner.fight()))
        warn(tr("The Replay Diverges"), tr("%1: from tick %2 on, it does not play as it was recorded.")
                                            .arg(path, QString::number(*tick)));
    return true;
}

bool ReplayMenu::save(const QString& path) {
    try {
        writeReplayFile(path, m_runner.fight());
    } catch (const BadInput& error) {
        warn(tr("Cannot Save Replay"), error.what());
        return false;
    }
    emit notice(tr("Saved %1.").arg(QFileInfo(path).fileName()));
    return true;
}

void ReplayMenu::listRecentFights() {
    qDeleteAll(std::exchange(m_recent, {}));
    for (const QFileInfo& file : RecentFights::files()) {
        const QString when = QLocale().toString(file.lastModified(), QLocale::ShortFormat);
        m_recent.append(addAction(golem::icon(Icon::Replay),
                                  menuText(RecentFights::title(file)) + '\t' + when, this,
                                  [this, file] { open(file.filePath()); }));
    }
    if (m_recent.isEmpty()) {
        m_recent.append(addAction(tr("Recent fights will be listed here")));
        m_recent.last()->setEnabled(false);
    }
}

void ReplayMenu::chooseFile(bool saving) {
    if (m_runner.playing())
        m_runner.setPaused(true);
    const QString filter = tr("Replays (*.golem-replay)");
    const QString path =
        saving ? askFileToWrite(*parentWidget(), tr("Save Replay"), "fight", "golem-replay", filter)
               : QFileDialog::getOpenFileName(parentWidget(), tr("Open Replay"), {}, filter);
    if (!path.isEmpty())
        saving ? save(path) : open(path);
}

void ReplayMenu::warn(const QString& title, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, text, QMessageBox::Ok, parentWidget());
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace golem
