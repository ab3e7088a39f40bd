#include "game/threefold/fields/ThreefoldFields.h"

#include "game/preset/FieldBuilder.h"
#include "game/preset/Problems.h"

#define STORE(member) GOLEM_STORE(Tuning, member)
#define SPAWNER(member) STORE(levels[i].spawners[j].member)

namespace golem::threefold {
namespace {

using namespace fields;
using namespace std::string_literals;
using enum Unit;

constexpr std::string_view introduction = R"(
# Threefold's fields

These are the fields of a preset whose `mode` is `threefold`; those above are a duel's. In `enemies.*` the `*` is
`wanderer`, `stalker` or `grim`, and elsewhere it is a level's or a spawner's number from 0. Where several defaults are
given, they are in that order. A weight's chance is its share of its table's sum, so one of them must be above 0.
)";

/// The copy stands half way to the next spawner on its right, or to the level's end.
void placeCopiedSpawner(Preset& preset, const std::string& spawners, std::size_t copy) {
    const std::string path = spawners + '.' + std::to_string(copy) + ".position";
    double next = 1;
    for (const Entry& spawner : preset.entries(preset.listAt(spawners).value()))
        if (const double position = preset.number(spawner.pathOf("position")); position > preset.number(path))
            next = std::min(next, position);
    preset.set(path, std::round(50 * (preset.number(path) + next)) / 100);
}

Builder points(std::string_view path, std::string_view label, double standard) {
    return other(path, label, FieldType::Count, standard).range(0, 100'000, 2000);
}

// clang-format off
Fields heroFields() { return {
    number("hero.health", "Health", Health, 100.0).range(1, 1e6, 500)
        .help("It carries over from level to level. An edit during play keeps the share that is left.").into(STORE(hero.health)),
    number("hero.moveSpeed", "Walking speed", Speed, 4.2).range(0, 100, 12)
        .help("The same in every direction.").into(STORE(hero.moveSpeed)),
    number("hero.bodyRadius", "Body radius", Distance, 0.4).range(0.1, 2, 2)
        .help("The hero's hurt shape. It cannot walk through an enemy or a spawner.").into(STORE(hero.bodyRadius)),
}; }

Fields bladeFields() { return {
    number("hero.attack.damage", "Damage", Health, 10.0).range(0, 1e6, 50)
        .help("What one attack takes from each enemy and spawner that it touches.").into(STORE(hero.attack.damage)),
    number("hero.attack.fromBehind", "From behind", Factor, 3.0).range(0, 100, 5)
        .help("Multiplies the damage to an enemy that has not yet turned round.").into(STORE(hero.attack.fromBehind)),
    number("hero.attack.reach", "Reach", Distance, 2.2).range(0, 100, 6)
        .help("The hit shape is a disc this wide, just ahead of the hero.").into(STORE(hero.attack.reach)),
    number("hero.attack.windup", "Windup", Seconds, 0.1).range(0, 60, 1)
        .help("From the press to the strike. The hero stands still through the whole attack.").into(STORE(hero.attack.windup)),
    number("hero.attack.strike", "Strike", Seconds, 0.1).range(0, 60, 1)
        .help("How long the hit shape is out. It lasts one tick at least.").into(STORE(hero.attack.strike)),
    number("hero.attack.recover", "Recover", Seconds, 0.2).range(0, 60, 1)
        .help("The rest after the strike. Dissolving cuts any part of an attack short.").into(STORE(hero.attack.recover)),
    number("hero.attack.buffer", "Early press", Seconds, 0.2).range(0, 60, 0.5)
        .help("A press up to this early is kept, and fires as soon as an attack is allowed.").into(STORE(hero.attack.buffer)),
}; }

Fields dissolveFields() { return {
    number("hero.dissolve.distance", "Distance", Distance, 4.5).range(0, 100, 12)
        .help("How far a tap carries the mist: in the held direction, or else ahead.").into(STORE(hero.dissolve.distance)),
    number("hero.dissolve.dash", "Tap time", Seconds, 0.25).range(0, 60, 1)
        .help("How long that distance takes. A release within this time is a tap.").into(STORE(hero.dissolve.dash)),
    number("hero.dissolve.hold", "Longest hold", Seconds, 0.6).range(0, 60, 2)
        .help("Held mist condenses by itself this long after the press.").into(STORE(hero.dissolve.hold)),
    number("hero.dissolve.steerSpeed", "Steering speed", Speed, 9.0).range(0, 100, 30)
        .help("How fast held mist follows the held direction, after the tap time.").into(STORE(hero.dissolve.steerSpeed)),
    number("hero.dissolve.cooldown", "Cooldown", Seconds, 0.7).range(0, 60, 3)
        .help("From condensing until the hero can dissolve again.").into(STORE(hero.dissolve.cooldown)),
    number("hero.dissolve.buffer", "Early press", Seconds, 0.15).range(0, 60, 0.5)
        .help("A press up to this early is kept, and fires as the cooldown ends.").into(STORE(hero.dissolve.buffer)),
}; }

Fields enemyFields() { return {
    other("enemies.*.name", "Name", FieldType::Text, {})
        .each({"Soulless Ghostly Wanderer"s, "Ivory Death Stalker"s, "Grim the Plague Bringer"s})
        .help("What players know it as.").into(STORE(enemies[i].name)),
    number("enemies.*.health", "Health", Health, {}).each({50.0, 20.0, 160.0}).range(1, 1e6, 300)
        .help("An edit during play keeps the share that each has left.").into(STORE(enemies[i].health)),
    number("enemies.*.damage", "Damage", Health, {}).each({3.0, 5.0, 12.0}).range(0, 1e6, 50)
        .help("The health that one blow costs the hero.").into(STORE(enemies[i].damage)),
    number("enemies.*.driftSpeed", "Drifting speed", Speed, {}).each({0.8, 1.4, 0.6}).range(0, 100, 6)
        .help("How fast it drifts toward the hero while idle.").into(STORE(enemies[i].driftSpeed)),
    number("enemies.*.chaseSpeed", "Chasing speed", Speed, {}).each({2.0, 5.0, 1.6}).range(0, 100, 12)
        .help("How fast it closes in while chasing or attacking.").into(STORE(enemies[i].chaseSpeed)),
    number("enemies.*.chaseRadius", "Chase radius", Distance, {}).each({7.0, 9.0, 8.0})
        .help("It chases a hero within this distance.").into(STORE(enemies[i].chaseRadius)),
    number("enemies.*.attackRadius", "Attack radius", Distance, {}).each({1.7, 1.6, 3.0}).range(0, 100, 8)
        .help("It attacks a hero within this distance.").into(STORE(enemies[i].attackRadius)),
    number("enemies.*.windup", "Windup", Seconds, {}).each({0.7, 0.5, 0.9}).range(0, 60, 2)
        .help("The warning before a blow. A hero who leaves the attack radius cancels it.").into(STORE(enemies[i].windup)),
    number("enemies.*.interval", "Between blows", Seconds, 1.0)
        .help("From one blow to the next while the hero stays in reach. It is one tick at least.").into(STORE(enemies[i].interval)),
    number("enemies.*.turn", "Turning time", Seconds, {}).each({1.1, 0.6, 1.4}).range(0, 60, 2)
        .help("How long it stands with its back to a hero who has got behind it. Its windup begins again once it has turned.").into(STORE(enemies[i].turn)),
    number("enemies.*.knockback", "Knockback", Distance, {}).each({0.2, 0.6, 0.0}).range(0, 100, 3)
        .help("How far a hit slides it back.").into(STORE(enemies[i].knockback)),
    number("enemies.*.bodyRadius", "Body radius", Distance, {}).each({0.5, 0.45, 0.85}).range(0.1, 3, 3)
        .help("Its hurt shape, and the room that it takes in a crowd.").into(STORE(enemies[i].bodyRadius)),
    number("enemies.*.dying", "Dying", Seconds, {}).each({0.8, 0.6, 1.3})
        .help("How long its death plays before it is removed.").into(STORE(enemies[i].dying)),
    points("enemies.*.score", "Score", 0).each({10.0, 20.0, 50.0})
        .help("Points for killing it.").into(STORE(enemies[i].score)),
    number("enemies.*.drops.nothing", "Drops nothing", Weight, {}).each({90.0, 86.0, 50.0}).section("Loot")
        .help("The weight of leaving nothing as it dies.").into(STORE(enemies[i].drops.back())),
    number("enemies.*.drops.health", "Drops health", Weight, {}).each({10.0, 10.0, 40.0}).section("Loot")
        .help("The weight of leaving health.").into(STORE(enemies[i].drops[0])),
    number("enemies.*.drops.blade", "Drops a blade", Weight, {}).each({0.0, 0.0, 10.0}).section("Loot")
        .help("The weight of leaving a stronger blade.").into(STORE(enemies[i].drops[1])),
    number("enemies.*.drops.mist", "Drops mist", Weight, {}).each({0.0, 4.0, 0.0}).section("Loot")
        .help("The weight of leaving longer mist.").into(STORE(enemies[i].drops[2])),
}; }

Fields pickupFields() { return {
    number("pickups.radius", "Pickup radius", Distance, 1.1).range(0, 100, 5)
        .help("A hero this close takes a pickup, unless it is mist.").into(STORE(pickups.radius)),
    number("pickups.health.amount", "Health restored", Health, 20.0).range(0, 1e6, 100)
        .help("Up to full health. An unhurt hero leaves it lying.").into(STORE(pickups.health)),
    number("pickups.blade.damage", "Blade damage", Health, 2.0).range(0, 1e6, 20)
        .help("What each stronger blade adds to an attack.").into(STORE(pickups.bladeDamage)),
    other("pickups.blade.most", "Most blades", FieldType::Count, 5.0).range(0, maxStacks, 10)
        .help("Further ones add nothing.").into(STORE(pickups.mostBlades)),
    number("pickups.mist.hold", "Mist time", Seconds, 0.1).range(0, 60, 1)
        .help("What each longer mist adds to the longest hold.").into(STORE(pickups.mistHold)),
    number("pickups.mist.distance", "Mist distance", Distance, 0.2).range(0, 100, 2)
        .help("What each longer mist adds to a tap.").into(STORE(pickups.mistDistance)),
    other("pickups.mist.most", "Most mists", FieldType::Count, 5.0).range(0, maxStacks, 10)
        .help("Further ones add nothing.").into(STORE(pickups.mostMists)),
}; }

Fields everySpawnerFields() { return {
    number("spawners.bodyRadius", "Body radius", Distance, 1.0).range(0.1, 3, 3)
        .help("A spawner's hurt shape.").into(STORE(spawnerRadius)),
    points("spawners.score", "Score", 200)
        .help("Points for destroying one.").into(STORE(spawnerScore)),
    number("spawners.drops.nothing", "Drops nothing", Weight, 0.0).section("Loot: spawners")
        .help("The weight of leaving nothing when it is destroyed.").into(STORE(spawnerDrops.back())),
    number("spawners.drops.health", "Drops health", Weight, 30.0).section("Loot: spawners")
        .help("The weight of leaving health.").into(STORE(spawnerDrops[0])),
    number("spawners.drops.blade", "Drops a blade", Weight, 40.0).section("Loot: spawners")
        .help("The weight of leaving a stronger blade.").into(STORE(spawnerDrops[1])),
    number("spawners.drops.mist", "Drops mist", Weight, 30.0).section("Loot: spawners")
        .help("The weight of leaving longer mist.").into(STORE(spawnerDrops[2])),
}; }

Fields exitFields() { return {
    number("exit.reach", "Reach", Distance, 1.0).range(0, 100, 5)
        .help("A hero this close to the open exit, along the strip, leaves the level.").into(STORE(exitReach)),
    number("exit.leaving", "Leaving", Seconds, 1.5)
        .help("How long the hero, unhurtable, takes to leave.").into(STORE(leaving)),
    points("exit.score", "Score", 500)
        .help("Points for leaving a level.").into(STORE(levelScore)),
}; }

Fields levelFields() { return {
    other("levels.*.name", "Name", FieldType::Text, {}).each({"Mundane Night City"s, "Desert of Lost Souls"s, "Home Sweet Home"s})
        .help("What its card says.").into(STORE(levels[i].name)),
    choice("levels.*.scenery", "Scenery", {"city", "desert", "home"}).each({"city"s, "desert"s, "home"s})
        .help("Its palette, props, backdrop and music.").into(STORE(levels[i].scenery)),
    number("levels.*.length", "Length", Distance, 100.0).range(20, 1000, 200)
        .help("From its left end to its right, where the exit is. An edit restarts the level.").into(STORE(levels[i].length)),
    number("levels.*.parallax.distant", "Distant layer", Factor, 0.15).range(0, 4, 1)
        .help("How fast the furthest layer scrolls: 0 stands still, and 1 keeps up with the floor.").into(STORE(levels[i].parallax.distant)),
    number("levels.*.parallax.middle", "Middle layer", Factor, 0.4).range(0, 4, 1)
        .help("How fast the middle layer scrolls.").into(STORE(levels[i].parallax.middle)),
    number("levels.*.parallax.close", "Close layer", Factor, 0.7).range(0, 4, 1)
        .help("How fast the layer just behind the strip scrolls.").into(STORE(levels[i].parallax.close)),
    number("levels.*.parallax.smog", "Smog", Factor, 1.4).range(0, 4, 3)
        .help("How fast the smog in front scrolls.").into(STORE(levels[i].parallax.smog)),
}; }

Fields spawnerFields() { return {
    number("levels.*.spawners.*.position", "Position", Share, {}).each({0.25, 0.55, 0.85})
        .help("How far along the level it stands. An edit restarts the level.").into(SPAWNER(position)),
    number("levels.*.spawners.*.health", "Health", Health, 300.0).range(1, 1e6, 2000)
        .help("An edit during play keeps the share that is left.").into(SPAWNER(health)),
    number("levels.*.spawners.*.interval", "Interval", Seconds, 3.0).range(0, 60, 10)
        .help("From one enemy to the next. The wait stands still while the spawner is at its cap.").into(SPAWNER(interval)),
    other("levels.*.spawners.*.cap", "Cap", FieldType::Count, 6.0).range(0, maxAlivePerSpawner, maxAlivePerSpawner)
        .help("The most of its enemies that are alive at once.").into(SPAWNER(cap)),
    number("levels.*.spawners.*.weights.wanderer", "Wanderer", Weight, 1.0)
        .help("The weight of emitting a wanderer.").into(SPAWNER(weights[0])),
    number("levels.*.spawners.*.weights.stalker", "Stalker", Weight, 0.0)
        .help("The weight of emitting a stalker.").into(SPAWNER(weights[1])),
    number("levels.*.spawners.*.weights.grim", "Grim", Weight, 0.0)
        .help("The weight of emitting a grim.").into(SPAWNER(weights[2])),
}; }
// clang-format on

Fields threefoldFields() {
    Fields all;
    addGroup(all, "Preset", presetFields(STORE(name), STORE(frameRate)));
    addGroup(all, "Hero", heroFields());
    addGroup(all, "Blade", bladeFields());
    addGroup(all, "Dissolve", dissolveFields());
    addGroup(all, "Enemy", enemyFields());
    addGroup(all, "Pickups", pickupFields());
    addGroup(all, "Every spawner", everySpawnerFields());
    addGroup(all, "Exit", exitFields());
    addGroup(all, "Level", levelFields());
    addGroup(all, "Spawner", spawnerFields());
    return all;
}

} // namespace

const Schema& schema() {
    static Collection enemies{.path = "enemies",
                              .keys = Collection::Keys::Fixed,
                              .noun = "enemy",
                              .title = "Enemy",
                              .fixedKeys = {enemyKeys.begin(), enemyKeys.end()}};
    static Collection levels{
        .path = "levels", .noun = "level", .title = "Level", .most = maxLevels, .movable = true};
    static Collection spawners{.path = "levels.*.spawners",
                               .noun = "spawner",
                               .title = "Spawner",
                               .most = maxSpawners,
                               .movable = true,
                               .openAtFirst = 1,
                               .adjustCopy = placeCopiedSpawner};
    static const Schema threefold({"threefold", "Threefold", introduction}, {&enemies, &levels, &spawners},
                                  threefoldFields());
    return threefold;
}

Tuning compile(const Preset& preset) {
    requireSchema(preset, schema(), "this");
    requirePlayable(preset);
    Tuning tuning;
    for (const Entry& level : preset.entries(preset.listAt("levels").value()))
        tuning.levels.emplace_back().spawners.resize(preset.count(level.pathOf("spawners")));
    storeAll(preset, &tuning);
    return tuning;
}

} // namespace golem::threefold
