#include "game/formats/tables/Cells.h"

#include "game/formats/tables/Units.h"
#include "game/preset/BadInput.h"
#include "game/preset/Json.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace golem {
namespace {

// Spreadsheets write a truth value in their own language.
constexpr char wordsForTrue[] = "true|wahr|vrai|verdadero|verdadeiro|vero|waar|prawda|истина";
constexpr char wordsForFalse[] = "false|falsch|faux|falso|onwaar|fałsz|ложь";

bool needsApostrophe(const QString& text) {
    static const QRegularExpression risky(
        QString(R"(^'*(\s*[=+\-@]|[\t\r]|\s*(null|%1|%2|[($€£.,]*\d[\d\s.,:/%$€£()eE+\-]*)\s*$))")
            .arg(wordsForTrue, wordsForFalse),
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(risky);
}

/// Whether a field could name an entry with this text.
bool namesEntry(const Preset& preset, const QString& text) {
    return std::ranges::any_of(preset.schema().collections(), [&](const Collection* collection) {
        return collection->keys == Collection::Keys::Named &&
               std::ranges::count(preset.keys(std::string(collection->path)), text.toStdString()) > 0;
    });
}

struct ToText {
    std::string operator()(Null) const { return "null"; }
    std::string operator()(bool on) const { return on ? "true" : "false"; }
    std::string operator()(double number) const { return numberText(number); }
    std::string operator()(const Names& names) const { return Json(names).dump(); }
    std::string operator()(const std::string& text) const {
        return needsApostrophe(QString::fromStdString(text)) ? '\'' + text : text;
    }
};

bool switchInCell(const QString& word) {
    const auto among = [&](const QString& words) {
        return words.split('|').contains(word, Qt::CaseInsensitive);
    };
    if (among(wordsForTrue) || among("yes|on|1"))
        return true;
    if (among(wordsForFalse) || among("no|off|0"))
        return false;
    throw BadInput("must be true or false, not " + inQuotes(word.toStdString()));
}

/// A JSON list, or names between commas, semicolons or spaces.
Names patternInCell(const QString& text, const Preset& preset) {
    if (namesEntry(preset, text))
        return {text.toStdString()};
    if (text.startsWith('[')) {
        const Json list = blaming("in this list", [&] { return parseJson(text.toStdString()); });
        if (!std::ranges::all_of(list, &Json::is_string))
            throw BadInput("must be a list of attack names, such as [\"slam\"]");
        return list.get<Names>();
    }
    static const QRegularExpression marks(R"(\s*[,;]\s*)");
    Names names;
    for (const QString& part : text.split(marks, Qt::SkipEmptyParts))
        for (const QString& name :
             namesEntry(preset, part) ? QStringList{part} : part.simplified().split(' '))
            names.push_back(name.toStdString());
    return names;
}

double quantityInCell(const QString& text, const QString& unit, const Field& field, QChar decimalMark) {
    static const QRegularExpression withUnit(R"(^(.*?\d)\s*((?![eE][+-]?\d)[\p{L}%°×][^\s.,]*)$)");
    const QRegularExpressionMatch parts = withUnit.match(text);
    double factor = conversionFactor(unit, field.unit);
    if (parts.hasMatch()) {
        const double own = conversionFactor(parts.captured(2), field.unit);
        if (factor != 1 && own != factor)
            throw BadInput("its value is in " + inQuotes(parts.captured(2).toStdString()) +
                           ", but its unit is " + inQuotes(unit.toStdString()));
        factor = own;
    }
    const double number =
        numberInCell(parts.hasMatch() ? parts.captured(1) : text, field.maximum / factor, decimalMark);
    // Rounded, since 57 * 0.01 is not 0.57 in binary.
    return factor == 1 ? number : QString::number(number * factor, 'g', 12).toDouble();
}

std::string textInCell(const QString& cell, const Preset& preset, const Slot& slot) {
    const QString exact = withoutGuardingApostrophe(cell);
    const bool spacesBelong = slot.field->type == FieldType::Reference
                                  ? namesEntry(preset, exact)
                                  : preset.is(slot.path(), exact.toStdString());
    const QString text = spacesBelong ? exact : exact.trimmed();
    for (const std::string& choice : slot.field->choices)
        if (text.compare(QString::fromStdString(choice), Qt::CaseInsensitive) == 0)
            return choice;
    return text.toStdString();
}

} // namespace

std::string cellText(const Value& value) {
    return std::visit(ToText(), value);
}

QString withoutGuardingApostrophe(const QString& cell) {
    return cell.startsWith('\'') && needsApostrophe(cell) ? cell.mid(1) : cell;
}

double numberInCell(const QString& cell, double maximum, QChar decimalMark) {
    static const QRegularExpression decimal(R"(^[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?$)");
    static const QRegularExpression grouped(
        R"(^([1-9]\d{0,2}([.,'\x{2019} ])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?$)");
    constexpr qsizetype longestNumber = 64;
    QString text = cell.simplified().replace(QChar(0x2212), '-'); // The typographer's minus.
    const std::string shown = inQuotes(text.toStdString());
    if (text.size() > longestNumber)
        throw BadInput(shown + " is not a number");
    const QRegularExpressionMatch groups = grouped.match(text);
    if (groups.hasMatch()) {
        const QString mark = groups.captured(2);
        const QString whole = groups.captured(1).remove(mark);
        if (!text.contains(decimal))
            text = whole + groups.captured(3);
        else if (whole.toDouble() <= maximum && mark != decimalMark)
            throw BadInput(shown + " could be " + whole.toStdString() + " or " +
                           numberText(whole.toDouble() / 1000) +
                           "; write it without grouping, or with a fourth decimal");
    }
    bool read = false;
    const double number = QString(text).replace(',', '.').toDouble(&read);
    if (!read || !text.contains(decimal))
        throw BadInput(shown + " is not a number");
    return number + 0.0; // Turns -0 into 0.
}

Value valueInCell(const QString& cell, const QString& unit, const Preset& preset, const Slot& slot,
                  QChar decimalMark) {
    const Field& field = *slot.field;
    const QString word = cell.trimmed();
    const bool saysNull = word.toLower() == "null" ||
                          (word.toLower().toStdString() == field.nullMeans && !namesEntry(preset, cell));
    if (saysNull && !field.nullMeans.empty())
        return Null();
    switch (field.type) {
    case FieldType::Number:
    case FieldType::Count:
        return quantityInCell(word, unit, field, decimalMark);
    case FieldType::Switch:
        return switchInCell(word);
    case FieldType::Pattern:
        return patternInCell(word, preset);
    default:
        return textInCell(cell, preset, slot);
    }
}

} // namespace golem
