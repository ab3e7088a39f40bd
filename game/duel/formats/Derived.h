#pragma once

#include "game/duel/analysis/PressWindows.h"
#include "game/duel/formats/FrameCounter.h"
#include "game/formats/exports/DerivedExports.h"

namespace golem {

/// What the rules work out from a preset's fields, for every export to carry.
struct Derived {
    static constexpr int noStage = -1;

    /// It belongs to an attack, a stage, both, or the whole fight.
    struct Window {
        const char* id = "";
        const char* meaning = "";
        Timing length;
        bool applies = true; ///< Every attack lists the same windows, and so does every stage.
        int attack = noAttack;
        int stage = noStage;
    };

    /// One attack of a stage's loop.
    struct Step {
        int attack = noAttack;
        Timing start; ///< From the start of the loop. Its frames are the sum of the parts before it.
        Timing windup;
    };

    /// When beginning an answer succeeds. It holds a whole frame at least, and is rounded inward.
    struct Press {
        Answer answer = Answer::RollThrough;
        /// At full health, from the start of the attack's windup; with no attack, from the start of the stun.
        Timing from;
        Timing until;
        int attack = noAttack;
    };

    /// `tuning` is what `preset` compiles to.
    Derived(const Preset& preset, const duel::Tuning& tuning);

    std::vector<Window> windows;
    std::vector<Press> presses;
    std::vector<LiveHit> hits;
    std::vector<std::vector<Step>>
        loops; ///< One a stage. It is empty where choices, follow-ups or jitter vary the loop.
};

/// In the order of Answer.
const Names& answerNames();

} // namespace golem
