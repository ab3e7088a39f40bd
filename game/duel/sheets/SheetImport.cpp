#include "game/duel/sheets/SheetImport.h"

#include "game/duel/fields/Compile.h"
#include "game/duel/fields/DuelFields.h"
#include "game/duel/sheets/SheetPaths.h"
#include "game/duel/sheets/SheetRows.h"
#include "game/formats/tables/RowReader.h"
#include "game/preset/BadInput.h"
#include "game/preset/Problems.h"

#include <algorithm>

namespace golem::sheet {
namespace {

using Owner = Target::Owner;

constexpr qsizetype mostSheetFaults = 10;

class SheetImporter {
public:
    SheetImporter(const Preset& preset, const MoveSheet& sheet, const SheetOptions& options)
        : m_before(preset), m_sheet(sheet), m_options(options),
          m_stage("stages." + std::to_string(options.stage)), m_result{preset}, m_preset(m_result.preset) {
        for (const MoveSheet::Column& column : sheet.columns)
            m_targets.push_back(Target::of(column.meaning.field));
    }

    SheetImport run() {
        for (const NamedRow& named : rowsToImport(m_before, m_sheet, m_options, m_result.notes)) {
            m_rows.push_back(named.row);
            m_result.moves.push_back({named.row->number, named.attack, named.isNew});
            if (named.isNew) {
                m_preset.addEntry("attacks", named.attack);
                m_preset.put(prefixOf(named.attack) + "kind", std::string("custom"));
            }
        }
        m_preset.fillInStandards();
        forEachMove(&SheetImporter::takeAttack);
        forEachMove(&SheetImporter::takeChain);
        if (givesChoices())
            takeChoices();
        else
            forEachMove(&SheetImporter::useIfNew);
        m_preset.fillInStandards();
        if (m_faults.isEmpty())
            findProblems();
        if (!m_faults.isEmpty())
            throw BadInput(m_faults.mid(0, mostSheetFaults).join('\n').toStdString());
        noteIfUnbeatable();
        return m_result;
    }

private:
    using Move = SheetImport::Move;

    static std::string prefixOf(const std::string& attack) { return "attacks." + attack + '.'; }
    const QString& cell(std::size_t column) const { return m_row->cells[qsizetype(column)]; }
    bool isCustom() const { return m_preset.is(prefixOf(m_move->attack) + "kind", "custom"); }

    void forEachMove(void (SheetImporter::*take)()) {
        for (std::size_t index = 0; index < m_rows.size() && m_faults.size() < mostSheetFaults; ++index) {
            m_row = m_rows[index];
            m_move = &m_result.moves[index];
            (this->*take)();
        }
    }

    /// The columns of that sort in which this row has anything.
    std::vector<std::size_t> filled(Owner owner) const {
        std::vector<std::size_t> columns;
        for (std::size_t column = 0; column < m_targets.size(); ++column)
            if (m_targets[column].owner == owner && !isEmptyCell(cell(column)))
                columns.push_back(column);
        return columns;
    }

    std::optional<std::size_t> filled(const char* meaning) const {
        const std::optional<std::size_t> column = m_sheet.columnFor(meaning);
        return column && !isEmptyCell(cell(*column)) ? column : std::nullopt;
    }

    std::string placeOf(std::size_t column) const {
        return "row " + std::to_string(m_row->number) + ", " + m_sheet.nameOf(column);
    }

    template <typename Work>
    void attempt(std::size_t column, const Work& work) {
        try {
            work();
        } catch (const BadInput& error) {
            m_faults << QString::fromStdString(placeOf(column) + ": " + error.what());
        }
    }

    void put(const std::string& path, const Value& value) {
        const Value* held = m_preset.find(path);
        const Value* before = m_before.find(path);
        if (!held || !alike(*held, value))
            m_preset.put(path, value);
        if (!before || !alike(*before, value))
            m_move->changes.push_back({path, before ? std::optional(*before) : std::nullopt, value});
    }

