#pragma once

#include "game/fight/Fight.h"

#include <map>

namespace golem {

/// One use of an attack, and how it went for the hero.
struct Meeting {
    std::string attack;
    int seen = 0;  ///< Its earlier uses that this player had met.
    Tick tick = 0; ///< Of its first hit, or else of its end.
    int hits = 0;  ///< 0 if it was evaded or blocked; an attack of several volleys can hit more than once.
    double damage = 0;

    bool operator==(const Meeting&) const = default;
};

/// One person's try at one tuning.
struct Attempt {
    std::string id;
    std::string tester;
    std::string presetName;
    std::string presetHash;
    std::string started;               ///< ISO 8601, in UTC.
    Result result = Result::Undecided; ///< Undecided if it was abandoned.
    Tick ticks = 0;
    double progress = 0; ///< The share of the boss's health that was taken.
    std::vector<Meeting> meetings;
    std::string machine; ///< A random id of the installation. Empty in older lines.

    bool operator==(const Attempt&) const = default;
};

/// Sixteen hex digits that change with any value in effect, but not with the name or the export frame rate.
std::string presetHash(const Preset& preset);

/// Adds a Hit, a Block or an Evade. A further hit of the same use joins its meeting.
void addMeeting(std::vector<Meeting>& meetings, const Meeting& meeting);
/// Nothing unless `event` is one of those. `seen` counts from the start of the fight.
std::optional<Meeting> meetingIn(const Event& event, const Fight& fight);
std::vector<Meeting> meetingsIn(const Fight& fight);

/// The log is written a piece at a time. Pieces with one id make one attempt: all their meetings, and the
/// last one's outcome.
std::vector<Attempt> joinPieces(const std::vector<Attempt>& pieces);

/// From 0 to 1, at the fight's position.
double progressOf(const Fight& fight);

struct Tally {
    int met = 0;
    int hit = 0; ///< Meetings with at least one hit.
    double damage = 0;

    void add(const Meeting& meeting);
};

using TallyByAttack = std::map<std::string, Tally>;

TallyByAttack tallyByAttack(std::span<const Meeting> meetings);
TallyByAttack tallyByAttack(std::span<const Attempt> attempts);

/// The attack that did most damage, and among equals hit most often. Empty if nothing hit.
std::string worstAttack(const TallyByAttack& tallies);

} // namespace golem
