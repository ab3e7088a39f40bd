#include "app/play/input/Gamepads.h"

#include "app/common/settings/Codes.h"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace golem {
namespace {

static_assert(pad::Start == SDL_CONTROLLER_BUTTON_START && pad::Right == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

constexpr int pollMilliseconds = 8;
constexpr int hotPlugMilliseconds = 250;

QPointF pastDeadZone(QPointF stick) {
    constexpr double deadZone = 0.25;
    constexpr double fullTilt = 0.92; // A worn stick no longer reaches 1.
    const double length = std::hypot(stick.x(), stick.y());
    if (length <= deadZone)
        return {};
    return stick / length * std::min((length - deadZone) / (fullTilt - deadZone), 1.0);
}

} // namespace

Gamepads::Gamepads() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
    m_timer.start(hotPlugMilliseconds);
}

Gamepads::~Gamepads() {
    for (const auto& [id, pad] : m_pads)
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::poll() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED:
            add(event.cdevice.which);
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            remove(event.cdevice.which);
            break;
        case SDL_CONTROLLERAXISMOTION:
            moveAxis(event.caxis);
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            m_lastUsed = event.cbutton.which;
            emit buttonChanged(event.cbutton.button, event.cbutton.state == SDL_PRESSED);
            break;
        default:
            break;
        }
    }
}

QString Gamepads::label(int button) const {
    static const QStringList xbox{"A", "B", "X", "Y", "Back", "Guide", "Start", "LS", "RS", "LB", "RB"};
    static const QStringList playStation{"×",       "○",  "□",  "△",  "Share", "PS",
                                         "Options", "L3", "R3", "L1", "R1"};
    static const QStringList others{"D-pad ↑",  "D-pad ↓",  "D-pad ←",  "D-pad →",  "Extra",
                                    "Paddle 1", "Paddle 2", "Paddle 3", "Paddle 4", "Touchpad"};
    const SDL_GameControllerType type =
        SDL_GameControllerGetType(SDL_GameControllerFromInstanceID(m_lastUsed));
    const bool sony =
        type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5;
    if (button == pad::LeftTrigger || button == pad::RightTrigger)
        return QString(button == pad::LeftTrigger ? "L" : "R") + (sony ? "2" : "T");
    return ((sony ? playStation : xbox) + others).value(button);
}

void Gamepads::rumble(double heavy, double light, int milliseconds) const {
    SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(m_lastUsed), Uint16(heavy * SDL_MAX_UINT16),
                             Uint16(light * SDL_MAX_UINT16), milliseconds);
}

void Gamepads::add(int deviceIndex) {
    const int id = SDL_JoystickGetDeviceInstanceID(deviceIndex);
    SDL_GameController* controller = m_pads.contains(id) ? nullptr : SDL_GameControllerOpen(deviceIndex);
    if (controller == nullptr)
        return;
    m_pads[id] = {};
    m_lastUsed = id;
    m_timer.start(pollMilliseconds);
    emit connected(QString::fromUtf8(SDL_GameControllerName(controller)));
}

void Gamepads::remove(int id) {
    if (m_pads.erase(id) == 0)
        return;
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
    if (m_pads.empty())
        m_timer.start(hotPlugMilliseconds);
    emit disconnected();
}

void Gamepads::moveAxis(const SDL_ControllerAxisEvent& event) {
    if (!m_pads.contains(event.which))
        return;
    Pad& pad = m_pads.at(event.which);
    const double value = double(event.value) / SDL_JOYSTICK_AXIS_MAX;
    if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || event.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        const int button =
            event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? pad::LeftTrigger : pad::RightTrigger;
        bool& wasDown = pad.triggersDown[button];
        // It lets go lower than it fires, so that a trembling finger presses once.
        const bool down = value > (wasDown ? 0.25 : 0.4);
        if (std::exchange(wasDown, down) != down) {
            m_lastUsed = event.which;
            emit buttonChanged(button, down);
        }
        return;
    }
    if (event.axis == SDL_CONTROLLER_AXIS_LEFTX)
        pad.stick.setX(value);
    else if (event.axis == SDL_CONTROLLER_AXIS_LEFTY)
        pad.stick.setY(-value);
    const QPointF tilt = pastDeadZone(pad.stick);
    if (std::exchange(pad.tilt, tilt) != tilt) {
        m_lastUsed = event.which;
        emit stickMoved(tilt);
    }
}

} // namespace golem
