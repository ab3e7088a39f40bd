#include "game/duel/analysis/Plan.h"
#include "game/duel/analysis/Reactions.h"
#include "game/duel/analysis/Strings.h"
#include "game/duel/checks/CheckContext.h"
#include "game/duel/rules/BossMachine.h"

#include <algorithm>
#include <cmath>

namespace golem::playtest {
namespace {

// Seconds.
constexpr double longestTiming = 60;
constexpr double usualCooldown = 0.45;

/// The later blows of a string are warned of by the earlier ones, or by a move that leads in to them.
bool isWarnedOf(const CheckContext& context, int attack, int stage, Tick warning) {
    const std::vector<int> leadIns = leadInsTo(context.tuning, stage, attack);
    return !leadIns.empty() && std::ranges::all_of(leadIns, [&](int leadIn) {
        const duel::AttackTuning before = attackIn(context.tuning, leadIn, stage);
        return !before.hits.empty() ||
               context.inStage(leadIn, stage).windup + before.strike + warning >= toTicks(shortestFairWindup);
    });
}

void checkWindup(CheckContext& context, int attack) {
    const duel::Tuning& tuning = context.tuning;
    if (tuning.attacks[attack].hits.empty())
        return;
    CheckContext::Fastest fastest{.warning = toTicks(shortestFairWindup)};
    for (int stage = 0; stage < context.stageCount(); ++stage)
        if (const CheckContext::Fastest here = context.inStage(attack, stage);
            here.warning < fastest.warning && context.isUsed(attack, stage) &&
            !isWarnedOf(context, attack, stage, here.warning))
            fastest = here;
    if (fastest.warning >= toTicks(shortestFairWindup))
        return;

    const double share = fastest.healthShare;
    const double speed = stagePlayed(tuning, fastest.stage).speed;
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
    context
        .error("windup-too-short", changes.front().path,
               "The windup of " + context.nameOf(attack) + " lasts " +
                   secondsText(toSeconds(fastest.windup)) + when +
                   ". Under 0.4 s, few players who are surprised can answer.",
               Fix{"Keep the windup at 0.4 s or more", changes})
        .subject = attackSubject(attack);
}

struct Opening {
    std::string name;
    std::string path;
    Tick length = 0;
    double heroDistance = 0; ///< From the boss, as it appears.
};

/// The hero waits where the boss stops, unless the attack parts them.
double distanceAfter(CheckContext& context, int attack) {
    const duel::Tuning& tuning = context.tuning;
    const duel::AttackTuning& values = tuning.attacks[attack];
    const double waiting = context.waitingDistance(attack);
    const duel::Hit& hit = values.firstHit();
    if (hit.travel == duel::Travel::WithBoss)
        return std::clamp(hit.speed * toSeconds(hit.active) - waiting, 0.0, tuning.arenaRadius);
    if (values.laidOut)
        return std::max(waiting - std::max(values.advance.distance, 0.0), tuning.boss.bodyRadius);
    const bool mustBeLeft = values.walks && !hit.rollAvoids && !hit.jumpAvoids;
    return mustBeLeft ? hit.radius : waiting;
}

/// Whether a follow-up always takes its opening's place. A chain that never ends is cut short, and then
/// opens.
bool neverOpens(const duel::Tuning& tuning, int attack) {
    for (std::size_t link = 0; link < tuning.attacks.size(); ++link) {
        const auto& followUps = tuning.attacks[attack].followUps;
        const auto certain = std::ranges::find_if(followUps, [](const duel::FollowUp& next) {
            return next.chance >= 1 && next.maxRange == duel::unlimited;
        });
        if (certain == followUps.end())
            return link > 0;
        attack = certain->attack;
    }
    return false;
}

void checkOpening(CheckContext& context, const Opening& opening) {
    const duel::HeroTuning& hero = context.tuning.hero;
    const double body = context.tuning.boss.bodyRadius;
    const bool combo = hero.offence == duel::Offence::Combo;
    const double walk = std::max(opening.heroDistance, body) - hero.strikingRange();
    if (hero.strikingRange() < body) {
        const std::string path = combo ? "hero.swordReach" : "hero.counter.range";
        const Fix fix = context.setting(path, std::ceil(body + 0.5));
        context.error("opening-too-short", path,
                      opening.name + " can never be used: the hero strikes from " +
                          numberText(hero.strikingRange()) + " units, and the boss's body keeps them " +
                          numberText(body) + " away.",
                      context.isModest(fix) ? fix : std::optional<Fix>());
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
    const Fix fix = context.setting(opening.path, roomySeconds(needed));
    context.error("opening-too-short", opening.path,
                  opening.name + " lasts " + secondsText(toSeconds(opening.length)) + " and needs " +
                      secondsText(needed) + ": 0.3 s to react" +
                      (walking > 0 ? ", " + secondsText(walking) + " to walk in" : "") +
                      (combo ? ", " + secondsText(swinging) + " for the combo" : "") + '.',
                  needed <= longestTiming && context.isModest(fix) ? fix : std::optional<Fix>());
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
        if (!context.preset.applies(context.preset.slotAt(path).value()) || neverOpens(tuning, attack))
            continue;
        context.judge("the opening after " + context.nameOf(attack), [&] {
            (values.opening > 0 ? openings : closed)
                .push_back({"The opening after " + context.nameOf(attack), path, values.opening,
                            distanceAfter(context, attack)});
        });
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
                      context.setting(path, 1.0));
    }
}

} // namespace golem::playtest
