#include "game/formats/exports/Export.h"

#include "game/formats/PresetFile.h"
#include "game/formats/exports/DerivedExports.h"
#include "game/preset/PresetJson.h"
#include "game/preset/Problems.h"

#include <nlohmann/json.hpp>

namespace golem {
namespace {

Json timings(const Preset& preset, double frameRate) {
    Json list = Json::array();
    for (const Slot& slot : preset.activeSlots())
        if (const auto* seconds = std::get_if<double>(preset.find(slot.path()));
            seconds && slot.field->unit == Unit::Seconds)
            list.push_back(timed({{"path", slot.path()}}, Timing::ofSeconds(*seconds, frameRate)));
    return list;
}

} // namespace

Json timed(Json entry, Timing timing) {
    entry["seconds"] = jsonNumber(timing.seconds);
    entry["ticks"] = timing.ticks;
    entry["frames"] = timing.frames;
    return entry;
}

std::string exportJson(const Preset& preset) {
    requirePlayable(preset);
    Json tree = presetTree(preset);
    tree["derived"] = {{"ticksPerSecond", ticksPerSecond},
                       {"timings", timings(preset, preset.number("frameRate"))}};
    exportsOf(preset).addToJson(tree["derived"], preset);
    const std::string indented = tree.dump(2) + '\n';
    // The largest encounters read back only without the indentation.
    return indented.size() <= presetLimitMiB << 20 ? indented : tree.dump() + '\n';
}

} // namespace golem
