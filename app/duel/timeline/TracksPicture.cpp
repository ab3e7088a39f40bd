#include "app/duel/timeline/TracksPicture.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/duel/timeline/DuelWords.h"
#include "app/studio/timeline/LaneView.h"
#include "app/studio/timeline/Painting.h"
#include "game/duel/DuelFight.h"

#include <cmath>

namespace golem {
namespace {

using namespace timeline;

QColor colourOf(Button button) {
    if (button == Button::Guard || button == Button::Heal)
        return button == Button::Guard ? colours::guard : colours::heal;
    return button == Button::Dodge ? colours::invulnerable
                                   : (button == Button::Jump ? colours::hero : colours::opening);
}

QColor colourOf(Track track, const Event& event) {
    return track == Track::Phases ? colours::of(event.phase)
                                  : (track == Track::Openings ? colours::opening : colours::invulnerable);
}

QColor colourOf(EventType blow) {
    if (blow == EventType::Hit)
        return colours::hit;
    if (blow == EventType::Block || blow == EventType::Parry || blow == EventType::Heal)
        return blow == EventType::Block   ? colours::guard
               : blow == EventType::Parry ? colours::parry
                                          : colours::heal;
    return blow == EventType::Evade ? colours::invulnerable
                                    : (blow == EventType::SwordGlance ? colours::faint : colours::opening);
}

void drawLetter(QPainter& painter, QPointF at, const Press& press) {
    const QRectF key(std::round(at.x()) - 5.5, std::round(at.y()) - 6.5, 12, 13);
    const bool fired = press.outcome == Press::Outcome::Fired;
    const QColor colour = press.outcome == Press::Outcome::Refused ? colours::hit : colourOf(press.button);
    painter.setPen(faded(colour, fired ? 1 : 0.7));
    painter.setBrush(fired ? colour : colours::well);
    painter.drawRoundedRect(key, 3, 3);
    const auto actions = duel::ruleSet().actions();
    const QString letter =
        QChar(std::ranges::find(actions, press.button, &HeroAction::button)->letter).toUpper();
    drawText(painter, key, letter, fired ? colours::well : colour, Type::Label, Qt::AlignHCenter);
}

} // namespace

std::array<double, 4> TracksPicture::readings() const {
    return {duel::worldOf(fight).hero.health, duel::worldOf(fight).boss.health};
}

QRectF TracksPicture::lane(Track track) const {
    constexpr double edges[] = {3, 26, 40, 55, 72, 89}; // Pixels, at the least height.
    const double height = std::max<double>(area.height(), leastHeight);
    const double growth = std::min(height / leastHeight, 1.6);
    const double top = std::round(edges[int(track)] * growth);
    const double bottom =
        track == Track::Health ? height - 4 : std::round(edges[int(track) + 1] * growth) - 3;
    return {0, area.top() + top, area.width(), bottom - top};
}

void TracksPicture::paint(QPainter& painter, const QRect& part) const {
    if (part.left() < LaneView::gutter)
        paintGutter(painter);
    const std::optional<Range> range = beginLanes(painter, part);
    if (!range)
        return;
    const auto [first, last] = *range;
    const QRectF health = lane(Track::Health);
    painter.fillRect(QRectF(0, health.top() - 2, area.width(), 1), faded(colours::line, 0.7));
    paintHealth(painter, health, tracks.bossHealth, colours::boss, *range);
    paintHealth(painter, health, tracks.heroHealth, colours::hero, *range);
    paintPresses(painter, first, last);
    paintBlows(painter, first, last);
    paintEdits(painter, health, *range);
    clipToLog(painter);
    for (const Track track : {Track::Phases, Track::Openings, Track::Invulnerability})
        paintBars(painter, track, first, last);
}

void TracksPicture::paintGutter(QPainter& painter) const {
    const char* const names[] = {"Boss", "Openings", "Invulnerable", "Presses", "Hits"};
    for (int track = 0; track < std::ssize(names); ++track)
        drawText(painter, lane(Track(track)).adjusted(12, 0, 0, 0), QObject::tr(names[track]),
                 colours::muted);
    const double middle = lane(Track::Health).center().y();
    paintReading(painter, middle - 8, QObject::tr("Resolve"), duel::worldOf(fight).hero.health,
                 colours::hero);
    paintReading(painter, middle + 8, QObject::tr("Golem core"), duel::worldOf(fight).boss.health,
                 colours::boss);
}

void TracksPicture::paintBars(QPainter& painter, Track track, double first, double last) const {
    const QRectF strip = lane(track);
    double taken = -1;
    for (const TrackBar& bar : between(bars(track), first, last)) {
        const double left = scale.toX(bar.span.begin);
        const double right = scale.toX(bar.span.end);
        if (std::round(right) <= taken)
            continue;
        taken = std::round(right);
        BarLook look{colourOf(track, bar.event)};
        look.selected = !document.selection().empty() && fieldOf(track, bar.event) == document.selection();
        if (right - left > 12) {
            look.name = track == Track::Phases ? nameOf(track, bar.event) : QString();
            look.length = document.timeText(toSeconds(bar.span.length()));
            if (const QString why = reasonInBrief(bar.event.reason);
                track == Track::Phases && bar.event.phase == Phase::Windup && !why.isEmpty())
                look = {look.colour, why, look.length, look.selected};
        }
        drawBar(painter, {left, strip.top(), right - left, strip.height()}, look, LaneView::gutter);
    }
}

void TracksPicture::paintPresses(QPainter& painter, double first, double last) const {
    const QRectF strip = lane(Track::Presses);
    const auto apart = [this](const Press& a, const Press& b) {
        return (b.tick - a.tick) * scale.pixelsPerTick() > 12;
    };
    const bool roomy = scale.pixelsPerTick() * ticksPerSecond > 12;
    int taken = -1;
    for (const Press& press : between(tracks.presses, first, last)) {
        const int x = qRound(scale.toX(press.tick));
        if (std::exchange(taken, x) == x)
            continue;
        const bool alone = (&press == &tracks.presses.front() || apart(*(&press - 1), press)) &&
                           (&press == &tracks.presses.back() || apart(press, *(&press + 1)));
        if (roomy && alone)
            drawLetter(painter, {double(x), strip.center().y()}, press);
        else
            painter.fillRect(x, int(strip.top()) + 3, roomy ? 2 : 1, int(strip.height()) - 6,
                             faded(colourOf(press.button), press.outcome == Press::Outcome::Fired ? 1 : 0.4));
    }
}

void TracksPicture::paintBlows(QPainter& painter, double first, double last) const {
    const QRectF strip = lane(Track::Blows);
    const double pixelsPerSecond = scale.pixelsPerTick() * ticksPerSecond;
    // Hits on the hero go last, so that nothing covers one.
    for (const bool hits : {false, true}) {
        int taken = -1;
        for (const Event& blow : between(tracks.blows, first, last)) {
            const int x = qRound(scale.toX(blow.tick));
            if ((blow.type == EventType::Hit) != hits || std::exchange(taken, x) == x)
                continue;
            if (pixelsPerSecond < 4)
                painter.fillRect(x, int(strip.top()) + 2, 1, int(strip.height()) - 4, colourOf(blow.type));
            else
                paintBlow(painter, {x + 0.5, strip.center().y()}, blow.type, colourOf(blow.type));
            if (blow.damage > 0 && pixelsPerSecond > (blow.type == EventType::SwordHit ? 60 : 15))
                drawText(painter, {x + 7.0, strip.top(), 23, strip.height()}, localNumber(blow.damage, 1),
                         colourOf(blow.type));
        }
    }
}

} // namespace golem
