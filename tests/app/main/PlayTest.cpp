#include "app/common/settings/Codes.h"
#include "tests/app/main/Player.h"
#include "tests/support/Suites.h"

using namespace golem;
using namespace golem::test;

/// Whole fights in the real window, with real keys.
class PlayTest : public QObject {
    Q_OBJECT

private:
    static bool isGold(QColor colour) {
        return colour.red() > 230 && colour.green() > 180 && colour.blue() < 130;
    }
    static bool isRed(QColor colour) { return colour.red() > 230 && colour.green() < 90; }
    static bool isLit(QColor colour) { return colour.value() > 50; }

    static bool isPainted(Player& player, const QString& text, bool (*colour)(QColor)) {
        const QRect place = player.placeOf(text);
        return eventually([&] { return player.shareOf(place, colour) > 0.1; });
    }

    static QRect middleOf(Player& player) {
        const QSize size = player.window().view().size();
        return {size.width() * 2 / 5, size.height() / 5, size.width() / 5, size.height() * 3 / 5};
    }

private slots:
    void aBoundMouseButtonActsExceptOnAnOnScreenButton() {
        Player player("--size 800x450 --set hero.offence=combo");
        Bindings own = Bindings::standard(Hardware::Keyboard);
        QVERIFY(own.bind(Action::Counter, 1, key::FirstMouseButton));
        player.game().settings().setBindings(Hardware::Keyboard, own);
        QVERIFY(player.entersTheArena());
        player.click(QPoint(200, 200));
        QVERIFY(player.logs("swing"));
        QVERIFY(player.waits(60));
        player.click("DODGE");
        QVERIFY(player.logs("dodge"));
        QCOMPARE(player.logged("swing").size(), 1);
        player.game().settings().setBindings(Hardware::Keyboard, Bindings::standard(Hardware::Keyboard));
    }

    void classicIsWonFromTheTitle() {
        Player player("--size 800x450");
        QVERIFY(player.sees("GOLEM BREAKER"));
        QVERIFY(isPainted(player, "ENTER THE ARENA", isGold));
        QVERIFY(player.placeOf("TRIAL").top() > player.placeOf("ENTER THE ARENA").bottom());
        QVERIFY(player.entersTheArena());
        QVERIFY(player.sees("WASD / arrows move · Q dodge · E counter · Space jump"));
        QVERIFY(player.find("JUMP") == nullptr);
        QVERIFY(eventually([&] { return player.shareOf(middleOf(player), isLit) > 0.1; }));

        const auto boss = [&]() -> const duel::Boss& { return player.world().boss; };
        for (int counters = 1; counters <= 6; ++counters) {
            player.click(QPoint(400, 200));
            xdotool("keydown w");
            QVERIFY(eventually([&] {
                return boss().phase == Phase::Strike &&
                       boss().phaseSpan.end - player.world().tick <= toTicks(0.5);
            }));
            xdotool("key q keyup w");
            QVERIFY(eventually([&] { return boss().opening.covers(player.world().tick); }));
            xdotool("key e");
            QVERIFY(eventually([&] { return player.logged("counter").size() == counters; }));
        }
        QVERIFY(isPainted(player, "VICTORY", isGold));
        QVERIFY(player.sees("The golem collapses and its core goes dark."));
        QVERIFY(player.sees("FIGHT AGAIN"));
        QVERIFY(player.shareOf(middleOf(player), isLit) > 0.02);
        QCOMPARE(player.logged("dodge").size(), 6);
        QCOMPARE(player.logged("end").value(0)["result"].toString(), "victory");
        QCOMPARE(player.logged("end").value(0)["heroHealth"].toInt(), 100);
        player.verifyItReplaysToItsLog();

        xdotool("key Right Return");
        QVERIFY(player.sees("drillPrompt"));
        QCOMPARE(player.window().document().builtInName(), "jailer");
    }

    void classicIsLostAndFoughtAgain() {
        Player player(
            "--size 800x450 --set hero.health=28 --set hero.startDistance=4 --set attacks.slam.windup=0.5");
        player.click("ENTER THE ARENA");
        QVERIFY(eventually([&] { return player.world().over(); }));
        QVERIFY(isPainted(player, "DEFEAT", isRed));
        QVERIFY(player.sees("The arena falls silent. Try reading the red telegraph and dodging through it."));
        QVERIFY(player.find("ON TO THE ASCENT") == nullptr);
        QCOMPARE(player.logged("hit").value(0)["tick"].toInt(), 144);
        QCOMPARE(player.logged("end").value(0)["result"].toString(), "defeat");

        xdotool("key Return");
        QVERIFY(eventually([&] { return player.logged("end").size() == 2; }));
    }

    void trialIsWonByKeys() {
        Player player("trial --size 800x450 --set boss.health=9 --set stages.0.pattern=[\"slam\"] "
                      "--set punish.duration=30");
        QVERIFY(player.entersTheArena());
        QVERIFY(player.sees("WASD / arrows move · Space jump · Q dodge · E / X / J sword"));
        xdotool("key space");
        QVERIFY(eventually([&] { return player.world().boss.phase == Phase::Stun; }));
        xdotool("keydown Up");
        QVERIFY(eventually([&] {
            const duel::World& world = player.world();
            return within(world.hero.position, world.boss.position, world.hero.values.swordReach);
        }));
        xdotool("keyup Up");
        int hits = 0;
        for (const char* key : {"key e", "key x", "key j"}) {
            xdotool(key);
            ++hits;
            QVERIFY(eventually([&] { return player.logged("swordHit").size() == hits; }));
        }
        QVERIFY(player.sees("VICTORY"));
        QCOMPARE(player.logged("jump").size(), 1);
        player.verifyItReplaysToItsLog();
    }
};

GOLEM_WINDOW_SUITE(PlayTest)
#include "PlayTest.moc"
