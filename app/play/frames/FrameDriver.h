#pragma once

#include "game/fight/models/FightRunner.h"

class QQuickWindow;

namespace golem {

/// Advances a fight before each of a window's frames, and asks for frames only while the picture moves.
class FrameDriver : public QObject {
    Q_OBJECT

public:
    FrameDriver(QQuickWindow& window, FightRunner& runner, QObject* parent = nullptr);

signals:
    /// The last chance to deliver input for this frame.
    void aboutToAdvance();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void requestFrame();

    QQuickWindow& m_window;
    FightRunner& m_runner;
};

} // namespace golem
