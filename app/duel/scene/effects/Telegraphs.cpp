#include "app/duel/scene/effects/Telegraphs.h"

#include "app/duel/scene/effects/Sector.h"

namespace golem::art {
namespace {

using duel::Form;
using duel::Hazard;

constexpr double pulsesPerSecond = 1.4;
constexpr double fadeInSeconds = 0.08;

struct Warning {
    Colour colour;
    Colour bright;
    float shown = 0; ///< It fades in.
    float due = 0;   ///< From 0 as it appears to 1 at the impact.
    float pulse = 0; ///< From 0 to 1 and back.
};

/// Danger has teeth; an opening has none.
void drawDisc(Brush& brush, const Warning& warning, const Arc& arc, float radius) {
    const float fill = radius * (0.93F + 0.05F * warning.pulse);
    const float strength = warning.shown * (0.75F + 0.45F * warning.due);
    brush.band(arc, 0, fill, veil(warning.colour, 0.14F * strength), veil(warning.colour, 0.36F * strength));
    brush.ring(arc, radius * warning.due, 0.09F, light(warning.bright, 0.9F * warning.shown));
    brush.ring(arc, radius, 0.1F, veil(warning.bright, warning.shown));

    const int teeth = 1 + int(std::clamp(radius * 5 - 1, 7.0F, 47.0F) * (arc.to - arc.from));
    const float depth = std::min(0.5F, radius * 0.25F);
    const Ink ink = veil(warning.bright, 0.85F * warning.shown);
    for (int tooth = 0; tooth < teeth; ++tooth) {
        const auto point = [&](float offset, float distance) {
            return arc.centre +
                   arc.spoke(blend(arc.from, arc.to, (float(tooth) + 0.5F + offset) / float(teeth))) *
                       distance;
        };
        const Point tip = point(0, radius - depth);
        brush.sheet(point(-0.16F, radius), point(0.16F, radius), tip, tip, ink, ink * 0.6F);
    }
}

/// A slice of a disc, with arrows the way the arm will go.
void drawFan(Brush& brush, const Warning& warning, const Arc& arc, float radius, bool fromRight) {
    drawDisc(brush, warning, arc, radius);
    for (const float edge : {arc.from, arc.to})
        if (arc.to - arc.from < 0.999F)
            brush.stroke(arc.centre, arc.centre + arc.spoke(edge) * radius, 0.1F,
                         veil(warning.bright, warning.shown));
    const int arrows = int((arc.to - arc.from) * radius * 2.6F);
    for (int arrow = 0; arrow < arrows; ++arrow) {
        const float along = (float(arrow) + 0.3F + 0.6F * warning.due) / float(arrows);
        const float turns = blend(arc.from, arc.to, fromRight ? 1 - along : along);
        brush.chevron(arc.centre + arc.spoke(turns) * radius * 0.7F,
                      arc.spoke(turns + (fromRight ? -0.25F : 0.25F)) * 0.55F, 0.1F,
                      light(warning.bright, 0.85F * warning.shown));
    }
}

/// A lane that fills from the golem's end, with a toothed bar where the run stops.
void drawLane(Brush& brush, const Warning& warning, const Shape& lane) {
    const Point start = at(lane.origin, markHeight);
    const Point heading = at(lane.heading);
    const auto reach = float(lane.outer);
    const Point end = start + heading * reach;
    const Point side = at(rightOf(lane.heading) * lane.halfWidth);
    const Ink fill = veil(warning.colour, 0.2F * warning.shown);
    const Ink rim = veil(warning.bright, warning.shown);
    const Point filled = blend(start, end, warning.due);
    brush.sheet(start - side, start + side, end - side, end + side, fill, fill);
    brush.sheet(start - side, start + side, filled - side, filled + side, fill * 0.4F, fill * 1.3F);
    brush.stroke(filled - side, filled + side, 0.09F, light(warning.bright, 0.9F * warning.shown));
    brush.stroke(end - side, end + side, 0.1F, rim);
    for (const float hand : {-1.0F, 1.0F}) {
        brush.stroke(start + side * hand, end + side * hand, 0.1F, rim);
        for (int tooth = 1; 1.2F * float(tooth) < reach; ++tooth) {
            const Point root = start + heading * 1.2F * float(tooth) + side * hand;
            const Point tip = root - side.normalized() * hand * std::min(0.45F, side.length());
            brush.sheet(root - heading * 0.4F, root, tip, tip, rim * 0.85F, rim * 0.5F);
        }
    }
    for (int arrow = 1; 3 * float(arrow) + 1 < reach; ++arrow)
        brush.chevron(start + heading * (3 * float(arrow) + 0.6F * warning.pulse),
                      heading * side.length() * 0.55F, 0.2F, light(warning.bright, 0.75F * warning.shown));
}

/// A ring closes on the golem, while arrows point the way the wave will go.
void drawWaveWarning(Brush& brush, const Warning& warning, Vec2 centre) {
    constexpr int arrows = 10;
    const Arc arc = Arc::onFloor(centre);
    brush.floorPool(arc.centre, 4, light(warning.colour, 0.55F * warning.shown * warning.due));
    brush.ring(arc, blend(4.6F, 1.8F, warning.due), 0.12F, light(warning.bright, warning.shown));
    for (int arrow = 0; arrow < arrows; ++arrow) {
        const Point spoke = arc.spoke(float(arrow) / arrows);
        for (const float distance : {3.6F, 4.4F})
            brush.chevron(arc.centre + spoke * (distance + 0.3F * warning.pulse), spoke * 0.45F, 0.1F,
                          light(warning.colour, warning.shown));
    }
}

void drawLine(Brush& brush, const Warning& warning, const Shape& strip, float reach) {
    const Point start = at(strip.origin, markHeight);
    const Point heading = at(strip.heading);
    const Point end = start + heading * reach;
    const Point side = at(rightOf(strip.heading) * strip.halfWidth);
    const Ink fill = veil(warning.colour, 0.24F * warning.shown);
    brush.sheet(start - side, start + side, end - side, end + side, fill, fill);
    const Point grown = side * warning.due;
    brush.sheet(start - grown, start + grown, end - grown, end + grown, fill, fill);
    for (const float hand : {-1.0F, 1.0F})
        brush.stroke(start + side * hand, end + side * hand, 0.07F, veil(warning.bright, warning.shown));
    for (int arrow = 1; 1.5F * float(arrow + 1) < reach; ++arrow)
        brush.chevron(start + heading * 1.5F * (float(arrow) + warning.due), heading * side.length() * 0.6F,
                      0.06F, light(warning.bright, 0.7F * warning.shown));
}

float openingStrength(const FightFrame& frame) {
    if (frame.open())
        return 1;
    const Event* lapse = frame.latest(EventType::OpeningLapsed, 0.15);
    return lapse ? smooth(0.15, 0, frame.age(lapse->tick)) : 0;
}

} // namespace

void drawTelegraph(Canvas& canvas, const Hazard& hazard) {
    const FightFrame& frame = canvas.frame;
    const Colour danger = canvas.style.palette.danger;
    if (frame.world.over() || frame.world.tick > hazard.impactTick())
        return;
    const double age = frame.age(hazard.shownAt);
    const Warning warning{danger, blend(danger, white, 0.3F), ramp(-fadeInSeconds, fadeInSeconds, age),
                          float(frame.progress({hazard.shownAt, hazard.impactTick()})),
                          0.5F + 0.5F * wave(age * pulsesPerSecond)};
    // It walks with the golem, so it is placed between ticks as the golem is.
    const Vec2 drift = frame.bossAt - frame.world.boss.position;
    for (const Shape& shape : hazard.drawnShapes(frame.time)) {
        Arc arc = arcOf(shape);
        arc.centre += at(drift);
        if (hazard.hit.form == Form::Ring)
            drawWaveWarning(canvas.brush, warning, shape.origin + drift);
        else if (hazard.hit.form == Form::Box && hazard.hit.travel == duel::Travel::None)
            drawLine(canvas.brush, warning, shape, reachOnPlatform(shape, frame.world.arenaRadius));
        else if (hazard.hit.form == Form::Box)
            drawLane(canvas.brush, warning, hazard.lane());
        else if (hazard.hit.form == Form::Arc)
            drawFan(canvas.brush, warning, arc, float(shape.outer), hazard.volley % 2 == 0);
        else
            drawDisc(canvas.brush, warning, arc, float(shape.outer));
    }
    canvas.picture.floorLamp = {at(frame.bossAt + frame.world.boss.facing * 3, 0.5),
                                danger * 0.55F * warning.shown * (0.4F + warning.due)};
}

void drawOpening(Canvas& canvas) {
    constexpr int arrows = 8;
    const FightFrame& frame = canvas.frame;
    const float strength = openingStrength(frame);
    if (strength <= 0)
        return;
    const duel::Boss& boss = frame.world.boss;
    const duel::Hit& hit = boss.attackValues.firstHit();
    const bool roundBoss =
        boss.phase == Phase::Recover && !boss.attackValues.laidOut && hit.isMelee() && hit.form == Form::Disc;
    const auto radius = float(roundBoss ? hit.radius : frame.world.hero.values.swordReach);
    const Colour colour = canvas.style.palette.opening;
    const Arc arc = Arc::onFloor(frame.bossAt);
    canvas.brush.band(arc, 0, radius, light(colour, 0.5F * strength), light(colour, 0.28F * strength));
    canvas.brush.ring(arc, radius, 0.1F, veil(blend(colour, white, 0.3F), strength));
    const double drawn = frame.age(boss.opening.begin) * pulsesPerSecond;
    const auto inward = float(drawn - std::floor(drawn));
    for (int arrow = 0; arrow < arrows; ++arrow) {
        const Point spoke = arc.spoke(float(arrow) / arrows);
        canvas.brush.chevron(arc.centre + spoke * (radius + 0.7F - 0.6F * inward), spoke * -0.4F, 0.09F,
                             light(colour, strength * wave(inward / 2)));
    }
}

void drawOpeningClock(Canvas& canvas, Point core) {
    if (!canvas.frame.open())
        return;
    constexpr float nearer = 2.2F; // Units, to clear the head and plates.
    const Viewpoint& view = canvas.brush.view();
    const Span opening = canvas.frame.world.boss.opening;
    const float radius = 0.68F + 0.7F * (1 - burst(0, 0.18, canvas.frame.age(opening.begin)));
    Arc clock{core + (view.eye - core).normalized() * nearer, 0, 1, view.top, view.right};
    clock.from = float(canvas.frame.progress(opening));
    canvas.brush.ring(clock, radius, 0.13F, veil({}, 0.55F));
    canvas.brush.ring(clock, radius, 0.1F, veil(blend(canvas.style.palette.opening, white, 0.5F), 1) * 1.3F);
}

} // namespace golem::art
