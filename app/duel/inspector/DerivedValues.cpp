#include "app/duel/inspector/DuelNotes.h"

namespace golem::notes {
namespace {

QString tr(const char* text) {
    return QObject::tr(text);
}

double bossStartHealth(const Subject& s) {
    return s.tuning.boss.health * s.tuning.boss.startHealth;
}

QString shrunkWindup(const Subject& s) {
    const Tick first = duel::windupTicks(s.tuning, s.index, 0, 1);
    const Tick last = duel::windupTicks(s.tuning, s.index, duel::stageAt(s.tuning, 0), 0);
    return last < first ? tr("Shrinks to %1 as the boss weakens.").arg(s.time(last)) : QString();
}

Tick attackTicks(const Subject& s, int attack, int stage) {
    const duel::AttackTuning values = attackIn(s.tuning, attack, stage);
    const double health = stage == 0 ? 1 : s.tuning.stages[stage].threshold;
    return duel::windupTicks(s.tuning, attack, stage, health) + values.strike + values.recover;
}

QString wholeAttack(const Subject& s) {
    return tr("The whole attack takes %1.").arg(s.time(attackTicks(s, s.index, 0)));
}

QString wholeLoop(const Subject& s) {
    std::vector<int> loop = s.tuning.stages[s.index].pattern;
    const int finisher = duel::finisherOf(s.tuning, s.index);
    if (finisher != noAttack)
        loop.push_back(finisher);
    Tick ticks = 0;
    for (const int attack : loop)
        ticks += attackTicks(s, attack, s.index) + duel::gapTicks(s.tuning, s.index);
    return tr(finisher == noAttack ? "These attacks take %1, gaps included."
                                   : "With the finisher they take %1, gaps included.")
        .arg(s.time(ticks));
}

QString hitsToDefeat(const Subject& s) {
    return blows(s.tuning.hero.health, s.hit().damage, "One hit defeats the hero.",
                 "%1 hits defeat the hero.");
}

QString timeBetweenDodges(const Subject& s) {
    const duel::DodgeTuning& dodge = s.tuning.hero.dodge;
    return tr("%1 between dodges, %2 of it vulnerable.")
        .arg(s.time(dodge.period()), s.time(dodge.period() - dodge.invulnerable));
}

QString jump(const Subject& s) {
    const double seconds = 2 * s.tuning.hero.jumpSpeed / s.tuning.hero.gravity;
    return tr("A jump is %1 high and lasts %2.")
        .arg(Subject::units(s.jumpHeight()), s.time(toTicks(seconds)));
}

QString gapsByStage(const Subject& s) {
    const int last = int(s.tuning.stages.size()) - 1;
    return tr("The gap goes from %1 to %2.")
        .arg(s.time(duel::gapTicks(s.tuning, 0)), s.time(duel::gapTicks(s.tuning, last)));
}

QString timeToPunish(const Subject& s) {
    const Tick ticks = s.punishTicks().value_or(0);
    return ticks > 0 ? tr("Walking in and striking takes %1.").arg(s.time(ticks)) : QString();
}

} // namespace

std::optional<Tick> Subject::punishTicks() const {
    const duel::HeroTuning& hero = tuning.hero;
    const bool combo = hero.offence == duel::Offence::Combo;
    const double walk = tuning.punish.distance - (combo ? hero.swordReach : hero.counterRange);
    if (walk > hero.moveSpeed * toSeconds(longestFight))
        return {};
    return (walk > 0 ? toTicks(walk / hero.moveSpeed) : 0) + (combo ? hero.comboHits * hero.comboSwing : 0);
}

const Rules& derivedValues() {
    // clang-format off
    static const Rules rules{
        {"attacks.*.windup", shrunkWindup},
        {"attacks.*.recover", wholeAttack},
        {"attacks.*.damage", hitsToDefeat},
        {"attacks.*.hits.*.damage", hitsToDefeat},
        {"attacks.*.hits.*.speed", [](const Subject& s) {
             return when(s.hit().speed > 0, "It travels up to %1 while it is live.", Subject::units(s.hit().speed * toSeconds(s.hit().active))); }},
        {"hero.dodge.cost", [](const Subject& s) {
             return when(s.tuning.hero.dodge.cost > 0, "A full bar pays for %1.",
                         localNumber(std::floor(s.tuning.hero.stamina.max / s.tuning.hero.dodge.cost), 0)); }},
        {"attacks.*.speed", [](const Subject& s) {
             return (s.hit().travel == duel::Travel::Outward ? tr("The ring travels %1.") : tr("The boss runs up to %1."))
                 .arg(Subject::units(s.hit().speed * toSeconds(s.hit().active))); }},
        {"attacks.*.repeatInterval", [](const Subject& s) {
             return s.attack().hits.size() > 1 ? tr("All volleys take %1.").arg(s.time(s.attack().strike)) : QString(); }},
        {"hero.dodge.cooldown", timeBetweenDodges},
        {"hero.counter.damage", [](const Subject& s) {
             return blows(bossStartHealth(s), s.tuning.hero.counterDamage, "One counter wins.", "%1 counters win."); }},
        {"hero.combo.damage", [](const Subject& s) {
             return blows(bossStartHealth(s), s.tuning.hero.comboHits * s.tuning.hero.comboDamage,
                          "One full combo wins.", "%1 full combos win."); }},
        {"hero.jump.gravity", jump},
        {"stages.*.pattern", wholeLoop},
        {"stages.*.threshold", [](const Subject& s) {
             return tr("At %1 HP.").arg(localNumber(s.tuning.boss.health * s.tuning.stages[s.index].threshold, 2)); }},
        {"punish.duration", timeToPunish},
        {"escalation.gapCut", gapsByStage},
    };
    // clang-format on
    return rules;
}

} // namespace golem::notes
