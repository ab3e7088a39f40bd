#include "game/duel/fields/LookFields.h"

namespace golem::duel {
namespace {

using fields::Builder;

const fields::When hasModel{[](const Preset& preset, const Slot&) {
                                return std::get_if<std::string>(preset.find("boss.model")) != nullptr;
                            },
                            "boss.model names a file"};

Builder clipField(std::string_view path, std::string_view label) {
    return fields::other(path, label, FieldType::Text, Null()).orNull("a guess").when(hasModel);
}

Builder markField(std::string_view path, std::string_view label) {
    return fields::number(path, label, Unit::Seconds, Null())
        .range(0, 600, 4)
        .orNull("guessed")
        .when(hasModel);
}

} // namespace

// clang-format off
fields::Fields bossLookFields() { using namespace fields; return {
    other("boss.title", "Title", FieldType::Text, std::string("GOLEM CORE"))
        .help("The name over the boss's health bar.").asLook(),
    other("boss.model", "Model", FieldType::File, Null()).orNull("the golem")
        .help("Your own character: a .glb, .gltf or .fbx file, by a path relative to the preset. You can drop one on the window.").asLook(),
    number("boss.height", "Height", Unit::Distance, Null()).range(0.5, 30, 12).orNull("automatic")
        .help("How tall the boss stands; the hero is 1.75. The automatic height follows the body radius.").asLook(),
    number("boss.facing", "Turn", Unit::Angle, 0.0).range(-360, 360, 360).when(hasModel)
        .help("Turns a model that does not face the hero, anticlockwise from above.").asLook(),
    other("boss.hiddenParts", "Hidden parts", FieldType::Texts, Names()).range(0, 256, 256).when(hasModel)
        .help("The model's meshes that are not drawn, such as spare weapons.").asLook(),
    clipField("boss.clips.idle", "Idle clip").help("Loops while the boss does nothing else.").asLook(),
    clipField("boss.clips.walk", "Walk clip").help("Moves the legs as the boss walks or charges, at its true pace.").asLook(),
    clipField("boss.clips.hurt", "Hurt clip").help("A flinch from a blow. It never interrupts an attack.").asLook(),
    clipField("boss.clips.stagger", "Stagger clip").help("Stretched over a stagger, a reel or a stun.").asLook(),
    clipField("boss.clips.death", "Death clip").help("Plays once, from the killing blow.").asLook(),
}; }

fields::Fields attackLookFields() { return {
    clipField("attacks.*.clip", "Clip")
        .help("The model's clip for this attack. Its three parts are stretched over the windup, the strike and the recovery.").asLook(),
    markField("attacks.*.clipMarks.strike", "Blow begins")
        .help("The moment of the clip that is shown as the strike begins.").asLook(),
    markField("attacks.*.clipMarks.recover", "Blow ends")
        .help("The moment of the clip that is shown as the strike ends.").asLook(),
    markField("attacks.*.clipMarks.end", "Clip ends")
        .help("The moment of the clip that is shown as the recovery ends.").asLook(),
}; }
// clang-format on

} // namespace golem::duel
