#pragma once

#include "app/common/style/Icons.h"

class QLabel;
class QToolButton;
class QWidget;

namespace golem {

/// A small flat button. A click leaves the keyboard where it is, so that a fight can go on.
QToolButton* iconButton(Icon which, const QString& name, QWidget* parent = nullptr);

/// The same, with its name beside the icon.
QToolButton* labelledButton(Icon which, const QString& name);
/// A column of controls on the left of a timeline's page, and `view` in the rest of it.
void layOutPage(QWidget& page, const QList<QWidget*>& controls, QWidget& view);

/// Plain, wrapped text. `tone` is one of those in the style sheet.
QLabel* paragraph(const char* tone, QWidget* parent = nullptr);
void setTone(QLabel& label, const char* tone);

} // namespace golem
