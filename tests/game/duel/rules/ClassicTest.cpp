#include "game/formats/EventLine.h"
#include "tests/game/duel/rules/Bout.h"
#include "tests/support/Suites.h"

#include <QCryptographicHash>

using namespace golem;
using namespace golem::test;

namespace {

constexpr Tick judged = 348; // The first slam.

/// The hero starts this far from a golem that stays where it is.
Bout standingAt(const std::string& units, Names settings = {}) {
    settings.insert(settings.end(), {"boss.moveSpeed=0", "hero.startDistance=" + units});
    return Bout("classic", settings);
}

bool hitByFirstSlam(Bout bout) {
    return !bout.until(judged + 1).all(EventType::Hit).empty();
}

bool near(double a, double b) {
    return std::abs(a - b) < 1e-6;
}

} // namespace

class ClassicTest : public QObject {
    Q_OBJECT

private slots:
    void aHeroWhoDoesNothingLosesToTheFifthSlam() {
        Bout bout("classic");
        bout.until(longestFight);
        QCOMPARE(bout.ticksOf(EventType::Evade), Ticks{judged});
        QCOMPARE(bout.ticksOf(EventType::Opening), Ticks{judged});
        QCOMPARE(bout.ticksOf(EventType::OpeningLapsed), Ticks{480});
        QCOMPARE(bout.ticksOf(EventType::Hit), (Ticks{876, 1404, 1932, 2460}));
        const Event last = bout.all(EventType::Hit).back();
        QCOMPARE(last.seen, 4);
        QCOMPARE(last.damage, 28);
        QCOMPARE(last.heroHealth, 0);
        QCOMPARE(bout.ticksOf(EventType::End), Ticks{2460});
        QCOMPARE(bout.world().result, Result::Defeat);
    }

    void aCleanFightIsGolden() {
        Bout bout("classic");
        bout.until(longestFight, cleanClassic);
        Ticks windups;
        for (const Event& event : bout.all(Phase::Windup))
            windups << event.ticks;
        QCOMPARE(windups, (Ticks{264, 237, 210, 183, 156, 129}));
        QCOMPARE(bout.world().result, Result::Victory);
        QCOMPARE(bout.world().hero.health, 100);
        QCOMPARE(bout.world().boss.health, 0);
        // Six windups and slams, a tick for each opening to accept, and five staggers: the last blow starts
        // none.
        QCOMPARE(bout.events().back().tick, 1179 + 6 * (84 + 1) + 5 * 192);
        QCOMPARE(bout.all(Phase::Stagger).size(), 5);

        QCryptographicHash hash(QCryptographicHash::Sha1);
        for (const Event& event : bout.events())
            hash.addData(QByteArray::fromStdString(eventLine(event, bout) + numberText(event.heroAt.z) +
                                                   numberText(event.otherAt.z)));
        QCOMPARE(hash.result().toHex(), "a3d6a6dc6902d628aed895398ee8f2056a56f472");
    }

    void halfTicksRoundUp() {
        QCOMPARE(toTicks(0.0041), 0);
        QCOMPARE(toTicks(0.0124), 1);
        for (int eightieths = 1; eightieths < 4800; eightieths += 2)
            QCOMPARE(toTicks(eightieths / 80.0), (3 * eightieths + 1) / 2);
    }

    void emptySpansAreSkippedButAStrikeLastsATick() {
        Bout bout =
            standingAt("3", {"attacks.slam.windup=0", "attacks.slam.strike=0", "attacks.slam.recover=0"});
        bout.until(4);
        QCOMPARE(bout.ticksOf(EventType::Phase), (Ticks{0, 1, 2, 3}));
        QCOMPARE(bout.all(Phase::Strike).size(), 4);
        QCOMPARE(bout.ticksOf(EventType::Hit), (Ticks{1, 2, 3}));
    }

