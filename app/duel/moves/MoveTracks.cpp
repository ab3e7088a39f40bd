#include "app/duel/moves/MoveTracks.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/duel/inspector/AttackActions.h"
#include "app/duel/timeline/DuelWords.h"
#include "app/studio/timeline/Painting.h"
#include "game/duel/DuelFight.h"
#include "game/fight/models/FightRunner.h"

#include <QElapsedTimer>
#include <QMenu>
#include <QMouseEvent>

namespace golem {
namespace {

using namespace timeline;

// Pixels.
constexpr double leastTrackHeight = 17;
constexpr double mostTrackHeight = 30;
constexpr double gripReach = 5;

} // namespace

MoveTracks::MoveTracks(Document& document, FightRunner& runner, const Move& move)
    : LaneView(document, runner, nullptr), m_move(move), m_drag(document) {
    setAccessibleName(tr("Move"));
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &MoveTracks::findAnswers);
    connect(&document, &Document::ruleSetChanged, &m_pause, &QTimer::stop);
}

void MoveTracks::findAnswers() {
    constexpr int oneFrame = 16; // Milliseconds.
    m_pause.stop();
    const duel::Tuning& tuning = m_document.tuning<duel::Tuning>();
    if (m_move.index == noAttack || m_move.index >= std::ssize(tuning.attacks))
        return;
    QElapsedTimer clock;
    clock.start();
    TickBudget endless;
    m_answers = stringWindows(Rehearsal::asTyped(tuning, m_move.index, m_move.dummyDistance), endless);
    m_answersAreSlow = clock.elapsed() > oneFrame;
    invalidate();
}

void MoveTracks::rebuild() {
    constexpr double headroom = 1.08;
    const duel::Tuning& tuning = m_document.tuning<duel::Tuning>();
    m_bars = MoveBars(m_document.playable(), m_move);
    m_lanes = answersTo(tuning, {m_move.index});
    if (m_document.dragging() && m_answersAreSlow)
        m_pause.start();
    else
        findAnswers();
    if (!m_drag.active()) { // The scale stands still under the pointer.
        TimeScale fitted = scale();
        fitted.setExtent(headroom * std::ranges::max(m_bars.bars, {}, [](const MoveBar& bar) {
                                        return bar.span.end;
                                    }).span.end);
        setScale(fitted);
    }
    arrange();
    invalidate();
}

void MoveTracks::arrange() {
    const auto tracks = double(std::max<qsizetype>(m_bars.trackNames.size() + std::ssize(m_lanes), 1));
    m_trackHeight =
        std::clamp(std::floor((lanesArea().height() - 4) / tracks), leastTrackHeight, mostTrackHeight);
    setLanesHeight(int(tracks * leastTrackHeight) + 4);
    follow();
}

/// The playhead follows a rehearsal, or a fight while it has this attack.
void MoveTracks::follow() {
    const Fight& fight = m_runner.fight();
    std::optional<double> tick;
    if (m_runner.rehearsing()) {
        tick = fight.position();
    } else if (duel::plays(fight) && fight.position() > 0) {
        const duel::Boss& boss = duel::worldOf(fight).boss;
        if (boss.phase <= Phase::Recover && !m_bars.bars.empty() &&
            duel::tuningOf(fight).attackNames[boss.attack] == m_move.name) {
            const Span bar = m_bars.bars.at(std::size_t(boss.phase)).span;
            tick = bar.begin + double(bar.length()) * (fight.position() - boss.phaseSpan.begin) /
                                   std::max(boss.phaseSpan.length(), 1);
        }
    }
    setPlayhead(tick, 0, height());
}

QRectF MoveTracks::areaOf(int track, Span span) const {
    const double left = scale().toX(span.begin);
    return {left, lanesArea().top() + 3 + track * m_trackHeight, scale().toX(span.end) - left,
            m_trackHeight - 3};
}

int MoveTracks::trackAt(QPointF point) const {
    return point.y() < rulerHeight ? -1
                                   : int(std::floor((point.y() - lanesArea().top() - 2) / m_trackHeight));
}

const MoveBar* MoveTracks::barAt(QPointF point) const {
    const auto found = std::find_if(m_bars.bars.rbegin(), m_bars.bars.rend(), [&](const MoveBar& bar) {
        return bar.track == trackAt(point) && point.x() >= std::max<double>(areaOf(bar).left(), gutter) &&
               point.x() <= areaOf(bar).right();
    });
    return found == m_bars.bars.rend() ? nullptr : &*found;
}

