#pragma once

#include <QObject>
#include <functional>

class QAction;

namespace golem {

class LaneView;

/// A rule set's own views in the timeline.
class TimelinePages : public QObject {
    Q_OBJECT

public:
    struct Page {
        QWidget* widget = nullptr;
        QString name;
        QString help;
        LaneView* zoomed = nullptr;   ///< What the zoom buttons act on, if anything.
        QAction* tool = nullptr;      ///< A button in the header, with a menu, that works on this page alone.
        std::function<bool()> wanted; ///< Whether the preset has any use for it. Null: always.
    };

    using QObject::QObject;

    /// The timeline takes over their widgets.
    virtual QList<Page> pages() const = 0;
    /// The panel's width has changed. `narrow` is the width in pixels under which it has no room to spare.
    virtual void fit(int width, int narrow) = 0;

signals:
    /// The game should have the keyboard.
    void playRequested();
};

} // namespace golem
