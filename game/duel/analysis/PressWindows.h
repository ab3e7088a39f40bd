#pragma once

#include "game/core/TickBudget.h"
#include "game/duel/analysis/Plan.h"

#include <map>
#include <tuple>

namespace golem {

enum class Answer : std::uint8_t {
    RollThrough, ///< A dodge toward the boss, so only its invulnerability can help.
    RollClear,   ///< A dodge along the shortest way out.
    Jump,
    Step,   ///< Beginning to walk along the shortest way out.
    Strike, ///< A counter or swing by a hero who walks in as the opening appears.
    Block,  ///< Raising the guard, and holding it through the blow.
    Parry,
};

/// The ticks of a plan row on which beginning an answer succeeds.
struct PressWindow {
    Answer answer = Answer::RollThrough;
    Span span;
    int attack = noAttack; ///< What it answers; none for Strike.

    bool operator==(const PressWindow&) const = default;
};

/// The answers that are worth a lane against these attacks, for this hero. It leaves out RollClear and
/// Strike.
std::vector<Answer> answersTo(const duel::Tuning& tuning, const std::vector<int>& attacks);

/// How far from the boss the hero of pressWindows() waits: where the boss stops, but within a slam's or
/// sweep's reach. For a custom attack it is where its dummy stands.
double waitingDistance(const duel::Tuning& tuning, int attack, TickBudget* budget = nullptr);

/// The attackWindows() of each attack in a row, and the windows to strike. Rows of one plan share the work.
class PressWindowFinder {
public:
    explicit PressWindowFinder(const duel::Tuning& tuning) : m_tuning(tuning) {}

    std::vector<PressWindow> find(const PlanRow& row);

private:
    const duel::Tuning& m_tuning;
    /// By attack, windup and speed.
    std::map<std::tuple<int, Tick, double>, std::vector<PressWindow>> m_byWindup;
};

inline std::vector<PressWindow> pressWindows(const duel::Tuning& tuning, const PlanRow& row) {
    return PressWindowFinder(tuning).find(row);
}

} // namespace golem
