#pragma once

#include "app/play/audio/Mixer.h"
#include "game/core/Ticks.h"

#include <QObject>
#include <QTimer>

namespace golem {

class RuleSet;

/// Everything that is heard. It follows the runner by itself; while there is no device, it is silent.
class Audio : public QObject {
public:
    explicit Audio(FightRunner& runner, QObject* parent = nullptr);

    /// Follows another fight from now on.
    void listenTo(FightRunner& runner);

    /// There is a device, and the sounds have been generated.
    bool ready() const { return m_mixer.ready(); }

    /// A change made while the music rests plays a moment of it, so that it can be set by ear.
    void setVolumes(Volumes volumes);
    void menuMoved() { m_mixer.play(sound::Effect::MenuMove); }
    void menuConfirmed() { m_mixer.play(sound::Effect::MenuConfirm); }

private:
    /// Those of the fight that is being followed.
    FightSounds& sounds();
    void hear(const Event& event);
    void follow();
    void updateAmbience();

    FightRunner* m_runner = nullptr;
    Mixer m_mixer;
    const RuleSet* m_ruleSet = nullptr; ///< Of m_sounds.
    std::unique_ptr<FightSounds> m_sounds;
    Tick m_heard = 0; ///< The position on the last frame.
    bool m_paused = false;
    std::optional<Volumes> m_volumes;
    QTimer m_preview;
};

} // namespace golem
