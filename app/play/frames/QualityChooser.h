#pragma once

#include "app/play/scene/FightModel.h"

namespace golem {

/// Finds the best level that holds the frame rate, by trying them from the lowest up.
class QualityChooser {
public:
    /// Takes one frame's length. A trial of the next level may stutter, so it waits for `mayRise`.
    FightModel::Quality addFrame(double seconds, bool mayRise);

private:
    int m_level = FightModel::Low;
    int m_ceiling = FightModel::High;
    bool m_onTrial = true;
    double m_seconds = 0;
    std::vector<double> m_frames;
};

} // namespace golem
