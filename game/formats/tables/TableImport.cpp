#include "game/formats/tables/TableImport.h"

#include "game/formats/exports/DerivedExports.h"
#include "game/formats/tables/Csv.h"
#include "game/formats/tables/RowReader.h"
#include "game/preset/BadInput.h"
#include "game/preset/Problems.h"
#include "game/preset/Spelling.h"

#include <QStringList>

#include <algorithm>

namespace golem {
namespace {

using Row = Table::Row;
using Change = TableImport::Change;

constexpr qsizetype mostFaults = 10;

std::string rowName(int number) {
    return "row " + std::to_string(number);
}

bool isDerived(const Row& row) {
    return row.path.toStdString().starts_with(derivedPrefix);
}

/// Makes the changes that a table's rows ask for, and gathers their faults.
class Importer {
public:
    explicit Importer(const Preset& preset) : m_before(preset), m_result{preset} {}

    TableImport run(const Table& table) {
        // Frames are counted at the table's own rate, wherever that row stands.
        std::vector<Row> rows = table.rows;
        std::ranges::stable_partition(rows, [](const Row& row) { return row.path == "frameRate"; });
        RowReader reader{m_before, table.decimalMark};
        for (const Row& row : rows)
            if (!attempt(row.number, [&] { take(row, reader); }))
                break;
        finish();
        noteDormantChanges();
        noteEditedDerivedRows(table, reader);
        return m_result;
    }

    TableImport runAgain(const TableImport& earlier) {
        for (const Change& change : earlier.changes)
            if (!attempt(change.row,
                         [&] { apply(change.row, slotNamed(change.path), {change.after, change.frames}); }))
                break;
        finish();
        m_result.notes = earlier.notes;
        return m_result;
    }

private:
    /// False once there are faults enough.
    template <typename Work>
    bool attempt(int row, const Work& work) {
        try {
            work();
        } catch (const BadInput& error) {
            m_faults.append(QString::fromStdString(rowName(row) + ": " + error.what()));
        }
        return m_faults.size() < mostFaults;
    }

    void finish() {
        m_result.preset.fillInStandards();
        if (m_faults.isEmpty())
            findProblems();
        if (!m_faults.isEmpty())
            throw BadInput(m_faults.join('\n').toStdString());
        std::ranges::sort(m_result.changes, {}, &Change::row);
    }

    void take(const Row& row, RowReader& reader) {
        if (row.overlong)
            throw BadInput("has more cells than the header; put a cell that holds a separator in quotes");
        if (row.path.isEmpty())
            throw BadInput("has no path");
        if (isDerived(row))
            return;
        const Slot slot = slotNamed(row.path.toStdString());
        blaming(slot.path(), [&] {
            const std::optional<RowValue> read = reader.read(row, slot);
            if (!read)
                return;
            apply(row.number, slot, *read);
            if (row.path == "frameRate")
                reader.tableFrameRate = std::get<double>(read->value);
            if (read->pointRestored)
                note(row.number, slot.path() + " is read as " + numberText(row.exported->value) +
                                     ", whose decimal point a spreadsheet has dropped");
        });
    }

    void note(int row, const std::string& text) { m_result.notes.push_back(rowName(row) + ": " + text); }

    Slot slotNamed(const std::string& path) const {
        if (const auto slot = m_before.slotAt(path); slot && slot->field->inEncounter())
            return *slot;
        if (const auto slot = m_before.slotAt(path); slot && slot->field->look)
            throw BadInput(inQuotes(path) + " is a look, which a table does not hold; set it in the preset");
        for (const List& list : m_before.lists()) {
            const std::string prefix = list.path() + '.';
            if (list.collection->keys != Collection::Keys::Named || !path.starts_with(prefix))
                continue;
            const std::string name = path.substr(prefix.size(), path.rfind('.') - prefix.size());
            if (std::ranges::count(m_before.keys(list.path()), name) == 0)
                throw BadInput("this preset has no " + std::string(list.collection->noun) + ' ' +
                               inQuotes(name) + ", and a table cannot add one");
        }
        Names paths;
        for (const Slot& slot : m_before.activeSlots())
            paths.push_back(slot.path());
        throw BadInput(inQuotes(path) + " is not a field of this preset" +
                       (path.size() > 2 * longestName ? "" : didYouMean(path, paths)));
    }

    void apply(int row, const Slot& slot, const RowValue& wanted) {
        const Value* held = m_before.find(slot.path());
        const Change change{row, slot.path(), held ? *held : slot.standard(), wanted.value, wanted.frames};
        if (const auto objection = objectionTo(*slot.field, change.after))
            throw BadInput(*objection);
        const auto [earlier, first] = m_taken.try_emplace(change.path, change);
        if (!alike(earlier->second.after, change.after))
            throw BadInput("has another value in " + rowName(earlier->second.row) + "; keep one");
        if (!first || alike(change.after, change.before))
            return;
        m_result.preset.put(change.path, change.after);
        m_result.changes.push_back(change);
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
                note(change.row, change.path + " has no effect in this preset; it applies when " +
                                     std::string(slot.field->appliesWhen));
    }

    void noteEditedDerivedRows(const Table& table, const RowReader& reader) {
        const auto edited = std::ranges::find_if(
            table.rows, [&](const Row& row) { return isDerived(row) && reader.derivedRowWasEdited(row); });
        if (edited != table.rows.end())
            note(edited->number,
                 inQuotes(edited->path.toStdString()) +
                     " is not as it was exported. Derived rows are worked out from the fields, "
                     "and are never imported");
    }

    const Preset& m_before;
    TableImport m_result;
    std::map<std::string, Change> m_taken;
    QStringList m_faults;
};

} // namespace

TableImport importTable(const Preset& preset, const std::string& csv) {
    return Importer(preset).run(Table(csv));
}

TableImport importAgain(const Preset& preset, const TableImport& earlier) {
    return Importer(preset).runAgain(earlier);
}

} // namespace golem
