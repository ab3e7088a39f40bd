#include "game/formats/FieldReference.h"

#include "game/preset/Field.h"

namespace golem {
namespace {

constexpr std::string_view introduction = R"(# Preset fields

Every value in a [preset](formats.md#presets). A path is what `--set` takes; its `*` stands for an attack's name, or a
stage's number from 0. The default is what a file with no `base` gets when it leaves the field out. A field whose
condition does not hold is dormant: it is kept and saved, and has no effect.

This page is generated from the field table: `build/bin/golem-cli fields > docs/fields.md`.
)";

constexpr std::string_view threefoldIntroduction = R"(
# Threefold's fields

These are the fields of a preset whose `mode` is `threefold`; those above are a duel's. In `enemies.*` the `*` is
`wanderer`, `stalker` or `grim`, and elsewhere it is a level's or a spawner's number from 0. Where several defaults are
given, they are in that order. A weight's chance is its share of its table's sum, so one of them must be above 0.
)";

std::string code(std::string_view text) {
    return '`' + std::string(text) + '`';
}

std::string valuesOf(const Field& field) {
    switch (field.type) {
    case FieldType::Number:
        return numberText(field.minimum) + " to " + numberText(field.maximum) +
               (field.unit == Unit::Share || field.unit == Unit::Weight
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
    case FieldType::Attack:
        return "an attack's name";
    case FieldType::Files:
        return "a list of file paths";
    case FieldType::Pattern:
        break;
    }
    return "a list of attack names";
}

struct DefaultText {
    std::string operator()(Null) const { return "`null`"; }
    std::string operator()(bool on) const { return on ? "`true`" : "`false`"; }
    std::string operator()(double number) const { return numberText(number); }
    std::string operator()(const std::string& text) const { return code(text); }
    std::string operator()(const Names&) const { return "`[]`"; }
};

std::string defaultsOf(const Field& field) {
    constexpr std::size_t mostShown = 3; // Every level's spawners have the same.
    std::string text = std::visit(DefaultText(), field.standard);
    for (std::size_t index = 1; index < std::min(field.standards.size(), mostShown); ++index)
        text += ", " + std::visit(DefaultText(), field.standards[index]);
    return text;
}

std::string rowOf(const Field& field) {
    std::string row = "| " + code(field.path) + " | " + valuesOf(field);
    if (!field.nullMeans.empty())
        row += ", or `null` for " + std::string(field.nullMeans);
    row += " | " + (field.type == FieldType::Pattern     ? "required"
                    : field.path == "stages.*.threshold" ? "evenly spaced"
                                                         : defaultsOf(field));
    row += " | **" + std::string(field.label) + ".** " + std::string(field.help);
    if (field.applies)
        row += " Applies when " + std::string(field.appliesWhen) + '.';
    return row + " |\n";
}

std::string tablesOf(RuleSet ruleSet) {
    std::string page;
    std::string_view group;
    for (const Field& field : fieldTable(ruleSet)) {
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
    return std::string(introduction) + tablesOf(RuleSet::Duel) + std::string(threefoldIntroduction) +
           tablesOf(RuleSet::Threefold);
}

} // namespace golem
