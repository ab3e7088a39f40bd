#include "app/common/settings/Codes.h"
#include "game/formats/ReplayFile.h"
#include "game/threefold/ThreefoldRuleSet.h"
#include "game/threefold/rules/World.h"
#include "tests/app/main/Player.h"
#include "tests/app/play/input/VirtualPad.h"
#include "tests/support/Suites.h"

#include <QQuickItem>
#include <QQuickView>

using namespace golem;
using namespace golem::test;

/// Threefold in the real window, by keys, gamepad and touch.
class ThreefoldTest : public QObject {
    Q_OBJECT

private:
    static inline const QString longMist = " --set hero.dissolve.hold=60 --set hero.health=100000";
    static inline const QString keyHints = "WASD / arrows walk · E attack · Q dissolve, hold to steer";

    /// Short levels, whose spawners fall to one blow and emit nothing.
    static QString stroll() {
        QString arguments = " --set exit.leaving=0.2 --set hero.attack.reach=20 --set hero.moveSpeed=30";
        for (const char* level : {"0", "1", "2"})
            arguments +=
                QString(
                    R"( --set levels.%1.length=20 --set levels.%1.spawners=[{"health":1,"interval":60,"position":0.8}])")
                    .arg(level);
        return arguments;
    }

    static const threefold::World& world(Player& player) {
        return threefold::worldOf(player.runner().fight());
    }
    static bool misty(Player& player) { return world(player).hero.state == threefold::HeroState::Mist; }

    static bool steers(Player& player, double right, double forward) {
        const Vec2 from = world(player).hero.position;
        const auto gone = [&] {
            const Vec2 way = world(player).hero.position - from;
            return way.x * right - way.z * forward > 1;
        };
        return eventually(gone) && misty(player);
    }

private slots:
    void cleanup() {
        xdotool("keyup q keyup w keyup d");
        forgetWhatWasStored();
    }

    void itIsChosenOnTheTitleAndLeavesNoTraceInADuel() {
        Player player("--size 640x360");
        xdotool("key Left");
        QVERIFY(player.sees("NEW JOURNEY"));
        QVERIFY(player.find("CONTINUE") == nullptr && player.find("ENTER THE ARENA") == nullptr);
        QVERIFY(player.entersTheArena());
        QVERIFY(player.sees("levelCard") && player.sees(keyHints));
        player.click(QPoint(320, 200));
        QVERIFY(player.sees("DISSOLVE"));
        QVERIFY(player.find("DODGE") == nullptr && player.find("GOLEM CORE") == nullptr);
        xdotool("key Escape Up Up Return");
        player.click("CLASSIC");
        QVERIFY(player.sees("ENTER THE ARENA"));
        QVERIFY(player.entersTheArena());
        QVERIFY(player.sees("DODGE") && player.waits(toTicks(0.6)));
        for (const char* text : {"levelCard", "DISSOLVE", "ATTACK"})
            QVERIFY2(player.find(text) == nullptr, text);
    }

    void keysPlayItToItsEndingAndItReplays() {
        Player player("threefold --size 640x360 --seed 7" + stroll());
        QVERIFY(player.entersTheArena());
        xdotool("key q");
        QVERIFY(player.logs("condense"));
        for (int level = 1; level <= 3; ++level) {
            QVERIFY(player.logs("level", level));
            xdotool("keyup d key e");
            QVERIFY(eventually([&] { return world(player).exit.open; }));
            xdotool("keydown d");
        }
        QVERIFY(player.sees("HOME AT LAST") && player.sees("PRACTICE · THE SCORE IS NOT KEPT"));
        QVERIFY(player.find("HITS TAKEN") == nullptr);
        QCOMPARE(player.logged("end").value(0)["result"].toString(), "victory");
        QCOMPARE(player.runner().fight().log().seed, 7U);
        QCOMPARE(Settings().records(), Records());
        player.verifyItReplaysToItsLog();
        xdotool("keyup d key Return");
        QVERIFY(player.logs("level", 4));
        QCOMPARE(world(player).progress, threefold::Progress());
    }

