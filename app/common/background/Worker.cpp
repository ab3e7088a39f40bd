#include "app/common/background/Worker.h"

#include "app/common/background/Background.h"
#include "game/preset/BadInput.h"

#include <utility>

namespace golem {

Worker::~Worker() {
    cancel();
    m_outcome.waitForFinished();
}

void Worker::start(const Task& task, int jobs) {
    cancel();
    m_next = {task, jobs};
    startNext();
}

void Worker::cancel() {
    m_stop.request_stop();
    m_next.reset();
}

void Worker::startNext() {
    if (!m_next || busy())
        return;
    const auto [task, jobs] = *std::exchange(m_next, {});
    m_jobs = jobs;
    m_progress = 0;
    m_stop = {};
    const Work work{jobs, m_stop.get_token(), [this](double done) { m_progress = done; }};
    m_outcome = inBackground([this, compute = task.compute, work] {
        Outcome outcome;
        try {
            outcome = compute(work);
        } catch (const Cancelled&) {
            // There is nothing to show.
        } catch (const BadInput& error) {
            outcome = [this, message = QString::fromUtf8(error.what())] { emit failed(message); };
        }
        QMetaObject::invokeMethod(this, &Worker::finish, Qt::QueuedConnection);
        return outcome;
    });
}

void Worker::finish() {
    // Still busy meanwhile: an outcome may edit the preset, which asks for more work.
    if (const Outcome outcome = m_outcome.result(); !m_stop.stop_requested())
        outcome();
    m_outcome.waitForFinished();
    m_outcome = {};
    m_jobs = 0;
    startNext();
    emit finished();
}

} // namespace golem
