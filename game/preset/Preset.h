#pragma once

#include "game/preset/Schema.h"

#include <map>
#include <set>

namespace golem {

/// One entry of one list of a preset: the attack "slam", or the second spawner of the first level.
struct Entry {
    std::string path;      ///< Such as "levels.0.spawners.1". Empty for the preset itself.
    std::string key;       ///< Its name, or its number as text.
    std::size_t index = 0; ///< Its place in its list.
    Indices indices{};     ///< Those of the entries around it, then its own.

    /// The path of something in it.
    std::string pathOf(std::string_view member) const;
    /// The path of its list.
    std::string list() const { return path.substr(0, path.size() - key.size() - 1); }
};

/// One list of a preset: "levels.*.spawners" for the first level.
struct List {
    const Collection* collection = nullptr;
    Entry owner;

    std::string path() const { return owner.pathOf(collection->ownPath()); }
};

/// One field of one preset: "attacks.*.windup" for the attack "slam".
struct Slot {
    const Field* field = nullptr;
    Entry entry;

    std::string path() const { return entry.pathOf(field->ownPath()); }
    /// Of the entry around its own, which there must be.
    std::string ownerPath() const {
        return entry.path.substr(0, entry.path.size() - entry.key.size() -
                                        field->collection->ownPath().size() - 2);
    }
    /// What a file that leaves it out gets.
    const Value& standard() const {
        return field->standards.empty() ? field->standard : field->standards[entry.index];
    }
};

/// Stays with an entry through renaming and moving. No two entries are made with the same one.
using EntryId = std::uint64_t;

/// One encounter's data, as a plain value. It may hold values that its rule set refuses.
///
/// A field whose condition does not hold is dormant: its value is kept and saved, but has no effect.
class Preset {
public:
    /// With no values, and no entries in its lists.
    explicit Preset(const Schema& schema) : m_schema(&schema) {}
    Preset() : Preset(*allSchemas().front()) {}

    const Schema& schema() const { return *m_schema; }
    bool follows(const Schema& schema) const { return m_schema == &schema; }

    /// Each comes before those inside its entries.
    std::vector<List> lists() const;
    std::optional<List> listAt(const std::string& path) const;
    std::vector<Entry> entries(const List& list) const;
    /// Of a list that is not Fixed. Empty if there is no such list.
    const Names& keys(const std::string& list) const;
    int count(const std::string& list) const { return int(keys(list).size()); }

    /// Every slot of its schema, group by group. Within a group, those of one entry come together.
    std::vector<Slot> allSlots() const;
    /// Those that belong to the encounter, are not dormant, and are of no topic that it does without.
    std::vector<Slot> activeSlots() const;
    /// The same, with the looks and every topic.
    std::vector<Slot> editableSlots() const;
    /// Those whose values a file must hold.
    std::vector<Slot> writtenSlots() const;
    /// Those with a field that is not at its standard value, and "".
    std::set<std::string_view> topicsInUse() const;
    std::optional<Slot> slotAt(const std::string& path) const;
    bool applies(const Slot& slot) const;

    /// Null if the preset holds nothing there.
    const Value* find(const std::string& path) const;
    /// These two throw std::out_of_range if it holds nothing there.
    const Value& at(const std::string& path) const { return m_values.at(path); }
    double number(const std::string& path) const { return std::get<double>(at(path)); }
    const std::string& name() const { return std::get<std::string>(at("name")); }
    double frameRate() const { return number("frameRate"); }
    bool is(const std::string& path, std::string_view text) const;
    /// The sum of the weights in the same table as the one at `path`, such as a spawner's three.
    double totalWeightAround(const std::string& path) const;

    /// Also gives any field that this wakes its standard value.
    void set(const std::string& path, Value value);

    // For building a preset piece by piece; finish with fillInStandards().
    void put(const std::string& path, Value value) { m_values[path] = std::move(value); }
    void addEntry(const std::string& list, const std::string& key);
    /// Leaves a Numbered list with so many entries, which hold nothing.
    void replaceEntries(const std::string& list, int count);
    void fillInStandards();

    /// What its File fields are relative to. Empty for the working folder.
    const std::string& folder() const { return m_folder; }
    void setFolder(std::string folder) { m_folder = std::move(folder); }
    EntryId idOf(const Entry& entry) const { return m_lists.at(entry.list()).ids[entry.index]; }
    void setId(const Entry& entry, EntryId id) { m_lists.at(entry.list()).ids[entry.index] = id; }

    bool sameButForLooks(const Preset& other) const;
    /// It ignores ids and the folder.
    bool operator==(const Preset& other) const {
        return m_schema == other.m_schema && m_lists == other.m_lists && m_values == other.m_values;
    }

private:
    struct Entries {
        Names keys;
        std::vector<EntryId> ids;

        bool operator==(const Entries& other) const { return keys == other.keys; }
    };

    const Names& keys(const List& list) const;
    /// Of every list of the collection; for null, the preset itself.
    std::vector<Entry> entriesOf(const Collection* collection) const;
    /// The entry of `collection` whose `member` has this path.
    std::optional<Entry> ownerOf(const Collection* collection, std::string_view path,
                                 std::string_view member) const;
    std::optional<List> listAt(const Collection& collection, std::string_view path) const;

    const Schema* m_schema;
    std::map<std::string, Entries> m_lists; ///< By path. An empty list is absent.
    std::map<std::string, Value> m_values;
    std::string m_folder;
};

} // namespace golem
