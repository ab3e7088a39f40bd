#include "app/studio/Studio.h"

#include "app/common/document/Document.h"
#include "app/studio/FileDrops.h"
#include "app/studio/MenuBar.h"
#include "app/studio/PresetFiles.h"
#include "app/studio/Workspace.h"
#include "app/studio/inspector/Inspector.h"
#include "app/studio/replays/RecentFights.h"
#include "app/studio/replays/ReplayMenu.h"
#include "app/studio/timeline/TimelinePanel.h"
#include "game/fight/models/FightRunner.h"
#include "game/formats/characters/ModelFile.h"

#include <QMainWindow>
#include <QSettings>
#include <QTimer>

namespace golem {
namespace {

constexpr char framesKey[] = "studio/timesInFrames";

} // namespace

struct Studio::Panels {
    explicit Panels(Studio& studio)
        : inspector(new Inspector(studio.m_document)),
          timeline(new TimelinePanel(studio.m_document, studio.m_runner)), additions(studio.m_add()),
          workspace(
              studio.m_window,
              QList<Workspace::Panel>{{"inspector", tr("Inspector"), inspector, Qt::RightDockWidgetArea},
                                      {"timeline", tr("Timeline"), timeline, Qt::BottomDockWidgetArea}} +
                  additions.docks,
              studio.m_files->diskWatch()),
          replays(studio.m_document, studio.m_runner, &studio.m_window),
          menus({studio, studio.m_document, *studio.m_files, workspace, *inspector,
                 timeline->transportActions(), replays, additions}) {
        studio.m_window.setMenuBar(&menus);
        menus.hide();
        connect(&replays, &ReplayMenu::notice, &menus, &MenuBar::announce);
        connect(&studio, &Studio::keysReturned, &workspace, &Workspace::returnKeys);
        connect(inspector, &Inspector::finished, &studio, &Studio::keysReturned);
        connect(timeline, &TimelinePanel::playRequested, &studio, &Studio::keysReturned);
        connect(studio.m_files.get(), &PresetFiles::aboutToUseEdits, inspector, &Inspector::finishTyping);
    }

    Inspector* inspector;
    TimelinePanel* timeline;
    Additions additions;
    Workspace workspace;
    ReplayMenu replays;
    MenuBar menus;
};

Studio::Studio(QMainWindow& window, Document& document, FightRunner& runner, std::function<Additions()> add)
    : QObject(&window), m_window(window), m_document(document), m_runner(runner), m_add(std::move(add)),
      m_files(std::make_unique<PresetFiles>(window, document)),
      m_recentFights(std::make_unique<RecentFights>(runner)) {
    connect(m_files.get(), &PresetFiles::recoveryFailed, this, &Studio::problem);
    connect(m_recentFights.get(), &RecentFights::problem, this, &Studio::problem);
    connect(&document, &Document::aboutToLoad, &runner, &FightRunner::wait);
    connect(&document, &Document::playableChanged, this,
            [this] { m_runner.setPreset(m_document.playable()); });
    connect(&document, &Document::changed, this, &Studio::showTitle);
    connect(&document, &Document::fileStateChanged, this, &Studio::showTitle);
    showTitle();

    document.setTimeUnit(QSettings().value(framesKey).toBool() ? TimeUnit::Frames : TimeUnit::Seconds);
    connect(&document, &Document::timeUnitChanged, this,
            [this] { QSettings().setValue(framesKey, m_document.timeUnit() == TimeUnit::Frames); });

    m_drops = new FileDrops(window);
    m_drops->setParent(this);
    // Queued, so that a question about it does not hold up the program that the file came from.
    connect(m_drops, &FileDrops::dropped, this, &Studio::open, Qt::QueuedConnection);
}

Studio::~Studio() {
    blockSignals(true); // The last fight is still to be kept, and whoever listens may be gone.
}

void Studio::setShown(bool shown) {
    if (shown == m_shown)
        return;
    m_shown = shown;
    m_files->setEditsInSight(shown);
    if (shown) {
        panels().menus.show();
        panels().workspace.show();
    } else {
        panels().inspector->finishTyping();
        panels().workspace.hide();
        panels().menus.hide();
    }
    emit keysReturned();
}

void Studio::showFight() {
    if (m_shown)
        panels().timeline->showFight();
}

void Studio::revealInspector() {
    Workspace::reveal(*panels().inspector);
}

void Studio::offerRecovery() {
    QTimer::singleShot(0, m_files.get(), &PresetFiles::offerRecovery);
}

bool Studio::hasEditsToAskAbout() const {
    return m_files->shownEditsMatter() || m_document.drafts().size() > 1;
}

bool Studio::confirmLeavingPreset() {
    if (m_shown)
        panels().workspace.store();
    return m_files->confirmLeavingPreset();
}

bool Studio::open(const QString& source) {
    const auto is = [&](const char* suffix) { return source.endsWith(suffix, Qt::CaseInsensitive); };
    bool opened = true;
    if (isModelFile(source))
        emit modelOffered(source);
    else if (is(".golem-replay"))
        opened = panels().replays.open(source);
    else
        opened = is(".csv") || is(".tsv") ? m_files->importTable(source) : m_files->open(source);
    if (opened)
        emit keysReturned();
    return opened;
}

Studio::Panels& Studio::panels() {
    if (!m_panels)
        m_panels = std::make_unique<Panels>(*this);
    return *m_panels;
}

void Studio::showTitle() {
    // Qt puts the modified mark in place of "[*]", and reads a doubled one as plain text.
    m_window.setWindowTitle(m_document.displayName().simplified().replace("[*]", "[*][*]") +
                            "[*] — Golem Breaker");
    m_window.setWindowModified(m_document.anyModified());
}

} // namespace golem
