#include "game/sim/duel/Turn.h"

namespace golem::duel {
namespace {

/// A charge runs for its whole strike, unless its body meets the arena's edge first.
void measureRun(const World& world, Hazard& hazard) {
    if (hazard.values.kind != AttackKind::Charge)
        return;
    hazard.bodyRadius = world.boss.values.bodyRadius;
    const double room = world.arenaRadius - hazard.bodyRadius;
    const double outward = dot(hazard.origin, hazard.heading);
    const double squared = outward * outward + room * room - dot(hazard.origin, hazard.origin);
    hazard.reach = std::clamp(std::sqrt(std::max(squared, 0.0)) - outward, 0.0,
                              hazard.values.speed * toSeconds(hazard.flight.length()));
}

void arm(const Turn& turn, Hazard& hazard, Tick launch, const Hazard* volleyBefore = nullptr) {
    const AttackTuning& values = turn.boss.attackValues;
    hazard.values = values;
    const double hitScale = turn.tuning.rules.fairArena ? 1 : values.unfairHitScale;
    hazard.hitScale = volleyBefore ? volleyBefore->hitScale : hitScale; // An edit waits for the next phase.
    hazard.flight = {launch, launch + values.volleyTicks()};
    measureRun(turn.world, hazard);
}

/// Aims a volley at where the hero stands now.
void warn(const Turn& turn, Tick launch, const Hazard* volleyBefore = nullptr) {
    const Boss& boss = turn.boss;
    Hazard& hazard = turn.world.hazards.add({.attack = boss.attack,
                                             .seen = boss.usesByAttack[boss.attack] - 1,
                                             .use = boss.uses,
                                             .volley = volleyBefore ? volleyBefore->volley + 1 : 0,
                                             .shownAt = turn.now,
                                             .origin = boss.position,
                                             .heading = -turn.world.towardBoss(),
                                             .reach = 2 * turn.world.arenaRadius});
    arm(turn, hazard, launch, volleyBefore);
    if (hazard.values.kind == AttackKind::Rocks)
        scatterRocks(turn.world, hazard, volleyBefore);
}

bool touchesHero(const Turn& turn, const Hazard& hazard) {
    const Hero& hero = turn.hero;
    if (hazard.values.rollAvoids && hero.invulnerable.covers(turn.now))
        return false;
    if (hazard.values.jumpable() && hero.height > hazard.values.height)
        return false;
    return std::ranges::any_of(hazard.hitShapes(turn.now),
                               [&](const Shape& shape) { return shape.contains(hero.position); });
}

void hitHero(const Turn& turn, Hazard& hazard) {
    hazard.landed = true;
    turn.boss.useThatHit = hazard.use;
    if (!turn.hero.invincible)
        turn.hero.health = healthAfter(turn.hero.health, hazard.values.damage);
    turn.report({.type = EventType::Hit,
                 .attack = hazard.attack,
                 .seen = hazard.seen,
                 .damage = hazard.values.damage});
}

void judge(const Turn& turn, Hazard& hazard) {
    if (hazard.impactTick() == turn.now)
        turn.report({.type = EventType::Impact, .attack = hazard.attack, .seen = hazard.seen});
    if (!hazard.landed && hazard.hurtsOn(turn.now) && turn.hero.health > 0 && touchesHero(turn, hazard))
        hitHero(turn, hazard);
}

} // namespace

void warnOfAttack(const Turn& turn) {
    warn(turn, turn.boss.phaseSpan.end);
}

void trackHero(const World& world, Hazard& hazard) {
    hazard.heading = -world.towardBoss();
    measureRun(world, hazard);
}

void launchAttack(const Turn& turn) {
    Hazard& first = *(turn.world.hazards.end() - 1);
    arm(turn, first, turn.now);
}

void warnOfNextVolleys(const Turn& turn) {
    const AttackTuning& attack = turn.boss.attackValues;
    while (turn.boss.phase == Phase::Strike && !turn.world.hazards.empty()) {
        const Hazard& latest = *(turn.world.hazards.end() - 1);
        if (latest.volley + 1 >= attack.repeats || latest.flight.begin != turn.now)
            return;
        warn(turn, turn.now + attack.repeatInterval, &latest);
    }
}

void judgeHazards(const Turn& turn) {
    Hazards& hazards = turn.world.hazards;
    bool anySpent = false;
    // By index: closing a strike can begin the next attack, which adds to the list.
    for (int index = 0; index < hazards.size(); ++index) {
        Hazard& hazard = hazards[index];
        judge(turn, hazard);
        if (hazard.flight.end != turn.now)
            continue;
        anySpent = true;
        turn.world.motion.lastSpent = hazard;
        if (hazard.volley + 1 == hazard.values.repeats) {
            closeStrike(turn, hazard);
            warnOfNextVolleys(turn);
        }
    }
    if (anySpent)
        hazards.removeIf([&](const Hazard& hazard) { return hazard.flight.end == turn.now; });
}

} // namespace golem::duel
