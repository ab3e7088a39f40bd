#pragma once

#include "game/core/Ticks.h"

#include <string_view>

/// Numbers as people type them in scripts and arguments. All of these throw BadInput with the cause.
namespace golem {

/// Finite, and with a decimal point in every locale.
double numberFromText(std::string_view text);

std::uint64_t seedFromText(std::string_view text);

int countFromText(std::string_view text, int most);

/// The tick of a moment that lies within the longest fight.
Tick tickInFight(double seconds);

} // namespace golem
