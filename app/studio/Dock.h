#pragma once

#include <QDockWidget>

namespace golem {

/// A dock with the studio's own title bar. Its object name is its key in a saved layout.
class Dock : public QDockWidget {
public:
    /// A vertical title is a slim grip at the side, for a dock that has no height to spare.
    Dock(const QString& key, const QString& title, QWidget* content, Qt::Orientation titleOrientation,
         QWidget& parent);
};

} // namespace golem
