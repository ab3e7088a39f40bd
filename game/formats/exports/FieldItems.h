#pragma once

#include "game/formats/exports/Outline.h"

namespace golem::code {

/// Numbered from 0.
std::shared_ptr<const Choices> choicesOf(const Names& names);
Item listOf(const std::string& key, const std::string& note, const Item& element);
/// Adds it if it is not there yet.
Item& recordIn(Item& parent, const std::string& key, const std::string& typeName);

/// Turns a preset's fields into the items of an outline.
class FieldItems {
public:
    /// Throws BadInput if two entries' names give the same id.
    explicit FieldItems(const Preset& preset);

    /// Adds the slot to `record`, inside one record for each dot of `path`.
    void place(Item& record, std::string_view path, const Slot& slot) const;
    /// Of an entry of a Named list, such as an "AttackId".
    Item idOf(const Collection& collection, const Value& name, const std::string& key = {}) const;

private:
    Item itemFor(const Slot& slot, const std::string& typeName) const;

    const Preset& m_preset;
    std::map<const Collection*, std::shared_ptr<const Choices>> m_ids;
};

} // namespace golem::code
