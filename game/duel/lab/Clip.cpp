#include "game/duel/lab/Clip.h"

#include "game/duel/DuelFight.h"
#include "game/duel/lab/Words.h"
#include "game/duel/players/StandIn.h"
#include "game/fight/Fight.h"

#include <algorithm>

namespace golem::lab {
namespace {

constexpr Tick longestComparison = 300 * ticksPerSecond;

FightLog performed(const Performer& performer, const Preset& preset, const Work& work) {
    if (const auto* setup = std::get_if<StandInSetup>(&performer))
        return playedBy(*setup, preset, longestComparison, work);
    FightLog log = std::get<FightLog>(performer);
    log.revisions = {{0, preset}};
    return log;
}

/// 0 if they never do.
Tick tickOnWhichTheyPart(const Fight& one, const Fight& other) {
    const auto [left, right] =
        std::ranges::mismatch(one.events(), other.events(), [&](const Event& first, Event second) {
            // An attack's number depends on the preset's list.
            const bool sameAttack = duel::attackName(one, first) == duel::attackName(other, second);
            second.attack = first.attack;
            return sameAttack && first == second;
        });
    const Tick leftAt = left == one.events().end() ? longestFight : left->tick;
    const Tick rightAt = right == other.events().end() ? longestFight : right->tick;
    return leftAt == longestFight && rightAt == longestFight ? 0 : std::min(leftAt, rightAt);
}

} // namespace

FightLog playedBy(const StandInSetup& setup, const Preset& preset, Tick timeLimit, const Work& work) {
    FightLog log = FightLog::of(preset, setup.seed, timeLimit);
    log.start = setup.start;
    Fight fight(std::move(log));
    TickBudget endless;
    const auto standIn = playtest::newStandIn(setup.player, setup.seed, endless);
    while (!duel::worldOf(fight).over()) {
        work.throwIfStopped();
        fight.play(standIn->play({duel::worldOf(fight), duel::tuningOf(fight)}));
    }
    return fight.log();
}

Clip clipOf(FightLog log, Story::Focus focus) {
    Fight fight(std::move(log));
    Story story(focus);
    for (fight.seek(0); !fight.atEnd();)
        for (const Event& event : fight.replay())
            story.note(event, fight);
    return {.log = fight.log(), .story = story, .summary = story.tally()};
}

Pair sideBySide(const Preset& before, const Preset& after, const Performer& performer, const Work& work) {
    Pair pair{clipOf(performed(performer, before, work)), clipOf(performed(performer, after, work))};
    const std::array fights{Fight(pair[0].log), Fight(pair[1].log)};
    for (std::size_t side = 0; side < pair.size(); ++side)
        if (!fights[side].over())
            pair[side].summary = "Inputs end at " + wholeSecondsText(fights[side].length()) +
                                 (pair[side].summary.empty() ? "" : " · " + pair[side].summary);
    const Tick parting = tickOnWhichTheyPart(fights[0], fights[1]);
    for (const Beat& beat : pair[0].story.beats())
        if (beat.kind == Beat::Kind::Attack && beat.span.begin <= parting)
            pair[0].begin = pair[1].begin = beat.span.begin;
    return pair;
}

} // namespace golem::lab
