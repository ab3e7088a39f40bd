#include "game/formats/LinkedFiles.h"
#include "game/formats/ReplayFile.h"
#include "game/formats/ReplayFormat.h"
#include "game/formats/TextFile.h"
#include "game/preset/BadInput.h"
#include "game/preset/PresetJson.h"

#include <nlohmann/json.hpp>

namespace golem {
namespace {

constexpr std::size_t longestLine = 2 << 20; // Bytes: room for the largest preset.

Json parseLine(std::string_view text) {
    if (text.size() > longestLine)
        throw BadInput("the line is longer than the limit of 2 MiB");
    Json line;
    try {
        line = parseJson(text);
    } catch (const BadInput&) {
        throw BadInput("the replay is cut short or damaged here");
    }
    if (!line.is_object())
        throw BadInput("the replay is damaged here");
    return line;
}

[[noreturn]] void refuse(const std::string& key, const std::string& wanted) {
    throw BadInput("the replay is damaged: " + inQuotes(key) + " must be " + wanted);
}

template <typename Integer>
Integer whole(const std::string& key, const Json& json, Integer lowest, Integer highest) {
    if (!json.is_number_integer() || json.get<double>() < lowest || json.get<double>() > highest)
        refuse(key, "a whole number from " + std::to_string(lowest) + " to " + std::to_string(highest));
    return json.get<Integer>();
}

StartPoint startPoint(const Json& start, const RuleSet& ruleSet) {
    StartPoint point;
    for (const auto& [name, lowest, highest, isWhole] : ruleSet.startFields()) {
        const Json value = start.is_object() ? start.value(name, Json()) : Json();
        if (isWhole)
            whole(name, value, int(lowest), int(highest));
        else if (!value.is_number() || value < lowest || value > highest)
            refuse(name, "from " + numberText(lowest) + " to " + numberText(highest));
        point.values[name] = value.get<double>();
    }
    return point;
}

FightLog logFromHeader(const Json& header) {
    if (header.value("format", Json()) != replays::format)
        refuse("format", inQuotes(replays::format));
    const Json version = header.value("version", Json());
    if (version.is_number() && version > replays::version)
        throw BadInput("version", "is " + version.dump() +
                                      ", from a newer Golem Breaker; this one reads version " +
                                      std::to_string(replays::version));
    if (version != replays::version)
        refuse("version", std::to_string(replays::version));
    const Json seed = header.value("seed", Json());
    if (!seed.is_number_unsigned())
        refuse("seed", "a whole number");
    return {.seed = seed.get<std::uint64_t>(),
            .timeLimit = whole("timeLimit", header.value("timeLimit", Json()), 0, longestFight)};
}

/// "a, b and c"
std::string knownLetters() {
    std::string letters;
    for (const HeroAction& action : replays::allActions())
        letters += (letters.empty()                            ? ""
                    : &action == &replays::allActions().back() ? " and "
                                                               : ", ") +
                   std::string(1, action.letter);
    return letters;
}

std::uint16_t presses(const Json& letters) {
    const std::string text = letters.is_string() ? letters.get<std::string>() : "?";
    Input input;
    for (const char letter : text) {
        const auto known = std::ranges::find(replays::allActions(), letter, &HeroAction::letter);
        if (known == replays::allActions().end())
            refuse("press", "made of the letters " + knownLetters());
        input.press(known->button);
    }
    return input.presses;
}

class Reader {
public:
    void read(const Json& line) {
        if (m_ended)
            throw BadInput("the replay is damaged: it goes on after its end");
        if (m_begun)
            readTick(line);
        else
            readHeader(line);
        m_begun = true;
    }

    Replay finish() {
        if (!m_ended)
            throw BadInput("the replay is cut short: its last line is missing");
        if (m_start) // The preset, which comes after the header, says what it holds.
            m_replay.log.start = blaming("line 1", [&] {
                return startPoint(*m_start, ruleSetOf(m_replay.log.revisions.front().preset));
            });
        return std::move(m_replay);
    }

private:
    void readHeader(const Json& header) {
        m_replay.log = logFromHeader(header);
        if (header.contains("start"))
            m_start = header["start"];
    }

    void readTick(const Json& line) {
        FightLog& log = m_replay.log;
        // A fight that times out plays one tick more than its limit, to say so.
        const Tick tick =
            whole("tick", line.value("tick", Json()), Tick(log.inputs.size()), log.timeLimit + 1);
        m_input.presses = 0;
        log.inputs.resize(tick, m_input);
        for (const auto& [key, member] : line.items())
            if (key != "tick")
                readMember(tick, key, member);
        if (log.revisions.empty() || log.revisions.front().tick != 0)
            refuse("preset", "given on tick 0");
        if (!m_ended)
            log.inputs.push_back(m_input);
    }

    void readMember(Tick tick, const std::string& key, const Json& member) {
        FightLog& log = m_replay.log;
        if (key == "move") {
            if (!member.is_array() || member.size() != 2)
                refuse(key, "two numbers");
            m_input.right = std::int8_t(whole(key, member[0], -Input::fullTilt, Input::fullTilt));
            m_input.forward = std::int8_t(whole(key, member[1], -Input::fullTilt, Input::fullTilt));
        } else if (key == "press") {
            m_input.presses = presses(member);
        } else if (key == "events") {
            m_replay.digests.push_back({tick, whole<std::uint32_t>(key, member, 0, UINT32_MAX)});
        } else if (key == "preset") {
            log.revisions.push_back({tick, blaming(key, [&] { return presetFromTree(member); })});
            if (!log.revisions.back().preset.follows(log.revisions.front().preset.schema()))
                refuse(key, "of the same mode all through");
            m_budget.spendOn(log.revisions.back().preset);
        } else if (key == "invincible" && member.is_boolean()) {
            log.invincibility.push_back({tick, member.get<bool>()});
        } else if (key == "end" && member == true) {
            m_ended = true;
        } else {
            throw BadInput("the replay is damaged: " + inQuotes(key) + " makes no sense here");
        }
    }

    Replay m_replay;
    std::optional<Json> m_start;
    Input m_input;
    replays::PresetBudget m_budget;
    bool m_begun = false;
    bool m_ended = false;
};

} // namespace

Replay readReplayFile(const QString& path) {
    const std::string text = readTextFile(path, replayLimitMiB);
    return blaming(path.toStdString(), [&] {
        constexpr std::size_t headerBytes = 256;
        if (text.substr(0, headerBytes).find(replays::format) == std::string::npos)
            throw BadInput("is not a Golem Breaker replay, or its beginning is damaged");
        Reader reader;
        forEachLine(text, [&](std::string_view line) { reader.read(parseLine(line)); });
        Replay replay = reader.finish();
        for (const std::string folder = folderOfFile(path); Revision & revision : replay.log.revisions)
            revision.preset.setFolder(folder);
        return replay;
    });
}

} // namespace golem
