#include "app/play/frames/QualityChooser.h"

#include <algorithm>

namespace golem {
namespace {

/// A 50 Hz display still counts as holding.
constexpr double slowestFrameSeconds = 1.0 / 48;
constexpr double trialSeconds = 0.3;
/// A level that has held is given longer, so that a passing load does not cost it.
constexpr double watchSeconds = 2;
/// The first frames at a level compile its shaders, and must not be most of the sample.
constexpr std::size_t fewestFrames = 7;

} // namespace

FightModel::Quality QualityChooser::addFrame(double seconds, bool mayRise) {
    m_frames.push_back(seconds);
    m_seconds += seconds;
    if (m_frames.size() >= fewestFrames && m_seconds >= (m_onTrial ? trialSeconds : watchSeconds)) {
        const auto median = m_frames.begin() + std::ssize(m_frames) / 2;
        std::ranges::nth_element(m_frames, median);
        const bool holds = *median <= slowestFrameSeconds;
        m_onTrial = holds && mayRise && m_level < m_ceiling;
        if (m_onTrial)
            ++m_level;
        else if (!holds && m_level > FightModel::Low)
            m_ceiling = --m_level;
        m_frames.clear();
        m_seconds = 0;
    }
    return FightModel::Quality(m_level);
}

} // namespace golem
