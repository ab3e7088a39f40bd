#include "app/audio/Audio.h"

#include "game/models/FightRunner.h"

namespace golem {
namespace {

constexpr std::chrono::milliseconds previewLength(1500);

/// More than any one frame plays, so a longer move was a seek.
constexpr Tick longestFrame = ticksPerSecond / 2;

} // namespace

Audio::Audio(FightRunner& runner, QObject* parent)
    : QObject(parent), m_runner(runner), m_heard(runner.fight().world()) {
    m_preview.setSingleShot(true);
    connect(&m_preview, &QTimer::timeout, this, &Audio::updateAmbience);
    connect(&runner, &FightRunner::moved, this, &Audio::follow);
    connect(&runner, &FightRunner::stateChanged, this, &Audio::follow);
    connect(&runner, &FightRunner::happened, this, [this](const Event& event) {
        if (const auto effect = effectOf(event, m_runner.fight()))
            m_mixer.play(*effect);
    });
    follow();
}

void Audio::setVolumes(Volumes volumes) {
    if (m_volumes && (m_volumes->music != volumes.music || m_volumes->master != volumes.master))
        m_preview.start(previewLength);
    m_volumes = volumes;
    m_mixer.setVolumes(volumes);
    updateAmbience();
}

void Audio::follow() {
    const duel::World& world = m_runner.fight().world();
    const Tick passed = world.tick - m_heard.tick;
    const bool justPaused = m_runner.paused() && !m_paused;
    if (justPaused || passed < 0 || passed > longestFrame)
        m_mixer.hushFight();
    else if (!m_runner.paused())
        for (const sound::Effect effect : contactsBetween(m_heard, world))
            m_mixer.play(effect);
    m_heard = world;
    m_paused = m_runner.paused();
    updateAmbience();
}

void Audio::updateAmbience() {
    Ambience ambience = ambienceOf(m_runner);
    if (m_preview.isActive() && ambience.musicLayers == 0)
        ambience.musicLayers = 2;
    m_mixer.setAmbience(ambience);
}

} // namespace golem
