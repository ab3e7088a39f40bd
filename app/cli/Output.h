#pragma once

#include "app/cli/Command.h"
#include "game/formats/Overwrite.h"

namespace golem::cli {

/// Every command that writes a file takes it.
extern const Option forceOption;

/// The file that `option` names, if it was given. Call it before any long work: it throws BadInput if writing
/// there would destroy a preset, a replay or one of `filesRead`, unless --force was given.
std::optional<QString> outputFile(const Arguments& arguments, const Option& option, FileKind writing,
                                  const Names& filesRead = {});

} // namespace golem::cli
