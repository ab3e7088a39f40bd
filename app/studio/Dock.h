#pragma once

#include <QDockWidget>

namespace golem {

/// A dock with the studio's own title bar. Its object name is its key in a saved layout.
/// While it floats and has the focus itself, not in a field, its keys go to the main window's focus widget.
class Dock : public QDockWidget {
public:
    /// A vertical title is a slim grip at the side, for a dock that has no height to spare.
    Dock(const QString& key, const QString& title, QWidget* content, Qt::Orientation titleOrientation,
         QWidget& parent);

protected:
    bool event(QEvent* event) override;
};

} // namespace golem