/// An edge is taken from outside its bar, so that even a narrow bar keeps a body to be moved by.
const TimeGrip* MoveTracks::gripAt(QPointF point) const {
    const TimeGrip* nearest = nullptr;
    double least = gripReach;
    for (const MoveBar& bar : m_bars.bars)
        for (const TimeGrip& grip : bar.grips) {
            if (bar.track != trackAt(point) || point.x() < gutter || grip.place == TimeGrip::Place::Body)
                continue;
            const QRectF area = areaOf(bar);
            const bool start = grip.place == TimeGrip::Place::Start;
            const double inward = start ? point.x() - area.left() : area.right() - point.x();
            // Where two edges meet, the selected field's is taken.
            const double away = std::abs(inward) - (grip.path == m_document.selection() ? 0.5 : 0);
            if (inward <= area.width() / 4 && away <= least) {
                least = away;
                nearest = &grip;
            }
        }
    const MoveBar* bar = barAt(point);
    return !nearest && bar && bar->grips.front().place == TimeGrip::Place::Body ? &bar->grips.front()
                                                                                : nearest;
}

void MoveTracks::paintLanes(QPainter& painter, const QRect& /*area*/) const {
    if (!m_document.problems().empty())
        drawText(painter, QRectF(12, 0, gutter - 12, rulerHeight), tr("Last valid values"), colours::problem);
    painter.setClipRect(viewport()->rect().adjusted(0, rulerHeight, 0, 0), Qt::IntersectClip);
    const int selected = m_move.hitWith(m_document.selection()) + 1;
    for (int track = 0; track < m_bars.trackNames.size() + std::ssize(m_lanes); ++track) {
        const QRectF strip(0, areaOf(track, {}).top() - 1, width(), m_trackHeight - 1);
        const auto lane = track - m_bars.trackNames.size();
        if (track == selected && selected > 0)
            painter.fillRect(strip, faded(colours::accent, 0.12));
        if (lane == 0)
            painter.fillRect(QRectF(0, strip.top() - 1, width(), 1), colours::line);
        drawText(painter, {10, strip.top(), gutter - 12.0, strip.height()},
                 lane < 0 ? m_bars.trackNames[track]
                          : laneName(m_document.tuning<duel::Tuning>(), m_lanes[lane]),
                 lane < 0 ? colours::text : answerColour(m_lanes[lane]));
    }
    painter.setClipRect(viewport()->rect().adjusted(gutter, 0, 0, 0), Qt::IntersectClip);
    for (const MoveBar& bar : m_bars.bars) {
        if (bar.span.length() == 0)
            continue;
        painter.setOpacity(bar.faint ? 0.6 : 1);
        const QRectF area = areaOf(bar);
        const QString length =
            bar.name.isEmpty() ? QString() : m_document.timeText(toSeconds(bar.span.length()));
        drawBar(painter, area, {bar.colour, bar.name, length, bar.path == m_document.selection()}, gutter);
        const bool labelBeside =
            bar.track > 0 && !bar.faint && area.width() < textWidth(bar.name, Type::Label) + 8;
        if (labelBeside) {
            Tick end = 0;
            for (const MoveBar& other : m_bars.bars)
                end = other.track == bar.track ? std::max(end, other.span.end) : end;
            drawText(painter, {scale().toX(end) + 5, area.top(), 90, area.height()}, bar.name,
                     bar.colour.lighter(135));
        }
    }
    painter.setOpacity(1);
    paintAnswers(painter);
    if (m_drag.active())
        drawBubble(painter, m_pointer, m_drag.caption(), painter.clipBoundingRect());
}

void MoveTracks::paintAnswers(QPainter& painter) const {
    for (std::size_t lane = 0; lane < m_lanes.size(); ++lane) {
        const int track = int(m_bars.trackNames.size() + qsizetype(lane));
        bool any = false;
        for (const PressWindow& window : m_answers.windows)
            if (window.answer == m_lanes[lane]) {
                any = true;
                drawBar(
                    painter, areaOf(track, window.span).adjusted(0, 1, 0, -1),
                    {answerColour(window.answer), {}, m_document.timeText(toSeconds(window.span.length()))},
                    gutter);
            }
        const QString why = !m_answers.reachesDummy ? tr("The attack misses the dummy where it stands")
                            : !m_answers.complete   ? tr("Too many blows to judge")
                                                    : tr("No way through with this");
        if (!any && (m_answers.reachesDummy || lane == 0))
            drawText(painter, {gutter + 10.0, areaOf(track, {}).top(), 400, m_trackHeight - 3}, why,
                     colours::faint);
    }
}

