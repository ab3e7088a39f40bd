#include "game/duel/players/ModelLimits.h"
#include "game/duel/analysis/Reactions.h"
#include "game/duel/fields/Compile.h"

#include <algorithm>

namespace golem::playtest {
namespace {

constexpr double mostly = 0.5;

bool keepsHitting(const AttackResult& attack) {
    const Rate late = pooled(std::span(attack.hitsBySeen).subspan(attack.hitsBySeen.size() / 2));
    return late.count > 0 && late.share() >= mostly;
}

} // namespace

void markModelLimits(const Preset& preset, const Batch& batch, BatchResult& result, const Work& work,
                     TickBudget& budget) {
    const bool isPerson = batch.player == StandInKind::Novice || batch.player == StandInKind::Regular ||
                          batch.player == StandInKind::Expert;
    if (!isPerson || std::ranges::none_of(result.attacks, keepsHitting))
        return;
    const Batch trial{
        .fights = 2, .attempts = 6, .seed = batch.seed, .timeLimit = toTicks(180), .flawless = true};
    const BatchResult flawless = runBatch(preset, trial, work.quiet(), budget);
    const duel::GuardTuning guard = duel::compile(preset).hero.guard;
    const bool hasWeakGuard = guard.enabled && guard.reduction < leastUsefulGuard;
    std::optional<BatchResult> perfect;
    for (std::size_t attack = 0; attack < result.attacks.size(); ++attack) {
        if (!keepsHitting(result.attacks[attack]) || !keepsHitting(flawless.attacks[attack]))
            continue;
        if (!perfect)
            perfect = runBatch(
                preset,
                {.player = StandInKind::Perfect, .fights = 1, .seed = batch.seed, .timeLimit = toTicks(300)},
                work.quiet(), budget);
        // A weak guard turns hits into blocks without avoiding them.
        const Rate& hits = perfect->attacks[attack].hits;
        result.attacks[attack].beyondModel = hits.outOf > 0 && hits.count == 0 && !hasWeakGuard;
    }
}

BatchResult predict(const Preset& preset, const Batch& batch, const Work& work) {
    BatchResult result = runBatch(preset, batch, work);
    try {
        TickBudget budget(20'000'000, work.stop);
        markModelLimits(preset, batch, result, work, budget);
    } catch (const OutOfTicks&) {
        return result;
    }
    return result;
}

Names modelLimitNotes(const BatchResult& result) {
    Names notes;
    for (const AttackResult& attack : result.attacks)
        if (attack.beyondModel)
            notes.push_back("The player model has no good answer to " + inQuotes(attack.name) +
                            ", though a perfect player avoids it. So its hits, and the losses that they "
                            "cause, are not held against the boss. Try it on people.");
    return notes;
}

} // namespace golem::playtest
