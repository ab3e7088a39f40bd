#pragma once

#include "game/duel/sheets/SheetImport.h"
#include "game/duel/sheets/SheetRows.h"

#include <map>

namespace golem::sheet {

/// A preset while a sheet's cells are put into it, with what has changed and what is at fault.
class SheetEdit {
public:
    /// Adds the new attacks, as custom ones with no hits.
    SheetEdit(const Preset& original, const MoveSheet& moves, const SheetOptions& chosen,
              const SheetRows& found);

    /// The columns of that owner, or that column, in which the row has anything.
    std::vector<std::size_t> filled(const NamedRow& row, Target::Owner owner) const;
    std::optional<std::size_t> filled(const NamedRow& row, const char* meaning) const;
    /// Whether the preset has that field, and it has an effect.
    bool applies(const std::string& path) const;

    /// Sets a field, and lists the change under the row's move.
    void put(const NamedRow& row, const std::string& path, const Value& value);
    /// The same from a cell. One for a field that has no effect gets a note.
    void take(const NamedRow& row, std::size_t column, const std::string& path);
    /// Each of the owner's cells, into the path that `pathOf` gives for its target.
    void takeAll(const NamedRow& row, Target::Owner owner,
                 const std::function<std::string(const Target&)>& pathOf);
    /// A BadInput from `work` becomes a fault of that cell.
    void attempt(const NamedRow& row, std::size_t column, const std::function<void()>& work);
    void listChange(const NamedRow& row, const SheetImport::Change& change);
    void note(const std::string& text);
    void fault(const std::string& text);
    bool hasFaults() const { return !m_faults.isEmpty(); }

    /// Throws BadInput if there are faults, or the preset has problems.
    void requireValid();
    SheetImport result() const { return {.preset = preset, .moves = m_moves, .notes = m_notes}; }

    const Preset& before;
    const MoveSheet& sheet;
    const SheetOptions& options;
    const std::vector<NamedRow>& rows;
    Preset preset;

private:
    std::string placeOf(const NamedRow& row, std::size_t column) const;

    std::vector<Target> m_targets;                ///< Of each column.
    std::vector<SheetImport::Move> m_moves;       ///< Of each row.
    std::map<std::string, std::string> m_sources; ///< The row and column that gave each path.
    Names m_notes;
    QStringList m_faults;
    std::optional<Unsettled::Topic> m_unsettled;
};

// The steps of an import, in order: AttackCells.cpp, ChainCells.cpp and ChoiceCells.cpp.
void takeAttack(SheetEdit& edit, const NamedRow& row);
void takeChain(SheetEdit& edit, const NamedRow& row);
void takeChoices(SheetEdit& edit);

} // namespace golem::sheet
