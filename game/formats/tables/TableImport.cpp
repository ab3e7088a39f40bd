#include "game/formats/tables/TableImport.h"

#include "game/formats/TextFile.h"
#include "game/formats/exports/Derived.h"
#include "game/formats/tables/Cells.h"
#include "game/formats/tables/Table.h"
#include "game/preset/BadInput.h"
#include "game/preset/Compile.h"
#include "game/preset/Spelling.h"

#include <QStringList>

#include <algorithm>
#include <cmath>
#include <utility>

namespace golem {
namespace {

using Row = Table::Row;
using Change = TableImport::Change;

constexpr int limitMiB = 8;
constexpr qsizetype mostFaults = 10;

std::string rowName(int number) {
    return "row " + std::to_string(number);
}

/// Spreadsheets keep fewer digits than a preset does.
bool alike(const Value& one, const Value& other) {
    const auto* first = std::get_if<double>(&one);
    const auto* second = std::get_if<double>(&other);
    return first && second ? std::abs(*first - *second) <= 1e-9 : one == other;
}

bool isDerived(const Row& row) {
    return row.path.toStdString().starts_with(derivedPrefix);
}

void checkUnit(const Row& row, const Field& field) {
    const QString unit = row.unit.toLower();
    if (!unit.isEmpty() && unit.front().isDigit())
        throw BadInput("has a number for a unit; put a number with a decimal comma in quotes");
    static const QStringList seconds{"", "s", "sec", "secs", "second", "seconds"};
    if (field.unit == Unit::Seconds && !seconds.contains(unit) && !row.value.trimmed().isEmpty())
        throw BadInput("its value must be in s, not " + inQuotes(row.unit.toStdString()) +
                       "; frames go in the frames column");
    if (field.unit != Unit::Seconds && !row.frames.isEmpty())
        throw BadInput("is not a time, so it takes no frames");
}

class Importer {
public:
    Importer(const Preset& preset, const Table& table)
        : m_before(preset), m_table(table), m_result{preset}, m_frameRate(preset.number("frameRate")) {}

    TableImport run() {
        // Frames are counted at the table's own rate, wherever that row stands.
        std::vector<Row> rows = m_table.rows;
        std::ranges::stable_partition(rows, [](const Row& row) { return row.path == "frameRate"; });
        for (const Row& row : rows) {
            try {
                take(row);
            } catch (const BadInput& error) {
                m_faults.append(QString::fromStdString(rowName(row.number) + ": " + error.what()));
            }
            if (m_faults.size() == mostFaults)
                break;
        }
        m_result.preset.fillInStandards();
        if (m_faults.isEmpty())
            findProblems();
        if (!m_faults.isEmpty())
            throw BadInput(m_faults.join('\n').toStdString());
        std::ranges::sort(m_result.changes, {}, &Change::row);
        noteDormantChanges();
        noteEditedDerivedRows();
        return m_result;
    }

private:
    void take(const Row& row) {
        if (row.overlong)
            throw BadInput("has more cells than the header; put a cell that holds a separator in quotes");
        if (row.path.isEmpty())
            throw BadInput("has no path");
        if (isDerived(row))
            return;
        const Slot slot = slotNamed(row.path.toStdString());
        blaming(slot.path(), [&] {
            checkUnit(row, *slot.field);
            if (!row.value.trimmed().isEmpty() || !row.frames.isEmpty())
                apply(changeIn(row, slot), slot);
        });
    }

    Slot slotNamed(const std::string& path) const {
        if (const auto slot = m_before.slotAt(path); slot && slot->field->inEncounter())
            return *slot;
        if (constexpr std::string_view prefix = "attacks."; m_before.isDuel() && path.starts_with(prefix)) {
            const std::string attack = path.substr(prefix.size(), path.rfind('.') - prefix.size());
            if (std::ranges::count(m_before.attackNames(), attack) == 0)
                throw BadInput("this preset has no attack " + inQuotes(attack) +
                               ", and a table cannot add one");
        }
        Names paths;
        for (const Slot& slot : m_before.activeSlots())
            paths.push_back(slot.path());
        throw BadInput(inQuotes(path) + " is not a field of this preset" +
                       (path.size() > 2 * longestName ? "" : didYouMean(path, paths)));
    }

