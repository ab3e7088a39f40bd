#include "game/duel/rules/BossMachine.h"
#include "game/duel/rules/StepContext.h"

#include <utility>

namespace golem::duel {
namespace {

constexpr Tick knockbackTicks = toTicks(0.15);
constexpr Tick aftermathTicks = toTicks(1.5);
/// Live or still to come: a whole attack's, beside as many as can be live.
constexpr int maxHazards = maxHazardsOfAnAttack + maxLiveHazards;

void cancel(Hazard& hazard, Tick now) {
    hazard.cancelled = hazard.last = true;
    hazard.flight = {now, now};
}

/// Past either limit, the oldest go.
void keepToLimits(const StepContext& context) {
    Hazards& hazards = context.world.hazards;
    auto excess = std::ranges::count(hazards, false, &Hazard::cancelled) - maxHazards;
    for (auto oldest = hazards.begin(); excess > 0; ++oldest)
        if (!oldest->cancelled) {
            cancel(*oldest, context.now);
            --excess;
        }
    const auto isLive = [&](const Hazard& hazard) { return hazard.flight.covers(context.now); };
    const auto liveSince = [&](const Hazard& hazard) {
        return isLive(hazard) ? hazard.flight.begin : context.now + 1;
    };
    for (excess = std::ranges::count_if(hazards, isLive) - maxLiveHazards; excess > 0; --excess)
        cancel(*std::ranges::min_element(hazards, {}, liveSince), context.now);
}

bool touchesHero(const StepContext& context, const Hazard& hazard) {
    const Hero& hero = context.hero;
    if (hero.mercy.covers(context.now) || (hazard.hit.rollAvoids && hero.invulnerable.covers(context.now)))
        return false;
    if (hazard.hit.jumpAvoids && hero.height > hazard.hit.height)
        return false;
    if (hazard.covers(hero.position, context.now, hazard.hitScale))
        return true;
    // A fast one may have passed the hero within the tick: try it where it came nearest.
    const double strideSquared = dot(hazard.stride, hazard.stride);
    if (strideSquared == 0 || context.now >= hazard.flight.end)
        return false;
    const double back = dot(hazard.originAt(context.now) - hero.position, hazard.stride) / strideSquared;
    return back > 0 &&
           hazard.covers(hero.position + hazard.stride * std::min(back, 1.0), context.now, hazard.hitScale);
}

void takeHealth(Hero& hero, double damage) {
    if (!hero.invincible)
        hero.health = healthAfter(hero.health, damage);
}

void hurtHero(const StepContext& context, const Event& hit, Tick stun) {
    Hero& hero = context.hero;
    const Tick now = context.now;
    takeHealth(hero, hit.damage);
    hero.mercy = {now, now + hero.values.mercy};
    if (hero.healing.covers(now)) {
        hero.healing = {};
        hero.committed.end = now;
    }
    if (stun > 0) {
        hero.stunned = {now, std::max(hero.stunned.end, now + stun)};
        hero.committed = {now, std::max(hero.committed.end, hero.stunned.end)};
        hero.roll.end = std::min(hero.roll.end, now);
        hero.swing = hero.parry = {};
        hero.dodgeKept = hero.swingKept = hero.guardUp = false;
    }
    context.report(hit);
}

void knockBack(const StepContext& context, const Hazard& hazard) {
    const bool flies = hazard.hit.travel == Travel::Ahead && context.now < hazard.flight.end;
    const Vec2 away = flies ? hazard.heading
                            : direction(context.hero.position - hazard.originAt(context.now), hazard.heading);
    context.hero.pushed = {context.now + 1, context.now + 1 + knockbackTicks};
    context.hero.pushStep = away * (hazard.hit.knockback / knockbackTicks);
}

Event eventOf(EventType type, const Hazard& hazard, double damage = 0) {
    return {.type = type,
            .attack = hazard.attack,
            .seen = hazard.seen,
            .id = hazard.id(),
            .part = hazard.part,
            .damage = damage};
}

void markConnected(const StepContext& context, int use) {
    context.boss.connected = context.boss.connected || use == context.boss.uses;
    for (Hazard& hazard : context.world.hazards)
        hazard.connected = hazard.connected || hazard.use == use;
}

/// The hazard has reached the hero. True if it was parried.
[[gnu::noinline]] bool meetHero(const StepContext& context, Hazard& hazard) {
    Hero& hero = context.hero;
    const Hit& hit = hazard.hit;
    const GuardTuning& guard = hero.values.guard;
    const bool parried = hero.guardUp && hit.parryable && hero.parry.covers(context.now);
    const bool guarded = hero.guardUp && hit.blockable;
    if (parried) {
        context.report(eventOf(EventType::Parry, hazard));
    } else if (guarded && spendStamina(context, guard.cost)) {
        const double damage = healthAfter(hit.damage, hit.damage * guard.reduction);
        takeHealth(hero, damage);
        context.report(eventOf(EventType::Block, hazard, damage));
    } else {
        hurtHero(context, eventOf(EventType::Hit, hazard, hit.damage),
                 std::max(hit.stun, guarded ? guard.breakStun : 0));
        if (hit.knockback > 0)
            knockBack(context, hazard);
    }
    if (!parried)
        markConnected(context, hazard.use);
    hazard.landed = true;
    hazard.landsAgain = context.now + std::max(hit.every, 1);
    if (hit.travel == Travel::Ahead) {
        hazard.flight.end = context.now;
        hazard.drifting.end = std::min(hazard.drifting.end, context.now + 1);
    }
    return parried;
}

/// True if it was parried.
bool judge(const StepContext& context, Hazard& hazard) {
    if (hazard.cancelled)
        return false;
    if (hazard.impactTick() == context.now && (hazard.copy == 0 || hazard.hit.interval > 0))
        context.report(eventOf(EventType::Impact, hazard));
    const bool armed = !hazard.landed || (hazard.hit.every != unset && context.now >= hazard.landsAgain);
    return armed && hazard.hurtsOn(context.now) && context.hero.health > 0 && touchesHero(context, hazard) &&
           meetHero(context, hazard);
}

void retire(const StepContext& context, Hazard& hazard) {
    hazard.retired = true;
    if (Hazards& spent = context.world.motion.spent; !hazard.cancelled) {
        std::erase_if(spent,
                      [&](const Hazard& old) { return old.flight.end < context.now - aftermathTicks; });
        if (std::ssize(spent) > 2 * maxLiveHazards)
            spent.erase(spent.begin());
        spent.push_back(hazard);
    }
    const auto goesOn = [&](const Hazard& other) { return other.use == hazard.use && !other.retired; };
    if (!hazard.connected && std::ranges::none_of(context.world.hazards, goesOn))
        context.report({.type = EventType::Evade, .attack = hazard.attack, .seen = hazard.seen});
}

/// Judges the hazards from this place in the list on. True if one of them was parried.
bool judgeFrom(const StepContext& context, std::size_t first) {
    Hazards& hazards = context.world.hazards;
    if (std::ssize(hazards) > maxLiveHazards)
        keepToLimits(context);
    bool parried = false;
    for (Hazard& hazard : std::span(hazards).subspan(first)) {
        if (judge(context, hazard) && canBeBroken(context.boss.phase, context.boss.broken)) {
            parried = true;
            cancelBossHazards(context);
        }
        if (hazard.flight.end == context.now)
            retire(context, hazard);
    }
    return parried;
}

} // namespace

void judgeHazards(const StepContext& context) {
    Hazards& hazards = context.world.hazards;
    // A parry or the end of a strike can begin the next attack, whose hits may be live at once.
    for (std::size_t judged = 0; judged < hazards.size() || context.now == context.boss.strikeEnd;) {
        const bool parried = judgeFrom(context, std::exchange(judged, hazards.size()));
        if (parried && context.hero.health > 0)
            breakBoss(context);
        if (context.now == context.boss.strikeEnd)
            closeStrike(context);
        warnOfNextVolleys(context);
    }
    bool anyRetired = false;
    for (Hazard& hazard : hazards) {
        if (hazard.cancelled && !hazard.retired)
            retire(context, hazard);
        anyRetired = anyRetired || hazard.retired;
    }
    if (anyRetired)
        std::erase_if(hazards, [](const Hazard& hazard) { return hazard.retired; });
}

void judgeContact(const StepContext& context) {
    constexpr double skin = 0.01; // Units.
    Boss& boss = context.boss;
    const Hero& hero = context.hero;
    for (const Span spared : {boss.touched, boss.leap, hero.invulnerable, hero.mercy})
        if (spared.covers(context.now))
            return;
    if (hero.health <= 0 || !within(hero.position, boss.position, boss.values.bodyRadius + skin))
        return;
    boss.touched = {context.now, context.now + ticksPerSecond};
    hurtHero(context,
             {.type = EventType::Hit,
              .attack = contactAttack,
              .seen = boss.touches++,
              .damage = boss.values.contactDamage},
             0);
}

void cancelBossHazards(const StepContext& context) {
    for (Hazard& hazard : context.world.hazards)
        if (!hazard.retired && (hazard.hit.from == Placement::Boss || hazard.flight.begin > context.now))
            cancel(hazard, context.now);
}

} // namespace golem::duel
