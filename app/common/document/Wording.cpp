#include "app/common/document/Wording.h"
#include "game/preset/Titles.h"

#include <QLocale>

#include <QObject>
#include <cmath>

namespace golem {

QString sentence(std::string_view message) {
    const QString text = toQString(message);
    return text.left(1).toUpper() + text.mid(1) + '.';
}

QString localNumber(double number, int mostDecimals) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const double scale = std::pow(10, mostDecimals);
    return locale.toString(std::round(number * scale) / scale + 0.0, 'f', QLocale::FloatingPointShortest);
}

QString groupTitle(const Slot& slot) {
    return toQString(groupTitleOf(slot));
}

QString fieldTitle(const Preset& preset, const std::string& path) {
    return toQString(titleOf(preset, path));
}

QString valueText(const Preset& preset, const std::string& path, const Value& value) {
    const Field& field = *preset.slotAt(path).value().field;
    if (const auto* number = std::get_if<double>(&value)) {
        const QString text = (localNumber(*number, 6) + ' ' + toQString(unitName(field.unit))).trimmed();
        return field.unit == Unit::Seconds
                   ? text + " · " + localNumber(*number * preset.number("frameRate"), 1) + " f"
                   : text;
    }
    if (const auto* on = std::get_if<bool>(&value))
        return *on ? QObject::tr("on") : QObject::tr("off");
    if (const auto* names = std::get_if<Names>(&value)) {
        QStringList list;
        for (const std::string& name : *names)
            list.append(toQString(name));
        return list.join(", ");
    }
    const auto* text = std::get_if<std::string>(&value);
    return text ? toQString(*text) : toQString(field.nullMeans);
}

QString toolTipText(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString menuText(QString text) {
    return text.replace('&', "&&").simplified();
}

} // namespace golem