    Change changeIn(const Row& row, const Slot& slot) const {
        const Value* held = m_before.find(slot.path());
        Change change{row.number, slot.path(), held ? *held : slot.standard()};
        const bool hasValue = !row.value.trimmed().isEmpty();
        change.after = hasValue ? valueInCell(row.value, m_before, slot, m_table.decimalMark) : change.before;
        if (alike(change.after, change.before))
            change.after = change.before;
        if (row.frames.isEmpty())
            return change;

        const double frames = blaming("frames", [&] {
            return numberInCell(row.frames, slot.field->maximum * m_frameRate, m_table.decimalMark);
        });
        const auto fits = [&](const Value& value, double slack) {
            const auto* seconds = std::get_if<double>(&value);
            const auto at = [&](double rate) {
                return std::abs(std::round(*seconds * rate + 1e-9) - frames) <= slack;
            };
            // Beside a value, frames may be left over from before the table's rate was edited.
            return seconds && (at(m_frameRate) || (hasValue && at(m_before.number("frameRate"))));
        };
        if (fits(change.before, 0))
            return change;
        if (change.after == change.before) {
            change.after = frames / m_frameRate;
            change.frames = frames;
        } else if (!fits(change.after, 0.5)) {
            throw BadInput("value and frames were both changed and disagree: " + numberText(frames) +
                           " frames are " + numberText(std::round(frames / m_frameRate * 1e4) / 1e4) +
                           " s at " + numberText(m_frameRate) + " fps, not " + cellText(change.after) +
                           "; clear one of them");
        }
        return change;
    }

    void apply(const Change& change, const Slot& slot) {
        if (const auto objection = objectionTo(*slot.field, change.after))
            throw BadInput(*objection);
        const auto [earlier, first] = m_taken.try_emplace(change.path, change);
        if (!alike(earlier->second.after, change.after))
            throw BadInput("has another value in " + rowName(earlier->second.row) + "; keep one");
        if (!first || alike(change.after, change.before))
            return;
        m_result.preset.put(change.path, change.after);
        m_result.changes.push_back(change);
        m_frameRate = m_result.preset.number("frameRate");
    }

    /// Those that take several fields to see. One may show in a field that the table left alone.
    void findProblems() {
        const auto changeCausing = [&](const Problem& problem) {
            const auto own = std::ranges::find(m_result.changes, problem.path, &Change::path);
            return own != m_result.changes.end()
                       ? own
                       : std::ranges::find_if(m_result.changes, [&](const Change& change) {
                             Preset without = m_result.preset;
                             without.set(change.path, change.before);
                             return std::ranges::count(problemsIn(without), problem) == 0;
                         });
        };
        for (const Problem& problem : problemsIn(m_result.preset)) {
            const auto cause = changeCausing(problem);
            const std::string where = cause == m_result.changes.end() ? "" : rowName(cause->row) + ": ";
            m_faults.append(QString::fromStdString(where + problem.path + ": " + problem.message));
            if (m_faults.size() == mostFaults)
                break;
        }
    }

    void noteDormantChanges() {
        for (const Change& change : m_result.changes)
            if (const Slot slot = slotNamed(change.path); !m_result.preset.applies(slot))
                m_result.notes.push_back(rowName(change.row) + ": " + change.path +
                                         " has no effect in this preset; it applies when " +
                                         std::string(slot.field->appliesWhen));
    }

    /// An exported row fits the preset either before the import or after it.
    void noteEditedDerivedRows() {
        if (std::ranges::none_of(m_table.rows, isDerived))
            return;
        std::multimap<std::string, Timing> known;
        for (const Preset* preset : {&m_before, &std::as_const(m_result.preset)})
            for (const auto& [path, timing] : derivedTimings(*preset))
                known.emplace(path, timing);
        const auto says = [](const QString& cell, double number) {
            return cell.trimmed().isEmpty() ||
                   std::abs(QString(cell).replace(',', '.').toDouble() - number) < 1e-3;
        };
        const auto edited = std::ranges::find_if(m_table.rows, [&](const Row& row) {
            const auto [first, last] = known.equal_range(row.path.toStdString());
            return isDerived(row) && std::none_of(first, last, [&](const auto& entry) {
                       return says(row.value, entry.second.seconds) && says(row.frames, entry.second.frames);
                   });
        });
        if (edited != m_table.rows.end())
            m_result.notes.push_back(
                rowName(edited->number) + ": " + inQuotes(edited->path.toStdString()) +
                " does not match this preset. Derived rows are worked out from the fields, and "
                "are never imported");
    }

    const Preset& m_before;
    const Table& m_table;
    TableImport m_result;
    double m_frameRate;
    std::map<std::string, Change> m_taken;
    QStringList m_faults;
};

} // namespace

TableImport importTable(const Preset& preset, const std::string& csv) {
    const Table table(csv);
    return Importer(preset, table).run();
}

TableImport importTableFile(const Preset& preset, const QString& path) {
    const std::string csv = readTextFile(path, limitMiB);
    try {
        return importTable(preset, csv);
    } catch (const BadInput& error) {
        throw BadInput(path.toStdString(),
                       QString(error.what()).replace("\nrow ", '\n' + path + ": row ").toStdString());
    }
}

} // namespace golem
