#include "app/threefold/inspector/ThreefoldNotes.h"

#include <algorithm>

namespace golem::notes {
namespace {

using namespace threefold;
using S = ThreefoldSubject;

double attackSeconds(const S& s) {
    const AttackTuning& attack = s.tuning.hero.attack;
    return toSeconds(attack.windup + std::max(attack.strike, 1) + attack.recover);
}

Tick longestHold(const S& s) {
    return std::max({s.tuning.hero.dissolve.hold, s.tuning.hero.dissolve.dash, 1});
}

QString fullHold(const S& s) {
    const DissolveTuning& dissolve = s.tuning.hero.dissolve;
    const double steered = dissolve.steerSpeed * toSeconds(longestHold(s) - std::max(dissolve.dash, 1));
    return QObject::tr("A full hold carries up to %1.").arg(S::units(dissolve.distance + steered));
}

QString shareAsMist(const S& s) {
    const double share = double(longestHold(s)) / (longestHold(s) + s.tuning.hero.dissolve.cooldown);
    return QObject::tr("The hero can be mist for %1 % of the time.").arg(localNumber(100 * share, 0));
}

QString attacksToKill(const S& s) {
    const AttackTuning& attack = s.tuning.hero.attack;
    const QString plain =
        blows(s.enemy().health, attack.damage, "One attack kills it.", "%1 attacks kill it.");
    const double behind = blowsFor(s.enemy().health, attack.damage * attack.fromBehind);
    if (plain.isEmpty() || behind >= blowsFor(s.enemy().health, attack.damage))
        return plain;
    return plain.chopped(1) + QObject::tr(", or %1 from behind.").arg(localNumber(behind, 0));
}

QString attacksToDestroy(const S& s) {
    const double damage = s.tuning.hero.attack.damage;
    const QString count =
        blows(s.spawner().health, damage, "One attack destroys it.", "%1 attacks destroy it.");
    if (count.isEmpty())
        return {};
    return count.chopped(1) +
           QObject::tr(", in %1.")
               .arg(s.document.timeText(blowsFor(s.spawner().health, damage) * attackSeconds(s)));
}

QString walkAcross(const S& s) {
    const double speed = s.tuning.hero.moveSpeed;
    return speed > 0 ? QObject::tr("Walking it takes %1 s.").arg(localNumber(s.level().length / speed, 0))
                     : QString();
}

QString spawnRate(const S& s) {
    const double seconds = toSeconds(std::max(s.spawner().interval, 1));
    return when(s.spawner().cap > 0, "Up to %1 a minute.", localNumber(60 / seconds, 1));
}

QString levelCap(const S& s) {
    int alive = 0;
    for (const SpawnerTuning& spawner : s.level().spawners)
        alive += spawner.cap;
    return QObject::tr("Up to %1 alive in this level.").arg(alive);
}

} // namespace

const ThreefoldRules& threefoldDerivedValues() {
    // clang-format off
    static const ThreefoldRules rules{
        {"hero.attack.recover", [](const S& s) {
             return QObject::tr("The whole attack takes %1: %2 HP a second.")
                 .arg(s.document.timeText(attackSeconds(s)), localNumber(s.tuning.hero.attack.damage / attackSeconds(s), 1)); }},
        {"hero.dissolve.steerSpeed", fullHold},
        {"hero.dissolve.cooldown", shareAsMist},
        {"enemies.*.health", attacksToKill},
        {"enemies.*.damage", [](const S& s) {
             return blows(s.tuning.hero.health, s.enemy().damage, "One blow defeats the hero.", "%1 blows defeat the hero."); }},
        {"enemies.*.chaseSpeed", [](const S& s) {
             return QObject::tr(s.enemy().chaseSpeed < s.tuning.hero.moveSpeed ? "The hero can walk away from it."
                                                                               : "The hero cannot walk away from it."); }},
        {"enemies.*.attackRadius", [](const S& s) {
             const double beyond = s.enemy().attackRadius - s.tuning.hero.attack.reach - s.enemy().bodyRadius;
             return when(beyond > 0, "It outreaches the blade by %1.", S::units(beyond)); }},
        {"enemies.*.interval", [](const S& s) {
             return QObject::tr("%1 HP a second to a hero who stays.")
                 .arg(localNumber(s.enemy().damage / toSeconds(std::max(s.enemy().interval, 1)), 1)); }},
        {"pickups.blade.most", [](const S& s) {
             const PickupTuning& pickups = s.tuning.pickups;
             return QObject::tr("With all of them an attack does %1 HP.")
                 .arg(localNumber(s.tuning.hero.attack.damage + pickups.mostBlades * pickups.bladeDamage, 2)); }},
        {"pickups.mist.most", [](const S& s) {
             const PickupTuning& pickups = s.tuning.pickups;
             return QObject::tr("With all of them a tap carries %1.")
                 .arg(S::units(s.tuning.hero.dissolve.distance + pickups.mostMists * pickups.mistDistance)); }},
        {"levels.*.length", walkAcross},
        {"levels.*.spawners.*.position", [](const S& s) {
             return QObject::tr("%1 from the left end.").arg(S::units(s.spawner().position * s.level().length)); }},
        {"levels.*.spawners.*.health", attacksToDestroy},
        {"levels.*.spawners.*.interval", spawnRate},
        {"levels.*.spawners.*.cap", levelCap},
    };
    // clang-format on
    return rules;
}

} // namespace golem::notes
