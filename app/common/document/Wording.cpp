#include "app/common/document/Wording.h"
#include "game/preset/Titles.h"

#include <QLocale>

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

QString toolTipText(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString menuText(QString text) {
    return text.replace('&', "&&").simplified();
}

} // namespace golem
