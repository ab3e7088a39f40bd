#pragma once

#include "game/preset/Preset.h"

namespace golem::playtest {

struct Change {
    std::string path;
    Value value;

    bool operator==(const Change&) const = default;
};

using Changes = std::vector<Change>;

inline Preset withChanges(Preset preset, const Changes& changes) {
    for (const Change& change : changes)
        preset.set(change.path, change.value);
    return preset;
}

} // namespace golem::playtest
