#include "game/duel/rules/StepContext.h"

namespace golem::duel {
namespace {

// The share of the remaining difference that is closed each tick.
constexpr double turnEasing = 0.06;
constexpr double aimEasing = 0.2;
constexpr double trailEasing = 0.07;
constexpr double gaitEasing = 0.12;

constexpr double aligned = 1 - 4e-5; // The cosine of half a degree: no turn is needed.
constexpr double stepsInABound = 3;  // A charging boss covers this many walking steps with each of its own.

/// Stops at the boss's body and slides along it. The whole path is tested, so no speed tunnels through.
Vec2 slideAround(Vec2 from, Vec2 stride, Vec2 body, double radius) {
    const Vec2 offset = from - body;
    const double approach = -dot(offset, stride);
    // Going away, or too far off for any point of the stride to touch.
    if (approach <= 0 || dot(offset, offset) - 2 * approach > radius * radius + distanceTolerance)
        return from + stride;
    const double strideSquared = dot(stride, stride);
    const double discriminant = approach * approach - strideSquared * (dot(offset, offset) - radius * radius);
    if (discriminant <= 0)
        return from + stride;
    const double free = std::max(0.0, (approach - std::sqrt(discriminant)) / strideSquared);
    if (free >= 1)
        return from + stride;
    const Vec2 contact = from + stride * free;
    const Vec2 along = rightOf(direction(contact - body, {0, 1}));
    return contact + along * dot(stride * (1 - free), along);
}

/// The point `radius` from `centre` and inside the arena that lies nearest to `heading` from it.
Vec2 spotInArena(Vec2 centre, Vec2 heading, double radius, double arenaRadius) {
    const Vec2 wanted = centre + heading * radius;
    const double offCentre = length(centre);
    if (within(wanted, {}, arenaRadius) || offCentre <= distanceTolerance)
        return limited(wanted, arenaRadius);
    // Where that circle crosses the arena's edge.
    const Vec2 outward = centre / offCentre;
    const double along =
        (arenaRadius * arenaRadius - radius * radius + offCentre * offCentre) / (2 * offCentre);
    const double across = std::sqrt(std::max(0.0, arenaRadius * arenaRadius - along * along));
    const double side = dot(heading, rightOf(outward)) < 0 ? -1 : 1;
    return limited(outward * along + rightOf(outward) * (across * side), arenaRadius);
}

void fall(const StepContext& context) {
    Hero& hero = context.hero;
    const double speedLost = hero.values.gravity * secondsPerTick;
    hero.height += (hero.riseSpeed - speedLost / 2) * secondsPerTick;
    hero.riseSpeed -= speedLost;
    if (hero.height > distanceTolerance)
        return;
    hero.height = 0;
    hero.riseSpeed = 0;
    hero.airborne = false;
    context.report({.type = EventType::Land});
}

/// Returns the hero's walking velocity, in units a second.
Vec2 moveHero(const StepContext& context, Input input) {
    Hero& hero = context.hero;
    const bool rolling = hero.roll.covers(context.now);
    const bool walking =
        !rolling && !hero.swing.covers(context.now) && !hero.committed.covers(context.now) && input.moving();
    const Vec2 velocity = walking ? heldDirection(context.world, input) * hero.values.moveSpeed : Vec2{};
    if (rolling || walking)
        hero.position = slideAround(hero.position, rolling ? hero.rollStep : velocity * secondsPerTick,
                                    context.boss.position, context.boss.values.bodyRadius);
    return velocity;
}

void turnToward(Boss& boss, Vec2 wanted, double easing) {
    if (dot(boss.facing, wanted) > aligned)
        return;
    // Easing straight toward a heading behind it would never get round.
    if (dot(boss.facing, wanted) < 0)
        wanted = rightOf(boss.facing) * (dot(rightOf(boss.facing), wanted) < 0 ? -1 : 1);
    boss.facing = direction(mix(boss.facing, wanted, easing), wanted);
}

/// Most often it already does, which takes no square root to tell.
inline void faceHero(const StepContext& context) {
    const Vec2 offset = context.hero.position - context.boss.position;
    const double ahead = dot(context.boss.facing, offset);
    if (ahead <= 0 || ahead * ahead <= aligned * aligned * dot(offset, offset))
        turnToward(context.boss, -context.world.towardBoss(), turnEasing);
}

/// Returns the units walked.
double walkBoss(const StepContext& context) {
    Boss& boss = context.boss;
    faceHero(context);
    const Vec2 offset = context.hero.position - boss.position;
    const double stop = std::max(boss.values.stopDistance, boss.values.bodyRadius);
    double stride = 0;
    if (dot(offset, offset) > stop * stop) {
        const double apart = length(offset);
        stride = std::clamp(apart - stop, 0.0, boss.values.moveSpeed * secondsPerTick);
        boss.position += offset / apart * stride;
    }
    for (Hazard& hazard : context.world.hazards)
        if (hazard.use == boss.uses) {
            // By parts: one wide load would stall on the two narrow stores just made.
            hazard.origin.x = boss.position.x;
            hazard.origin.z = boss.position.z;
            hazard.heading.x = boss.facing.x;
            hazard.heading.z = boss.facing.z;
        }
    return stride;
}

/// The landing spot follows the hero, so chasing the golem never shortens the walk in.
void reel(const StepContext& context) {
    Boss& boss = context.boss;
    const Vec2 away = context.world.towardBoss();
    const Vec2 landing =
        spotInArena(context.hero.position, away, boss.reelDistance, context.world.arenaRadius);
    boss.position = mix(boss.position, landing, 1.0 / (boss.phaseSpan.end - context.now));
    turnToward(boss, -away, aimEasing);
}

/// Returns the units of gait. A hero in the way is shoved aside, not carried along, so a roll can pass
/// through.
double charge(const StepContext& context, const Hazard& hazard) {
    Boss& boss = context.boss;
    boss.position = hazard.origin + hazard.heading * hazard.charged(context.now);
    turnToward(boss, hazard.heading, aimEasing);
    const Vec2 offset = context.hero.position - boss.position;
    const double ahead = dot(offset, hazard.heading);
    const double aside = dot(offset, rightOf(hazard.heading));
    const double clear = std::sqrt(std::max(0.0, hazard.bodyRadius * hazard.bodyRadius - ahead * ahead));
    if (std::abs(aside) < clear)
        context.hero.position += rightOf(hazard.heading) * ((aside < 0 ? -clear : clear) - aside);
    keepInBounds(context.world);
    return (hazard.charged(context.now) - hazard.charged(context.now - 1)) / stepsInABound;
}

/// Returns the units walked.
double moveBoss(const StepContext& context) {
    Boss& boss = context.boss;
    const bool attacking = boss.phase == Phase::Windup || boss.phase == Phase::Strike;
    // It stands still to aim: a walk would shift a beam's line, or block the gap between rocks.
    if (boss.phase == Phase::Windup && boss.attackValues.walks &&
        context.now < boss.phaseSpan.end - boss.attackValues.lockOn)
        return walkBoss(context);
    for (const Hazard& hazard : context.world.hazards)
        if (hazard.hit.travel == Travel::WithBoss && hazard.flight.covers(context.now))
            return charge(context, hazard);
    if (attacking && boss.attackValues.turnsToAim && !context.world.hazards.empty())
        turnToward(boss, context.world.hazards[0].heading, aimEasing);
    else if (boss.phase == Phase::Reel)
        reel(context);
    else if (!attacking)
        faceHero(context);
    return 0;
}

/// Snaps what has eased to almost nothing, since denormal numbers are slow.
void settle(Motion& motion) {
    for (double* value : {&motion.heroTrail.x, &motion.heroTrail.z, &motion.bossTrail.x, &motion.bossTrail.z,
                          &motion.heroVelocity.x, &motion.heroVelocity.z, &motion.bossSpeed})
        if (std::abs(*value) < 1e-12)
            *value = 0;
}

void followWithMotion(const StepContext& context, Vec2 heroVelocity, double bossStride) {
    constexpr double standstill = 0.01;    // Units a second.
    constexpr Tick settlingInterval = 256; // Easing takes thousands of ticks to reach a denormal.
    Motion& motion = context.world.motion;
    motion.heroTrail = mix(motion.heroTrail, context.hero.position, trailEasing);
    motion.bossTrail = mix(motion.bossTrail, context.boss.position, trailEasing);
    if (context.now % settlingInterval == 0)
        settle(motion);
    if (const Boss& boss = context.boss; context.now - 1 <= boss.phaseSpan.begin) {
        const bool attacking = boss.phase == Phase::Windup || boss.phase == Phase::Strike;
        const Room resting = boss.phase == Phase::Transition ? Room::ofTransition() : Room();
        motion.framing.want(attacking ? Room::neededBy(boss.attackValues) : resting, context.now);
    }
    if (!context.watched)
        return;
    motion.heroVelocity = mix(motion.heroVelocity, heroVelocity, gaitEasing);
    if (!within(motion.heroVelocity, {}, standstill))
        motion.heroStride += length(motion.heroVelocity) * secondsPerTick;
    motion.bossSpeed += (bossStride * ticksPerSecond - motion.bossSpeed) * trailEasing;
    motion.bossStride += bossStride;
}

/// Nearly every tick passes this, and it writes nothing that the next would have to wait for.
bool inBounds(const World& world) {
    const Vec2 hero = world.hero.position;
    const Vec2 boss = world.boss.position;
    const double body = world.boss.values.bodyRadius;
    return std::max(dot(hero, hero), dot(boss, boss)) <= world.arenaRadius * world.arenaRadius &&
           dot(hero - boss, hero - boss) >= body * body;
}

} // namespace

Vec2 heldDirection(const World& world, Input input) {
    const Vec2 forward = world.towardBoss();
    return limited((rightOf(forward) * input.right + forward * input.forward) / Input::fullTilt, 1);
}

void keepInBounds(World& world) {
    Vec2& hero = world.hero.position;
    Vec2& boss = world.boss.position;
    boss = limited(boss, world.arenaRadius);
    hero = limited(hero, world.arenaRadius);
    const double body = world.boss.values.bodyRadius;
    if (within(hero, boss, body - 2 * distanceTolerance))
        hero = spotInArena(boss, -world.towardBoss(), body, world.arenaRadius);
}

void moveFighters(const StepContext& context, Input input) {
    const bool stirs = input.moving() || context.hero.roll.covers(context.now);
    const Vec2 heroVelocity = stirs ? moveHero(context, input) : Vec2{};
    if (context.hero.airborne)
        fall(context);
    // A press may be a lunge. Edits come with a new phase, on this tick or late in the last.
    const bool disturbed = stirs || input.presses != 0 || context.now - 1 <= context.boss.phaseSpan.begin;
    if (disturbed && !inBounds(context.world))
        keepInBounds(context.world);
    const double bossStride = moveBoss(context);
    if (context.boss.phase == Phase::Reel)
        keepInBounds(context.world);
    followWithMotion(context, heroVelocity, bossStride);
}

} // namespace golem::duel
