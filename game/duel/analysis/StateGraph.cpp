#include "game/duel/analysis/StateGraph.h"

#include "game/duel/analysis/Plan.h"
#include "game/duel/rules/BossMachine.h"

#include <algorithm>
#include <utility>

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

bool mayPause(const duel::Tuning& tuning, int stage) {
    return stagePlayed(tuning, stage).chooses() || gapJitterSeconds(tuning, stage) > 0;
}

/// What breaks the boss, or nothing.
std::string breakers(const duel::Tuning& tuning) {
    const bool parries = tuning.hero.guard.parry > 0 &&
                         std::ranges::any_of(tuning.attacks, [](const duel::AttackTuning& attack) {
                             return std::ranges::any_of(attack.hits, &duel::Hit::parryable);
                         });
    const bool poise = tuning.boss.poise != duel::unlimited;
    return parries && poise ? "parry, or broken poise" : parries ? "parry" : poise ? "broken poise" : "";
}

std::vector<State> statesOf(const duel::Tuning& tuning) {
    std::vector<State> states;
    const std::vector<PlanRow> rows = planRows(tuning);
    for (const PlanRow& row : rows)
        for (const PlanBar& bar : row.bars) {
            const bool optional =
                (bar.phase == Phase::Gap && !mayPause(tuning, row.stage)) || bar.phase == Phase::Transition;
            if (bar.role == PlanBar::Role::Stretch || (optional && bar.span.length() == 0))
                continue;
            gather(states, bar, bar.span.length());
            const double lowestHealth =
                row.stage + 1 < std::ssize(tuning.stages) ? healthShareOf(tuning, row.stage + 1) : 0;
            if (bar.phase == Phase::Windup)
                gather(states, bar, windupTicks(tuning, bar.attack, row.stage, lowestHealth));
        }
    if (!breakers(tuning).empty())
        gather(states, {.phase = Phase::Stagger, .role = PlanBar::Role::AfterOpening, .path = "boss.stagger"},
               tuning.boss.stagger);
    std::ranges::stable_sort(states, {},
                             [](const State& state) { return std::pair(state.row, state.phase); });
    int column = 0;
    for (State& state : states) // The opening lies under the recovery, which is the third phase.
        state.column = state.row == 0 ? column++ : (state.opening ? 2 : 3);
    return states;
}

/// Asks the boss's state machine where each state leads, in every circumstance that this tuning can bring
/// about.
class Linker {
public:
    Linker(StateGraph& graph, const duel::Tuning& tuning) : m_graph(graph), m_tuning(tuning) {}

    void linkAll() {
        const Index opening = indexOf(m_graph.states, Phase::Recover, true);
        linkTimeUp(Phase::Windup, "time up");
        linkTimeUp(Phase::Strike, opening ? "hero is hit" : "hazards gone");
        link(state(Phase::Strike), opening, "it misses");
        link(opening, state(Phase::Recover), "it lapses");
        linkUsedOpening(opening, Phase::Recover);
        linkTimeUp(Phase::Recover, "rested");
        if (someAttackFollowsUp())
            link(state(Phase::Strike), state(duel::changeAfter(Phase::Strike, {.followsUp = true}).to),
                 "follow-up");
        const std::string breaks = breakers(m_tuning);
        if (!breaks.empty())
            m_graph.states[*state(Phase::Stagger)].fromAnywhere = breaks;
        if (opening || !breaks.empty())
            linkTimeUp(Phase::Stagger, "back on its feet");
        const bool stunStaggers =
            state(Phase::Stun) && phaseAfterUsedOpening(Phase::Stun, m_tuning.hero.offence);
        if (stunStaggers)
            link(state(Phase::Stagger), state(duel::changeAfter(Phase::Stagger, {.stunBegun = true}).to),
                 "back on its feet");
        linkTimeUp(Phase::Gap, "time up");
        linkTimeUp(Phase::Reel, "lands");
        linkTimeUp(Phase::Stun, stunStaggers ? "time up" : "time up, or a full combo");
        linkUsedOpening(state(Phase::Stun), Phase::Stun);
        // Only a combo hurts the boss without staggering it.
        const bool hurtInRecovery = combos() && (opening || m_tuning.boss.chipDamage > 0);
        for (const Phase phase : {Phase::Stun, Phase::Stagger, Phase::Recover})
            if (duel::stageMayChangeAfter(phase) && (phase != Phase::Recover || hurtInRecovery))
                link(state(phase), state(Phase::Transition), "threshold passed");
        if (std::ranges::any_of(m_tuning.stages, &duel::StageTuning::chooses))
            link(state(Phase::Gap), state(Phase::Transition), "threshold passed");
        linkTimeUp(Phase::Transition, "the new pattern, from its start");
    }

private:
    bool combos() const { return m_tuning.hero.offence == duel::Offence::Combo; }
    Index state(Phase phase) const { return indexOf(m_graph.states, phase); }

    void link(Index from, Index to, const std::string& label) {
        const auto same = [&](const StateChange& change) { return change.from == from && change.to == to; };
        if (from && to && std::ranges::none_of(m_graph.changes, same))
            m_graph.changes.push_back({*from, *to, label});
    }

    bool someAttackFollowsUp() const {
        return std::ranges::any_of(
            m_tuning.attacks, [](const duel::AttackTuning& attack) { return !attack.followUps.empty(); });
    }

    bool someLoopIsLong() const {
        for (int stage = 0; stage < std::ssize(m_tuning.stages); ++stage)
            if (loopOf(m_tuning, stage).size() > 1)
                return true;
        return false;
    }

    bool gapMayTakeNoTime() const {
        const Index gap = state(Phase::Gap);
        return !gap || m_graph.states[*gap].shortest == 0;
    }

    void linkTimeUp(Phase from, const std::string& label) {
        for (const bool attacksLeft : {someLoopIsLong(), false}) {
            const duel::Circumstances now{.attacksLeft = attacksLeft,
                                          .loopEndsInStun = state(Phase::Stun).has_value()};
            Phase last = from;
            Phase to = changeAfter(from, now).to;
            if (to == Phase::Gap && gapMayTakeNoTime()) {
                link(state(from), state(to), label);
                last = std::exchange(to, changeAfter(to, now).to);
            }
            const bool another = last == Phase::Gap && m_tuning.attacks.size() > 1;
            link(state(from), state(to), to == Phase::Reel ? "loop done" : another ? "next attack" : label);
        }
    }

    void linkUsedOpening(Index from, Phase phase) {
        if (const std::optional<Phase> to = phaseAfterUsedOpening(phase, m_tuning.hero.offence))
            link(from, state(*to), combos() ? "full combo" : "counter");
    }

    StateGraph& m_graph;
    const duel::Tuning& m_tuning;
};

} // namespace

std::optional<std::size_t> StateGraph::current(const duel::World& world) const {
    const duel::Boss& boss = world.boss;
    if (world.tick == 0 || world.over())
        return {};
    return indexOf(states, boss.phase, boss.phase == Phase::Recover && boss.opening.covers(world.tick - 1));
}

StateGraph stateGraph(const duel::Tuning& tuning) {
    StateGraph graph{statesOf(tuning), {}};
    Linker(graph, tuning).linkAll();
    return graph;
}

} // namespace golem
