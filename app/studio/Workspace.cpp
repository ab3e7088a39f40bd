#include "app/studio/Workspace.h"

#include "app/studio/Dock.h"
#include "app/studio/NoticeBar.h"

#include <QMainWindow>
#include <QSettings>
#include <QTabWidget>

#include <algorithm>

namespace golem {
namespace {

constexpr char layoutKey[] = "studio/layout";
constexpr int layoutVersion = 1;

} // namespace

Workspace::Workspace(QMainWindow& window, QWidget* inspector, QWidget* timeline, DiskWatch& disk)
    : m_window(window), m_inspector(std::make_unique<Dock>("inspector", QObject::tr("Inspector"), inspector,
                                                           Qt::Horizontal, window)),
      m_timeline(std::make_unique<Dock>("timeline", QObject::tr("Timeline"), timeline, Qt::Vertical, window)),
      m_notice(std::make_unique<NoticeBar>(disk, window)) {
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.addToolBar(m_notice.get());
}

Workspace::~Workspace() = default;

void Workspace::show() {
    if (m_arrangement.isEmpty()) {
        reset();
        m_window.restoreState(QSettings().value(layoutKey).toByteArray(), layoutVersion);
        giveTheViewRoom();
    } else {
        m_window.restoreState(m_arrangement, layoutVersion);
    }
    m_notice->setAllowed(true);
}

void Workspace::hide() {
    store();
    m_notice->setAllowed(false);
    m_inspector->hide();
    m_timeline->hide();
}

void Workspace::reset() {
    for (Dock* dock : {m_inspector.get(), m_timeline.get()}) {
        dock->setFloating(false);
        m_window.removeDockWidget(dock);
    }
    m_window.addDockWidget(Qt::RightDockWidgetArea, m_inspector.get());
    m_window.addDockWidget(Qt::BottomDockWidgetArea, m_timeline.get());
    m_inspector->show();
    m_timeline->show();
    m_window.resizeDocks({m_inspector.get()}, {std::clamp(m_window.width() * 28 / 100, 310, 400)},
                         Qt::Horizontal);
    m_window.resizeDocks({m_timeline.get()}, {std::min(m_window.height() * 33 / 100, 320)}, Qt::Vertical);
}

void Workspace::store() {
    m_arrangement = m_window.saveState(layoutVersion);
    QSettings().setValue(layoutKey, m_arrangement);
}

/// A stored arrangement may come from a much larger window.
void Workspace::giveTheViewRoom() {
    const QSize most = m_window.size() * 0.45;
    for (Dock* dock : {m_inspector.get(), m_timeline.get()}) {
        const bool beside =
            (m_window.dockWidgetArea(dock) & (Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea)) != 0;
        if (!dock->isFloating() && (beside ? dock->width() > most.width() : dock->height() > most.height()))
            m_window.resizeDocks({dock}, {beside ? most.width() : most.height()},
                                 beside ? Qt::Horizontal : Qt::Vertical);
    }
}

} // namespace golem
