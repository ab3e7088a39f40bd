#pragma once

#include "game/duel/models/LeadIn.h"
#include "game/duel/rules/World.h"
#include "game/fight/models/Instant.h"

namespace golem {

/// An instant of a duel.
struct FightFrame : Instant {
    explicit FightFrame(const FightRunner& runner);

    /// Whether the boss can be hurt.
    bool open() const { return !world.over() && world.boss.opening.covers(world.tick - 1); }

    /// What players are told that it is: "golem", or "guardian" in any other body.
    QString bossNoun() const;

    const Preset& looks;
    const duel::World& world;
    const duel::World& previous;
    Vec2 heroAt;
    Vec2 bossAt;
    /// Real seconds since the end, or 0. After a victory `time` runs slower than this for a moment.
    double aftermath = 0;
    /// From 0 to 1 as a guardian wakes. A short lead-in shows only the end of that.
    double woken = 1;
    bool finale = false;
};

} // namespace golem
