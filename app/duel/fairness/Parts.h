#pragma once

#include "app/common/style/Colours.h"

#include <QLabel>
#include <QPushButton>

/// Small widgets that the pages share.
namespace golem {

/// A click leaves the keyboard where it is, so that a fight can go on.
inline QPushButton* pageButton(const QString& text, const char* name) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

/// Markup that names a curve in its colour.
inline QString keyText(const QString& name, const QColor& colour) {
    return QString("<font color='%1'>%2</font>").arg(colour.name(), name.toHtmlEscaped());
}

/// The line over a plot. `markup` must hold no text of the user's.
inline QLabel* plotTitle(const QString& markup) {
    auto* label = new QLabel(markup);
    label->setTextFormat(Qt::RichText);
    label->setProperty("tone", "muted");
    label->setProperty("small", true);
    return label;
}

} // namespace golem
