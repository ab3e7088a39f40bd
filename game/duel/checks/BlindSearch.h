#pragma once

#include "game/core/Input.h"
#include "game/core/TickBudget.h"
#include "game/duel/rules/Tuning.h"

#include <optional>

namespace golem::playtest {

/// A way to play that never looks at the boss.
struct BlindStrategy {
    enum class Footing : std::uint8_t { Hug, Stand, WalkIn, BackOff, CircleClose, Circle, CircleEdge };
    enum class Defence : std::uint8_t { None, Heal, Guard, Rhythm, InTime };

    Footing footing = Footing::Hug;
    Tick strikeEvery = 1;
    Defence defence = Defence::None;
    Button button = Button::Dodge; ///< Of a rhythm, which is pressed on tick `firstPress` and every `period`.
    Tick firstPress = 0;
    Tick period = 1;

    /// "Hugging the boss and striking every 0.15 s, with the guard held"
    std::string inWords() const;
};

struct CheapWin {
    BlindStrategy strategy;
    int wins = 0; ///< With a person's error of timing, over several seeds.
    int fights = 0;
    std::uint64_t seed = 1;
    std::vector<Input> inputs; ///< Of a win with that seed.
};

/// The simplest that wins most fights, of a hundred or so. Throws OutOfTicks.
std::optional<CheapWin> findCheapWin(const duel::Tuning& tuning, std::uint64_t seed, TickBudget& budget);

} // namespace golem::playtest