    void aTicksEventsComeInOrder() {
        for (const char* recover : {"attacks.slam.recover=1.5", "attacks.slam.recover=0"}) {
            Bout bout("classic", {recover});
            QStringList names;
            for (const Event& event : bout.until(judged).play(pressing(Button::Dodge).press(Button::Counter)))
                names << eventName(event.type);
            QCOMPARE(names.join(' '), "phase dodge counterRefused impact evade opening");
        }
    }

    void theSlamReachesItsRimAndNoFurther() {
        QVERIFY(hitByFirstSlam(standingAt("4.59")));
        QVERIFY(hitByFirstSlam(standingAt("4.6")));
        QVERIFY(!hitByFirstSlam(standingAt("4.61")));
    }

    void aHitGivesNoOpeningAndNoKnockback() {
        Bout bout = standingAt("3");
        bout.press(judged + 1, Button::Counter);
        QCOMPARE(bout.world().hero.health, 72);
        QCOMPARE(bout.ticksOf(EventType::CounterRefused), Ticks{judged + 1});
        QCOMPARE(bout.apart(), 3);
    }

    void aJumpLandsAndDoesNotAvoidTheSlam() {
        Bout bout = standingAt("3");
        bout.press(judged - 40, Button::Jump).press(judged - 20, Button::Jump).until(judged + 60);
        QCOMPARE(bout.ticksOf(EventType::Jump), Ticks{judged - 40});
        QCOMPARE(bout.ticksOf(EventType::Hit), Ticks{judged});
        QCOMPARE(bout.ticksOf(EventType::Land), Ticks{judged + 39});
    }

    void invulnerabilityCoversSixtySixTicks() {
        const auto hitAfterDodgeOn = [](Tick tick) {
            return hitByFirstSlam(standingAt("3", {"hero.dodge.distance=0"}).press(tick, Button::Dodge));
        };
        QVERIFY(hitAfterDodgeOn(judged - 66));
        QVERIFY(!hitAfterDodgeOn(judged - 65));
        QVERIFY(!hitAfterDodgeOn(judged));
        QVERIFY(hitAfterDodgeOn(judged + 1));
    }

    void anEarlyDodgeIsKeptForATenthOfASecond() {
        const auto dodges = [](Tick second, const Names& settings = {}) {
            return Bout("classic", settings)
                .press(0, Button::Dodge)
                .press(second, Button::Dodge)
                .until(200)
                .ticksOf(EventType::Dodge);
        };
        QCOMPARE(dodges(107), Ticks{0});
        QCOMPARE(dodges(108), (Ticks{0, 120}));
        QCOMPARE(dodges(120), (Ticks{0, 120}));
        QCOMPARE(dodges(121), (Ticks{0, 121}));
        QCOMPARE(dodges(41, {"hero.dodge.cooldownFrom=press"}), Ticks{0});
        QCOMPARE(dodges(42, {"hero.dodge.cooldownFrom=press"}), (Ticks{0, 54}));
    }

    void onlyACooldownFromThePressLetsAMasherLiveForEver() {
        const auto hits = [](const char* from) {
            return standingAt("3", {"hero.dodge.distance=0", from})
                .until(12000, pressing(Button::Dodge))
                .all(EventType::Hit)
                .size();
        };
        QVERIFY(hits("hero.dodge.cooldownFrom=end") > 0);
        QCOMPARE(hits("hero.dodge.cooldownFrom=press"), 0);
    }

    void aRollGoesThreeUnitsBackwardsOrAsHeld() {
        Bout back = standingAt("8");
        QVERIFY(back.press(0, Button::Dodge).until(41).apart() < 10.99);
        QVERIFY(near(back.until(42).apart(), 11));
        QVERIFY(near(back.until(100).apart(), 11));

        Bout airborne = standingAt("8");
        airborne.press(0, Button::Jump).until(2, moving(0.3, 0).press(Button::Dodge)).until(100);
        QVERIFY(near(airborne.world().hero.position.x, 3));
    }

    void theOpeningAcceptsFromTheTickAfterItAppears() {
        const auto accepted = [](Tick tick) {
            return Bout("classic").press(tick, Button::Counter).world().boss.health == 82;
        };
        QVERIFY(!accepted(348));
        QVERIFY(accepted(349));
        QVERIFY(accepted(479));
        QVERIFY(!accepted(480));
    }

