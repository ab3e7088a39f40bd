#pragma once

#include <QString>

class QWidget;

namespace golem {

/// Asks for a Godot 4 project, and copies the add-on into it. It asks again before replacing anything.
void offerGodotAddon(QWidget& window, const QString& folder);

} // namespace golem
