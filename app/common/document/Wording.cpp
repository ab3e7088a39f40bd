#include "app/common/document/Wording.h"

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
    const Collection* collection = slot.field->collection;
    if (!collection || collection->keys != Collection::Keys::Numbered) {
        const QString title =
            toQString(slot.field->section.empty() ? slot.field->group : slot.field->section);
        return collection ? title + ": " + toQString(slot.entry.key) : title;
    }
    if (const Collection* owner = collection->parent; owner && owner->keys == Collection::Keys::Named)
        return toQString(slot.ownerPath().substr(owner->path.size() + 1)) + ": " +
               toQString(collection->noun) + ' ' + QString::number(slot.entry.index + 1);
    QStringList parts;
    for (; collection; collection = collection->parent)
        parts.prepend(toQString(collection->parent ? collection->noun : collection->title) + ' ' +
                      QString::number(slot.entry.indices[collection->depth()] + 1));
    return parts.join(": ");
}

QString fieldTitle(const Preset& preset, const std::string& path) {
    const std::optional<Slot> slot = preset.slotAt(path);
    if (!slot)
        return toQString(path);
    const bool named = slot->field->collection && slot->field->collection->keys != Collection::Keys::Numbered;
    const QString owner = named ? toQString(slot->entry.key) : groupTitle(*slot);
    return toQString(slot->field->label) + " (" + owner + ')';
}

QString toolTipText(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString menuText(QString text) {
    return text.replace('&', "&&").simplified();
}

} // namespace golem
