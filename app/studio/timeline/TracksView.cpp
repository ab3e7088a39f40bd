#include "app/studio/timeline/TracksView.h"

#include "app/common/document/Document.h"
#include "app/common/style/Colours.h"
#include "app/studio/RuleSetTools.h"
#include "app/studio/timeline/Painting.h"
#include "game/fight/models/FightRunner.h"

#include <QMouseEvent>

#include <cmath>

namespace golem {
namespace {

using namespace timeline;

constexpr double firstExtent = 20 * ticksPerSecond;
/// A growing fight is given room in steps, so that most frames redraw only its newest pixels.
constexpr double extentGrowth = 1.5;
constexpr int eventReach = 160; // Pixels back that a new event can change: a cut bar's label.
constexpr double handleReach = 6;

} // namespace

TracksView::TracksView(Document& document, FightRunner& runner, QWidget* parent)
    : LaneView(document, runner, parent) {
    setAccessibleName(tr("Fight"));
    connect(&runner, &FightRunner::stateChanged, this, &TracksView::followIfVisible);
    connect(&runner, &FightRunner::fightChanged, this, [this] {
        m_ruleSet = nullptr;
        m_outdated = true;
        m_scrubbing = false;
        m_loopAnchor.reset();
    });
    connect(&document, &Document::playableChanged, this, [this] { invalidate(); });
}

FightLanes& TracksView::lanes() const {
    if (const RuleSet& ruleSet = m_runner.fight().ruleSet(); std::exchange(m_ruleSet, &ruleSet) != &ruleSet)
        m_lanes = toolsOf(ruleSet).newLanes();
    return *m_lanes;
}

TracksCanvas TracksView::canvas() const {
    return {m_document, m_runner.fight(), lanes().tracks(), scale(), lanesArea()};
}

QString TracksView::detailsAt(QPointF point) const {
    if (point.y() < rulerHeight)
        return tr("Drag to scrub. Shift-drag to loop a range.");
    return lanes().details(canvas(), point);
}

void TracksView::follow() {
    const Fight& fight = m_runner.fight();
    const Tick drawnUpTo = lanes().tracks().ticksRead;
    const bool newEvents = lanes().tracks().eventsRead < fight.events().size();
    const int verticalScale = lanes().verticalScale();
    lanes().tracks().catchUp(fight);
    fitScale(m_outdated);
    m_outdated = m_outdated || verticalScale != lanes().verticalScale();
    const bool loopChanged = std::exchange(m_loop, m_runner.loop()) != m_runner.loop();
    if (std::exchange(m_outdated, false) || loopChanged || (drawnUpTo == 0 && newEvents))
        invalidate();

    const auto column = [this](Tick tick) {
        return qRound(std::clamp(scale().toX(tick), 0.0, double(width())));
    };
    if (newEvents || column(drawnUpTo) != column(fight.length()))
        invalidate(QRect(QPoint(column(drawnUpTo) - (newEvents ? eventReach : 24), 0),
                         QPoint(column(fight.length()) + (newEvents ? 32 : 8), height())));
    const std::array<double, 4> readings = lanes().readings(canvas());
    if (std::exchange(m_readings, readings) != readings)
        invalidate({0, 0, gutter, height()});
    arrange();
}

void TracksView::fitScale(bool newFight) {
    const Fight& fight = m_runner.fight();
    const bool finished = !fight.events().empty() && fight.events().back().type == EventType::End;
    const bool opened = newFight && m_runner.mode() == FightRunner::Mode::Reviewing;
    TimeScale fitted = scale();
    if (finished || opened)
        fitted.setExtent(fight.length());
    else if (newFight || fight.length() > fitted.extent())
        fitted.setExtent(std::max(firstExtent, fight.length() * extentGrowth));
    if (newFight && fight.position() == 0)
        fitted.showAll();
    // The view turns the page with the playhead, unless the user has moved it elsewhere.
    const Tick before = std::exchange(m_position, fight.position());
    const bool watched = before >= scale().first() && before <= scale().last();
    if (before != m_position && !m_scrubbing && (watched || m_runner.paused()))
        fitted.reveal(m_position);
    setScale(fitted);
}

void TracksView::arrange() {
    setLanesHeight(lanes().leastHeight());
    setPlayhead(m_runner.fight().length() > 0 ? std::optional<double>(m_runner.fight().position())
                                              : std::nullopt,
                0, height());
}

void TracksView::paintLanes(QPainter& painter, const QRect& area) const {
    painter.save();
    painter.setClipRect(viewport()->rect().adjusted(0, rulerHeight, 0, 0), Qt::IntersectClip);
    lanes().paint(canvas(), painter, area);
    painter.restore();
    if (!m_loop)
        return;
    painter.setClipRect(viewport()->rect().adjusted(gutter, 0, 0, 0), Qt::IntersectClip);
    const auto column = [this](Tick tick) {
        return qRound(std::clamp(scale().toX(tick), 0.0, width() + 10.0));
    };
    const int left = column(m_loop->begin);
    const int right = column(m_loop->end);
    painter.fillRect(0, rulerHeight, left, height(), faded(colours::well, 0.5));
    painter.fillRect(right, rulerHeight, width(), height(), faded(colours::well, 0.5));
    painter.fillRect(left, 0, right - left, rulerHeight, faded(colours::accent, 0.3));
    for (const int x : {left, right}) {
        painter.fillRect(x, 0, 1, height(), colours::accent);
        painter.fillRect(x - 2, 0, 5, rulerHeight, colours::accent);
    }
}

Tick TracksView::tickAt(double x) const {
    return Tick(std::lround(std::clamp<double>(scale().toTick(x), 0, m_runner.fight().length())));
}

void TracksView::scrubTo(Tick tick) {
    if (m_runner.fight().length() == 0)
        return;
    m_runner.seek(tick); // First, so that a live fight is never seen to pause.
    m_runner.setPaused(true);
}

std::optional<Tick> TracksView::loopAnchorAt(QPointF point) const {
    if (!m_loop || point.y() > rulerHeight)
        return {};
    if (std::abs(scale().toX(m_loop->end) - point.x()) <= handleReach)
        return m_loop->begin;
    return std::abs(scale().toX(m_loop->begin) - point.x()) <= handleReach ? std::optional(m_loop->end)
                                                                           : std::nullopt;
}

void TracksView::mousePressEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (event->button() != Qt::LeftButton || point.x() < gutter)
        return LaneView::mousePressEvent(event);
    m_loopAnchor = event->modifiers() & Qt::ShiftModifier ? tickAt(point.x()) : loopAnchorAt(point);
    if (m_loopAnchor)
        return;
    const std::string field = lanes().fieldAt(canvas(), point);
    if (!field.empty())
        m_document.select(field);
    m_scrubbing = true;
    scrubTo(tickAt(point.x()));
}

