#include "app/studio/inspector/Scale.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "game/preset/BadInput.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace golem {
namespace {

/// Any script's digits and signs as ASCII, in lower case and without spaces.
QString plain(const QString& typed) {
    QString text;
    for (const QChar letter : typed.normalized(QString::NormalizationForm_KC).toLower()) {
        if (letter.isDigit())
            text += QString::number(letter.digitValue());
        else if (letter == u'\u066b')
            text += '.';
        else if (letter == u'\u2212')
            text += '-';
        else if (!letter.isSpace() && letter.category() != QChar::Other_Format)
            text += letter;
    }
    return text;
}

/// What digits and separators can mean. The locale's own decimal mark is never read as grouping.
std::vector<double> readingsOf(const QString& digits) {
    static const QRegularExpression decimal(R"(^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d{1,2})?$)");
    static const QRegularExpression grouped(R"(^[1-9]\d{0,2}([.,'’])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$)");
    std::vector<double> readings;
    if (decimal.match(digits).hasMatch())
        readings.push_back(QString(digits).replace(',', '.').toDouble());
    const QString mark = grouped.match(digits).captured(1);
    if (!mark.isEmpty() && (readings.empty() || mark != plain(QLocale().decimalPoint())))
        readings.push_back(QString(digits).remove(mark).replace(',', '.').toDouble());
    return readings;
}

} // namespace

Scale::Scale(const Field& field, const Document& document)
    : m_field(field), m_frameRate(document.playable().frameRate()), m_unit(toQString(unitName(field.unit))) {
    if (field.unit == Unit::Share) {
        m_factor = 100;
        m_unit = "%";
    } else if (field.unit == Unit::Factor) {
        m_unit = "×";
        m_stepsPerUnit = 10;
    } else if (field.unit == Unit::Seconds && document.timeUnit() == TimeUnit::Frames) {
        m_factor = m_frameRate;
        m_unit = "f";
    } else if (field.unit == Unit::Seconds) {
        m_stepsPerUnit = 100;
    } else if (field.type == FieldType::Number && field.unit != Unit::Health && field.usualMaximum <= 30) {
        m_stepsPerUnit = field.usualMaximum <= 4 ? 20 : 10;
    }
}

QString Scale::text(const Value& value) const {
    const auto* number = std::get_if<double>(&value);
    return number ? localNumber(*number * m_factor, m_unit == "f" ? 2 : 4) : toQString(m_field.nullMeans);
}

QString Scale::rangeText() const {
    const QString range =
        QObject::tr("%1 to %2 %3").arg(text(m_field.minimum), text(m_field.maximum), m_unit).trimmed();
    return m_field.nullMeans.empty() ? range : QObject::tr("%1, or %2").arg(range, text(Null()));
}

Value Scale::read(const QString& typed) const {
    const QString text = plain(typed);
    if (!m_field.nullMeans.empty() && (text.isEmpty() || text == "null" || text == plain(this->text(Null()))))
        return Null();
    const qsizetype unitStart = text.lastIndexOf(QRegularExpression("[0-9.,]")) + 1;
    const double factor = factorFor(text.mid(unitStart));
    std::vector<double> readings = readingsOf(text.left(unitStart));
    const std::string quoted = inQuotes(typed.toStdString());
    if (readings.empty() || factor == 0)
        throw BadInput(quoted + " is not a number" + (m_unit.isEmpty() ? "" : " in " + m_unit.toStdString()));
    std::erase_if(readings, [&](double reading) { return !inRange(reading / factor); });
    if (readings.empty())
        throw BadInput("must be from " + rangeText().toStdString() + ", not " + quoted);
    if (readings.size() > 1)
        throw BadInput(quoted + " could mean " + localNumber(readings[0], 3).toStdString() + " or " +
                       numberText(readings[1]) + "; type one of those");
    // Fifteen digits, so that 33.3 % is saved as 0.333 and not as its neighbour in binary.
    const double value =
        factor == 100 ? QString::number(readings[0] / factor, 'g', 15).toDouble() : readings[0] / factor;
    return value + 0.0;
}

double Scale::stepped(double value, int steps) const {
    const double perUnit = m_factor * m_stepsPerUnit;
    return std::clamp((std::round(value * perUnit) + steps) / perUnit, m_field.minimum, m_field.maximum);
}

/// Zero if the field cannot be given in that unit.
double Scale::factorFor(const QString& typedUnit) const {
    if (typedUnit.isEmpty() || typedUnit == plain(m_unit))
        return m_factor;
    if (m_field.unit != Unit::Seconds)
        return 0;
    const QHash<QString, double> times{{"s", 1}, {"ms", 1000}, {"f", m_frameRate}, {"frames", m_frameRate}};
    return times.value(typedUnit);
}

} // namespace golem
