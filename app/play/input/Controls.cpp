#include "app/play/input/Controls.h"

#include "app/common/settings/Codes.h"
#include "app/common/settings/Settings.h"
#include "app/play/input/KeyCodes.h"

#include <QKeyEvent>

#include <QGuiApplication>
#include <QStyleHints>
#include <bit>
#include <utility>

namespace golem {
namespace {

// A round button is held as a key is, with a code that no key has.
constexpr int onScreenCode = -2;
constexpr int onScreenGuardCode = -3;

Moment now() {
    return std::chrono::steady_clock::now();
}

int codeOf(const QKeyEvent& event) {
    return key::fromNative(event.nativeScanCode(), event.nativeVirtualKey());
}

bool isEnter(int qtKey) {
    return qtKey == Qt::Key_Return || qtKey == Qt::Key_Enter;
}

/// Part of a shortcut of the window's or the desktop's.
bool isShortcut(const QKeyEvent& event) {
    return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) ||
           event.key() == Qt::Key_Super_L || event.key() == Qt::Key_Super_R ||
           (event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F35);
}

} // namespace

Controls::Controls(FightRunner& runner, const Settings& settings) : m_settings(settings), m_hero(runner) {
    connect(&m_pads, &Gamepads::buttonChanged, this, &Controls::changeButton);
    connect(&m_pads, &Gamepads::stickMoved, this, &Controls::moveStick);
    connect(&m_pads, &Gamepads::connected, this, &Controls::labelsChanged);
    connect(&m_pads, &Gamepads::disconnected, this, [this] {
        releaseAll();
        setDevice(Keyboard);
    });
    connect(&settings, &Settings::changed, this, &Controls::labelsChanged);
}

QString Controls::label(Hardware hardware, int code) const {
    if (code == Bindings::unbound)
        return {};
    if (hardware == Hardware::Keyboard && key::isMouseButton(code))
        return QStringList{tr("Left click"), tr("Right click"), tr("Middle click"), tr("Mouse 4"),
                           tr("Mouse 5")}[code - key::FirstMouseButton];
    return hardware == Hardware::Keyboard ? m_layout.label(code) : m_pads.label(code);
}

void Controls::setContext(Context context) {
    if (std::exchange(m_context, context) == context)
        return;
    m_contextBegan = now();
    m_mouseAtFirst = m_mouseAt;
    m_menu.releaseAll();
    setDevice(m_device);
}

void Controls::setActive(bool active) {
    if (std::exchange(m_active, active) == active)
        return;
    releaseAll();
    if (!active)
        return;
    m_layout.refresh();
    emit labelsChanged();
}

void Controls::releaseAll() {
    m_hero.releaseAll();
    m_menu.releaseAll();
    m_stickStep = MenuInput::None;
}

bool Controls::uses(const QKeyEvent& event) const {
    if (m_context == Context::Capture)
        return true;
    if (isShortcut(event))
        return false;
    const auto action = m_settings.bindings(Hardware::Keyboard).actionOf(codeOf(event));
    if (m_context == Context::Menu)
        return MenuInput::stepForKey(event.key(), action) != MenuInput::None || action == Action::Guard;
    return action || isEnter(event.key()) || event.key() == Qt::Key_Escape;
}

void Controls::handleKey(const QKeyEvent& event) {
    if (event.isAutoRepeat())
        return;
    const Moment when = m_clock.momentOf(event.timestamp(), now());
    const int code = codeOf(event);
    if (event.type() == QEvent::KeyRelease) {
        m_hero.release(Hardware::Keyboard, code, when);
        m_menu.releaseAll();
    } else if (uses(event)) {
        if (event.modifiers() == Qt::NoModifier && m_layout.learn(code, event.text()))
            emit labelsChanged();
        use(Keyboard);
        pressKey(event, when);
    }
}

void Controls::notePointer(const QPointerEvent& event) {
    m_pointedAt = m_clock.momentOf(event.timestamp(), now());
    if (event.isBeginEvent() && !std::exchange(m_tapped, true))
        emit deviceChanged();
    if (event.deviceType() == QInputDevice::DeviceType::TouchScreen) {
        use(Touch);
        return;
    }
    // A window that opens under a resting mouse is told of a move as well.
    const QPointF at = event.points().first().globalPosition();
    if (std::exchange(m_mouseAt, at).value_or(at) != at)
        use(Keyboard, true);
}

