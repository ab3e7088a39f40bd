#pragma once

#include "app/duel/results/HitLogKeeper.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"
#include "tests/support/Frames.h"

namespace golem::test {

/// One run of the game, with its hit log at `path`. In Classic, a hero who stands still evades the slam on
/// tick 348, is hit on 876, and loses to the fifth.
struct PlayerSession {
    explicit PlayerSession(const QString& path, const Preset& preset = builtInPreset("classic"))
        : runner(preset), hitLog(runner, path) {}

    void play(Tick until = longestFight) {
        runner.start();
        frames.playTo(until);
    }

    FightRunner runner;
    HitLogKeeper hitLog;
    Frames frames{runner};
};

} // namespace golem::test
