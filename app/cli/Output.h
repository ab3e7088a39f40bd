#pragma once

#include "app/cli/Command.h"

namespace golem::cli {

/// Throws BadInput if `path`, given for `option`, is one of the files that the command reads.
void refuseToOverwrite(const Option& option, const std::string& path, const Names& filesRead);

} // namespace golem::cli
