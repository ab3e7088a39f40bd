#include "app/threefold/ThreefoldSounds.h"

#include "game/fight/models/FightRunner.h"
#include "game/threefold/ThreefoldRuleSet.h"
#include "game/threefold/rules/World.h"

#include <utility>

namespace golem {
namespace {

using sound::Effect;

constexpr double heroStep = 1.3; // Units from one footfall to the next.
// Units along the strip. Sounds fade out between the two, which lie either side of a wide screen's edge.
constexpr double closeBy = 5;
constexpr double earshot = 20;
constexpr double widestSide = 0.7;
constexpr double endingSeconds = 4.5;

// In the order of the enums.
constexpr std::array tunes{sound::Tune::City, sound::Tune::Desert, sound::Tune::Home};
constexpr std::array windups{Effect::WandererWindup, Effect::StalkerWindup, Effect::GrimWindup};
constexpr std::array strikes{Effect::WandererStrike, Effect::StalkerStrike, Effect::GrimStrike};
constexpr std::array deaths{Effect::WandererDeath, Effect::StalkerDeath, Effect::GrimDeath};
constexpr std::array pickups{Effect::Heal, Effect::Whet, Effect::Breathe};

float nearness(double across) {
    return float(std::clamp((earshot - std::abs(across)) / (earshot - closeBy), 0.0, 1.0));
}

std::optional<Cue> placed(Effect effect, const Event& event) {
    const double across = event.otherAt.x - event.heroAt.x;
    const Cue cue{effect, float(std::clamp(across / (2 * closeBy), -widestSide, widestSide)),
                  nearness(across)};
    return cue.loudness > 0 ? std::optional(cue) : std::nullopt;
}

/// Drums from the start, one more layer for each fallen spawner, and calm on the way to the exit.
float musicLayersIn(const threefold::World& world) {
    if (world.hero.state == threefold::HeroState::Leaving)
        return 0;
    const auto standing = std::ranges::count_if(world.spawners, &threefold::Spawner::standing);
    return world.exit.open ? 1.5F : float(std::clamp<std::ptrdiff_t>(5 - standing, 2, 4));
}

/// How many times the hero's feet have come down.
int footfallsIn(const Fight& fight) {
    return int(threefold::worldOf(fight).hero.stride / heroStep);
}

} // namespace

Ambience ThreefoldSounds::ambience(const FightRunner& runner) const {
    const threefold::World& world = threefold::worldOf(runner.fight());
    Ambience ambience{.tune =
                          tunes[std::size_t(levelOf(world, threefold::tuningOf(runner.fight())).scenery)]};
    if (runner.paused())
        return ambience;
    if (runner.mode() == FightRunner::Mode::Waiting || world.over()) {
        const bool calm = world.result == Result::Victory && runner.idleSeconds() > endingSeconds;
        ambience.musicLayers = calm || !world.over() ? 1 : 0;
        return ambience;
    }
    ambience.musicLayers = musicLayersIn(world);
    const threefold::Hero& hero = world.hero;
    if (hero.state == threefold::HeroState::Mist) {
        const double spent = world.tick - 1 - hero.mist.begin + runner.fraction();
        ambience.action = {sound::Timbre::Misting,
                           float(std::min(spent / std::max(hero.mist.length(), 1), 1.0))};
    }
    if (world.exit.open)
        ambience.warning = {sound::Timbre::ExitCalling, nearness(world.exit.position.x - hero.position.x)};
    return ambience;
}

std::optional<Cue> ThreefoldSounds::cue(const Event& event, const Fight& fight) const {
    switch (event.type) {
    case EventType::Level:
        return Cue{Effect::Arrival};
    case EventType::Attack:
        return Cue{threefold::worldOf(fight).hero.swings % 2 == 0 ? Effect::Backslash : Effect::Slash};
    case EventType::Dissolve:
        return Cue{Effect::Dissolve};
    case EventType::DissolveRefused:
        return Cue{Effect::Refusal};
    case EventType::Condense:
        return Cue{Effect::Condense};
    case EventType::Spawn:
        return placed(Effect::Spawn, event);
    case EventType::EnemyWindup:
        return placed(windups.at(event.kind), event);
    case EventType::HeroHit:
        return Cue{Effect::Hurt, 0, 0.75F};
    case EventType::HeroMissed:
        return placed(strikes.at(event.kind), event);
    case EventType::EnemyHit:
        return placed(Effect::Cut, event);
    case EventType::Backstab:
        return placed(Effect::Backstab, event);
    case EventType::EnemyKilled:
        return placed(deaths.at(event.kind), event);
    case EventType::SpawnerHit:
        return placed(Effect::Chip, event);
    case EventType::SpawnerDestroyed:
        return placed(Effect::Collapse, event);
    case EventType::Drop:
        return placed(Effect::Drop, event);
    case EventType::Pickup:
        return Cue{pickups.at(event.kind)};
    case EventType::ExitOpened:
        return Cue{Effect::ExitOpens};
    case EventType::LevelCleared:
        return Cue{Effect::Departure};
    case EventType::End:
        return Cue{event.result == Result::Victory ? Effect::Ending : Effect::Fallen};
    default:
        return std::nullopt;
    }
}

std::vector<Effect> ThreefoldSounds::contacts(const Fight& fight) {
    const int before = std::exchange(m_footfalls, footfallsIn(fight));
    if (m_footfalls <= before)
        return {};
    return {m_footfalls % 2 == 0 ? Effect::LeftStep : Effect::RightStep};
}

} // namespace golem
