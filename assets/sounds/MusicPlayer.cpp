#include "assets/sounds/MusicPlayer.h"

#include "assets/sounds/Signal.h"

namespace golem::sound {
namespace {

constexpr float layerStep = 1.0F / toFrames(1.2);
constexpr float volumeStep = 1.0F / toFrames(0.25);

/// A late copy, added on the left and taken away on the right, gives width and cancels in mono.
constexpr std::size_t widthDelay = toFrames(0.017);
constexpr float width = 0.3F;

void approach(float& value, float wanted, float step) {
    value = std::clamp(wanted, value - step, value + step);
}

} // namespace

void MusicPlayer::render(std::span<float> stereo, const Music* music, float layers, float volume) {
    if (music != m_music && m_volume == 0) {
        m_music = music;
        m_frame = 0;
    }
    const bool wanted = layers > 0 && music == m_music && music != nullptr;
    const float wantedVolume = wanted ? volume : 0;
    for (std::size_t at = 0; at < stereo.size() && (m_volume > 0 || wantedVolume > 0); at += 2) {
        float middle = 0;
        float side = 0;
        for (std::size_t layer = 0; layer < m_gains.size(); ++layer) {
            const std::vector<std::int16_t>& loop = (*m_music)[layer];
            if (wanted)
                approach(m_gains[layer], std::clamp(layers - float(layer), 0.0F, 1.0F),
                         m_volume > 0 ? layerStep : 1);
            middle += m_gains[layer] * float(loop[(m_frame + widthDelay) % loop.size()]);
            side += m_gains[layer] * float(loop[m_frame % loop.size()]) * width;
        }
        approach(m_volume, wantedVolume, volumeStep);
        stereo[at] += (middle + side) * m_volume / INT16_MAX;
        stereo[at + 1] += (middle - side) * m_volume / INT16_MAX;
        ++m_frame;
    }
}

} // namespace golem::sound
