#include "game/fight/Skill.h"

#include <algorithm>

namespace golem::playtest {
namespace {

constexpr Skill novice{.expected = {0.290, 0.030, 0.070},
                       .alert = {0.430, 0.075, 0.070},
                       .surprised = {0.440, 0.060, 0.140},
                       .cuedTiming = 0.060,
                       .rawTiming = 0.200,
                       .lapse = 0.06,
                       .panic = 0.4,
                       .practice = 0.035,
                       .association = 0.08};

constexpr Skill regular{.expected = {0.249, 0.023, 0.051},
                        .alert = {0.374, 0.065, 0.053},
                        .surprised = {0.377, 0.051, 0.111},
                        .cuedTiming = 0.036,
                        .rawTiming = 0.140,
                        .lapse = 0.04,
                        .panic = 0.25,
                        .practice = 0.05,
                        .association = 0.15};

constexpr Skill expert{.expected = {0.195, 0.018, 0.036},
                       .alert = {0.290, 0.050, 0.040},
                       .surprised = {0.295, 0.040, 0.085},
                       .cuedTiming = 0.025,
                       .rawTiming = 0.090,
                       .lapse = 0.015,
                       .panic = 0.15,
                       .practice = 0.1,
                       .association = 0.3};

} // namespace

const Skill& skillOf(StandInKind player) {
    return player == StandInKind::Novice ? novice : player == StandInKind::Expert ? expert : regular;
}

Skill HumanError::individual(Skill typical) {
    const double clumsiness = m_random.between(0.5, 1.5);
    typical.rawTiming *= clumsiness;
    typical.lapse *= clumsiness;
    typical.panic *= clumsiness;
    typical.practice /= clumsiness;
    typical.association /= clumsiness;
    return typical;
}

Tick HumanError::reaction(const ExGaussian& task) {
    const double steady = task.mu + task.sigma * normal();
    return toTicks(std::max(0.0, steady + task.tau * exponential()));
}

/// Twelve uniform draws sum to a variance of 1.
double HumanError::normal() {
    double sum = -6;
    for (int draw = 0; draw < 12; ++draw)
        sum += m_random.share();
    return sum;
}

/// Von Neumann's method: a draw is kept if the falling run that it begins has an odd length.
double HumanError::exponential() {
    for (int whole = 0;; ++whole) {
        const double first = m_random.share();
        bool odd = true;
        for (double last = first, next = m_random.share(); next < last; last = next, next = m_random.share())
            odd = !odd;
        if (odd)
            return whole + first;
    }
}

} // namespace golem::playtest
