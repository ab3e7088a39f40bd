#include "game/formats/LinkedFiles.h"
#include "game/formats/ReplayFile.h"
#include "game/formats/ReplayFormat.h"
#include "game/formats/TextFile.h"
#include "game/preset/BadInput.h"
#include "game/preset/PresetJson.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace golem {
namespace {

Json startOf(const StartPoint& start, const RuleSet& ruleSet) {
    Json values;
    for (const StartField& field : ruleSet.startFields()) {
        const double value = start.values.at(field.name);
        values[field.name] = field.whole ? jsonNumber(value) : Json(value);
    }
    return values;
}

Json header(const FightLog& log) {
    Json line{{"format", replays::format},
              {"version", replays::version},
              {"seed", log.seed},
              {"timeLimit", log.timeLimit}};
    if (log.start)
        line["start"] = startOf(*log.start, ruleSetOf(log.revisions.front().preset));
    return line;
}

void addInput(Json& line, Input input, Input before) {
    if (input.right != before.right || input.forward != before.forward)
        line["move"] = {input.right, input.forward};
    std::string letters;
    for (const HeroAction& action : replays::allActions())
        if (input.pressed(action.button))
            letters += action.letter;
    if (!letters.empty())
        line["press"] = letters;
}

/// Takes the first of `entries` if it belongs to `tick`.
template <typename Entry>
const Entry* takeDue(std::span<const Entry>& entries, Tick tick) {
    if (entries.empty() || entries.front().tick != tick)
        return nullptr;
    return std::exchange(entries, entries.subspan(1)).data();
}

std::string replayText(const Fight& fight, const std::string& folder) {
    const FightLog& log = fight.log();
    const std::vector<EventDigest> allDigests = eventDigests(fight);
    std::span<const EventDigest> digests = allDigests;
    std::span<const Revision> revisions = log.revisions;
    std::span<const InvincibilityChange> invincibility = log.invincibility;
    replays::PresetBudget budget;

    std::string text = header(log).dump() + '\n';
    for (Tick tick = 0; tick <= fight.length(); ++tick) {
        Json line;
        if (const Revision* revision = takeDue(revisions, tick)) {
            budget.spendOn(revision->preset);
            line["preset"] = presetTree(relinked(revision->preset, folder));
        }
        if (const InvincibilityChange* change = takeDue(invincibility, tick))
            line["invincible"] = change->on;
        if (tick < fight.length())
            addInput(line, log.inputs[tick], tick > 0 ? log.inputs[tick - 1] : Input());
        else
            line["end"] = true;
        if (const EventDigest* digest = takeDue(digests, tick))
            line["events"] = digest->hash;
        if (!line.empty())
            text += "{\"tick\":" + std::to_string(tick) + ',' + line.dump().substr(1) + '\n';
    }
    if (text.size() > std::size_t(replayLimitMiB) << 20)
        throw BadInput("would be larger than the limit of " + std::to_string(replayLimitMiB) + " MiB");
    return text;
}

} // namespace

void writeReplayFile(const QString& path, const Fight& fight) {
    writeTextFile(path, blaming(path.toStdString(), [&] { return replayText(fight, folderOfFile(path)); }));
}

} // namespace golem
