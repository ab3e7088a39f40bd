#include "game/formats/EventLine.h"

#include <nlohmann/json.hpp>

#include <array>

namespace golem {
namespace {

// In the order of their enums.
constexpr std::array eventNames{"phase",
                                "stage",
                                "dodge",
                                "dodgeRefused",
                                "jump",
                                "land",
                                "counter",
                                "counterRefused",
                                "swing",
                                "swordHit",
                                "swordGlance",
                                "impact",
                                "hit",
                                "parry",
                                "block",
                                "heal",
                                "evade",
                                "opening",
                                "openingLapsed",
                                "end",
                                "level",
                                "attack",
                                "dissolve",
                                "dissolveRefused",
                                "condense",
                                "spawn",
                                "chase",
                                "enemyWindup",
                                "hit",
                                "evade",
                                "enemyHit",
                                "backstab",
                                "enemyKilled",
                                "spawnerHit",
                                "spawnerDestroyed",
                                "drop",
                                "pickup",
                                "exitOpened",
                                "levelCleared"};
constexpr std::array resultNames{"", "victory", "defeat", "timeout"};
static_assert(eventNames.size() == std::size_t(EventType::LevelCleared) + 1);

} // namespace

const char* eventName(EventType type) {
    return eventNames[std::size_t(type)];
}

std::string eventLine(const Event& event, const Fight& fight) {
    Json line{{"tick", event.tick}, {"event", eventName(event.type)}};
    if (event.type == EventType::End) {
        line["result"] = resultNames[std::size_t(event.result)];
        line["heroHealth"] = jsonNumber(event.heroHealth);
    }
    fight.ruleSet().describe(line, event, fight);
    return line.dump();
}

} // namespace golem
