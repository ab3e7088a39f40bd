#pragma once

#include "game/core/Event.h"

#include <QColor>

#include <array>

/// The studio's palette: the arena's night, with one colour for each thing that every view shows.
namespace golem::colours {

inline constexpr QColor well{0x0b, 0x0d, 0x16};   ///< Behind graphs and fields.
inline constexpr QColor panel{0x13, 0x16, 0x23};  ///< Docks and bars.
inline constexpr QColor raised{0x1c, 0x20, 0x32}; ///< Headers, buttons and menus.
inline constexpr QColor line{0x2b, 0x31, 0x4a};
inline constexpr QColor text{0xe4, 0xe7, 0xf4};
inline constexpr QColor muted{0x98, 0xa0, 0xbf};
inline constexpr QColor faint{0x5f, 0x67, 0x87};
inline constexpr QColor accent{0x86, 0x8c, 0xff}; ///< The arena's ring: selection and focus.
inline constexpr QColor changed{0xf2, 0xc1, 0x66};
inline constexpr QColor problem{0xff, 0x6b, 0x81};

inline constexpr QColor opening{0xff, 0xd8, 0x4d};
inline constexpr QColor invulnerable{0x5e, 0xe6, 0xb8}; ///< Also a dodge that succeeds.
inline constexpr QColor guard{0x8f, 0xa8, 0xff};
inline constexpr QColor parry{0xe6, 0xd4, 0xff};
inline constexpr QColor heal{0x9c, 0xe8, 0x6a};
inline constexpr QColor hit{0xff, 0x4d, 0x6d};
inline constexpr QColor hero{0x4f, 0xd2, 0xff};
inline constexpr QColor boss{0xff, 0x7a, 0x59};

// Threefold. The two lists are in the order of EnemyKind and of PickupKind.
inline constexpr QColor mist{0xb9, 0xa6, 0xff};
inline constexpr std::array enemies{QColor(0x9c, 0xc7, 0x7f), QColor(0xf0, 0xe2, 0xbd),
                                    QColor(0xc0, 0x74, 0xe8)};
inline constexpr std::array pickups{QColor(0xff, 0x7d, 0xa8), opening, mist};

constexpr QColor of(Phase phase) {
    switch (phase) {
    case Phase::Windup:
        return {0xe0, 0x52, 0x8c};
    case Phase::Strike:
        return {0xff, 0x8a, 0x4c};
    case Phase::Recover:
        return {0x62, 0x86, 0xe0};
    case Phase::Stagger:
    case Phase::Reel:
        return {0x45, 0xc4, 0xd6};
    case Phase::Stun:
        return {0xe8, 0xc5, 0x47};
    case Phase::Transition:
        return {0xb0, 0x7c, 0xf5};
    case Phase::Gap:
        break;
    }
    return {0x77, 0x80, 0xa0};
}

} // namespace golem::colours
