#include "game/duel/rules/StepContext.h"

namespace golem::duel {
namespace {

/// A boss that travels with its hit runs for the whole flight, unless its body meets the arena's edge first.
void measureRun(const World& world, Hazard& hazard) {
    if (hazard.hit.travel != Travel::WithBoss)
        return;
    hazard.bodyRadius = world.boss.values.bodyRadius;
    const double room = world.arenaRadius - hazard.bodyRadius;
    const double outward = dot(hazard.origin, hazard.heading);
    const double squared = outward * outward + room * room - dot(hazard.origin, hazard.origin);
    hazard.reach = std::clamp(std::sqrt(std::max(squared, 0.0)) - outward, 0.0,
                              hazard.hit.speed * toSeconds(hazard.flight.length()));
}

void arm(const StepContext& context, Hazard& hazard, Tick launch, const Hazard* volleyBefore = nullptr) {
    const auto& hits = context.boss.attackValues.hits;
    hazard.hit = hits[hazard.volley];
    hazard.last = hazard.volley + 1 == hits.size();
    const double hitScale = context.tuning.rules.fairArena ? 1 : hazard.hit.unfairHitScale;
    hazard.hitScale = volleyBefore ? volleyBefore->hitScale : hitScale; // An edit waits for the next phase.
    hazard.flight = {launch, launch + hazard.hit.active};
    measureRun(context.world, hazard);
}

/// Aims a volley at where the hero stands now.
void warn(const StepContext& context, Tick launch, const Hazard* volleyBefore = nullptr) {
    const Boss& boss = context.boss;
    Hazard& hazard = context.world.hazards.add({.attack = boss.attack,
                                                .seen = boss.usesByAttack[boss.attack] - 1,
                                                .use = boss.uses,
                                                .volley = volleyBefore ? volleyBefore->volley + 1 : 0,
                                                .shownAt = context.now,
                                                .origin = boss.position,
                                                .heading = -context.world.towardBoss(),
                                                .reach = 2 * context.world.arenaRadius});
    arm(context, hazard, launch, volleyBefore);
    if (hazard.hit.from == Placement::Scattered)
        scatterRocks(context.world, hazard, volleyBefore);
}

bool touchesHero(const StepContext& context, const Hazard& hazard) {
    const Hero& hero = context.hero;
    if (hazard.hit.rollAvoids && hero.invulnerable.covers(context.now))
        return false;
    if (hazard.hit.jumpAvoids && hero.height > hazard.hit.height)
        return false;
    return std::ranges::any_of(hazard.hitShapes(context.now),
                               [&](const Shape& shape) { return shape.contains(hero.position); });
}

void hitHero(const StepContext& context, Hazard& hazard) {
    hazard.landed = true;
    context.boss.useThatHit = hazard.use;
    if (!context.hero.invincible)
        context.hero.health = healthAfter(context.hero.health, hazard.hit.damage);
    context.report(
        {.type = EventType::Hit, .attack = hazard.attack, .seen = hazard.seen, .damage = hazard.hit.damage});
}

void judge(const StepContext& context, Hazard& hazard) {
    if (hazard.impactTick() == context.now)
        context.report({.type = EventType::Impact, .attack = hazard.attack, .seen = hazard.seen});
    if (!hazard.landed && hazard.hurtsOn(context.now) && context.hero.health > 0 &&
        touchesHero(context, hazard))
        hitHero(context, hazard);
}

} // namespace

void warnOfAttack(const StepContext& context) {
    warn(context, context.boss.phaseSpan.end + context.boss.attackValues.firstHit().at);
}

void trackHero(const World& world, Hazard& hazard) {
    hazard.heading = -world.towardBoss();
    measureRun(world, hazard);
}

void launchAttack(const StepContext& context) {
    Hazard& first = *(context.world.hazards.end() - 1);
    arm(context, first, context.now + context.boss.attackValues.firstHit().at);
}

void warnOfNextVolleys(const StepContext& context) {
    const AttackTuning& attack = context.boss.attackValues;
    while (context.boss.phase == Phase::Strike && !context.world.hazards.empty()) {
        const Hazard& latest = *(context.world.hazards.end() - 1);
        if (latest.last || latest.flight.begin != context.now)
            return;
        warn(context, context.now + attack.hits[latest.volley + 1].at - latest.hit.at, &latest);
    }
}

void judgeHazards(const StepContext& context) {
    Hazards& hazards = context.world.hazards;
    bool anySpent = false;
    // By index: closing a strike can begin the next attack, which adds to the list.
    for (int index = 0; index < hazards.size(); ++index) {
        Hazard& hazard = hazards[index];
        judge(context, hazard);
        if (hazard.flight.end != context.now)
            continue;
        anySpent = true;
        context.world.motion.lastSpent = hazard;
        if (hazard.last) {
            closeStrike(context, hazard);
            warnOfNextVolleys(context);
        }
    }
    if (anySpent)
        hazards.removeIf([&](const Hazard& hazard) { return hazard.flight.end == context.now; });
}

} // namespace golem::duel
