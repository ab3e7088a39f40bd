#include "game/duel/rules/StepContext.h"

namespace golem::duel {
namespace {

// The share of the remaining difference that is closed each tick.
constexpr double trailEasing = 0.07;
constexpr double gaitEasing = 0.12;

constexpr double guardedPace = 0.5; // Of the walking speed.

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

[[gnu::noinline]] void fall(const StepContext& context) {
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
    const double speed = hero.guardUp ? hero.values.moveSpeed * guardedPace : hero.values.moveSpeed;
    const Vec2 velocity = walking ? heldDirection(context.world, input) * speed : Vec2{};
    const double body = context.boss.leap.covers(context.now) ? 0 : context.boss.values.bodyRadius;
    if (rolling || walking)
        hero.position = slideAround(hero.position, rolling ? hero.rollStep : velocity * secondsPerTick,
                                    context.boss.position, body);
    if (hero.pushed.covers(context.now))
        hero.position = slideAround(hero.position, hero.pushStep, context.boss.position, body);
    return velocity;
}

/// Snaps what has eased to almost nothing, since denormal numbers are slow.
void settle(Motion& motion) {
    for (double* value : {&motion.heroTrail.x, &motion.heroTrail.z, &motion.bossTrail.x, &motion.bossTrail.z,
                          &motion.heroVelocity.x, &motion.heroVelocity.z, &motion.bossSpeed})
        if (std::abs(*value) < 1e-12)
            *value = 0;
}

void followWithMotion(const StepContext& context, Vec2 heroVelocity, double bossStride) {
    constexpr double standstill = 0.01; // Units a second.
    Motion& motion = context.world.motion;
    easeTrails(context.world);
    if (const Boss& boss = context.boss; context.now - 1 <= boss.phaseSpan.begin) {
        const Room resting = boss.phase == Phase::Transition ? Room::ofTransition() : Room();
        motion.framing.want(boss.attacking() ? Room::neededBy(boss.attackValues) : resting, context.now);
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

void easeTrails(World& world) {
    constexpr Tick settlingInterval = 256; // Easing takes thousands of ticks to reach a denormal.
    Motion& motion = world.motion;
    motion.heroTrail = mix(motion.heroTrail, world.hero.position, trailEasing);
    motion.bossTrail = mix(motion.bossTrail, world.boss.position, trailEasing);
    if (world.tick % settlingInterval == 0)
        settle(motion);
}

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

double roomAhead(Vec2 from, Vec2 heading, double radius) {
    const double outward = dot(from, heading);
    const double squared = outward * outward + radius * radius - dot(from, from);
    return std::max(std::sqrt(std::max(squared, 0.0)) - outward, 0.0);
}

Vec2 heldDirection(const World& world, Input input) {
    const Vec2 forward = world.towardBoss();
    return limited((rightOf(forward) * input.right + forward * input.forward) / Input::fullTilt, 1);
}

[[gnu::noinline]] void keepInBounds(World& world) {
    Vec2& hero = world.hero.position;
    Vec2& boss = world.boss.position;
    boss = limited(boss, world.arenaRadius);
    hero = limited(hero, world.arenaRadius);
    const double body = world.boss.values.bodyRadius;
    if (within(hero, boss, body - 2 * distanceTolerance) && !world.boss.leap.covers(world.tick))
        hero = spotInArena(boss, -world.towardBoss(), body, world.arenaRadius);
}

void moveFighters(const StepContext& context, Input input) {
    const bool stirs =
        input.moving() || context.hero.roll.covers(context.now) || context.now < context.hero.pushed.end;
    const Vec2 heroVelocity = stirs ? moveHero(context, input) : Vec2{};
    if (context.hero.airborne)
        fall(context);
    // A press may be a lunge. Edits come with a new phase, on this tick or late in the last.
    const bool disturbed = stirs || input.presses != 0 || context.now - 1 <= context.boss.phaseSpan.begin ||
                           context.boss.waiting;
    if (disturbed && !inBounds(context.world))
        keepInBounds(context.world);
    const double bossStride = moveBoss(context);
    followWithMotion(context, heroVelocity, bossStride);
}

} // namespace golem::duel
