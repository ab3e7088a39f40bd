#include "app/duel/timeline/PatternDrag.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/duel/timeline/PlanLayout.h"
#include "app/studio/timeline/LaneView.h"
#include "app/studio/timeline/Painting.h"

#include <QApplication>
#include <QScrollBar>

#include <algorithm>

namespace golem {
namespace {

using namespace timeline;
using Kind = PlanItem::Kind;

constexpr double slack =
    28; // Pixels above and below the view in which a drag scrolls it, and is still over it.

/// Where each attack of a row begins, and where the last ends. `count` leaves a finisher out.
std::vector<double> gapsIn(const PlanLayout& plan, int row, std::size_t count) {
    std::vector<double> gaps;
    for (const PlanItem& item : plan.items) {
        if (item.kind != Kind::Bar || item.row != row || gaps.size() > count)
            continue;
        if (plan.bar(item).phase == Phase::Windup && gaps.empty())
            gaps.push_back(item.area.left());
        else if (plan.bar(item).phase == Phase::Gap)
            gaps.push_back(item.area.right());
    }
    return gaps;
}

} // namespace

PatternDrag::PatternDrag(Document& document, const PlanLayout& plan, QAbstractScrollArea& view)
    : QWidget(view.viewport()), m_document(document), m_plan(plan), m_view(view) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&document, &Document::changed, this, &PatternDrag::cancel);
}

int PatternDrag::stageEdited(int row) const {
    return m_document.tuning<duel::Tuning>().rules.phases ? m_plan.stageOf(row) : 0;
}

std::optional<PatternPlace> PatternDrag::entryOf(const PlanItem& item) const {
    if ((item.kind != Kind::Bar && item.kind != Kind::Caption) || !m_document.problems().empty())
        return {};
    const PlanBar& bar = m_plan.bar(item);
    if (bar.attack == noAttack ||
        bar.slot >=
            std::ssize(stagePlayed(m_document.tuning<duel::Tuning>(), m_plan.stageOf(item.row)).pattern))
        return {};
    return PatternPlace{stageEdited(item.row), bar.slot};
}

void PatternDrag::pickUp(const std::string& attack, std::optional<PatternPlace> from, QPointF point) {
    cancel();
    // With a problem in the preset, the rows show older patterns than it holds.
    if (m_document.problems().empty())
        m_load = {attack, from, point};
}

void PatternDrag::moveTo(QPointF point, Qt::KeyboardModifiers modifiers) {
    if (!m_load ||
        (isHidden() && (point - m_load->point).manhattanLength() < QApplication::startDragDistance()))
        return;
    setGeometry(parentWidget()->rect());
    if (point.x() >= 0 && (point.y() < LaneView::rulerHeight || point.y() > height() - 8))
        m_view.verticalScrollBar()->triggerAction(point.y() < LaneView::rulerHeight
                                                      ? QScrollBar::SliderSingleStepSub
                                                      : QScrollBar::SliderSingleStepAdd);
    m_load->point = point;
    m_outcome = outcomeAt(point, modifiers.testFlag(Qt::ControlModifier));
    show();
    update();
}

bool PatternDrag::drop() {
    const bool moved = !isHidden();
    const Outcome outcome = m_outcome;
    cancel();
    if (outcome.preset)
        m_document.replace(*outcome.preset, outcome.words);
    return moved;
}

void PatternDrag::cancel() {
    m_load.reset();
    m_outcome = {};
    hide();
}

const PlanItem* PatternDrag::rowNear(QPointF point) const {
    if (!QRectF(rect()).adjusted(0, -slack, slack, slack).contains(point))
        return nullptr;
    const double y =
        std::clamp<double>(point.y(), LaneView::rulerHeight, std::max(height(), LaneView::rulerHeight));
    const PlanItem* row = nullptr;
    for (const PlanItem& item : m_plan.items)
        if (item.kind == Kind::Row && (!row || item.area.top() <= y))
            row = &item;
    return row;
}

PatternDrag::Outcome PatternDrag::outcomeAt(QPointF point, bool copying) const {
    const Preset& preset = m_document.preset();
    const Load& load = m_load.value();
    const QString name = toQString(load.attack);
    const QString needsOne = tr("A pattern needs at least one attack");
    const PlanItem* row = rowNear(point);
    if (!row && (!load.from || copying))
        return {.words = name};
    if (!row) {
        const std::optional<Preset> shorter = withPatternEntryRemoved(preset, load.from.value());
        return {shorter, shorter ? tr("Take %1 out").arg(name) : needsOne};
    }

    const int stage = stageEdited(row->row);
    if (m_plan.rows[row->row].attack != noAttack)
        return {withChoiceAdded(preset, load.attack, stage),
                tr("Add %1 to the choices").arg(name),
                {LaneView::gutter + 4, row->area.top() + 2, LaneView::gutter + 4, row->area.bottom() - 3}};
    const std::size_t count = patternIn(preset, stage).size();
    const std::vector<double> gaps = gapsIn(m_plan, row->row, count);
    const auto nearest =
        std::ranges::min_element(gaps, {}, [&](double x) { return std::abs(x - point.x()); });
    const PatternPlace before{stage, int(nearest - gaps.begin())};
    const bool moving = load.from && !copying;
    const std::optional<Preset> edited = moving ? withPatternEntryMoved(preset, *load.from, before)
                                                : withAttackInserted(preset, load.attack, before);
    if (!edited)
        return {.words = count < duel::maxPatternLength
                             ? needsOne
                             : tr("A pattern holds %1 attacks at most").arg(count)};
    return {edited,
            (moving ? tr("Move %1") : tr("Insert %1")).arg(name),
            {*nearest, row->area.top() + 2, *nearest, row->area.bottom() - 3}};
}

void PatternDrag::paintEvent(QPaintEvent* /*event*/) {
    if (!m_load)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(rect().adjusted(LaneView::gutter, LaneView::rulerHeight, 0, 0));
    for (const PlanItem& item : m_plan.items)
        if (m_load->from && entryOf(item) == m_load->from)
            painter.fillRect(item.area.toAlignedRect(), faded(colours::well, 0.65));
    if (!m_outcome.gap.isNull()) {
        painter.setPen(QPen(colours::accent, 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(m_outcome.gap);
        drawArrowHead(painter, m_outcome.gap.p1() + QPointF(0, 8), {0, 1}, 10, colours::accent);
    }

    painter.setClipping(false);
    QRectF chip(0, 0, std::min(textWidth(m_outcome.words, Type::Label) + 18, 280.0), 20);
    chip.moveTo(std::max(2.0, std::min(m_load->point.x() + 12, width() - chip.width() - 2)),
                std::max(2.0, std::min(m_load->point.y() + 8, height() - chip.height() - 2)));
    const QColor deed = m_outcome.gap.isNull() ? colours::problem : colours::accent;
    painter.setPen(colours::well);
    painter.setBrush(m_outcome.preset ? deed : colours::muted);
    painter.drawRoundedRect(chip, 5, 5);
    drawText(painter, chip.adjusted(6, 0, -6, 0), m_outcome.words, colours::well, Type::Label,
             Qt::AlignHCenter);
}

} // namespace golem
