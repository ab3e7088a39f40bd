#include "app/play/scene/SceneRecycler.h"

#include <QCoreApplication>
#include <QQuickWindow>

namespace golem {
namespace {

// Recycling stalls a frame, so it waits for a drag to end unless that goes on for long.
constexpr int viewportsKeptAtRest = 12;
constexpr int viewportsKeptInADrag = 32;
constexpr int restMilliseconds = 400;

} // namespace

SceneRecycler::SceneRecycler() {
    m_due.setSingleShot(true);
    m_due.callOnTimeout(this, &SceneRecycler::recycle);
}

void SceneRecycler::watch(QQuickItem* view) {
    m_views << view;
    const auto follow = [this](QQuickWindow* window) {
        if (window != nullptr && std::exchange(m_window, window) != window)
            connect(window, &QQuickWindow::afterAnimating, this, &SceneRecycler::noteViewports);
    };
    connect(view, &QQuickItem::windowChanged, this, follow);
    follow(view->window());
}

void SceneRecycler::noteViewports() {
    m_views.removeAll(nullptr);
    for (const QQuickItem* view : std::as_const(m_views)) {
        // OpenGL measures from the window's bottom.
        const QRect viewport =
            view->mapRectToScene(view->boundingRect()).toRect().translated(0, -m_window->height());
        if (!view->isVisible() || m_viewports.contains(viewport))
            continue;
        m_viewports << viewport;
        if (m_viewports.size() > viewportsKeptAtRest)
            m_due.start(m_viewports.size() > viewportsKeptInADrag ? 0 : restMilliseconds);
    }
}

void SceneRecycler::recycle() {
    if (!m_window)
        return;
    m_viewports.clear();
    emit dropScenes();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    m_window->releaseResources(); // What frees them in later versions.
    emit makeScenes();
}

} // namespace golem
