#pragma once

namespace golem {

/// Call before the application is made. `uncapped` draws as fast as it can, without waiting for the display.
void configureRendering(bool uncapped);

} // namespace golem
