#include "game/duel/rules/Attack.h"
#include "game/duel/sheets/SheetEdit.h"
#include "game/duel/sheets/SheetPaths.h"

#include <algorithm>

namespace golem::sheet {
namespace {

/// A chain may name a move by its id, where the sheet has both an id and a name.
std::string attackInChain(const SheetEdit& edit, const QString& name) {
    if (std::string attack = attackNamed(name, edit.preset); !attack.empty())
        return attack;
    for (std::size_t column = 0; column < edit.sheet.columns.size(); ++column)
        if (meaningOfHeader(edit.sheet.columns[column].header).field == moveColumn)
            for (const NamedRow& row : edit.rows)
                if (row.cell(column).trimmed() == name.trimmed())
                    return row.attack;
    return {};
}

/// Each link's share of the whole. Those that state none share what the others leave.
std::vector<double> sharesOf(const std::vector<ChainLink>& chain) {
    double stated = 0;
    double unstated = 0;
    for (const ChainLink& link : chain) {
        stated += link.chance.value_or(0);
        unstated += link.chance ? 0 : 1;
    }
    if (tidied(stated) > 1)
        throw BadInput("its chances add up to more than 100%");
    std::vector<double> shares;
    shares.reserve(chain.size());
    for (const ChainLink& link : chain)
        shares.push_back(link.chance ? *link.chance : (1 - stated) / unstated);
    return shares;
}

void setFollowUps(SheetEdit& edit, const NamedRow& row, const std::vector<ChainLink>& chain) {
    if (chain.size() > duel::maxFollowUps)
        throw BadInput("has more than the limit of " + std::to_string(duel::maxFollowUps) + " follow-ups");
    const std::string list = row.prefix() + "followUps";
    const auto pathOf = [&](std::size_t link, const char* field) {
        return list + '.' + std::to_string(link) + '.' + field;
    };
    const Names old = row.isNew ? Names() : followUpsOf(edit.before, row.attack);
    Names names;
    std::ranges::transform(chain, std::back_inserter(names), &ChainLink::attack);
    if (names == old &&
        std::ranges::none_of(chain, [](const ChainLink& link) { return link.chance.has_value(); }))
        return;
    const std::vector<double> shares = sharesOf(chain);
    if (names.size() < old.size())
        edit.listChange(row, {list, old, names});
    if (chain.size() != old.size())
        edit.preset.replaceEntries(list, int(chain.size()));
    // Each follow-up is tried only if those before it have lost.
    double left = 1;
    for (std::size_t link = 0; link < chain.size(); ++link) {
        edit.put(row, pathOf(link, "attack"), chain[link].attack);
        edit.put(row, pathOf(link, "chance"),
                 left > 1e-9 ? std::clamp(std::round(shares[link] / left * 1e4) / 1e4, 0.0, 1.0) : 0.0);
        left -= shares[link];
        // One that stays keeps its range, wherever it now stands.
        const auto was = std::size_t(std::ranges::find(old, chain[link].attack) - old.begin());
        if (was < old.size() || link < old.size())
            edit.put(row, pathOf(link, "maxRange"),
                     was < old.size() ? edit.before.at(pathOf(was, "maxRange")) : Value(Null()));
    }
    edit.preset.fillInStandards();
}

} // namespace

void takeChain(SheetEdit& edit, const NamedRow& row) {
    // In one cell, or in a column for each.
    std::vector<std::size_t> columns;
    for (int link = 1; link <= duel::maxFollowUps; ++link)
        if (const auto column = edit.filled(row, ("followUp" + std::to_string(link) + ".attack").c_str()))
            columns.push_back(*column);
    const bool inColumns = !columns.empty();
    if (const auto column = edit.filled(row, followUpsColumn); column && !inColumns)
        columns.push_back(*column);
    const AttackFinder finder = [&](const QString& name) { return attackInChain(edit, name); };
    std::vector<ChainLink> chain;
    for (const std::size_t column : columns)
        edit.attempt(row, column, [&] {
            const std::vector<ChainLink> links =
                chainInCell(row.cell(column), finder, edit.preset.keys("attacks"));
            if (inColumns && edit.sheet.columns[column].meaning.field !=
                                 "followUp" + std::to_string(chain.size() + 1) + ".attack")
                throw BadInput("comes after an empty follow-up; close the gap");
            chain.insert(chain.end(), links.begin(), links.end());
            if (column == columns.back())
                setFollowUps(edit, row, chain);
        });
    for (const std::size_t column : edit.filled(row, Target::Owner::FollowUp)) {
        const Target target = Target::of(edit.sheet.columns[column].meaning.field);
        const std::string field(target.field->ownPath());
        if (field == "chance" && target.index < std::ssize(chain) && chain[target.index].chance)
            edit.attempt(row, column, [] { throw BadInput("the chain gives this chance too; keep one"); });
        else if (field != "attack")
            edit.take(row, column, row.prefix() + "followUps." + std::to_string(target.index) + '.' + field);
    }
}

} // namespace golem::sheet
