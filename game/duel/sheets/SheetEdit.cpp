#include "game/duel/sheets/SheetEdit.h"

#include "game/formats/tables/RowReader.h"
#include "game/preset/Problems.h"

#include <algorithm>

namespace golem::sheet {
namespace {

/// Such a field decides which others there are.
bool decidesOthers(const Field& field) {
    return field.type == FieldType::Choice || field.type == FieldType::Switch;
}

} // namespace

SheetEdit::SheetEdit(const Preset& original, const MoveSheet& moves, const SheetOptions& chosen,
                     const SheetRows& found)
    : before(original), sheet(moves), options(chosen), rows(found.named), preset(original),
      m_faults(found.faults) {
    for (const MoveSheet::Column& column : sheet.columns)
        m_targets.push_back(Target::of(column.meaning.field));
    for (const NamedRow& row : rows) {
        m_moves.push_back({row.row->number, row.attack, row.isNew});
        if (row.isNew) {
            preset.addEntry("attacks", row.attack);
            preset.put(row.prefix() + "kind", std::string("custom"));
        }
    }
    preset.fillInStandards();
}

std::vector<std::size_t> SheetEdit::filled(const NamedRow& row, Target::Owner owner) const {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < m_targets.size(); ++column)
        if (m_targets[column].owner == owner && !isEmptyCell(row.cell(column)))
            columns.push_back(column);
    return columns;
}

std::optional<std::size_t> SheetEdit::filled(const NamedRow& row, const char* meaning) const {
    const std::optional<std::size_t> column = sheet.columnFor(meaning);
    return column && !isEmptyCell(row.cell(*column)) ? column : std::nullopt;
}

bool SheetEdit::applies(const std::string& path) const {
    const std::optional<Slot> slot = preset.slotAt(path);
    return slot && preset.applies(*slot);
}

std::string SheetEdit::placeOf(const NamedRow& row, std::size_t column) const {
    return row.number() + ", " + sheet.nameOf(column);
}

void SheetEdit::put(const NamedRow& row, const std::string& path, const Value& value) {
    if (const Value* held = preset.find(path); !held || !alike(*held, value))
        preset.put(path, value);
    const Value* old = before.find(path);
    if (!old || !alike(*old, value))
        listChange(row, {path, old ? std::optional(*old) : std::nullopt, value});
    else
        std::erase_if(m_moves[&row - rows.data()].changes,
                      [&](const SheetImport::Change& change) { return change.path == path; });
}

void SheetEdit::listChange(const NamedRow& row, const SheetImport::Change& change) {
    std::vector<SheetImport::Change>& changes = m_moves[&row - rows.data()].changes;
    const auto earlier = std::ranges::find(changes, change.path, &SheetImport::Change::path);
    if (earlier == changes.end())
        changes.push_back(change);
    else
        *earlier = change;
}

void SheetEdit::take(const NamedRow& row, std::size_t column, const std::string& path) {
    const std::optional<Slot> slot = preset.slotAt(path);
    if (!slot || !preset.applies(*slot)) {
        if (!isZeroCell(row.cell(column)))
            note(placeOf(row, column) + ": has no effect on " + inQuotes(row.attack) +
                 (slot ? "; it applies when " + std::string(slot->field->appliesWhen) : ""));
        return;
    }
    attempt(row, column, [&] {
        const Value value = cellValue(sheet, column, row.cell(column), options, preset, *slot);
        const Value* held = preset.find(path);
        const bool reshapes = decidesOthers(*slot->field) && (!held || *held != value);
        put(row, path, value);
        m_sources[path] = placeOf(row, column);
        if (reshapes)
            preset.fillInStandards();
    });
}

void SheetEdit::takeAll(const NamedRow& row, Target::Owner owner,
                        const std::function<std::string(const Target&)>& pathOf) {
    std::vector<std::size_t> columns = filled(row, owner);
    std::ranges::stable_sort(columns, {}, [&](std::size_t column) {
        return std::pair(!decidesOthers(*m_targets[column].field), m_targets[column].field);
    });
    // A switch may itself wait on a number, as stopsOnContact does on the distance.
    std::vector<std::size_t> waiting;
    for (const std::size_t column : columns)
        if (applies(pathOf(m_targets[column])))
            take(row, column, pathOf(m_targets[column]));
        else
            waiting.push_back(column);
    if (!waiting.empty())
        preset.fillInStandards();
    for (const std::size_t column : waiting)
        take(row, column, pathOf(m_targets[column]));
}

void SheetEdit::attempt(const NamedRow& row, std::size_t column, const std::function<void()>& work) {
    try {
        work();
    } catch (const BadInput& error) {
        fault(placeOf(row, column) + ": " + error.what());
        if (const auto* open = dynamic_cast<const Unsettled*>(&error))
            m_unsettled = open->topic;
    }
}

void SheetEdit::note(const std::string& text) {
    m_notes.push_back(text);
}

void SheetEdit::fault(const std::string& text) {
    m_faults << QString::fromStdString(text);
}

void SheetEdit::requireValid() {
    preset.fillInStandards();
    // A problem of several fields may show in one that the sheet left alone.
    for (const Problem& problem : hasFaults() ? std::vector<Problem>() : problemsIn(preset)) {
        std::string where = m_sources.contains(problem.path) ? m_sources.at(problem.path) + ": " : "";
        for (const NamedRow& row : rows)
            if (where.empty() && problem.path.starts_with(row.prefix()))
                where = row.number() + ": ";
        fault(where + problem.path + ": " + problem.message);
    }
    const std::string message = m_faults.mid(0, mostSheetFaults).join('\n').toStdString();
    if (m_unsettled)
        throw Unsettled(*m_unsettled, message);
    if (hasFaults())
        throw BadInput(message);
}

} // namespace golem::sheet
