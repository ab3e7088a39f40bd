#include "app/document/Wording.h"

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
    const QString group = toQString(slot.field->group);
    if (slot.field->path.starts_with("stages."))
        return group + ' ' + QString::number(slot.index + 1);
    return slot.key.empty() ? group : group + ": " + toQString(slot.key);
}

QString fieldTitle(const Preset& preset, const std::string& path) {
    const std::optional<Slot> slot = preset.slotAt(path);
    if (!slot)
        return toQString(path);
    const QString owner = path.starts_with("attacks.") ? toQString(slot->key) : groupTitle(*slot);
    return toQString(slot->field->label) + " (" + owner + ')';
}

QString toolTipText(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString menuText(QString text) {
    return text.replace('&', "&&").simplified();
}

} // namespace golem
