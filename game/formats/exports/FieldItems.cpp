#include "game/formats/exports/FieldItems.h"

#include "game/formats/exports/DerivedExports.h"
#include "game/formats/exports/Identifiers.h"

#include <algorithm>
#include <numeric>

namespace golem::code {
namespace {

using Type = Item::Type;

std::string noteOn(const Field& field) {
    std::string note(field.help);
    if (!unitName(field.unit).empty() && field.unit != Unit::Seconds)
        note += " (" + asciiUnitName(field.unit) + ')';
    if (!field.nullMeans.empty() && field.type == FieldType::Number)
        note += " Infinity means " + std::string(field.nullMeans) + '.';
    return field.applies ? note + " Tunable when " + std::string(field.appliesWhen) + '.' : note;
}

Value neutralValue(const Field& field) {
    if (field.type == FieldType::Colour)
        return std::string();
    return std::holds_alternative<double>(field.standard) ? std::max(field.minimum, 0.0) : field.standard;
}

std::optional<Value> valueInEffect(const Preset& preset, const Slot& slot) {
    if (const Value* value = preset.find(slot.path()); value && preset.applies(slot))
        return *value;
    return slot.field->whenDormant ? slot.field->whenDormant(preset, slot) : std::optional<Value>();
}

} // namespace

std::shared_ptr<const Choices> choicesOf(const Names& names) {
    std::vector<int> values(names.size());
    std::iota(values.begin(), values.end(), 0);
    return std::make_shared<const Choices>(Choices{names, enumerators(names), values});
}

Item listOf(const std::string& key, const std::string& note, const Item& element) {
    return {.key = key, .type = Type::List, .note = note, .element = std::make_shared<const Item>(element)};
}

Item& recordIn(Item& parent, const std::string& key, const std::string& typeName) {
    const auto found = std::ranges::find(parent.items, key, &Item::key);
    return found != parent.items.end() ? *found
                                       : parent.items.emplace_back(Item{.key = key, .typeName = typeName});
}

FieldItems::FieldItems(const Preset& preset) : m_preset(preset) {
    for (const Collection* collection : preset.schema().collections())
        if (const Names& names = preset.keys(std::string(collection->path));
            collection->keys == Collection::Keys::Named)
            m_ids[collection] =
                std::make_shared<const Choices>(Choices{names, enumerators(names), attackIds(names), true});
}

void FieldItems::place(Item& record, std::string_view path, const Slot& slot) const {
    const std::size_t dot = path.find('.');
    const std::string key(path.substr(0, dot));
    const std::string typeName = (record.typeName == "Encounter" ? "" : record.typeName) + pascalCase(key);
    if (dot != path.npos)
        return place(recordIn(record, key, typeName), path.substr(dot + 1), slot);
    Item item = itemFor(slot, typeName);
    item.key = key;
    item.note = noteOn(*slot.field);
    record.items.push_back(item);
}

Item FieldItems::itemFor(const Slot& slot, const std::string& typeName) const {
    const Field& field = *slot.field;
    const std::optional<Value> effective = valueInEffect(m_preset, slot);
    Item item{.type = Type::Text, .value = effective.value_or(neutralValue(field))};
    if (field.type == FieldType::Reference) {
        item = idOf(*field.target, item.value);
    } else if (field.type == FieldType::Pattern) {
        const Names pattern = std::get<Names>(item.value);
        item = listOf({}, {}, idOf(*field.target, {}));
        for (const std::string& name : pattern)
            item.items.push_back(idOf(*field.target, name));
    } else if (field.type == FieldType::Choice) {
        item = {.type = Type::Choice,
                .typeName = typeName,
                .value = item.value,
                .choices = choicesOf(field.choices)};
    } else if (field.unit == Unit::Seconds) {
        item.type = Type::Time;
        if (const auto* seconds = std::get_if<double>(&item.value))
            item.frames = Timing::ofSeconds(*seconds, m_preset.number("frameRate")).frames;
    } else if (field.type == FieldType::Number || field.type == FieldType::Count) {
        item.type = field.type == FieldType::Count ? Type::Whole : Type::Number;
    } else if (field.type == FieldType::Switch) {
        item.type = Type::Switch;
    }
    item.dormant = !effective;
    return item;
}

Item FieldItems::idOf(const Collection& collection, const Value& name, const std::string& key) const {
    return {.key = key,
            .type = Type::Choice,
            .typeName = pascalCase(std::string(collection.noun)) + "Id",
            .value = name,
            .choices = m_ids.at(&collection)};
}

} // namespace golem::code
