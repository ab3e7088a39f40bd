#include "game/formats/EventLine.h"

#include "game/formats/ThreefoldEvents.h"

#include <nlohmann/json.hpp>

#include <array>

namespace golem {
namespace {

// In the order of their enums. A reel is a kind of stagger to other programs.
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
constexpr std::array phaseNames{"windup", "strike",  "recover", "stagger",
                                "gap",    "stagger", "stun",    "transition"};
constexpr std::array resultNames{"", "victory", "defeat", "timeout"};
constexpr std::array refusalNames{"", "noOpening", "tooFar", "notReady"};
static_assert(eventNames.size() == std::size_t(EventType::LevelCleared) + 1);

void addDuelDetails(Json& line, const Event& event) {
    switch (event.type) {
    case EventType::Stage:
        line["stage"] = event.stage + 1;
        break;
    case EventType::Dodge:
    case EventType::Opening:
    case EventType::Swing:
        line["ticks"] = event.ticks;
        break;
    case EventType::DodgeRefused:
    case EventType::CounterRefused:
        line["reason"] = refusalNames[std::size_t(event.refusal)];
        break;
    case EventType::Counter:
    case EventType::SwordHit:
        line["damage"] = jsonNumber(event.damage);
        line["bossHealth"] = jsonNumber(event.bossHealth);
        break;
    case EventType::Hit:
        line["seen"] = event.seen;
        line["damage"] = jsonNumber(event.damage);
        line["heroHealth"] = jsonNumber(event.heroHealth);
        break;
    case EventType::Evade:
        line["seen"] = event.seen;
        break;
    case EventType::End:
        line["bossHealth"] = jsonNumber(event.bossHealth);
        break;
    default:
        break;
    }
}

} // namespace

const char* eventName(EventType type) {
    return eventNames[std::size_t(type)];
}

const char* phaseName(Phase phase) {
    return phaseNames[std::size_t(phase)];
}

std::string eventLine(const Event& event, const std::string& attackName) {
    Json line{{"tick", event.tick}, {"event", eventName(event.type)}};
    if (event.type == EventType::Phase)
        line["phase"] = phaseName(event.phase);
    if (!attackName.empty())
        line["attack"] = attackName;
    if (event.type == EventType::End) {
        line["result"] = resultNames[std::size_t(event.result)];
        line["heroHealth"] = jsonNumber(event.heroHealth);
    }
    (isOfThreefold(event) ? addThreefoldDetails : addDuelDetails)(line, event);
    return line.dump();
}

} // namespace golem