    /// A cell for a field that has no effect is left out.
    void take(std::size_t column, const std::string& path) {
        attempt(column, [&] {
            const std::optional<Slot> slot = m_preset.slotAt(path);
            if (slot && m_preset.applies(*slot)) {
                const Value value = cellValue(m_sheet, column, cell(column), m_options, m_preset, *slot);
                m_sources[path] = placeOf(column);
                put(path, value);
                // Later cells may depend on it, as a radius does on the shape.
                if (slot->field->type == FieldType::Choice || slot->field->type == FieldType::Switch ||
                    !m_before.find(path))
                    m_preset.fillInStandards();
            } else if (!isZeroCell(cell(column))) {
                m_result.notes.push_back(
                    placeOf(column) + ": has no effect on " + inQuotes(m_move->attack) +
                    (slot ? "; it applies when " + std::string(slot->field->appliesWhen) : ""));
            }
        });
    }

    bool applies(const std::string& path) const {
        const std::optional<Slot> slot = m_preset.slotAt(path);
        return slot && m_preset.applies(*slot);
    }

    /// Choices and switches go first, since they decide which fields there are. One that waits on a number
    /// goes last.
    template <typename PathOf>
    void takeAll(Owner owner, const PathOf& pathOf) {
        std::vector<std::size_t> columns = filled(owner);
        std::ranges::stable_sort(columns, {}, [&](std::size_t column) {
            const Field* field = m_targets[column].field;
            return std::pair(field->type != FieldType::Choice && field->type != FieldType::Switch, field);
        });
        std::vector<std::size_t> waiting;
        for (const std::size_t column : columns)
            if (applies(pathOf(column)))
                take(column, pathOf(column));
            else
                waiting.push_back(column);
        if (!waiting.empty())
            m_preset.fillInStandards();
        for (const std::size_t column : waiting)
            take(column, pathOf(column));
    }

    void takeAllUnder(Owner owner, const std::string& prefix) {
        takeAll(owner, [&](std::size_t column) { return prefix + m_sheet.columns[column].meaning.field; });
    }

    void takeAttack() {
        const std::string prefix = prefixOf(m_move->attack);
        if (m_row->overlong) {
            m_faults
                << QString(
                       "row %1: has more cells than the header; put a cell that holds a separator in quotes")
                       .arg(m_row->number);
            return;
        }
        // An opening's length is enough to say that there is one.
        if (const auto opening = filled("opening"); opening && !filled("opens") &&
                                                    !isZeroCell(cell(*opening)) &&
                                                    !m_preset.is(prefix + "kind", "slam"))
            put(prefix + "opens", true);
        m_preset.fillInStandards();
        takeAllUnder(Owner::Attack, prefix);

        // Only a sheet in our own words can mean a move that hits nothing.
        int hits = filled(reachColumn) || (m_move->added && !filled("kind")) ? 1 : 0;
        for (const std::size_t column : filled(Owner::Hit))
            hits = std::max(hits, m_targets[column].index + 1);
        while (isCustom() && m_preset.count(prefix + "hits") < hits)
            m_preset.addEntry(prefix + "hits", std::to_string(m_preset.count(prefix + "hits")));
        m_preset.fillInStandards();
        takeAll(Owner::Hit, [&](std::size_t column) {
            return pathOfHitField(m_preset, m_move->attack, m_targets[column]);
        });
        if (const auto reach = filled(reachColumn))
            take(*reach, pathOfReach(m_preset, m_move->attack));
        if (filled("active") && !filled("strike") && isCustom())
            fitStrikeToHits();
        if (!filled("opens") && !filled("opening"))
            fitOpeningToRecovery();
    }

    /// In a sheet that says nothing of openings, the recovery is when the boss is punished. A longer opening
    /// would stretch it.
    void fitOpeningToRecovery() {
        const std::string prefix = prefixOf(m_move->attack);
        const double recovery = m_preset.number(prefix + "recover");
        if (m_move->added) {
            if (recovery > 0 && isCustom() && duel::compile(m_before).boss.chipDamage == 0) {
                put(prefix + "opens", true);
                put(prefix + "opening", recovery);
            }
        } else if (applies(prefix + "opening") && recovery != m_before.number(prefix + "recover")) {
            if (m_preset.number(prefix + "opening") == m_before.number(prefix + "recover"))
                put(prefix + "opening", recovery);
            else if (m_preset.number(prefix + "opening") > recovery)
                m_result.notes.push_back("row " + std::to_string(m_row->number) +
                                         ": after a miss, the opening of " + inQuotes(m_move->attack) +
                                         " outlasts its recovery");
        }
    }

