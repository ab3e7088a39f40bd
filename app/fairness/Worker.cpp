#include "app/fairness/Worker.h"

#include "game/preset/BadInput.h"

namespace golem {

void Worker::start(const Task& task, int jobs) {
    m_jobs = jobs;
    m_progress = 0;
    m_thread = std::jthread([this, task, jobs](const std::stop_token& stop) {
        Outcome outcome;
        try {
            outcome = task.compute({jobs, stop, [this](double done) { m_progress = done; }});
        } catch (const playtest::Cancelled&) {
            // There is nothing to show.
        } catch (const BadInput& error) {
            outcome = [this, message = QString::fromUtf8(error.what())] { emit failed(message); };
        }
        QMetaObject::invokeMethod(this, [this, outcome] { finish(outcome); }, Qt::QueuedConnection);
    });
}

void Worker::finish(const Outcome& outcome) {
    // Still busy meanwhile: an outcome may edit the preset, which asks for more work.
    if (!m_thread.get_stop_token().stop_requested())
        outcome();
    m_thread.join();
    emit finished();
}

} // namespace golem
