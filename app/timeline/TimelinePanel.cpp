#include "app/timeline/TimelinePanel.h"

#include "app/document/Document.h"
#include "app/document/Wording.h"
#include "app/style/Colours.h"
#include "app/style/FileDialogs.h"
#include "app/style/Icons.h"
#include "app/timeline/AttackPalette.h"
#include "app/timeline/PlanView.h"
#include "app/timeline/StatesView.h"
#include "app/timeline/TracksView.h"
#include "app/timeline/WindupChart.h"
#include "app/transport/TransportBar.h"
#include "game/formats/PresetFile.h"
#include "game/models/FightRunner.h"
#include "game/preset/BadInput.h"
#include "game/preset/BuiltIns.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace golem {
namespace {

/// In a narrower panel the plan needs all the room.
constexpr int leastWidthForChart = 640;

QBoxLayout* packed(QBoxLayout::Direction direction, QWidget* parent = nullptr) {
    auto* layout = new QBoxLayout(direction, parent);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

} // namespace

TimelinePanel::TimelinePanel(Document& document, FightRunner& runner, QWidget* parent)
    : QWidget(parent), m_document(document), m_runner(runner), m_tabs(new QTabBar),
      m_transport(new TransportBar(runner)), m_plan(new PlanView(document, runner)),
      m_palette(new AttackPalette(document, *m_plan)), m_windups(new WindupChart(document, runner)),
      m_tracks(new TracksView(document, runner)) {
    auto* planPage = new QWidget;
    packed(QBoxLayout::LeftToRight, planPage)->addWidget(m_palette);
    planPage->layout()->addWidget(m_plan);
    planPage->layout()->addWidget(m_windups);
    auto* states = new StatesView(document, runner);
    auto* pages = new QStackedWidget;
    const auto addPage = [&](QWidget* page, const QString& name, const QString& help) {
        pages->addWidget(page);
        m_tabs->setTabToolTip(m_tabs->addTab(name), help);
    };
    addPage(planPage, tr("Plan"),
            tr("The boss's cycle to scale: drag an edge to retime it, or an attack to move it"));
    addPage(states, tr("States"), tr("The boss's phases, and what moves it on"));
    addPage(m_tracks, tr("Fight"), tr("What happened: drag to rewind"));
    pages->setMinimumHeight(100);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_tabs->setUsesScrollButtons(false);
    setStyleSheet(
        "QTabBar::tab { height: 20px; } QToolBar { padding: 1px 6px; } QSpinBox { padding: 1px 4px; }");

    m_header = packed(QBoxLayout::LeftToRight);
    m_header->addWidget(m_tabs);
    m_header->addWidget(m_transport);
    m_header->addStretch();
    m_tools = makeTools();
    m_header->addWidget(m_tools);
    QBoxLayout* column = packed(QBoxLayout::TopToBottom, this);
    column->addLayout(m_header);
    column->addWidget(pages, 1);

    connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(m_transport, &TransportBar::playRequested, this, &TimelinePanel::playRequested);
    connect(m_plan, &PlanView::playFromRequested, this, &TimelinePanel::playFrom);
    connect(states, &StatesView::playFromRequested, this, &TimelinePanel::playFrom);
    const auto showReplay = [this] {
        if (m_runner.mode() == FightRunner::Mode::Reviewing)
            showView(View::Fight);
    };
    connect(&runner, &FightRunner::fightChanged, this, showReplay);
    connect(&document, &Document::ruleSetChanged, this, &TimelinePanel::followRuleSet);
    if (!document.isDuel())
        followRuleSet();
    showReplay();
}

/// Only a duel has a plan and states.
void TimelinePanel::followRuleSet() {
    const bool duel = m_document.isDuel();
    if (!duel)
        showView(View::Fight);
    for (const View view : {View::Plan, View::States})
        m_tabs->setTabVisible(int(view), duel);
    m_pin->setVisible(duel);
    m_pinCurrent->setEnabled(duel); // Its menu may be open as a reload changes the rules.
    if (duel && m_runner.mode() == FightRunner::Mode::Waiting)
        showView(View::Plan);
    arrangeHeader();
}

QList<QAction*> TimelinePanel::transportActions() const {
    return m_transport->commands();
}

void TimelinePanel::showView(View view) {
    m_tabs->setCurrentIndex(int(view));
}

void TimelinePanel::pin(const Preset* preset) {
    const std::optional<duel::Tuning> ghost = preset ? std::optional(compile(*preset)) : std::nullopt;
    m_plan->setGhost(ghost);
    m_windups->setGhost(ghost);
    m_unpin->setEnabled(ghost.has_value());
    m_pin->setIcon(ghost ? icon(Icon::Pin, colours::changed) : icon(Icon::Pin));
    m_pin->setToolTip(toolTipText(ghost ? tr("Pinned as a ghost: %1").arg(QString::fromStdString(ghost->name))
                                        : tr("Pin a preset as a ghost, to compare with")));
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
    m_windups->setVisible(width() >= leastWidthForChart + m_palette->width());
    m_transport->setCompact(width() < leastWidthForChart);
    const bool oneRow =
        width() >= m_tabs->sizeHint().width() + m_transport->sizeHint().width() + m_tools->sizeHint().width();
    if (oneRow == (m_header->indexOf(m_transport) >= 0))
        return;
    auto* column = static_cast<QBoxLayout*>(layout());
    (oneRow ? column : m_header)->removeWidget(m_transport);
    (oneRow ? m_header : column)->insertWidget(1, m_transport);
}

QToolBar* TimelinePanel::makeTools() {
    auto* tools = new QToolBar(tr("Timeline view"));
    tools->setIconSize({16, 16});
    m_pin = tools->addAction(tr("Pin"));
    auto* pinButton = static_cast<QToolButton*>(tools->widgetForAction(m_pin));
    pinButton->setMenu(makePinMenu());
    pinButton->setPopupMode(QToolButton::InstantPopup);
    pin(nullptr);
    const QList<QAction*> zooms{tools->addAction(icon(Icon::ZoomOut), tr("Zoom out (-, or the wheel)"), this,
                                                 [this] { zoomedView().zoom(0.5); }),
                                tools->addAction(icon(Icon::ZoomIn), tr("Zoom in (+, or the wheel)"), this,
                                                 [this] { zoomedView().zoom(2); }),
                                tools->addAction(icon(Icon::ZoomFit), tr("Show everything (0)"), this,
                                                 [this] { zoomedView().showAll(); })};
    connect(m_tabs, &QTabBar::currentChanged, this, [this, zooms](int view) {
        m_pin->setEnabled(View(view) == View::Plan);
        for (QAction* zoom : zooms)
            zoom->setEnabled(View(view) != View::States);
    });
    return tools;
}

QMenu* TimelinePanel::makePinMenu() {
    auto* menu = new QMenu(this);
    m_pinCurrent =
        menu->addAction(tr("Pin the Current Values"), this, [this] { pin(&m_document.playable()); });
    for (const std::string& name : builtInNames())
        menu->addAction(tr("Pin the Built-in “%1”").arg(name.c_str()), this, [this, name] {
            const Preset preset = builtInPreset(name);
            pin(&preset);
        });
    menu->addAction(tr("Pin a File…"), this, &TimelinePanel::pinFile);
    menu->addSeparator();
    m_unpin = menu->addAction(tr("Unpin"), this, [this] { pin(nullptr); });
    return menu;
}

void TimelinePanel::pinFile() {
    const QString path = askPresetToRead(*this, m_document.filePath());
    if (path.isEmpty())
        return;
    try {
        const Preset preset = readPresetFile(path);
        requireDuel(preset, "pinning");
        pin(&preset);
    } catch (const BadInput& error) {
        Message(*this, tr("Cannot Pin Preset"), error.what()).exec();
    }
}

void TimelinePanel::playFrom(int stage, int slot) {
    m_runner.start(startOf(m_document.tuning(), stage, slot));
    emit playRequested();
}

LaneView& TimelinePanel::zoomedView() const {
    return View(m_tabs->currentIndex()) == View::Fight ? static_cast<LaneView&>(*m_tracks) : *m_plan;
}

} // namespace golem
