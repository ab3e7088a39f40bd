#include "app/duel/timeline/StatesPicture.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/duel/timeline/DuelWords.h"
#include "app/studio/timeline/Painting.h"
#include "game/duel/analysis/Plan.h"

#include <QPainterPath>

namespace golem {
namespace {

using namespace timeline;

// In pixels.
constexpr QSizeF stateSize{86, 36};
constexpr double leastColumn = 140;
constexpr double widestColumn = 215;
constexpr double arcSpacing = 17;
constexpr double rowPitch = 66;
constexpr double stagesHeight = 52;
constexpr double stageSpacing = 64;
constexpr double chainPitch = 24;
constexpr std::size_t chainsInALine = 3;

bool showsStages(const duel::Tuning& tuning) {
    return tuning.stages.size() > 1 || loopOf(tuning, 0).size() > 1;
}

/// A follow-up or an interruption, on a card under the graph.
struct Chain {
    QString title;
    QString terms;
    int from = noAttack;
};

std::vector<Chain> chainsOf(const duel::Tuning& tuning, const StateGraph& graph) {
    std::vector<Chain> chains;
    for (const State& state : graph.states)
        if (!state.fromAnywhere.empty())
            chains.push_back({QObject::tr("At any time  →  %1").arg(phaseName(state.phase)),
                              toQString(state.fromAnywhere)});
    for (int attack = 0; attack < std::ssize(tuning.attacks); ++attack)
        for (const duel::FollowUp& next : tuning.attacks[attack].followUps) {
            QString terms = percentText(next.chance);
            if (next.maxRange != duel::unlimited)
                terms += QObject::tr(" within %1 units").arg(localNumber(next.maxRange, 2));
            chains.push_back(
                {attackName(tuning, attack) + "  →  " + attackName(tuning, next.attack), terms, attack});
        }
    return chains;
}

/// Of all that lies under the graph.
double footHeight(const duel::Tuning& tuning, const StateGraph& graph) {
    const std::size_t lines = (chainsOf(tuning, graph).size() + chainsInALine - 1) / chainsInALine;
    return (showsStages(tuning) ? stagesHeight : 0) + double(lines) * chainPitch;
}

int columnCount(const StateGraph& graph) {
    return std::ranges::max(graph.states, {}, &State::column).column + 1;
}

bool isArcAbove(const StateGraph& graph, const StateChange& change) {
    const State& from = graph.states[change.from];
    const State& to = graph.states[change.to];
    return from.row == 0 && to.row == 0 && to.column != from.column + 1 && from.phase != Phase::Transition;
}

/// The room above the first row's centre, and below it.
std::pair<double, double> graphReach(const StateGraph& graph) {
    const auto arcs = std::ranges::count_if(
        graph.changes, [&](const StateChange& change) { return isArcAbove(graph, change); });
    const double around = stateSize.height() / 2 + 10;
    return {around + arcSpacing * double(arcs), around + arcSpacing + graph.states.back().row * rowPitch};
}

QPointF unit(QPointF from, QPointF to) {
    return (to - from) / std::max(QLineF(from, to).length(), 1e-6);
}

QPainterPath withRoundCorners(const QPolygonF& points) {
    constexpr double radius = 7;
    QPainterPath path(points.first());
    for (int index = 1; index + 1 < points.size(); ++index) {
        const QPointF corner = points[index];
        path.lineTo(corner + unit(corner, points[index - 1]) * radius);
        path.quadTo(corner, corner + unit(corner, points[index + 1]) * radius);
    }
    path.lineTo(points.last() + unit(points.last(), points[points.size() - 2]) * 4);
    return path;
}

void drawCard(QPainter& painter, const QRectF& area, const QColor& colour, bool lit, bool selected) {
    painter.setPen(Qt::NoPen);
    for (int ring = 1; lit && ring <= 3; ++ring) {
        painter.setBrush(faded(colour, 0.1));
        painter.drawRoundedRect(area.adjusted(-2 * ring, -2 * ring, 2 * ring, 2 * ring), 7 + 2 * ring,
                                7 + 2 * ring);
    }
    painter.setBrush(colours::well);
    painter.drawRoundedRect(area, 7, 7);
    painter.setPen(QPen(selected ? colours::text : faded(colour, lit ? 1 : 0.6), lit || selected ? 1.5 : 1));
    painter.setBrush(faded(colour, lit ? 0.45 : 0.13));
    painter.drawRoundedRect(area, 7, 7);
}

} // namespace

StatesPicture::StatesPicture(const Document& document, const StateGraph& graph, QSizeF size)
    : m_document(document), m_graph(graph), m_size(size) {
    const int columns = columnCount(graph);
    const auto [above, below] = graphReach(graph);
    const double room = size.height() - footHeight(document.tuning<duel::Tuning>(), graph);
    m_pitch = {std::floor(std::min((size.width() - stateSize.width() - 32) / (columns - 1), widestColumn)),
               rowPitch};
    m_origin = {std::round((size.width() - m_pitch.x() * (columns - 1)) / 2) + 0.5,
                std::round((room + above - below) / 2) + 0.5};
}

QSizeF StatesPicture::leastSize(const Document& document, const StateGraph& graph) {
    const auto [above, below] = graphReach(graph);
    return {(columnCount(graph) - 1) * leastColumn + stateSize.width() + 32,
            above + below + footHeight(document.tuning<duel::Tuning>(), graph)};
}

QRectF StatesPicture::stateArea(std::size_t state) const {
    QRectF area({}, stateSize);
    area.moveCenter(m_origin + QPointF(m_graph.states[state].column * m_pitch.x(),
                                       m_graph.states[state].row * m_pitch.y()));
    return area;
}

QRectF StatesPicture::stageArea(int stage) const {
    if (!showsStages(m_document.tuning<duel::Tuning>()))
        return {};
    const auto count = double(m_document.tuning<duel::Tuning>().stages.size());
    const double spacing = std::min(stageSpacing, m_size.width() / count / 4);
    const double width = std::floor((m_size.width() - 32 - spacing * (count - 1)) / count);
    return {std::round(16 + stage * (width + spacing)) + 0.5,
            std::round(m_size.height() - stagesHeight) + 8.5, width, 32};
}

QPolygonF StatesPicture::route(const StateChange& change) const {
    const State& from = m_graph.states[change.from];
    const State& to = m_graph.states[change.to];
    const QRectF a = stateArea(change.from);
    const QRectF b = stateArea(change.to);
    const QPointF start = a.center();
    const QPointF end = b.center();
    if (isArcAbove(m_graph, change)) {
        // Arcs nest: each clears those that begin further left.
        const auto inner = double(std::ranges::count_if(m_graph.changes, [&](const StateChange& other) {
            return isArcAbove(m_graph, other) && m_graph.states[other.from].column < from.column;
        }));
        const double y = a.top() - arcSpacing * (inner + 1);
        const double x = end.x() + 10 - 14 * inner;
        return QList<QPointF>{{start.x(), a.top()}, {start.x(), y}, {x, y}, {x, b.top()}};
    }
    if (to.column == 0) {
        const bool outermost = from.row == 0;
        const double y = stateArea(m_graph.states.size() - 1).bottom() + (outermost ? arcSpacing : 12);
        const double x = end.x() + (outermost ? -8 : 8);
        return QList<QPointF>{{start.x(), a.bottom()}, {start.x(), y}, {x, y}, {x, b.bottom()}};
    }
    if (from.row == to.row)
        return QList<QPointF>{{a.right(), start.y()}, {b.left(), end.y()}};
    if (from.column == to.column)
        return QList<QPointF>{{start.x(), a.top()}, {end.x(), b.bottom()}};
    if (from.row == 0)
        return QList<QPointF>{
            {start.x(), a.bottom()},
            {start.x(), end.y() - (to.opening ? 0 : 9)},
            {from.column < to.column ? b.left() : b.right(), end.y() - (to.opening ? 0 : 9)}};
    return QList<QPointF>{
        {a.right(), start.y() + 9}, {end.x() - 16, start.y() + 9}, {end.x() - 16, b.bottom()}};
}

void StatesPicture::paint(QPainter& painter, const LitStates& lit) const {
    for (const StateChange& change : m_graph.changes)
        paintChange(painter, change, change.from == lit.state);
    for (std::size_t index = 0; index < m_graph.states.size(); ++index)
        paintState(painter, index, lit);
    for (int stage = 0; showsStages(m_document.tuning<duel::Tuning>()) &&
                        stage < std::ssize(m_document.tuning<duel::Tuning>().stages);
         ++stage)
        paintStage(painter, stage, lit);
    paintChains(painter, lit);
}

void StatesPicture::paintChains(QPainter& painter, const LitStates& lit) const {
    const duel::Tuning& tuning = m_document.tuning<duel::Tuning>();
    const double width = (m_size.width() - 32) / chainsInALine;
    const double top = std::round(m_size.height() - footHeight(tuning, m_graph)) + 4.5;
    for (std::size_t index = 0; const auto& [title, terms, from] : chainsOf(tuning, m_graph)) {
        const std::size_t line = index / chainsInALine;
        const QRectF area(16.5 + double(index++ % chainsInALine) * width, top + double(line) * chainPitch,
                          width - 8, chainPitch - 5);
        drawCard(painter, area, colours::of(from == noAttack ? Phase::Stagger : Phase::Strike), false,
                 from != noAttack && lit.attack == from);
        drawText(painter, area.adjusted(8, 0, -textWidth(terms) - 14, 0), title, colours::text, Type::Label);
        drawText(painter, area.adjusted(0, 0, -8, 0), terms, colours::muted, Type::Small, Qt::AlignRight);
    }
}

void StatesPicture::paintChange(QPainter& painter, const StateChange& change, bool lit) const {
    const QPolygonF points = route(change);
    const QColor line = lit ? colours::text : colours::faint;
    painter.strokePath(withRoundCorners(points), line);
    drawArrowHead(painter, points.last(), unit(points[points.size() - 2], points.last()), 6.5, line);

    const QString label = QString::fromStdString(change.label);
    const QColor colour = lit ? colours::text : colours::muted;
    QLineF level;
    for (int index = 0; index + 1 < points.size(); ++index)
        if (points[index].y() == points[index + 1].y())
            level = {points[index], points[index + 1]};
    const double width = textWidth(label) + 10;
    QRectF area(0, 0, width, 12);
    if (level.isNull()) {
        area.moveCenter(points.boundingRect().center() + QPointF(width / 2 + 2, 0));
    } else if (points.size() > 2) {
        area.moveCenter(level.center() - QPointF(0, 1));
        painter.fillRect(area, colours::well);
    } else if (width - 4 <= level.length() || !label.contains(' ')) {
        area.moveCenter(level.center() - QPointF(1, 10));
    } else { // Between two neighbours there is room only for a word above the arrow and one below.
        area.moveCenter(level.center() - QPointF(1, 10));
        drawText(painter, area, label.section(' ', 0, -2), colour, Type::Small, Qt::AlignHCenter);
        return drawText(painter, area.translated(0, 19), label.section(' ', -1), colour, Type::Small,
                        Qt::AlignHCenter);
    }
    drawText(painter, area, label, colour, Type::Small, Qt::AlignHCenter);
}

void StatesPicture::paintState(QPainter& painter, std::size_t index, const LitStates& lit) const {
    const duel::Tuning& tuning = m_document.tuning<duel::Tuning>();
    const State& state = m_graph.states[index];
    const QRectF area = stateArea(index);
    const QColor colour = state.opening ? colours::opening : colours::of(state.phase);
    const bool current = lit.state == index;
    drawCard(painter, area, colour, current,
             std::ranges::find(state.paths, m_document.selection()) != state.paths.end());

    const int attack = tuning.attacks.size() == 1 ? 0 : (current ? lit.attack : noAttack);
    const QString name = state.opening ? QObject::tr("OPENING") : phaseTitle(tuning, state.phase, attack, 0);
    QString length = m_document.timeText(toSeconds(state.longest));
    if (state.shortest != state.longest)
        length.prepend(m_document.timeText(toSeconds(state.shortest)).section(' ', 0, 0) + u'–');
    drawText(painter, area.adjusted(3, -13, -3, 0), name, colours::text, Type::Heading, Qt::AlignHCenter);
    drawText(painter, area.adjusted(3, 14, -3, 0), length, current ? colours::text : colour.lighter(125),
             Type::Small, Qt::AlignHCenter);
}

void StatesPicture::paintStage(QPainter& painter, int stage, const LitStates& lit) const {
    const duel::Tuning& tuning = m_document.tuning<duel::Tuning>();
    const QRectF area = stageArea(stage);
    const QColor colour = stageColour(tuning, stage);
    const bool current = lit.stage == stage;
    painter.setPen(m_document.selection().starts_with("stages." + std::to_string(stage) + '.')
                       ? colours::text
                       : faded(colour, current ? 1 : 0.4));
    painter.setBrush(faded(colour, current ? 0.2 : 0.05));
    painter.drawRoundedRect(area, 7, 7);
    drawText(painter, area.adjusted(9, -13, -2, 0), stageName(stage), colour.lighter(120), Type::Label);

    QRectF rest = area.adjusted(9, 13, -4, 0);
    const std::vector<int> loop = loopOf(tuning, stage);
    const bool chooses = stagePlayed(tuning, stage).chooses();
    for (int slot = 0; slot < std::ssize(loop) && rest.width() > 12; ++slot) {
        const bool running =
            current && lit.attack == loop[slot] &&
            (chooses || lit.slot == slot || !tuning.rules.patternLoop || tuning.boss.swapsAttacks);
        const QString name = attackName(tuning, loop[slot]) +
                             (slot + 1 < std::ssize(loop) ? (chooses ? "  |  " : "  ›  ") : "");
        drawText(painter, rest, name, running ? colours::text : colours::muted,
                 running ? Type::Label : Type::Small);
        rest.setLeft(rest.left() + textWidth(name, Type::Label));
    }
    if (stage == 0)
        return;
    const QRectF between(QPointF(stageArea(stage - 1).right(), area.top()), area.bottomLeft());
    const double y = area.center().y() + 4;
    painter.setPen(colours::faint);
    painter.drawLine(QPointF(between.left(), y), QPointF(between.right() - 4, y));
    drawArrowHead(painter, {between.right(), y}, {1, 0}, 6.5, colours::faint);
    drawText(painter, between.translated(0, -6), u'≤' + (' ' + percentText(tuning.stages[stage].threshold)),
             colours::muted, Type::Small, Qt::AlignHCenter);
}

} // namespace golem
