#include "game/duel/analysis/Strings.h"

#include "game/duel/analysis/Plan.h"

#include <algorithm>

namespace golem {
namespace {

constexpr Tick longestPause = toTicks(0.1);

/// Whether the loop's attack at `slot` always comes straight after the one before it.
bool carriesOn(const duel::Tuning& tuning, int stage, const std::vector<int>& loop, std::size_t slot) {
    if (slot == 0 || slot >= loop.size() || stagePlayed(tuning, stage).chooses() ||
        !tuning.rules.patternLoop || tuning.boss.swapsAttacks)
        return false;
    const duel::AttackTuning& before = tuning.attacks[loop[slot - 1]];
    const Tick rest =
        std::max(duel::hastened(before.recover, stagePlayed(tuning, stage).speed), before.opening);
    return rest + gapTicks(tuning, stage) + toTicks(gapJitterSeconds(tuning, stage)) <= longestPause;
}

} // namespace

std::vector<int> leadInsTo(const duel::Tuning& tuning, int stage, int attack) {
    const duel::StageTuning& played = stagePlayed(tuning, stage);
    const auto isItsRow = [&](const duel::Choice& row) { return row.attack == attack && row.weight > 0; };
    if (played.opener == attack)
        return {};
    std::vector<int> leadIns;
    if (played.chooses()) {
        if (std::ranges::any_of(played.choices, isItsRow) || finisherOf(tuning, stage) == attack)
            return {};
    } else {
        const std::vector<int> loop = loopOf(tuning, stage);
        for (std::size_t slot = 0; slot < loop.size(); ++slot) {
            if (loop[slot] != attack)
                continue;
            if (!carriesOn(tuning, stage, loop, slot))
                return {};
            leadIns.push_back(loop[slot - 1]);
        }
    }
    for (const int other : attacksIn(tuning, stage))
        if (std::ranges::count(tuning.attacks[other].followUps, attack, &duel::FollowUp::attack) > 0)
            leadIns.push_back(other);
    return leadIns;
}

duel::FollowUp sequelOf(const duel::Tuning& tuning, int stage, int attack) {
    duel::FollowUp likeliest{.chance = 0};
    double unclaimed = 1;
    for (const duel::FollowUp& next : tuning.attacks[attack].followUps) {
        if (unclaimed * next.chance > likeliest.chance)
            likeliest = {next.attack, unclaimed * next.chance, next.maxRange};
        unclaimed *= 1 - next.chance;
    }
    if (likeliest.attack != noAttack)
        return likeliest;
    const std::vector<int> loop = loopOf(tuning, stage);
    duel::FollowUp always;
    for (std::size_t slot = 0; slot < loop.size(); ++slot) {
        if (loop[slot] != attack)
            continue;
        if (!carriesOn(tuning, stage, loop, slot + 1) ||
            (always.attack != noAttack && always.attack != loop[slot + 1]))
            return {};
        always.attack = loop[slot + 1];
    }
    return always;
}

int stringsInLoop(const duel::Tuning& tuning, int stage) {
    const std::vector<int> loop = loopOf(tuning, stage);
    int strings = 0;
    for (std::size_t slot = 0; slot < loop.size(); ++slot)
        strings += carriesOn(tuning, stage, loop, slot) ? 0 : 1;
    return strings;
}

} // namespace golem
