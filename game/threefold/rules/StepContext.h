#pragma once

#include "game/threefold/rules/Colliders.h"
#include "game/threefold/rules/Step.h"

namespace golem::threefold {

/// What the parts of one step share.
struct StepContext {
    World& world;
    const Tuning& tuning;
    Events& events;
    Hero& hero = world.hero;
    const Tick now = world.tick;

    const LevelTuning& level() const { return levelOf(world, tuning); }

    /// Adds an event, filling in the moment and the hero's state.
    void report(Event event) const {
        event.tick = now;
        event.level = std::uint8_t(world.progress.level);
        event.heroHealth = hero.health;
        event.heroAt = hero.position;
        events.add(event);
    }

    void report(Event event, const Body& body, int id) const {
        event.id = id;
        event.otherHealth = body.health;
        event.otherAt = body.position;
        report(event);
    }

    void report(Event event, const Enemy& enemy) const {
        event.kind = std::uint8_t(enemy.kind);
        report(event, enemy, enemy.id);
    }

    void addScore(int points) const {
        world.progress.score = std::min(world.progress.score + points, highestScore);
    }

    template <typename Actor, typename State>
    void enter(Actor& actor, State state) const {
        if (actor.state != state)
            actor.stateBegan = now;
        actor.state = state;
    }
};

inline Vec2 onStrip(Vec2 point, const LevelTuning& level) {
    return {std::clamp(point.x, 0.0, level.length), std::clamp(point.z, -halfDepth, halfDepth)};
}

/// The place of one of `weights`, each as likely as its share. One of them must be above 0.
template <std::size_t Count>
std::size_t drawByWeight(const std::array<double, Count>& weights, Random& random) {
    double total = 0;
    for (const double weight : weights)
        total += weight;
    double left = random.share() * total;
    std::size_t drawn = 0;
    // Should rounding leave something over, the last weight above 0 takes it.
    for (std::size_t place = 0; place < Count && left >= 0; ++place) {
        if (weights[place] > 0)
            drawn = place;
        left -= weights[place];
    }
    return drawn;
}

// HeroActions.cpp
void finishHeroActions(const StepContext& context);
void applyPresses(const StepContext& context, Input input);
void moveHero(const StepContext& context, Input input);

// Enemies.cpp
void emitEnemies(const StepContext& context);
void changeEnemyStates(const StepContext& context);
void moveEnemies(const StepContext& context);

// Crowd.cpp
void separateBodies(const StepContext& context);

// Blows.cpp
void judgeHeroStrike(const StepContext& context);
void judgeEnemyBlows(const StepContext& context);

// Loot.cpp
void dropLoot(const StepContext& context, const DropTable& table, Vec2 position);
void collectPickups(const StepContext& context);

} // namespace golem::threefold
