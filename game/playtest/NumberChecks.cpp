#include "game/analysis/PressWindows.h"
#include "game/analysis/Reactions.h"
#include "game/playtest/Examination.h"
#include "game/playtest/Footwork.h"

#include <algorithm>
#include <cmath>

namespace golem::playtest {
namespace {

// Seconds.
constexpr double longestTiming = 60;
constexpr double usualCooldown = 0.45;

/// The least share of its health with which the boss can begin an attack in this stage.
double lowestShare(const Examination& exam, int stage) {
    const duel::Tuning& tuning = exam.tuning;
    const double blow =
        tuning.hero.offence == duel::Offence::Combo ? tuning.hero.comboDamage : tuning.hero.counterDamage;
    const double start = std::max(tuning.boss.startHealth, tuning.stages[stage].threshold);
    if (blow <= 0)
        return start;
    const double first = tuning.boss.startHealth > exam.endOfStage(stage) ? tuning.boss.startHealth : start;
    const double step = blow / tuning.boss.health;
    return first - std::max(0.0, std::ceil((first - exam.endOfStage(stage)) / step - 1e-9) - 1) * step;
}

void checkWindup(Examination& exam, int attack) {
    const duel::Tuning& tuning = exam.tuning;
    Tick shortest = longestFight;
    double share = 1;
    for (int stage = 0; stage < exam.stageCount(); ++stage)
        if (const Tick windup = windupTicks(tuning, attack, stage, lowestShare(exam, stage));
            exam.isUsed(attack, stage) && windup < shortest) {
            shortest = windup;
            share = lowestShare(exam, stage);
        }
    if (shortest >= toTicks(shortestFairWindup))
        return;

    const double full = tuning.attacks[attack].windupSeconds;
    const bool asSet = toTicks(full) < toTicks(shortestFairWindup);
    Changes changes;
    if (asSet)
        changes.push_back({attackField(tuning, attack, "windup"), shortestFairWindup});
    const bool shrinks = std::max(full, shortestFairWindup) - tuning.boss.windupSpeedupSeconds * (1 - share) <
                         shortestFairWindup;
    if (shrinks && tuning.boss.minWindupSeconds < shortestFairWindup)
        changes.push_back({"boss.minWindup", shortestFairWindup});
    if (tuning.escalation.windupCut > 0 && tuning.escalation.minWindupSeconds < shortestFairWindup)
        changes.push_back({"escalation.minWindup", shortestFairWindup});
    const std::string when = asSet ? "" : " with " + percentText(share) + " of the boss's health left";
    exam.error("windup-too-short", changes.front().path,
               "The windup of " + exam.nameOf(attack) + " lasts " + secondsText(toSeconds(shortest)) + when +
                   ". Under 0.4 s, few players who are surprised can answer.",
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
    if (values.kind == duel::AttackKind::Charge)
        return std::clamp(values.speed * toSeconds(values.volleyTicks()) - waiting, 0.0, tuning.arenaRadius);
    const bool mustBeLeft = values.walks() && !values.rollAvoids && !values.jumpable();
    return mustBeLeft ? values.radius : waiting;
}

void checkOpening(Examination& exam, const Opening& opening) {
    const duel::HeroTuning& hero = exam.tuning.hero;
    const double body = exam.tuning.boss.bodyRadius;
    const bool combo = hero.offence == duel::Offence::Combo;
    const double walk = std::max(opening.heroDistance, body) - strikingRange(hero);
    if (strikingRange(hero) < body) {
        const std::string path = combo ? "hero.swordReach" : "hero.counter.range";
        exam.error("opening-too-short", path,
                   opening.name + " can never be used: the hero strikes from " +
                       numberText(strikingRange(hero)) + " units, and the boss's body keeps them " +
                       numberText(body) + " away.",
                   Examination::setting(path, std::ceil(body + 0.5)));
        return;
    }
    if (walk > 0 && hero.moveSpeed <= 0) {
        exam.error("opening-too-short", "hero.moveSpeed",
                   opening.name + " can never be used: the hero's walking speed is 0.");
        return;
    }
    const double walking = walk > 0 ? walk / hero.moveSpeed : 0;
    const double swinging = combo ? toSeconds(hero.comboHits * std::max(hero.comboSwing, 1)) : 0;
    const double needed = reactionToOpening + walking + swinging;
    if (toSeconds(opening.length) >= needed - 1e-9)
        return;
    exam.error("opening-too-short", opening.path,
               opening.name + " lasts " + secondsText(toSeconds(opening.length)) + " and needs " +
                   secondsText(needed) + ": 0.3 s to react" +
                   (walking > 0 ? ", " + secondsText(walking) + " to walk in" : "") +
                   (combo ? ", " + secondsText(swinging) + " for the combo" : "") + '.',
               needed <= longestTiming ? Examination::setting(opening.path, roomySeconds(needed))
                                       : std::optional<Fix>());
}

} // namespace

void checkWindups(Examination& exam) {
    for (const int attack : exam.usedAttacks())
        checkWindup(exam, attack);
}

void checkOpenings(Examination& exam) {
    const duel::Tuning& tuning = exam.tuning;
    std::vector<Opening> openings;
    if (tuning.punish.after == duel::PunishAfter::Loop)
        openings.push_back({"The stun", timingField(tuning, Phase::Stun, noAttack, 0), stunTicks(tuning),
                            tuning.punish.distance});
    std::vector<Opening> closed;
    for (const int attack : exam.usedAttacks()) {
        const duel::AttackTuning& values = tuning.attacks[attack];
        const std::string path = attackField(tuning, attack, "opening");
        if (!exam.preset.applies(exam.preset.slotAt(path).value()))
            continue;
        const double distance = distanceAfter(tuning, attack);
        (values.opening > 0 ? openings : closed)
            .push_back({"The opening after " + exam.nameOf(attack), path, values.opening, distance});
    }
    // An attack may have no opening, so long as something else lets the boss be hurt.
    if (openings.empty() && !closed.empty() && tuning.boss.chipDamage == 0)
        openings.push_back(closed.front());
    for (const Opening& opening : openings)
        checkOpening(exam, opening);
}

void checkInvulnerability(Examination& exam) {
    const duel::DodgeTuning& dodge = exam.tuning.hero.dodge;
    if (dodge.invulnerable == 0 || dodge.period() > dodge.invulnerable)
        return;
    Changes changes;
    if (dodge.cooldown == 0)
        changes.push_back({"hero.dodge.cooldown", usualCooldown});
    if (dodge.cooldownFrom == duel::CooldownFrom::Press)
        changes.push_back({"hero.dodge.cooldownFrom", std::string("end")});
    const double cooldown = dodge.cooldown > 0 ? toSeconds(dodge.cooldown) : usualCooldown;
    exam.error("permanent-invulnerability", changes.front().path,
               "A dodge is allowed every " + secondsText(toSeconds(dodge.period())) + " and protects for " +
                   secondsText(toSeconds(dodge.invulnerable)) +
                   ", so chained dodges leave no vulnerable tick.",
               Fix{"Leave " + secondsText(cooldown) + " of cooldown after invulnerability", changes});
}

void checkHitShapes(Examination& exam) {
    for (const int attack : exam.usedAttacks()) {
        const duel::AttackTuning& values = exam.tuning.attacks[attack];
        const double scale = exam.tuning.rules.fairArena ? 1 : values.unfairHitScale;
        if (scale <= 1 || values.width <= 0)
            continue;
        const std::string path = attackField(exam.tuning, attack, "unfairHitScale");
        exam.error("hitbox-mismatch", path,
                   exam.nameOf(attack) + " is drawn " + numberText(values.width) + " units wide and hits " +
                       numberText(std::round(values.width * scale * 1000) / 1000) + " wide.",
                   Examination::setting(path, 1.0));
    }
}

} // namespace golem::playtest
