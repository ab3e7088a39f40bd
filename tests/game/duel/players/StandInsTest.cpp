#include "game/duel/DuelFight.h"
#include "game/duel/fields/DuelFields.h"
#include "game/duel/players/StandIn.h"
#include "game/fight/Fight.h"
#include "game/fight/Skill.h"
#include "game/formats/EventLine.h"
#include "tests/game/duel/players/Variant.h"
#include "tests/support/EveryMove.h"
#include "tests/support/Suites.h"

#include <QCryptographicHash>

using namespace golem;
using namespace golem::playtest;
using namespace golem::test;

namespace {

double pooledShare(const std::vector<Rate>& rates, std::size_t from, std::size_t count) {
    return pooled(std::span(rates).subspan(from, count)).share();
}

std::vector<Input> firstInputs(const QString& description, StandInKind player, Tick ticks) {
    return logOf(variant(description), {.player = player, .timeLimit = ticks}, {}).inputs;
}

} // namespace

class StandInsTest : public QObject {
    Q_OBJECT

    BatchResult m_regularInTrial;

private slots:
    void initTestCase() { m_regularInTrial = played("trial", {.fights = 120, .attempts = 5}); }

    void reactionTimesHaveTheMeasuredMeansAndSpreads() {
        const Skill& regular = skillOf(StandInKind::Regular);
        HumanError nerves(1);
        for (const auto& [task, mean, sd] : {std::tuple(regular.expected, 0.300, 0.059),
                                             {regular.alert, 0.427, 0.082},
                                             {regular.surprised, 0.488, 0.115}}) {
            constexpr int draws = 20000;
            double sum = 0;
            double squares = 0;
            for (int draw = 0; draw < draws; ++draw) {
                const double seconds = toSeconds(nerves.reaction(task));
                sum += seconds / draws;
                squares += seconds * seconds / draws;
            }
            QVERIFY(std::abs(sum - mean) < 0.004);
            QVERIFY(std::abs(std::sqrt(squares - sum * sum) - sd) < 0.01);
        }
    }

    void perfectWinsUnhurt_data() {
        QTest::addColumn<QString>("preset");
        QStringList presets{
            "classic attacks.slam.radius=30",
            "classic attacks.slam.radius=30 hero.dodge.invulnerable=0.009",
            "classic hero.dodge.invulnerable=0 hero.dodge.distance=0",
            ("classic attacks.slam.rollAvoids=false attacks.slam.radius=7.9 attacks.slam.windup=0.4 "
             "attacks.slam.strike=0.1"),
            "classic hero.counter.range=2.5 attacks.slam.opening=0.5 boss.moveSpeed=8",
            ("classic attacks.slam.radius=30 hero.dodge.startup=0.8 hero.dodge.invulnerable=0.1 "
             "hero.dodge.recovery=0.2"),
            "trial attacks.beam.tracks=true",
            "trial punish.after=never boss.chipDamage=1",
            "trial rules.patternLoop=false",
            "trial boss.swapsAttacks=true arena.radius=6",
            "trial attacks.slam.repeats=4 attacks.slam.repeatInterval=0.45",
            "trial attacks.beam.repeats=6 attacks.beam.repeatInterval=0.2",
            "trial attacks.rocks.repeats=3 attacks.rocks.count=10 attacks.rocks.radius=2",
            "trial attacks.slam.speed=90 attacks.slam.width=0",
            "trial hero.jump.speed=0 attacks.slam.rollAvoids=true attacks.doubleSlam.rollAvoids=true"};
        for (const std::string& name : builtInNames(duel::schema()))
            presets << QString::fromStdString(name);
        for (const QString& preset : presets)
            QTest::newRow(qPrintable(preset)) << preset;
    }

    void perfectWinsUnhurt() {
        QFETCH(QString, preset);
        const AttemptResult result =
            played(preset, {.player = StandInKind::Perfect, .fights = 4}).attempts[0];
        QCOMPARE(result.hits.count, 0);
        QVERIFY(result.hits.outOf > 0);
        QCOMPARE(result.wins.count, 4);
    }

    void inTrialExpertBeatsRegularBeatsNovice() {
        const auto expert =
            played("trial", {.player = StandInKind::Expert, .fights = 30, .attempts = 2}).attempts;
        const auto novice =
            played("trial", {.player = StandInKind::Novice, .fights = 30, .attempts = 2}).attempts;
        const auto& regular = m_regularInTrial.attempts;
        QVERIFY(expert[1].wins.share() > regular[1].wins.share() &&
                regular[1].wins.share() > novice[1].wins.share());
        QVERIFY(expert[0].progress > regular[0].progress && regular[0].progress > novice[0].progress);
    }