    /// Recovery follows the active time, as a sheet has it. What has left the boss does not keep it busy.
    void fitStrikeToHits() {
        const std::string prefix = prefixOf(m_move->attack);
        std::optional<double> strike;
        for (const std::string& key : m_preset.keys(prefix + "hits"))
            if (const std::string hit = prefix + "hits." + key + '.'; m_preset.is(hit + "from", "boss"))
                strike = std::max(strike.value_or(0),
                                  m_preset.number(hit + "at") + m_preset.number(hit + "active"));
            else if (strike || key != "0")
                strike = std::max(strike.value_or(0), m_preset.number(hit + "at"));
        if (strike)
            put(prefix + "strike", std::round(*strike * 1e6) / 1e6);
    }

    void takeChain() {
        const std::string list = prefixOf(m_move->attack) + "followUps";
        if (const auto column = filled(followUpsColumn))
            attempt(*column, [&] { setFollowUps(list, chainInCell(cell(*column), m_preset)); });
        for (const std::size_t column : filled(Owner::FollowUp))
            take(column, list + '.' + std::to_string(m_targets[column].index) + '.' +
                             std::string(m_targets[column].field->ownPath()));
    }

    /// Those without a chance of their own are equally likely.
    void setFollowUps(const std::string& list, const std::vector<ChainLink>& chain) {
        if (chain.size() > duel::maxFollowUps)
            throw BadInput("has more than the limit of " + std::to_string(duel::maxFollowUps) +
                           " follow-ups");
        const auto pathOf = [&](std::size_t link, const char* field) {
            return list + '.' + std::to_string(link) + '.' + field;
        };
        bool same = std::ssize(chain) == m_preset.count(list);
        for (std::size_t link = 0; same && link < chain.size(); ++link)
            same = m_preset.is(pathOf(link, "attack"), chain[link].attack);
        if (!same && chain.empty())
            m_move->changes.push_back({list, followUpsOf(m_preset, m_move->attack), Names()});
        if (!same)
            m_preset.replaceEntries(list, int(chain.size()));
        // A sheet's chances are of the whole, whereas each follow-up is tried only if those before it have
        // lost.
        double left = 1;
        for (std::size_t link = 0; link < chain.size(); ++link) {
            const double share = chain[link].chance.value_or(left / double(chain.size() - link));
            if (share > left + 1e-6)
                throw BadInput("its chances add up to more than 100%");
            put(pathOf(link, "attack"), chain[link].attack);
            if (!same || chain[link].chance)
                put(pathOf(link, "chance"),
                    left > 0 ? std::min(std::round(share / left * 1e4) / 1e4, 1.0) : 0.0);
            left -= share;
        }
        m_preset.fillInStandards();
    }

    bool givesChoices() {
        return std::ranges::any_of(m_rows, [this](const MoveSheet::Row* row) {
            m_row = row;
            return !filled(Owner::Choice).empty();
        });
    }

    bool isOnlyAFollowUp(const std::string& attack) const {
        return std::ranges::any_of(m_preset.keys("attacks"), [&](const std::string& other) {
            return other != attack && std::ranges::count(followUpsOf(m_preset, other), attack) > 0 &&
                   std::ranges::count(followUpsOf(m_preset, attack), other) == 0;
        });
    }

    std::optional<std::string> addChoice() {
        const std::string key = std::to_string(m_preset.count(m_stage + ".choices"));
        if (m_preset.count(m_stage + ".choices") == duel::maxChoices) {
            m_faults << QString("row %1: is past the limit of %2 choices in a stage")
                            .arg(m_row->number)
                            .arg(duel::maxChoices);
            return {};
        }
        m_preset.addEntry(m_stage + ".choices", key);
        put(m_stage + ".choices." + key + ".attack", m_move->attack);
        m_preset.fillInStandards();
        return m_stage + ".choices." + key + '.';
    }

