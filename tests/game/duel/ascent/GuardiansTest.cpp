#include "game/duel/ascent/Guardians.h"
#include "game/duel/DuelFight.h"
#include "game/duel/ascent/Drills.h"
#include "game/duel/checks/Check.h"
#include "game/duel/fields/LookFields.h"
#include "game/duel/players/Batch.h"
#include "game/fight/StandInKind.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"
#include "tests/support/Suites.h"

#include <set>

using namespace golem;
using namespace golem::ascent;

class GuardiansTest : public QObject {
    Q_OBJECT

    static void forEachGuardian() {
        QTest::addColumn<Preset>("preset");
        QTest::addColumn<double>("firstWins");
        for (double wins = 0.65; const Guardian& guardian : guardians) {
            QTest::newRow(std::string(guardian.name).c_str()) << builtInPreset(guardian.name) << wins;
            wins -= 0.15;
        }
    }

private slots:
    void eachPassesTheCheckWithNothingMuted_data() { forEachGuardian(); }
    void eachPassesTheCheckWithNothingMuted() {
        QFETCH(Preset, preset);
        QVERIFY(preset.count("attacks") >= 6);
        QCOMPARE(preset.at("muted"), Value(Names()));
        const playtest::Findings findings = playtest::check(preset, 1, {.jobs = 2}).findings;
        QVERIFY2(findings.empty(), findings.empty() ? "" : findings.front().message.c_str());
    }

    void perfectWinsUnhurt_data() { forEachGuardian(); }
    void perfectWinsUnhurt() {
        QFETCH(Preset, preset);
        for (const std::uint64_t seed : {1, 2, 3}) {
            Fight fight(FightLog::of(preset, seed));
            for (const StandInInput player = anyStandIn(StandInKind::Perfect, seed); !fight.over();)
                fight.play(player(fight));
            QCOMPARE(fight.result(), Result::Victory);
            QCOMPARE(duel::worldOf(fight).hero.health, 100);
        }
    }

    void eachIsAStepHarderAndCanBeLearned_data() { forEachGuardian(); }
    void eachIsAStepHarderAndCanBeLearned() {
        QFETCH(Preset, preset);
        QFETCH(double, firstWins);
        QCOMPARE_LT(std::abs(runBatch(preset, playtest::Batch{.fights = 400}, {.jobs = 2}).wins().share() -
                             firstWins),
                    0.07);
        const playtest::BatchResult tenth =
            runBatch(preset, playtest::Batch{.fights = 60, .attempts = 10}, {.jobs = 2});
        QCOMPARE_GT(tenth.wins().share(), 0.75);
        QVERIFY(tenth.medianSeconds > 90 && tenth.medianSeconds < 180);
    }

    void noTwoAttacksOfAGuardianShareAPose_data() { forEachGuardian(); }
    void noTwoAttacksOfAGuardianShareAPose() {
        QFETCH(Preset, preset);
        std::set<duel::Pose> poses;
        for (const std::string& attack : preset.keys("attacks"))
            QVERIFY2(poses.insert(duel::poseIn(preset, attack, {})).second, attack.c_str());
    }

    void looksLeaveABuiltInItselfAndEditsDoNot() {
        const Preset jailer = builtInPreset("jailer");
        QCOMPARE(builtInPlayedBy(withSettings(jailer, {"boss.look=dancer", "arena.look=snow"})), "jailer");
        QCOMPARE(builtInPlayedBy(withSettings(jailer, {"boss.health=1"})), "");
        QCOMPARE(builtInPlayedBy(withSettings(builtInPreset("classic"), {"name=Titan"})), "");
    }

    void ranksFollowTheHitsTaken() {
        std::string letters;
        for (int hits = 0; hits <= 10; ++hits)
            letters += ranks.at(rankFor(hits)).letter;
        QCOMPARE(letters, "SAABBBCCCDD");
    }

    void theHeroGainsHealingAndThenTheGuard() {
        QVERIFY(giftsIn(builtInPreset("classic")).empty());
        QCOMPARE(giftsIn(builtInPreset("jailer")), std::vector{Gift::Healing});
        QCOMPARE(giftsIn(builtInPreset("oracle")), std::vector{Gift::Healing});
        QCOMPARE(giftsIn(builtInPreset("dancer")), (std::vector{Gift::Healing, Gift::Guard}));
    }

    void nobodyWinsOrLosesADrill_data() { forEachGuardian(); }
    void nobodyWinsOrLosesADrill() {
        QFETCH(Preset, preset);
        for (const Gift gift : giftsIn(preset))
            for (const StandInKind kind : {StandInKind::Idle, StandInKind::Masher}) {
                Fight fight(FightLog::of(drillFor(gift, preset), 1, toTicks(300)));
                for (const StandInInput player = anyStandIn(kind, 1); !fight.over();)
                    fight.play(player(fight));
                QCOMPARE(fight.result(), Result::Timeout);
            }
    }

    void healingTooSoonLeavesAChargeForTheDrill() {
        Fight fight(FightLog::of(drillFor(Gift::Healing, builtInPreset("jailer"))));
        while (fight.position() < toTicks(5))
            fight.play(Input().press(Button::Heal));
        QCOMPARE(stepOf(Gift::Healing, fight.events()), DrillStep::Done);
    }
};

GOLEM_SUITE(GuardiansTest)
#include "GuardiansTest.moc"
