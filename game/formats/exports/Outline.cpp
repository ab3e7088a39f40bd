#include "game/formats/exports/Outline.h"

#include "game/formats/exports/DerivedExports.h"
#include "game/formats/exports/FieldItems.h"
#include "game/formats/exports/Identifiers.h"
#include "game/preset/Problems.h"

#include <algorithm>

namespace golem::code {
namespace {

using Type = Item::Type;

/// Follows the schema: a record for each entry, with its fields and then its lists.
class Outliner {
public:
    explicit Outliner(const Preset& preset) : m_preset(preset), m_fields(preset) {}

    Item recordOf(const Collection* collection, const Entry& entry) const {
        Item record{.typeName = collection ? pascalCase(std::string(collection->noun)) : "Encounter"};
        if (collection && collection->keys == Collection::Keys::Named)
            record.items = {{.key = "name", .type = Type::Text, .value = entry.key},
                            m_fields.idOf(*collection, entry.key, "id")};
        for (const Field& field : m_preset.schema().fields()) {
            if (field.collection == collection && field.inEncounter())
                m_fields.place(record, field.ownPath(), {&field, entry});
            else if (const Collection* inner = field.collection;
                     inner && inner->parent == collection && inner->keys == Collection::Keys::Fixed)
                addFixed(record, {inner, entry});
        }
        for (const Collection* inner : m_preset.schema().collections())
            if (inner->parent == collection && inner->keys != Collection::Keys::Fixed)
                holderOf(record, inner->ownPath()).items.push_back(listOf({inner, entry}));
        return record;
    }

private:
    /// The record that holds what this path ends in. The fields beside it have made that already.
    static Item& holderOf(Item& record, std::string_view path) {
        const std::size_t dot = path.find('.');
        return dot == path.npos
                   ? record
                   : holderOf(recordIn(record, std::string(path.substr(0, dot)), {}), path.substr(dot + 1));
    }

    /// Once, where its first field stands.
    void addFixed(Item& parent, const List& list) const {
        const std::string key(list.collection->ownPath());
        Item& record = recordIn(parent, key, pascalCase(key));
        if (record.items.empty())
            for (const Entry& entry : m_preset.entries(list))
                record.items.emplace_back(recordOf(list.collection, entry)).key = entry.key;
    }

    Item listOf(const List& list) const {
        Item item{.key = partsOf(list.collection->ownPath()).back(),
                  .type = Type::List,
                  .note = std::string(list.collection->exportNote),
                  .named = list.collection->keys == Collection::Keys::Named};
        for (const Entry& entry : m_preset.entries(list))
            item.items.push_back(recordOf(list.collection, entry));
        if (item.items.empty())
            item.element = std::make_shared<const Item>(recordOf(list.collection, {list.path() + ".0", "0"}));
        return item;
    }

    const Preset& m_preset;
    FieldItems m_fields;
};

/// Last, since a rule set may add to the entries.
void takeShapesFromFirstEntries(Item& item) {
    for (Item& member : item.items)
        takeShapesFromFirstEntries(member);
    if (item.type == Type::List && !item.element)
        item.element = std::make_shared<const Item>(item.items.front());
}

void collectTypes(const Item& item, std::vector<const Item*>& types) {
    if (item.type == Type::List)
        return collectTypes(*item.element, types);
    for (const Item& member : item.items)
        collectTypes(member, types);
    const auto sameType = [&](const Item* known) { return known->typeName == item.typeName; };
    if (!item.typeName.empty() && std::ranges::none_of(types, sameType))
        types.push_back(&item);
}

} // namespace

Names banner() {
    return {"Exported by Golem Breaker. The next export replaces this file, so make changes in the preset.",
            "Each time is given in seconds, and in whole frames at the preset's frame rate: a field's are "
            "the nearest,",
            "a press window's are rounded inward, and a start's are the sum of the parts before it."};
}

Names Choices::declarations() const {
    Names lines;
    for (std::size_t index = 0; index < identifiers.size(); ++index)
        lines.push_back(identifiers[index] + " = " + std::to_string(values[index]));
    return lines;
}

bool Item::isShort() const {
    if (type == Type::List)
        return items.empty() || element->type != Type::Record;
    return type != Type::Record || oneLine;
}

std::string Item::enumerator() const {
    const auto* name = std::get_if<std::string>(&value);
    return name ? choices->identifiers[std::ranges::find(choices->names, *name) - choices->names.begin()]
                : "None";
}

Item outlineOf(const Preset& preset) {
    requirePlayable(preset);
    Item root = Outliner(preset).recordOf(nullptr, {});
    exportsOf(preset).addToOutline(root, preset);
    takeShapesFromFirstEntries(root);
    return root;
}

bool hasNamedEntries(const Preset& preset) {
    return std::ranges::count(preset.schema().collections(), Collection::Keys::Named, &Collection::keys) > 0;
}

std::vector<const Item*> typesIn(const Item& root) {
    std::vector<const Item*> types;
    collectTypes(root, types);
    return types;
}

std::string decimalLiteral(const Item& item, const std::string& infinity, const std::string& suffix) {
    const auto* number = std::get_if<double>(&item.value);
    if (!number)
        return infinity;
    const std::string text = numberText(*number);
    return text + (text.find_first_of(".e") == text.npos ? ".0" : "") + suffix;
}

std::string plainLiteral(const Item& item) {
    if (const auto* on = std::get_if<bool>(&item.value))
        return *on ? "true" : "false";
    const auto* number = std::get_if<double>(&item.value);
    return numberText(number ? *number : -1);
}

} // namespace golem::code
