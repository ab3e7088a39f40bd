#include "app/replays/RecentFights.h"
#include "app/style/Theme.h"
#include "app/timeline/PlanView.h"
#include "app/timeline/TimelinePanel.h"
#include "app/timeline/TracksView.h"
#include "app/window/MainWindow.h"
#include "game/formats/ReplayFile.h"
#include "tests/support/Suites.h"

#include <QAction>
#include <QProcess>
#include <QScreen>
#include <QTabBar>
#include <QToolBar>

using namespace golem;
using Mode = FightRunner::Mode;

namespace {

constexpr int patience = 30000; // Milliseconds.

void xdotool(const QString& command) {
    QCOMPARE(QProcess::execute("xdotool", command.split(' ')), 0);
}

QString moveTo(const QWidget* widget, QPointF point) {
    const QPoint global = widget->mapToGlobal(point).toPoint();
    return QString("mousemove %1 %2").arg(global.x()).arg(global.y());
}

void drag(const LaneView& view, double y, Tick from, Tick to) {
    const auto move = [&](Tick tick) { return moveTo(view.viewport(), {view.scale().toX(tick), y}); };
    xdotool(move(from) + " mousedown 1 " + move((from + to) / 2) + ' ' + move(to) + " mouseup 1");
}

Tick firstTickOf(const Fight& fight, EventType type) {
    const auto found = std::ranges::find(fight.events(), type, &Event::type);
    return found == fight.events().end() ? -1 : found->tick;
}

} // namespace

/// A designer's minute, with the real pointer and keys.
class RewindTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(); }

    void dragUndoScrubAndTakeOver() {
        MainWindow window({.studio = true, .quality = "low"});
        QVERIFY(QTest::qWaitForWindowActive(&window, patience));
        FightRunner& runner = window.game().runner();
        const auto number = [&](const char* path) { return window.document().preset().number(path); };
        auto& panel = *window.findChild<TimelinePanel*>();
        const auto& plan = *panel.findChild<PlanView*>();
        const auto& tracks = *panel.findChild<TracksView*>();
        const auto barsY = [&] { return plan.plan().find(PlanItem::Kind::Bar, 0)->area.center().y(); };

        xdotool("key ctrl+r");
        QTRY_VERIFY_WITH_TIMEOUT(runner.fight().length() > 400, patience);
        xdotool("key ctrl+p");
        QTRY_VERIFY_WITH_TIMEOUT(runner.paused(), patience);
        const Tick played = runner.fight().length();

        drag(plan, barsY(), 264, 120);
        QTRY_COMPARE_WITH_TIMEOUT(number("attacks.slam.windup"), 1.0, patience);
        xdotool("key ctrl+z");
        QTRY_COMPARE_WITH_TIMEOUT(number("attacks.slam.windup"), 2.2, patience);
        QVERIFY(!window.document().modified());
        drag(plan, barsY(), 348, 264 + 36);
        QTRY_COMPARE_WITH_TIMEOUT(number("attacks.slam.strike"), 0.3, patience);

        const auto* tabs = panel.findChild<QTabBar*>();
        xdotool(moveTo(tabs, tabs->tabRect(2).center()) + " click 1");
        QTRY_VERIFY_WITH_TIMEOUT(tracks.isVisible(), patience);
        drag(tracks, 10, 380, 100);
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(runner.fight().position() - 100) <= 3, patience);
        QCOMPARE(runner.mode(), Mode::Reviewing);
        QCOMPARE(runner.fight().length(), played);

        auto* takeOver = panel.findChild<QAction*>("takeOver");
        const QWidget* button = static_cast<QToolBar*>(takeOver->parent())->widgetForAction(takeOver);
        xdotool(moveTo(button, button->rect().center()) + " click 1");
        QTRY_COMPARE_WITH_TIMEOUT(runner.mode(), Mode::Live, patience);
        xdotool("key q");
        QTRY_VERIFY_WITH_TIMEOUT(firstTickOf(runner.fight(), EventType::Dodge) > 0, patience);
        QTRY_COMPARE_WITH_TIMEOUT(firstTickOf(runner.fight(), EventType::Impact), 300, patience);

        // What was played with real keys is kept, and replays to the same events.
        const std::vector<Event> events = runner.fight().events();
        runner.wait();
        QVERIFY(Fight(readReplayFile(RecentFights::files().first().filePath()).log).events() == events);
        window.document().undoStack().setIndex(0); // Or the next window would offer to recover the edit.
    }

    void theSceneFollowsAScrub() {
        MainWindow window({.studio = true, .quality = "low"});
        QVERIFY(QTest::qWaitForWindowActive(&window, patience));
        FightLog log = FightLog::of(window.document().playable());
        log.inputs.resize(600);
        window.game().runner().review(log);
        const auto& tracks = *window.findChild<TracksView*>();
        QTRY_VERIFY_WITH_TIMEOUT(tracks.isVisible(), patience);

        // The disc on the floor is yellow in the opening alone.
        const auto yellowShare = [&] {
            const QRect view = window.view().geometry();
            const QImage image = window.screen()
                                     ->grabWindow(window.winId(), view.x(), view.y() + view.height() / 4,
                                                  view.width(), view.height() / 2)
                                     .toImage()
                                     .scaled(160, 60);
            int yellow = 0;
            for (int pixel = 0; pixel < 160 * 60; ++pixel) {
                const QColor colour = image.pixelColor(pixel % 160, pixel / 160);
                yellow +=
                    colour.hue() > 35 && colour.hue() < 65 && colour.saturation() > 90 && colour.value() > 80;
            }
            return yellow / (160.0 * 60);
        };
        drag(tracks, 10, 100, 420);
        QTRY_VERIFY_WITH_TIMEOUT(window.game().runner().fight().position() > 400, patience);
        QTRY_VERIFY_WITH_TIMEOUT(yellowShare() > 0.02, patience);
        drag(tracks, 10, 420, 100);
        QTRY_VERIFY_WITH_TIMEOUT(yellowShare() < 0.005, patience);
    }
};

GOLEM_SUITE(RewindTest)
#include "RewindTest.moc"