    void aSavedLevelIsContinuedAndADefeatRestartsIt() {
        Settings().improve({4200, 2});
        Player player(R"(threefold --size 640x360 --set hero.health=1 --set levels.1.length=20 )"
                      R"(--set levels.1.spawners=[{"interval":0.1,"position":0.3,"weights":{"stalker":9}}])");
        QVERIFY(player.sees("Best score " + QLocale().toString(4200)));
        QVERIFY(player.sees("Level 2 · Desert of Lost Souls"));
        xdotool("key Down Return");
        QVERIFY(player.sees("DEFEAT") && player.sees("TRY AGAIN"));
        xdotool("key Return");
        QVERIFY(eventually([&] { return player.logged("level").size() > 1; }));
        for (const QJsonObject& event : player.logged("level"))
            QCOMPARE(event["level"].toInt(), 2);
    }

    void heldMistIsSteeredThroughRepeatsAndPausesAndLetGoWithTheFocus() {
        Player player("threefold --size 640x360" + longMist);
        QVERIFY(player.entersTheArena());
        xdotool("keydown q");
        QVERIFY(player.waits(toTicks(1.2)));
        xdotool("keydown w");
        QVERIFY(steers(player, 0, 1));
        xdotool("keyup w key Escape");
        QVERIFY(player.sees("Restart Level"));
        xdotool("key Escape");
        QVERIFY(player.waits(10) && misty(player));

        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(player.sees("PAUSED"));
        xdotool("keyup q");
        other.close();
        QVERIFY(eventually([&] { return player.window().isActiveWindow(); }));
        xdotool("key Escape");
        QVERIFY(player.waits(10) && !misty(player));
        QCOMPARE(player.logged("dissolve").size() + player.logged("dissolveRefused").size(), 1);
    }

    void aGamepadPlaysIt() {
        Player player("threefold --size 640x360" + longMist);
        VirtualPad pad(player.game().controls()->pads());
        pad.tap(pad::A);
        QVERIFY(player.sees("Stick / D-pad walk · X attack · B dissolve, hold to steer"));
        pad.tap(pad::X);
        QVERIFY(player.logs("attack"));
        pad.hold(pad::B);
        QVERIFY(player.waits(toTicks(0.4)));
        pad.tilt(0, -1);
        QVERIFY(steers(player, 0, -1));
        pad.hold(pad::B, false);
        QVERIFY(player.logs("condense"));
        QVERIFY(pad.hardestRumble() > 0);
    }

    void fingersPlayIt() {
        Player player("threefold --size 405x720 --set hero.dissolve.cooldown=30" + longMist);
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        auto fingers = QTest::touchEvent(&player.window().view().quickView(), screen.get(), false);
        const auto tap = [&](const char* text) {
            const QPoint at = player.placeOf(text).center();
            fingers.press(0, at).commit();
            fingers.release(0, at).commit();
        };
        tap("TRIAL");
        QVERIFY(player.sees("ENTER THE ARENA"));
        tap("THREEFOLD");
        tap("NEW JOURNEY");
        tap("ATTACK");
        QVERIFY(player.logs("attack"));

        const QPoint dissolve = player.placeOf("DISSOLVE").center();
        fingers.press(1, dissolve).commit();
        QVERIFY(player.waits(toTicks(0.4)));
        fingers.stationary(1).press(0, {60, 500}).commit();
        fingers.stationary(1).move(0, {60, 400}).commit();
        QVERIFY(steers(player, 0, 1));
        fingers.stationary(0).release(1, dissolve).commit();
        QVERIFY(player.logs("condense") && player.waits(2));
        QVERIFY(player.find("DISSOLVE")->property("charge").toDouble() < 0.5);
    }

    void aStandInPlaysItAndItsReplayOpens() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("stroll.golem-replay");
        {
            Player player("threefold --size 640x360 --player expert" + stroll());
            QVERIFY(player.sees("HOME AT LAST"));
            writeReplayFile(file, player.runner().fight());
        }
        Player player("--size 640x400 " + file);
        QVERIFY(player.sees("REPLAY · Enter play · Esc menu"));
        xdotool("key Return");
        QVERIFY(player.logs("end"));
        QCOMPARE(player.logged("level").size(), 3);
    }
};

GOLEM_WINDOW_SUITE(ThreefoldTest)
#include "ThreefoldTest.moc"
