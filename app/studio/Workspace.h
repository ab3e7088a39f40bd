#pragma once

#include <QByteArray>
#include <QList>
#include <QObject>
#include <QSize>
#include <QString>

#include <memory>
#include <vector>

class QAction;
class QDockWidget;
class QMainWindow;
class QWidget;

namespace golem {

class DiskWatch;
class NoticeBar;

/// Where the docks stand round the game view. The arrangement outlasts hiding, and the program.
class Workspace : public QObject {
public:
    struct Panel {
        const char* key; ///< Its name in a stored arrangement, for good.
        QString title;
        QWidget* content;
        Qt::DockWidgetArea home; ///< Panels with the same home are tabs, the first in front.
    };

    /// It takes over the panels' widgets.
    Workspace(QMainWindow& window, const QList<Panel>& panels, DiskWatch& disk);
    ~Workspace() override;

    void show();
    void hide();
    void reset();
    /// Stores the arrangement for the next start. Only while shown.
    void store();

    /// Has floating docks pass their keys to the main window, which some Wayland desktops will not activate.
    void returnKeys();

    /// One for each dock, to open or close it.
    QList<QAction*> toggles() const;
    /// Opens the dock that holds `content`, in front of its tabs.
    static void reveal(const QWidget& content);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Place {
        std::unique_ptr<QDockWidget> dock;
        Qt::DockWidgetArea home;
    };

    QSize usualDockSize() const;
    void giveTheViewRoom();
    void holdBackFloatingDocks();
    void showHeldBackDocks();

    QMainWindow& m_window;
    std::vector<Place> m_places;
    std::unique_ptr<NoticeBar> m_notice;
    QList<QDockWidget*> m_heldBack; ///< Floating, and waiting for the window to appear.
    QSize m_sizeWhenHidden;
    QByteArray m_arrangement; ///< Empty until first hidden or stored.
};

} // namespace golem
