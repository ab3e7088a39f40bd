#include "app/threefold/inspector/ThreefoldNotes.h"

#include <algorithm>
#include <cmath>

namespace golem::notes {
namespace {

using namespace threefold;
using S = ThreefoldSubject;

bool isEmitted(const Tuning& tuning, int kind) {
    return std::ranges::any_of(tuning.levels, [kind](const LevelTuning& level) {
        return std::ranges::any_of(level.spawners, [kind](const SpawnerTuning& spawner) {
            return spawner.cap > 0 && spawner.weights[kind] > 0;
        });
    });
}

template <PickupKind Kind>
QString neverDropped(const S& s) {
    bool dropped = s.tuning.spawnerDrops[std::size_t(Kind)] > 0;
    for (int enemy = 0; enemy < std::ssize(s.tuning.enemies); ++enemy)
        dropped =
            dropped || (s.tuning.enemies[enemy].drops[std::size_t(Kind)] > 0 && isEmitted(s.tuning, enemy));
    return when(!dropped, "Never dropped: give it a weight in a loot table.");
}

QString shortDissolve(const S& s) {
    const double widest = std::ranges::max(s.tuning.enemies, {}, &EnemyTuning::bodyRadius).bodyRadius;
    const double through = 2 * (widest + s.tuning.hero.bodyRadius);
    return when(s.tuning.hero.dissolve.distance < through,
                "A tap cannot clear the widest enemy, which takes %1.", S::units(through));
}

QString outOfReach(const S& s) {
    const double apart = s.enemy().bodyRadius + s.tuning.hero.bodyRadius;
    return when(s.enemy().attackRadius < apart,
                "It can hardly attack: their bodies keep it %1 from the hero.", S::units(apart));
}

QString crowded(const S& s) {
    const auto overlaps = [&s](const SpawnerTuning& other) {
        return &other != &s.spawner() && std::abs(other.position - s.spawner().position) * s.level().length <
                                             2 * s.tuning.spawnerRadius;
    };
    return when(std::ranges::any_of(s.level().spawners, overlaps), "It overlaps another spawner.");
}

} // namespace

const ThreefoldRules& threefoldCautions() {
    // clang-format off
    static const ThreefoldRules rules{
        {"hero.moveSpeed", [](const S& s) {
             return when(s.tuning.hero.moveSpeed == 0, "The hero can only move as mist."); }},
        {"hero.attack.damage", [](const S& s) {
             return when(s.tuning.hero.attack.damage == 0, "No spawner can be destroyed, so no exit ever opens."); }},
        {"hero.dissolve.distance", shortDissolve},
        {"hero.dissolve.hold", [](const S& s) {
             return when(s.tuning.hero.dissolve.hold <= s.tuning.hero.dissolve.dash, "Holding adds nothing: a tap already lasts %1.",
                         s.time(s.tuning.hero.dissolve.dash)); }},
        {"hero.dissolve.cooldown", [](const S& s) {
             return when(s.tuning.hero.dissolve.cooldown == 0, "Dissolves chain, so the hero need never be hit."); }},
        {"enemies.*.name", [](const S& s) {
             return when(!isEmitted(s.tuning, s.indices[0]), "Never met: give it a weight in a spawner."); }},
        {"enemies.*.chaseSpeed", [](const S& s) {
             return when(s.enemy().chaseSpeed <= s.enemy().driftSpeed, "No faster than it drifts, so a chase does not show."); }},
        {"enemies.*.chaseRadius", [](const S& s) {
             return when(s.enemy().chaseRadius <= s.enemy().attackRadius, "It never chases: it already attacks from %1.",
                         S::units(s.enemy().attackRadius)); }},
        {"enemies.*.attackRadius", outOfReach},
        {"enemies.*.windup", [](const S& s) {
             return when(s.enemy().windup < toTicks(0.4), "Under %1 leaves no time to react.", s.time(toTicks(0.4))); }},
        {"pickups.health.amount", neverDropped<PickupKind::Health>},
        {"pickups.blade.damage", neverDropped<PickupKind::Blade>},
        {"pickups.mist.hold", neverDropped<PickupKind::Mist>},
        {"levels.*.parallax.middle", [](const S& s) {
             return when(s.level().parallax.middle <= s.level().parallax.distant, "No faster than the distant layer, so it will not look nearer."); }},
        {"levels.*.parallax.close", [](const S& s) {
             return s.level().parallax.close > 1 ? QObject::tr("Faster than the floor, though it stands behind it.")
                  : when(s.level().parallax.close <= s.level().parallax.middle, "No faster than the middle layer, so it will not look nearer."); }},
        {"levels.*.parallax.smog", [](const S& s) {
             return when(s.level().parallax.smog <= 1, "No faster than the floor, though it hangs in front of it."); }},
        {"levels.*.spawners.*.position", crowded},
        {"levels.*.spawners.*.cap", [](const S& s) { return when(s.spawner().cap == 0, "It emits nothing."); }},
    };
    // clang-format on
    return rules;
}

} // namespace golem::notes
