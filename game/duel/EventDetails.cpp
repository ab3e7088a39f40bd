#include "game/duel/EventDetails.h"

#include "game/duel/DuelFight.h"

#include <nlohmann/json.hpp>

namespace golem::duel {
namespace {

constexpr std::array refusalNames{"",         "noOpening", "tooFar",
                                  "notReady", "noStamina", "stunned"}; // In the order of Refusal.

/// A reel is a kind of stagger to other programs.
const char* publishedName(Phase phase) {
    return phaseName(phase == Phase::Reel ? Phase::Stagger : phase);
}

} // namespace

void describeEvent(Json& line, const Event& event, const Fight& fight) {
    if (event.type == EventType::Phase)
        line["phase"] = publishedName(event.phase);
    if (event.attack != noAttack)
        line["attack"] = attackName(fight, event);
    if (event.part >= 0)
        line["part"] = event.part;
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
        line["bossHealth"] = jsonNumber(event.otherHealth);
        break;
    case EventType::Heal:
        line["heroHealth"] = jsonNumber(event.heroHealth);
        break;
    case EventType::Hit:
    case EventType::Block:
        line["seen"] = event.seen;
        line["damage"] = jsonNumber(event.damage);
        line["heroHealth"] = jsonNumber(event.heroHealth);
        break;
    case EventType::Parry:
    case EventType::Evade:
        line["seen"] = event.seen;
        break;
    case EventType::End:
        line["bossHealth"] = jsonNumber(event.otherHealth);
        break;
    default:
        break;
    }
}

std::string positionsLine(const Fight& fight) {
    const World& world = worldOf(fight);
    const auto pair = [](Vec2 point) { return Json::array({point.x, point.z}); };
    return Json{{"tick", world.tick - 1},
                {"event", "positions"},
                {"hero", pair(world.hero.position)},
                {"boss", pair(world.boss.position)},
                {"facing", pair(world.boss.facing)},
                {"healing", world.hero.healing.covers(world.tick - 1)}}
        .dump();
}

std::string digestSubjectOf(const Event& event, const Fight& fight) {
    return publishedName(event.phase) + (' ' + attackName(fight, event));
}

} // namespace golem::duel
