#include "game/formats/exports/Export.h"

#include "game/formats/PresetFile.h"
#include "game/formats/exports/Derived.h"
#include "game/preset/Compile.h"
#include "game/preset/PresetJson.h"

#include <nlohmann/json.hpp>

namespace golem {
namespace {

using duel::Tuning;

/// Adds the three spellings of a length to `entry`.
Json timed(Json entry, Timing timing) {
    entry["seconds"] = jsonNumber(timing.seconds);
    entry["ticks"] = timing.ticks;
    entry["frames"] = timing.frames;
    return entry;
}

Json timings(const Preset& preset, double frameRate) {
    Json list = Json::array();
    for (const Slot& slot : preset.activeSlots())
        if (const auto* seconds = std::get_if<double>(preset.find(slot.path()));
            seconds && slot.field->unit == Unit::Seconds)
            list.push_back(timed({{"path", slot.path()}}, Timing::ofSeconds(*seconds, frameRate)));
    return list;
}

Json windows(const Tuning& tuning, const Derived& derived) {
    Json list = Json::array();
    for (const Derived::Window& window : derived.windows) {
        Json entry{{"id", window.id}};
        if (window.stage != Derived::noStage)
            entry["stage"] = window.stage;
        if (window.attack != noAttack)
            entry["attack"] = tuning.attackNames[window.attack];
        if (window.applies)
            list.push_back(timed(entry, window.length));
    }
    return list;
}

Json presses(const Tuning& tuning, const Derived& derived) {
    Json list = Json::array();
    for (const Derived::Press& press : derived.presses)
        list.push_back(
            {{"attack", press.attack == noAttack ? Json() : Json(tuning.attackNames[press.attack])},
             {"answer", answerNames()[std::size_t(press.answer)]},
             {"from", timed({}, press.from)},
             {"until", timed({}, press.until)}});
    return list;
}

Json loops(const Tuning& tuning, const Derived& derived) {
    Json list = Json::array();
    for (const std::vector<Derived::Step>& loop : derived.loops) {
        Json steps = Json::array();
        for (const Derived::Step& step : loop)
            steps.push_back({{"attack", tuning.attackNames[step.attack]}, {"start", timed({}, step.start)}});
        list.push_back(steps);
    }
    return list;
}

Json derivedOfDuel(const Preset& preset) {
    const Tuning tuning = compile(preset);
    const Derived derived(preset, tuning);
    return {{"windows", windows(tuning, derived)},
            {"presses", presses(tuning, derived)},
            {"loops", loops(tuning, derived)}};
}

Json derivedOfThreefold(const Preset& preset) {
    Json chances = Json::array();
    for (const Slot& slot : preset.activeSlots())
        if (const std::string path = slot.path(); slot.field->unit == Unit::Weight)
            chances.push_back({{"path", path},
                               {"share", jsonNumber(preset.number(path) / preset.totalWeightAround(path))}});
    return {{"windows", Json::array()}, {"chances", chances}};
}

} // namespace

std::string exportJson(const Preset& preset) {
    requirePlayable(preset);
    Json tree = presetTree(preset);
    tree["derived"] = {{"ticksPerSecond", ticksPerSecond},
                       {"timings", timings(preset, preset.number("frameRate"))}};
    tree["derived"].update(preset.isDuel() ? derivedOfDuel(preset) : derivedOfThreefold(preset));
    const std::string indented = tree.dump(2) + '\n';
    // The largest encounters read back only without the indentation.
    return indented.size() <= presetLimitMiB << 20 ? indented : tree.dump() + '\n';
}

} // namespace golem
