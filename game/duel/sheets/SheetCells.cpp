#include "game/duel/sheets/SheetCells.h"

#include "game/formats/tables/Cells.h"
#include "game/formats/tables/ExportedCell.h"
#include "game/formats/tables/RowReader.h"
#include "game/preset/Spelling.h"

#include <QRegularExpression>

namespace golem::sheet {
namespace {

/// The number, and the unit if it is one that only sheets have: frames, pixels or tiles.
std::pair<QString, QString> splitOwnUnit(const QString& cell) {
    static const QRegularExpression own(R"(^([^\p{L}]*\d)\s*(?:(f|fr|frames?)|(px|pixels?|tiles?))$)",
                                        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch parts = own.match(cell);
    return parts.hasMatch() ? std::pair(parts.captured(1), QString(parts.hasCaptured(2) ? "frames" : "px"))
                            : std::pair(cell, QString());
}

bool isBareNumber(const QString& text) {
    static const QRegularExpression bare(R"(^[-+\x{2212}]?[\d.,' ]*\d[.,]?([eE][-+]?\d+)?$)");
    return text.contains(bare);
}

/// As frame data has for a move that hits more than once: "4,4,4", "3(2)3" or "300, 450".
bool holdsSeveralNumbers(const QString& text) {
    static const QRegularExpression several(R"(\d,\d{1,2},\d|\d, \d|\d[^\deE]*[(\[x*+~][^\d]*\d|\d ?- ?\d)");
    constexpr qsizetype mostSearched = 200;
    return text.left(mostSearched).contains(several);
}

/// A sheet's ways to say yes, no and no limit, in the words that a table has for them.
QString inTableWords(const QString& cell, const Field& field) {
    static const QStringList yes{"y", "x", "✓", "✔"};
    static const QStringList endless{"∞", "any", "inf", "infinite"};
    if (field.type == FieldType::Switch)
        return yes.contains(cell, Qt::CaseInsensitive) ? "true" : cell.toLower() == "n" ? "false" : cell;
    return field.ownPath() == "maxRange" && endless.contains(cell, Qt::CaseInsensitive) ? "null" : cell;
}

} // namespace

double scaleIn(const QString& text) {
    const double scale = numberInCell(text.trimmed(), 0, {});
    if (scale <= 0)
        throw BadInput("must be above 0");
    return scale;
}

double tidied(double number) {
    return std::round(number * 1e6) / 1e6;
}

bool lacksTimeUnit(const MoveSheet& sheet, std::size_t column, const SheetOptions& options) {
    const ColumnMeaning& meaning = sheet.columns[column].meaning;
    return unitOfMeaning(meaning.field) == Unit::Seconds && meaning.unit.isEmpty() &&
           options.timeUnit.isEmpty() && std::ranges::any_of(sheet.rows, [&](const MoveSheet::Row& row) {
               const QString cell = row.cells[qsizetype(column)].trimmed();
               return isBareNumber(cell) &&
                      std::ranges::any_of(cell, [](QChar digit) { return digit.digitValue() > 0; });
           });
}

Value cellValue(const MoveSheet& sheet, std::size_t column, const QString& cell, const SheetOptions& options,
                const Preset& preset, const Slot& slot) {
    const Field& field = *slot.field;
    const ColumnMeaning& meaning = sheet.columns[column].meaning;
    auto [text, unit] = splitOwnUnit(inTableWords(cell.trimmed(), field));
    if (unit.isEmpty() && isBareNumber(text))
        unit = meaning.unit.isEmpty() && field.unit == Unit::Seconds ? options.timeUnit : meaning.unit;
    const bool isLength = field.unit == Unit::Distance || field.unit == Unit::Speed;
    const bool foreign = unit.startsWith("px") || unit.startsWith("tiles");

    if (takesNumbers(meaning.field) && holdsSeveralNumbers(text))
        throw BadInput(inQuotes(text.toStdString()) + " holds several numbers; keep one");

    Value value;
    if (field.unit == Unit::Seconds && unit == "frames") {
        const double rate = meaning.frameRate > 0 ? meaning.frameRate
                            : sheet.frameRate > 0 ? sheet.frameRate
                                                  : preset.frameRate();
        value = tidied(numberInCell(text, field.maximum * rate, sheet.decimalMark) / rate);
    } else if (isLength && isBareNumber(text) && (foreign || unit.isEmpty() || unit.startsWith("units"))) {
        if (foreign && options.scale == 0)
            throw Unsettled(Unsettled::Topic::Scale, "is in " + unit.toStdString() +
                                                         "; give the scale, which is how many make one unit");
        const double scale = options.scale > 0 ? options.scale : 1;
        const double number = numberInCell(text, field.maximum * scale, sheet.decimalMark);
        value = scale == 1 ? number : tidied(number / scale);
    } else if (meaning.field == "weight") { // Weights are relative, so a per cent sign changes nothing.
        value = numberInCell(text.remove('%'), field.maximum, sheet.decimalMark);
    } else {
        value = valueInCell(text, unit, preset, slot, sheet.decimalMark);
    }
    if (const auto* held = std::get_if<double>(preset.find(slot.path()));
        held && unit != "frames" && unit != "ms" && options.scale == 0 && !alike(value, *held) &&
        ExportedCell{*held}.lostItsPoint(text))
        throw BadInput(inQuotes(text.toStdString()) + " may be " + numberText(*held) +
                       " without its decimal point; if you mean it, write it with .0");
    const Objection objection = objectionTo(field, value);
    if (objection && isLength && options.scale == 0 && unit.isEmpty() && isBareNumber(text))
        throw Unsettled(Unsettled::Topic::Scale,
                        *objection + "; if it is in pixels or centimetres, give the scale");
    if (objection)
        throw BadInput(*objection);
    return value;
}

std::string attackNamed(const QString& name, const Preset& preset) {
    const Names& attacks = preset.keys("attacks");
    if (std::ranges::count(attacks, name.toStdString()) > 0)
        return name.toStdString();
    // "Slash+" is not "Slash".
    const auto plain = [](const QString& text) {
        return text.normalized(QString::NormalizationForm_C)
            .simplified()
            .toCaseFolded()
            .remove(' ')
            .remove('_')
            .remove('-');
    };
    const auto found = std::ranges::find(
        attacks, plain(name), [&](const std::string& own) { return plain(QString::fromStdString(own)); });
    return found == attacks.end() ? "" : *found;
}

std::vector<ChainLink> chainInCell(const QString& cell, const AttackFinder& attackFor, const Names& known) {
    static const QRegularExpression separator(R"(\s*(?:[;|/\n]|,(?!\d)|\sor\s)\s*)");
    static const QRegularExpression withChance(R"(^(.*?)[\s(:]+(\d+(?:[.,]\d+)?)\s*%\)?$)");
    const QString text = cell.trimmed();
    if (const std::string whole = attackFor(withoutGuardingApostrophe(cell)); !whole.empty())
        return {{whole}};
    if (text.compare("none", Qt::CaseInsensitive) == 0 || text == "0" || text == "-1")
        return {};
    // A comma between digits is a decimal one only in a chance.
    const QStringList parts =
        (text.contains('%') ? text : QString(text).replace(',', ';')).split(separator, Qt::SkipEmptyParts);
    std::vector<ChainLink> chain;
    for (const QString& part : parts) {
        const QRegularExpressionMatch chance = withChance.match(part.left(2 * longestName));
        ChainLink link{attackFor(part)};
        if (link.attack.empty() && chance.hasMatch())
            link = {attackFor(chance.captured(1)), tidied(numberInCell(chance.captured(2), 100, {}) / 100)};
        if (link.attack.empty())
            throw BadInput(inQuotes(part.toStdString()) +
                           " is no move of this preset, nor a row with numbers in this sheet" +
                           didYouMean(part.left(longestName).toStdString(), known));
        chain.push_back(link);
    }
    return chain;
}

} // namespace golem::sheet
