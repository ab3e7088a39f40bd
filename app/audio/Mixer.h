#pragma once

#include "app/audio/Cues.h"
#include "app/audio/Volumes.h"
#include "assets/sounds/Limiter.h"
#include "assets/sounds/MusicPlayer.h"

#include <atomic>

struct Mix_Chunk;

namespace golem {

/// The sound device, through SDL2_mixer. Without one, or while another Mixer has it, this does nothing.
class Mixer {
public:
    Mixer();
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    /// There is a device, and the sounds that go with the ambience have been generated. Until then, effects
    /// are dropped.
    bool ready() const;

    void setVolumes(Volumes volumes);
    void setAmbience(const Ambience& ambience);
    /// `side` runs from -1, left, to 1. Of a crowd's effects, only so many of a kind ring at once.
    void play(sound::Effect effect, float side = 0, float loudness = 1);
    /// Quickly fades whatever effects of the fight are still ringing.
    void hushFight();

private:
    void renderAmbience(std::span<float> stereo);

    bool m_open = false;
    sound::Tune m_tune = sound::Tune::Arena;
    std::array<Mix_Chunk*, sound::effectCount> m_chunks{};

    // Written here, read on SDL's thread.
    std::atomic<float> m_masterGain = 1;
    std::atomic<float> m_musicGain = 1;
    std::atomic<float> m_effectsGain = 1;
    std::atomic<const sound::Music*> m_loops = nullptr;
    std::atomic<float> m_musicLayers = 0;
    std::atomic<sound::Held> m_warning;
    std::atomic<sound::Held> m_action;

    // SDL's thread alone.
    sound::MusicPlayer m_music;
    sound::Voice m_warningVoice;
    sound::Voice m_actionVoice;
    sound::Limiter m_limiter;
};

} // namespace golem
