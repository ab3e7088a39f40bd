#pragma once

#include "assets/sounds/Music.h"

#include <span>

namespace golem::sound {

/// Plays the music's loops together, fading each in as the fight asks for more.
class MusicPlayer {
public:
    /// Adds to `stereo`. `layers` is how many loops to play, and may lie between two; at 0 the music
    /// fades out and waits where it is. Other `music`, which may be null, begins once the last has faded.
    void render(std::span<float> stereo, const Music* music, float layers, float volume);

private:
    const Music* m_music = nullptr;
    std::array<float, std::tuple_size_v<Music>> m_gains{};
    float m_volume = 0;
    std::size_t m_frame = 0;
};

} // namespace golem::sound
