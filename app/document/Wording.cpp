#include "app/document/Wording.h"

#include "game/sim/threefold/Tuning.h"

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

bool isDrop(const Slot& slot) {
    return slot.field->path.find(".drops.") != std::string_view::npos;
}

QString groupTitle(const Slot& slot) {
    const QString group = toQString(slot.field->group);
    const std::string_view path = slot.field->path;
    if (isDrop(slot))
        return QObject::tr("Loot: %1").arg(slot.key.empty() ? QObject::tr("spawners") : toQString(slot.key));
    if (path.starts_with("levels.*.spawners."))
        return QObject::tr("Level %1: spawner %2")
            .arg(slot.index / threefold::maxSpawners + 1)
            .arg(slot.index % threefold::maxSpawners + 1);
    if (path.starts_with("stages.") || path.starts_with("levels."))
        return group + ' ' + QString::number(slot.index + 1);
    return slot.key.empty() ? group : group + ": " + toQString(slot.key);
}

QString fieldTitle(const Preset& preset, const std::string& path) {
    const std::optional<Slot> slot = preset.slotAt(path);
    if (!slot)
        return toQString(path);
    const bool named = path.starts_with("attacks.") || path.starts_with("enemies.");
    const QString owner = named ? toQString(slot->key) : groupTitle(*slot);
    return toQString(slot->field->label) + " (" + owner + ')';
}

QString toolTipText(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString menuText(QString text) {
    return text.replace('&', "&&").simplified();
}

} // namespace golem
