#include "tests/game/duel/rules/Bout.h"
#include "tests/support/Suites.h"

using namespace golem;
using namespace golem::duel;
using namespace golem::test;

namespace {

/// Trial, opening with this attack, against a hero 8 units from a golem that stays where it is.
Bout facing(const std::string& attack, Names settings = {}) {
    settings.insert(settings.end(), {"stages.0.pattern=[\"" + attack + "\"]", "boss.moveSpeed=0"});
    return Bout("trial", settings);
}

qsizetype hitsTaken(Bout bout, Input held = {}) {
    return bout.into(Phase::Gap, [held](const World&) { return held; }).all(EventType::Hit).size();
}

/// The ticks on which one press is enough to get through the attack.
Ticks safePresses(const Bout& start, Button button) {
    Ticks safe;
    for (Tick tick = 0; tick < 200; ++tick)
        if (hitsTaken(Bout(start).press(tick, button)) == 0)
            safe << tick;
    return safe;
}

Bout stunned(const Names& settings = {}) {
    return Bout("trial", settings).into(Phase::Stun, cleanTrial);
}

} // namespace

class TrialAttacksTest : public QObject {
    Q_OBJECT

private slots:
    void everyAttackHitsAHeroWhoStandsStill() {
        for (const char* attack : {"slam", "beam", "rocks"})
            QCOMPARE(hitsTaken(facing(attack)), 1);
        for (const char* attack : {"twinBeam", "doubleSlam"})
            QCOMPARE(hitsTaken(facing(attack)), 2);
    }

    void theWaveIsJumpedAndNotRolled() {
        const Ticks jumps = safePresses(facing("slam"), Button::Jump);
        QVERIFY(jumps.size() >= toTicks(0.4));
        QCOMPARE(jumps.back() - jumps.front() + 1, jumps.size());
        QCOMPARE(safePresses(facing("slam"), Button::Dodge), Ticks());
        QVERIFY(!safePresses(facing("slam", {"attacks.slam.rollAvoids=true"}), Button::Dodge).empty());
    }

    void theWaveCrossesTheWholeArenaWithinItsStrike() {
        const Bout bout("trial");
        for (const AttackTuning& attack : bout.tuning().attacks)
            if (attack.firstHit().form == Form::Ring)
                QVERIFY(attack.firstHit().speed * toSeconds(attack.strike - 1) >=
                        2 * bout.tuning().arenaRadius);
    }

    void aDoubleSlamLeavesTimeToLandAndJumpAgain() {
        Bout bout = facing("doubleSlam");
        bout.into(Phase::Gap, cleanTrial);
        QCOMPARE(bout.all(EventType::Hit).size(), 0);
        QCOMPARE(bout.all(EventType::Evade).size(), 1);
        QVERIFY(bout.ticksOf(EventType::Jump).value(1) - bout.ticksOf(EventType::Land).value(0) >=
                toTicks(0.3));
    }

    void theBeamLocksOnAsItsWindupBegins() {
        QCOMPARE(hitsTaken(facing("beam").until(13, moving(1, 0))), 1); // 0.65 units off the line.
        QCOMPARE(hitsTaken(facing("beam").until(15, moving(1, 0))), 0); // 0.75
        QCOMPARE(hitsTaken(facing("beam"), moving(0, -1)), 1);
        QCOMPARE(safePresses(facing("beam"), Button::Jump), Ticks());
    }

    void theBeamNeedsItsAnswerWithinSixTenthsOfASecond() {
        const Tick lastRoll = safePresses(facing("beam"), Button::Dodge).back();
        Tick lastStep = 0;
        while (hitsTaken(facing("beam").until(lastStep + 1), moving(1, 0)) == 0)
            ++lastStep;
        qInfo("The last roll is on tick %d, the last step on tick %d", lastRoll, lastStep);
        const double deadline = toSeconds(std::max(lastRoll, lastStep));
        QVERIFY(deadline >= 0.5 && deadline <= 0.6);
    }

