#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace golem::playtest {

enum class Player : std::uint8_t { Novice, Regular, Expert, Perfect, Masher, Runner, Idle };

inline constexpr std::array allPlayers{Player::Novice, Player::Regular, Player::Expert, Player::Perfect,
                                       Player::Masher, Player::Runner,  Player::Idle};

/// Goes with every figure that a stand-in produced.
constexpr std::string_view modelCaveat = "These are a player model's predictions, not results from people.";

/// "novice"
std::string_view playerName(Player player);
/// One sentence on how it plays.
std::string_view playerSummary(Player player);
/// Throws BadInput, listing the names.
Player playerNamed(std::string_view name);

} // namespace golem::playtest
