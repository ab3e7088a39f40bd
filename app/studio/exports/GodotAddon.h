#pragma once

#include <QStringList>

class QWidget;

namespace golem {

/// The add-on's files that this project holds in another form, relative to the project.
QStringList addonFilesThatDiffer(const QString& projectFolder);
/// Copies the add-on into a Godot 4 project, and changes nothing else there. Throws BadInput.
void installGodotAddon(const QString& projectFolder);
/// Asks for the project, and before replacing anything.
void offerGodotAddon(QWidget& window, const QString& folder);

} // namespace golem
