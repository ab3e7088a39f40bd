#include "game/duel/players/EscapeSearch.h"

#include "game/duel/players/Moves.h"
#include "game/duel/rules/Step.h"

#include <algorithm>

namespace golem::playtest {
namespace {

constexpr int tickBudget = 250'000; // Of one search: about 10 ms.
constexpr Tick snapshotInterval = 16;

/// Plays one tick. True if the hero was hit.
bool hitDuring(duel::World& world, const duel::Tuning& tuning, Input input, Events& events) {
    duel::step(world, tuning, input, events);
    return std::ranges::any_of(events, [](const Event& event) { return event.type == EventType::Hit; });
}

/// The volley that hit on the tick just played: the newest to have landed, or else the one just spent.
const duel::Hazard& culprit(const duel::World& world) {
    for (int index = world.hazards.size() - 1; index >= 0; --index)
        if (world.hazards[index].landed)
            return world.hazards[index];
    return world.motion.lastSpent;
}

/// Depth first: stands still until something hits, tries each move against that, and goes on from there.
class RouteFinder {
public:
    RouteFinder(const Sandbox& sandbox, Search search) : m_sandbox(sandbox), m_search(search) {}

    Routine run() {
        m_best.begin = m_sandbox.world.tick;
        getPast(m_sandbox.world, 0);
        return m_best;
    }

private:
    /// `answered` has a bit for each volley that an earlier move was meant for.
    bool getPast(const duel::World& start, int answered) {
        std::vector<duel::World> snapshots;
        duel::World world = start;
        do {
            if (world.hazards.empty())
                return keep({});
            if ((world.tick - start.tick) % snapshotInterval == 0)
                snapshots.push_back(world);
        } while (!play(world, {}));

        const Tick blow = world.tick - 1;
        const int volley = 1 << culprit(world).volley;
        const bool jumpable = Telegraph(culprit(world)).height().has_value();
        if ((answered & volley) != 0)
            return false;
        if (!m_best.hitOn || blow > *m_best.hitOn)
            keep(blow);
        for (const Move& move : movesAgainst(blow, start.tick, start.hero.values, jumpable, m_search)) {
            if (m_ticksLeft <= 0)
                break;
            world = snapshots[(move.span.begin - start.tick) / snapshotInterval];
            if (!survives(world, move, std::max(blow + 1, move.span.end)))
                continue;
            m_moves.push_back(move);
            if (getPast(world, answered | volley))
                return true;
            m_moves.pop_back();
        }
        return false;
    }

    bool survives(duel::World& world, const Move& move, Tick end) {
        while (world.tick < end && !world.hazards.empty())
            if (play(world, move.at(world.tick)))
                return false;
        return true;
    }

    bool play(duel::World& world, Input input) {
        --m_ticksLeft;
        return hitDuring(world, m_sandbox.tuning, input, m_events);
    }

    /// Makes the moves so far the best routine.
    bool keep(std::optional<Tick> hitOn) {
        m_best.hitOn = hitOn;
        m_best.inputs.clear();
        for (const Move& move : m_moves)
            for (Tick tick = m_best.begin + Tick(m_best.inputs.size()); tick < move.span.end; ++tick)
                m_best.inputs.push_back(move.at(tick));
        return true;
    }

    const Sandbox& m_sandbox;
    Search m_search;
    int m_ticksLeft = tickBudget;
    Events m_events;
    std::vector<Move> m_moves;
    Routine m_best;
};

} // namespace

std::optional<Tick> firstHit(Sandbox sandbox, const Routine& routine) {
    Events events;
    while (!sandbox.world.hazards.empty())
        if (hitDuring(sandbox.world, sandbox.tuning, routine.at(sandbox.world.tick), events))
            return sandbox.world.tick - 1;
    return {};
}

Routine findEscape(const Sandbox& sandbox) {
    Routine quick = RouteFinder(sandbox, Search::Quick).run();
    if (!quick.hitOn)
        return quick;
    const Routine thorough = RouteFinder(sandbox, Search::Thorough).run();
    return !thorough.hitOn || *thorough.hitOn > *quick.hitOn ? thorough : quick;
}

} // namespace golem::playtest
