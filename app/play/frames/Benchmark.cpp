#include "app/play/frames/Benchmark.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QMetaEnum>
#include <QQuickWindow>

#include <numeric>

namespace golem {
namespace {

constexpr double warmUpSeconds = 3;

} // namespace

Benchmark::Benchmark(QQuickWindow& window, const FightModel& fight, double seconds)
    : m_fight(fight), m_seconds(seconds) {
    connect(&window, &QQuickWindow::frameSwapped, this, &Benchmark::timeFrame);
}

void Benchmark::timeFrame() {
    if (!m_clock.isValid())
        m_clock.start();
    const double now = double(m_clock.nsecsElapsed()) * 1e-9;
    if (m_lastFrame >= warmUpSeconds)
        m_frames.push_back(now - m_lastFrame);
    m_lastFrame = now;
    if (!m_frames.empty() && now >= warmUpSeconds + m_seconds) {
        sender()->disconnect(this);
        emit finished(report());
    }
}

QByteArray Benchmark::report() {
    std::ranges::sort(m_frames);
    const auto count = double(m_frames.size());
    const double slow = m_frames[std::size_t(std::ceil(0.99 * count)) - 1];
    const QString quality = QMetaEnum::fromType<FightModel::Quality>().valueToKey(m_fight.quality());
    const QJsonObject report{
        {"fps", std::round(10 * count / std::reduce(m_frames.begin(), m_frames.end())) / 10},
        {"p99Ms", std::round(slow * 1e5) / 100},
        {"quality", quality.toLower()}};
    return QJsonDocument(report).toJson(QJsonDocument::Compact);
}

} // namespace golem
