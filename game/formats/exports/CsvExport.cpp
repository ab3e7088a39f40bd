#include "game/formats/exports/DerivedExports.h"
#include "game/formats/exports/Export.h"
#include "game/formats/tables/Cells.h"
#include "game/formats/tables/Csv.h"
#include "game/formats/tables/ExportedCell.h"
#include "game/preset/Problems.h"

namespace golem {

std::string exportCsv(const Preset& preset) {
    requirePlayable(preset);
    const double frameRate = preset.number("frameRate");
    std::string csv(byteOrderMark);
    csv += "path,value,unit,frames,exported\n";
    const auto addNumber = [&](const std::string& path, Unit unit, const ExportedCell& number) {
        csv += csvCell(path) + ',' + number.valueCell() + ',' + asciiUnitName(unit) + ',' +
               (number.frames ? numberText(number.frames->count) : "") + ',' + number.text() + '\n';
    };
    const auto addTime = [&](const std::string& path, Timing timing) {
        addNumber(path, Unit::Seconds, {timing.seconds, {{double(timing.frames), frameRate}}});
    };
    for (const Slot& slot : preset.activeSlots()) {
        const std::string path = slot.path();
        const Unit unit = slot.field->unit;
        const auto* number = std::get_if<double>(&preset.at(path));
        if (!number)
            csv +=
                csvCell(path) + ',' + csvCell(cellText(preset.at(path))) + ',' + asciiUnitName(unit) + ",,\n";
        else if (unit == Unit::Seconds)
            addTime(path, Timing::ofSeconds(*number, frameRate));
        else
            addNumber(path, unit, {*number});
    }
    for (const auto& [path, timing] : exportsOf(preset).timings(preset))
        addTime(path, timing);
    if (const std::string hash = exportsOf(preset).tuningHash(preset); !hash.empty())
        csv += std::string(derivedPrefix) + "presetHash," + csvCell(cellText(hash)) + ",,,\n";
    return csv;
}

} // namespace golem
