#pragma once

#include "app/play/input/Gamepads.h"

#include <SDL.h>

namespace golem::test {

/// A game controller that is plugged in for as long as it lives.
class VirtualPad {
public:
    explicit VirtualPad(Gamepads& pads) : m_pads(pads) {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
        description.name = "<b>Test</b> pad";
        description.userdata = this;
        description.Rumble = [](void* self, Uint16 heavy, Uint16 /*light*/) {
            auto& hardest = static_cast<VirtualPad*>(self)->m_hardestRumble;
            hardest = std::max<int>(hardest, heavy);
            return 0;
        };
        m_index = SDL_JoystickAttachVirtualEx(&description);
        m_joystick = SDL_JoystickOpen(m_index);
        for (const auto trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
            SDL_JoystickSetVirtualAxis(m_joystick, trigger, SDL_JOYSTICK_AXIS_MIN);
    }

    ~VirtualPad() {
        SDL_JoystickClose(m_joystick);
        SDL_JoystickDetachVirtual(m_index);
    }

    Q_DISABLE_COPY_MOVE(VirtualPad)

    void hold(int button, bool down = true) {
        m_pads.poll();
        SDL_JoystickSetVirtualButton(m_joystick, button, down ? SDL_PRESSED : SDL_RELEASED);
        m_pads.poll();
    }

    void tap(int button) {
        hold(button);
        hold(button, false);
    }

    void tilt(double right, double forward) {
        m_pads.poll();
        SDL_JoystickSetVirtualAxis(m_joystick, SDL_CONTROLLER_AXIS_LEFTX,
                                   Sint16(right * SDL_JOYSTICK_AXIS_MAX));
        SDL_JoystickSetVirtualAxis(m_joystick, SDL_CONTROLLER_AXIS_LEFTY,
                                   Sint16(-forward * SDL_JOYSTICK_AXIS_MAX));
        m_pads.poll();
    }

    /// `pull` runs from 0 to 1.
    void pullRightTrigger(double pull) {
        m_pads.poll();
        SDL_JoystickSetVirtualAxis(m_joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                                   Sint16((2 * pull - 1) * SDL_JOYSTICK_AXIS_MAX));
        m_pads.poll();
    }

    /// Of the heavy motor, from 0 to 65535.
    int hardestRumble() const { return m_hardestRumble; }

private:
    Gamepads& m_pads;
    int m_index = -1;
    SDL_Joystick* m_joystick = nullptr;
    int m_hardestRumble = 0;
};

} // namespace golem::test
