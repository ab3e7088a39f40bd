#include "game/fight/StandInKind.h"

#include "game/preset/BadInput.h"
#include "game/preset/Value.h"

namespace golem {
namespace {

struct Description {
    std::string_view name;
    std::string_view summary;
};

constexpr std::array<Description, allStandIns.size()> descriptions{{
    {"novice", "Reacts slowly, times loosely, lapses often and learns slowly."},
    {"regular", "Reacts as people did in browser trials, and learns with practice."},
    {"expert", "Reacts as people do in a laboratory, rarely lapses and learns quickly."},
    {"perfect", "Has no delay or error, so it shows whether a safe answer exists."},
    {"masher", "Walks in and presses everything."},
    {"runner", "Keeps away, and only strikes back in openings."},
    {"idle", "Does nothing."},
}};

} // namespace

std::string_view standInName(StandInKind player) {
    return descriptions[std::size_t(player)].name;
}

std::string_view standInSummary(StandInKind player) {
    return descriptions[std::size_t(player)].summary;
}

StandInKind standInNamed(std::string_view name) {
    Names names;
    for (const StandInKind player : allStandIns) {
        if (standInName(player) == name)
            return player;
        names.emplace_back(standInName(player));
    }
    throw BadInput("must be " + listOfAlternatives(names) + ", not " + inQuotes(name));
}

} // namespace golem
