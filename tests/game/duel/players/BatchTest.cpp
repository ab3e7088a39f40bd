#include "game/duel/DuelFight.h"
#include "game/duel/checks/Check.h"
#include "game/duel/fields/DuelFields.h"
#include "game/duel/players/Sweep.h"
#include "game/duel/players/Tune.h"
#include "game/fight/Fight.h"
#include "tests/game/duel/players/Variant.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

using namespace golem;
using namespace golem::playtest;
using namespace golem::test;

namespace {

constexpr const char* wideSlam = "classic attacks.slam.radius=30";

Tuned tuned(const QString& preset, double winRate, const Names& paths) {
    return tune(variant(preset), {{.player = StandInKind::Novice, .fights = 600}, winRate, paths},
                {.jobs = 2});
}

} // namespace

class BatchTest : public QObject {
    Q_OBJECT

private slots:
    void theResultIsTheSameForAnyNumberOfJobs() {
        const Batch batch{.fights = 9, .attempts = 2};
        const BatchResult alone = runBatch(variant("trial"), batch);
        for (const int jobs : {2, 3, 50})
            QVERIFY(runBatch(variant("trial"), batch, {.jobs = jobs}) == alone);
        QVERIFY(played("trial", {.fights = 9, .attempts = 2, .seed = 2}) != alone);
    }

    void theFiguresAreThoseOfItsFights() {
        const Preset preset = variant("classic attacks.slam.damage=50");
        const Batch batch{.player = StandInKind::Novice, .fights = 21, .attempts = 2};
        std::int64_t ticks = 0;
        std::int64_t hits = 0;
        int wins = 0;
        double progress = 0;
        QList<Tick> ends;
        for (int player = 0; player < batch.fights; ++player)
            for (const int attempt : {0, 1}) {
                const Fight fight(logOf(preset, batch, {player, attempt}));
                ticks += fight.length();
                hits += std::ranges::count(fight.events(), EventType::Hit, &Event::type);
                if (attempt == 0)
                    continue;
                wins += fight.result() == Result::Victory ? 1 : 0;
                progress += (1 - duel::worldOf(fight).boss.health / 100) / batch.fights;
                ends << fight.events().back().tick;
            }
        std::ranges::sort(ends);
        const BatchResult result = runBatch(preset, batch);
        QCOMPARE(result.ticks, ticks);
        QCOMPARE(result.attacks[0].hits.count, hits);
        QCOMPARE(result.wins().count, wins);
        QCOMPARE(result.attempts[1].progress, progress);
        QCOMPARE(result.medianSeconds, toSeconds(ends[10]));
        QVERIFY(result.usualSeconds == (Interval{toSeconds(ends[2]), toSeconds(ends[18])}));
    }

    void everyExampleShowsWhatItClaims() {
        const Preset preset = variant("trial");
        const Batch batch{.fights = 12, .attempts = 3};
        const BatchResult result = runBatch(preset, batch);
        const auto hitShownBy = [&](const Example& example) {
            const Fight fight(logOf(preset, batch, example.fight));
            for (const Event& event : fight.events())
                if (event.tick == example.tick && event.type == EventType::Hit)
                    return duel::attackName(fight, event);
            return std::string();
        };
        double deathShares = 0;
        for (const AttackResult& attack : result.attacks) {
            QCOMPARE(hitShownBy(attack.hits.example.value()), attack.name);
            if (attack.deaths.example)
                QCOMPARE(hitShownBy(*attack.deaths.example), attack.name);
            deathShares += attack.deaths.share();
        }
        QCOMPARE(deathShares, 1);
        QCOMPARE(duel::worldOf(Fight(logOf(preset, batch, result.wins().example.value().fight))).result,
                 Result::Victory);
    }

    void theIntervalIsWilsons() {
        const Interval interval = Rate{81, 263}.interval();
        QVERIFY(std::abs(interval.low - 0.2553) < 1e-4 && std::abs(interval.high - 0.3662) < 1e-4);
        QCOMPARE((Rate{0, 20}.interval().low), 0);
        QCOMPARE((Rate{20, 20}.interval().high), 1);
    }

    void aFightThatCannotEndTimesOut() {
        const BatchResult result =
            played("classic attacks.slam.damage=0",
                   {.player = StandInKind::Idle, .fights = 2, .timeLimit = toTicks(30)});
        QCOMPARE(result.attempts[0].timeouts.count, 2);
        QCOMPARE(result.medianSeconds, 30);
    }

