#pragma once

#include "game/playtest/Batch.h"
#include "game/playtest/Check.h"

namespace golem {

// What `golem-cli playtest` and `check` print with --json. docs/fairness.md lists the fields.
std::string playtestJson(const playtest::Batch& batch, const playtest::BatchResult& result);
std::string findingsJson(const playtest::Findings& findings);

/// "error" or "warning"
const char* severityName(playtest::Severity severity);

} // namespace golem
