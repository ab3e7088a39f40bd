#pragma once

#include "game/core/Event.h"

#include <array>
#include <string>
#include <string_view>
#include <vector>

/// A Threefold preset compiled for the rules. The field table says what each value means.
namespace golem::threefold {

constexpr int maxLevels = 3;
constexpr int maxSpawners = 3; ///< In one level.
constexpr int maxAlivePerSpawner = 16;
constexpr int maxEnemies = 64; ///< The dying included.
constexpr int maxPickups = 16; ///< Lying on the floor. One more takes the place of the oldest.
constexpr int maxStacks = 20;  ///< Of one kind of pickup.

/// Units. The strip runs from z = -halfDepth at the back to halfDepth at the front.
constexpr double halfDepth = 3;

enum class EnemyKind : std::uint8_t { Wanderer, Stalker, Grim };
enum class PickupKind : std::uint8_t { Health, Blade, Mist };
enum class Scenery : std::uint8_t { City, Desert, Home };

// What files and events call them, in the order of the enums.
constexpr std::array<std::string_view, 3> enemyKeys{"wanderer", "stalker", "grim"};
constexpr std::array<std::string_view, 3> pickupKeys{"health", "blade", "mist"};

/// The weight of each PickupKind, then of dropping nothing.
using DropTable = std::array<double, pickupKeys.size() + 1>;

struct AttackTuning {
    double damage = 0;
    double reach = 0;
    double fromBehind = 1; ///< Multiplies the damage to an enemy that faces away.
    Tick windup = 0;
    Tick strike = 0;
    Tick recover = 0;
    Tick buffer = 0;
};

struct DissolveTuning {
    double distance = 0;
    Tick dash = 0; ///< The time that `distance` takes, and so how long a tap lasts.
    Tick hold = 0;
    double steerSpeed = 0;
    Tick cooldown = 0;
    Tick buffer = 0;
};

struct HeroTuning {
    double health = 0;
    double moveSpeed = 0;
    double bodyRadius = 0;
    AttackTuning attack;
    DissolveTuning dissolve;
};

struct EnemyTuning {
    std::string name;
    double health = 0;
    double damage = 0;
    double driftSpeed = 0;
    double chaseSpeed = 0;
    double chaseRadius = 0;
    double attackRadius = 0;
    double bodyRadius = 0;
    double knockback = 0;
    Tick windup = 0;
    Tick interval = 0;
    Tick turn = 0;
    Tick dying = 0;
    int score = 0;
    DropTable drops{};
};

struct PickupTuning {
    double radius = 0;
    double health = 0;
    double bladeDamage = 0;
    int mostBlades = 0;
    Tick mistHold = 0;
    double mistDistance = 0;
    int mostMists = 0;
};

struct SpawnerTuning {
    double position = 0; ///< A share of the level's length.
    double health = 0;
    Tick interval = 0;
    int cap = 0;
    std::array<double, enemyKeys.size()> weights{};
};

/// How far each layer moves across the screen, as a share of how far the floor does.
struct Parallax {
    double distant = 0;
    double middle = 0;
    double close = 0;
    double smog = 0;
};

struct LevelTuning {
    std::string name;
    Scenery scenery = Scenery::City;
    double length = 0; ///< The strip runs from x = 0 to here.
    Parallax parallax;
    std::vector<SpawnerTuning> spawners;
};

struct Tuning {
    std::string name;
    double frameRate = 0; ///< Of the designer's engine. The rules never read it.
    HeroTuning hero;
    std::array<EnemyTuning, enemyKeys.size()> enemies;
    PickupTuning pickups;
    double spawnerRadius = 0;
    int spawnerScore = 0;
    DropTable spawnerDrops{};
    double exitReach = 0;
    Tick leaving = 0;
    int levelScore = 0;
    std::vector<LevelTuning> levels;

    const EnemyTuning& of(EnemyKind kind) const { return enemies[std::size_t(kind)]; }
};

} // namespace golem::threefold
