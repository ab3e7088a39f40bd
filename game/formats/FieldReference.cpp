#include "game/formats/FieldReference.h"

#include "game/preset/Schema.h"

namespace golem {
namespace {

std::string code(std::string_view text) {
    return '`' + std::string(text) + '`';
}

std::string withArticle(std::string_view noun) {
    return (noun.find_first_of("aeiou") == 0 ? "an " : "a ") + std::string(noun);
}

std::string valuesOf(const Field& field) {
    switch (field.type) {
    case FieldType::Number:
        return numberText(field.minimum) + " to " + numberText(field.maximum) +
               (field.unit == Unit::Share || unitName(field.unit).empty()
                    ? ""
                    : ' ' + std::string(unitName(field.unit)));
    case FieldType::Count:
        return numberText(field.minimum) + " to " + numberText(field.maximum) + ", whole";
    case FieldType::Switch:
        return "`true` or `false`";
    case FieldType::Choice: {
        Names choices;
        for (const std::string& choice : field.choices)
            choices.push_back(code(choice));
        return listOfAlternatives(choices);
    }
    case FieldType::Text:
        return "text";
    case FieldType::Colour:
        return "`#rrggbb`";
    case FieldType::Reference:
        return withArticle(field.target->noun) + "'s name";
    case FieldType::File:
        return "a file's path";
    case FieldType::Texts:
        return "a list of names";
    case FieldType::Files:
        return "a list of file paths";
    case FieldType::Pattern:
        break;
    }
    return "a list of " + std::string(field.target->noun) + " names";
}

struct DefaultText {
    std::string operator()(Null) const { return "`null`"; }
    std::string operator()(bool on) const { return on ? "`true`" : "`false`"; }
    std::string operator()(double number) const { return numberText(number); }
    std::string operator()(const std::string& text) const { return code(text); }
    std::string operator()(const Names&) const { return "`[]`"; }
};

std::string defaultsOf(const Field& field) {
    if (!field.standardInWords.empty())
        return std::string(field.standardInWords);
    std::string text = std::visit(DefaultText(), field.standard);
    for (std::size_t index = 1; index < field.standards.size(); ++index)
        text += ", " + std::visit(DefaultText(), field.standards[index]);
    return text;
}

std::string rowOf(const Field& field) {
    std::string row = "| " + code(field.path) + " | " + valuesOf(field);
    if (!field.nullMeans.empty())
        row += ", or `null` for " + std::string(field.nullMeans);
    row += " | " + defaultsOf(field);
    row += " | **" + std::string(field.label) + ".** " + std::string(field.help);
    if (field.applies)
        row += " Applies when " + std::string(field.appliesWhen) + '.';
    return row + " |\n";
}

std::string tablesOf(const Schema& schema) {
    std::string page;
    std::string_view group;
    for (const Field& field : schema.fields()) {
        if (field.group != group)
            page += "\n## " + std::string(field.group) +
                    "\n\n| Path | Values | Default | Meaning |\n|---|---|---|---|\n";
        group = field.group;
        page += rowOf(field);
    }
    return page;
}

} // namespace

std::string fieldReference() {
    std::string page;
    for (const Schema* schema : allSchemas())
        page += std::string(schema->introduction()) + tablesOf(*schema);
    return page;
}

} // namespace golem
