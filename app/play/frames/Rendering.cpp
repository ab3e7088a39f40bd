#include "app/play/frames/Rendering.h"

#include <QQuickGraphicsConfiguration>
#include <QQuickWindow>

namespace golem {

void configureRendering(bool uncapped) {
    // One thread reads input, steps and draws, so a press is never a frame older than it need be.
    qputenv("QSG_RENDER_LOOP", "basic");
    // Milliseconds that Qt rests before each frame: 5 unless told.
    qputenv("QT_QPA_UPDATE_IDLE_TIME", uncapped ? "0" : "1");
    // Wayland asks no frames of a window that its own game view covers, as in full screen. After a timeout Qt
    // would take both for hidden, and stop drawing for good.
    qputenv("QT_WAYLAND_FRAME_CALLBACK_TIMEOUT", "0");

    QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL); // Not every system's default.
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    // The least that will do: software rendering clears and reads it on every frame.
    format.setDepthBufferSize(16);
    format.setStencilBufferSize(0);
    format.setSwapInterval(uncapped ? 0 : 1);
    QSurfaceFormat::setDefaultFormat(format);
}

void prepareForScene(QQuickWindow& window) {
    window.setColor(QColor(7, 11, 28)); // The zenith: the scene draws no sky that high.
    // The scene leaves its depth in the window's buffer, where near floor would cut into the HUD.
    QQuickGraphicsConfiguration configuration = window.graphicsConfiguration();
    configuration.setDepthBufferFor2D(false);
    window.setGraphicsConfiguration(configuration);
}

} // namespace golem
