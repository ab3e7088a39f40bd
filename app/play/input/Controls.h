#pragma once

#include "app/play/input/EventClock.h"
#include "app/play/input/Gamepads.h"
#include "app/play/input/HeroInput.h"
#include "app/play/input/KeyLayout.h"
#include "app/play/input/MenuInput.h"

class QKeyEvent;
class QMouseEvent;
class QPointerEvent;

namespace golem {

class Settings;

/// Takes keys, gamepads, the mouse and touches, and hands each to the hero or to the menu.
class Controls : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window makes it")
    /// The one last used.
    Q_PROPERTY(Device device READ device NOTIFY deviceChanged)
    /// The mouse has moved since the last key or button, so what lies under it is meant.
    Q_PROPERTY(bool pointing READ pointing NOTIFY deviceChanged)
    /// The view has been touched or clicked in this run.
    Q_PROPERTY(bool tapped MEMBER m_tapped NOTIFY deviceChanged)
    Q_PROPERTY(golem::MenuInput* menu READ menu CONSTANT)

public:
    enum Device { Keyboard, Pad, Touch };
    Q_ENUM(Device)

    enum class Context : std::uint8_t {
        Fight,
        Menu,
        Capture, ///< The next key or button is wanted for a binding.
    };

    Controls(FightRunner& runner, const Settings& settings);

    /// Plays another fight from now on.
    void drive(FightRunner& runner) { m_hero.drive(runner); }

    Device device() const { return m_device; }
    bool pointing() const { return m_pointing; }
    MenuInput* menu() { return &m_menu; }
    Gamepads& pads() { return m_pads; }
    QString label(Hardware hardware, int code) const;

    Context context() const { return m_context; }
    void setContext(Context context);
    /// While another window is in front, gamepads are not listened to.
    void setActive(bool active);
    void releaseAll();

    /// Whether the game has a use for this key now.
    bool uses(const QKeyEvent& event) const;
    void handleKey(const QKeyEvent& event);
    /// Call it before the on-screen controls get the event.
    void notePointer(const QPointerEvent& event);

    /// False if the button is not bound, and so is left to the screen.
    bool handleMouseButton(const QMouseEvent& event);

    // The on-screen controls.
    Q_INVOKABLE void guard();
    Q_INVOKABLE void releaseGuard();
    Q_INVOKABLE void heal() { m_hero.press(Action::Heal, m_pointedAt); }
    Q_INVOKABLE void dodge();
    Q_INVOKABLE void releaseDodge();
    Q_INVOKABLE void counter() { m_hero.press(Action::Counter, m_pointedAt); }
    Q_INVOKABLE void jump() { m_hero.press(Action::Jump, m_pointedAt); }
    Q_INVOKABLE void steer(double right, double forward) { m_hero.tilt({right, forward}, m_pointedAt); }

signals:
    /// A person pressed, tilted or pointed at something.
    void used();
    /// A key, a pad's button or its stick was used for this in a fight.
    void acted(golem::Action action);
    void deviceChanged();
    void labelsChanged();
    /// Esc in a fight, or a pad's Start anywhere.
    void pausePressed();
    /// Enter in a fight.
    void enterPressed();
    /// `code` is Bindings::unbound for one that the game keeps for itself.
    void captured(golem::Hardware hardware, int code);
    void captureCancelled();

private:
    void captureClick(const QMouseEvent& event, int code);
    void pressKey(const QKeyEvent& event, Moment when);
    void changeButton(int button, bool down);
    void moveStick(QPointF tilt);
    void pressBound(Hardware hardware, int code, MenuInput::Step step, Moment when);
    void use(Device device, bool pointing = false);
    void setDevice(Device device, bool pointing = false);

    const Settings& m_settings;
    HeroInput m_hero;
    MenuInput m_menu;
    Gamepads m_pads;
    KeyLayout m_layout;
    EventClock m_clock;
    Context m_context = Context::Menu;
    Device m_device = Keyboard;
    MenuInput::Step m_stickStep = MenuInput::None;
    Moment m_pointedAt;
    std::optional<QPointF> m_mouseAt;
    std::optional<QPointF> m_mouseAtFirst; ///< As this context began.
    Moment m_contextBegan;
    bool m_pointing = false;
    bool m_tapped = false;
    bool m_active = true;
};

} // namespace golem
