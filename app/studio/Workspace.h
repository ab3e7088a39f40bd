#pragma once

#include <QObject>

#include <memory>

class QMainWindow;

namespace golem {

class Dock;
class NoticeBar;
class PresetFiles;

/// Where the docks stand round the game view. The arrangement outlasts hiding, and the program.
class Workspace {
public:
    /// It takes over the two widgets.
    Workspace(QMainWindow& window, QWidget* inspector, QWidget* timeline, PresetFiles& files);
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
