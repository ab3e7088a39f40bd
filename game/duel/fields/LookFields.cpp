#include "game/duel/fields/LookFields.h"
#include "game/duel/fields/CustomFields.h"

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

const Names& poseNames() {
    static const Names names{"overhead", "sweep", "thrust", "stomp", "cast", "leap",
                             "spin",     "roar",  "pound",  "aim",   "hurl", "charge"};
    return names;
}

const Names& lookNames() {
    static const Names names{"blade", "stone", "fire", "frost", "lightning", "venom"};
    return names;
}

const Names& bodyNames() {
    static const Names names{"golem", "jailer", "oracle", "dancer", "titan"};
    return names;
}

const Names& arenaNames() {
    static const Names names{"ruins", "furnace", "temple", "snow", "summit"};
    return names;
}

Builder choiceOrNull(std::string_view path, std::string_view label, const Names& names,
                     std::string_view nullMeans) {
    Builder builder = fields::choice(path, label, names).orNull(nullMeans);
    builder.field.standard = Null();
    return builder;
}

/// `names` are in the order of the enum.
template <typename Enum>
Enum givenOr(const Preset& looks, const std::string& path, const Names& names, Enum usual) {
    const auto* name = std::get_if<std::string>(looks.find(path));
    return name ? Enum(fields::placeIn(names, *name)) : usual;
}

} // namespace

BodyLook bodyLookIn(const Preset& looks) {
    return hasModel.applies(looks, {}) ? BodyLook::Golem
                                       : givenOr(looks, "boss.look", bodyNames(), BodyLook::Golem);
}

ArenaLook arenaLookIn(const Preset& looks) {
    return givenOr(looks, "arena.look", arenaNames(), ArenaLook::Ruins);
}

Pose poseIn(const Preset& looks, const std::string& attack, Pose usual) {
    return givenOr(looks, "attacks." + attack + ".pose", poseNames(), usual);
}

Look lookIn(const Preset& looks, const std::string& attack, int part, Look usual) {
    return part < 0 ? usual
                    : givenOr(looks, "attacks." + attack + ".hits." + std::to_string(part) + ".look",
                              lookNames(), usual);
}

// clang-format off
fields::Fields hitLookFields() { return {
    choiceOrNull("attacks.*.hits.*.look", "Look", lookNames(), "by shape").when(ofCustomHit)
        .help("What it is seen and heard to be made of.").asLook(),
}; }

fields::Fields arenaLookFields() { return {
    fields::choice("arena.look", "Place", arenaNames())
        .help("The scenery, light, weather and music round the fight.").asLook(),
}; }

fields::Fields bossLookFields() { using namespace fields; return {
    other("boss.title", "Title", FieldType::Text, std::string("GOLEM CORE"))
        .help("The name over the boss's health bar.").asLook(),
    choice("boss.look", "Body", bodyNames())
        .help("A built-in body. Each performs every pose, and is scaled to the body radius. A model takes its place.").asLook(),
    other("boss.model", "Model", FieldType::File, Null()).orNull("a built-in body")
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
    choiceOrNull("attacks.*.pose", "Pose", poseNames(), "by its hits").topic("poses")
        .help("The motion with which a built-in body performs it, retimed to the attack, with a blow for each hit.").asLook(),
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
