#pragma once

#include "app/play/scene/FightModel.h"

#include <QElapsedTimer>

class QQuickWindow;

namespace golem {

/// --benchmark: times the window's frames after a warm-up.
class Benchmark : public QObject {
    Q_OBJECT

public:
    Benchmark(QQuickWindow& window, const FightModel& fight, double seconds);

signals:
    /// One line of JSON: fps, p99Ms and quality.
    void finished(const QByteArray& report);

private:
    void timeFrame();
    QByteArray report();

    const FightModel& m_fight;
    double m_seconds;
    QElapsedTimer m_clock;
    double m_lastFrame = 0;
    std::vector<double> m_frames; ///< Seconds.
};

} // namespace golem
