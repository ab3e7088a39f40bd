#pragma once

#include "game/duel/checks/Check.h"
#include "game/duel/players/Batch.h"

namespace golem {

// What `golem-cli playtest` and `check` print with --json. docs/fairness.md lists the fields.
std::string playtestJson(const playtest::Batch& batch, const playtest::BatchResult& result);
std::string findingsJson(const playtest::Verdict& verdict);

/// "error" or "warning"
const char* severityName(playtest::Severity severity);

} // namespace golem
