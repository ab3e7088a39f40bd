#pragma once

#include "game/duel/rules/World.h"
#include "game/fight/FightLog.h"

namespace golem {

/// One bar of a plan. It may be empty, so that a bar keeps its index whatever its length.
struct PlanBar {
    enum class Role : std::uint8_t {
        Loop,         ///< A phase of the loop.
        Stretch,      ///< The part of a recovery that a longer opening adds.
        Opening,      ///< What a missed attack earns.
        AfterOpening, ///< The stagger after an opening that is used on its last tick.
    };

    Phase phase = Phase::Windup;
    Role role = Role::Loop;
    Span span;
    int attack = noAttack;
    int slot = 0;     ///< Its attack's place in the loop; one past the last for the reel and the stun.
    std::string path; ///< The field that moves its end.
    double speed = 1; ///< Of its stage.

    bool onBranch() const { return role == Role::Opening || role == Role::AfterOpening; }
};

/// One stage's loop, in the pattern's order, against a hero who avoids every attack and never strikes back.
/// A stage that chooses has a row for each attack instead.
struct PlanRow {
    int stage = 0;
    int attack = noAttack;  ///< In a row for one attack.
    double healthShare = 1; ///< Of the boss as the stage begins.
    std::vector<PlanBar> bars;
    Span loop; ///< It begins after the stage's announcement.

    /// From the windup of the attack at this place in the loop to the end of its gap.
    Span wholeAttack(int slot) const;
    /// Where its last bar ends.
    Tick extent() const;
};

/// The field that sets how long a phase lasts.
std::string timingField(const duel::Tuning& tuning, Phase phase, int attack, int stage);
std::string attackField(const duel::Tuning& tuning, int attack, std::string_view name);

/// The attacks of a stage's loop, with its finisher. For a stage that chooses, all that it can use, once
/// each.
std::vector<int> loopOf(const duel::Tuning& tuning, int stage);

/// All that the stage can use, once each: its opener and any follow-ups too.
std::vector<int> attacksIn(const duel::Tuning& tuning, int stage);
bool isUsed(const duel::Tuning& tuning, int attack);
/// The first that uses it, or else 0.
int firstStageWith(const duel::Tuning& tuning, int attack);
/// The share of its health that the boss has as the stage begins.
double healthShareOf(const duel::Tuning& tuning, int stage);

/// Begins a fight at an attack of a stage, with as much health as the boss can have there.
/// `slot` is a place in loopOf(), or -1 for the stage's own beginning.
StartPoint startOf(const duel::Tuning& tuning, int stage, int slot);

/// The whole of loopOf(), or in a stage that chooses, the row of `attack`.
PlanRow planRow(const duel::Tuning& tuning, int stage, int attack = noAttack);
std::vector<PlanRow> planRows(const duel::Tuning& tuning);

/// The value, in whole frames, for the bar's field that brings the bar's end nearest to `end`.
double secondsToEndAt(const Preset& preset, int stage, std::size_t bar, double end, int attack = noAttack);

/// `seconds` moved to the nearest frame and then by `frames` more, within what a timing may be.
double nudged(double seconds, int frames, double frameRate);

struct PlanPosition {
    std::size_t bar = 0;
    Tick tick = 0;
};

/// Where a fight stands in its stage's row. A shrunken windup is aligned with its strike.
std::optional<PlanPosition> positionIn(const PlanRow& row, const duel::World& world);

struct WindupPoint {
    double healthShare = 1;
    Tick windup = 0;
};

/// An attack's windup as the boss's health falls from full to none, with a step at each threshold.
std::vector<WindupPoint> windupCurve(const duel::Tuning& tuning, int attack);

} // namespace golem
