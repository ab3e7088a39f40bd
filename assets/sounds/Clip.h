#pragma once

#include "assets/sounds/Signal.h"

#include <vector>

namespace golem::sound {

/// One enveloped part of a sound. Times are in seconds.
struct Layer {
    float at = 0;
    float seconds = 0;
    Sweep hertz;
    float gain = 1;
    float attack = 0.002F;
    float decay = 3;     ///< The power of the fall after the attack: 1 is a straight line, more is sharper.
    float focus = 1;     ///< Noise: how narrow its band is.
    Sweep brightness{4}; ///< Reeds: the filter's cutoff, as a multiple of the pitch.
};

/// Left and right samples in turn.
using Stereo = std::vector<float>;

/// A mono sound, built up layer by layer. It grows to hold whatever is added.
class Clip {
public:
    /// A sine that falls quickly to its last pitch, as a drumskin does.
    Clip& thump(const Layer& layer);
    Clip& noise(const Layer& layer);
    /// Two detuned, filtered saws: horns, strings and bass.
    Clip& reed(const Layer& layer);
    /// The overtones of a struck bar.
    Clip& bell(const Layer& layer);
    /// A plucked string. Its pitch does not sweep.
    Clip& pluck(const Layer& layer);
    /// A nearly pure tone with a growing vibrato and some breath: flutes and ghosts.
    Clip& wail(const Layer& layer);
    /// A rough, wavering voice through a throat that opens and closes.
    Clip& growl(const Layer& layer);
    /// Stones knocking, thinning out over the layer. Each has a pitch within `hertz`.
    Clip& rubble(const Layer& layer, int stones);

    /// Saturates what is there so far. The overtones let small speakers carry its bass.
    Clip& drive(float amount);

    /// Turns what is there so far back to front, so that its ringing swells instead.
    Clip& reverse();

    /// With the arena's echo, scaled to `peak`.
    Stereo inArena(float peak, float echoSeconds) const;
    /// With the echo too; whatever rings past `frames` wraps round to the start, so there is no seam.
    std::vector<std::int16_t> looped(int frames, float peak, float echoSeconds) const;

private:
    template <typename Tune, typename Sample>
    Clip& add(const Layer& layer, Tune tune, Sample sample);

    std::vector<float> m_samples;
    Hiss m_hiss;
};

} // namespace golem::sound
