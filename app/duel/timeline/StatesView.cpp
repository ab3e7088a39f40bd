#include "app/duel/timeline/StatesView.h"

#include "app/common/document/Document.h"
#include "app/common/style/Colours.h"
#include "game/duel/DuelFight.h"
#include "game/fight/models/FightRunner.h"

#include <QMouseEvent>
#include <QPainter>

namespace golem {

StatesView::StatesView(Document& document, FightRunner& runner, QWidget* parent)
    : QWidget(parent), m_document(document), m_runner(runner),
      m_graph(stateGraph(document.tuning<duel::Tuning>())) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(tr("States"));
    connect(&document, &Document::playableChanged, this, [this] {
        m_graph = stateGraph(m_document.tuning<duel::Tuning>());
        update();
    });
    connect(&document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::timeUnitChanged, this, qOverload<>(&QWidget::update));
    connect(&runner, &FightRunner::moved, this, [this] {
        if (isVisible() && lit() != m_shown)
            update();
    });
}

LitStates StatesView::lit() const {
    const Fight& fight = m_runner.fight();
    if (!duel::plays(fight) || fight.position() == 0 ||
        !sameStructure(duel::tuningOf(fight), m_document.tuning<duel::Tuning>()))
        return {};
    const duel::Boss& boss = duel::worldOf(fight).boss;
    const bool attacking = boss.phase <= Phase::Recover;
    return {m_graph.current(duel::worldOf(fight)), boss.stage, attacking ? boss.attack : noAttack, boss.slot};
}

QPointF StatesView::centreOf(std::size_t state) const {
    return picture().stateArea(state).center() * zoom();
}

double StatesView::zoom() const {
    const QSizeF least = StatesPicture::leastSize(m_document, m_graph);
    return std::min({1.0, width() / least.width(), height() / least.height()});
}

StatesPicture StatesView::picture() const {
    return {m_document, m_graph, QSizeF(size()) / zoom()};
}

std::optional<int> StatesView::stageAt(QPointF point) const {
    for (int stage = 0; stage < std::ssize(m_document.tuning<duel::Tuning>().stages); ++stage)
        if (picture().stageArea(stage).contains(point / zoom()))
            return stage;
    return {};
}

void StatesView::paintEvent(QPaintEvent* /*event*/) {
    m_shown = lit();
    QPainter painter(this);
    painter.fillRect(rect(), colours::well);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(zoom(), zoom());
    picture().paint(painter, m_shown);
}

void StatesView::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<int> stage = stageAt(event->position()))
        return m_document.select(
            "stages." + std::to_string(*stage) +
            (m_document.tuning<duel::Tuning>().stages[*stage].chooses() ? ".order" : ".pattern"));
    for (std::size_t index = 0; index < m_graph.states.size(); ++index) {
        if (!picture().stateArea(index).contains(event->position() / zoom()))
            continue;
        // Each further click goes on to the next attack's field.
        const std::vector<std::string>& paths = m_graph.states[index].paths;
        const auto current = std::ranges::find(paths, m_document.selection());
        return m_document.select(paths.end() - current > 1 ? *(current + 1) : paths.front());
    }
    m_document.select({});
}

void StatesView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<int> stage = stageAt(event->position()))
        emit playFromRequested(*stage, -1);
    else
        mousePressEvent(event);
}

} // namespace golem
