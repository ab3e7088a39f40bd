#include "app/cli/PresetOptions.h"
#include "game/preset/PresetJson.h"

#include <iostream>

namespace golem::cli {

Command showCommand() {
    return {"show", "Print a whole preset as JSON", presetOptionsAnd({}), [](const Arguments& arguments) {
                std::cout << presetToJson(chosenPreset(arguments).preset);
                return Exit::Success;
            }};
}

} // namespace golem::cli
