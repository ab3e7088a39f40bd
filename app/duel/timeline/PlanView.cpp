#include "app/duel/timeline/PlanView.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/common/style/Icons.h"
#include "app/duel/timeline/DuelWords.h"
#include "app/duel/timeline/PatternDrag.h"
#include "app/duel/timeline/PlanMenu.h"
#include "app/duel/timeline/PlanPicture.h"
#include "app/studio/timeline/Painting.h"
#include "game/duel/DuelFight.h"
#include "game/fight/models/FightRunner.h"

#include <QMenu>
#include <QMouseEvent>

namespace golem {
namespace {

using namespace timeline;
using Kind = PlanItem::Kind;

/// Leaves room to drag the last edge outward.
constexpr double headroom = 1.05;

} // namespace

PlanView::PlanView(Document& document, FightRunner& runner, QWidget* parent)
    : LaneView(document, runner, parent), m_patternDrag(new PatternDrag(document, m_plan, *this)) {
    setAccessibleName(tr("Plan"));
    connect(&document, &Document::changed, this, &PlanView::outdate);
    connect(&document, &Document::loaded, this, &PlanView::showAll);
    connect(&document, &Document::ruleSetChanged, this, &PlanView::endDrag);
}

void PlanView::setGhost(const std::optional<duel::Tuning>& ghost) {
    m_plan.items.clear();
    m_plan.ghost = ghost;
    m_plan.ghostRows.clear();
    outdate();
}

QString PlanView::detailsAt(QPointF point) const {
    const PlanItem* item = m_plan.itemAt(point);
    return item && !m_outdated ? PlanPicture{m_document, m_plan}.details(*item) : QString();
}

void PlanView::outdate() {
    m_outdated = true;
    followIfVisible();
}

void PlanView::follow() {
    const int stage = duel::plays(m_runner.fight()) ? duel::worldOf(m_runner.fight()).boss.stage : 0;
    if (std::exchange(m_stagePlayed, stage) != stage) {
        m_stageChanged = m_outdated = true;
    }
    if (m_outdated)
        rebuild();
    showPlayhead();
}

void PlanView::rebuild() {
    m_outdated = false;
    m_plan.rows = planRows(m_document.tuning<duel::Tuning>());
    matchGhostRows();
    if (std::exchange(m_stageChanged, false))
        m_plan.openRow =
            int(std::ranges::find(m_plan.rows, m_stagePlayed, &PlanRow::stage) - m_plan.rows.begin());
    m_plan.openRow = std::clamp(m_plan.openRow, 0, int(m_plan.rows.size()) - 1);
    m_plan.windows = pressWindows(m_document.tuning<duel::Tuning>(), m_plan.rows[m_plan.openRow]);
    if (!m_drag) { // The scale stands still under the pointer.
        TimeScale fitted = scale();
        fitted.setExtent(m_plan.extent() * headroom);
        setScale(fitted);
    }
    arrange();
    invalidate();
}

void PlanView::matchGhostRows() {
    m_plan.ghostRows.clear();
    if (!m_plan.ghost)
        return;
    const auto nameIn = [](const duel::Tuning& tuning, const PlanRow& row) {
        return row.attack == noAttack ? std::string() : tuning.attackNames[row.attack];
    };
    const std::vector<PlanRow> theirs = planRows(*m_plan.ghost);
    for (const PlanRow& row : m_plan.rows) {
        const auto same = std::ranges::find_if(theirs, [&](const PlanRow& other) {
            return other.stage == row.stage &&
                   nameIn(*m_plan.ghost, other) == nameIn(m_document.tuning<duel::Tuning>(), row);
        });
        m_plan.ghostRows.push_back(same == theirs.end() ? PlanRow() : *same);
    }
}

void PlanView::openRow(int row) {
    m_plan.openRow = row;
    outdate();
}

void PlanView::arrange() {
    if (m_outdated)
        return;
    setLanesHeight(m_plan.arrange(m_document.tuning<duel::Tuning>(), scale(), lanesArea()));
    showPlayhead();
}

void PlanView::showPlayhead() {
    const Fight& fight = m_runner.fight();
    if (!duel::plays(fight))
        return setPlayhead({}, 0, 0);
    const duel::Boss& boss = duel::worldOf(fight).boss;
    const bool comparable =
        fight.position() > 0 && sameStructure(duel::tuningOf(fight), m_document.tuning<duel::Tuning>());
    const PlanItem* row = nullptr;
    std::optional<PlanPosition> position;
    for (int place = 0; comparable && !position && (row = m_plan.find(Kind::Row, place)); ++place)
        position = positionIn(m_plan.rows[place], duel::worldOf(fight));
    QRectF skipped;
    if (position) {
        setPlayhead(position->tick, int(row->area.top()), int(row->area.bottom()));
        const PlanItem& item = *m_plan.find(Kind::Bar, row->row, position->bar);
        const Span planned = m_plan.bar(item).span;
        if (boss.phase == Phase::Windup && boss.phaseSpan.length() < planned.length())
            skipped = QRectF(item.area.topLeft(),
                             QPointF(scale().toX(planned.end - boss.phaseSpan.length()), item.area.bottom()));
    } else {
        setPlayhead({});
    }
    if (skipped != m_skipped)
        invalidate((std::exchange(m_skipped, skipped) | skipped).toAlignedRect());
}

void PlanView::paintLanes(QPainter& painter, const QRect& /*area*/) const {
    if (m_outdated)
        return;
    if (!m_document.problems().empty())
        drawText(painter, QRectF(12, 0, gutter - 12, rulerHeight), tr("Last valid values"), colours::problem);
    painter.setClipRect(viewport()->rect().adjusted(0, rulerHeight, 0, 0), Qt::IntersectClip);
    const PlanItem* hovered =
        m_hovered ? m_plan.find(m_hovered->kind, m_hovered->row, m_hovered->index) : nullptr;
    PlanPicture{m_document, m_plan}.paint(painter, hovered, m_drag.has_value());
    painter.fillRect(m_skipped, QBrush(faded(colours::well, 0.6), Qt::BDiagPattern));
}

const PlanItem* PlanView::edgeAt(QPointF point) const {
    return m_document.problems().empty() ? m_plan.edgeAt(point, m_document.selection()) : nullptr;
}

void PlanView::hover(QPointF point) {
    const PlanItem* edge = edgeAt(point);
    const PlanItem* item = m_plan.itemAt(point);
    const bool button = item && (item->kind == Kind::Play || item->kind == Kind::Caption);
    const PlanItem* hovered = edge ? edge : (button ? item : nullptr);
    if (hovered ? m_hovered && m_hovered->area == hovered->area : !m_hovered)
        return;
    m_hovered = hovered ? std::optional(*hovered) : std::nullopt;
    viewport()->setCursor(edge ? Qt::SplitHCursor : (button ? Qt::PointingHandCursor : Qt::ArrowCursor));
    invalidate();
}

void PlanView::mousePressEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    const PlanItem* item = m_plan.itemAt(point);
    if (event->button() != Qt::LeftButton || !item || m_drag)
        return LaneView::mousePressEvent(event);
    hover(point);
    if (const PlanItem* edge = edgeAt(point)) {
        const std::string path = m_plan.bar(*edge).path;
        m_drag = {edge->row, edge->index,
                  path,      m_document.playable().number(path),
                  point.x(), edge->area.right() - point.x()};
        m_document.select(path);
        m_document.beginDrag();
        invalidate();
        return;
    }
    const PlanRow& row = m_plan.rows[item->row];
    if (item->kind == Kind::Play)
        return emit playFromRequested(row.stage,
                                      std::ranges::find(row.bars, Phase::Windup, &PlanBar::phase)->slot);
    if (const auto entry = m_patternDrag->entryOf(*item))
        m_patternDrag->pickUp(patternIn(m_document.preset(), entry->stage)[entry->slot], entry, point);
    else
        LaneView::mousePressEvent(event);
    if (item->kind == Kind::Caption)
        m_pressedCaption = {row.stage, m_plan.bar(*item).slot};
    else
        m_document.select(PlanPicture{m_document, m_plan}.fieldOf(*item));
    if (item->kind == Kind::Heading)
        openRow(item->row);
}

