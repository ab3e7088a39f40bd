#include "game/duel/analysis/PressWindows.h"
#include "game/duel/fields/Compile.h"
#include "game/duel/rules/Step.h"
#include "game/preset/Problems.h"
#include "tests/support/ScriptedHero.h"
#include "tests/support/Suites.h"

using namespace golem;

namespace {

using Settings = std::initializer_list<std::pair<const char*, Value>>;
using Spans = std::vector<Span>;

Preset presetWith(const char* name, Settings settings = {}) {
    Preset preset = builtInPreset(name);
    for (const auto& [path, value] : settings)
        preset.set(path, value);
    return preset;
}

Spans windowsOf(const Preset& preset, Answer answer, int stage = 0, const std::string& attack = {}) {
    const duel::Tuning tuning = duel::compile(preset);
    Spans spans;
    for (const PressWindow& window : pressWindows(tuning, planRow(tuning, stage)))
        if (window.answer == answer && (attack.empty() || tuning.attackNames[window.attack] == attack))
            spans.push_back(window.span);
    return spans;
}

std::size_t lastBarFor(const PlanRow& row, const std::string& path) {
    return row.bars.rend() - std::ranges::find(row.bars.rbegin(), row.bars.rend(), path, &PlanBar::path) - 1;
}

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private slots:
    void classicIsDrawnToScale() {
        const PlanRow row = planRow(duel::compile(presetWith("classic")), 0);
        const auto spanOf = [&](const char* path) { return row.bars[lastBarFor(row, path)].span; };
        QCOMPARE(spanOf("attacks.slam.windup"), (Span{0, 264}));
        QCOMPARE(spanOf("attacks.slam.strike"), (Span{264, 348}));
        QCOMPARE(spanOf("attacks.slam.recover"), (Span{348, 528}));
        QCOMPARE(spanOf("attacks.slam.opening"), (Span{348, 480}));
        QCOMPARE(spanOf("boss.stagger"), (Span{480, 672}));
        QCOMPARE(row.loop, (Span{0, 528}));
    }

    void everyRowMatchesTheFightBegunThere() {
        for (const Preset& preset :
             {presetWith("classic", {{"attacks.slam.opening", 2.5}, {"attacks.slam.radius", 0.0}}),
              presetWith("trial"),
              presetWith(
                  "trial",
                  {{"rules.phases", false}, {"rules.punishWindow", false}, {"escalation.windupCut", 0.2}}),
              presetWith(
                  "trial",
                  {{"rules.escalation", false}, {"stages.1.threshold", 2.0 / 3}, {"boss.health", 7.0}})}) {
            const duel::Tuning tuning = duel::compile(preset);
            for (const PlanRow& row : planRows(tuning)) {
                FightLog log = FightLog::of(preset);
                log.start = startOf(tuning, row.stage, 0);
                Fight fight(log);
                fight.setInvincible(true);
                for (Tick tick = row.loop.begin; tick < row.loop.end; ++tick) {
                    fight.play({});
                    QCOMPARE(duel::worldOf(fight).boss.stage, row.stage);
                    QCOMPARE(positionIn(row, duel::worldOf(fight)).value().tick, tick + 1);
                }
                QCOMPARE(fight.play({})[0].tick, row.loop.length());
                QCOMPARE(duel::worldOf(fight).boss.phaseSpan.begin, row.loop.length());
                QCOMPARE(duel::worldOf(fight).boss.slot, 0);
                for (const PlanBar& bar : row.bars)
                    QVERIFY(preset.applies(preset.slotAt(bar.path).value()));
            }
        }
    }

    void aShrunkenWindupEndsWhereThePlansDoes() {
        Fight fight(FightLog::of(presetWith("classic", {{"boss.startHealth", 0.5}})));
        fight.play({});
        QCOMPARE(positionIn(planRow(duel::tuningOf(fight), 0), duel::worldOf(fight)).value().tick,
                 264 - toTicks(1.575) + 1);
    }

    void aDraggedEdgeSnapsToAFrame() {
        QCOMPARE(secondsToEndAt(presetWith("classic"), 0, 0, 180.7), 1.5);
        QCOMPARE(secondsToEndAt(presetWith("classic"), 0, 0, 181.2), 1.5167);
        QCOMPARE(secondsToEndAt(presetWith("classic", {{"frameRate", 10.0}}), 0, 0, 185), 1.5);
        QCOMPARE(secondsToEndAt(presetWith("classic"), 0, 0, -50), 0.0);
        QCOMPARE(secondsToEndAt(presetWith("classic"), 0, 0, 1e6), 60.0);
        QCOMPARE(nudged(0.55, 1, 60), 0.5667);
        QCOMPARE(nudged(0.5667, -1, 60), 0.55);
        QCOMPARE(nudged(0.01, -10, 60), 0.0);
    }

    void anEdgeStaysUnderThePointerWhenItsFieldMovesEarlierBars() {
        for (const auto& [stage, path] :
             {std::pair(0, "attacks.slam.windup"), {2, "boss.gap"}, {2, "attacks.doubleSlam.strike"}}) {
            Preset preset = presetWith("trial");
            const PlanRow row = planRow(duel::compile(preset), stage);
            const std::size_t bar = lastBarFor(row, path);
            const Tick wanted = row.bars[bar].span.end + 60;
            preset.set(path, secondsToEndAt(preset, stage, bar, wanted));
            QVERIFY(std::abs(planRow(duel::compile(preset), stage).bars[bar].span.end - wanted) <=
                    4); // Half a frame, four times.
        }
    }

