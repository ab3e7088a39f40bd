#pragma once

#include "app/common/background/Worker.h"
#include "game/duel/players/Batch.h"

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

} // namespace golem
