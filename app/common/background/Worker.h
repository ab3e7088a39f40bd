#pragma once

#include "game/core/Work.h"

#include <QFuture>
#include <QObject>

#include <atomic>
#include <optional>

namespace golem {

/// Shows what a task found. It runs on the interface's thread.
using Outcome = std::function<void()>;

struct Task {
    QString title;      ///< For the user. It also tells apart the tasks for one question.
    bool brief = false; ///< Worth finishing when overtaken, so that a moving slider still gets answers.
    std::function<Outcome(const Work&)> compute;
};

/// Runs one task at a time in the background, with progress, and stops it when it is no longer wanted.
class Worker : public QObject {
    Q_OBJECT

public:
    ~Worker() override;

    /// It takes the place of any task before it, as soon as that has stopped.
    void start(const Task& task, int jobs = 1);
    /// The task's outcome will not be shown. It is busy for a few milliseconds more.
    void cancel();

    bool busy() const { return m_jobs > 0; }
    /// The threads of the present task.
    int jobs() const { return m_jobs; }
    double progress() const { return m_progress; }

signals:
    void failed(const QString& message);
    /// However the task ended.
    void finished();

private:
    void startNext();
    void finish();

    std::optional<std::pair<Task, int>> m_next;
    int m_jobs = 0;
    std::atomic<double> m_progress = 0;
    std::stop_source m_stop;
    QFuture<Outcome> m_outcome;
};

} // namespace golem
