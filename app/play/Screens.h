#pragma once

#include "game/core/Ticks.h"
#include "game/preset/Preset.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <functional>
#include <optional>

namespace golem {

class FightRunner;

/// Which menu lies over the fight, and the ways from one to another.
class Screens : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window makes it")
    Q_PROPERTY(Menu menu READ menu NOTIFY changed)
    Q_PROPERTY(Activity activity READ activity NOTIFY changed)
    Q_PROPERTY(Ending ending READ ending NOTIFY changed)
    Q_PROPERTY(bool studioShown READ studioShown NOTIFY changed)

public:
    enum Menu { NoMenu, TitleMenu, PauseMenu, ResultMenu, SettingsMenu, LabMenu, FreeFightMenu };
    Q_ENUM(Menu)
    /// What the fight under the menu is doing.
    enum Activity { Waiting, Playing, Held, Replaying, ReplayHeld, ShowingMoment };
    Q_ENUM(Activity)
    enum Ending { NotOver, Victory, Defeat, Timeout };
    Q_ENUM(Ending)

    explicit Screens(FightRunner& runner);

    Menu menu() const { return m_shown.menu; }
    Activity activity() const { return m_shown.activity; }
    Ending ending() const { return m_shown.ending; }
    bool studioShown() const { return m_shown.studio; }

    /// Beside the studio, a paused or reviewed fight is never covered unless the player asks for the menu.
    void setStudioShown(bool shown);
    /// The rules lab takes the place of the fight, which waits for it.
    void setLabShown(bool shown);
    /// From now on a running replay looks like a fight being played, as a benchmark needs.
    void demonstrate();
    /// Leaving for another window interrupts the fight.
    void setAway(bool away);
    /// Pauses a fight that is being played.
    void interrupt();
    /// Loops the seconds around a hit, until togglePause() or proceed() returns to the result.
    void showMoment(int tick);

    /// It is asked as each attempt begins, and may give a drill to play first.
    void setDrills(std::function<std::optional<Preset>()> next) { m_nextDrill = std::move(next); }

    /// Esc, or a pad's Start.
    Q_INVOKABLE void togglePause();
    /// Enter, with no menu shown.
    Q_INVOKABLE void proceed();
    /// Begins the next attempt. In Threefold that restarts the level, unless the game was won.
    Q_INVOKABLE void fight();
    Q_INVOKABLE void showTitle();
    Q_INVOKABLE void showSettings(bool shown);
    /// From the title.
    Q_INVOKABLE void showFreeFight(bool shown);

signals:
    void changed();
    void drillSkipped();
    // The menus ask these of the window.
    void tuneRequested();
    void quitRequested();

private:
    struct Shown {
        Menu menu = TitleMenu;
        Activity activity = Waiting;
        Ending ending = NotOver;
        bool studio = false;

        bool operator==(const Shown&) const = default;
    };

    void update();
    void restBehindTitle();
    void showResult();
    Menu dueMenu() const;
    Activity dueActivity() const;
    Ending dueEnding() const;

    FightRunner& m_runner;
    std::function<std::optional<Preset>()> m_nextDrill;
    Shown m_shown;
    bool m_studio = false;
    bool m_lab = false;
    bool m_away = false;
    bool m_demonstrating = false;
    std::optional<Tick> m_pauseAskedAt; ///< The studio moves the position to look at it.
    bool m_resultAsked = false;
    bool m_settingsAsked = false;
    bool m_freeFightAsked = false;
    bool m_inMoment = false;
};

} // namespace golem
