#pragma once

#include "app/cli/PresetOptions.h"
#include "game/duel/players/Batch.h"

/// The options of the commands that simulate. Reading any of them throws BadInput.
namespace golem::cli {

inline const Option playerOption{"--player", "NAME",
                                 "novice, regular (the default), expert, perfect, masher, runner or idle"};
inline const Option fightsOption{"--fights", "N", "How many fresh players (default 1000)"};
inline const Option attemptsOption{"--attempts", "K",
                                   "How many attempts each makes, learning as they go (default 1)"};
inline const Option secondsOption{"--seconds", "S",
                                  "End a fight with a timeout after this long (default and limit 3600)"};
inline const Option jobsOption{"--jobs", "N",
                               "Threads (default: one a core). The output is the same for any number"};
inline const Option jsonOption{"--json", "", "Print JSON", Option::Occurs::Flag};

Tick timeLimit(const Arguments& arguments);

/// From --player, --fights, --attempts and --seconds.
playtest::Batch chosenBatch(const Arguments& arguments, std::uint64_t seed);

/// From --jobs. It shows its progress on standard error, if that is a terminal.
Work chosenWork(const Arguments& arguments);

/// "62% (95% interval 59% to 65%)"
std::string rateText(const playtest::Rate& rate);

} // namespace golem::cli