    void regularOftenLosesTrialAtFirstAndWinsByTheFifthAttempt() {
        QVERIFY(m_regularInTrial.attempts[0].wins.interval().high < 0.6);
        QVERIFY(m_regularInTrial.attempts[4].wins.interval().low > 0.8);
        QVERIFY(std::ranges::is_sorted(m_regularInTrial.attempts, {}, &AttemptResult::progress));
    }

    void inTrialHitsFallWithTimesSeen() {
        for (const AttackResult& attack : m_regularInTrial.attacks)
            QVERIFY2(pooledShare(attack.hitsBySeen, 10, 4) < 0.75 * pooledShare(attack.hitsBySeen, 0, 4),
                     attack.name.c_str());
    }

    void everyShippedBossIsLearnable() {
        for (const std::string& name : builtInNames(duel::schema())) {
            const auto attempts =
                played(QString::fromStdString(name), {.fights = 16, .attempts = 5}).attempts;
            QVERIFY2(attempts[4].hits.share() < attempts[0].hits.share(), name.c_str());
            QVERIFY2(attempts[4].wins.share() > 0.5, name.c_str());
        }
    }

    void withoutThePatternTheFifthAttemptTakesMoreHits() {
        const Rate random =
            played("trial rules.patternLoop=false", {.fights = 60, .attempts = 5}).attempts[4].hits;
        QVERIFY(random.interval().low > m_regularInTrial.attempts[4].hits.interval().high);
    }

    void shorterInvulnerabilityLowersTheWinRateUnderAWideSlam() {
        double before = 1.1;
        for (const char* seconds : {"0.55", "0.2", "0.08"}) {
            const double wins =
                played(QString("classic attacks.slam.radius=30 hero.dodge.invulnerable=") + seconds,
                       {.fights = 100})
                    .wins()
                    .share();
            QVERIFY2(wins < before - 0.1, seconds);
            before = wins;
        }
    }

    void renamingTheAttacksChangesNothing() {
        QString json = QString::fromStdString(presetToJson(variant("trial")));
        // Misleading names, in another alphabetical order. The tilde shields the kinds.
        json.replace("\"kind\": \"", "\"kind\": \"~");
        json.replace("\"slam\"", "\"z\"")
            .replace("\"beam\"", "\"slam\"")
            .replace("\"rocks\"", "\"beam\"")
            .remove('~');
        const Batch batch{.fights = 6, .attempts = 2};
        BatchResult renamed = runBatch(presetFromJson(json.toStdString()), batch);
        const BatchResult original = played("trial", batch);
        QCOMPARE(renamed.attacks[0].name, "z");
        for (std::size_t attack = 0; attack < original.attacks.size(); ++attack)
            renamed.attacks[attack].name = original.attacks[attack].name;
        QVERIFY(renamed == original);
    }

    void noStandInActsOnWhatIsNotYetDrawn() {
        // Until the second attack appears, these fights look the same.
        const Fight fight(logOf(variant("trial"), {.player = StandInKind::Idle}, {}));
        const Tick secondAttack = std::ranges::find_if(fight.events(), [](const Event& event) {
                                      return event.tick > 0 && event.phase == Phase::Windup;
                                  })->tick;
        for (const StandInKind player : allStandIns)
            QVERIFY(firstInputs("trial", player, secondAttack) ==
                    firstInputs("trial stages.0.pattern=[\"slam\",\"rocks\"] attacks.slam.damage=1", player,
                                secondAttack));
    }

    void aHiddenHitShapeFoolsEvenPerfect() {
        const QString beams = "trial stages.0.pattern=[\"beam\"] ";
        QVERIFY(firstInputs(beams, StandInKind::Perfect, 100) ==
                firstInputs(beams + "rules.fairArena=false", StandInKind::Perfect, 100));
        QVERIFY(played(beams + "rules.fairArena=false", {.player = StandInKind::Perfect, .fights = 1})
                    .attacks[1]
                    .hits.count > 0);
    }

    void aCoveredWaveHitsPeopleMoreOften() {
        const QString waves =
            "trial stages.0.pattern=[\"slam\"] attacks.slam.windup=2.5 hero.health=1000 rules.fairArena=";
        const Batch batch{.player = StandInKind::Expert, .fights = 20, .timeLimit = toTicks(90)};
        QVERIFY(played(waves + "false", batch).attacks[0].hits.interval().low >
                played(waves + "true", batch).attacks[0].hits.interval().high);
    }