    void takeChoices() {
        if (m_preset.is(m_stage + ".order", "pattern")) {
            m_preset.replaceEntries(m_stage + ".choices", 0);
            m_preset.put(m_stage + ".order", std::string("weighted"));
            m_result.notes.push_back("health phase " + std::to_string(m_options.stage + 1) +
                                     " now draws among the sheet's moves by weight, in place of its pattern");
        }
        forEachMove(&SheetImporter::takeChoice);
        if (m_faults.isEmpty() && m_preset.count(m_stage + ".choices") == 0)
            m_faults << "no move has a weight above 0, so the boss would have nothing to choose";
    }

    void takeChoice() {
        std::optional<std::string> row = mainChoiceOf(m_preset, m_stage, m_move->attack);
        const std::optional<std::size_t> weight = filled("weight");
        // With no weight column every move is a choice, but for one that only a chain leads to.
        const bool weighted = weight ? !isZeroCell(cell(*weight))
                                     : !m_sheet.columnFor("weight") && (!filled(Owner::Choice).empty() ||
                                                                        !isOnlyAFollowUp(m_move->attack));
        if (!row && weighted)
            row = addChoice();
        if (row)
            takeAllUnder(Owner::Choice, *row);
    }

    void useIfNew() {
        if (!m_move->added || isOnlyAFollowUp(m_move->attack))
            return;
        if (!m_preset.is(m_stage + ".order", "pattern")) {
            addChoice();
            return;
        }
        Names pattern = std::get<Names>(m_preset.at(m_stage + ".pattern"));
        pattern.push_back(m_move->attack);
        m_preset.put(m_stage + ".pattern", pattern);
        const std::string note =
            "the sheet gives no weights, ranges or cooldowns, so new moves join the end of the pattern";
        if (std::ranges::count(m_result.notes, note) == 0)
            m_result.notes.push_back(note);
    }

    /// Those that take several fields to see. One may show in a field that the sheet left alone.
    void findProblems() {
        for (const Problem& problem : problemsIn(m_preset)) {
            std::string where = m_sources.contains(problem.path) ? m_sources.at(problem.path) + ": " : "";
            for (const Move& move : m_result.moves)
                if (where.empty() && problem.path.starts_with(prefixOf(move.attack)))
                    where = "row " + std::to_string(move.row) + ": ";
            m_faults << QString::fromStdString(where + problem.path + ": " + problem.message);
        }
    }

    void noteIfUnbeatable() {
        const duel::Tuning tuning = duel::compile(m_preset);
        const duel::StageTuning& stage = tuning.stages[m_options.stage];
        std::vector<int> used = stage.chooses() ? std::vector<int>() : stage.pattern;
        for (const duel::Choice& row : stage.choices)
            used.push_back(row.attack);
        for (std::size_t next = 0; next < used.size(); ++next)
            for (const duel::FollowUp& followUp : tuning.attacks[used[next]].followUps)
                if (std::ranges::count(used, followUp.attack) == 0)
                    used.push_back(followUp.attack);
        if (tuning.boss.chipDamage == 0 && tuning.punish.after == duel::PunishAfter::Never &&
            std::ranges::none_of(used, [&](int attack) { return tuning.attacks[attack].opening > 0; }))
            m_result.notes.emplace_back("none of the moves in use leaves an opening; give one an opening, or "
                                        "the boss chip damage, so that the hero can hurt it");
    }

    const Preset& m_before;
    const MoveSheet& m_sheet;
    const SheetOptions& m_options;
    std::string m_stage;
    std::vector<Target> m_targets; ///< Of each column.
    SheetImport m_result;
    Preset& m_preset;
    std::vector<const MoveSheet::Row*> m_rows;    ///< Of each move.
    std::map<std::string, std::string> m_sources; ///< The row and column that gave each path.
    QStringList m_faults;
    // The row in hand.
    const MoveSheet::Row* m_row = nullptr;
    Move* m_move = nullptr;
};

} // namespace

SheetImport importSheet(const Preset& preset, const MoveSheet& sheet, const SheetOptions& options) {
    requireSchema(preset, duel::schema(), "a move sheet");
    return SheetImporter(preset, sheet, options).run();
}

} // namespace golem::sheet
