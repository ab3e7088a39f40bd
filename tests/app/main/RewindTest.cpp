#include "app/common/style/Theme.h"
#include "app/duel/timeline/PlanView.h"
#include "app/studio/replays/RecentFights.h"
#include "app/studio/timeline/TimelinePanel.h"
#include "app/studio/timeline/TracksView.h"
#include "game/formats/ReplayFile.h"
#include "tests/app/main/Player.h"
#include "tests/support/Suites.h"

#include <QAction>
#include <QTabBar>
#include <QToolBar>

using namespace golem;
using namespace golem::test;
using Mode = FightRunner::Mode;

namespace {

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
        Player player("--studio");
        MainWindow& window = player.window();
        FightRunner& runner = window.game().runner();
        const auto number = [&](const char* path) { return window.document().preset().number(path); };
        auto& panel = *window.findChild<TimelinePanel*>();
        const auto& plan = *panel.findChild<PlanView*>();
        const auto& tracks = *panel.findChild<TracksView*>();
        const auto barsY = [&] { return plan.plan().find(PlanItem::Kind::Bar, 0)->area.center().y(); };

        xdotool("key ctrl+r");
        QVERIFY(eventually([&] { return runner.fight().length() > 400; }));
        xdotool("key ctrl+p");
        QVERIFY(eventually([&] { return runner.paused(); }));
        const Tick played = runner.fight().length();

        drag(plan, barsY(), 264, 120);
        QVERIFY(eventually([&] { return number("attacks.slam.windup") == 1.0; }));
        xdotool("key ctrl+z");
        QVERIFY(eventually([&] { return number("attacks.slam.windup") == 2.2; }));
        QVERIFY(!window.document().modified());
        drag(plan, barsY(), 348, 264 + 36);
        QVERIFY(eventually([&] { return number("attacks.slam.strike") == 0.3; }));

        const auto* tabs = panel.findChild<QTabBar*>();
        xdotool(moveTo(tabs, tabs->tabRect(tabs->count() - 1).center()) + " click 1");
        QVERIFY(eventually([&] { return tracks.isVisible(); }));
        drag(tracks, 10, 380, 100);
        QVERIFY(eventually([&] { return std::abs(runner.fight().position() - 100) <= 3; }));
        QCOMPARE(runner.mode(), Mode::Reviewing);
        QCOMPARE(runner.fight().length(), played);

        auto* takeOver = panel.findChild<QAction*>("takeOver");
        const QWidget* button = static_cast<QToolBar*>(takeOver->parent())->widgetForAction(takeOver);
        xdotool(moveTo(button, button->rect().center()) + " click 1");
        QVERIFY(eventually([&] { return runner.mode() == Mode::Live; }));
        xdotool("key q");
        QVERIFY(eventually([&] { return firstTickOf(runner.fight(), EventType::Dodge) > 0; }));
        QVERIFY(eventually([&] { return firstTickOf(runner.fight(), EventType::Impact) == 300; }));

        // What was played with real keys is kept, and replays to the same events.
        const std::vector<Event> events = runner.fight().events();
        runner.wait();
        QVERIFY(Fight(readReplayFile(RecentFights::files().first().filePath()).log).events() == events);
        window.document().undoStack().setIndex(0); // Or the next window would offer to recover the edit.
    }

    void theSceneFollowsAScrub() {
        Player player("--studio");
        MainWindow& window = player.window();
        FightLog log = FightLog::of(window.document().playable());
        log.inputs.resize(600);
        window.game().runner().review(log);
        const auto& tracks = *window.findChild<TracksView*>();
        QVERIFY(eventually([&] { return tracks.isVisible(); }));

        // The disc on the floor is yellow in the opening alone.
        const auto yellowShare = [&] {
            const QSize view = window.view().size();
            return player.shareOf(
                QRect(view.width() / 4, view.height() / 2, view.width() / 2, view.height() / 4),
                [](QColor colour) {
                    return colour.hue() > 35 && colour.hue() < 65 && colour.saturation() > 90 &&
                           colour.value() > 80;
                });
        };
        drag(tracks, 10, 100, 420);
        QVERIFY(eventually([&] { return window.game().runner().fight().position() > 400; }));
        QVERIFY(eventually([&] { return yellowShare() > 0.1; }));
        drag(tracks, 10, 420, 100);
        QVERIFY(eventually([&] { return yellowShare() < 0.03; }));
    }
};

GOLEM_WINDOW_SUITE(RewindTest)
#include "RewindTest.moc"
