#include "game/duel/ascent/Drills.h"

#include "game/preset/PresetJson.h"

#include <algorithm>

namespace golem::ascent {
namespace {

// One wound that nothing avoids, and then it only watches. It gives four charges, so that one is left however
// early the player heals.
const Names healingDrill{
    R"(attacks.drill={"kind": "custom", "pose": "pound", "windup": 2, "strike": 0.2, "recover": 1.5, "moveSpeed": 0,
       "hits": [{"shape": "disc", "radius": 100, "warning": 0, "damage": 35, "look": "stone", "rollAvoids": false,
                 "blockable": false}]})",
    R"(stages=[{"order": "first", "choices": [{"attack": "drill", "cooldown": 600}]}])", "boss.gapMove=stand",
    "hero.heal.duration=1", "hero.heal.charges=4"};

// The same slow, harmless cut, over and over.
const Names guardDrill{
    R"(attacks.drill={"kind": "custom", "pose": "sweep", "windup": 1.5, "strike": 0.3, "recover": 0.8, "lockOn": 0.1,
       "hits": [{"radius": 6, "arc": 180, "warning": 0.5, "damage": 0, "look": "blade", "parryable": true}]})",
    R"(stages=[{"pattern": ["drill"]}])", "boss.gap=0.2"};

} // namespace

std::vector<Gift> giftsIn(const Preset& duel) {
    std::vector<Gift> gifts;
    if (duel.number("hero.heal.charges") > 0)
        gifts.push_back(Gift::Healing);
    if (duel.at("hero.guard.enabled") == Value(true))
        gifts.push_back(Gift::Guard);
    return gifts;
}

Preset drillFor(Gift gift, const Preset& duel) {
    Names settings = gift == Gift::Healing ? healingDrill : guardDrill;
    settings.emplace_back("hero.combo.damage=0");
    return withSettings(duel, settings);
}

DrillStep stepOf(Gift gift, std::span<const Event> events) {
    const auto first = [&](EventType type) { return std::ranges::find(events, type, &Event::type); };
    if (gift == Gift::Guard)
        return first(EventType::Parry) != events.end()   ? DrillStep::Done
               : first(EventType::Block) != events.end() ? DrillStep::Parry
                                                         : DrillStep::Block;
    events = {first(EventType::Hit), events.end()};
    return events.empty()                           ? DrillStep::Wound
           : first(EventType::Heal) == events.end() ? DrillStep::Heal
                                                    : DrillStep::Done;
}

} // namespace golem::ascent
