#pragma once

#include "game/duel/rules/World.h"

#include <optional>

namespace golem {

/// A phase, or the opening that a missed slam earns.
struct State {
    Phase phase = Phase::Windup;
    bool opening = false;
    int column = 0;
    int row = 0;       ///< 0 is the loop; 1 is the hero's reward.
    Tick shortest = 0; ///< Over every attack, stage and health.
    Tick longest = 0;
    std::vector<std::string> paths; ///< The fields that set its length.
    std::string fromAnywhere;       ///< What leads to it from any attack or gap, if anything does.
};

struct StateChange {
    std::size_t from = 0;
    std::size_t to = 0;
    std::string label;
};

/// What a boss can do and what moves it on. Phases that this tuning never reaches are left out.
struct StateGraph {
    std::vector<State> states;
    std::vector<StateChange> changes;

    std::optional<std::size_t> current(const duel::World& world) const;
};

StateGraph stateGraph(const duel::Tuning& tuning);

} // namespace golem