    void aCounterLungesClosesTheOpeningAndStaggers() {
        Bout bout("classic");
        bout.press(350, Button::Dodge).press(360, Button::Counter).press(361, Button::Counter).until(400);
        QVERIFY(near(bout.apart(), 2.5));
        QVERIFY(bout.world().hero.invulnerable.covers(415));
        QCOMPARE(bout.ticksOf(EventType::Counter), Ticks{360});
        QCOMPARE(bout.ticksOf(EventType::CounterRefused), Ticks{361});
        QCOMPARE(bout.ticksOf(Phase::Stagger), Ticks{360});
        QCOMPARE(bout.until(600).ticksOf(Phase::Windup), (Ticks{0, 360 + 192}));
    }

    void aCountersRangeIncludesItsBoundary() {
        const auto counters = [](const char* range) {
            return standingAt("8", {range}).press(349, Button::Counter).all(EventType::Counter).size();
        };
        QCOMPARE(counters("hero.counter.range=8"), 1);
        QCOMPARE(counters("hero.counter.range=7.99"), 0);
    }

    void recoverLastsAtLeastAsLongAsTheOpening() {
        const auto secondWindup = [](const char* units, const char* recover) {
            return standingAt(units, {recover}).until(600).ticksOf(Phase::Windup).value(1);
        };
        QCOMPARE(secondWindup("8", "attacks.slam.recover=0.5"), judged + 132);
        QCOMPARE(secondWindup("8", "attacks.slam.recover=0"), judged + 132);
        QCOMPARE(secondWindup("3", "attacks.slam.recover=0.5"), judged + 60);
        QCOMPARE(secondWindup("3", "attacks.slam.recover=0"), judged);
    }

    void theWindupShrinksToItsFloor() {
        const auto windup = [](const Names& settings) {
            return Bout("classic", settings).until(1).events().front().ticks;
        };
        QCOMPARE(windup({"boss.startHealth=0.5"}), 189);
        QCOMPARE(windup({"boss.startHealth=0.5", "boss.windupSpeedup=10"}), 114);
        QCOMPARE(windup({"boss.startHealth=0.5", "attacks.slam.windup=0.5"}), 60);
    }

    void theHeroWalksNoFasterDiagonally() {
        QVERIFY(near(standingAt("8").until(60, moving(0, 1)).apart(), 5));
        QVERIFY(near(distance(standingAt("8").until(1, moving(1, 1)).world().hero.position, {0, 8}), 0.05));
    }

    void theGolemAndTheWallStopTheHero() {
        QVERIFY(near(standingAt("8").until(300, moving(0, 1)).world().hero.position.z, 1.8));
        QVERIFY(near(standingAt("8").until(300, moving(0, -1)).apart(), 13));
        Bout flung = standingAt("8", {"hero.dodge.distance=100", "hero.dodge.duration=0.01"});
        QVERIFY(near(flung.until(1, moving(0, 1).press(Button::Dodge)).world().hero.position.z, 1.8));
    }

    void theGolemWalksInWindupOnlyAndStopsShort() {
        Bout bout("classic");
        QVERIFY(near(bout.until(264).apart(), 8 - 2.64));
        QVERIFY(near(bout.until(528).apart(), 8 - 2.64));
        QVERIFY(near(bout.until(792).apart(), 3.2));
    }

    void tenBlowsOfATenthTakeExactlyOne() {
        Bout bout("classic", {"boss.health=1", "hero.counter.damage=0.1"});
        QCOMPARE(bout.until(longestFight, cleanClassic).all(EventType::Counter).size(), 10);
    }

    void aFightTimesOutAfterAnHour() {
        Bout bout("classic", {"attacks.slam.damage=0"});
        QCOMPARE(bout.until(2 * longestFight).ticksOf(EventType::End), Ticks{432000});
        QCOMPARE(bout.world().result, Result::Timeout);
    }
};

GOLEM_SUITE(ClassicTest)
#include "ClassicTest.moc"
