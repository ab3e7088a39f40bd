#include "game/duel/players/EscapeSearch.h"

#include "game/duel/players/Moves.h"
#include "game/duel/rules/Step.h"

#include <algorithm>

namespace golem::playtest {
namespace {

/// The ticks that one search may play. The longer takes about 10 ms.
constexpr int glanceTicks = 25'000;
constexpr int searchTicks = 250'000;
constexpr Tick snapshotInterval = 16;
constexpr int copyCost = 4; // Of a world, in steps.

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

/// Depth first: stands still until something hits, tries each move against that, and goes on from there.
class RouteFinder {
public:
    RouteFinder(const Sandbox& sandbox, Search search, TickBudget& budget)
        : m_sandbox(sandbox), m_search(search), m_budget(budget) {}

    Routine run() {
        m_best.begin = m_sandbox.world.tick;
        m_best.goodUntil = m_horizon - lookAhead / 2;
        getPast(m_sandbox.world);
        return m_best;
    }

private:
    bool getPast(const duel::World& start) {
        std::vector<duel::World> snapshots;
        duel::World world = start;
        const Event* hit = nullptr;
        do {
            if (Sandbox::isClear(world) || world.tick >= m_horizon)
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
            m_budget.spend(copyCost * stepCost(world));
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
        while (world.tick < end && !Sandbox::isClear(world))
            if (play(world, move.at(world.tick)))
                return false;
        world.motion.spent.clear(); // Or every snapshot would carry them.
        return true;
    }

    const Event* play(duel::World& world, Input input) {
        m_ticksLeft -= 1 + int(world.hazards.size()) / 8;
        m_budget.spend(stepCost(world));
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
    TickBudget& m_budget;
    Tick m_horizon = m_sandbox.endOfString() + lookAhead;
    int m_ticksLeft = m_search == Search::Glance ? glanceTicks : searchTicks;
    std::vector<int> m_answered; ///< The hazard that each of the moves is meant for.
    Events m_events;
    std::vector<Move> m_moves;
    Routine m_best;
};

} // namespace

std::optional<Tick> firstHit(Sandbox sandbox, const Routine& routine, TickBudget& budget) {
    duel::World& world = sandbox.world;
    Events events;
    for (const Tick horizon = sandbox.endOfString() + lookAhead;
         !Sandbox::isClear(world) && world.tick < horizon;) {
        budget.spend(stepCost(world));
        if (hitDuring(world, sandbox.tuning, routine.at(world.tick), events))
            return world.tick - 1;
    }
    return {};
}

Routine findEscape(const Sandbox& sandbox, Search search, TickBudget& budget) {
    Routine quick = RouteFinder(sandbox, std::min(search, Search::Quick), budget).run();
    if (!quick.hitOn || search != Search::Thorough)
        return quick;
    const Routine thorough = RouteFinder(sandbox, Search::Thorough, budget).run();
    return !thorough.hitOn || *thorough.hitOn > *quick.hitOn ? thorough : quick;
}

std::optional<Routine> afterErrand(Sandbox sandbox, Tick ticks,
                                   const std::function<Input(const Observation&)>& errand,
                                   const Routine& otherwise, TickBudget& budget) {
    duel::World& world = sandbox.world;
    const Tick begin = world.tick;
    const auto isNoWorse = [&](std::optional<Tick> hitOn) {
        return !hitOn || (otherwise.hitOn && *hitOn >= *otherwise.hitOn);
    };
    Routine routine{.begin = begin};
    Events events;
    while (world.tick < begin + ticks && !world.over()) {
        routine.inputs.push_back(errand({world, sandbox.tuning, Observation::Sight::TrueShapes}));
        budget.spend(2 * std::int64_t(stepCost(world)));
        if (hitDuring(world, sandbox.tuning, routine.inputs.back(), events)) {
            routine.hitOn = world.tick - 1;
            routine.goodUntil = world.tick;
            return isNoWorse(routine.hitOn) ? routine : std::optional<Routine>();
        }
    }
    // Most often the escape that was already found still works.
    Routine escape = otherwise;
    escape.hitOn = firstHit(sandbox, otherwise, budget);
    if (!isNoWorse(escape.hitOn))
        escape = findEscape(sandbox, Search::Glance, budget);
    if (!isNoWorse(escape.hitOn))
        return {};
    for (Tick tick = world.tick; tick < escape.begin + std::ssize(escape.inputs); ++tick)
        routine.inputs.push_back(escape.at(tick));
    routine.hitOn = escape.hitOn;
    routine.goodUntil = escape.goodUntil;
    return routine;
}

} // namespace golem::playtest
