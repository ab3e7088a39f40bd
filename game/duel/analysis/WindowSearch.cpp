#include "game/duel/analysis/WindowSearch.h"

#include "game/duel/rules/Step.h"

#include <algorithm>

namespace golem {
namespace {

using duel::Hazard;
using duel::World;

/// Presses are tried a sixteenth of their distance from the deadline apart, and each edge found is made
/// exact.
constexpr Tick triesPerDistance = 16;

} // namespace

void WindowSearch::play(World& world, Input input) {
    m_budget.spend(stepCost(world));
    stepUnwatched(world, m_tuning, input, m_events);
}

void WindowSearch::waitUntil(World& world, Tick tick) {
    while (world.tick < tick)
        play(world, Input().move(0, world.boss.opening.covers(world.tick) ? 1 : 0));
}

bool WindowSearch::saw(EventType type) const {
    return std::ranges::any_of(m_events, [type](const Event& event) { return event.type == type; });
}

bool WindowSearch::sawHitBy(const Hazard& hazard) const {
    return std::ranges::any_of(m_events, [&](const Event& event) {
        return event.type == EventType::Hit && event.id == hazard.id();
    });
}

std::vector<Span> WindowSearch::search(World world, Tick deadline, const Trial& succeeds) {
    std::vector<Span> spans;
    bool inside = succeeds(world);
    Tick since = world.tick;
    while (world.tick < deadline) {
        World next = world;
        waitUntil(next, world.tick + 1 + (deadline - world.tick) / triesPerDistance);
        if (succeeds(next) != inside) {
            const Tick edge = firstChange(world, next.tick, inside, succeeds);
            if (inside)
                spans.push_back({since, edge});
            since = edge;
            inside = !inside;
        }
        world = next;
    }
    if (inside)
        spans.push_back({since, deadline + 1});
    return spans;
}

Tick WindowSearch::firstChange(World same, Tick changed, bool before, const Trial& succeeds) {
    while (changed - same.tick > 1) {
        World middle = same;
        waitUntil(middle, (same.tick + changed) / 2);
        if (succeeds(middle) == before)
            same = middle;
        else
            changed = middle.tick;
    }
    return changed;
}

} // namespace golem
