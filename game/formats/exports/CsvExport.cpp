#include "game/formats/exports/Derived.h"
#include "game/formats/exports/Export.h"
#include "game/formats/tables/Cells.h"
#include "game/formats/tables/Csv.h"
#include "game/preset/Compile.h"

namespace golem {

std::string exportCsv(const Preset& preset) {
    requirePlayable(preset);
    std::string csv = "path,value,unit,frames\n";
    const auto add = [&](const std::string& path, const std::string& value, Unit unit,
                         const std::string& frames) {
        csv += csvCell(path) + ',' + csvCell(value) + ',' + asciiUnitName(unit) + ',' + frames + '\n';
    };
    for (const Slot& slot : preset.activeSlots()) {
        const Value& value = preset.at(slot.path());
        const auto* seconds = slot.field->unit == Unit::Seconds ? std::get_if<double>(&value) : nullptr;
        add(slot.path(), cellText(value), slot.field->unit,
            seconds ? std::to_string(Timing::ofSeconds(*seconds, preset.number("frameRate")).frames) : "");
    }
    for (const auto& [path, timing] : derivedTimings(preset))
        add(path, numberText(timing.seconds), Unit::Seconds, std::to_string(timing.frames));
    return csv;
}

} // namespace golem
