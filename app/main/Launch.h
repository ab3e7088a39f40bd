#pragma once

namespace golem {

/// The whole of golem-breaker. Returns the exit code.
int launch(int argc, char** argv);

} // namespace golem