void PlanView::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (m_patternDrag->holding())
        return m_patternDrag->moveTo(event->position(), event->modifiers());
    if (!m_drag) {
        LaneView::mouseMoveEvent(event);
        return hover(event->position());
    }
    // An undo or a reload in the middle of a drag can take its bar away.
    const PlanItem* item = m_plan.find(Kind::Bar, m_drag->row, m_drag->bar);
    if (!item || m_plan.bar(*item).path != m_drag->path)
        return endDrag();
    m_drag->moved = m_drag->moved || x != m_drag->pressX;
    if (m_drag->moved)
        m_document.set(m_drag->path,
                       secondsToEndAt(m_document.playable(), m_plan.stageOf(m_drag->row), m_drag->bar,
                                      scale().toTick(x + m_drag->offset), m_plan.rows[m_drag->row].attack));
}

void PlanView::mouseReleaseEvent(QMouseEvent* event) {
    LaneView::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton) {
        if (!m_patternDrag->drop() && m_pressedCaption)
            emit playFromRequested(m_pressedCaption->stage, m_pressedCaption->slot);
        endDrag();
    }
    hover(event->position());
}

void PlanView::endDrag() {
    m_pressedCaption.reset();
    m_patternDrag->cancel();
    m_document.endDrag();
    if (std::exchange(m_drag, {}))
        outdate();
}

