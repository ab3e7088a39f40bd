#pragma once

class QQuickWindow;

namespace golem {

/// Call before the application is made. `uncapped` draws as fast as it can, without waiting for the display.
void configureRendering(bool uncapped);

/// Call before a window that will hold the scene is shown. FrameDriver does.
void prepareForScene(QQuickWindow& window);

} // namespace golem
