#include "game/duel/rules/Attack.h"

#include <map>

namespace golem::duel {

Span Advance::within(Tick strike) const {
    const Tick begin = std::min(at, strike - 1);
    return {begin, duration == unset ? strike : std::clamp(begin + duration, begin + 1, strike)};
}

Tick AttackTuning::end() const {
    Tick last = strike;
    for (const Hit& hit : hits)
        last = std::max(last, hit.end());
    return last;
}

int AttackTuning::mostLiveAtOnce() const {
    std::map<Tick, int> changes;
    for (const Hit& hit : hits)
        for (int copy = 0; copy < hit.copies; ++copy) {
            ++changes[hit.at + copy * hit.interval];
            --changes[hit.at + copy * hit.interval + hit.active];
        }
    int live = 0;
    int most = 0;
    for (const auto& [tick, change] : changes)
        most = std::max(most, live += change);
    return most;
}

void hasten(AttackTuning& attack, double speed) {
    if (speed == 1)
        return;
    const auto hastenAll = [speed](std::initializer_list<Tick*> times) {
        for (Tick* time : times)
            *time = hastened(*time, speed);
    };
    hastenAll(
        {&attack.strike, &attack.recover, &attack.lockOn, &attack.advance.at, &attack.advance.duration});
    attack.strike = std::max(attack.strike, 1);
    for (double* rate : {&attack.moveSpeed, &attack.turnRate, &attack.strikeTurnRate})
        *rate *= speed;
    for (Hit& hit : attack.hits) {
        hastenAll({&hit.at, &hit.warning, &hit.interval, &hit.lockOn});
        if (hit.from == Placement::Boss) {
            hastenAll({&hit.active, &hit.every, &hit.spreading});
            hit.active = std::max(hit.active, 1);
            hit.speed *= speed;
        }
        // Rounding must not leave a volley, or the boss's part in one, outside the strike.
        if (!attack.laidOut)
            attack.strike = hit.from == Placement::Boss ? hit.end() : std::max(attack.strike, hit.at + 1);
    }
}

} // namespace golem::duel
