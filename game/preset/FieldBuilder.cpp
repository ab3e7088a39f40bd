#include "game/preset/FieldBuilder.h"

namespace golem::fields {

Builder& Builder::range(double minimum, double maximum, double usualMaximum) {
    field.minimum = minimum;
    field.maximum = maximum;
    field.usualMaximum = usualMaximum;
    return *this;
}

Builder& Builder::orNull(std::string_view meaning) {
    field.nullMeans = meaning;
    return *this;
}

Builder& Builder::when(const When& condition) {
    field.applies = condition.applies;
    field.appliesWhen = condition.words;
    return *this;
}

Builder& Builder::whenDormant(Field::Fixed value) {
    field.whenDormant = value;
    return *this;
}

Builder& Builder::checkedBy(Field::Check check) {
    field.check = check;
    return *this;
}

Builder& Builder::section(std::string_view title) {
    field.section = title;
    return *this;
}

Builder& Builder::standardInWords(std::string_view words) {
    field.standardInWords = words;
    return *this;
}

Builder& Builder::standardIn(Field::Fixed value) {
    field.standardIn = value;
    return *this;
}

Builder& Builder::topic(std::string_view name) {
    field.topic = name;
    return *this;
}

Builder& Builder::afterEdit(Field::Edit edit) {
    field.afterEdit = edit;
    return *this;
}

Builder& Builder::help(std::string_view text) {
    field.help = text;
    return *this;
}

Builder& Builder::each(std::vector<Value> standards) {
    field.standard = standards.front();
    field.standards = std::move(standards);
    return *this;
}

Field Builder::into(Field::Store store) {
    field.store = store;
    return field;
}

Field Builder::asLook() {
    field.look = true;
    return field;
}

Builder number(std::string_view path, std::string_view label, Unit unit, Value standard) {
    Builder builder{{.path = path, .label = label, .unit = unit, .standard = std::move(standard)}};
    switch (unit) {
    case Unit::Seconds:
        return builder.range(0, 60, 4);
    case Unit::TurnRate:
        return builder.range(0, 3600, 720);
    case Unit::Share:
        return builder.range(0, 1, 1);
    case Unit::Weight:
        return builder.range(0, 1e6, 100);
    default:
        return builder.range(0, 100, 20);
    }
}

Builder other(std::string_view path, std::string_view label, FieldType type, Value standard) {
    return {{.path = path, .label = label, .type = type, .standard = std::move(standard)}};
}

Builder choice(std::string_view path, std::string_view label, const Names& choices) {
    Builder builder = other(path, label, FieldType::Choice, choices.front());
    builder.field.choices = choices;
    return builder;
}

Builder reference(std::string_view path, std::string_view label, const Collection& target) {
    Builder builder = other(path, label, FieldType::Reference, Null());
    builder.field.target = &target;
    return builder;
}

Builder pattern(std::string_view path, std::string_view label, const Collection& target, int longest) {
    Builder builder = other(path, label, FieldType::Pattern, Names());
    builder.field.target = &target;
    return builder.range(1, longest, longest).standardInWords("required");
}

// clang-format off
Fields presetFields(Field::Store name, Field::Store frameRate) { return {
    other("name", "Name", FieldType::Text, std::string("Untitled"))
        .help("What this encounter is called in the studio and in exports.").into(name),
    number("frameRate", "Frame rate", Unit::FrameRate, 60.0).range(1, 1000, 240)
        .help("Your engine's rate, for showing and exporting times as frames. The fight itself does not change.")
        .into(frameRate),
    other("exports", "Export targets", FieldType::Files, Names())
        .help("Files to export to on each save, relative to the preset. A file's suffix names its format.").field,
}; }
// clang-format on

int placeIn(const Names& names, const std::string& name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? -1 : int(found - names.begin());
}

void storeAll(const Preset& preset, void* tuning) {
    for (const Slot& slot : preset.allSlots())
        if (slot.field->inEncounter() && preset.applies(slot))
            slot.field->store(tuning, preset, slot, preset.at(slot.path()));
}

void addGroup(Fields& table, std::string_view group, const Fields& fields) {
    for (const Field& field : fields)
        table.emplace_back(field).group = group;
}

} // namespace golem::fields
