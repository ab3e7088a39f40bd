#include "game/duel/rules/StepContext.h"

namespace golem::duel {
namespace {

// The share of the remaining difference that is closed each tick.
constexpr double turnEasing = 0.06;
constexpr double aimEasing = 0.2;

constexpr double aligned = 1 - 4e-5; // The cosine of half a degree: no turn is needed.
constexpr double stepsInABound = 3;  // A charging boss covers this many walking steps with each of its own.

void easeToward(Boss& boss, Vec2 wanted, double easing) {
    if (dot(boss.facing, wanted) > aligned)
        return;
    // Easing straight toward a heading behind it would never get round.
    if (dot(boss.facing, wanted) < 0)
        wanted = rightOf(boss.facing) * (dot(rightOf(boss.facing), wanted) < 0 ? -1 : 1);
    boss.facing = direction(mix(boss.facing, wanted, easing), wanted);
}

void turnToward(Boss& boss, Vec2 wanted, double easing) {
    if (boss.fastestTurn)
        boss.facing = turnedToward(boss.facing, wanted, *boss.fastestTurn);
    else
        easeToward(boss, wanted, easing);
}

/// Most often it already does, which takes no square root to tell.
inline void faceHero(const StepContext& context) {
    const Vec2 offset = context.hero.position - context.boss.position;
    const double ahead = dot(context.boss.facing, offset);
    if (ahead <= 0 || ahead * ahead <= aligned * aligned * dot(offset, offset) || context.boss.fastestTurn)
        turnToward(context.boss, -context.world.towardBoss(), turnEasing);
}

/// Returns the units walked.
inline double closeIn(const StepContext& context, double speed, double stopDistance) {
    Boss& boss = context.boss;
    const Vec2 offset = context.hero.position - boss.position;
    const double stop = std::max(stopDistance, boss.values.bodyRadius);
    if (dot(offset, offset) <= stop * stop)
        return 0;
    const double apart = length(offset);
    const double stride = std::clamp(apart - stop, 0.0, speed * secondsPerTick);
    boss.position += offset / apart * stride;
    return stride;
}

double walkToward(const StepContext& context, Vec2 goal) {
    Boss& boss = context.boss;
    const Vec2 stride = limited(goal - boss.position, boss.values.moveSpeed * secondsPerTick);
    boss.position += stride;
    keepInBounds(context.world);
    return length(stride);
}

double walkWithVolley(const StepContext& context) {
    const Boss& boss = context.boss;
    faceHero(context);
    const double stride = closeIn(context, boss.values.moveSpeed, boss.values.stopDistance);
    // By parts: one wide load would stall on the two narrow stores just made.
    Hazard& hazard = context.world.hazards.back();
    hazard.origin.x = boss.position.x;
    hazard.origin.z = boss.position.z;
    hazard.heading.x = boss.facing.x;
    hazard.heading.z = boss.facing.z;
    return stride;
}

/// The landing spot follows the hero, so chasing the golem never shortens the walk in.
[[gnu::noinline]] void reel(const StepContext& context) {
    Boss& boss = context.boss;
    const Vec2 away = context.world.towardBoss();
    const Vec2 landing =
        spotInArena(context.hero.position, away, boss.reelDistance, context.world.arenaRadius);
    boss.position = mix(boss.position, landing, 1.0 / (boss.phaseSpan.end - context.now));
    turnToward(boss, -away, aimEasing);
    keepInBounds(context.world);
}

/// A hero in the way is not carried along, so a roll can pass through.
void shoveAside(const StepContext& context, Vec2 heading, double bodyRadius) {
    const Vec2 offset = context.hero.position - context.boss.position;
    const double ahead = dot(offset, heading);
    const double aside = dot(offset, rightOf(heading));
    const double clear = std::sqrt(std::max(0.0, bodyRadius * bodyRadius - ahead * ahead));
    if (std::abs(aside) < clear)
        context.hero.position += rightOf(heading) * ((aside < 0 ? -clear : clear) - aside);
    keepInBounds(context.world);
}

/// Returns the units of gait.
[[gnu::noinline]] double charge(const StepContext& context, const Hazard& hazard) {
    context.boss.position = hazard.origin + hazard.heading * hazard.charged(context.now);
    turnToward(context.boss, hazard.heading, aimEasing);
    shoveAside(context, hazard.heading, hazard.bodyRadius);
    return (hazard.charged(context.now) - hazard.charged(context.now - 1)) / stepsInABound;
}

double performVolleys(const StepContext& context) {
    Boss& boss = context.boss;
    const Hazards& hazards = context.world.hazards;
    // It stands still to aim: a walk would shift a beam's line, or block the gap between rocks.
    if (boss.phase == Phase::Windup && boss.attackValues.walks &&
        context.now < boss.phaseSpan.end - boss.attackValues.lockOn)
        return walkWithVolley(context);
    for (const Hazard& hazard : hazards)
        if (hazard.hit.travel == Travel::WithBoss && hazard.flight.covers(context.now))
            return charge(context, hazard);
    const auto own = std::ranges::find(hazards, boss.uses, &Hazard::use);
    if (own == hazards.end() || !boss.attackValues.turnsToAim)
        return 0;
    if (boss.fastestTurn && hazards.back().stillAims(context.now))
        faceHero(context);
    else
        turnToward(boss, own->heading, aimEasing);
    return 0;
}

Vec2 wayOfAdvance(const Boss& boss) {
    return boss.advanceStep < 0 ? -boss.aim : boss.aim;
}

/// Units, until its body meets the arena's edge.
double roomToAdvance(const World& world) {
    return roomAhead(world.boss.position, wayOfAdvance(world.boss),
                     world.arenaRadius - world.boss.values.bodyRadius);
}

/// Returns the units of gait.
double advance(const StepContext& context) {
    Boss& boss = context.boss;
    const Vec2 way = wayOfAdvance(boss);
    const double body = boss.values.bodyRadius;
    double stride = std::min(std::abs(boss.advanceStep), roomToAdvance(context.world));
    const Vec2 offset = context.hero.position - boss.position;
    const double aside = dot(offset, rightOf(way));
    if (boss.attackValues.advance.stopsOnContact && dot(offset, way) > 0 && std::abs(aside) < body)
        if (const double free = dot(offset, way) - std::sqrt(body * body - aside * aside); free <= stride) {
            stride = std::max(free, 0.0);
            boss.advanceStep = 0;
        }
    boss.position += way * stride;
    if (boss.leap.covers(context.now)) {
        boss.position = limited(boss.position, context.world.arenaRadius);
        return 0;
    }
    if (boss.advanceStep != 0)
        shoveAside(context, way, body);
    else
        keepInBounds(context.world);
    return stride / stepsInABound;
}

[[gnu::noinline]] double performLaidOut(const StepContext& context) {
    Boss& boss = context.boss;
    const AttackTuning& attack = boss.attackValues;
    if (boss.phase == Phase::Windup && context.now < boss.phaseSpan.end - attack.lockOn) {
        faceHero(context);
        boss.aim = boss.fastestTurn ? boss.facing : -context.world.towardBoss();
        return closeIn(context, attack.moveSpeed == unlimited ? boss.values.moveSpeed : attack.moveSpeed,
                       boss.values.stopDistance);
    }
    if (boss.phase == Phase::Strike && attack.strikeTurnRate > 0)
        boss.aim = turnedToward(boss.aim, -context.world.towardBoss(), boss.fastestTurn.value());
    // Its hits turn with its facing once the strike is over, so the two must agree by then.
    if (boss.phase == Phase::Strike && context.now + 1 == boss.phaseSpan.end)
        boss.facing = boss.aim;
    else
        easeToward(boss, boss.aim, aimEasing);
    return boss.advance.covers(context.now) && boss.advanceStep != 0 ? advance(context) : 0;
}

[[gnu::noinline]] double moveInGap(const StepContext& context) {
    constexpr double inset = 1e-6; // Units, so that it ends up inside the range.
    const Boss& boss = context.boss;
    const Vec2 hero = context.hero.position;
    const Vec2 away = context.world.towardBoss();
    const double apart = distance(hero, boss.position);
    const double arena = context.world.arenaRadius;
    const Range range = boss.intent.attack != noAttack ? boss.intent.range
                        : boss.waiting                 ? boss.sought
                                                       : Range();
    if (apart > range.most)
        return closeIn(context, boss.values.moveSpeed, range.most - inset);
    if (apart < range.least)
        return walkToward(context, spotInArena(hero, away, range.least + inset, arena));
    switch (boss.values.gapMove) {
    case GapMove::Chase:
        return closeIn(context, boss.values.moveSpeed,
                       std::max(boss.values.stopDistance, range.least + inset));
    case GapMove::Circle: {
        const Vec2 along = rightOf(away) * std::copysign(boss.values.moveSpeed * secondsPerTick, boss.whim.x);
        return walkToward(context, spotInArena(hero, direction(away * apart + along, away), apart, arena));
    }
    case GapMove::Roam:
        return walkToward(context, boss.whim * (arena - boss.values.bodyRadius));
    case GapMove::Stand:
        break;
    }
    return 0;
}

/// A blow that outlasts its strike is followed through, and not swung after the hero.
[[gnu::noinline]] bool followsThrough(const StepContext& context) {
    return std::ranges::any_of(context.world.hazards, [&](const Hazard& hazard) {
        return hazard.laidOut() && hazard.use == context.boss.uses && hazard.hit.from == Placement::Boss;
    });
}

} // namespace

Span advanceToCome(const StepContext& context) {
    const Boss& boss = context.boss;
    const Tick begin = std::max(boss.advance.begin, context.now + 1);
    if (begin >= boss.advance.end || boss.advanceStep == 0)
        return {};
    const double ticksOfRoom = std::round(roomToAdvance(context.world) / std::abs(boss.advanceStep));
    return {begin, Tick(std::min<double>(boss.advance.end, begin + ticksOfRoom))};
}

/// It runs on every tick, so what most ticks do not need is kept out of line.
double moveBoss(const StepContext& context) {
    const Boss& boss = context.boss;
    if (context.now == boss.leap.end)
        keepInBounds(context.world);
    if (boss.attacking())
        return boss.attackValues.laidOut ? performLaidOut(context) : performVolleys(context);
    if (boss.phase == Phase::Reel)
        reel(context);
    else if (boss.phase != Phase::Recover || !followsThrough(context))
        faceHero(context);
    const bool movesInGap = boss.chooses || boss.values.gapMove != GapMove::Stand;
    return boss.phase == Phase::Gap && movesInGap ? moveInGap(context) : 0;
}

} // namespace golem::duel
