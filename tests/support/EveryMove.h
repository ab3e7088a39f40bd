#pragma once

#include "game/formats/PresetFile.h"
#include "tests/support/Suites.h"

namespace golem::test {

inline QString everyMoveFile() {
    return sourceFile("tests/fixtures/moves/every-move.golem.json");
}

/// Every sort of custom hit, a stage of each order, and the hero's whole kit.
inline Preset everyMove(const Names& settings = {}) {
    return loadPreset(everyMoveFile(), settings);
}

} // namespace golem::test
