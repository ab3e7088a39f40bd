#include "app/studio/Workspace.h"

#include "app/studio/Dock.h"
#include "app/studio/NoticeBar.h"

#include <QEvent>
#include <QHash>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>
#include <QTabWidget>
#include <QTimer>
#include <QWindow>

#include <algorithm>
#include <utility>

namespace golem {
namespace {

constexpr char layoutKey[] = "studio/layout";
constexpr int layoutVersion = 1;

/// The way in which a dock there takes room from the game view.
Qt::Orientation acrossOf(Qt::DockWidgetArea area) {
    return area == Qt::LeftDockWidgetArea || area == Qt::RightDockWidgetArea ? Qt::Horizontal : Qt::Vertical;
}

int along(Qt::Orientation way, QSize size) {
    return way == Qt::Horizontal ? size.width() : size.height();
}

} // namespace

Workspace::Workspace(QMainWindow& window, const QList<Panel>& panels, DiskWatch& disk)
    : m_window(window), m_notice(std::make_unique<NoticeBar>(disk, window)) {
    for (const Panel& panel : panels) {
        auto dock =
            std::make_unique<Dock>(panel.key, panel.title, panel.content, acrossOf(panel.home), window);
        dock->hide();
        m_places.push_back({std::move(dock), panel.home});
    }
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setTabPosition(Qt::BottomDockWidgetArea, QTabWidget::West); // Height is scarce down there.
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.addToolBar(m_notice.get());
    m_notice->setAllowed(false);
    window.installEventFilter(this);
}

Workspace::~Workspace() = default;

void Workspace::show() {
    if (m_arrangement.isEmpty()) {
        reset();
        if (m_window.restoreState(QSettings().value(layoutKey).toByteArray(), layoutVersion))
            giveTheViewRoom();
    } else {
        m_window.restoreState(m_arrangement, layoutVersion);
    }
    if (!m_window.isVisible())
        holdBackFloatingDocks();
    m_notice->setAllowed(true);
}

void Workspace::hide() {
    store();
    m_sizeWhenHidden = m_window.size();
    m_notice->setAllowed(false);
    for (const Place& place : m_places)
        place.dock->hide();
}

void Workspace::reset() {
    for (const Place& place : m_places) {
        place.dock->setFloating(false);
        m_window.removeDockWidget(place.dock.get());
    }
    QHash<Qt::DockWidgetArea, QDockWidget*> fronts;
    for (const auto& [dock, home] : m_places) {
        m_window.addDockWidget(home, dock.get());
        if (fronts.contains(home))
            m_window.tabifyDockWidget(fronts[home], dock.get());
        else
            fronts[home] = dock.get();
        dock->show();
    }

    for (const auto& [home, dock] : fronts.asKeyValueRange()) {
        dock->raise();
        m_window.resizeDocks({dock}, {along(acrossOf(home), usualDockSize())}, acrossOf(home));
    }
}

void Workspace::store() {
    showHeldBackDocks(); // Or they would be stored as closed.
    m_arrangement = m_window.saveState(layoutVersion);
    QSettings().setValue(layoutKey, m_arrangement);
}

void Workspace::returnKeys() {
    QWidget* focused = m_window.focusWidget();
    for (const Place& place : m_places)
        if (place.dock->isFloating())
            place.dock->setFocus();
    if (focused != nullptr)
        focused->setFocus();
}

QList<QAction*> Workspace::toggles() const {
    QList<QAction*> actions;
    for (const Place& place : m_places)
        actions << place.dock->toggleViewAction();
    return actions;
}

void Workspace::reveal(const QWidget& content) {
    content.parentWidget()->show();
    content.parentWidget()->raise();
}

bool Workspace::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Coming back from full screen is no change of size, and leaves even an odd arrangement as it was.
    if (event->type() == QEvent::Resize && m_window.size() != m_sizeWhenHidden)
        giveTheViewRoom();
    if (event->type() == QEvent::Paint && !m_heldBack.isEmpty())
        QTimer::singleShot(0, this, &Workspace::showHeldBackDocks);
    return false;
}

/// The desktop keeps a dock in front only of a window that was on the screen before it.
void Workspace::holdBackFloatingDocks() {
    for (const Place& place : m_places) {
        if (place.dock->isFloating() && place.dock->isVisible()) {
            place.dock->hide();
            m_heldBack << place.dock.get();
        }
    }
}

void Workspace::showHeldBackDocks() {
    for (QDockWidget* dock : std::exchange(m_heldBack, {})) {
        if (dock->isFloating())
            dock->windowHandle()->setTransientParent(m_window.windowHandle());
        dock->setAttribute(Qt::WA_ShowWithoutActivating);
        dock->show();
        dock->setAttribute(Qt::WA_ShowWithoutActivating, false);
    }
}

/// The width of a dock at the side, and the height of one below.
QSize Workspace::usualDockSize() const {
    // A window that is not yet shown has no size of its own to go by.
    const QSize room =
        m_window.isVisible() ? m_window.size() : m_window.screen()->availableSize().boundedTo({1600, 900});
    return {std::min(room.width() * 27 / 100, 400), std::min(room.height() * 32 / 100, 320)};
}

/// Docks keep their sizes as the window shrinks, which would leave the game view the smallest part.
void Workspace::giveTheViewRoom() {
    const auto area = [](const QWidget& widget) { return widget.width() * widget.height(); };
    const auto docked = [](const Place& place) {
        return place.dock->isVisible() && !place.dock->isFloating();
    };
    if (std::ranges::none_of(m_places, [&](const Place& place) {
            return docked(place) && area(*place.dock) >= area(*m_window.centralWidget());
        }))
        return;
    for (const Place& place : m_places) {
        QDockWidget* dock = place.dock.get();
        const Qt::Orientation across = acrossOf(m_window.dockWidgetArea(dock));
        if (docked(place))
            m_window.resizeDocks({dock}, {along(across, dock->size().boundedTo(usualDockSize()))}, across);
    }
}

} // namespace golem
