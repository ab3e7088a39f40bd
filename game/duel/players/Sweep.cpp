#include "game/duel/players/Sweep.h"

#include "game/preset/BadInput.h"
#include "game/preset/Problems.h"
#include "game/preset/Spelling.h"

#include <algorithm>
#include <cmath>

namespace golem::playtest {
namespace {

/// Why the slot cannot be varied.
std::optional<std::string> obstacle(const Preset& preset, const Slot& slot) {
    const Field& field = *slot.field;
    if (field.type != FieldType::Number && field.type != FieldType::Count)
        return "is not a number, so it cannot be varied";
    if (!preset.applies(slot))
        return "has no effect in this preset; it applies when " + std::string(field.appliesWhen);
    if (field.unit == Unit::FrameRate)
        return "does not change the fight";
    if (!std::holds_alternative<double>(preset.at(slot.path())))
        return "is " + std::string(field.nullMeans) + "; give it a number to start from";
    return {};
}

} // namespace

std::vector<Slot> variableSlots(const Preset& preset) {
    std::vector<Slot> variable = preset.activeSlots();
    std::erase_if(variable, [&](const Slot& slot) { return obstacle(preset, slot).has_value(); });
    return variable;
}

Slot variableSlot(const Preset& preset, const std::string& path) {
    const std::optional<Slot> slot = preset.slotAt(path);
    if (!slot) {
        Names paths;
        for (const Slot& other : variableSlots(preset))
            paths.push_back(other.path());
        throw BadInput(inQuotes(path) + " is not a field" + didYouMean(path, paths));
    }
    if (const auto cause = obstacle(preset, *slot))
        throw BadInput(path, *cause);
    return *slot;
}

double tidyValue(const Field& field, double value) {
    const double perUnit = field.type == FieldType::Count || value >= 100 ? 1 : value >= 10 ? 10 : 100;
    return std::clamp(std::round(value * perUnit) / perUnit, field.minimum, field.maximum);
}

std::vector<double> sweepValues(const Preset& preset, const std::string& path, int count) {
    const Field& field = *variableSlot(preset, path).field;
    const double present = preset.number(path);
    const bool small = field.type == FieldType::Count || present == 0;
    const double low = small ? field.minimum : std::max(field.minimum, present / 4);
    const double high =
        std::min(field.maximum, small ? std::max(2 * present, field.usualMaximum / 2) : present * 1.75);
    std::vector values{present};
    for (int index = 0; index < count; ++index) {
        const double step = (high - low) / std::max(count - 1, 1);
        if (const double value = low + step * index; std::abs(value - present) > step / 2)
            values.push_back(tidyValue(field, value));
    }
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

std::vector<SweepPoint> sweep(const Preset& preset, const std::string& path,
                              const std::vector<double>& values, const Batch& batch, const Work& work) {
    variableSlot(preset, path);
    std::vector<SweepPoint> points;
    const double each = 1.0 / double(values.size());
    for (int index = 0; index < std::ssize(values); ++index) {
        Preset varied = preset;
        varied.set(path, values[index]);
        if (problemsIn(varied).empty())
            points.push_back(
                {values[index], runBatch(varied, batch, work.part(index * each, (index + 1) * each))});
    }
    return points;
}

} // namespace golem::playtest
