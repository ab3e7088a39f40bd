#include "game/preset/Field.h"

#include "game/preset/Schema.h"

#include <algorithm>
#include <cctype>
#include <cmath>

namespace golem {
namespace {

Objection objectionToNumber(const Field& field, const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        const bool comma = text->find(',') != std::string::npos;
        return "must be a number, not the text " + inQuotes(*text) +
               (comma ? "; write it with a decimal point and no quotes" : "");
    }
    const auto* number = std::get_if<double>(&value);
    if (!number)
        return field.nullMeans.empty() ? "must be a number" : "must be a number or null";
    if (field.unit == Unit::Weight && *number < 0)
        return "a weight must not be negative, but is " + numberText(*number) + "; 0 means never";
    if (!(*number >= field.minimum && *number <= field.maximum)) {
        const bool named = !unitName(field.unit).empty() && field.unit != Unit::Share;
        return "must be from " + numberText(field.minimum) + " to " + numberText(field.maximum) +
               (named ? " " + std::string(unitName(field.unit)) : "") + ", not " + numberText(*number);
    }
    if (field.type == FieldType::Count && *number != std::floor(*number))
        return "must be a whole number, not " + numberText(*number);
    return {};
}

Objection objectionToText(const Field& field, const Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    if (field.type == FieldType::Choice) {
        if (text && std::ranges::find(field.choices, *text) != field.choices.end())
            return {};
        return "must be " + listOfAlternatives(field.choices) + (text ? ", not " + inQuotes(*text) : "");
    }
    if (!text && field.type == FieldType::Reference && value == Value())
        return "must name the " + std::string(field.target->noun);
    if (!text)
        return "must be text in quotes";
    if (field.type == FieldType::Colour) {
        const auto isHex = [](unsigned char letter) { return std::isxdigit(letter) != 0; };
        if (text->size() != 7 || text->front() != '#' || !std::all_of(text->begin() + 1, text->end(), isHex))
            return "must be a colour such as \"#ff8a2a\", not " + inQuotes(*text);
    }
    if (text->empty())
        return "must not be empty";
    if (text->find('\0') != std::string::npos)
        return "must not hold a NUL character";
    if (text->find("\uFFFD") != std::string::npos) // What decoding leaves of a byte that is not UTF-8.
        return "holds a letter that could not be read; save the file as UTF-8";
    const auto characters = std::ranges::count_if(*text, [](char byte) { return (byte & 0xC0) != 0x80; });
    if (const std::size_t most = field.type == FieldType::File ? longestPath : longestName;
        std::size_t(characters) > most)
        return "is longer than the limit of " + std::to_string(most) + " characters";
    return {};
}

Objection objectionToPattern(const Field& field, const Value& value) {
    const std::string noun(field.target->noun);
    const auto* names = std::get_if<Names>(&value);
    if (!names)
        return "must be a list of " + noun + " names, such as [" + inQuotes(field.target->exampleKey) + ']';
    if (names->empty())
        return "must name at least one " + noun;
    if (double(names->size()) > field.maximum)
        return "is longer than the limit of " + numberText(field.maximum) + ' ' + noun + "s a pattern";
    return {};
}

Objection objectionToFiles(const Field& field, const Value& value) {
    constexpr std::size_t mostFiles = 32;
    const auto* paths = std::get_if<Names>(&value);
    if (!paths)
        return "must be a list of file paths, such as [\"boss.csv\"]";
    if (paths->size() > mostFiles)
        return "is longer than the limit of " + std::to_string(mostFiles) + " files";
    for (const std::string& path : *paths)
        if (const Objection objection = objectionToText(field, path))
            return "a path " + *objection;
    return {};
}

Objection objectionToTexts(const Field& field, const Value& value) {
    const auto* texts = std::get_if<Names>(&value);
    if (!texts)
        return "must be a list of names in quotes, in [ ]";
    if (double(texts->size()) > field.maximum)
        return "is longer than the limit of " + numberText(field.maximum) + " names";
    for (const std::string& text : *texts)
        if (const Objection objection = objectionToText(field, text))
            return "a name " + *objection;
    return {};
}

} // namespace

std::string_view unitName(Unit unit) {
    switch (unit) {
    case Unit::None:
    case Unit::Weight:
        break;
    case Unit::Seconds:
        return "s";
    case Unit::Distance:
        return "units";
    case Unit::Speed:
        return "units/s";
    case Unit::Acceleration:
        return "units/s²";
    case Unit::Health:
        return "HP";
    case Unit::Share:
        return "share";
    case Unit::Factor:
        return "times";
    case Unit::FrameRate:
        return "fps";
    case Unit::Angle:
        return "degrees";
    case Unit::TurnRate:
        return "degrees/s";
    case Unit::PerSecond:
        return "/s";
    }
    return {};
}

std::string_view Field::ownPath() const {
    const std::size_t star = path.rfind('*');
    return star == path.npos ? path : path.substr(star + 2);
}

Objection objectionTo(const Field& field, const Value& value) {
    if (std::holds_alternative<Null>(value) && !field.nullMeans.empty())
        return {};
    switch (field.type) {
    case FieldType::Number:
    case FieldType::Count:
        return objectionToNumber(field, value);
    case FieldType::Switch:
        return std::holds_alternative<bool>(value) ? Objection() : "must be true or false";
    case FieldType::Pattern:
        return objectionToPattern(field, value);
    case FieldType::Files:
        return objectionToFiles(field, value);
    case FieldType::Texts:
        return objectionToTexts(field, value);
    default:
        return objectionToText(field, value);
    }
}

} // namespace golem
