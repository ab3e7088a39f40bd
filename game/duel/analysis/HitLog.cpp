#include "game/duel/analysis/HitLog.h"

#include "game/duel/DuelFight.h"

#include <set>

namespace golem {
namespace {

// Hit logs store hashes of this wording, so it cannot change.
struct Wording {
    std::string operator()(Null) const { return "null"; }
    std::string operator()(bool on) const { return on ? "true" : "false"; }
    std::string operator()(double number) const { return numberText(number); }
    std::string operator()(const std::string& text) const { return std::to_string(text.size()) + ':' + text; }
    std::string operator()(const Names& names) const {
        std::string all;
        for (const std::string& name : names)
            all += (*this)(name);
        return all;
    }
};

} // namespace

std::string presetHash(const Preset& preset) {
    std::set<std::string> lines{"stages=" + std::to_string(preset.count("stages")) + '\n'};
    for (const std::string& attack : preset.keys("attacks"))
        lines.insert("attack=" + Wording()(attack) + '\n');
    // Standard values are left out, so that a release which adds a field does not split anyone's log.
    for (const Slot& slot : preset.activeSlots()) {
        const std::string path = slot.path();
        if (slot.field->collection && slot.field->collection->least == 0)
            lines.insert(slot.entry.path + '\n'); // Its values may all be standard.
        if (path != "name" && path != "frameRate" && preset.at(path) != slot.field->standard)
            lines.insert(path + '=' + std::visit(Wording(), preset.at(path)) + '\n');
    }

    std::uint64_t hash = 0xCBF29CE484222325ULL; // FNV-1a.
    for (const std::string& line : lines)
        for (const char byte : line)
            hash = (hash ^ std::uint8_t(byte)) * 0x100000001B3ULL;
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4)
        digits += "0123456789abcdef"[(hash >> shift) & 15];
    return digits;
}

void addMeeting(std::vector<Meeting>& meetings, const Meeting& meeting) {
    // Attacks overlap, so the use may not be the last that was met.
    const auto recent = meetings.end() - std::min<std::ptrdiff_t>(std::ssize(meetings), duel::maxLiveHazards);
    const auto known = std::find_if(recent, meetings.end(), [&](const Meeting& other) {
        return other.attack == meeting.attack && other.seen == meeting.seen;
    });
    if (known == meetings.end()) {
        meetings.push_back(meeting);
    } else {
        known->hits += meeting.hits;
        known->damage += meeting.damage;
    }
}

std::optional<Meeting> meetingIn(const Event& event, const Fight& fight) {
    if (event.type != EventType::Hit && event.type != EventType::Block && event.type != EventType::Evade)
        return std::nullopt;
    return Meeting{duel::attackName(fight, event), event.seen, event.tick,
                   event.type == EventType::Hit ? 1 : 0, event.damage};
}

std::vector<Meeting> meetingsIn(const Fight& fight) {
    std::vector<Meeting> meetings;
    for (const Event& event : fight.events())
        if (const auto meeting = meetingIn(event, fight))
            addMeeting(meetings, *meeting);
    return meetings;
}

std::vector<Attempt> joinPieces(const std::vector<Attempt>& pieces) {
    std::vector<Attempt> attempts;
    std::map<std::string_view, std::size_t> places;
    for (const Attempt& piece : pieces) {
        const auto [place, isNew] = places.try_emplace(piece.id, attempts.size());
        Attempt& attempt = isNew ? attempts.emplace_back() : attempts[place->second];
        std::vector<Meeting> meetings = std::move(attempt.meetings);
        for (const Meeting& meeting : piece.meetings)
            addMeeting(meetings, meeting);
        attempt = piece;
        attempt.meetings = std::move(meetings);
    }
    return attempts;
}

double progressOf(const Fight& fight) {
    return 1 - duel::worldOf(fight).boss.healthShare();
}

void Tally::add(const Meeting& meeting) {
    ++met;
    hit += meeting.hits > 0 ? 1 : 0;
    damage += meeting.damage;
}

TallyByAttack tallyByAttack(std::span<const Meeting> meetings) {
    TallyByAttack tallies;
    for (const Meeting& meeting : meetings)
        tallies[meeting.attack].add(meeting);
    return tallies;
}

TallyByAttack tallyByAttack(std::span<const Attempt> attempts) {
    TallyByAttack tallies;
    for (const Attempt& attempt : attempts)
        for (const Meeting& meeting : attempt.meetings)
            tallies[meeting.attack].add(meeting);
    return tallies;
}

std::string worstAttack(const TallyByAttack& tallies) {
    const auto worst = std::ranges::max_element(
        tallies, {}, [](const auto& entry) { return std::pair(entry.second.damage, entry.second.hit); });
    return worst == tallies.end() || worst->second.hit == 0 ? std::string() : worst->first;
}

} // namespace golem