    void workReportsProgressAndCanBeCancelled() {
        QList<double> shares;
        runBatch(variant("classic"), {.fights = 5, .attempts = 2},
                 {.jobs = 2, .progress = [&](double done) { shares << done; }});
        QVERIFY(std::ranges::is_sorted(shares));
        QCOMPARE(shares.back(), 1);

        std::stop_source source;
        const Work work{2, source.get_token(), [&](double) { source.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, runBatch(variant("trial"), {.fights = mostFights}, work));
        QVERIFY_THROWS_EXCEPTION(Cancelled, check(variant("trial"), 1, work));
        QVERIFY_THROWS_EXCEPTION(Cancelled, tune(variant("trial"), {.paths = {"boss.health"}}, work));
    }

    void aSweepShowsAFieldsEffect() {
        const Preset preset = variant(wideSlam);
        const std::vector values = sweepValues(preset, "hero.dodge.invulnerable", 5);
        QCOMPARE(values, (std::vector{0.14, 0.34, 0.55, 0.76, 0.96}));
        const Batch batch{.player = StandInKind::Novice, .fights = 40};
        const auto points = sweep(preset, "hero.dodge.invulnerable", values, batch);
        QVERIFY(points[0].result.wins().share() < points[2].result.wins().share());
        QVERIFY(points[2].result == runBatch(preset, batch));
        QCOMPARE(sweep(variant("trial"), "stages.2.threshold", {0.5, 0.9}, {.fights = 1}).size(), 1);
    }

    void everyVariableFieldSweepsWithinItsRange() {
        for (const std::string& name : builtInNames(duel::schema()))
            for (const Preset preset = builtInPreset(name); const Slot& slot : variableSlots(preset)) {
                const std::vector values = sweepValues(preset, slot.path());
                QVERIFY2(values.size() > 1, slot.path().c_str());
                for (const double value : values)
                    QVERIFY2(!objectionTo(*slot.field, value), slot.path().c_str());
            }
    }

    void onlyNumbersInEffectCanBeVaried() {
        const auto refusal = [](const char* path) {
            return refusalOf([&] { variableSlot(variant("classic"), path); });
        };
        GOLEM_CONTAINS(refusal("boss.helth"), "did you mean");
        GOLEM_CONTAINS(refusal("hero.offence"), "is not a number");
        GOLEM_CONTAINS(refusal("punish.duration"), "has no effect");
        GOLEM_CONTAINS(refusal("hero.counter.range"), "is unlimited");
    }

    void tuningReachesItsTargetOnFreshSeeds() {
        const Tuned result = tuned(wideSlam, 0.4, {"hero.dodge.invulnerable", "boss.stagger"});
        QVERIFY(result.reached);
        QCOMPARE(result.changes.size(), 1); // The stagger makes no difference, so it stays.
        const Preset changed = withChanges(variant(wideSlam), result.changes);
        QVERIFY(changed.number("hero.dodge.invulnerable") < 0.55);
        QVERIFY(errorsIn(changed).empty());
        const double wins =
            runBatch(changed, {.player = StandInKind::Novice, .fights = 600, .seed = 99}).wins().share();
        QVERIFY(std::abs(wins - 0.4) < 0.08);
    }

    void tuningMovesOnlyWhatHelpsToRoundValuesAndSaysWhatEachBought() {
        const Preset preset = variant("duellist");
        const Tuned result =
            tune(preset, {{.fights = 400}, 0.95, {"attacks.hammer.windup", "boss.health", "hero.health"}},
                 {.jobs = 2});
        QVERIFY(result.reached && result.after.interval().low <= 0.95 &&
                result.after.interval().high >= 0.95);
        QCOMPARE(result.useless, Names{"attacks.hammer.windup"});
        double bought = 0;
        for (std::size_t index = 0; index < result.changes.size(); ++index) {
            const Change& change = result.changes[index];
            const double value = std::get<double>(change.value);
            QCOMPARE(value > preset.number(change.path), change.path == "hero.health");
            QCOMPARE(value, std::round(value));
            QVERIFY(result.bought(index) > 0);
            bought += result.bought(index);
        }
        QCOMPARE(result.before.share() + bought, result.after.share());
    }

    void tuningLeavesAloneWhatAlreadyMeetsTheTarget() {
        const Tuned result = tuned("classic attacks.slam.damage=1", 1, {"boss.health"});
        QVERIFY(result.reached && result.changes.empty());
    }

    void tuningAddsNoErrorToReachItsTarget() {
        const QString preset = "classic boss.health=36 hero.health=1";
        const Tuned result = tuned(preset, 0, {"attacks.slam.opening"});
        QVERIFY(!result.reached && result.heldByAnError);
        QVERIFY(errorsIn(withChanges(variant(preset), result.changes)).empty());
    }
};

GOLEM_SUITE(BatchTest)
#include "BatchTest.moc"
