#include "app/duel/inspector/DuelNotes.h"
#include "game/duel/analysis/ChoiceChances.h"
#include "game/duel/analysis/Plan.h"
#include "game/duel/analysis/Reactions.h"
#include "game/duel/analysis/Strings.h"

#include <algorithm>

namespace golem::notes {
namespace {

QString noOpening(const Subject& s) {
    bool opens = s.tuning.punish.after != duel::PunishAfter::Never || s.tuning.boss.chipDamage > 0;
    for (int index = 0; index < std::ssize(s.tuning.attacks) && !opens; ++index) {
        const duel::AttackTuning& attack = s.tuning.attacks[index];
        opens = attack.opening > 0 && isUsed(s.tuning, index);
    }
    return when(!opens, "With no stun and no attack's opening, the boss can never be hurt.");
}

QString shortStun(const Subject& s) {
    if (!s.tuning.rules.punishWindow)
        return QObject::tr("No effect while the punish window rule is off.");
    const std::optional<Tick> needed = s.punishTicks();
    if (!needed)
        return QObject::tr("The hero is too slow to reach the stunned boss.");
    const Tick inAll = toTicks(reactionToOpening) + *needed;
    return when(inAll > s.tuning.punish.duration, "Too short: reacting, walking in and striking take %1.",
                s.time(inAll));
}

QString insideTheBoss(const Subject& s, double reach) {
    return when(reach < s.tuning.boss.bodyRadius,
                "It can never land: the boss's body keeps the hero %1 away.",
                Subject::units(s.tuning.boss.bodyRadius));
}

QString tooHighToJump(const Subject& s) {
    return when(s.hit().height >= s.jumpHeight(), "It cannot be jumped: the hero rises only %1.",
                Subject::units(s.jumpHeight()));
}

QString nothingFits(const Subject& s) {
    if (!s.tuning.stages[s.index].chooses())
        return {};
    for (const ChoiceBand& band : choiceBands(s.tuning, s.index))
        if (band.nothingFits() && band.range.least < s.tuning.arenaRadius)
            return QObject::tr("Nothing fits from %1 to %2, so the boss walks instead.")
                .arg(localNumber(band.range.least, 2), Subject::units(band.range.most));
    return {};
}

QString escalationOff(const Subject& s) {
    return when(!s.tuning.rules.escalation, "No effect while the escalation rule is off.");
}

} // namespace

const Rules& cautions() {
    // clang-format off
    static const Rules rules{
        {"attacks.*.kind", [](const Subject& s) {
             return when(!isUsed(s.tuning, s.index), "Never used: add it to a health phase's pattern or choices."); }},
        {"attacks.*.hits.*.height", tooHighToJump},
        {"attacks.*.hits.*.speed", [](const Subject& s) {
             return when(s.hit().form == duel::Form::Ring && s.hit().speed == 0, "A ring that does not grow hits nothing."); }},
        {"stages.*.order", nothingFits},
        {"stages.*.choices.*.maxRange", [](const Subject& s) {
             return when(s.choice().range.most < s.tuning.boss.bodyRadius, "It never fits: the boss's body keeps the hero %1 away.",
                         Subject::units(s.tuning.boss.bodyRadius)); }},
        {"stages.*.choices.*.side", [](const Subject& s) {
             return when(s.choice().side > duel::Side::Front && s.tuning.boss.turnRate == duel::unlimited,
                         "Seldom true of a boss with no turn rate, which keeps facing the hero."); }},
        {"stages.*.choices.*.when", [](const Subject& s) {
             return when(s.choice().when == duel::Trigger::HeroHeals && s.tuning.hero.heal.charges == 0, "The hero has no healing."); }},
        {"hero.guard.parry", [](const Subject& s) {
             const auto parryable = [](const duel::AttackTuning& a) { return std::ranges::any_of(a.hits, &duel::Hit::parryable); };
             return when(s.tuning.hero.guard.parry > 0 && std::ranges::none_of(s.tuning.attacks, parryable),
                         "No hit of a custom attack can be parried yet."); }},
        {"hero.dodge.cost", [](const Subject& s) {
             return when(s.tuning.hero.dodge.cost > s.tuning.hero.stamina.max, "More than all the hero's stamina."); }},
        {"attacks.*.windup", [](const Subject& s) {
             return when(s.attack().windupSeconds < shortestFairWindup &&
                             leadInsTo(s.tuning, firstStageWith(s.tuning, s.index), s.index).empty(), "Under %1 leaves no time to react.",
                         s.time(toTicks(shortestFairWindup))); }},
        {"attacks.*.opening", [](const Subject& s) {
             return when(s.attack().opening > s.attack().recover, "Longer than the recovery, which stretches to %1 after a miss.",
                         s.time(s.attack().opening)); }},
        {"attacks.*.shockwave", [](const Subject& s) {
             return when(s.hit().spreading > s.hit().active, "Longer than the whole strike, which lasts %1.",
                         s.time(s.hit().active)); }},
        {"attacks.*.height", tooHighToJump},
        {"boss.minWindup", [](const Subject& s) {
             const auto shrinks = [&s](const duel::AttackTuning& a) { return a.windupSeconds > s.tuning.boss.minWindupSeconds; };
             return when(s.tuning.boss.windupSpeedupSeconds > 0 && std::ranges::none_of(s.tuning.attacks, shrinks),
                         "No windup is longer than this, so none speeds up."); }},
        {"hero.dodge.cooldown", [](const Subject& s) {
             const duel::DodgeTuning& dodge = s.tuning.hero.dodge;
             return when(dodge.invulnerable > 0 && dodge.period() <= dodge.invulnerable,
                         "Dodges chain with no vulnerable moment: a masher can never be hit."); }},
        {"hero.swordReach", [](const Subject& s) {
             return s.tuning.hero.offence == duel::Offence::Combo ? insideTheBoss(s, s.tuning.hero.swordReach) : QString(); }},
        {"hero.counter.range", [](const Subject& s) { return insideTheBoss(s, s.tuning.hero.counterRange); }},
        {"hero.startDistance", [](const Subject& s) {
             return when(s.tuning.hero.startDistance > s.tuning.arenaRadius, "Outside the arena, so the hero starts at its edge, %1 out.",
                         Subject::units(s.tuning.arenaRadius)); }},
        {"stages.*.pattern", [](const Subject& s) {
             return when(s.index > 0 && !s.tuning.rules.phases, "Not played while the health phases rule is off."); }},
        {"punish.after", noOpening},
        {"punish.duration", shortStun},
        {"escalation.gapCut", escalationOff},
        {"escalation.windupCut", escalationOff},
        {"escalation.finisher", escalationOff},
    };
    // clang-format on
    return rules;
}

} // namespace golem::notes
