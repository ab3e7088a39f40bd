#include "game/analysis/StateGraph.h"

#include "game/analysis/Plan.h"

#include <algorithm>

namespace golem {
namespace {

using Index = std::optional<std::size_t>;

Index indexOf(const std::vector<State>& states, Phase phase, bool opening = false) {
    const auto found = std::ranges::find_if(
        states, [&](const State& state) { return state.phase == phase && state.opening == opening; });
    return found == states.end() ? Index() : std::size_t(found - states.begin());
}

void gather(std::vector<State>& states, const PlanBar& bar, Tick length) {
    const bool opening = bar.role == PlanBar::Role::Opening;
    const Index known = indexOf(states, bar.phase, opening);
    State& state =
        known ? states[*known]
              : states.emplace_back(State{bar.phase, opening, 0, bar.onBranch() ? 1 : 0, length, length});
    state.shortest = std::min(state.shortest, length);
    state.longest = std::max(state.longest, length);
    if (std::ranges::find(state.paths, bar.path) == state.paths.end())
        state.paths.push_back(bar.path);
}

std::vector<State> statesOf(const duel::Tuning& tuning) {
    std::vector<State> states;
    const std::vector<PlanRow> rows = planRows(tuning);
    for (const PlanRow& row : rows)
        for (const PlanBar& bar : row.bars) {
            const bool optional = bar.phase == Phase::Gap || bar.phase == Phase::Transition;
            if (bar.role == PlanBar::Role::Stretch || (optional && bar.span.length() == 0))
                continue;
            gather(states, bar, bar.span.length());
            const double lowestHealth =
                row.stage + 1 < std::ssize(rows) ? rows[row.stage + 1].healthShare : 0;
            if (bar.phase == Phase::Windup)
                gather(states, bar, windupTicks(tuning, bar.attack, row.stage, lowestHealth));
        }
    std::ranges::stable_sort(states, {},
                             [](const State& state) { return std::pair(state.row, state.phase); });
    int column = 0;
    for (State& state : states) // The opening lies under the recovery, which is the third phase.
        state.column = state.row == 0 ? column++ : (state.opening ? 2 : 3);
    return states;
}

} // namespace

std::optional<std::size_t> StateGraph::current(const duel::World& world) const {
    const duel::Boss& boss = world.boss;
    if (world.tick == 0 || world.over())
        return {};
    return indexOf(states, boss.phase, boss.phase == Phase::Recover && boss.opening.covers(world.tick - 1));
}

StateGraph stateGraph(const duel::Tuning& tuning) {
    StateGraph graph{statesOf(tuning), {}};
    const auto state = [&](Phase phase) { return indexOf(graph.states, phase); };
    const auto link = [&](Index from, Index to, const std::string& label) {
        const auto same = [&](const StateChange& change) { return change.from == from && change.to == to; };
        if (from && to && std::ranges::none_of(graph.changes, same))
            graph.changes.push_back({*from, *to, label});
    };
    const Index windup = state(Phase::Windup);
    const Index opening = indexOf(graph.states, Phase::Recover, true);
    const Index gap = state(Phase::Gap);
    const Index stagger = state(Phase::Stagger);
    const Index stun = state(Phase::Stun);
    const Index transition = state(Phase::Transition);
    const bool counters = tuning.hero.offence == duel::Offence::Counter;
    const std::string blow = counters ? "counter" : "full combo";
    const auto moveOn = [&](Index from, const std::string& label) {
        if (!stun || loopOf(tuning, 0).size() > 1 || tuning.stages.size() > 1)
            link(from, windup, tuning.attacks.size() > 1 ? "next attack" : label);
        link(from, state(Phase::Reel), "loop done");
    };
    const auto rest = [&](Index from, const std::string& label) {
        if (gap)
            link(from, gap, label);
        else
            moveOn(from, label);
    };

    link(windup, state(Phase::Strike), "time up");
    link(state(Phase::Strike), state(Phase::Recover), opening ? "hero is hit" : "hazards gone");
    link(state(Phase::Strike), opening, "it misses");
    link(opening, state(Phase::Recover), "it lapses");
    link(opening, stagger, blow);
    rest(state(Phase::Recover), "rested");
    if (opening)
        rest(stagger, "back on its feet");
    if (stun && counters)
        link(stagger, windup, "back on its feet");
    moveOn(gap, "time up");
    link(state(Phase::Reel), stun, "lands");
    link(stun, windup, counters ? "time up" : "time up, or a full combo");
    if (counters)
        link(stun, stagger, blow);
    link(stun, transition, "threshold passed");
    link(stagger, transition, "threshold passed");
    link(transition, windup, "the new pattern, from its start");
    return graph;
}

} // namespace golem
