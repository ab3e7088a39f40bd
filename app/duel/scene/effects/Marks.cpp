#include "app/duel/scene/effects/Marks.h"

#include "app/duel/scene/effects/Outlines.h"
#include "game/duel/analysis/LookWords.h"

namespace golem::art {
namespace {

enum class Demand : std::uint8_t { Jump, Roll, Leave };

struct Mark {
    Demand demand = Demand::Roll;
    Colour colour;
    float shown = 0; ///< It fades in, and is faint while its turn is far off.
    float due = 0;   ///< From 0 as it appears to 1 as it goes live.

    Ink rim() const { return veil(blend(colour, white, 0.3F), shown); }
};

/// Copies that lie on top of each other are marked one at a time.
bool isPulse(const duel::Hit& hit) {
    return hit.copies > 1 && hit.spacing == 0 && hit.fanDegrees == 0 && hit.from != duel::Placement::Hero;
}

void drawAnswer(Brush& brush, const Mark& mark, const Outline& outline, float size) {
    const float rising = mark.shown * (0.45F + 0.55F * mark.due);
    if (mark.demand == Demand::Jump)
        drawWall(brush, outline, 0.38F, veil(mark.colour, 0.25F * rising),
                 veil(blend(mark.colour, white, 0.25F), 0.9F * rising));
    else if (mark.demand == Demand::Roll)
        drawWall(brush, outline, std::min(2.3F, 0.9F + size) * (0.5F + 0.5F * mark.due),
                 veil(mark.colour, 0.36F * rising), {});
    else
        drawHatching(brush, outline, veil(blend(mark.colour, white, 0.15F), 0.8F * rising));
}

void drawArea(Brush& brush, const Mark& mark, const Shape& shape) {
    const Outline outline = outlineOf(shape);
    drawFill(brush, shape, veil(mark.colour, 0.1F * mark.shown), veil(mark.colour, 0.42F * mark.shown),
             mark.due);
    drawRim(brush, outline, 0.09F, mark.rim());
    drawAnswer(brush, mark, outline, float(shape.outer));
}

/// For a hit that the boss carries.
void drawSweptArea(Brush& brush, const Mark& mark, const Shape& first, const Shape& last) {
    const Outline outline = sweptOutline(first, last);
    drawFill(brush, outline, veil(mark.colour, (0.1F + 0.25F * mark.due) * mark.shown));
    drawRim(brush, outline, 0.09F, mark.rim());
    drawAnswer(brush, mark, outline, float(last.outer));
}

/// The floor that a projectile crosses.
Shape laneBetween(const Shape& first, const Shape& last) {
    const bool box = first.form == Shape::Form::Strip;
    const double halfWidth = box ? first.halfWidth
                             : first.edgeCosine > 0
                                 ? first.outer * std::sqrt(1 - first.edgeCosine * first.edgeCosine)
                                 : first.outer;
    const Vec2 way = direction(last.origin - first.origin, first.heading);
    return Shape::strip(first.origin, way, distance(first.origin, last.origin) + first.outer, 2 * halfWidth);
}

void drawFlightPath(Canvas& canvas, const Mark& mark, const duel::Hazard& hazard, const Shape& first,
                    const Shape& last) {
    constexpr double homingLead = 4; // Units: after that it has turned.
    Brush& brush = canvas.brush;
    Shape lane = laneBetween(first, last);
    lane.outer = hazard.hit.homing > 0 ? std::min(lane.outer, homingLead) : lane.outer;
    drawFill(brush, lane, veil(mark.colour, 0.36F * mark.shown * (0.4F + mark.due)),
             veil(mark.colour, 0.08F * mark.shown));
    for (const float side : {0.0F, 1.0F})
        brush.stroke(spotIn(lane, 0, side), spotIn(lane, 1, side), 0.05F, mark.rim() * 0.8F);
    if (mark.demand == Demand::Leave)
        drawHatching(brush, outlineOf(lane), veil(mark.colour, 0.6F * mark.shown));
    else
        drawAnswer(brush, mark, outlineOf(first), float(first.outer));
}

/// Its ridge stands where it will rise, with arrows and edges the way that it will go.
void drawRingMark(Canvas& canvas, const Mark& mark, Shape ring) {
    Brush& brush = canvas.brush;
    const Arc arc = arcOf(ring);
    const auto body = float(canvas.frame.world.boss.values.bodyRadius);
    const float reach = std::min(float(ring.outer), body + 7);
    for (const float edge : {arc.from, arc.to})
        if (arc.to - arc.from < 0.999F)
            brush.stroke(arc.centre, arc.centre + arc.spoke(edge) * float(ring.outer), 0.08F, mark.rim());
    const int arrows = 1 + int(10 * (arc.to - arc.from));
    for (int arrow = 0; arrow < arrows; ++arrow)
        for (const float share : {0.6F, 0.8F}) {
            const Point spoke = arc.spoke(blend(arc.from, arc.to, (float(arrow) + 0.5F) / float(arrows)));
            brush.chevron(arc.centre + spoke * reach * (share + 0.15F * mark.due), spoke * 0.45F, 0.1F,
                          light(mark.colour, mark.shown));
        }
    ring.inner = 0;
    ring.outer = std::min(reach, body + 1.2F);
    drawArea(brush, mark, ring);
}

/// Four brackets close on the hero, and snap shut as the aim locks.
void drawReticle(Canvas& canvas, const Mark& mark, Tick lock) {
    const FightFrame& frame = canvas.frame;
    const double left = toSeconds(lock - frame.time);
    const float strength = smooth(-0.16, 0, left) * mark.shown;
    Arc arc = Arc::onFloor(frame.heroAt);
    for (int bracket = 0; bracket < 4 && strength > 0; ++bracket) {
        const float open = smooth(0, 0.14, left);
        arc.from = 0.25F * float(bracket) + 0.3F * float(std::max(left, 0.0));
        arc.to = arc.from + 0.25F - 0.12F * open;
        canvas.brush.ring(arc, 0.65F + 0.35F * open + 0.4F * ramp(0, 1, left), 0.06F,
                          veil(blend(mark.colour, white, 0.6F), strength));
    }
}

void drawGlint(Canvas& canvas, Point weapon, double secondsLeft) {
    const float strength = swell(-0.55, -0.3, 0.02, -secondsLeft);
    if (strength <= 0)
        return;
    const Viewpoint& view = canvas.brush.view();
    const Point centre = weapon + (view.eye - weapon).normalized() * 1.6F;
    canvas.brush.spot(centre, 0.8F * strength, light(white, strength));
    for (const Point ray : {view.right * 2.2F + view.top * 0.3F, view.top * 1.5F - view.right * 0.2F})
        canvas.brush.spark(centre - ray * strength, centre + ray * strength, 0.12F, light(white, 1.6F));
}

void drawPips(Canvas& canvas, const Mark& mark, const Shape& shape, int count) {
    const Point row = spotIn(shape, 0.8F, 0.5F);
    const Point centre =
        shape.form == Shape::Form::Ring
            ? at(shape.origin + direction(canvas.frame.heroAt - shape.origin, {0, 1}) * shape.outer * 0.8)
            : row;
    for (int pip = 0; pip < count; ++pip)
        canvas.brush.spot(centre + up * 0.25F +
                              canvas.brush.view().right * 0.42F * (float(pip) - float(count - 1) / 2),
                          0.2F, veil(white, mark.shown) * 1.3F);
}

} // namespace

Shape shownShape(const FightFrame& frame, const duel::Hazard& hazard, double time) {
    Shape shape =
        hazard.drawnShapes(std::min<double>(time, std::max(hazard.flight.end - 1, hazard.flight.begin)))[0];
    if (hazard.hit.from == duel::Placement::Boss && !hazard.retired)
        shape.origin += frame.bossAt - frame.world.boss.position;
    const double furthest =
        shape.form == Shape::Form::Strip && within(shape.origin, {}, frame.world.arenaRadius)
            ? reachOnPlatform(shape, frame.world.arenaRadius)
            : length(shape.origin) + frame.world.arenaRadius + 2;
    shape.outer = std::min(shape.outer, furthest);
    shape.inner = std::min(shape.inner, shape.outer);
    return shape;
}

void drawMark(Canvas& canvas, const duel::Hazard& hazard, Point weapon) {
    const FightFrame& frame = canvas.frame;
    const duel::Boss& boss = frame.world.boss;
    const duel::Hit hit = asAnswered(hazard.hit, frame.world.hero.values);
    const double secondsLeft = toSeconds(hazard.flight.begin - frame.time);
    if (frame.world.over() || hazard.retired)
        return;
    if (hit.parryable && (hazard.copy == 0 || hit.interval > toTicks(0.33)))
        drawGlint(canvas, weapon, secondsLeft);
    const bool waitsItsTurn = isPulse(hit) && hazard.copy > 0 &&
                              (hit.interval == 0 || frame.time < hazard.flight.begin - hit.interval);
    if (frame.time < hazard.shownAt || waitsItsTurn)
        return;

    const Demand demand = hit.jumpAvoids                               ? Demand::Jump
                          : hit.rollAvoids && hit.every == duel::unset ? Demand::Roll
                                                                       : Demand::Leave;
    const bool first = hazard.volley == 0;
    const Mark mark{demand, demand == Demand::Jump ? amber : canvas.style.palette.danger,
                    ramp(-0.04, 0.08, frame.age(hazard.shownAt)) *
                        (first ? 1 : blend(0.3F, 1.0F, smooth(1.1, 0.6, secondsLeft))),
                    float(frame.progress({hazard.shownAt, hazard.flight.begin}))};
    const Shape start = shownShape(frame, hazard, hazard.flight.begin);
    const Shape end = shownShape(frame, hazard, hazard.flight.end - 1);
    if (hazard.bursts()) {
        // Where one that homes will end is not known, so its mark flies with it.
        const bool homes = hit.homing > 0;
        drawArea(canvas.brush,
                 {demand, mark.colour,
                  homes ? smooth(0.9, 0.6, toSeconds(hazard.flight.end - frame.time)) : mark.shown,
                  float(frame.progress({hazard.shownAt, hazard.flight.end}))},
                 Shape::disc(homes ? shownShape(frame, hazard, frame.time).origin : end.origin, hit.burst));
    }
    if (secondsLeft <= 0)
        return;
    if (hit.form == duel::Form::Ring) {
        drawRingMark(canvas, mark, end);
    } else if (hit.travel == duel::Travel::Ahead) {
        drawFlightPath(canvas, mark, hazard, start, end);
    } else if (within(start.origin, end.origin, 0.05)) {
        drawArea(canvas.brush, mark, start);
    } else {
        drawSweptArea(canvas.brush, mark, start, end);
    }
    if (isPulse(hit) && hit.interval > 0)
        drawPips(canvas, mark, start, hit.copies - hazard.copy);
    if (!first)
        return;
    if (hazard.use == boss.uses && boss.phase == Phase::Windup && hit.from != duel::Placement::Hero &&
        start.form != Shape::Form::Ring)
        drawReticle(canvas, mark, boss.phaseSpan.end - hit.lockOn);
    canvas.picture.floorLamp = {at(frame.bossAt + boss.facing * 3, 0.5),
                                mark.colour * 0.55F * mark.shown * (0.4F + mark.due)};
}

} // namespace golem::art
