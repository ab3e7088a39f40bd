#include "game/threefold/EventDetails.h"

#include "game/threefold/rules/Tuning.h"

#include <nlohmann/json.hpp>

namespace golem::threefold {
namespace {

bool isAny(const Event& event, std::initializer_list<EventType> types) {
    return std::ranges::find(types, event.type) != types.end();
}

/// To a hundredth of a unit.
Json placeOf(Vec2 point) {
    return {jsonNumber(std::round(point.x * 100) / 100 + 0.0),
            jsonNumber(std::round(point.z * 100) / 100 + 0.0)};
}

void addSubject(Json& line, const Event& event) {
    using enum EventType;
    if (isAny(event, {Spawn, Chase, EnemyWindup, EnemyHit, Backstab, EnemyKilled})) {
        line["kind"] = enemyKeys[event.kind];
        line["id"] = event.id;
    } else if (isAny(event, {Drop, Pickup})) {
        line["kind"] = pickupKeys[event.kind];
        line["id"] = event.id;
    } else if (isAny(event, {HeroHit, HeroMissed})) {
        line["attack"] = enemyKeys[event.kind];
        line["seen"] = event.seen;
    } else if (isAny(event, {SpawnerHit, SpawnerDestroyed})) {
        line["spawner"] = event.id;
    } else if (isAny(event, {Level, ExitOpened, LevelCleared, End})) {
        line["level"] = event.level + 1;
    }
}

} // namespace

void describeEvent(Json& line, const Event& event) {
    using enum EventType;
    addSubject(line, event);
    if (isAny(event, {DissolveRefused, Condense, EnemyWindup}))
        line["ticks"] = event.ticks;
    if (event.type == End)
        line["score"] = event.score;
    if (event.type == Condense)
        line["passed"] = event.passed;
    if (isAny(event, {HeroHit, EnemyHit, SpawnerHit}))
        line["damage"] = jsonNumber(event.damage);
    if (isAny(event, {EnemyHit, SpawnerHit}))
        line["health"] = jsonNumber(event.otherHealth);
    if (isAny(event, {HeroHit, Pickup, Level}))
        line["heroHealth"] = jsonNumber(event.heroHealth);
    if (isAny(event, {Dissolve, Condense}))
        line["at"] = placeOf(event.heroAt);
    if (isAny(event, {Spawn, Drop}))
        line["at"] = placeOf(event.otherAt);
}

std::string digestSubjectOf(const Event& event) {
    // No event has more than one of these numbers.
    return std::to_string(event.type == EventType::End ? 1 : event.kind) + ' ' +
           std::to_string(event.seen + event.id + event.score + event.passed);
}

} // namespace golem::threefold