QString MoveTracks::detailsAt(QPointF point) const {
    if (const TimeGrip* grip = gripAt(point))
        return tr("Drag to change %1.").arg(fieldTitle(m_document.playable(), grip->path));
    const auto lane = trackAt(point) - m_bars.trackNames.size();
    if (lane < 0 || lane >= std::ssize(m_lanes))
        return {};
    return tr("When to begin this answer so that the whole attack can be got through,\nwith cooldown and "
              "stamina counted, from %1 units away.")
               .arg(localNumber(m_move.dummyDistance, 1)) +
           (m_answers.complete ? QString()
                               : '\n' + tr("There were too many ways to try, so some may be missing."));
}

void MoveTracks::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
    const int hit = trackAt(m_pointer) - 1;
    if (const TimeGrip* found = gripAt(m_pointer); found && event->button() == Qt::LeftButton) {
        const TimeGrip grip = *found;
        m_drag.begin(grip.path, m_pointer, [grip, perTick = scale().pixelsPerTick()](QPointF moved) {
            return grip.edit(toSeconds(moved.x() / perTick));
        });
        return invalidate();
    }
    if (const MoveBar* bar = barAt(m_pointer))
        m_document.select(std::string(bar->path));
    else if (hit >= 0 && hit < m_move.values.hits.size())
        m_document.select(m_move.pathOf(hit, "shape"));
    LaneView::mousePressEvent(event);
}

void MoveTracks::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->position();
    if (m_drag.active()) {
        m_drag.moveTo(m_pointer);
        return invalidate();
    }
    LaneView::mouseMoveEvent(event);
    const TimeGrip* grip = gripAt(m_pointer);
    viewport()->setCursor(!grip                                  ? Qt::ArrowCursor
                          : grip->place == TimeGrip::Place::Body ? Qt::SizeAllCursor
                                                                 : Qt::SplitHCursor);
}

void MoveTracks::mouseReleaseEvent(QMouseEvent* event) {
    LaneView::mouseReleaseEvent(event);
    endDrag();
}

void MoveTracks::focusOutEvent(QFocusEvent* /*event*/) {
    endDrag();
}

void MoveTracks::endDrag() {
    if (!m_drag.active())
        return;
    m_drag.end();
    if (isVisible() && m_move.index != noAttack)
        rebuild();
}

void MoveTracks::contextMenuEvent(QContextMenuEvent* event) {
    if (!m_document.problems().empty()) // It then shows an earlier preset, whose entries may have moved.
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&m_document, &Document::changed, menu, &QMenu::close);
    if (const int hit = trackAt(event->pos()) - 1; hit >= 0 && hit < m_move.values.hits.size())
        addActionsOf(*menu, m_document, m_move.pathOf("hits"), hit);
    else
        addAttackActions(*menu, m_document, m_move.index);
    menu->popup(event->globalPos());
}

void MoveTracks::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape && m_drag.active()) {
        m_drag.cancel();
        return invalidate();
    }
    if ((key != Qt::Key_Left && key != Qt::Key_Right) || m_drag.active())
        return LaneView::keyPressEvent(event);
    // An arrow drags the selected field's grip by a frame.
    const double seconds = (key == Qt::Key_Left ? -1 : 1) *
                           (event->modifiers() & Qt::ShiftModifier ? 10 : 1) /
                           m_document.playable().frameRate();
    for (const MoveBar& bar : std::vector(m_bars.bars.rbegin(), m_bars.bars.rend()))
        if (const auto grip = std::ranges::find(bar.grips, m_document.selection(), &TimeGrip::path);
            grip != bar.grips.end()) {
            m_drag.begin(std::string(grip->path), {},
                         [edit = grip->edit, seconds](QPointF) { return edit(seconds); });
            m_drag.moveTo({gripReach, 0});
            return endDrag();
        }
}

} // namespace golem
