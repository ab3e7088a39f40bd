#include "app/main/MainWindow.h"

#include "app/main/PadDialogs.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLayout>
#include <QScreen>
#include <QShortcut>
#include <QWindow>

namespace golem {
namespace {

constexpr QSize usualViewSize(1280, 720);
constexpr QSize usualStudioSize(1600, 900);
constexpr QSize frameAllowance(16, 40);

} // namespace

MainWindow::MainWindow(const Options& options)
    : m_document(options.origin), m_game(m_document, options.seed) {
    setCentralWidget(&m_view);
    connectParts();
    applyOptions(options);
    if (options.opensLab())
        openLab(options);
    m_view.setFocus();
    show();
    if (!options.benchmarkSeconds)
        m_studio.offerRecovery();
    if (options.opensReplay() && m_studio.open(options.source))
        m_game.runner().setPaused(m_studio.shown());
    if (options.player && !options.opensLab())
        m_game.watch(*options.player, options.seed);
}

MainWindow::~MainWindow() {
    // The base class still hides the window and moves the focus after the members are gone.
    qApp->disconnect(this);
}

void MainWindow::changeEvent(QEvent* event) {
    // The window manager can switch full screen too.
    if (event->type() == QEvent::WindowStateChange && event->spontaneous())
        m_game.settings().set(Setting::FullScreen, isFullScreen() ? 1 : 0);
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_studio.confirmLeavingPreset());
}

void MainWindow::connectParts() {
    const auto onKey = [this](Qt::Key key, auto slot) {
        (new QShortcut(key, this, this, slot))->setAutoRepeat(false);
    };
    onKey(Qt::Key_F2, [this] { wantStudio(!m_studio.shown()); });
    onKey(Qt::Key_F11, &MainWindow::toggleFullScreen);
    connect(&m_studio, &Studio::hideRequested, this, [this] { wantStudio(false); });
    connect(&m_studio, &Studio::fullScreenRequested, this, &MainWindow::toggleFullScreen);
    connect(&m_duelAdditions, &DuelAdditions::compareRequested, this, [this] {
        m_game.lab()->compare();
        m_view.setFocus();
    });
    connect(&m_studio, &Studio::problem, m_game.notices(), &Notices::post);
    connect(&m_studio, &Studio::keysReturned, this, [this] {
        activateWindow();
        m_view.setFocus();
    });

    const Screens* screens = m_game.screens();
    connect(screens, &Screens::tuneRequested, this, [this] { wantStudio(true); });
    connect(screens, &Screens::quitRequested, this, &MainWindow::close, Qt::QueuedConnection);
    connect(m_game.results(), &ResultModel::momentChosen, &m_studio, &Studio::showFight);
    connect(m_game.results(), &ResultModel::saveChosen, &m_duelAdditions, &DuelAdditions::saveResults,
            Qt::QueuedConnection);
    connect(&m_duelAdditions, &DuelAdditions::studioNeeded, this, [this] { wantStudio(true); });
    connect(&m_bosses, &Bosses::challenged, screens, &Screens::fight);
    connect(
        screens, &Screens::changed, this,
        [this] {
            if (m_game.screens()->menu() == Screens::TitleMenu)
                m_bosses.keepUpWithClimb();
        },
        Qt::QueuedConnection);
    connect(&m_game.settings(), &Settings::changed, this, &MainWindow::arrange);
    connect(qApp, &QApplication::focusWindowChanged, this, &MainWindow::followFocus, Qt::QueuedConnection);
    m_keyboardDue.setSingleShot(true);
    m_keyboardDue.setInterval(std::chrono::seconds(3)); // Weston needs one.
    m_keyboardDue.callOnTimeout(this, [this] {
        arrange();
        followFocus();
    });
    answerDialogsWith(m_game.controls()->pads());
}

