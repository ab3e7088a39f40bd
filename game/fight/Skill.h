#pragma once

#include "game/core/Random.h"
#include "game/core/Ticks.h"
#include "game/fight/StandInKind.h"

namespace golem::playtest {

/// A reaction time's distribution, in seconds: a normal part plus an exponential tail.
struct ExGaussian {
    double mu = 0;
    double sigma = 0;
    double tau = 0;
};

/// What sets one kind of person apart. docs/player-model.md says which figures are measured and which
/// assumed.
struct Skill {
    ExGaussian expected;    ///< One known response.
    ExGaussian alert;       ///< Go or no-go: something was likely to come.
    ExGaussian surprised;   ///< A choice of responses.
    double cuedTiming = 0;  ///< Seconds: the SD of a practised press in time with a visible cue.
    double rawTiming = 0;   ///< Seconds: the SD that an unfamiliar attack adds.
    double lapse = 0;       ///< The chance of giving a volley no answer at all.
    double panic = 0;       ///< The chance of rolling by reflex at an unfamiliar, unexpected attack.
    double practice = 0;    ///< The share of an attack's strangeness that each sight of it removes.
    double association = 0; ///< The same for which attack follows which.
};

/// The exploits have the regular player's.
const Skill& skillOf(StandInKind player);

/// A person's chance variation. It uses no libm, so it is the same on every platform.
class HumanError {
public:
    explicit HumanError(std::uint64_t seed) : m_random(seed, Random::Stream::StandIn) {}

    bool chance(double share) { return m_random.share() < share; }
    int below(int bound) { return m_random.below(bound); }
    /// One person of that kind: up to half as clumsy again, or half as clumsy.
    Skill individual(Skill typical);
    Tick reaction(const ExGaussian& task);
    /// Ticks early (negative) or late.
    double timingError(double secondsSd) { return normal() * secondsSd * ticksPerSecond; }

private:
    double normal();
    double exponential();

    Random m_random;
};

} // namespace golem::playtest
