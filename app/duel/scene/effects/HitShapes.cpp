#include "app/duel/scene/effects/HitShapes.h"

#include "app/duel/scene/effects/Sector.h"

namespace golem::art {
namespace {

constexpr float lineWidth = 0.07F;
constexpr float dashPitch = 0.9F; // Units.

void drawDashedLine(Brush& brush, Point from, Point to, Ink ink) {
    const int dashes = 1 + int((to - from).length() / dashPitch);
    for (int dash = 0; dash < dashes; ++dash)
        brush.stroke(blend(from, to, float(dash) / float(dashes)),
                     blend(from, to, (float(dash) + 0.58F) / float(dashes)), lineWidth, ink);
}

void drawDashedRound(Brush& brush, const Shape& shape, Ink ink) {
    const Arc whole = arcOf(shape);
    const float turns = whole.to - whole.from;
    for (const double radius : {shape.inner, shape.outer}) {
        const int dashes =
            int(std::ceil(turns * std::clamp(float(radius) * fullTurn / dashPitch, 10.0F, 120.0F)));
        for (int dash = 0; dash < dashes && radius > 0; ++dash) {
            Arc arc = whole;
            arc.from += turns * float(dash) / float(dashes);
            arc.to = arc.from + turns * 0.58F / float(dashes);
            brush.ring(arc, float(radius), lineWidth, ink);
        }
    }
    if (shape.form == Shape::Form::Sector)
        for (const float edge : {whole.from, whole.to})
            drawDashedLine(brush, whole.centre, whole.centre + whole.spoke(edge) * float(shape.outer), ink);
}

void drawDashed(Canvas& canvas, const duel::Hazard& hazard, double time, Ink ink) {
    for (const Shape& shape : hazard.hitShapes(time)) {
        if (shape.form != Shape::Form::Strip) {
            drawDashedRound(canvas.brush, shape, ink);
            continue;
        }
        const double reach =
            std::min<double>(shape.outer, reachOnPlatform(shape, canvas.frame.world.arenaRadius));
        const Point near = at(shape.origin + shape.heading * shape.inner, markHeight);
        const Point far = at(shape.origin + shape.heading * reach, markHeight);
        const Point side = at(rightOf(shape.heading) * shape.halfWidth);
        for (const float hand : {-1.0F, 1.0F})
            drawDashedLine(canvas.brush, near + side * hand, far + side * hand, ink);
        if (reach == shape.outer)
            drawDashedLine(canvas.brush, far - side, far + side, ink);
    }
}

} // namespace

void drawHitShapes(Canvas& canvas) {
    const FightFrame& frame = canvas.frame;
    const duel::World& world = frame.world;
    for (const duel::Hazard& hazard : world.hazards)
        drawDashed(canvas, hazard, frame.time,
                   veil(white, hazard.laidOut() && frame.time < hazard.flight.begin ? 0.4F : 1));
    for (const duel::Hazard& spent : world.motion.spent)
        if (spent.judgedOnce() || spent.bursts())
            drawDashed(canvas, spent, spent.flight.end,
                       veil(white, smooth(0.4, 0.2, frame.age(spent.flight.end))));

    const Arc boss = Arc::onFloor(frame.bossAt);
    canvas.brush.ring(boss, float(world.boss.values.bodyRadius), 0.05F, veil(white, 0.6F));
    canvas.brush.dashedRing(boss, float(world.hero.values.swordReach), 0.05F, 20,
                            veil(canvas.style.palette.opening, 0.8F));

    const Point hero = at(frame.heroAt, markHeight);
    const Ink ink =
        veil(world.hero.invulnerable.covers(world.tick - 1) ? canvas.style.palette.hero : white, 1);
    for (const Point arm : {Point(0.6F, 0, 0), Point(0, 0, 0.6F)})
        canvas.brush.stroke(hero - arm, hero + arm, 0.05F, ink);
    if (world.hero.height > 0)
        canvas.brush.streak(hero, hero + up * float(world.hero.height), 0.03F, ink, ink);
}

void drawUnfairShape(Canvas& canvas) {
    for (const duel::Hazard& spent : canvas.frame.world.motion.spent)
        if (const float opacity = smooth(1.4, 1, canvas.frame.age(spent.flight.end));
            spent.hitScale > 1 && opacity > 0)
            drawDashed(canvas, spent, spent.flight.end, veil(white, opacity));
}

} // namespace golem::art
