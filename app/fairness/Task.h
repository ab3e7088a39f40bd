#pragma once

#include "game/playtest/Batch.h"

#include <QString>

#include <memory>

namespace golem {

/// What the dock is asked about. It never changes, so a worker can read it while the user edits on.
struct Question {
    Preset preset;
    playtest::Batch batch;

    playtest::Batch withPlayers(int players) const {
        playtest::Batch sized = batch;
        sized.fights = players;
        return sized;
    }
};

/// Each edit makes a new one, so equal pointers mean the same question.
using Asked = std::shared_ptr<const Question>;

/// Shows what a task found. It runs on the interface's thread.
using Outcome = std::function<void()>;

struct Task {
    QString title;      ///< For the user. It also tells apart the tasks for one question.
    bool brief = false; ///< Worth finishing when overtaken, so that a moving slider still gets answers.
    std::function<Outcome(const playtest::Work&)> compute;
};

} // namespace golem
