#include "app/play/Screens.h"

#include "app/play/RuleSetScene.h"
#include "game/fight/models/FightRunner.h"

#include <utility>

namespace golem {
namespace {

using Mode = FightRunner::Mode;

/// Long enough to see the loser fall, and for the last presses of the fight to die away.
constexpr double beatSeconds = 1.3;
constexpr double victoryBeatSeconds = 2.2;

} // namespace

Screens::Screens(FightRunner& runner) : m_runner(runner) {
    connect(&runner, &FightRunner::stateChanged, this, &Screens::update);
    connect(&runner, &FightRunner::moved, this, &Screens::update);
    connect(&runner, &FightRunner::fightChanged, this, [this] {
        m_pauseAskedAt.reset();
        m_resultAsked = m_settingsAsked = m_freeFightAsked = m_inMoment = false;
        restBehindTitle();
    });
}

void Screens::setStudioShown(bool shown) {
    m_studio = shown;
    m_pauseAskedAt.reset();
    restBehindTitle();
    update();
}

void Screens::setLabShown(bool shown) {
    if (std::exchange(m_lab, shown) == shown)
        return;
    if (shown)
        m_runner.setPaused(true);
    restBehindTitle();
    update();
}

void Screens::demonstrate() {
    m_demonstrating = true;
    update();
}

void Screens::setAway(bool away) {
    m_away = away;
    restBehindTitle();
}

void Screens::interrupt() {
    if (m_runner.mode() == Mode::Live && !m_runner.fight().over() && !m_runner.hasStandIn())
        m_runner.setPaused(true);
}

void Screens::showMoment(int tick) {
    m_runner.showMoment(tick);
    m_inMoment = true;
    update();
}

void Screens::togglePause() {
    if (menu() == TitleMenu || menu() == ResultMenu) {
        fight();
    } else if (menu() == SettingsMenu) {
        showSettings(false);
    } else if (menu() == FreeFightMenu) {
        showFreeFight(false);
    } else if (menu() == PauseMenu) {
        m_runner.setPaused(false);
    } else if (m_inMoment || ending() != NotOver) {
        showResult();
    } else {
        m_runner.setPaused(true);
        m_pauseAskedAt = m_runner.fight().position();
        update();
    }
}

void Screens::proceed() {
    if (m_inMoment || ending() != NotOver)
        showResult();
    else if (m_runner.leadIn() > 0 && !m_runner.paused())
        m_runner.skipLeadIn();
    else if (m_runner.drilling() &&
             m_runner.fight().position() > ticksPerSecond) // Not a press meant for the waking.
        emit drillSkipped();
    else
        m_runner.setPaused(activity() == Replaying);
}

void Screens::fight() {
    const bool again = m_runner.mode() != Mode::Waiting || m_studio;
    const double leadIn = sceneOf(ruleSetOf(m_runner.preset())).leadIn(m_runner.preset(), again);
    if (const std::optional<Preset> drill = m_nextDrill ? m_nextDrill() : std::nullopt)
        m_runner.drill(*drill, leadIn);
    else
        m_runner.start(m_runner.fight().retryPoint(), leadIn);
}

void Screens::showTitle() {
    m_runner.wait();
}

void Screens::showSettings(bool shown) {
    m_settingsAsked = shown;
    restBehindTitle();
    update();
}

void Screens::showFreeFight(bool shown) {
    m_freeFightAsked = shown;
    update();
}

void Screens::update() {
    if (!m_runner.paused() || m_pauseAskedAt != m_runner.fight().position())
        m_pauseAskedAt.reset();
    m_resultAsked = m_resultAsked && m_runner.fight().over();
    m_inMoment = m_inMoment && m_runner.loop();
    // The studio's transport may set a fight going under the settings.
    m_settingsAsked = m_settingsAsked && (m_runner.paused() || m_runner.fight().over());
    const Shown due{dueMenu(), dueActivity(), dueEnding(), m_studio};
    if (std::exchange(m_shown, due) != due)
        emit changed();
}

/// The living arena costs a core to draw in software, so it stands still while nobody looks at it.
void Screens::restBehindTitle() {
    if (m_runner.mode() == Mode::Waiting)
        m_runner.setPaused(m_away || m_studio || m_lab || m_settingsAsked);
}

void Screens::showResult() {
    if (m_inMoment) {
        m_runner.setLoop({});
        m_runner.seek(m_runner.fight().length());
    }
    m_resultAsked = true;
    m_runner.setPaused(false);
    update();
}

Screens::Menu Screens::dueMenu() const {
    if (m_lab)
        return LabMenu;
    if (m_settingsAsked)
        return SettingsMenu;
    if (m_runner.mode() == Mode::Waiting)
        return m_freeFightAsked ? FreeFightMenu : TitleMenu;
    if (!m_runner.fight().over())
        return m_runner.paused() && (m_pauseAskedAt || !m_studio) ? PauseMenu : NoMenu;
    const bool underReview = m_runner.loop() || (m_studio && m_runner.mode() == Mode::Reviewing);
    const double beat = m_runner.hasFinale()                           ? finaleSeconds
                        : m_runner.fight().result() == Result::Victory ? victoryBeatSeconds
                                                                       : beatSeconds;
    const bool beatOver = m_runner.idleSeconds() >= beat || (m_runner.paused() && !m_studio);
    return m_resultAsked || (beatOver && !underReview) ? ResultMenu : NoMenu;
}

Screens::Activity Screens::dueActivity() const {
    if (m_runner.mode() == Mode::Waiting)
        return Waiting;
    if (m_runner.mode() == Mode::Live || m_demonstrating)
        return m_runner.paused() ? Held : Playing;
    if (m_inMoment)
        return ShowingMoment;
    return m_runner.paused() ? ReplayHeld : Replaying;
}

Screens::Ending Screens::dueEnding() const {
    switch (m_runner.fight().result()) {
    case Result::Victory:
        return Victory;
    case Result::Defeat:
        return Defeat;
    case Result::Timeout:
        return Timeout;
    case Result::Undecided:
        break;
    }
    return NotOver;
}

} // namespace golem
