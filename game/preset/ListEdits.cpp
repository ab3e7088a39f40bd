#include "game/preset/ListEdits.h"

#include "game/preset/Lineage.h"

#include <algorithm>

namespace golem {
namespace {

/// One entry of a rearranged list.
struct Source {
    Entry from;
    std::string name; ///< In a Named list.
    bool copy = false;
};

using Sources = std::vector<Source>;

Sources sourcesOf(const Preset& preset, const List& list) {
    Sources sources;
    for (const Entry& entry : preset.entries(list))
        sources.push_back({entry, entry.key});
    return sources;
}

/// Builds a preset from an old one, with one list rearranged.
class Rebuilder {
public:
    Rebuilder(const Preset& old, const std::string& list, const Sources& sources)
        : m_old(old), m_list(list), m_sources(sources), m_new(old.schema()) {}

    Preset build() {
        m_new.setFolder(m_old.folder());
        copyEntry(nullptr, {}, {}, false);
        const Lineage lineage(m_new, m_old);
        for (const Slot& slot : m_new.allSlots())
            if (const Value* value = m_new.find(slot.path()); value && slot.field->target)
                m_new.put(slot.path(), lineage.withPresentNames(*slot.field, *value));
        m_new.fillInStandards();
        return m_new;
    }

private:
    void copyEntry(const Collection* collection, const Entry& from, const Entry& to, bool copy) {
        for (const Field& field : m_old.schema().fields())
            if (field.collection == collection)
                if (const Value* value = m_old.find(from.pathOf(field.ownPath())))
                    m_new.put(to.pathOf(field.ownPath()), *value);
        for (const Collection* inner : m_old.schema().collections())
            if (inner->parent == collection)
                copyList({inner, from}, {inner, to}, copy);
    }

    void copyList(const List& from, const List& to, bool copy) {
        const Collection::Keys keys = from.collection->keys;
        const Sources sources = from.path() == m_list ? m_sources : sourcesOf(m_old, from);
        for (std::size_t index = 0; keys != Collection::Keys::Fixed && index < sources.size(); ++index)
            m_new.addEntry(to.path(),
                           keys == Collection::Keys::Named ? sources[index].name : std::to_string(index));
        for (const Entry& entry : m_new.entries(to)) {
            const Source& source = sources[entry.index];
            if (keys != Collection::Keys::Fixed && !copy && !source.copy)
                m_new.setId(entry, m_old.idOf(source.from));
            copyEntry(from.collection, source.from, entry, copy || source.copy);
        }
    }

    const Preset& m_old;
    const std::string& m_list;
    const Sources& m_sources;
    Preset m_new;
};

/// `change` gets the list's entries and the one with `key`. With no such entry nothing changes.
template <typename Change>
Preset rearranged(const Preset& preset, const std::string& list, const std::string& key, Change change) {
    Sources sources = sourcesOf(preset, preset.listAt(list).value());
    const auto entry = std::ranges::find(sources, key, &Source::name);
    if (entry == sources.end())
        return preset;
    change(sources, entry);
    return Rebuilder(preset, list, sources).build();
}

/// The first that must name an entry, and names none.
std::optional<Slot> danglingSlot(const Preset& preset) {
    for (const Slot& slot : preset.allSlots())
        if (const Field& field = *slot.field; field.type == FieldType::Reference && field.nullMeans.empty())
            if (const Value* value = preset.find(slot.path()); value && *value == Value())
                return slot;
    return {};
}

void nameFirstEntry(Preset& preset, const Slot& slot) {
    preset.put(slot.path(), preset.keys(std::string(slot.field->target->path)).front());
}

} // namespace

Preset withEntryAdded(Preset preset, const std::string& list) {
    preset.addEntry(list, std::to_string(preset.count(list)));
    preset.fillInStandards();
    while (const std::optional<Slot> slot = danglingSlot(preset))
        nameFirstEntry(preset, *slot);
    return preset;
}

Objection objectionToName(const Preset& preset, const std::string& list, const std::string& name) {
    if (std::ranges::count(preset.keys(list), name) > 0)
        return "is already taken by another " + std::string(preset.listAt(list).value().collection->noun);
    return objectionTo({.type = FieldType::Text}, name);
}

std::string nameForCopy(const Preset& preset, const std::string& list, const std::string& key) {
    std::string stem = key.substr(0, key.find_last_not_of("0123456789") + 1);
    if (stem.empty() || stem.size() + 2 > longestName)
        stem = preset.listAt(list).value().collection->noun;
    int number = 2;
    while (objectionToName(preset, list, stem + std::to_string(number)))
        ++number;
    return stem + std::to_string(number);
}

Preset withEntryCopied(const Preset& preset, const std::string& list, const std::string& key,
                       const std::string& name) {
    std::size_t index = 0;
    Preset longer = rearranged(preset, list, key, [&](Sources& sources, Sources::iterator entry) {
        index = entry->from.index + 1;
        sources.insert(entry + 1, {entry->from, name, true});
    });
    if (const auto adjust = preset.listAt(list).value().collection->adjustCopy; adjust && index > 0)
        adjust(longer, list, index);
    return longer;
}

Preset withEntryRenamed(const Preset& preset, const std::string& list, const std::string& key,
                        const std::string& name) {
    return rearranged(preset, list, key, [&](Sources&, Sources::iterator entry) { entry->name = name; });
}

Preset withEntryMoved(const Preset& preset, const std::string& list, const std::string& key,
                      std::size_t place) {
    return rearranged(preset, list, key, [place](Sources& sources, Sources::iterator entry) {
        const Source moved = std::move(*entry);
        sources.erase(entry);
        sources.insert(sources.begin() + std::ptrdiff_t(place), moved);
    });
}

Preset withoutEntry(const Preset& preset, const std::string& list, const std::string& key) {
    const auto erase = [](Sources& sources, Sources::iterator entry) { sources.erase(entry); };
    Preset shorter = rearranged(preset, list, key, erase);
    while (const std::optional<Slot> slot = danglingSlot(shorter))
        if (slot->field->collection->keepsLastEntry && shorter.count(slot->entry.list()) == 1)
            nameFirstEntry(shorter, *slot);
        else
            shorter = rearranged(shorter, slot->entry.list(), slot->entry.key, erase);
    return shorter;
}

} // namespace golem
