#pragma once

#include "game/preset/Value.h"

/// Names for generated code. All are ASCII, whatever the user typed.
namespace golem::code {

/// "twin beam" and "twinBeam" give "TwinBeam". `noun` goes before a leading digit, and with a checksum it
/// stands in for a name that has no Latin letters.
std::string pascalCase(const std::string& name, const std::string& noun = {});

/// "TwinBeam" gives "twin_beam", or "TWIN_BEAM".
std::string snakeCase(const std::string& identifier);
std::string shoutingCase(const std::string& identifier);

/// A different identifier for each name, none of them "None".
Names enumerators(const Names& names);

/// A value for each attack that follows from its name alone, since engines store it. Throws BadInput in the
/// rare case that two are the same.
std::vector<int> attackIds(const Names& names);

/// "TrialBoss". The ending keeps it clear of keywords, macros and the standard namespaces.
std::string scopeName(const std::string& presetName);

} // namespace golem::code
