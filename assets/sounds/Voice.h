#pragma once

#include "assets/sounds/Signal.h"

#include <array>
#include <span>

namespace golem::sound {

/// The sounds that last exactly as long as something in the fight does.
enum class Timbre : std::uint8_t {
    Silence,
    SlamWindup,
    WaveWindup,
    BeamWindup,
    RocksWindup,
    SweepWindup,
    ChargeWindup,
    FistsFalling,
    WaveRolling,
    BeamBurning,
    RocksFalling,
    ArmScraping,
    Stampeding,
    CoreHumming,
    Misting,
    ExitCalling, ///< Its progress is how near the hero is.
};

/// Aligned so that it can be an atomic without a lock.
struct alignas(8) Held {
    Timbre timbre = Timbre::Silence;
    float progress = 0; ///< From 0 to 1.
};

/// Makes a Timbre as it is heard. Pitch and loudness follow its progress rather than a clock, so it fits
/// a windup of any length, at any speed, from wherever a seek lands.
class Voice {
public:
    /// Adds to `stereo`, gliding to `held` and `volume`.
    void render(std::span<float> stereo, Held held, float volume);

private:
    Held m_held;
    float m_level = 0;
    std::array<Oscillator, 4> m_oscillators;
    Oscillator m_flutter;
    Hiss m_hiss;
    Filter m_body;
    std::array<Filter, 4> m_air; ///< Two in a row for each side.
};

} // namespace golem::sound
