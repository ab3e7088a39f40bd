#include "game/duel/analysis/PressWindows.h"
#include "game/duel/analysis/Reactions.h"
#include "game/duel/checks/CheckContext.h"
#include "game/duel/rules/BossMachine.h"

#include <algorithm>
#include <cmath>

namespace golem::playtest {
namespace {

// Seconds.
constexpr double longestTiming = 60;
constexpr double usualCooldown = 0.45;

/// The least share of its health with which the boss can begin an attack in this stage.
double lowestShare(const CheckContext& context, int stage) {
    const duel::Tuning& tuning = context.tuning;
    const double blow =
        tuning.hero.offence == duel::Offence::Combo ? tuning.hero.comboDamage : tuning.hero.counterDamage;
    const double start = std::max(tuning.boss.startHealth, tuning.stages[stage].threshold);
    if (blow <= 0)
        return start;
    const double first =
        tuning.boss.startHealth > context.endOfStage(stage) ? tuning.boss.startHealth : start;
    const double step = blow / tuning.boss.health;
    return first - std::max(0.0, std::ceil((first - context.endOfStage(stage)) / step - 1e-9) - 1) * step;
}

void checkWindup(CheckContext& context, int attack) {
    const duel::Tuning& tuning = context.tuning;
    const duel::AttackTuning& values = tuning.attacks[attack];
    if (values.hits.empty())
        return;
    Tick shortest = longestFight;
    Tick lead = 0; // A hit that comes late in its strike gives that much more warning.
    double share = 1;
    double speed = 1;
    for (int stage = 0; stage < context.stageCount(); ++stage) {
        const Tick windup = windupTicks(tuning, attack, stage, lowestShare(context, stage));
        const Tick late = values.laidOut
                              ? std::ranges::min(attackIn(tuning, attack, stage).hits, {}, &duel::Hit::at).at
                              : 0;
        if (context.isUsed(attack, stage) && windup + late < shortest + lead) {
            shortest = windup;
            lead = late;
            share = lowestShare(context, stage);
            speed = stagePlayed(tuning, stage).speed;
        }
    }
    if (shortest + lead >= toTicks(shortestFairWindup))
        return;

    const double full = tuning.attacks[attack].windupSeconds;
    const double fair = speed == 1 ? shortestFairWindup : roomySeconds(shortestFairWindup * speed);
    const bool asSet = toTicks(full) < toTicks(fair);
    Changes changes;
    if (asSet)
        changes.push_back({attackField(tuning, attack, "windup"), fair});
    const bool shrinks = std::max(full, fair) - tuning.boss.windupSpeedupSeconds * (1 - share) < fair;
    if (shrinks && tuning.boss.minWindupSeconds < fair)
        changes.push_back({"boss.minWindup", fair});
    if (tuning.escalation.windupCut > 0 && tuning.escalation.minWindupSeconds < fair)
        changes.push_back({"escalation.minWindup", fair});
    if (changes.empty()) // Rounding has taken a tick off it.
        changes.push_back({attackField(tuning, attack, "windup"), roomySeconds(full + 0.05)});
    const std::string when = (speed == 1 ? "" : " at a stage's speed of " + numberText(speed)) +
                             (asSet ? "" : " with " + percentText(share) + " of the boss's health left");
    context.error("windup-too-short", changes.front().path,
                  "The windup of " + context.nameOf(attack) + " lasts " + secondsText(toSeconds(shortest)) +
                      when + ". Under 0.4 s, few players who are surprised can answer.",
                  Fix{"Keep the windup at 0.4 s or more", changes});
}

struct Opening {
    std::string name;
    std::string path;
    Tick length = 0;
    double heroDistance = 0; ///< From the boss, as it appears.
};

/// The hero waits where the boss stops, unless the attack parts them.
double distanceAfter(const duel::Tuning& tuning, int attack) {
    const duel::AttackTuning& values = tuning.attacks[attack];
    const double waiting = waitingDistance(tuning, attack);
    const duel::Hit& hit = values.firstHit();
    if (hit.travel == duel::Travel::WithBoss)
        return std::clamp(hit.speed * toSeconds(hit.active) - waiting, 0.0, tuning.arenaRadius);
    if (values.laidOut)
        return std::max(waiting - std::max(values.advance.distance, 0.0), tuning.boss.bodyRadius);
    const bool mustBeLeft = values.walks && !hit.rollAvoids && !hit.jumpAvoids;
    return mustBeLeft ? hit.radius : waiting;
}

void checkOpening(CheckContext& context, const Opening& opening) {
    const duel::HeroTuning& hero = context.tuning.hero;
    const double body = context.tuning.boss.bodyRadius;
    const bool combo = hero.offence == duel::Offence::Combo;
    const double walk = std::max(opening.heroDistance, body) - hero.strikingRange();
    if (hero.strikingRange() < body) {
        const std::string path = combo ? "hero.swordReach" : "hero.counter.range";
        context.error("opening-too-short", path,
                      opening.name + " can never be used: the hero strikes from " +
                          numberText(hero.strikingRange()) + " units, and the boss's body keeps them " +
                          numberText(body) + " away.",
                      CheckContext::setting(path, std::ceil(body + 0.5)));
        return;
    }
    if (walk > 0 && hero.moveSpeed <= 0) {
        context.error("opening-too-short", "hero.moveSpeed",
                      opening.name + " can never be used: the hero's walking speed is 0.");
        return;
    }
    const double walking = walk > 0 ? walk / hero.moveSpeed : 0;
    Tick swings = 0;
    for (int swing = 0; combo && swing < hero.comboHits; ++swing)
        swings += hero.swingAt(swing).time;
    const double swinging = toSeconds(swings);
    const double needed = reactionToOpening + walking + swinging;
    if (toSeconds(opening.length) >= needed - 1e-9)
        return;
    context.error("opening-too-short", opening.path,
                  opening.name + " lasts " + secondsText(toSeconds(opening.length)) + " and needs " +
                      secondsText(needed) + ": 0.3 s to react" +
                      (walking > 0 ? ", " + secondsText(walking) + " to walk in" : "") +
                      (combo ? ", " + secondsText(swinging) + " for the combo" : "") + '.',
                  needed <= longestTiming ? CheckContext::setting(opening.path, roomySeconds(needed))
                                          : std::optional<Fix>());
}

} // namespace

void checkWindups(CheckContext& context) {
    for (const int attack : context.usedAttacks())
        checkWindup(context, attack);
}

void checkOpenings(CheckContext& context) {
    const duel::Tuning& tuning = context.tuning;
    std::vector<Opening> openings;
    if (tuning.punish.after == duel::PunishAfter::Loop)
        openings.push_back({"The stun", timingField(tuning, Phase::Stun, noAttack, 0), stunTicks(tuning),
                            tuning.punish.distance});
    std::vector<Opening> closed;
    for (const int attack : context.usedAttacks()) {
        const duel::AttackTuning& values = tuning.attacks[attack];
        const std::string path = attackField(tuning, attack, "opening");
        if (!context.preset.applies(context.preset.slotAt(path).value()))
            continue;
        const double distance = distanceAfter(tuning, attack);
        (values.opening > 0 ? openings : closed)
            .push_back({"The opening after " + context.nameOf(attack), path, values.opening, distance});
    }
    if (openings.empty() && tuning.boss.chipDamage == 0 && tuning.hero.guard.parry > 0)
        openings.push_back({"The stagger after a parry", "boss.stagger",
                            phaseTicks(tuning, Phase::Stagger, noAttack, 0, 1), 0});
    // An attack may have no opening, so long as something else lets the boss be hurt.
    if (openings.empty() && !closed.empty() && tuning.boss.chipDamage == 0)
        openings.push_back(closed.front());
    for (const Opening& opening : openings)
        checkOpening(context, opening);
}

void checkInvulnerability(CheckContext& context) {
    const duel::DodgeTuning& dodge = context.tuning.hero.dodge;
    if (dodge.invulnerable == 0 || dodge.period() > dodge.invulnerable)
        return;
    Changes changes;
    if (dodge.cooldown == 0)
        changes.push_back({"hero.dodge.cooldown", usualCooldown});
    if (dodge.cooldownFrom == duel::CooldownFrom::Press)
        changes.push_back({"hero.dodge.cooldownFrom", std::string("end")});
    const double cooldown = dodge.cooldown > 0 ? toSeconds(dodge.cooldown) : usualCooldown;
    context.error("permanent-invulnerability", changes.front().path,
                  "A dodge is allowed every " + secondsText(toSeconds(dodge.period())) +
                      " and protects for " + secondsText(toSeconds(dodge.invulnerable)) +
                      ", so chained dodges leave no vulnerable tick.",
                  Fix{"Leave " + secondsText(cooldown) + " of cooldown after invulnerability", changes});
}

void checkHitShapes(CheckContext& context) {
    for (const int attack : context.usedAttacks()) {
        const duel::Hit& hit = context.tuning.attacks[attack].firstHit();
        const double scale = context.tuning.rules.fairArena ? 1 : hit.unfairHitScale;
        if (scale <= 1 || hit.width <= 0)
            continue;
        const std::string path = attackField(context.tuning, attack, "unfairHitScale");
        context.error("hitbox-mismatch", path,
                      context.nameOf(attack) + " is drawn " + numberText(hit.width) +
                          " units wide and hits " + numberText(std::round(hit.width * scale * 1000) / 1000) +
                          " wide.",
                      CheckContext::setting(path, 1.0));
    }
}

} // namespace golem::playtest
