#include "game/formats/tables/ExportedCell.h"

#include "game/preset/Value.h"

#include <QRegularExpression>

namespace golem {
namespace {

std::size_t decimalsIn(const std::string& number) {
    const std::size_t point = number.find('.');
    return point == number.npos ? 0 : number.size() - point - 1;
}

double digitsAsWhole(QString number) {
    return number.remove('.').toDouble();
}

} // namespace

std::string ExportedCell::text() const {
    const std::string was = "was " + numberText(value);
    return frames ? was + " s = " + numberText(frames->count) + " f at " + numberText(frames->rate) + " fps"
                  : was;
}

std::optional<ExportedCell> ExportedCell::read(const QString& text) {
    static const QRegularExpression form(
        R"(^was (\d{1,15}(?:\.\d+)?(?:e-\d+)?)(?: s = (\d{1,15}) f at ([1-9]\d{0,3}(?:\.\d+)?) fps)?$)");
    const QRegularExpressionMatch match = form.match(text.simplified().replace(',', '.'));
    if (!match.hasMatch())
        return {};
    ExportedCell cell{match.captured(1).toDouble()};
    if (match.hasCaptured(2))
        cell.frames = Frames{match.captured(2).toDouble(), match.captured(3).toDouble()};
    return cell;
}

std::string ExportedCell::valueCell() const {
    const std::string number = numberText(value);
    return decimalsIn(number) == 3 && number.find('e') == number.npos ? number + '0' : number;
}

bool ExportedCell::lostItsPoint(const QString& cell) const {
    static const QRegularExpression whole(R"(^\s*(\d+|[1-9]\d{0,2}(\.\d{3})+)\s*$)");
    const QString shortest = QString::fromStdString(numberText(value));
    if (decimalsIn(numberText(value)) < 3 || !cell.contains(whole) || cell.trimmed() == shortest)
        return false;
    return digitsAsWhole(cell) == digitsAsWhole(shortest) ||
           digitsAsWhole(cell) == digitsAsWhole(QString::fromStdString(valueCell()));
}

} // namespace golem
