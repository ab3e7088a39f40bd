#pragma once

#include "app/play/audio/FightSounds.h"
#include "app/play/audio/SoundDevice.h"
#include "app/play/audio/Volumes.h"
#include "assets/sounds/Limiter.h"
#include "assets/sounds/MusicPlayer.h"

#include <atomic>
#include <memory>

struct Mix_Chunk;

namespace golem {

/// Plays sounds through SDL2_mixer. While there is no device, or another Mixer has it, this does nothing.
class Mixer {
public:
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
    struct FreeChunk {
        void operator()(Mix_Chunk* chunk) const;
    };

    void setUpChannels();
    void renderAmbience(std::span<float> stereo);

    sound::Tune m_tune = sound::Tune::Arena;
    std::array<std::unique_ptr<Mix_Chunk, FreeChunk>, sound::effectCount> m_chunks;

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

    SoundDevice m_device{[this] { setUpChannels(); }}; ///< Last, since its thread uses all of the above.
};

} // namespace golem
