#pragma once

#include "game/core/Event.h"
#include "game/preset/Preset.h"

#include <span>

/// A drill is a few safe seconds before a fight, in which the player tries something that the hero has
/// gained.
namespace golem::ascent {

enum class Gift : std::uint8_t { Healing, Guard };
/// As the settings file has them.
inline constexpr std::array giftNames{"healing", "guard"};

/// What the drill is waiting for.
enum class DrillStep : std::uint8_t { Wound, Heal, Block, Parry, Done };

/// Those that this duel's hero has, in the order in which they are taught.
std::vector<Gift> giftsIn(const Preset& duel);
/// The duel's hero, arena and body, with a boss that can neither defeat the hero nor be hurt.
Preset drillFor(Gift gift, const Preset& duel);
DrillStep stepOf(Gift gift, std::span<const Event> events);

} // namespace golem::ascent
