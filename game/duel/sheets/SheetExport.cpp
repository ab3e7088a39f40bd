#include "game/duel/sheets/SheetExport.h"

#include "game/duel/rules/Attack.h"
#include "game/duel/sheets/MoveSheet.h"
#include "game/duel/sheets/SheetPaths.h"
#include "game/formats/exports/DerivedExports.h"
#include "game/formats/tables/Cells.h"
#include "game/formats/tables/Csv.h"
#include "game/formats/tables/ExportedCell.h"
#include "game/preset/Problems.h"

#include <algorithm>

namespace golem::sheet {
namespace {

/// The usual columns first, then the rest of the attack, its first hit and its choice, then later hits and
/// follow-ups.
Names exportedMeanings() {
    Names all{"kind", "windup", "strike", "active", "recover", "damage"};
    const Names onOffer = meaningsOnOffer();
    for (const std::string& meaning : onOffer)
        if (Target::of(meaning).field && std::ranges::count(all, meaning) == 0)
            all.push_back(meaning);
    for (int link = 1; link <= duel::maxFollowUps; ++link)
        for (const char* field : {".attack", ".chance", ".maxRange"})
            all.push_back("followUp" + std::to_string(link) + field);
    Names ofHits{"at"};
    std::ranges::copy_if(onOffer, std::back_inserter(ofHits), [](const std::string& meaning) {
        return Target::of(meaning).owner == Target::Owner::Hit && meaning != "at";
    });
    for (int hit = 2; hit <= duel::maxHits; ++hit)
        for (const std::string& field : ofHits)
            all.push_back("hit" + std::to_string(hit) + '.' + field);
    return all;
}

/// Empty if it is not this attack's.
std::string pathInSheet(const Preset& preset, const std::string& attack, const Target& target) {
    const std::string prefix = "attacks." + attack + '.';
    const std::string name(target.field->ownPath());
    switch (target.owner) {
    case Target::Owner::Hit:
        return name == "active" && !preset.is(prefix + "kind", "custom")
                   ? ""
                   : pathOfHitField(preset, attack, target);
    case Target::Owner::FollowUp:
        return prefix + "followUps." + std::to_string(target.index) + '.' + name;
    case Target::Owner::Choice: {
        const std::optional<std::string> row = mainChoiceOf(preset, "stages.0", attack);
        return row ? *row + name : "";
    }
    default:
        return prefix + name;
    }
}

std::string sheetCell(const Preset& preset, const std::string& attack, const Target& target) {
    const std::string path = pathInSheet(preset, attack, target);
    const Value* value = preset.find(path);
    const std::optional<Slot> slot = value ? preset.slotAt(path) : std::nullopt;
    if (!slot || !preset.applies(*slot) || (slot->field->look && *value == Value()))
        return {};
    const auto* number = std::get_if<double>(value);
    return number ? ExportedCell{*number}.valueCell() : cellText(*value);
}

} // namespace

std::string exportSheet(const Preset& preset) {
    requirePlayable(preset);
    const Names& attacks = preset.keys("attacks");
    std::string header = moveColumn;
    Names rows;
    for (const std::string& attack : attacks)
        rows.push_back(csvCell(cellText(attack)));
    for (const std::string& meaning : exportedMeanings()) {
        const Target target = Target::of(meaning);
        Names cells;
        for (const std::string& attack : attacks)
            cells.push_back(sheetCell(preset, attack, target));
        if (std::ranges::all_of(cells, &std::string::empty))
            continue;
        const Unit unit = unitOfMeaning(meaning);
        const bool measured = unit == Unit::Seconds || unit == Unit::Distance || unit == Unit::Speed ||
                              unit == Unit::Angle || unit == Unit::TurnRate;
        header += ',' + meaning + (measured ? " (" + asciiUnitName(unit) + ')' : "");
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row] += ',' + csvCell(cells[row]);
    }
    std::string csv = std::string(byteOrderMark) + header + '\n';
    for (const std::string& row : rows)
        csv += row + '\n';
    return csv;
}

} // namespace golem::sheet
