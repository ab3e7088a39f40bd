#include "app/studio/timeline/TimelinePanel.h"

#include "app/common/document/Document.h"
#include "app/common/style/Icons.h"
#include "app/studio/RuleSetTools.h"
#include "app/studio/timeline/TracksView.h"
#include "app/studio/timeline/TransportBar.h"
#include "game/fight/models/FightRunner.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace golem {
namespace {

constexpr int narrowWidth = 640; // Pixels. A narrower panel leaves out what it can.

QBoxLayout* packed(QBoxLayout::Direction direction, QWidget* parent = nullptr) {
    auto* layout = new QBoxLayout(direction, parent);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

} // namespace

TimelinePanel::TimelinePanel(Document& document, FightRunner& runner, QWidget* parent)
    : QWidget(parent), m_document(document), m_runner(runner), m_tabs(new QTabBar),
      m_stack(new QStackedWidget), m_transport(new TransportBar(runner)), m_tools(makeTools()) {
    auto* tracks = new TracksView(document, runner);
    addPage({tracks, tr("Fight"), tr("What happened: drag to rewind"), tracks}, nullptr);
    m_stack->setMinimumHeight(100);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_tabs->setUsesScrollButtons(false);
    setStyleSheet(
        "QTabBar::tab { height: 20px; } QToolBar { padding: 1px 6px; } QSpinBox { padding: 1px 4px; }");

    m_header = packed(QBoxLayout::LeftToRight);
    m_header->addWidget(m_tabs);
    m_header->addWidget(m_transport);
    m_header->addStretch();
    m_header->addWidget(m_tools);
    QBoxLayout* column = packed(QBoxLayout::TopToBottom, this);
    column->addLayout(m_header);
    column->addWidget(m_stack, 1);

    connect(m_tabs, &QTabBar::currentChanged, this, &TimelinePanel::showCurrentPage);
    connect(m_transport, &TransportBar::playRequested, this, &TimelinePanel::playRequested);
    const auto showReplay = [this] {
        if (m_runner.mode() == FightRunner::Mode::Reviewing && !m_runner.rehearsing())
            showFight();
    };
    connect(&runner, &FightRunner::fightChanged, this, showReplay);
    connect(&document, &Document::ruleSetChanged, this,
            [this] { followRuleSet(m_runner.mode() == FightRunner::Mode::Waiting); });
    connect(&document, &Document::changed, this, &TimelinePanel::offerWantedPages);
    followRuleSet(true);
    showReplay();
}

QList<QAction*> TimelinePanel::transportActions() const {
    return m_transport->commands();
}

void TimelinePanel::showView(const QString& name) {
    m_tabs->setCurrentIndex(int(std::ranges::find(m_pages, name, &Shown::name) - m_pages.begin()));
}

void TimelinePanel::showFight() {
    m_tabs->setCurrentIndex(m_tabs->count() - 1);
}

/// The Fight view stays last.
void TimelinePanel::addPage(const TimelinePages::Page& page, const RuleSet* owner) {
    const int place = std::max(m_tabs->count() - 1, 0);
    m_pages.insert(place, {page, owner});
    m_stack->addWidget(page.widget);
    m_tabs->setTabToolTip(m_tabs->insertTab(place, page.name), page.help);
    if (!page.tool)
        return;
    m_tools->insertAction(m_zooms.front(), page.tool);
    static_cast<QToolButton*>(m_tools->widgetForAction(page.tool))->setPopupMode(QToolButton::InstantPopup);
}

/// A rule set's pages are made when it is first opened, and hidden while another is.
void TimelinePanel::followRuleSet(bool showFirstPage) {
    const RuleSet* open = &ruleSetOf(m_document.preset());
    if (!m_ownPages.contains(open))
        if (TimelinePages* own = m_ownPages[open] = toolsOf(*open).newPages(m_document, m_runner, *this)) {
            connect(own, &TimelinePages::playRequested, this, &TimelinePanel::playRequested);
            for (const TimelinePages::Page& page : own->pages())
                addPage(page, open);
        }
    showFight();
    for (int index = m_tabs->count() - 2; index >= 0; --index) {
        const Shown& page = m_pages[index];
        m_tabs->setTabVisible(index, isOffered(page));
        if (page.tool)
            page.tool->setVisible(page.owner == open);
        if (isOffered(page) && showFirstPage)
            m_tabs->setCurrentIndex(index);
    }
    showCurrentPage();
    arrangeHeader();
}

bool TimelinePanel::isOffered(const Shown& page) const {
    return page.owner == &ruleSetOf(m_document.preset()) && (!page.wanted || page.wanted());
}

void TimelinePanel::offerWantedPages() {
    for (int index = 0; index + 1 < m_tabs->count(); ++index) {
        const bool offered = isOffered(m_pages[index]);
        if (offered == m_tabs->isTabVisible(index))
            continue;
        if (index == m_tabs->currentIndex())
            m_tabs->setCurrentIndex(
                int(std::ranges::find(m_pages, m_pages[index].owner, &Shown::owner) - m_pages.begin()));
        m_tabs->setTabVisible(index, offered);
        arrangeHeader();
    }
}

void TimelinePanel::showCurrentPage() {
    const Shown& current = m_pages[m_tabs->currentIndex()];
    m_stack->setCurrentWidget(current.widget);
    for (const Shown& page : std::as_const(m_pages))
        if (page.tool)
            page.tool->setEnabled(page.widget == current.widget);
    for (QAction* zoom : std::as_const(m_zooms))
        zoom->setEnabled(current.zoomed != nullptr);
}

void TimelinePanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        m_transport->togglePlay();
    else if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return ||
             event->key() == Qt::Key_Enter)
        emit playRequested();
    else
        event->ignore();
}

void TimelinePanel::resizeEvent(QResizeEvent* /*event*/) {
    arrangeHeader();
}

void TimelinePanel::arrangeHeader() {
    m_tabs->updateGeometry(); // Showing a tab does not.
    for (TimelinePages* own : std::as_const(m_ownPages))
        if (own)
            own->fit(width(), narrowWidth);
    const auto fitsInARow = [this](bool compact) {
        m_transport->setCompact(compact);
        return width() >=
               m_tabs->sizeHint().width() + m_transport->sizeHint().width() + m_tools->sizeHint().width();
    };
    const bool oneRow = fitsInARow(width() < narrowWidth) || fitsInARow(true);
    if (oneRow == (m_header->indexOf(m_transport) >= 0))
        return;
    auto* column = static_cast<QBoxLayout*>(layout());
    (oneRow ? column : m_header)->removeWidget(m_transport);
    (oneRow ? m_header : column)->insertWidget(1, m_transport);
}

QToolBar* TimelinePanel::makeTools() {
    auto* tools = new QToolBar(tr("Timeline view"));
    tools->setIconSize({16, 16});
    const auto zoomed = [this] { return m_pages[m_tabs->currentIndex()].zoomed; };
    m_zooms = {tools->addAction(icon(Icon::ZoomOut), tr("Zoom out (-, or the wheel)"), this,
                                [zoomed] { zoomed()->zoom(0.5); }),
               tools->addAction(icon(Icon::ZoomIn), tr("Zoom in (+, or the wheel)"), this,
                                [zoomed] { zoomed()->zoom(2); }),
               tools->addAction(icon(Icon::ZoomFit), tr("Show everything (0)"), this,
                                [zoomed] { zoomed()->showAll(); })};
    return tools;
}

} // namespace golem
