#pragma once

#include "app/audio/Mixer.h"
#include "game/sim/duel/World.h"

#include <QObject>
#include <QTimer>

namespace golem {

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
    void hear(const Event& event);
    void follow();
    void updateAmbience();

    FightRunner* m_runner = nullptr;
    Mixer m_mixer;
    duel::World m_heard; ///< The fight as it stood on the last frame.
    int m_footfalls = 0; ///< In Threefold.
    bool m_paused = false;
    std::optional<Volumes> m_volumes;
    QTimer m_preview;
};

} // namespace golem