void PlanView::contextMenuEvent(QContextMenuEvent* event) {
    const PlanItem* item = m_plan.itemAt(event->pos());
    if (event->reason() != QContextMenuEvent::Mouse)
        item = nullptr;
    const int stage = m_plan.stageOf(item ? item->row : m_plan.openRow);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&m_document, &Document::ruleSetChanged, menu, &QMenu::close);
    int slot = 0;
    for (const int attack : loopOf(m_document.tuning<duel::Tuning>(), stage))
        menu->addAction(
            icon(Icon::Play),
            tr("Play from %1").arg(menuText(attackName(m_document.tuning<duel::Tuning>(), attack))), this,
            [this, stage, from = slot++] { emit playFromRequested(stage, from); });
    addPatternActions(*menu, m_document, stage, item ? m_patternDrag->entryOf(*item) : std::nullopt);
    menu->popup(event->globalPos());
}

void PlanView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape && (m_drag || m_patternDrag->holding())) {
        if (m_drag)
            m_document.set(m_drag->path, m_drag->secondsBefore);
        endDrag();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        if (!event->isAutoRepeat()) // A held key is one undo step.
            m_document.beginDrag();
        nudge((key == Qt::Key_Left ? -1 : 1) * (event->modifiers() & Qt::ShiftModifier ? 10 : 1));
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        selectNeighbour(key == Qt::Key_Up ? -1 : 1);
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        openRow(m_plan.openRow + (key == Qt::Key_PageUp ? -1 : 1));
    } else {
        LaneView::keyPressEvent(event);
    }
}

void PlanView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat() && !m_drag && !m_patternDrag->holding())
        endDrag();
    event->ignore();
}

void PlanView::focusOutEvent(QFocusEvent* /*event*/) {
    endDrag();
}

void PlanView::leaveEvent(QEvent* /*event*/) {
    if (!m_drag)
        hover({-1, -1});
}

void PlanView::nudge(int frames) {
    const std::string path = m_document.selection();
    const std::optional<Slot> slot = m_document.preset().slotAt(path);
    if (slot && slot->field->unit == Unit::Seconds && m_document.preset().applies(*slot) &&
        m_document.preset().at(path) != Value())
        m_document.set(path, nudged(m_document.preset().number(path), frames,
                                    m_document.tuning<duel::Tuning>().frameRate));
}

void PlanView::selectNeighbour(int direction) {
    std::vector<const PlanBar*> bars; // The first for each field.
    const auto indexOf = [&bars](const std::string& path) {
        return std::ranges::find(bars, path, &PlanBar::path) - bars.begin();
    };
    for (const PlanBar& bar : m_plan.rows[m_plan.openRow].bars)
        if (indexOf(bar.path) == std::ssize(bars))
            bars.push_back(&bar);
    const auto count = std::ssize(bars);
    const auto current = indexOf(m_document.selection());
    const PlanBar next = *bars[current == count ? 0 : (current + direction + count) % count];
    m_document.select(next.path);
    TimeScale turned = scale();
    turned.reveal(next.span.end);
    setScale(turned);
}

} // namespace golem