    void peopleCannotAnswerFasterThanTheyReact() {
        const QString sudden = "trial stages.0.pattern=[\"beam\"] attacks.beam.windup=0.1";
        QCOMPARE(played(sudden, {.fights = 20, .timeLimit = toTicks(3)}).attacks[1].hitsBySeen[0].share(), 1);
        QCOMPARE(played(sudden, {.player = StandInKind::Perfect, .fights = 1, .timeLimit = toTicks(1)})
                     .attacks[1]
                     .hits.count,
                 0);
    }

    void exploitsWinOnlyWhereTheyShould() {
        const auto wins = [](const QString& preset, StandInKind player) {
            return played(preset, {.player = player, .fights = 20}).wins().share();
        };
        QCOMPARE(wins("classic", StandInKind::Runner), 1);
        QCOMPARE(wins("trial", StandInKind::Runner), 0);
        QVERIFY(wins("classic", StandInKind::Masher) < 0.5);
        QCOMPARE(wins("classic hero.dodge.cooldownFrom=press", StandInKind::Masher), 1);
        QCOMPARE(played("classic", {.player = StandInKind::Idle, .fights = 1}).ticks, 2461);
    }

    void aStandInDrivesALiveFightAndSurvivesSeeksAndEdits() {
        const auto playOn = [](Fight& fight, StandIn& standIn, Tick end) {
            while (fight.position() < end && !fight.over())
                fight.play(standIn.play({duel::worldOf(fight), duel::tuningOf(fight)}));
        };
        TickBudget endless;
        Fight live(FightLog::of(variant("trial"), 5));
        playOn(live, *newStandIn(StandInKind::Regular, 5, endless), longestFight);
        QVERIFY(live.log() == logOf(variant("trial"), {.seed = 5}, {}));

        for (const StandInKind player : {StandInKind::Expert, StandInKind::Perfect}) {
            Fight fight(FightLog::of(variant("trial hero.health=1000")));
            const auto standIn = newStandIn(player, 1, endless);
            playOn(fight, *standIn, 3000);
            fight.seek(450);
            playOn(fight, *standIn, 1000);
            fight.revise(variant("classic"));
            playOn(fight, *standIn, longestFight);
            QCOMPARE(fight.result(), Result::Victory);
        }
    }

    void aBatchThatPassesOverStillTicksPlaysTheSameFights() {
        TickBudget endless;
        std::vector presets{
            everyMove(), variant("warden hero.heal.charges=2"),
            variant("trial attacks.rocks.repeats=3 attacks.beam.tracks=true boss.turnRate=90")};
        std::ranges::transform(builtInNames(duel::schema()), std::back_inserter(presets), builtInPreset);
        for (const Preset& preset : presets)
            for (std::uint64_t seed = 1; seed <= 4; ++seed) {
                const auto standIn = newStandIn(StandInKind::Regular, seed, endless);
                const Fight live = playedOut(FightLog::of(preset, seed), [&](const Fight& fight) {
                    return standIn->play({duel::worldOf(fight), duel::tuningOf(fight)});
                });
                QVERIFY2(live.log() == logOf(preset, {.seed = seed}, {}), preset.name().c_str());
            }
    }

    void trialsFightIsGolden() {
        const Fight fight(logOf(variant("trial"), {.player = StandInKind::Perfect}, {}));
        const auto count = [&](EventType type) {
            return std::ranges::count(fight.events(), type, &Event::type);
        };
        QCOMPARE(fight.result(), Result::Victory);
        QCOMPARE(duel::worldOf(fight).hero.health, 100);
        QCOMPARE(count(EventType::SwordHit), 34);
        QCOMPARE(count(EventType::Evade), 8 * 3 + 4 * 4); // Four loops in each stage.
        QCOMPARE(fight.events().back().tick, 16908);

        QCryptographicHash hash(QCryptographicHash::Sha1);
        for (const Event& event : fight.events())
            hash.addData(QByteArray::fromStdString(eventLine(event, fight) + numberText(event.heroAt.x)));
        QCOMPARE(hash.result().toHex(), "4e05e4a1d53dd0359b3c104c8c7b4734c4c897fe");
    }
};

GOLEM_SUITE(StandInsTest)
#include "StandInsTest.moc"
