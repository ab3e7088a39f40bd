#include "app/threefold/timeline/ThreefoldPicture.h"

#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/studio/timeline/LaneView.h"
#include "app/studio/timeline/Painting.h"
#include "game/threefold/ThreefoldRuleSet.h"
#include "game/threefold/rules/World.h"

namespace golem {
namespace {

using namespace timeline;

constexpr int gutter = LaneView::gutter;

QColor colourOf(const Event& event) {
    switch (event.type) {
    case EventType::Spawn:
    case EventType::EnemyKilled:
        return colours::enemies[event.kind];
    case EventType::Drop:
    case EventType::Pickup:
        return colours::pickups[event.kind];
    case EventType::HeroHit:
    case EventType::DissolveRefused:
        return colours::hit;
    case EventType::HeroMissed:
        return colours::invulnerable;
    case EventType::SpawnerDestroyed:
        return colours::boss;
    default:
        return faded(colours::hero, 0.6);
    }
}

void drawMark(QPainter& painter, QPointF at, const Event& event) {
    const QColor colour = colourOf(event);
    switch (event.type) {
    case EventType::Spawn:
        return drawArrowHead(painter, at - QPointF(0, 4), {0, -1}, 7, colour);
    case EventType::Drop:
    case EventType::Pickup:
        painter.setPen(QPen(colour, 1.5));
        painter.setBrush(event.type == EventType::Pickup ? colour : colours::well);
        return painter.drawEllipse(at, 3.5, 3.5);
    case EventType::SpawnerDestroyed:
        painter.setPen(QPen(colours::well, 1.5));
        painter.setBrush(colour);
        return painter.drawRoundedRect(QRectF(at - QPointF(5, 5), QSizeF(10, 10)), 2, 2);
    default:
        TracksCanvas::paintBlow(painter, at, event.type, colour);
    }
}

} // namespace

QRectF ThreefoldPicture::lane(Lane which) const {
    constexpr double edges[] = {3, 24, 39, 83, 98, 114, 130, leastHeight}; // Pixels, at the least height.
    const double growth = std::max(area.height() / leastHeight, 1.0);
    const double top = std::round(edges[int(which)] * growth);
    return {0, area.top() + top, area.width(), std::round(edges[int(which) + 1] * growth) - 3 - top};
}

std::array<double, 4> ThreefoldPicture::readings() const {
    std::array<double, 4> numbers{};
    for (const threefold::Enemy& enemy : threefold::worldOf(fight).enemies)
        numbers[std::size_t(enemy.kind)] += enemy.alive() ? 1 : 0;
    numbers.back() = threefold::worldOf(fight).hero.health;
    return numbers;
}

void ThreefoldPicture::paint(QPainter& painter, const QRect& part) const {
    if (part.left() < gutter)
        paintGutter(painter);
    const std::optional<Range> range = beginLanes(painter, part);
    if (!range)
        return;
    for (const double y : {lane(Lane::Alive).bottom(), lane(Lane::Health).top() - 2})
        painter.fillRect(QRectF(0, y, area.width(), 1), faded(colours::line, 0.7));
    paintCrowd(painter, *range);
    paintHealth(painter, lane(Lane::Health), tracks.heroHealth, colours::hero, *range);
    paintEdits(painter, lane(Lane::Health), *range);
    paintMarks(painter, Lane::Hero, tracks.actions, *range);
    paintBars(painter, *range);
    paintMarks(painter, Lane::Spawns, tracks.spawns, *range);
    paintMarks(painter, Lane::Spawns, tracks.milestones, *range);
    paintMarks(painter, Lane::Blows, tracks.blows, *range);
    paintMarks(painter, Lane::Drops, tracks.drops, *range);
}

void ThreefoldPicture::paintGutter(QPainter& painter) const {
    for (const auto& [which, name] : {std::pair(Lane::Levels, "Level"),
                                      {Lane::Spawns, "Spawns"},
                                      {Lane::Hero, "Blade and mist"},
                                      {Lane::Blows, "Hits and kills"},
                                      {Lane::Drops, "Drops"}})
        drawText(painter, lane(which).adjusted(12, 0, 0, 0), QObject::tr(name), colours::muted);
    // Top to bottom, as they are stacked.
    const char* const kinds[] = {"Wanderers", "Stalkers", "Grims"};
    const std::array<double, 4> numbers = readings();
    for (int kind = 0; kind < std::ssize(kinds); ++kind)
        paintReading(painter, lane(Lane::Alive).center().y() + 13 * (1 - kind), QObject::tr(kinds[kind]),
                     numbers[kind], colours::enemies[kind]);
    paintReading(painter, lane(Lane::Health).center().y(), QObject::tr("Health"), numbers.back(),
                 colours::hero);
}

void ThreefoldPicture::paintCrowd(QPainter& painter, Range range) const {
    const QRectF strip = lane(Lane::Alive);
    const auto yOf = [&](int count) {
        return qRound(strip.bottom() - strip.height() * count / verticalScale(tracks));
    };
    int x = qRound(scale.toX(std::max(range.first, 0.0)));
    const CrowdPoint* shown = &pointAt(tracks.crowd, range.first);
    const auto runTo = [&](double tick) {
        const int nextX = qRound(scale.toX(tick));
        int below = 0;
        for (std::size_t kind = 0; nextX > x && kind < shown->alive.size(); ++kind) {
            const int top = yOf(below + shown->alive[kind]);
            painter.fillRect(x, top, nextX - x, yOf(below) - top, faded(colours::enemies[kind], 0.6));
            below += shown->alive[kind];
        }
        x = std::max(x, nextX);
    };
    for (const CrowdPoint& point : between(tracks.crowd, range.first, range.last)) {
        runTo(point.tick);
        shown = &point;
    }
    runTo(range.last);
    painter.fillRect(QRectF(0, strip.top(), area.width(), 1), faded(colours::line, 0.5));
    drawText(painter, {gutter + 11.0, strip.top() + 1, 30, 11}, QString::number(verticalScale(tracks)),
             colours::faint);
}

void ThreefoldPicture::paintBars(QPainter& painter, Range range) const {
    const auto areaOf = [this](const TrackBar& bar, const QRectF& strip) {
        const double left = scale.toX(bar.span.begin);
        const double right = std::min(scale.toX(bar.span.end), area.width() + 10);
        return QRectF(left, strip.top(), right - left, strip.height());
    };
    painter.save();
    clipToLog(painter);
    for (const TrackBar& bar : between(tracks.levels, range.first, range.last))
        drawBar(
            painter, areaOf(bar, lane(Lane::Levels)),
            {bar.event.level % 2 == 0 ? colours::accent : colours::of(Phase::Stagger), levelName(bar.event)},
            gutter);
    for (const TrackBar& bar : between(tracks.invulnerability, range.first, range.last))
        drawBar(painter, areaOf(bar, lane(Lane::Hero)), {colours::mist}, gutter);
    painter.restore();
}

void ThreefoldPicture::paintMarks(QPainter& painter, Lane which, const std::vector<Event>& marks,
                                  Range range) const {
    const QRectF strip = lane(which);
    const double pixelsPerSecond = scale.pixelsPerTick() * ticksPerSecond;
    // Drops and destroyed spawners are few enough to keep their shapes at any zoom.
    const bool few = which == Lane::Drops || &marks == &tracks.milestones;
    const bool shaped = which != Lane::Hero && (few || pixelsPerSecond >= 8);
    // Hits on the hero go last, so that nothing covers one.
    for (const bool hits : {false, true}) {
        int taken = -1;
        for (const Event& mark : between(marks, range.first, range.last)) {
            const int x = qRound(scale.toX(mark.tick));
            if ((mark.type == EventType::HeroHit) != hits || (std::exchange(taken, x) == x && !few))
                continue;
            // Thin marks keep hits above and kills below.
            const int half = which == Lane::Blows ? int(strip.height()) / 2 : 0;
            const int top = int(strip.top()) + (mark.type == EventType::EnemyKilled ? half : 0);
            if (shaped)
                drawMark(painter, {x + 0.5, strip.center().y()}, mark);
            else
                painter.fillRect(x, top + 1, 1, int(strip.height()) - half - 1, colourOf(mark));
            if (hits && pixelsPerSecond > 60)
                drawText(painter, {x + 7.0, strip.top(), 23, strip.height()}, localNumber(mark.damage, 1),
                         colours::hit);
        }
    }
}

} // namespace golem
