#include "game/formats/exports/Export.h"

#include "game/fight/RuleSet.h"
#include "game/formats/exports/DerivedExports.h"
#include "game/preset/BadInput.h"

#include <QString>

namespace golem {

const DerivedExports& exportsOf(const Preset& preset) {
    return ruleSetOf(preset).exports();
}

std::string asciiUnitName(Unit unit) {
    return std::string(unit == Unit::Acceleration ? "units/s^2" : unitName(unit));
}

std::string exportSvg(const Preset& preset) {
    return exportsOf(preset).svg(preset);
}

std::string exportMoves(const Preset& preset) {
    return exportsOf(preset).moveSheet(preset);
}

std::span<const ExportFormat> exportFormats() {
    static const std::vector<ExportFormat> formats{
        {"json",
         {"json"},
         "JSON",
         "For the Godot add-on, or any engine. It also opens here as a preset.",
         exportJson},
        {"csv", {"csv"}, "Spreadsheet", "One field a row. Edit it, then import it again.", exportCsv},
        {"moves", {"moves.csv"}, "Move sheet", "One move a row. Edit it, then import it again.", exportMoves},
        {"godot",
         {"gd"},
         "Godot",
         "GDScript constants for Godot 3 and 4. The add-on reads JSON instead.",
         exportGodot},
        {"csharp", {"cs"}, "C# for Unity", "Plain serializable classes.", exportCSharp},
        {"cpp", {"h", "hpp"}, "C++", "A constexpr header for C++17 and later.", exportCpp},
        {"svg", {"svg"}, "Plan picture", "The Plan view as SVG, for a design document.", exportSvg}};
    return formats;
}

const ExportFormat& exportFormatNamed(std::string_view name) {
    Names names;
    for (const ExportFormat& format : exportFormats()) {
        if (format.name == name)
            return format;
        names.push_back(format.name);
    }
    throw BadInput("must be " + listOfAlternatives(names) + ", not " + inQuotes(name));
}

const ExportFormat& exportFormatOfFile(std::string_view path) {
    const std::string lowered =
        QString::fromUtf8(path.data(), qsizetype(path.size())).toLower().toStdString();
    Names endings;
    const ExportFormat* found = nullptr; // The last that fits, since ".moves.csv" comes after ".csv".
    for (const ExportFormat& format : exportFormats())
        for (const std::string& suffix : format.suffixes)
            if (lowered.ends_with(endings.emplace_back('.' + suffix)))
                found = &format;
    if (found)
        return *found;
    throw BadInput(std::string(path), "must end in " + listOfAlternatives(endings) + " to name a format");
}

} // namespace golem