void MainWindow::applyOptions(const Options& options) {
    if (!options.logFile.isEmpty()) {
        m_log.emplace(options.logFile, m_game.runner());
        for (LabSide* side : {m_game.lab()->left(), m_game.lab()->right()})
            m_log->addLivePlay(side->runner());
        connect(&*m_log, &EventLog::failed, m_game.notices(), &Notices::post);
    }
    m_game.hitLog().setTester(options.tester, true);
    Settings& settings = m_game.settings();
    const bool windowAsked =
        options.studio || options.viewSize || options.opensReplay() || options.benchmarkSeconds;
    const bool fullScreen = options.fullScreen || (settings.on(Setting::FullScreen) && !windowAsked);

    m_studioWanted = options.studio || options.opensReplay();
    const QSize room = screen()->availableSize() - frameAllowance;
    const QSize usual = m_studioWanted ? usualStudioSize : usualViewSize;
    resize(usual.boundedTo(room)); // Before the docks appear: they take their sizes from the window's.
    settings.setForThisRun(Setting::FullScreen, 0);
    if (options.viewSize)
        fitRoundView(*options.viewSize);
    else if (size() != usual)
        setWindowState(Qt::WindowMaximized);
    // Left to itself, Qt 6.10 puts the window in the corner with its title bar off the screen.
    const QSize margin = (room - size()).expandedTo({0, 0}) / 2;
    move(screen()->availableGeometry().topLeft() + QPoint(margin.width(), margin.height()));
    settings.setForThisRun(Setting::FullScreen, fullScreen ? 1 : 0);
    if (const auto quality = infoOf(Setting::Quality).valueOf(options.quality))
        settings.setForThisRun(Setting::Quality, *quality);
}

void MainWindow::openLab(const Options& options) {
    Lab& lab = *m_game.lab();
    if (options.trick) {
        lab.open(*options.trick);
    } else {
        lab.compare();
        lab.comparison()->usePreset(Comparison::Before, options.against);
        lab.comparison()->useStandIn(options.player.value_or(StandInKind::Regular), options.seed);
    }
    lab.setSolo(options.solo);
}

void MainWindow::fitRoundView(QSize viewSize) {
    layout()->activate();
    resize(size() + viewSize - m_view.size());
}

void MainWindow::wantStudio(bool wanted) {
    m_studioWanted = wanted;
    if (wanted) {
        m_game.settings().set(Setting::FullScreen, 0);
    } else if (FightRunner& runner = m_game.runner(); !runner.loop()) {
        // Nothing else shows that they are on, and the next player may be a tester.
        runner.setInvincible(false);
        runner.setSpeed(1);
        runner.setHitShapesShown(false);
    }
    arrange();
    m_game.screens()->setStudioShown(wanted);
}

void MainWindow::toggleFullScreen() {
    m_game.settings().set(Setting::FullScreen, isFullScreen() ? 0 : 1);
}

void MainWindow::arrange() {
    const bool fullScreen = m_game.settings().on(Setting::FullScreen);
    const bool studio = m_studioWanted && !fullScreen;
    // Weston takes a moment to pass a closing dock's keyboard on, and never to a window in full screen.
    if (!studio && m_studio.shown() && qobject_cast<QDockWidget*>(QApplication::activeWindow()))
        m_keyboardDue.start();
    if (fullScreen != isFullScreen() && !m_keyboardDue.isActive())
        setWindowState(windowState() ^ Qt::WindowFullScreen); // It stays maximised underneath.
    if (studio == m_studio.shown())
        return;
    m_studio.setShown(studio);
    m_game.screens()->setStudioShown(studio);
}

void MainWindow::followFocus() {
    // A floating dock is still the studio, where a fight goes on while it is edited.
    const QWidget* active = QApplication::activeWindow();
    const bool here = active == this || qobject_cast<const QDockWidget*>(active) != nullptr;
    if (m_keyboardDue.isActive()) {
        if (active != this)
            return;
        m_keyboardDue.stop();
        arrange();
    }
    m_game.controls()->setActive(here);
    m_game.screens()->setAway(!here);
    if (!here)
        m_game.interrupt();
}

} // namespace golem
