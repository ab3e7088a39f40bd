#include "app/play/audio/Audio.h"

#include "app/play/RuleSetScene.h"
#include "game/fight/models/FightRunner.h"

namespace golem {
namespace {

constexpr std::chrono::milliseconds previewLength(1500);

/// More than any one frame plays, so a longer move was a seek.
constexpr Tick longestFrame = ticksPerSecond / 2;

} // namespace

Audio::Audio(FightRunner& runner, QObject* parent) : QObject(parent) {
    m_preview.setSingleShot(true);
    connect(&m_preview, &QTimer::timeout, this, &Audio::updateAmbience);
    listenTo(runner);
}

void Audio::listenTo(FightRunner& runner) {
    if (&runner == m_runner)
        return;
    if (m_runner)
        m_runner->disconnect(this);
    m_runner = &runner;
    m_heard = runner.fight().position();
    sounds().contacts(runner.fight());
    m_mixer.hushFight();
    connect(&runner, &FightRunner::moved, this, &Audio::follow);
    connect(&runner, &FightRunner::stateChanged, this, &Audio::follow);
    connect(&runner, &FightRunner::happened, this, &Audio::hear);
    follow();
}

void Audio::setVolumes(Volumes volumes) {
    if (m_volumes && (m_volumes->music != volumes.music || m_volumes->master != volumes.master))
        m_preview.start(previewLength);
    m_volumes = volumes;
    m_mixer.setVolumes(volumes);
    updateAmbience();
}

FightSounds& Audio::sounds() {
    if (const RuleSet& ruleSet = m_runner->fight().ruleSet(); &ruleSet != m_ruleSet) {
        m_ruleSet = &ruleSet;
        m_sounds = sceneOf(ruleSet).newSounds();
    }
    return *m_sounds;
}

void Audio::hear(const Event& event) {
    if (const std::optional<Cue> cue = sounds().cue(event, m_runner->fight()))
        m_mixer.play(cue->effect, cue->side, cue->loudness);
}

void Audio::follow() {
    const Fight& fight = m_runner->fight();
    const Tick passed = fight.position() - m_heard;
    const bool justPaused = m_runner->paused() && !m_paused;
    const std::vector<sound::Effect> contacts = sounds().contacts(fight);
    if (justPaused || passed < 0 || passed > longestFrame)
        m_mixer.hushFight();
    else if (!m_runner->paused())
        for (const sound::Effect effect : contacts)
            m_mixer.play(effect);
    if (const std::optional<sound::Effect> effect = sounds().leadInEffect(*m_runner))
        m_mixer.play(*effect);
    m_heard = fight.position();
    m_paused = m_runner->paused();
    updateAmbience();
}

void Audio::updateAmbience() {
    Ambience ambience = sounds().ambience(*m_runner);
    if (m_preview.isActive() && ambience.musicLayers == 0)
        ambience.musicLayers = 2;
    m_mixer.setAmbience(ambience);
}

} // namespace golem
