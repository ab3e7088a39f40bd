#pragma once

#include "app/cli/Command.h"
#include "game/formats/PresetFile.h"
#include "game/preset/Preset.h"

namespace golem::cli {

/// PRESET, --set and --seed, followed by a command's own options.
std::vector<Option> presetOptionsAnd(const std::vector<Option>& others);

struct ChosenPreset {
    std::string source; ///< As typed.
    Preset preset;
    std::uint64_t seed = 1;
    StoredPreset stored; ///< Before any --set.

    /// Onto its own file, only the changes are written. Throws BadInput.
    void writeChanged(const QString& path, const Preset& changed) const;
};

/// Notes on standard error each --set that has no effect. Throws BadInput.
ChosenPreset chosenPreset(const Arguments& arguments);
/// Also throws if the preset is for Threefold, saying that `command` is for duels.
ChosenPreset chosenDuel(const Arguments& arguments, std::string_view command);

} // namespace golem::cli
