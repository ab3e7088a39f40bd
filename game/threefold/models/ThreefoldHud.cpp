#include "game/threefold/models/ThreefoldHud.h"

#include "game/threefold/models/ThreefoldFrame.h"

#include <algorithm>

namespace golem {
namespace {

using namespace threefold;

constexpr double newsSeconds = 1.8;
constexpr double curtainSeconds = 0.35;
/// Hints are for the first minutes of the first level.
constexpr double hintSeconds = 120;

QString newsOf(const Event& event) {
    switch (event.type) {
    case EventType::Pickup:
        return std::array{"RESOLVE RESTORED", "A STRONGER BLADE", "LONGER MIST"}.at(event.kind);
    case EventType::SpawnerDestroyed:
        return "HAUNT DESTROYED";
    case EventType::ExitOpened:
        return "THE EXIT IS OPEN";
    case EventType::LevelCleared:
        return "LEVEL CLEARED";
    default:
        return {};
    }
}

/// The first thing that is called for and that the player has yet to do.
QString hintOf(const ThreefoldFrame& frame) {
    const World& world = frame.world;
    const auto any = [&](EnemyState state) {
        return std::ranges::find(world.enemies, state, &Enemy::state) != world.enemies.end();
    };
    const bool dissolved = world.hero.mist.begin != longAgo;
    if (!dissolved && any(EnemyState::Attacking))
        return "DISSOLVE TO SLIP THROUGH";
    if (world.hero.swings == 0 && (any(EnemyState::Chasing) || any(EnemyState::Attacking)))
        return "ATTACK AS THEY COME";
    const auto firstMist = std::ranges::find(frame.fight.eventsSoFar(), EventType::Condense, &Event::type);
    if (firstMist != frame.fight.eventsSoFar().end() && frame.age(firstMist->tick) < 2 * newsSeconds)
        return "HOLD TO STEER THE MIST";
    return std::ranges::all_of(world.spawners, &Spawner::standing) ? "DESTROY THE HAUNTS" : "";
}

QString statusOf(const ThreefoldFrame& frame) {
    if (!frame.begun || frame.world.over())
        return {};
    const std::span<const Event> events = frame.recent(newsSeconds);
    for (auto event = events.rbegin(); event != events.rend() && event->type != EventType::Level; ++event)
        if (const QString news = newsOf(*event); !news.isEmpty())
            return news;
    if (frame.world.exit.open)
        return "REACH THE EXIT";
    return frame.world.progress.level == 0 && frame.age(0) < hintSeconds ? hintOf(frame) : QString();
}

double curtainOf(const ThreefoldFrame& frame) {
    const Event* cleared =
        frame.latest(EventType::LevelCleared, toSeconds(frame.tuning.leaving) + curtainSeconds);
    if (!cleared || cleared->level + 1U == frame.tuning.levels.size())
        return 0;
    return std::max(0.0, 1 - std::abs(frame.age(cleared->tick) - toSeconds(cleared->ticks)) / curtainSeconds);
}

} // namespace

void ThreefoldHud::show(const FightRunner& runner) {
    const ThreefoldFrame frame(runner);
    const Hero& hero = frame.world.hero;
    const Progress& progress = frame.world.progress;
    const bool misting = hero.state == HeroState::Mist;
    m_heroShare = hero.healthShare();
    m_heroTrail = std::min(1.0, frame.trail(&Event::heroHealth, hero.health) / hero.fullHealth);
    m_mistReady = misting ? 0 : frame.progress(hero.cooldown);
    m_mistLeft = misting ? 1 - frame.progress(hero.mist) : 0;
    m_curtain = curtainOf(frame);
    emit moved();

    Steady steady{.misting = misting,
                  .status = statusOf(frame),
                  .heroHealth = int(std::ceil(hero.health)),
                  .score = progress.score,
                  .level = progress.level + 1,
                  .levelName = QString::fromStdString(frame.level.name),
                  .blades = progress.blades,
                  .mists = progress.mists,
                  .hitShapesShown = runner.hitShapesShown()};
    for (const Spawner& spawner : frame.world.spawners)
        steady.spawners.append(spawner.standing() ? spawner.healthShare() : 0);
    if (steady != m_steady) {
        m_steady = std::move(steady);
        emit changed();
    }
}

} // namespace golem