    void aTwinBeamAimsAgain() {
        QCOMPARE(hitsTaken(facing("twinBeam").until(30, moving(1, 0))), 1);
        QCOMPARE(facing("twinBeam").into(Phase::Gap, cleanTrial).all(EventType::Hit).size(), 0);
    }

    void rocksAreAnsweredByStepping() {
        QCOMPARE(safePresses(facing("rocks"), Button::Jump), Ticks());
        QVERIFY(facing("rocks").until(1).world().hazards[0].spots.size() >= 4);
        QCOMPARE(facing("rocks").into(Phase::Gap, cleanTrial).all(EventType::Hit).size(), 0);
    }

    void aStrikeLastsUntilItsHazardsAreGoneAndAGapFollows() {
        for (const char* attack : {"slam", "beam", "rocks", "twinBeam", "doubleSlam"}) {
            Bout bout = facing(attack);
            bout.into(Phase::Recover, cleanTrial);
            QVERIFY(bout.world().hazards.empty());
            bout.seek(bout.length() - 1);
            QVERIFY(!bout.world().hazards.empty());
            QCOMPARE(bout.into(Phase::Gap, cleanTrial).world().boss.phaseSpan.length(), 66);
        }
    }

    void aSwingRootsTheHeroAndGlancesOutsideAnOpening() {
        Bout bout = facing("slam", {"hero.startDistance=2.5"});
        bout.press(0, Button::Counter).until(42, moving(0, -1));
        QCOMPARE(bout.apart(), 2.5);
        QCOMPARE(bout.until(43).ticksOf(EventType::SwordGlance), Ticks{42});
        QCOMPARE(bout.world().boss.health, 100);
        QVERIFY(bout.until(44, moving(0, -1)).apart() > 2.5);
    }

    void aSwingLandsOnlyWithinReach() {
        for (const auto& [steps, health] : {std::pair(69, 100), std::pair(70, 97)}) { // 2.55 and 2.5 units.
            Bout bout = stunned();
            bout.until(bout.position() + steps, moving(0, 1)).press(bout.position(), Button::Counter);
            QCOMPARE(bout.until(bout.position() + 50).world().boss.health, health);
        }
    }

    void aSwingMustLandBeforeTheStunEnds() {
        for (const auto& [early, health] : {std::pair(43, 97), std::pair(42, 100)}) {
            Bout bout = stunned();
            const Tick end = bout.world().boss.phaseSpan.end;
            bout.until(end - 100, moving(0, 1)).press(end - early, Button::Counter).until(end + 10);
            QCOMPARE(bout.world().boss.health, health);
        }
    }

    void theThirdHitEndsTheStun() {
        Bout bout = stunned();
        bout.into(Phase::Windup, cleanTrial);
        const Ticks hits = bout.ticksOf(EventType::SwordHit);
        QCOMPARE(hits, (Ticks{hits[0], hits[0] + 42, hits[0] + 84}));
        QCOMPARE(bout.ticksOf(Phase::Windup).back(), hits.back());
    }

    void aStrikeThatACombosLastHitBeginsFiresEveryVolley() {
        Bout bout = facing("twinBeam", {"attacks.twinBeam.windup=0"});
        bout.into(Phase::Stun, cleanTrial).into(Phase::Gap, cleanTrial);
        QCOMPARE(bout.all(EventType::SwordHit).size(), 3);
        QCOMPARE(bout.all(EventType::Impact).size(), 4);
    }

    void theGolemLandsSixUnitsAwayWhereverTheHeroRuns() {
        for (const Input held : {Input(), moving(0, 1), moving(0, -1), moving(1, 0), moving(-1, 1)}) {
            Bout bout("trial", {"hero.health=100000"});
            for (int loop = 0; loop < 8; ++loop) {
                bout.into(Phase::Stun, [held](const World&) { return held; });
                const Event stun = bout.all(Phase::Stun).back();
                QVERIFY(std::abs(distance(stun.heroAt, stun.otherAt) - 6) < 1e-6);
                QVERIFY(within(stun.otherAt, {}, 13));
            }
        }
    }
};

GOLEM_SUITE(TrialAttacksTest)
#include "TrialAttacksTest.moc"
