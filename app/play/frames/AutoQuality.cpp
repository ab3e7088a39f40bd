#include "app/play/frames/AutoQuality.h"

#include <QQuickWindow>

namespace golem {

AutoQuality::AutoQuality(QQuickWindow& window, FightModel& fight) : m_fight(fight) {
    fight.setQuality(FightModel::Low);
    connect(&window, &QQuickWindow::frameSwapped, this, &AutoQuality::timeFrame, Qt::QueuedConnection);
}

void AutoQuality::timeFrame() {
    const FightRunner& runner = m_fight.runner();
    if (!runner.animating()) {
        m_sinceFrame.invalidate();
        return;
    }
    const bool inFight = runner.mode() == FightRunner::Mode::Live && !runner.fight().over();
    if (m_sinceFrame.isValid())
        m_fight.setQuality(m_chooser.addFrame(double(m_sinceFrame.nsecsElapsed()) * 1e-9, !inFight));
    m_sinceFrame.start();
}

} // namespace golem
