#include "app/play/frames/FrameDriver.h"

#include "app/play/frames/Rendering.h"

#include <QQuickWindow>

namespace golem {

FrameDriver::FrameDriver(QQuickWindow& window, FightRunner& runner, QObject* parent)
    : QObject(parent), m_window(window), m_runner(runner) {
    prepareForScene(window);
    window.installEventFilter(this);
    connect(&window, &QQuickWindow::afterAnimating, this, &FrameDriver::requestFrame);
    connect(&runner, &FightRunner::stateChanged, this, &FrameDriver::requestFrame);
    connect(&runner, &FightRunner::moved, this, &FrameDriver::requestFrame);
}

bool FrameDriver::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Before the window polishes its items, so that layouts see this frame's values.
    if (event->type() == QEvent::UpdateRequest) {
        emit aboutToAdvance();
        m_runner.advance(std::chrono::steady_clock::now());
    }
    return false;
}

void FrameDriver::requestFrame() {
    if (m_runner.animating())
        m_window.update();
}

} // namespace golem
