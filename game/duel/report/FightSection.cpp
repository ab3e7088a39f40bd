#include "game/duel/DuelRuleSet.h"
#include "game/duel/analysis/DuelTracks.h"
#include "game/duel/report/Chart.h"
#include "game/duel/report/Html.h"
#include "game/duel/report/Sections.h"
#include "game/fight/FightTracks.h"

#include <set>

namespace golem::report {
namespace {

constexpr const char* heroColour = "#1f8fcf";
constexpr const char* bossColour = "#e2602f";
constexpr const char* blowColour = "#c79a00";
constexpr const char* dodgeColour = "#86e6c3";

/// The fight is cut into strips, which wrap like words to fit the page.
constexpr Tick stripTicks = toTicks(10);
constexpr QSizeF stripSize(340, 96);
constexpr double pixelsPerTick = stripSize.width() / stripTicks;

struct Played {
    explicit Played(FightLog log) : fight(std::move(log)) { tracks.catchUp(fight); }

    qsizetype count(EventType type) const { return std::ranges::count(tracks.blows, type, &Event::type); }
    QString attackOf(const Event& event) const {
        return QString::fromStdString(duel::attackName(fight, event));
    }

    Fight fight;
    DuelTracks tracks;
};

QString healthChart(const Played& played, QSizeF size) {
    const double seconds = std::max(toSeconds(played.fight.length()), 1.0);
    Chart chart(size, {0, seconds, "seconds"});
    double labelledUpTo = 0;
    for (const Event& event : played.fight.events()) {
        if (event.type != EventType::Stage)
            continue;
        const QPointF top = chart.at(toSeconds(event.tick), 1) - QPointF(0, 4);
        chart.drawing().line({top, chart.at(toSeconds(event.tick), 0)}, paper::muted, 1, true);
        if (top.x() > labelledUpTo && top.x() < size.width() - 24) {
            chart.drawing().text(top - QPointF(0, 4), QString("phase %1").arg(event.stage + 1),
                                 {10.5, paper::muted, "middle"});
            labelledUpTo = top.x() + 52;
        }
    }
    for (const auto& [curve, colour] : {std::pair(&played.tracks.bossHealth, bossColour),
                                        std::pair(&played.tracks.heroHealth, heroColour)}) {
        QList<QPointF> steps{{0, curve->front().share}};
        for (const HealthPoint& point : *curve)
            steps << QPointF(toSeconds(point.tick), steps.last().y())
                  << QPointF(toSeconds(point.tick), point.share);
        chart.curve(steps << QPointF(seconds, steps.last().y()), colour);
    }
    for (const Event& blow : played.tracks.blows)
        if (blow.type == EventType::Hit)
            chart.mark({toSeconds(blow.tick), pointAt(played.tracks.heroHealth, blow.tick).share}, red,
                       QString("%1 hits for %2").arg(played.attackOf(blow), paper::rounded(blow.damage)), 3);
    return chart.element("Both fighters' health through the fight");
}

void drawBlow(Drawing& drawing, QPointF at, EventType type) {
    if (type == EventType::Hit) {
        drawing.line({at + QPointF(-4, -4), at + QPointF(4, 4)}, red, 2.4);
        drawing.line({at + QPointF(-4, 4), at + QPointF(4, -4)}, red, 2.4);
    } else if (type == EventType::Evade || type == EventType::Block || type == EventType::Parry) {
        drawing.line({at + QPointF(-4, 0), at + QPointF(-1, 3.5), at + QPointF(4.5, -4)}, green, 1.8);
    } else if (type == EventType::Counter || type == EventType::SwordHit) {
        drawing.dot(at, 3.5, blowColour);
    }
}

QString strip(const Played& played, Tick first) {
    Drawing drawing;
    const Tick last = std::min(first + stripTicks, played.fight.length());
    const auto xOf = [first](double tick) { return (tick - first) * pixelsPerTick; };
    const auto areaOf = [&](Span span, double top, double height) {
        return QRectF(xOf(span.begin), top, std::max(span.length() * pixelsPerTick - 1, 0.5), height);
    };
    drawing.box({0, 15, xOf(last), 1}, paper::rule);
    for (Tick tick = first; tick < last; tick += ticksPerSecond)
        drawing.box({xOf(tick), tick == first ? 3.0 : 12.0, 1, tick == first ? 12.0 : 3.0}, paper::rule);
    drawing.text({5, 11}, QString("%1 s").arg(first / ticksPerSecond), {10, paper::muted});
    for (const TrackBar& bar : between(played.tracks.phases, first, last)) {
        const paper::Look look = paper::lookOf(bar.event.phase);
        const QRectF area = areaOf(bar.span, 33, 20);
        drawing.box(area, look.colour, 1, 3);
        if (Drawing::widthOf(look.name, 7) < area.width() - 2 && area.left() >= 0 &&
            area.right() <= stripSize.width())
            drawing.text(area.center() + QPointF(0, 2.5), look.name, {7, paper::ink, "middle", true});
        if (bar.event.phase != Phase::Windup || bar.span.begin < first || bar.span.begin >= last)
            continue;
        const Span whole = attackAround(played.fight, bar.span.begin);
        const double room = whole.end == played.fight.length()
                                ? 90
                                : std::clamp(whole.length() * pixelsPerTick - 4, 0.0, 90.0);
        const QString attack = played.attackOf(bar.event);
        const double width = std::min(Drawing::widthOf(attack, 10), room);
        drawing.text({std::min(area.left(), stripSize.width() - width), 29}, attack,
                     {.size = 10, .bold = true}, room);
    }
    for (const TrackBar& bar : between(played.tracks.openings, first, last))
        drawing.box(areaOf(bar.span, 56, 6), paper::openingLook.colour, 1, 2);
    for (const TrackBar& bar : between(played.tracks.invulnerability, first, last))
        drawing.box(areaOf(bar.span, 65, 14), dodgeColour, 0.6, 3);
    for (const Press& press : between(played.tracks.presses, first, last))
        if (press.button == Button::Jump && press.outcome == Press::Outcome::Fired)
            drawing.line({{xOf(press.tick) - 4, 75}, {xOf(press.tick), 69}, {xOf(press.tick) + 4, 75}},
                         heroColour, 1.8);
    for (const Event& blow : between(played.tracks.blows, first, last))
        drawBlow(drawing, {std::clamp(xOf(blow.tick), 5.0, stripSize.width() - 5), 72}, blow.type);
    return drawing.element(stripSize, QString("The fight from %1 s").arg(first / ticksPerSecond));
}

QString legend(const Played& played) {
    std::set<Phase> phases;
    for (const TrackBar& bar : played.tracks.phases)
        phases.insert(bar.event.phase);
    QString boss;
    for (const Phase phase : phases)
        boss += key(paper::lookOf(phase).colour, QString(paper::lookOf(phase).name).toLower());
    return tag("p", "<b>Boss</b>" + boss + key(paper::openingLook.colour, "open to a blow", "bar"),
               "legend") +
           tag("p",
               "<b>Hero</b>" + key(red, "is hit", "cross") +
                   key(green, played.count(EventType::Block) > 0 ? "avoids or blocks it" : "avoids it",
                       "tick") +
                   key(dodgeColour, "dodges") + key(heroColour, "jumps", "caret") +
                   key(blowColour, "lands a blow", "dot"),
               "legend");
}

QString story(const Played& played) {
    const Event& end = played.fight.events().back();
    const QString length = duration(toSeconds(end.tick));
    const QString bossLeft = percent(played.tracks.bossHealth.back().share);
    QString ending = "is stopped after " + length + ", with " + bossLeft + " of the boss's health left";
    if (end.result == Result::Victory)
        ending = "<b>wins</b> after " + length + ", with " + percent(played.tracks.heroHealth.back().share) +
                 " of its health left";
    else if (end.result == Result::Defeat)
        ending = "<b>loses</b> after " + length + ", with " + bossLeft + " of the boss's health left";
    return "One regular stand-in's first attempt, chosen for its usual result and length. It avoids " +
           counted(played.count(EventType::Evade), "attack") + ", takes " +
           counted(played.count(EventType::Hit), "hit") + ", and " + ending + '.';
}

} // namespace

QString fightSection(const Study& study, const Work& work) {
    constexpr qsizetype stripsUnfolded = 9;
    const Played played(typicalFight(study, work));
    QStringList strips;
    for (Tick first = 0; first < played.fight.length(); first += stripTicks)
        strips << strip(played, first);
    const QString health =
        tag("div", healthChart(played, {1040, 230}), "wide") +
        tag("div", healthChart(played, {340, 210}), "narrow") +
        tag("p", key(heroColour, "hero", "line") + key(bossColour, "boss", "line") + key(red, "a hit", "dot"),
            "legend");
    const auto wrap = [](const QString& part) { return tag("div", part, "strips"); };
    return section("fight", "A typical fight", story(played),
                   card("Health", "Of both fighters, from start to end.", health) +
                       card("Move by move", "Ten seconds a strip: the boss above, the hero below.",
                            legend(played) + foldedAfter(stripsUnfolded, strips, "strip", wrap)));
}

} // namespace golem::report
