#include "game/formats/tables/Units.h"

#include "game/preset/BadInput.h"

#include <QStringList>

#include <numbers>

namespace golem {
namespace {

struct Conversion {
    Unit unit;
    double factor;
    const char* names; ///< Between spaces. Messages show the first.
};

// A metre is one unit.
constexpr Conversion conversions[] = {
    {Unit::Seconds, 1, "s sec secs second seconds"},
    {Unit::Seconds, 0.001, "ms msec millisecond milliseconds"},
    {Unit::Distance, 1, "units unit u"},
    {Unit::Distance, 1, "m metre metres meter meters"},
    {Unit::Distance, 0.01, "cm"},
    {Unit::Distance, 0.001, "mm"},
    {Unit::Speed, 1, "units/s unit/s u/s"},
    {Unit::Speed, 1, "m/s"},
    {Unit::Speed, 0.01, "cm/s"},
    {Unit::Acceleration, 1, "units/s^2 units/s² units/s2"},
    {Unit::Acceleration, 1, "m/s^2 m/s² m/s2"},
    {Unit::Acceleration, 0.01, "cm/s^2 cm/s² cm/s2"},
    {Unit::Health, 1, "HP health damage dmg points"},
    {Unit::Share, 1, "share fraction"},
    {Unit::Share, 0.01, "% percent"},
    {Unit::Factor, 1, "times x ×"},
    {Unit::Factor, 0.01, "% percent"},
    {Unit::FrameRate, 1, "fps Hz"},
    {Unit::Angle, 1, "degrees degree deg °"},
    {Unit::Angle, 180 / std::numbers::pi, "radians radian rad"},
    {Unit::TurnRate, 1, "degrees/s deg/s °/s"},
    {Unit::TurnRate, 180 / std::numbers::pi, "radians/s rad/s"},
    {Unit::PerSecond, 1, "/s 1/s HP/s points/s"},
};

} // namespace

double conversionFactor(const QString& name, Unit unit) {
    if (name.isEmpty() || name == "-")
        return 1;
    Names known;
    for (const Conversion& conversion : conversions) {
        if (conversion.unit != unit)
            continue;
        const QStringList names = QString(conversion.names).split(' ');
        if (names.contains(name, Qt::CaseInsensitive))
            return conversion.factor;
        known.push_back(names.front().toStdString());
    }
    const std::string given = inQuotes(name.toStdString());
    if (known.empty())
        throw BadInput("has no unit, so it cannot be in " + given);
    throw BadInput("its value must be in " + listOfAlternatives(known) + ", not " + given +
                   (unit == Unit::Seconds ? "; frames go in the frames column" : ""));
}

} // namespace golem
