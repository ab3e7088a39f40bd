#include "game/duel/fields/Templates.h"

#include "game/preset/ListEdits.h"
#include "game/preset/PresetJson.h"

namespace golem::duel {

std::span<const AttackTemplate> attackTemplates() {
    // clang-format off
    static constexpr AttackTemplate all[]{
        {"slam", "Slam", false, R"({"kind": "slam", "windup": 1.4, "strike": 0.6, "recover": 1.2, "opening": 2, "damage": 15})"},
        {"wave", "Wave", false, R"({"kind": "wave", "windup": 1, "strike": 1.6, "recover": 0.3, "speed": 16, "rollAvoids": false, "damage": 15})"},
        {"beam", "Beam", false, R"({"kind": "beam", "windup": 0.8, "strike": 0.35, "recover": 0.5, "width": 1.4, "damage": 15})"},
        {"rocks", "Rocks", false, R"({"kind": "rocks", "windup": 0.9, "strike": 0.5, "recover": 0.5, "radius": 1.3, "rollAvoids": false, "damage": 15})"},
        {"sweep", "Sweep", false, R"({"kind": "sweep", "windup": 1, "strike": 0.15, "recover": 0.7, "radius": 5.5, "lockOn": 0.3, "damage": 15})"},
        {"charge", "Charge", false, R"({"kind": "charge", "windup": 1.1, "strike": 0.7, "recover": 0.9, "speed": 16, "width": 3.6, "damage": 15})"},
        {"blow", "One Blow", true, R"({"kind": "custom", "pose": "sweep", "windup": 1, "strike": 0.3, "recover": 0.9, "lockOn": 0.3,
            "hits": [{"radius": 5, "damage": 15, "parryable": true}]})"},
        {"string", "String of Blows", true, R"({"kind": "custom", "pose": "sweep", "windup": 0.9, "strike": 2.6, "recover": 1, "lockOn": 0.25,
            "strikeTurnRate": 60, "hits": [
            {"radius": 5, "arc": 140, "parryable": true},
            {"at": 1.1, "warning": 0.7, "radius": 5, "arc": 140, "parryable": true},
            {"at": 2.4, "warning": 0.9, "shape": "box", "length": 7, "width": 2.4, "damage": 20, "stun": 0.4, "knockback": 2}]})"},
        {"lunge", "Lunge", true, R"({"kind": "custom", "pose": "thrust", "windup": 1, "strike": 0.5, "recover": 1, "lockOn": 0.4, "moveSpeed": 0,
            "advance": {"distance": 7, "duration": 0.35, "stopsOnContact": true},
            "hits": [{"active": 0.35, "shape": "box", "length": 4, "width": 2.4, "damage": 18, "parryable": true, "knockback": 2}]})"},
        {"volley", "Volley", true, R"({"kind": "custom", "pose": "cast", "windup": 1, "strike": 0.3, "recover": 0.9, "lockOn": 0.35, "moveSpeed": 0,
            "hits": [{"active": 3, "shape": "disc", "radius": 0.6, "from": "floor", "forward": 2, "speed": 11, "count": 5, "fan": 80}]})"},
        {"line", "Marching Line", true, R"({"kind": "custom", "pose": "stomp", "windup": 1.1, "strike": 0.6, "recover": 1, "lockOn": 0.55, "moveSpeed": 0,
            "hits": [{"active": 0.2, "warning": 0.7, "shape": "disc", "radius": 1.3, "from": "floor", "forward": 3, "count": 8, "interval": 0.12,
            "spacing": 2.4, "damage": 12, "blockable": false}]})"},
        {"pool", "Lingering Pool", true, R"({"kind": "custom", "pose": "hurl", "windup": 0.8, "strike": 0.7, "recover": 0.6, "moveSpeed": 0,
            "hits": [{"at": 0.6, "active": 5, "warning": 1.1, "every": 0.5, "shape": "disc", "radius": 2, "from": "hero", "damage": 5,
            "rollAvoids": false, "blockable": false}]})"},
        {"leap", "Leap", true, R"({"kind": "custom", "pose": "leap", "windup": 0.8, "strike": 1.1, "recover": 1.2, "lockOn": 0.2, "moveSpeed": 0,
            "advance": {"distance": 8, "duration": 0.8, "leaps": true, "stopsOnContact": true},
            "hits": [{"at": 0.8, "shape": "disc", "radius": 4, "from": "floor", "damage": 22, "blockable": false, "knockback": 3}]})"},
    };
    // clang-format on
    return all;
}

Preset withAttackAdded(Preset preset, const AttackTemplate& from) {
    const std::string name =
        objectionToName(preset, "attacks", from.name) ? nameForCopy(preset, "attacks", from.name) : from.name;
    return draftWithSettings(std::move(preset), {"attacks." + name + '=' + from.json});
}

} // namespace golem::duel
