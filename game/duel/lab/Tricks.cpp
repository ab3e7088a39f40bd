#include "game/duel/lab/Tricks.h"

#include "game/duel/DuelRuleSet.h"
#include "game/duel/fields/Compile.h"
#include "game/duel/lab/Words.h"
#include "game/preset/BadInput.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/Problems.h"

#include <algorithm>

namespace golem::lab {
namespace {

using Kind = Beat::Kind;
using Focus = Story::Focus;

/// Every moment lies within this.
constexpr Tick longestTrick = 30 * ticksPerSecond;

Beats only(Kind kind, Beats beats) {
    std::erase_if(beats, [kind](const Beat& beat) { return beat.kind != kind; });
    return beats;
}

/// Counted from 0. Throws std::out_of_range if the fight never got so far.
Span nth(Kind kind, std::size_t number, const Beats& beats) {
    return only(kind, beats).at(number).span;
}

std::ptrdiff_t hitsIn(const Beats& moment) {
    return std::ranges::count(only(Kind::Attack, moment), false, &Beat::wentWell);
}

std::string outcomeOf(const Beats& moment) {
    const std::size_t attacks = only(Kind::Attack, moment).size();
    if (hitsIn(moment) > 0)
        return counted(hitsIn(moment), "hit") + " taken";
    return attacks == 2 ? "both dodged" : "all " + std::to_string(attacks) + " dodged";
}

Span healthPassingAMark(const Beats& fight) {
    return {nth(Kind::Opening, 0, fight).begin, nth(Kind::Attack, 1, fight).end};
}

std::string whatFollowedTheMark(const Beats& moment, const Story& story, const duel::Tuning& /*tuning*/) {
    const std::string next = only(Kind::Attack, moment).at(0).name;
    if (const Beats pauses = only(Kind::Transition, moment); !pauses.empty())
        return "A " + lengthText(pauses[0].planned) + " pause, PHASE " + std::to_string(pauses[0].stage + 1) +
               ", then " + next;
    return next == story.beats().front().name ? "No change: the same " + next + " comes again"
                                              : "No pause, then " + next;
}

Span secondLoop(const Beats& fight) {
    return {nth(Kind::Opening, 0, fight).end, nth(Kind::Reel, 1, fight).begin};
}

std::string howTheOrderWent(const Beats& moment, const Story& story, const duel::Tuning& /*tuning*/) {
    const bool repeated = std::ranges::all_of(only(Kind::Attack, moment), [&](const Beat& attack) {
        return story.lastTime(attack) && story.lastTime(attack)->name == attack.name;
    });
    return (repeated ? "The same order again: " : "A new order each loop: ") + outcomeOf(moment);
}

Span endOfALoop(const Beats& fight) {
    return {nth(Kind::Reel, 0, fight).begin, nth(Kind::Opening, 0, fight).begin + toTicks(2.6)};
}

std::string whatTheOpeningGave(const Beats& moment, const Story& /*story*/, const duel::Tuning& tuning) {
    const Beat opening = only(Kind::Opening, moment).at(0);
    const std::string blows =
        opening.blows == tuning.hero.comboHits ? "a full combo" : counted(opening.blows, "hit");
    return "Open for " + lengthText(opening.planned) + ": " +
           (opening.blows == 0 ? "no hit lands" : blows + ", " + damageText(opening.damage));
}

Span firstLoop(const Beats& fight) {
    return {0, nth(Kind::Reel, 0, fight).begin};
}

std::string howFastItCame(const Beats& moment, const Story& /*story*/, const duel::Tuning& tuning) {
    const Beat gap = only(Kind::Gap, moment).at(0);
    const std::string attacks = counted(std::ssize(only(Kind::Attack, moment)), "attack");
    if (gap.planned == duel::gapTicks(tuning, 0))
        return "The same " + lengthText(gap.planned) + " gaps, " + attacks;
    // From the rule, since whole ticks round the share off.
    const double cut = 1 - std::pow(1 - tuning.escalation.gapCut, gap.stage);
    return "Gaps " + playtest::percentText(cut) + " shorter, " + attacks;
}

/// It ends while the second one's drawing still glows, so that its true shape can be seen beside it.
Span firstTwoAttacks(const Beats& fight) {
    const Beat second = only(Kind::Attack, fight).at(1);
    return {0, second.span.begin + second.planned + toTicks(0.09)};
}

std::string whatCouldBeSeen(const Beats& moment, const Story& /*story*/, const duel::Tuning& /*tuning*/) {
    std::string faults;
    for (const Beat& attack : moment) {
        if (attack.hidden)
            faults += "the wave is hidden, ";
        if (attack.wide)
            faults += "the " + attack.name + " hits wide, ";
    }
    return faults.empty() ? "In plain sight: " + outcomeOf(moment)
                          : 'T' + faults.substr(1, faults.size() - 3);
}

// If a change to Trial or the stand-ins spoils a moment, its test names the seeds that would do.
// clang-format off
const std::array allTricks{
    Trick{"phases", "Phases",
          "Split the fight at marks on the health bar, and announce each new pattern, so that progress can be felt.",
          "rules.phases", {StandInKind::Regular, 1, duel::startAt(0.73, 2)}, Focus::Outcomes,
          healthPassingAMark, whatFollowedTheMark},
    Trick{"pattern-loop", "Pattern loop",
          "Repeat a few attacks in a fixed order, so that a player who has seen one loop can answer the next.",
          "rules.patternLoop", {StandInKind::Regular, 173, duel::startAt(0.6, 0)}, Focus::Order,
          secondLoop, howTheOrderWent},
    Trick{"punish-window", "Punish window",
          "End each loop with an opening long enough to walk in and land a full combo, so that good defence pays.",
          "rules.punishWindow", {StandInKind::Regular, 1, duel::startAt(1, 2)}, Focus::Outcomes,
          endOfALoop, whatTheOpeningGave},
    Trick{"escalation", "Escalation",
          "Shorten the gaps and lengthen the loop as health falls, so that the fight peaks at its end.",
          "rules.escalation", {StandInKind::Regular, 39, duel::startAt(0.2, 0)}, Focus::Gaps,
          firstLoop, howFastItCame},
    Trick{"fair-arena", "Fair arena",
          "Keep every attack in sight and no bigger than its drawing, so that each hit is the player's own mistake.",
          "rules.fairArena", {StandInKind::Expert, 419, duel::startAt(1, 0)}, Focus::Outcomes,
          firstTwoAttacks, whatCouldBeSeen}};
// clang-format on

Clip sideOf(const Trick& trick, bool ruleOn) {
    Preset preset = builtInPreset("trial");
    preset.set(std::string(trick.rule), ruleOn);
    FightLog log = playedBy(trick.setup, preset, longestTrick);
    const Span moment = trick.moment(clipOf(log).story.beats());
    log.inputs.resize(moment.end);
    Clip clip = clipOf(std::move(log), trick.focus);
    clip.begin = moment.begin;
    clip.summary = trick.summary(beatsIn(clip), clip.story, duel::compile(preset));
    return clip;
}

} // namespace

std::span<const Trick> tricks() {
    return allTricks;
}

int trickNamed(std::string_view id) {
    Names ids;
    for (const Trick& trick : allTricks) {
        if (trick.id == id)
            return int(ids.size());
        ids.emplace_back(trick.id);
    }
    throw BadInput("must be " + listOfAlternatives(ids) + ", not " + inQuotes(id));
}

Pair stage(const Trick& trick) {
    return {sideOf(trick, false), sideOf(trick, true)};
}

Beats beatsIn(const Clip& clip) {
    Beats beats = clip.story.beats();
    std::erase_if(beats, [&](const Beat& beat) { return beat.span.begin < clip.begin; });
    return beats;
}

FightLog toPlay(const Clip& clip) {
    Preset preset = clip.log.revisions.front().preset;
    preset.set("hero.combo.damage", 2 * preset.number("hero.combo.damage"));
    FightLog log = FightLog::of(std::move(preset), clip.log.seed);
    log.start = clip.log.start;
    return log;
}

} // namespace golem::lab
