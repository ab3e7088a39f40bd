#pragma once

#include "game/analysis/PressWindows.h"

namespace golem {

/// One length of time in all its spellings.
struct Timing {
    double seconds = 0;
    Tick ticks = 0;
    int frames = 0; ///< The nearest whole frame.

    static Timing ofSeconds(double seconds, double frameRate);
    static Timing ofTicks(Tick ticks, double frameRate);
};

/// What the rules work out from a preset's fields, for every export to carry.
struct Derived {
    static constexpr int noStage = -1;

    /// It belongs to an attack, a stage, both, or the whole fight.
    struct Window {
        const char* id = "";
        const char* meaning = "";
        Tick ticks = 0;
        bool applies = true; ///< Every attack lists the same windows, and so does every stage.
        int attack = noAttack;
        int stage = noStage;
    };

    /// One attack of a stage's loop.
    struct Step {
        int attack = noAttack;
        Tick start = 0; ///< From the start of the loop.
        Tick windup = 0;
    };

    explicit Derived(const duel::Tuning& tuning);

    std::vector<Window> windows;
    /// At full health, from the start of the attack's windup; with no attack, from the start of the stun.
    std::vector<PressWindow> presses;
    std::vector<std::vector<Step>> loops; ///< One a stage.
};

/// In the order of Answer.
const Names& answerNames();

/// For files whose readers may not expect UTF-8.
std::string asciiUnitName(Unit unit);

struct NamedTiming {
    std::string path;
    Timing timing;
};

constexpr std::string_view derivedPrefix = "derived.";

/// The windows and presses as one list, with paths such as "derived.attacks.slam.wholeStrike".
/// Threefold has none.
std::vector<NamedTiming> derivedTimings(const Preset& preset);

} // namespace golem
