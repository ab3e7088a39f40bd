#pragma once

#include "game/fight/Fight.h"
#include "game/fight/models/InputQueue.h"

#include <QObject>

#include <functional>
#include <memory>

namespace golem {

constexpr double finaleSeconds = 12;

/// Runs a Fight in real time: live from the player's input, or from its log under the studio's transport.
class FightRunner : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t {
        Waiting,   ///< No fight has begun: the arena behind the title.
        Live,      ///< The player's input makes new ticks.
        Reviewing, ///< The position follows the log, until takeOver().
    };

    explicit FightRunner(const Preset& preset, std::uint64_t seed = 1, QObject* parent = nullptr);
    ~FightRunner() override;

    const Fight& fight() const { return *m_fight; }
    Mode mode() const { return m_mode; }
    InputQueue& input() { return m_input; }
    /// While there is a stand-in, it plays every live tick and the player's input is ignored.
    void setStandIn(StandInInput standIn) { m_standIn = std::move(standIn); }
    bool hasStandIn() const { return bool(m_standIn); }

    /// The preset for what is played from now on. It must compile. A live fight takes it up when its rules
    /// next read it. One for another rule set replaces the fight, as wait() does.
    void setPreset(const Preset& preset);
    const Preset& preset() const { return m_preset; }
    /// The one whose looks the fight is shown with. A look is no rule, so even a review takes the newest.
    const Preset& looks() const;

    /// Each of these four replaces the fight.
    void wait();
    /// The first tick waits for `leadIn` real seconds, or for a press.
    void start(std::optional<StartPoint> from = {}, double leadIn = 0);
    /// A made-up fight that is played live, to teach something. No edit reaches it.
    void drill(const Preset& preset, double leadIn);
    /// Paused on tick 0. Throws BadInput, and changes nothing, if the log cannot be simulated.
    void review(FightLog log);

    bool drilling() const { return m_drilling; }
    /// The seconds of it that are left.
    double leadIn() const { return m_leadIn; }
    void skipLeadIn();

    /// The victory that has just been won gets a staged ending, of finaleSeconds.
    void stageFinale() { m_finale = true; }
    bool hasFinale() const { return m_finale && m_fight->over() && !m_loop; }

    /// Plays all of a made-up fight over and over. If one is playing already, this goes on from the same
    /// tick.
    void rehearse(FightLog log);
    bool rehearsing() const { return m_rehearsing; }

    /// Loops the seconds around `tick` of this fight, slowed down and with the hit shapes on. The speed and
    /// the overlay return to what they were when the fight is replaced or taken over.
    void showMoment(Tick tick);

    bool paused() const { return m_paused; }
    void setPaused(bool paused);
    /// True while the position moves on by itself.
    bool playing() const;
    /// The play button: begins a fight, unpauses, plays on live from the end of the log, or shows a finished
    /// fight again.
    void play();
    /// Reviews the fight from just before `tick`.
    void seek(Tick tick);
    /// Pauses and moves by one tick. Forward from the end of the log plays a new one.
    void stepForward();
    void stepBack();
    /// Plays on from the position with the current preset, dropping the rest of the log. A replay of the
    /// other rule set keeps its own.
    void takeOver();

    /// Reaching the end of this range goes back to its start. Setting one begins a review, inside it.
    std::optional<Span> loop() const { return m_loop; }
    void setLoop(std::optional<Span> range);
    /// The transport's speed, and the player's game speed setting. They multiply.
    double speed() const { return m_speed; }
    void setSpeed(double speed);
    void setGameSpeed(double speed);
    void setHitStop(bool on) { m_hitStop = on; }
    bool invincible() const { return m_invincible; }
    void setInvincible(bool on);
    bool hitShapesShown() const { return m_hitShapesShown; }
    void setHitShapesShown(bool shown);

    /// Call once a frame, after delivering input.
    void advance(Moment now);
    /// False while more frames would only show the same picture.
    bool animating() const;

    /// The picture lies `fraction()` of the way from this world, of the fight's rule set, to the fight's own.
    /// On the tick that a level begins, it is the world of that tick.
    template <typename World>
    const World& previousWorld() const {
        return std::any_cast<const World&>(m_previous);
    }
    Tick previousTick() const { return m_previousTick; }
    double fraction() const;
    /// Seconds for which the position has stood before the fight's start or after its end.
    double idleSeconds() const { return m_idleSeconds; }

signals:
    /// A tick was played in real time or stepped forward, live or from the log. Seeking reports nothing.
    void happened(const golem::Event& event);
    void presetChanged();
    /// The picture changed: time passed, or the position jumped.
    void moved();
    /// fight() is about to be replaced, or cut by a take-over: the last chance to keep it.
    void aboutToLoseFight();
    /// fight() was replaced or cut.
    void fightChanged();
    /// The mode, pause, loop, speed or a switch changed, or the position reached or left the fight's end.
    void stateChanged();

private:
    void endMoment();
    /// What sets a fight apart from a usual one.
    struct Occasion {
        bool paused = false;
        bool rehearsing = false;
        bool drilling = false;
        double leadIn = 0;
    };
    struct ViewAids {
        double speed = 1;
        bool hitShapes = false;
    };

    void replaceFight(std::unique_ptr<Fight> fight, Mode mode, Occasion occasion);
    void playTick(Moment due);
    Input inputFor(Moment due);
    bool atOpenEnd() const;
    void jumpTo(Tick tick);
    void applyEdits();
    void holdPicture();

    Preset m_preset;
    std::uint64_t m_seed;
    std::unique_ptr<Fight> m_fight;
    std::any m_previous;
    Tick m_previousTick = 0;
    FightClock m_clock;
    InputQueue m_input;
    StandInInput m_standIn;
    Mode m_mode = Mode::Waiting;
    std::optional<Span> m_loop;
    std::optional<ViewAids> m_beforeMoment;
    double m_speed = 1;
    double m_gameSpeed = 1;
    double m_idleSeconds = 0;
    double m_leadIn = 0;
    bool m_paused = false;
    bool m_rehearsing = false;
    bool m_drilling = false;
    bool m_finale = false;
    bool m_hitStop = true;
    bool m_invincible = false;
    bool m_hitShapesShown = false;
};

} // namespace golem
