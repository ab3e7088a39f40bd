#pragma once

#include "app/reader/Import.h"
#include "game/formats/characters/Character.h"

namespace golem::reader {

/// Throws BadInput if it passes a limit, or holds nothing to show.
Character characterIn(Import& file);

} // namespace golem::reader
