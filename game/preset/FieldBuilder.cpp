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

Field Builder::into(Field::ThreefoldStore store) {
    field.threefoldStore = store;
    return field;
}

Builder number(std::string_view path, std::string_view label, Unit unit, Value standard) {
    Builder builder{{.path = path, .label = label, .unit = unit, .standard = std::move(standard)}};
    switch (unit) {
    case Unit::Seconds:
        return builder.range(0, 60, 4);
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

int placeIn(const Names& names, const std::string& name) {
    return int(std::ranges::find(names, name) - names.begin());
}

void addGroup(Fields& table, std::string_view group, const Fields& fields) {
    for (const Field& field : fields)
        table.emplace_back(field).group = group;
}

} // namespace golem::fields
