#include "game/formats/tables/RowReader.h"

#include "game/formats/exports/Timing.h"
#include "game/formats/tables/Cells.h"
#include "game/formats/tables/Units.h"
#include "game/preset/BadInput.h"

#include <algorithm>
#include <cmath>

namespace golem {
namespace {

using Row = Table::Row;

/// Whether a time lasts this many frames, as an export would round it.
bool lasts(const Value& time, double frames, double frameRate) {
    const auto* seconds = std::get_if<double>(&time);
    return seconds && std::abs(nearestFrames(*seconds, frameRate) - frames) <= 0.5;
}

[[noreturn]] void refuseDoubtfulPoint(const Row& row, double original) {
    const std::string cell = row.value.trimmed().toStdString();
    throw BadInput(
        inQuotes(cell) + " could be " + numberText(original) +
        " whose decimal point a spreadsheet dropped; correct it, or if you mean it, write it with a "
        "decimal mark and clear any exported cell");
}

std::optional<RowValue> valueCellOf(const RowReader& reader, const Row& row, const Slot& slot) {
    if (row.value.trimmed().isEmpty())
        return {};
    if (!row.unit.isEmpty() && row.unit.front().isDigit())
        throw BadInput("has a number for a unit; put a number with a decimal comma in quotes");
    const bool ownUnit = conversionFactor(row.unit, slot.field->unit) == 1;
    const bool numeric = slot.field->type == FieldType::Number;
    if (numeric && ownUnit && row.exported && row.exported->lostItsPoint(row.value)) {
        // Without its leading zeros, 0.005 is a number that anyone might type.
        if (row.exported->value < 0.1 && row.value.toDouble() <= slot.field->maximum)
            refuseDoubtfulPoint(row, row.exported->value);
        return RowValue{.value = row.exported->value, .pointRestored = true};
    }

    const Value value = valueInCell(row.value, row.unit, reader.preset, slot, reader.decimalMark);
    if (row.exported)
        return RowValue{alike(value, row.exported->value) ? row.exported->value : value};
    // With no exported cell a dropped point cannot be told from an edit, but the preset can cast doubt.
    const auto* held = std::get_if<double>(reader.preset.find(slot.path()));
    if (ownUnit && held && !alike(value, *held) && ExportedCell{*held}.lostItsPoint(row.value))
        refuseDoubtfulPoint(row, *held);
    return RowValue{value};
}

[[noreturn]] void refuseDisagreement(const Row& row, const Value& value, double frames, double frameRate) {
    throw BadInput(std::string(row.exported
                                   ? "value and frames were both changed and disagree: "
                                   : "value and frames disagree, and nothing tells which was edited: ") +
                   numberText(frames) + " frames are " +
                   numberText(std::round(frames / frameRate * 1e4) / 1e4) + " s at " + numberText(frameRate) +
                   " fps, not " + cellText(value) + "; clear the one that is out of date");
}

} // namespace

std::optional<RowValue> RowReader::read(const Row& row, const Slot& slot) const {
    const std::optional<RowValue> typed = valueCellOf(*this, row, slot);
    if (row.frames.isEmpty())
        return typed;
    if (slot.field->unit != Unit::Seconds)
        throw BadInput("is not a time, so it takes no frames");

    const ExportedCell::Frames* was = row.exported && row.exported->frames ? &*row.exported->frames : nullptr;
    const double rate = tableFrameRate.value_or(was ? was->rate : preset.number("frameRate"));
    const double frames =
        blaming("frames", [&] { return numberInCell(row.frames, slot.field->maximum * rate, decimalMark); });
    const RowValue counted{.value = frames / rate, .frames = frames};
    const bool framesUntouched = was && frames == was->count;

    if (!typed) {
        // Frames are rounded, so they leave alone a time that already lasts as many.
        const Value* held = preset.find(slot.path());
        if (framesUntouched && alike(rate, was->rate))
            return RowValue{row.exported->value};
        return !was && held && lasts(*held, frames, rate) && frames == std::round(frames) ? RowValue{*held}
                                                                                          : counted;
    }
    // Frames that were worked out again for another frame rate are no edit either.
    if (framesUntouched || (frames == std::round(frames) && lasts(typed->value, frames, rate)))
        return typed;
    if (was && typed->value == Value(row.exported->value))
        return counted;
    if (!lasts(typed->value, frames, rate))
        refuseDisagreement(row, typed->value, frames, rate);
    return typed;
}

bool RowReader::derivedRowWasEdited(const Row& row) const {
    const double seconds = QString(row.value).replace(',', '.').toDouble();
    const double frames = row.frames.toDouble();
    if (!row.exported || !row.exported->frames) {
        constexpr double summedRounding = 2; // Frames by which those of several parts can miss their seconds.
        return std::abs(seconds * tableFrameRate.value_or(preset.number("frameRate")) - frames) >
               summedRounding;
    }
    const bool sameValue = row.value.trimmed().isEmpty() || alike(seconds, row.exported->value) ||
                           row.exported->lostItsPoint(row.value);
    return !sameValue || (!row.frames.isEmpty() && frames != row.exported->frames->count);
}

bool alike(const Value& one, const Value& other) {
    const auto* first = std::get_if<double>(&one);
    const auto* second = std::get_if<double>(&other);
    return first && second ? std::abs(*first - *second) <= 1e-9 * std::max(std::abs(*first), 1.0)
                           : one == other;
}

} // namespace golem
