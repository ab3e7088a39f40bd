#pragma once

#include "app/play/frames/QualityChooser.h"

#include <QElapsedTimer>

class QQuickWindow;

namespace golem {

/// While it exists, it sets a fight's quality from the pace of a window's frames.
class AutoQuality : public QObject {
    Q_OBJECT

public:
    AutoQuality(QQuickWindow& window, FightModel& fight);

private:
    void timeFrame();

    FightModel& m_fight;
    QualityChooser m_chooser;
    QElapsedTimer m_sinceFrame;
};

} // namespace golem
