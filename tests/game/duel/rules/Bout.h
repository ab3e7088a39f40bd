#pragma once

#include "game/duel/DuelFight.h"
#include "game/duel/rules/World.h"
#include "game/fight/Fight.h"

#include <QList>

#include <functional>

namespace golem::test {

using Ticks = QList<Tick>;
using Inputs = std::function<Input(const duel::World&)>;

Input pressing(Button button);
Input moving(double right, double forward);

/// The input that walks straight to `spot`, and stands still there.
Input walkingTo(const duel::World& world, Vec2 spot);

/// Dodges each slam, and counters on the first tick that it can.
Input cleanClassic(const duel::World& world);

/// Gives each attack its own answer, with no roll, and lands the combo in each stun.
Input cleanTrial(const duel::World& world);

/// A fight with the questions that tests ask of it.
class Bout : public Fight {
public:
    /// `settings` are as for --set.
    explicit Bout(const char* builtIn, const Names& settings = {}, std::uint64_t seed = 1);

    // These play up to but not including `end`, unless the fight is over first.
    Bout& until(Tick end, const Inputs& player);
    Bout& until(Tick end, Input held = {});
    Bout& press(Tick tick, Button button);
    /// Plays up to and including the tick on which `phase` next begins.
    Bout& into(Phase phase, const Inputs& player);

    QList<Event> all(EventType type) const;
    QList<Event> all(Phase phase) const;
    template <typename Kind>
    Ticks ticksOf(Kind kind) const {
        Ticks ticks;
        for (const Event& event : all(kind))
            ticks << event.tick;
        return ticks;
    }

    const duel::World& world() const { return duel::worldOf(*this); }
    const duel::Tuning& tuning() const { return duel::tuningOf(*this); }
    double apart() const { return distance(world().hero.position, world().boss.position); }
};

} // namespace golem::test
