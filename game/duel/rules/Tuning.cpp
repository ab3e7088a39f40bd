#include "game/duel/rules/Tuning.h"

#include <algorithm>
#include <tuple>

namespace golem::duel {
namespace {

/// What is left of a length after `cut` is taken off at each threshold passed.
double escalated(const Tuning& tuning, double seconds, double cut, int stage) {
    for (int passed = 0; tuning.rules.escalation && passed < stage; ++passed)
        seconds *= 1 - cut;
    return seconds;
}

/// A length that was set below the floor stays as set.
double shortened(double from, double to, double floor) {
    return std::max(to, std::min(from, floor));
}

bool sameSort(const AttackTuning& one, const AttackTuning& other) {
    const auto sortOf = [](const Hit& hit) { return std::tuple(hit.form, hit.from, hit.travel); };
    return one.laidOut == other.laidOut &&
           (one.laidOut || sortOf(one.firstHit()) == sortOf(other.firstHit()));
}

bool sameLoop(const StageTuning& one, const StageTuning& other) {
    return one.pattern == other.pattern && one.chooses() == other.chooses();
}

} // namespace

int stageAt(const Tuning& tuning, double healthShare) {
    constexpr double tolerance = 1e-12;
    int stage = 0;
    while (stage + 1 < std::ssize(tuning.stages) &&
           healthShare <= tuning.stages[stage + 1].threshold + tolerance)
        ++stage;
    return stage;
}

Tick windupTicks(const Tuning& tuning, int attack, int stage, double healthShare) {
    const double full = tuning.attacks[attack].windupSeconds;
    const double shrunk = shortened(full, full - tuning.boss.windupSpeedupSeconds * (1 - healthShare),
                                    tuning.boss.minWindupSeconds);
    return toTicks(shortened(shrunk, escalated(tuning, shrunk, tuning.escalation.windupCut, stage),
                             tuning.escalation.minWindupSeconds) /
                   stagePlayed(tuning, stage).speed);
}

Tick gapTicks(const Tuning& tuning, int stage) {
    const double own = stagePlayed(tuning, stage).gapSeconds;
    return toTicks(
        own != unlimited ? own : escalated(tuning, tuning.boss.gapSeconds, tuning.escalation.gapCut, stage));
}

double gapJitterSeconds(const Tuning& tuning, int stage) {
    const double own = stagePlayed(tuning, stage).gapJitterSeconds;
    return own != unlimited ? own : tuning.boss.gapJitterSeconds;
}

Tick stunTicks(const Tuning& tuning) {
    return tuning.rules.punishWindow ? tuning.punish.duration : tuning.punish.durationWhenOff;
}

AttackTuning attackIn(const Tuning& tuning, int attack, int stage) {
    AttackTuning values = tuning.attacks[attack];
    hasten(values, stagePlayed(tuning, stage).speed);
    return values;
}

int finisherOf(const Tuning& tuning, int stage) {
    const bool lastOfSeveral = stage > 0 && stage + 1 == std::ssize(tuning.stages);
    return tuning.rules.escalation && lastOfSeveral ? tuning.escalation.finisher : noAttack;
}

bool sameStructure(const Tuning& before, const Tuning& after) {
    return before.attackNames == after.attackNames && before.hero.offence == after.hero.offence &&
           std::ranges::equal(before.attacks, after.attacks, sameSort) &&
           std::ranges::equal(before.stages, after.stages, sameLoop);
}

} // namespace golem::duel
