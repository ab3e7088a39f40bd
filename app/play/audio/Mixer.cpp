#include "app/play/audio/Mixer.h"

#include "app/play/audio/Generated.h"

#include <SDL_mixer.h>

namespace golem {
namespace {

constexpr int fightChannels = 20;
constexpr int crowdChannels = 16;
constexpr int menuChannels = 4;
constexpr int channelCount = fightChannels + crowdChannels + menuChannels;
constexpr int mostCopies = 3;
constexpr int hushMilliseconds = 120;

/// A crowd has channels of its own, so that it never cuts off the hero's sounds or a sting.
enum Group : std::uint8_t { FightGroup, CrowdGroup, MenuGroup };

Group groupOf(sound::Effect effect) {
    if (effect == sound::Effect::MenuMove || effect == sound::Effect::MenuConfirm)
        return MenuGroup;
    return effect >= sound::firstOfCrowd ? CrowdGroup : FightGroup;
}

int copiesPlaying(const Mix_Chunk* chunk) {
    int copies = 0;
    for (int channel = 0; channel < channelCount; ++channel)
        copies += Mix_Playing(channel) != 0 && Mix_GetChunk(channel) == chunk ? 1 : 0;
    return copies;
}

std::span<float> samplesIn(Uint8* stream, int bytes) {
    return {reinterpret_cast<float*>(stream), std::size_t(bytes) / sizeof(float)};
}

/// Squared, so that equal moves of a slider sound about equal.
float gainAt(double position) {
    return float(std::pow(std::clamp(position, 0.0, 1.0), 2));
}

} // namespace

void Mixer::FreeChunk::operator()(Mix_Chunk* chunk) const {
    Mix_FreeChunk(chunk);
}

void Mixer::setUpChannels() {
    Mix_AllocateChannels(channelCount);
    Mix_GroupChannels(0, fightChannels - 1, FightGroup);
    Mix_GroupChannels(fightChannels, fightChannels + crowdChannels - 1, CrowdGroup);
    Mix_GroupChannels(fightChannels + crowdChannels, channelCount - 1, MenuGroup);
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

bool Mixer::ready() const {
    return m_device.isOpen() && generateFor(m_tune);
}

void Mixer::setVolumes(Volumes volumes) {
    m_masterGain = gainAt(volumes.master);
    m_musicGain = gainAt(volumes.music);
    m_effectsGain = gainAt(volumes.effects);
}

void Mixer::setAmbience(const Ambience& ambience) {
    m_tune = ambience.tune;
    m_loops = ready() ? generated(m_tune) : nullptr;
    m_musicLayers = ambience.musicLayers;
    m_warning = ambience.warning;
    m_action = ambience.action;
}

void Mixer::play(sound::Effect effect, float side, float loudness) {
    const sound::Stereo* samples = m_device.isOpen() ? generated(effect) : nullptr;
    if (!samples)
        return;
    auto& chunk = m_chunks[std::size_t(effect)];
    if (!chunk) // SDL only reads the samples.
        chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(const_cast<float*>(samples->data())),
                                      Uint32(samples->size() * sizeof(float))));
    const Group group = groupOf(effect);
    if (group == CrowdGroup) {
        const int copies = copiesPlaying(chunk.get());
        if (copies >= mostCopies)
            return;
        loudness /= 1 + 0.5F * float(copies);
    }
    const int idle = Mix_GroupAvailable(group);
    const int channel = idle >= 0 ? idle : Mix_GroupOldest(group);
    Mix_HaltChannel(channel);
    Mix_Volume(channel, int(std::ceil(m_effectsGain * loudness * MIX_MAX_VOLUME)));
    const auto ear = [](float away) { return Uint8(UINT8_MAX * std::min(1 - away, 1.0F)); };
    Mix_SetPanning(channel, ear(side), ear(-side));
    Mix_PlayChannel(channel, chunk.get(), 0);
}

void Mixer::hushFight() {
    if (m_device.isOpen())
        for (const Group group : {FightGroup, CrowdGroup})
            Mix_FadeOutGroup(group, hushMilliseconds);
}

void Mixer::renderAmbience(std::span<float> stereo) {
    m_music.render(stereo, m_loops, m_musicLayers, m_musicGain);
    m_warningVoice.render(stereo, m_warning, m_effectsGain);
    m_actionVoice.render(stereo, m_action, m_effectsGain);
}

} // namespace golem