    void theWindupCurveShrinksToItsFloor() {
        const std::vector<WindupPoint> curve = windupCurve(duel::compile(presetWith("classic")), 0);
        QCOMPARE(curve.front().windup, toTicks(2.2));
        QCOMPARE(curve[curve.size() / 2].windup, toTicks(1.575));
        QCOMPARE(curve.back().windup, toTicks(0.95));
    }

    void classicsWindowsAreExact() {
        QCOMPARE(windowsOf(presetWith("classic"), Answer::RollThrough), (Spans{{283, 349}}));
        QCOMPARE(windowsOf(presetWith("classic"), Answer::Strike), (Spans{{349, 480}}));
        QCOMPARE(windowsOf(presetWith("classic"), Answer::Jump), Spans());
        QCOMPARE(windowsOf(presetWith("classic", {{"hero.dodge.invulnerable", 0.008}}), Answer::RollThrough),
                 (Spans{{348, 349}}));
        QCOMPARE(windowsOf(presetWith("classic", {{"attacks.slam.rollAvoids", false}}), Answer::RollThrough),
                 Spans());
        QCOMPARE(windowsOf(presetWith("classic", {{"attacks.slam.windup", 60.0}}), Answer::RollThrough),
                 (Spans{{7219, 7285}}));
        // The 0.7 units from where the boss stops take 14 ticks.
        QCOMPARE(windowsOf(presetWith("classic", {{"hero.counter.range", 2.5}}), Answer::Strike),
                 (Spans{{363, 480}}));
    }

    void aJumpWindowHoldsInARealFight() {
        const Preset preset = presetWith("trial", {{"hero.startDistance", 5.0}});
        const Span window = windowsOf(preset, Answer::Jump, 0, "slam").front();
        for (Tick press = 0; press < 200; ++press) {
            Fight fight(FightLog::of(preset));
            while (fight.length() < 310)
                fight.play(fight.length() == press ? Input().press(Button::Jump) : Input());
            QCOMPARE(duel::worldOf(fight).hero.health == 100, window.covers(press));
        }
    }

    void eachOfTrialsAttacksHasItsOwnAnswer() {
        const Preset trial = presetWith("trial");
        QCOMPARE(windowsOf(trial, Answer::RollThrough, 0, "slam"), Spans());
        QCOMPARE(windowsOf(trial, Answer::Step, 0, "slam"), Spans());
        QCOMPARE(windowsOf(trial, Answer::Jump, 0, "beam"), Spans());
        QCOMPARE(windowsOf(trial, Answer::Step, 0, "beam").size(), 1U);
        QCOMPARE(windowsOf(trial, Answer::RollThrough, 0, "beam").size(), 1U);
        QCOMPARE(windowsOf(trial, Answer::Step, 1, "rocks").size(), 1U);
        QCOMPARE(windowsOf(trial, Answer::Step, 2, "twinBeam").size(), 2U);
        QCOMPARE(windowsOf(trial, Answer::Jump, 2, "doubleSlam").size(), 2U);
    }

    void onlyWhatSavesTheHeroHasAWindow() {
        const Preset colossus = presetWith("colossus");
        // Its second volley falls elsewhere, and a roll's invulnerability is of no use against it.
        QCOMPARE(windowsOf(colossus, Answer::Jump, 3, "avalanche"), Spans());
        QCOMPARE(windowsOf(colossus, Answer::RollThrough, 3, "avalanche"), Spans());
        QCOMPARE(windowsOf(colossus, Answer::Step, 3, "avalanche").size(), 1U);
        // This ring ends before it reaches the hero.
        for (const Answer answer : {Answer::RollThrough, Answer::RollClear, Answer::Jump, Answer::Step})
            QCOMPARE(windowsOf(presetWith("trial", {{"attacks.slam.speed", 1.0}}), answer, 0, "slam"),
                     Spans());
    }

    void rowsThatShareAFinderGetTheirOwnWindows() {
        const duel::Tuning tuning = duel::compile(presetWith("trial", {{"boss.windupSpeedup", 0.5}}));
        PressWindowFinder finder(tuning);
        for (const PlanRow& row : planRows(tuning))
            QVERIFY(finder.find(row) == pressWindows(tuning, row));
    }

    void aShortStunLeavesNoTimeToWalkIn() {
        QCOMPARE(windowsOf(presetWith("trial"), Answer::Strike).size(), 1U);
        QCOMPARE(windowsOf(presetWith("trial", {{"rules.punishWindow", false}}), Answer::Strike), Spans());
    }

    void timingsOfNothingStillGiveAPlan() {
        for (const char* name : {"classic", "trial"}) {
            Preset preset = builtInPreset(name);
            for (const Slot& slot : preset.activeSlots())
                if (slot.field->unit == Unit::Seconds)
                    preset.set(slot.path(), 0.0);
            const duel::Tuning tuning = duel::compile(preset);
            for (const PlanRow& row : planRows(tuning)) {
                QVERIFY(row.loop.length() > 0);
                QVERIFY(std::ranges::none_of(pressWindows(tuning, row), [](const PressWindow& window) {
                    return window.answer == Answer::Strike;
                }));
            }
        }
    }
};

GOLEM_SUITE(PlanTest)
#include "PlanTest.moc"
