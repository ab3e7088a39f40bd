#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace golem {

/// Each rule set ignores the other's. Threefold's mist is held from Dissolve until Condense, the key's
/// release, and the duel's guard from Guard until Release.
enum class Button : std::uint16_t {
    Dodge = 1,
    Counter = 2,
    Jump = 4,
    Attack = 8,
    Dissolve = 16,
    Condense = 32,
    Guard = 64,
    Release = 128,
    Heal = 256
};

/// What a key, a pad's button or a touch button is bound to. Each rule set says which Button it gives.
enum class Control : std::uint8_t { Dodge, Strike, Jump, Guard, Heal };

/// What the player does on one tick. It is quantised, so that live play consumes exactly what is recorded.
/// Four bytes long, it travels in one register.
struct alignas(4) Input {
    static constexpr int fullTilt = 100;

    std::int8_t right = 0;     ///< Hundredths, -100 to 100.
    std::int8_t forward = 0;   ///< Hundredths, toward the boss, or in Threefold into the screen.
    std::uint16_t presses = 0; ///< The Buttons that went down on this tick.

    /// Each axis runs from -1 to 1.
    Input& move(double rightTilt, double forwardTilt) {
        right = quantised(rightTilt);
        forward = quantised(forwardTilt);
        return *this;
    }

    Input& press(Button button) {
        presses |= std::uint16_t(button);
        return *this;
    }

    bool pressed(Button button) const { return (presses & std::uint16_t(button)) != 0; }
    bool moving() const { return right != 0 || forward != 0; }
    bool operator==(const Input&) const = default;

private:
    static std::int8_t quantised(double tilt) {
        return std::int8_t(std::lround(std::clamp(tilt, -1.0, 1.0) * fullTilt));
    }
};

} // namespace golem
