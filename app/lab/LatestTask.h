#pragma once

#include "app/fairness/Worker.h"

#include <optional>
#include <utility>

namespace golem {

/// A Worker on which a new task takes the place of the one before.
class LatestTask {
public:
    LatestTask() {
        QObject::connect(&m_worker, &Worker::finished, &m_worker, [this] { startNext(); });
    }

    void run(Task task) {
        m_worker.cancel();
        m_next = std::move(task);
        startNext();
    }

    void cancel() {
        m_worker.cancel();
        m_next.reset();
    }

    const Worker& worker() const { return m_worker; }

private:
    void startNext() {
        if (m_next && !m_worker.busy())
            m_worker.start(*std::exchange(m_next, {}), 1);
    }

    std::optional<Task> m_next;
    Worker m_worker;
};

} // namespace golem
