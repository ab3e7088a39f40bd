#pragma once

#include "app/common/style/Icons.h"

class QLabel;
class QToolButton;
class QWidget;

namespace golem {

/// A small flat button. A click leaves the keyboard where it is, so that a fight can go on.
QToolButton* iconButton(Icon which, const QString& name, QWidget* parent = nullptr);

/// Plain, wrapped text. `tone` is one of those in the style sheet.
QLabel* paragraph(const char* tone, QWidget* parent = nullptr);
void setTone(QLabel& label, const char* tone);

} // namespace golem
