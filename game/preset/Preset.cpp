#include "game/preset/Preset.h"

#include <algorithm>
#include <atomic>

namespace golem {
namespace {

Entry entryOf(const List& list, const std::string& key, std::size_t index) {
    Entry entry{list.path() + '.' + key, key, index, list.owner.indices};
    entry.indices.at(list.collection->depth()) = index;
    return entry;
}

} // namespace

std::string Entry::pathOf(std::string_view member) const {
    return path.empty() ? std::string(member) : path + '.' + std::string(member);
}

std::vector<List> Preset::lists() const {
    std::vector<List> all;
    for (const Collection* collection : m_schema->collections())
        for (Entry& owner : entriesOf(collection->parent))
            all.push_back({collection, std::move(owner)});
    return all;
}

std::optional<List> Preset::listAt(const std::string& path) const {
    for (const Collection* collection : m_schema->collections())
        if (std::optional<List> list = listAt(*collection, path))
            return list;
    return {};
}

std::optional<List> Preset::listAt(const Collection& collection, std::string_view path) const {
    const std::optional<Entry> owner = ownerOf(collection.parent, path, collection.ownPath());
    return owner ? List{&collection, *owner} : std::optional<List>();
}

std::optional<Entry> Preset::ownerOf(const Collection* collection, std::string_view path,
                                     std::string_view member) const {
    if (!collection)
        return path == member ? Entry() : std::optional<Entry>();
    if (path.size() <= member.size() || !path.ends_with(member) ||
        path[path.size() - member.size() - 1] != '.')
        return {};
    path.remove_suffix(member.size() + 1);
    // A name may hold dots, so any of them may be the one before the key.
    for (std::size_t dot = path.find('.'); dot != path.npos; dot = path.find('.', dot + 1))
        if (const std::optional<List> list = listAt(*collection, path.substr(0, dot))) {
            const Names& names = keys(*list);
            if (const auto key = std::ranges::find(names, path.substr(dot + 1)); key != names.end())
                return entryOf(*list, *key, std::size_t(key - names.begin()));
        }
    return {};
}

std::vector<Entry> Preset::entries(const List& list) const {
    std::vector<Entry> all;
    for (const std::string& key : keys(list))
        all.push_back(entryOf(list, key, all.size()));
    return all;
}

const Names& Preset::keys(const std::string& list) const {
    static const Names none;
    const auto found = m_lists.find(list);
    return found == m_lists.end() ? none : found->second.keys;
}

const Names& Preset::keys(const List& list) const {
    return list.collection->keys == Collection::Keys::Fixed ? list.collection->fixedKeys : keys(list.path());
}

std::vector<Entry> Preset::entriesOf(const Collection* collection) const {
    if (!collection)
        return {Entry()};
    std::vector<Entry> all;
    for (const Entry& owner : entriesOf(collection->parent))
        std::ranges::move(entries({collection, owner}), std::back_inserter(all));
    return all;
}

std::vector<Slot> Preset::allSlots() const {
    std::vector<Slot> all;
    const std::span<const Field> table = m_schema->fields();
    for (auto first = table.begin(); first != table.end();) {
        const auto last =
            std::find_if(first, table.end(), [&](const Field& field) { return field.group != first->group; });
        for (const Entry& entry : entriesOf(first->collection))
            for (auto field = first; field != last; ++field)
                all.push_back({&*field, entry});
        first = last;
    }
    return all;
}

std::vector<Slot> Preset::activeSlots() const {
    std::vector<Slot> active = allSlots();
    std::erase_if(active, [this, topics = topicsInUse()](const Slot& slot) {
        return !slot.field->inEncounter() || !topics.contains(slot.field->topic) || !applies(slot);
    });
    return active;
}

std::vector<Slot> Preset::editableSlots() const {
    std::vector<Slot> editable = allSlots();
    std::erase_if(editable, [this](const Slot& slot) {
        return !(slot.field->inEncounter() || slot.field->look) || !applies(slot);
    });
    return editable;
}

std::vector<Slot> Preset::writtenSlots() const {
    const std::set<std::string_view> topics = topicsInUse();
    std::vector<Slot> written = allSlots();
    std::erase_if(written, [&](const Slot& slot) {
        const Field& field = *slot.field;
        const Value* value = find(slot.path());
        const bool implied =
            field.look || (!field.topic.empty() && !(topics.contains(field.topic) && applies(slot)));
        return !value || (implied && *value == slot.standard());
    });
    return written;
}

std::set<std::string_view> Preset::topicsInUse() const {
    std::set<std::string_view> topics{""};
    for (const Field& field : m_schema->fields())
        for (const Entry& entry :
             topics.contains(field.topic) ? std::vector<Entry>() : entriesOf(field.collection))
            if (const Value* value = find(entry.pathOf(field.ownPath())); value && *value != field.standard)
                topics.insert(field.topic);
    return topics;
}

std::optional<Slot> Preset::slotAt(const std::string& path) const {
    for (const Field& field : m_schema->fields())
        if (std::optional<Entry> entry = ownerOf(field.collection, path, field.ownPath()))
            return Slot{&field, std::move(*entry)};
    return {};
}

bool Preset::applies(const Slot& slot) const {
    return !slot.field->applies || slot.field->applies(*this, slot);
}

const Value* Preset::find(const std::string& path) const {
    const auto found = m_values.find(path);
    return found == m_values.end() ? nullptr : &found->second;
}

bool Preset::is(const std::string& path, std::string_view text) const {
    const auto* held = std::get_if<std::string>(find(path));
    return held && *held == text;
}

double Preset::totalWeightAround(const std::string& path) const {
    const std::string table = path.substr(0, path.rfind('.') + 1);
    double total = 0;
    for (auto entry = m_values.lower_bound(table); entry != m_values.end() && entry->first.starts_with(table);
         ++entry)
        if (const auto* weight = std::get_if<double>(&entry->second))
            total += *weight;
    return total;
}

bool Preset::sameButForLooks(const Preset& other) const {
    Preset dressed = other;
    for (const Slot& slot : allSlots())
        if (!slot.field->inEncounter())
            dressed.put(slot.path(), at(slot.path()));
    return dressed == *this;
}

void Preset::set(const std::string& path, Value value) {
    put(path, std::move(value));
    fillInStandards();
}

void Preset::addEntry(const std::string& list, const std::string& key) {
    static std::atomic<EntryId> lastId = 0;
    Entries& entries = m_lists[list];
    entries.keys.push_back(key);
    entries.ids.push_back(++lastId);
}

void Preset::replaceEntries(const std::string& list, int count) {
    const auto isBelow = [prefix = list + '.'](const auto& each) { return each.first.starts_with(prefix); };
    std::erase_if(m_values, isBelow);
    std::erase_if(m_lists, isBelow);
    m_lists.erase(list);
    for (int index = 0; index < count; ++index)
        addEntry(list, std::to_string(index));
}

void Preset::fillInStandards() {
    // No file tells a standard look, or a topic's field, from an absent one.
    for (const Slot& slot : allSlots())
        if (const Field& field = *slot.field; field.look || !field.topic.empty() || applies(slot))
            m_values.try_emplace(slot.path(),
                                 field.standardIn ? field.standardIn(*this, slot) : slot.standard());
}

} // namespace golem
