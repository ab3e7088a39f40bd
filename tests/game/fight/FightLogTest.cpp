#include "game/duel/DuelFight.h"
#include "game/preset/BadInput.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"
#include "tests/game/duel/rules/Bout.h"
#include "tests/support/Suites.h"

#include <map>

using namespace golem;
using namespace golem::test;

namespace {

void edit(Fight& fight, const Names& settings) {
    fight.revise(withSettings(fight.log().revisions.back().preset, settings));
}

bool playsTheSameFromItsLog(const Fight& fight) {
    const Fight again(fight.log());
    return again.events() == fight.events() && duel::worldOf(again) == duel::worldOf(fight) &&
           again.log() == fight.log();
}

} // namespace

class FightLogTest : public QObject {
    Q_OBJECT

private slots:
    void anEditAppliesFromTheNextPhase() {
        Bout bout("classic");
        edit(bout.until(100), {"attacks.slam.windup=1", "attacks.slam.strike=0.5", "hero.moveSpeed=0"});
        const double before = bout.world().hero.position.z;
        QVERIFY(bout.until(101, moving(0, -1)).world().hero.position.z > before);
        bout.until(700);
        QCOMPARE(bout.ticksOf(EventType::Phase), (Ticks{0, 264, 324, 504, 624, 684}));
        QVERIFY(playsTheSameFromItsLog(bout));
    }

    void aHazardKeepsTheValuesItSetOffWith() {
        Bout bout("classic");
        edit(bout.until(800), {"attacks.slam.damage=1"});
        const QList<Event> hits = bout.until(1500).all(EventType::Hit);
        QCOMPARE(hits[0].damage, 28);
        QCOMPARE(hits[1].damage, 1);
    }

    void aLaterVolleyIgnoresAnEditMadeDuringItsStrike() {
        Bout bout("trial", {"stages.0.pattern=[\"twinBeam\"]", "attacks.twinBeam.repeats=3"});
        edit(bout.until(100), {"rules.fairArena=false"});
        for (const duel::Hazard& hazard : bout.until(210).world().hazards)
            QCOMPARE(hazard.hitScale, 1);
        QCOMPARE(bout.world().hazards.size(), 2);
    }

    void anEditOfHealthKeepsTheShareThatIsLeft() {
        Bout bout("classic");
        edit(bout.press(349, Button::Counter), {"boss.health=200"});
        QCOMPARE(bout.until(600).world().boss.health, 164);
    }

    void aStructuralEditRestartsTheStage() {
        Bout bout("trial");
        edit(bout.until(130), {"stages.0.pattern=[\"rocks\",\"slam\"]"});
        bout.until(131);
        QCOMPARE(bout.ticksOf(Phase::Windup), (Ticks{0, 130}));
        QCOMPARE(duel::attackName(bout, bout.events().back()), "rocks");
        QCOMPARE(bout.world().hazards.size(), 1);
        QCOMPARE(bout.until(700).all(EventType::Hit).back().seen, 1);
        QVERIFY(playsTheSameFromItsLog(bout));
    }

    void aDragIsLoggedOnceAPhase() {
        Bout bout("classic");
        for (Tick tick = 1; tick < 300; ++tick)
            edit(bout.until(tick), {"attacks.slam.strike=" + numberText(toSeconds(tick))});
        QCOMPARE(bout.all(Phase::Strike)[0].ticks, 264);
        QCOMPARE(bout.log().revisions.size(), 3);
        QVERIFY(playsTheSameFromItsLog(bout));
    }

    void anEditThatDoesNotCompileChangesNothing() {
        Bout bout("classic");
        bout.until(100).seek(50);
        const FightLog before = bout.log();
        Preset broken = builtInPreset("classic");
        broken.set("hero.health", 0.0);
        QVERIFY_THROWS_EXCEPTION(BadInput, bout.revise(broken));
        QVERIFY(bout.log() == before);
    }

    void seekingGivesTheWorldOfStraightPlay() {
        Bout bout("trial");
        std::map<Tick, duel::World> worlds;
        for (const Tick tick : {0, 1, 1199, 1200, 1201, 2400, 3000, 5000}) {
            worlds[tick] = bout.until(tick, cleanTrial).world();
            if (tick == 1200)
                edit(bout, {"attacks.beam.windup=1", "stages.0.pattern=[\"rocks\",\"beam\"]"});
            bout.setInvincible(tick == 2400);
        }
        for (const Tick tick : {1200, 0, 5000, 1199, 1201, 3000, 1, 2400}) {
            bout.seek(tick);
            QVERIFY2(bout.world() == worlds[tick], qPrintable(QString::number(tick)));
        }
    }

    void takingOverCutsTheLog() {
        Bout bout("classic");
        edit(bout.until(1300), {"attacks.slam.damage=100"});
        bout.until(longestFight).seek(800);
        bout.until(longestFight, cleanClassic);
        QCOMPARE(bout.world().result, Result::Victory);
        QCOMPARE(bout.ticksOf(EventType::Hit), Ticks());
        QCOMPARE(bout.log().revisions.size(), 1);
        QVERIFY(playsTheSameFromItsLog(bout));
    }

    void anInvincibleHeroIsHitAtNoCost() {
        Bout bout("classic");
        bout.setInvincible(true);
        QCOMPARE(bout.until(1000).world().hero.health, 100);
        bout.setInvincible(false);
        QCOMPARE(bout.until(1500).world().hero.health, 72);
        QCOMPARE(bout.ticksOf(EventType::Hit), (Ticks{876, 1404}));
        QVERIFY(playsTheSameFromItsLog(bout));
    }

    void aFightCanBeginAtAnyStageAndAttack() {
        FightLog log = FightLog::of(builtInPreset("trial"));
        log.start = duel::startAt(0.3, 3);
        Fight fight(log);
        QCOMPARE(duel::attackName(fight, fight.play({})[0]), "doubleSlam");
        QCOMPARE(duel::worldOf(fight).boss.health, 30);
    }
};

GOLEM_SUITE(FightLogTest)
#include "FightLogTest.moc"
