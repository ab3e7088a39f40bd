#include "game/duel/rules/StepContext.h"

namespace golem::duel {
namespace {

/// The copies of a full circle do not meet at its back.
double fanAngle(const Hit& hit, int copy) {
    const int gaps = hit.fanDegrees >= 360 ? hit.copies : hit.copies - 1;
    const double middle = hit.fanDegrees >= 360 ? std::floor(gaps / 2.0) : gaps / 2.0;
    return hit.copies == 1 ? 0 : hit.fanDegrees * (copy - middle) / gaps;
}

/// Sets its offset and its angle from the aim.
void spreadOut(Hazard& hazard) {
    constexpr Vec2 ahead{0, -1};
    const Hit& hit = hazard.hit;
    const Turn fan = Turn::of(fanAngle(hit, hazard.copy));
    const Vec2 heading = fan(Turn::of(hit.angleDegrees)(ahead));
    const Vec2 offset =
        fan(ahead * hit.forward + rightOf(ahead) * hit.right) + heading * (hit.spacing * hazard.copy);
    hazard.offset = {dot(offset, rightOf(ahead)), dot(offset, ahead)};
    hazard.angle = {dot(heading, ahead), dot(heading, rightOf(ahead))};
}

void startFrom(Hazard& hazard, Vec2 start, Vec2 aim) {
    hazard.origin = start + rightOf(aim) * hazard.offset.x + aim * hazard.offset.z;
    hazard.heading = hazard.angle(aim);
    hazard.aim = aim;
}

/// A projectile flies on from its origin, from tick `from`, until its time is up or it leaves the arena.
void setCourse(const World& world, Hazard& hazard, Tick from) {
    const double step = hazard.hit.speed * secondsPerTick;
    const double ticksInArena = std::ceil(roomAhead(hazard.origin, hazard.heading, world.arenaRadius) / step);
    hazard.flight.end = Tick(std::min<double>(hazard.flight.begin + hazard.hit.active, from + ticksInArena));
    hazard.drift = hazard.heading * step;
    hazard.drifting = {from, hazard.flight.end};
}

bool isBeingAimed(const StepContext& context, const Hazard& hazard) {
    return hazard.use == context.boss.uses && context.boss.attacking();
}

void followBoss(const StepContext& context, Hazard& hazard) {
    const Boss& boss = context.boss;
    const bool aimed = isBeingAimed(context, hazard);
    const Vec2 before = hazard.origin;
    startFrom(hazard, boss.position, aimed ? boss.aim : boss.facing);
    hazard.drift = boss.aim * boss.advanceStep;
    hazard.drifting = aimed ? advanceToCome(context) : Span();
    const bool carried = boss.advance.covers(context.now) && context.now > hazard.flight.begin;
    hazard.stride = carried ? hazard.origin - before : Vec2();
}

/// Puts one that will leave the boss where it is going to start.
void placeStart(const StepContext& context, Hazard& hazard) {
    if (hazard.hit.from == Placement::Hero) {
        startFrom(hazard, context.hero.position, context.boss.aim);
    } else if (isBeingAimed(context, hazard)) {
        followBoss(context, hazard);
        hazard.origin = hazard.originAt(hazard.flight.begin);
    } else {
        startFrom(hazard, context.boss.position, hazard.aim);
    }
    hazard.drifting = {};
    if (hazard.hit.travel == Travel::Ahead)
        setCourse(context.world, hazard, hazard.flight.begin + 1);
}

bool awaitsPlace(const StepContext& context, const Hazard& hazard) {
    return context.now <= (hazard.hit.from == Placement::Hero ? hazard.shownAt : hazard.flight.begin);
}

void fly(const StepContext& context, Hazard& hazard) {
    if (hazard.hit.homing > 0) {
        hazard.origin = hazard.originAt(context.now - 1);
        hazard.heading = turnedToward(
            hazard.heading, direction(context.hero.position - hazard.origin, hazard.heading), hazard.homing);
        setCourse(context.world, hazard, context.now);
    }
    hazard.stride = hazard.drift;
}

} // namespace

void layOutHits(const StepContext& context) {
    const Boss& boss = context.boss;
    int volley = 0;
    for (int part = 0; part < boss.attackValues.hits.size(); ++part) {
        const Hit& hit = boss.attackValues.hits[part];
        for (int copy = 0; copy < hit.copies; ++copy) {
            const Tick live = boss.phaseSpan.end + hit.at + copy * hit.interval;
            Hazard& hazard = context.world.hazards.emplace_back(Hazard{
                .hit = hit,
                .attack = boss.attack,
                .seen = boss.usesByAttack[boss.attack] - 1,
                .use = boss.uses,
                .volley = volley++,
                .part = part,
                .copy = copy,
                .last = true,
                .shownAt = hit.warning == unset ? context.now : std::max(live - hit.warning, context.now),
                .flight = {live, live + hit.active},
                .reach = hit.length,
                .homing = Turn::of(std::min(hit.homing * secondsPerTick, 180.0))});
            spreadOut(hazard);
            carryHazard(context, hazard);
        }
    }
}

void carryHazard(const StepContext& context, Hazard& hazard) {
    if (hazard.cancelled)
        return;
    if (hazard.hit.from == Placement::Boss)
        followBoss(context, hazard);
    else if (awaitsPlace(context, hazard))
        placeStart(context, hazard);
    else if (hazard.hit.travel == Travel::Ahead && context.now > hazard.flight.begin &&
             context.now < hazard.flight.end)
        fly(context, hazard);
}

} // namespace golem::duel