bool Controls::handleMouseButton(const QMouseEvent& event) {
    const int code = key::FirstMouseButton + std::countr_zero(unsigned(event.button()));
    // A touch arrives as a click too.
    if (!key::isMouseButton(code) || event.deviceType() == QInputDevice::DeviceType::TouchScreen)
        return false;
    if (event.type() == QEvent::MouseButtonRelease) {
        m_hero.release(Hardware::Keyboard, code, m_pointedAt);
        return false;
    }
    if (m_context == Context::Capture) {
        if (event.type() == QEvent::MouseButtonPress)
            captureClick(event, code);
        return true;
    }
    if (m_context != Context::Fight || !m_settings.bindings(Hardware::Keyboard).actionOf(code))
        return false;
    use(Keyboard);
    if (event.type() == QEvent::MouseButtonPress)
        pressBound(Hardware::Keyboard, code, MenuInput::None, m_pointedAt);
    return true;
}

/// The left button also works the screen, so it is bound only by a second, separate click on the same spot.
void Controls::captureClick(const QMouseEvent& event, int code) {
    constexpr double sameSpot = 24; // Pixels.
    const bool left = event.button() == Qt::LeftButton;
    if (left && now() - m_contextBegan <
                    std::chrono::milliseconds(QGuiApplication::styleHints()->mouseDoubleClickInterval()))
        return;
    if (left && (!m_mouseAtFirst || (event.globalPosition() - *m_mouseAtFirst).manhattanLength() > sameSpot))
        emit captureCancelled();
    else
        emit captured(Hardware::Keyboard, code);
}

void Controls::guard() {
    m_hero.hold(Hardware::Keyboard, onScreenGuardCode, Action::Guard, m_pointedAt);
    m_hero.press(Action::Guard, m_pointedAt);
}

void Controls::releaseGuard() {
    m_hero.release(Hardware::Keyboard, onScreenGuardCode, m_pointedAt);
}

void Controls::dodge() {
    m_hero.hold(Hardware::Keyboard, onScreenCode, Action::Dodge, m_pointedAt);
    m_hero.press(Action::Dodge, m_pointedAt);
}

void Controls::releaseDodge() {
    m_hero.release(Hardware::Keyboard, onScreenCode, m_pointedAt);
}

void Controls::pressKey(const QKeyEvent& event, Moment when) {
    const int code = codeOf(event);
    const bool escape = event.key() == Qt::Key_Escape;
    if (m_context == Context::Capture) {
        const bool reserved = isShortcut(event) || isEnter(event.key()) || !key::bindable(code);
        if (escape)
            emit captureCancelled();
        else
            emit captured(Hardware::Keyboard, reserved ? Bindings::unbound : code);
    } else if (m_context == Context::Fight && escape) {
        emit pausePressed();
    } else if (m_context == Context::Fight && isEnter(event.key())) {
        emit enterPressed();
    } else {
        const auto action = m_settings.bindings(Hardware::Keyboard).actionOf(code);
        pressBound(Hardware::Keyboard, code, MenuInput::stepForKey(event.key(), action), when);
    }
}

void Controls::changeButton(int button, bool down) {
    if (!down) {
        m_hero.release(Hardware::Pad, button, now());
        m_menu.release(MenuInput::stepForButton(button));
        return;
    }
    if (!m_active)
        return;
    use(Pad);
    if (m_context == Context::Capture && button == pad::Start)
        emit captureCancelled();
    else if (m_context == Context::Capture)
        emit captured(Hardware::Pad, pad::bindable(button) ? button : Bindings::unbound);
    else if (button == pad::Start)
        emit pausePressed();
    else
        pressBound(Hardware::Pad, button, MenuInput::stepForButton(button), now());
}

void Controls::moveStick(QPointF tilt) {
    if (!m_active)
        return;
    if (!tilt.isNull())
        use(Pad);
    if (!tilt.isNull() && m_context == Context::Fight)
        emit acted(Action::Forward);
    m_hero.tilt(tilt, now());
    const MenuInput::Step before = std::exchange(m_stickStep, MenuInput::stepForStick(tilt, m_stickStep));
    if (m_stickStep == before)
        return;
    m_menu.release(before);
    if (m_context == Context::Menu)
        m_menu.press(m_stickStep);
}

void Controls::pressBound(Hardware hardware, int code, MenuInput::Step step, Moment when) {
    const std::optional<Action> action =
        m_settings.bindings(hardware).actionOf(code, m_hero.offers(Control::Guard));
    const bool inFight = m_context == Context::Fight;
    // A direction held in a menu moves the hero as soon as the fight goes on.
    if (action)
        m_hero.hold(hardware, code, *action, when);
    if (m_context == Context::Menu)
        m_menu.press(step);
    else if (action)
        m_hero.press(*action, when);
    if (action && inFight)
        emit acted(*action);
}

void Controls::use(Device device, bool pointing) {
    emit used();
    setDevice(device, pointing);
}

void Controls::setDevice(Device device, bool pointing) {
    if (device == m_device && pointing == m_pointing)
        return;
    m_pointing = pointing;
    if (std::exchange(m_device, device) != device)
        emit labelsChanged();
    emit deviceChanged();
}

} // namespace golem
