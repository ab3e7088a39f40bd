#pragma once

#include <QByteArray>

#include <memory>

class QMainWindow;
class QWidget;

namespace golem {

class Dock;
class DiskWatch;
class NoticeBar;

/// Where the docks stand round the game view. The arrangement outlasts hiding, and the program.
class Workspace {
public:
    /// It takes over the two widgets.
    Workspace(QMainWindow& window, QWidget* inspector, QWidget* timeline, DiskWatch& disk);
    ~Workspace();

    Dock& inspectorDock() { return *m_inspector; }
    Dock& timelineDock() { return *m_timeline; }

    void show();
    void hide();
    void reset();
    /// Stores the arrangement for the next start. Only while shown.
    void store();

private:
    void giveTheViewRoom();

    QMainWindow& m_window;
    std::unique_ptr<Dock> m_inspector;
    std::unique_ptr<Dock> m_timeline;
    std::unique_ptr<NoticeBar> m_notice;
    QByteArray m_arrangement; ///< Empty until first hidden or stored.
};

} // namespace golem
