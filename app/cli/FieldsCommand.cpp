#include "app/cli/Command.h"
#include "game/formats/FieldReference.h"

#include <iostream>

namespace golem::cli {

Command fieldsCommand() {
    return {"fields", "Print the reference of every preset field, as Markdown", {}, [](const Arguments&) {
                std::cout << fieldReference();
                return Exit::Success;
            }};
}

} // namespace golem::cli
