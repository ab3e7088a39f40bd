#include "app/meshes/effects/HitShapes.h"

namespace golem::art {
namespace {

constexpr float lineWidth = 0.07F;
constexpr float dashPitch = 0.9F; // Units.

void drawDashed(Canvas& canvas, const duel::Hazard& hazard, double time, Ink ink) {
    for (const Shape& shape : hazard.hitShapes(time)) {
        if (shape.form == Shape::Form::Ring) {
            for (const double radius : {shape.inner, shape.outer})
                if (radius > 0)
                    canvas.brush.dashedRing(Arc::onFloor(shape.origin), float(radius), lineWidth,
                                            std::clamp(int(radius * fullTurn / dashPitch), 10, 120), ink);
            continue;
        }
        const int dashes = int(reachOnPlatform(shape, canvas.frame.world.arenaRadius) / dashPitch);
        for (const double side : {-shape.halfWidth, shape.halfWidth}) {
            for (int dash = 0; dash < dashes; ++dash) {
                const Vec2 start =
                    shape.origin + rightOf(shape.heading) * side + shape.heading * (dash * dashPitch);
                canvas.brush.stroke(at(start, markHeight),
                                    at(start + shape.heading * (0.58 * dashPitch), markHeight), lineWidth,
                                    ink);
            }
        }
    }
}

} // namespace

void drawHitShapes(Canvas& canvas) {
    const FightFrame& frame = canvas.frame;
    const duel::World& world = frame.world;
    for (const duel::Hazard& hazard : world.hazards)
        drawDashed(canvas, hazard, frame.time, veil(white, 1));
    if (const duel::Hazard& spent = world.motion.lastSpent; spent.attack != noAttack && spent.judgedOnce())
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
    const duel::Hazard& spent = canvas.frame.world.motion.lastSpent;
    const float opacity = smooth(1.4, 1, canvas.frame.age(spent.flight.end));
    if (spent.hitScale > 1 && opacity > 0)
        drawDashed(canvas, spent, spent.flight.end, veil(white, opacity));
}

} // namespace golem::art
