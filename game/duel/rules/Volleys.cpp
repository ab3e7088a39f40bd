#include "game/duel/rules/StepContext.h"

namespace golem::duel {
namespace {

/// A boss that travels with its hit runs for the whole flight, unless its body meets the arena's edge first.
void measureRun(const World& world, Hazard& hazard) {
    if (hazard.hit.travel != Travel::WithBoss)
        return;
    hazard.bodyRadius = world.boss.values.bodyRadius;
    hazard.reach = std::min(roomAhead(hazard.origin, hazard.heading, world.arenaRadius - hazard.bodyRadius),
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

Vec2 aimOf(const World& world) {
    return world.boss.fastestTurn ? world.boss.facing : -world.towardBoss();
}

/// Aims a volley at where the hero stands now.
void warn(const StepContext& context, Tick launch, const Hazard* volleyBefore = nullptr) {
    const Boss& boss = context.boss;
    Hazard hazard{.attack = boss.attack,
                  .seen = boss.usesByAttack[boss.attack] - 1,
                  .use = boss.uses,
                  .volley = volleyBefore ? volleyBefore->volley + 1 : 0,
                  .shownAt = context.now,
                  .origin = boss.position,
                  .heading = aimOf(context.world),
                  .reach = 2 * context.world.arenaRadius,
                  .connected = boss.connected};
    arm(context, hazard, launch, volleyBefore);
    if (hazard.hit.from == Placement::Scattered)
        scatterRocks(context.world, hazard, volleyBefore);
    context.world.hazards.push_back(hazard);
}

} // namespace

void warnOfFirstVolley(const StepContext& context) {
    warn(context, context.boss.phaseSpan.end + context.boss.attackValues.firstHit().at);
}

void trackHero(const World& world, Hazard& hazard) {
    hazard.heading = aimOf(world);
    measureRun(world, hazard);
}

void launchFirstVolley(const StepContext& context) {
    arm(context, context.world.hazards.back(), context.now + context.boss.attackValues.firstHit().at);
}

void warnOfNextVolleys(const StepContext& context) {
    const AttackTuning& attack = context.boss.attackValues;
    while (context.boss.phase == Phase::Strike && !context.world.hazards.empty()) {
        const Hazard& latest = context.world.hazards.back();
        if (latest.last || latest.flight.begin != context.now)
            return;
        warn(context, context.now + attack.hits[latest.volley + 1].at - latest.hit.at, &latest);
    }
}

} // namespace golem::duel
