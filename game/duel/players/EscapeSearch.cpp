#include "game/duel/players/EscapeSearch.h"

#include "game/duel/players/Moves.h"
#include "game/duel/rules/Step.h"

#include <algorithm>

namespace golem::playtest {
namespace {

constexpr int tickBudget = 250'000; // Of one search: about 10 ms.
constexpr Tick snapshotInterval = 16;

constexpr Tick moment = toTicks(0.25); // Between two looks for a chance to strike.

/// How far past the strike a search looks, at what lingers or is still in flight.
constexpr Tick lookAhead = toTicks(3);

/// Plays one tick. Returns what hurt the hero, or null.
const Event* hitDuring(duel::World& world, const duel::Tuning& tuning, Input input, Events& events) {
    duel::stepUnwatched(world, tuning, input, events);
    const auto hit = std::ranges::find_if(events, [](const Event& event) {
        return event.type == EventType::Hit || (event.type == EventType::Block && event.damage > 0);
    });
    return hit == events.end() ? nullptr : &*hit;
}

/// A swing that is under way may end the fight, with hazards still on the floor.
bool isClear(const duel::World& world) {
    return (world.hazards.empty() && !world.boss.rams(world.tick)) || world.over();
}

Tick horizonOf(const duel::World& world) {
    const duel::Boss& boss = world.boss;
    const Tick strikeEnd = boss.phaseSpan.end + (boss.phase == Phase::Windup ? boss.attackValues.strike : 0);
    return (boss.attacking() ? strikeEnd : world.tick) + lookAhead;
}

/// Depth first: stands still until something hits, tries each move against that, and goes on from there.
class RouteFinder {
public:
    RouteFinder(const Sandbox& sandbox, Search search) : m_sandbox(sandbox), m_search(search) {}

    Routine run() {
        m_best.begin = m_sandbox.world.tick;
        m_best.goodUntil = m_horizon - lookAhead / 2;
        getPast(m_sandbox.world);
        // A custom attack can leave time to strike back while it goes on.
        if (m_sandbox.world.boss.attackValues.laidOut && !m_best.hitOn)
            m_best.goodUntil = m_best.begin + std::max(Tick(m_best.inputs.size()), moment);
        return m_best;
    }

private:
    bool getPast(const duel::World& start) {
        std::vector<duel::World> snapshots;
        duel::World world = start;
        const Event* hit = nullptr;
        do {
            if (isClear(world) || world.tick >= m_horizon)
                return keep({});
            if ((world.tick - start.tick) % snapshotInterval == 0)
                snapshots.push_back(world);
        } while (!(hit = play(world, {})));

        const Tick blow = hit->tick;
        const int id = hit->id;
        const duel::Hazard* culprit = world.hazard(id);
        const duel::Hit values = culprit ? culprit->hit : duel::Hit{.blockable = false}; // Its body.
        // What lingers or homes may need a second move, to leave it for good.
        if (std::ranges::count(m_answered, id) >= (values.every != duel::unset || values.homing > 0 ? 2 : 1))
            return false;
        if (!m_best.hitOn || blow > *m_best.hitOn) {
            const bool blocks = values.blockable && start.hero.values.guard.enabled;
            keep(blow, blocks ? Move{{}, {blow, blow + 2}, Button::Guard, blow} : std::optional<Move>());
        }
        m_answered.push_back(id);
        for (const Move& move : movesAgainst(blow, start.tick, start.hero.values, values, m_search)) {
            if (m_ticksLeft <= 0)
                break;
            world = snapshots[(move.span.begin - start.tick) / snapshotInterval];
            if (!survives(world, move, std::max(blow + 1, move.span.end)))
                continue;
            m_moves.push_back(move);
            if (getPast(world))
                return true;
            m_moves.pop_back();
        }
        m_answered.pop_back();
        return false;
    }

    bool survives(duel::World& world, const Move& move, Tick end) {
        while (world.tick < end && !isClear(world))
            if (play(world, move.at(world.tick)))
                return false;
        world.motion.spent.clear(); // Or every snapshot would carry them.
        return true;
    }

    const Event* play(duel::World& world, Input input) {
        m_ticksLeft -= 1 + int(world.hazards.size()) / 8;
        return hitDuring(world, m_sandbox.tuning, input, m_events);
    }

    /// Makes the moves so far the best routine.
    bool keep(std::optional<Tick> hitOn, const std::optional<Move>& last = {}) {
        m_best.hitOn = hitOn;
        m_best.inputs.clear();
        const auto add = [this](const Move& move) {
            for (Tick tick = m_best.begin + Tick(m_best.inputs.size()); tick < move.span.end; ++tick)
                m_best.inputs.push_back(move.at(tick));
        };
        std::ranges::for_each(m_moves, add);
        if (last)
            add(*last);
        return true;
    }

    const Sandbox& m_sandbox;
    Search m_search;
    Tick m_horizon = horizonOf(m_sandbox.world);
    int m_ticksLeft = tickBudget;
    std::vector<int> m_answered; ///< The hazard that each of the moves is meant for.
    Events m_events;
    std::vector<Move> m_moves;
    Routine m_best;
};

} // namespace

std::optional<Tick> firstHit(Sandbox sandbox, const Routine& routine) {
    Events events;
    for (const Tick horizon = horizonOf(sandbox.world);
         !isClear(sandbox.world) && sandbox.world.tick < horizon;)
        if (hitDuring(sandbox.world, sandbox.tuning, routine.at(sandbox.world.tick), events))
            return sandbox.world.tick - 1;
    return {};
}

std::optional<Routine> safeToPlay(Sandbox sandbox, const std::function<Input(const Observation&)>& policy) {
    constexpr Tick rest = toTicks(0.75);
    duel::World& world = sandbox.world;
    Routine routine{.begin = world.tick, .goodUntil = world.tick + moment};
    Events events;
    while (world.tick < std::max(routine.goodUntil, world.hero.committed.end) + rest && !world.over()) {
        if (world.tick < routine.goodUntil)
            routine.inputs.push_back(policy({world, sandbox.tuning, Observation::Sight::TrueShapes}));
        if (hitDuring(world, sandbox.tuning, routine.at(world.tick), events))
            return {};
    }
    return routine;
}

Routine findEscape(const Sandbox& sandbox) {
    Routine quick = RouteFinder(sandbox, Search::Quick).run();
    if (!quick.hitOn)
        return quick;
    const Routine thorough = RouteFinder(sandbox, Search::Thorough).run();
    return !thorough.hitOn || *thorough.hitOn > *quick.hitOn ? thorough : quick;
}

} // namespace golem::playtest
