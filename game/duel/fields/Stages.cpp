#include "game/duel/fields/Stages.h"

#include <algorithm>
#include <cmath>

namespace golem::duel {
namespace {

std::string pathOf(const std::string& stages, std::size_t stage, const char* field) {
    return stages + '.' + std::to_string(stage) + '.' + field;
}

/// The first of a few colours that no other stage has.
std::string freshColour(const Preset& preset, const std::string& stages, std::size_t copy) {
    const Names colours{"#ff8a2a", "#c05cff", "#4fa8ff", "#ff5ad0", "#b6f03c", "#f4f4ff"};
    const std::size_t count = preset.keys(stages).size();
    const auto isFree = [&](const std::string& colour) {
        for (std::size_t stage = 1; stage < count; ++stage)
            if (stage != copy && preset.is(pathOf(stages, stage, "colour"), colour))
                return false;
        return true;
    };
    const auto free = std::ranges::find_if(colours, isFree);
    return free == colours.end() ? colours[(count - 1) % colours.size()] : *free;
}

} // namespace

Objection objectionToThreshold(const Preset& preset, const Slot& slot, const Value& value) {
    if (slot.entry.index < 2)
        return {};
    const auto* earlier =
        std::get_if<double>(preset.find(pathOf(slot.entry.list(), slot.entry.index - 1, "threshold")));
    if (earlier && std::get<double>(value) > *earlier)
        return "must not be higher than the stage before, which begins at " + numberText(*earlier) + " (" +
               numberText(std::round(*earlier * 1e4) / 100) + "%)";
    return {};
}

void spaceThresholds(Preset& preset, const std::string& stages) {
    const std::size_t count = preset.keys(stages).size();
    double threshold = 1;
    for (std::size_t stage = 1; stage < count; ++stage) {
        const std::string path = pathOf(stages, stage, "threshold");
        const auto left = double(count - stage);
        if (!preset.find(path))
            preset.put(path, std::floor(100 * threshold * left / (left + 1) + 1e-9) / 100);
        threshold = preset.number(path);
    }
}

void adjustCopiedStage(Preset& preset, const std::string& stages, std::size_t copy) {
    const double top = copy == 1 ? 1 : preset.number(pathOf(stages, copy - 1, "threshold"));
    const double bottom =
        copy + 1 < preset.keys(stages).size() ? preset.number(pathOf(stages, copy + 1, "threshold")) : 0;
    preset.set(pathOf(stages, copy, "threshold"), (top + bottom) / 2);
    preset.set(pathOf(stages, copy, "colour"), freshColour(preset, stages, copy));
}

} // namespace golem::duel
