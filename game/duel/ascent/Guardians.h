#pragma once

#include "game/preset/Preset.h"

#include <array>
#include <climits>
#include <string_view>

/// The Ascent: four built-in duels, fought in order.
namespace golem::ascent {

struct Guardian {
    std::string_view name; ///< Of its built-in preset.
    const char* epithet;   ///< Under its name, as it wakes.
    const char* premise;
    const char* advice; ///< After a defeat.
    const char* epitaph;
};

// clang-format off
inline constexpr std::array<Guardian, 4> guardians{{
    {"jailer", "Keeper of the furnace",
     "Four guardians stand between you and the morning. The first keeps a furnace under the mountain, and has never let anyone out.",
     "It answers your distance: the bell when you are near, a rush when you are far. Heal only once it has missed.",
     "The bell cracks, the furnace cools, and a stair opens in the wall."},
    {"oracle", "The eye that holds back the sun",
     "The stair ends in a temple where the dawn has stood still for an age. Its idol has already seen you coming.",
     "It is strongest at a distance. Weave in, and keep cutting until its poise breaks.",
     "It did not see that. The wind carries it off, grain by grain."},
    {"dancer", "Who has waited for a partner",
     "Above the last trees, a statue stands in the snow with no footprints round it. Bring your guard.",
     "Watch the blade, and not the floor. Raise your guard as the glint flashes.",
     "The dance is over, and it leaves as snow."},
    {"titan", "The mountain itself",
     "There is no more mountain to climb, only the storm. Then the summit begins to move.",
     "It asks for all that you have learned. Strike as it lands from a leap.",
     "The mountain sleeps, and the morning comes."},
}};
// clang-format on

/// -1 if it is none of them.
int placeOf(std::string_view builtIn);

/// The name of the built-in whose rules these are, whatever its looks. Empty if it has been edited.
std::string builtInPlayedBy(const Preset& preset);

struct Rank {
    char letter = 'D';
    int mostHits = 0;
};

/// A victory is ranked by the hits taken, from the best down. The last takes any number.
inline constexpr std::array<Rank, 5> ranks{{{'S', 0}, {'A', 2}, {'B', 5}, {'C', 8}, {'D', INT_MAX}}};

/// An index into `ranks`.
std::size_t rankFor(int hitsTaken);

} // namespace golem::ascent
