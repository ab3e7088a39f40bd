#pragma once

#include "app/fairness/Task.h"

#include <QObject>

#include <atomic>
#include <thread>

namespace golem {

/// Runs one task at a time, away from the interface's thread.
class Worker : public QObject {
    Q_OBJECT

public:
    /// Only while it is not busy.
    void start(const Task& task, int jobs);
    /// The task's outcome will not be shown. It is busy for a few milliseconds more.
    void cancel() { m_thread.request_stop(); }

    bool busy() const { return m_thread.joinable(); }
    /// The threads of the present task.
    int jobs() const { return busy() ? m_jobs : 0; }
    double progress() const { return m_progress; }

signals:
    void failed(const QString& message);
    /// However the task ended.
    void finished();

private:
    void finish(const Outcome& outcome);

    int m_jobs = 0;
    std::atomic<double> m_progress = 0;
    std::jthread m_thread;
};

} // namespace golem
