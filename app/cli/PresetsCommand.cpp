#include "app/cli/Command.h"
#include "game/preset/BuiltIns.h"

#include <iostream>

namespace golem::cli {

Command presetsCommand() {
    return {"presets", "List the built-in presets", {}, [](const Arguments&) {
                for (const std::string& name : allBuiltInNames())
                    std::cout << name << '\n';
                return Exit::Success;
            }};
}

} // namespace golem::cli
