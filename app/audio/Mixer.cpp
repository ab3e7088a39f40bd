#include "app/audio/Mixer.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include <future>

namespace golem {
namespace {

constexpr int bufferFrames = 1024; // 23 ms: slack for when software rendering has every core busy.
constexpr int fightChannels = 20;
constexpr int menuChannels = 4;
constexpr int hushMilliseconds = 120;

enum Group : std::uint8_t { FightGroup, MenuGroup };

struct Sounds {
    std::array<sound::Stereo, sound::effectCount> effects;
    sound::Music music;
};

/// Null until they are done. The first call starts generating them, on a thread of their own.
const Sounds* sounds() {
    static const std::shared_future<Sounds> generated = std::async(std::launch::async, [] {
        Sounds made{.music = sound::generateMusic()};
        for (int effect = 0; effect < sound::effectCount; ++effect)
            made.effects[effect] = sound::generate(sound::Effect(effect));
        return made;
    });
    return generated.wait_for(std::chrono::seconds(0)) == std::future_status::ready ? &generated.get()
                                                                                    : nullptr;
}

std::span<float> samplesIn(Uint8* stream, int bytes) {
    return {reinterpret_cast<float*>(stream), std::size_t(bytes) / sizeof(float)};
}

/// Squared, so that equal moves of a slider sound about equal.
float gainAt(double position) {
    return float(std::pow(std::clamp(position, 0.0, 1.0), 2));
}

} // namespace

Mixer::Mixer() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (Mix_QuerySpec(nullptr, nullptr, nullptr) != 0 || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    // Floats, so that the sum of the channels reaches the limiter unclipped.
    m_open = Mix_OpenAudioDevice(sound::sampleRate, AUDIO_F32SYS, 2, bufferFrames, nullptr, 0) == 0;
    if (!m_open) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return;
    }
    sounds();
    Mix_AllocateChannels(fightChannels + menuChannels);
    for (int channel = 0; channel < fightChannels + menuChannels; ++channel)
        Mix_GroupChannel(channel, channel < fightChannels ? FightGroup : MenuGroup);
    Mix_HookMusic([](void* self, Uint8* stream,
                     int bytes) { static_cast<Mixer*>(self)->renderAmbience(samplesIn(stream, bytes)); },
                  this);
    Mix_SetPostMix(
        [](void* self, Uint8* stream, int bytes) {
            auto& mixer = *static_cast<Mixer*>(self);
            mixer.m_limiter.process(samplesIn(stream, bytes), mixer.m_masterGain);
        },
        this);
}

Mixer::~Mixer() {
    if (!m_open)
        return;
    Mix_HaltChannel(-1);
    Mix_SetPostMix(nullptr, nullptr);
    Mix_HookMusic(nullptr, nullptr);
    for (Mix_Chunk* chunk : m_chunks)
        Mix_FreeChunk(chunk);
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

bool Mixer::ready() const {
    return m_open && sounds();
}

void Mixer::setVolumes(Volumes volumes) {
    m_masterGain = gainAt(volumes.master);
    m_musicGain = gainAt(volumes.music);
    m_effectsGain = gainAt(volumes.effects);
}

void Mixer::setAmbience(const Ambience& ambience) {
    m_musicLayers = ambience.musicLayers;
    m_warning = ambience.warning;
    m_action = ambience.action;
}

void Mixer::play(sound::Effect effect) {
    if (!ready())
        return;
    Mix_Chunk*& chunk = m_chunks[std::size_t(effect)];
    if (!chunk) {
        const sound::Stereo& samples = sounds()->effects[std::size_t(effect)];
        // SDL only reads them.
        chunk = Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(const_cast<float*>(samples.data())),
                                  Uint32(samples.size() * sizeof(float)));
    }
    const Group group = effect >= sound::Effect::MenuMove ? MenuGroup : FightGroup;
    const int idle = Mix_GroupAvailable(group);
    const int channel = idle >= 0 ? idle : Mix_GroupOldest(group);
    Mix_HaltChannel(channel);
    Mix_Volume(channel, int(std::ceil(m_effectsGain * MIX_MAX_VOLUME)));
    Mix_PlayChannel(channel, chunk, 0);
}

void Mixer::hushFight() {
    if (m_open)
        Mix_FadeOutGroup(FightGroup, hushMilliseconds);
}

void Mixer::renderAmbience(std::span<float> stereo) {
    if (const Sounds* generated = sounds())
        m_music.render(stereo, generated->music, m_musicLayers, m_musicGain);
    m_warningVoice.render(stereo, m_warning, m_effectsGain);
    m_actionVoice.render(stereo, m_action, m_effectsGain);
}

} // namespace golem