void TracksView::mouseMoveEvent(QMouseEvent* event) {
    const Tick tick = tickAt(event->position().x());
    if (m_loopAnchor) {
        m_runner.setLoop(Span{std::min(tick, *m_loopAnchor), std::max(tick, *m_loopAnchor)});
    } else if (m_scrubbing) {
        scrubTo(tick);
    } else {
        LaneView::mouseMoveEvent(event);
        viewport()->setCursor(loopAnchorAt(event->position()) ? Qt::SplitHCursor : Qt::ArrowCursor);
    }
}

void TracksView::mouseReleaseEvent(QMouseEvent* event) {
    LaneView::mouseReleaseEvent(event);
    m_scrubbing = false;
    m_loopAnchor.reset();
}

void TracksView::keyPressEvent(QKeyEvent* event) {
    const Fight& fight = m_runner.fight();
    const Tick stride = event->modifiers() & Qt::ShiftModifier ? ticksPerSecond / 10 : 1;
    switch (event->key()) {
    case Qt::Key_Left:
        return scrubTo(fight.position() - stride);
    case Qt::Key_Right:
        return scrubTo(fight.position() + stride);
    case Qt::Key_Home:
        return scrubTo(0);
    case Qt::Key_End:
        return scrubTo(fight.length());
    case Qt::Key_I:
        return m_runner.setLoop(Span{fight.position(), m_loop ? m_loop->end : fight.length()});
    case Qt::Key_O:
        return m_runner.setLoop(Span{m_loop ? m_loop->begin : 0, fight.position()});
    default:
        LaneView::keyPressEvent(event);
    }
}

} // namespace golem
