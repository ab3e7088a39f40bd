#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace golem {

enum class StandInKind : std::uint8_t { Novice, Regular, Expert, Perfect, Masher, Runner, Idle };

inline constexpr std::array allStandIns{StandInKind::Novice,  StandInKind::Regular, StandInKind::Expert,
                                        StandInKind::Perfect, StandInKind::Masher,  StandInKind::Runner,
                                        StandInKind::Idle};

/// Goes with every figure that a stand-in produced.
constexpr std::string_view modelCaveat = "These are a player model's predictions, not results from people.";

/// "novice"
std::string_view standInName(StandInKind player);
/// One sentence on how it plays.
std::string_view standInSummary(StandInKind player);
/// Throws BadInput, listing the names.
StandInKind standInNamed(std::string_view name);

} // namespace golem
