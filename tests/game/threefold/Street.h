#pragma once

#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"
#include "game/preset/Problems.h"
#include "game/threefold/fields/ThreefoldFields.h"
#include "game/threefold/rules/Colliders.h"
#include "game/threefold/rules/Step.h"

namespace golem::test {

inline Preset threefoldWith(const Names& settings = {}) {
    return withSettings(builtInPreset("threefold"), settings);
}

/// Threefold's rules with the spawners held back, and the hero at x = 40, so that a test can place things
/// itself.
struct Street {
    explicit Street(const Names& settings = {}, std::uint64_t seed = 1)
        : tuning(threefold::compile(threefoldWith(settings))), world(threefold::newWorld(tuning, seed)) {
        for (threefold::LevelTuning& level : tuning.levels)
            for (threefold::SpawnerTuning& spawner : level.spawners)
                spawner.cap = 0;
        hero.position = {40, 0};
    }

    /// `offset` is from the hero, whom it faces.
    threefold::Enemy& add(threefold::EnemyKind kind, Vec2 offset) {
        threefold::Enemy enemy;
        enemy.id = ++world.lastId;
        enemy.kind = kind;
        enemy.position = hero.position + offset;
        enemy.facing = offset.x > 0 ? -1 : 1;
        enemy.health = enemy.fullHealth = tuning.of(kind).health;
        return world.enemies.add(enemy);
    }

    /// The presses count on the first of the ticks only.
    void play(Tick ticks, Input input = {}) {
        for (; ticks > 0; --ticks, input.presses = 0) {
            step(world, tuning, input, tickEvents);
            events.insert(events.end(), tickEvents.begin(), tickEvents.end());
        }
    }

    void press(Button button, Tick ticks = 1) { play(ticks, Input().press(button)); }
    /// One whole attack.
    void swing() { press(Button::Attack, 48); }

    std::vector<Tick> ticksOf(EventType type) const {
        std::vector<Tick> ticks;
        for (const Event& event : events)
            if (event.type == type)
                ticks.push_back(event.tick);
        return ticks;
    }

    threefold::Tuning tuning;
    threefold::World world;
    threefold::Hero& hero = world.hero;
    threefold::Events tickEvents;
    std::vector<Event> events;
};

} // namespace golem::test
