#pragma once

#include "game/preset/Field.h"
#include "tests/game/duel/rules/Bout.h"

#include <map>

namespace golem::test {

/// The strike of facingHits() begins and ends on these ticks.
constexpr Tick strikeBegins = 120;
constexpr Tick strikeEnds = 240;

/// A boss that stands at the centre with one custom attack, `swipe`, whose three parts last a second each.
/// `hits` is the JSON of the list's entries. The hero stands `distance` units along +z.
inline Bout facingHits(const std::string& hits, double distance, const Names& more = {}) {
    Names settings{R"(attacks.swipe={"kind": "custom", "windup": 1, "strike": 1, "recover": 1, "opens": true,
                       "opening": 1, "lockOn": 1, "hits": [)" +
                       hits + "]}",
                   "boss.moveSpeed=0", "hero.startDistance=" + numberText(distance)};
    settings.insert(settings.end(), more.begin(), more.end());
    return Bout("blank", settings);
}

/// Stands still, and presses each button on its tick.
inline Inputs presses(std::map<Tick, Button> script) {
    return [script = std::move(script)](const duel::World& world) {
        return script.contains(world.tick) ? pressing(script.at(world.tick)) : Input();
    };
}

} // namespace golem::test
