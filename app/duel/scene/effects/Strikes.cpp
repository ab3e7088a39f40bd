#include "app/duel/scene/effects/Strikes.h"

#include "app/duel/scene/effects/Debris.h"
#include "app/duel/scene/effects/Elements.h"
#include "app/duel/scene/effects/Outlines.h"
#include "app/duel/scene/effects/Sector.h"
#include "game/duel/rules/Camera.h"

namespace golem::art {
namespace {

using duel::Hazard;
using duel::Look;

constexpr float rockDrop = 13;           // Units.
constexpr double rockFallSeconds = 0.55; // The rest of its flight is out of sight.

/// Seconds since `tick`, negative before it.
double since(const Canvas& canvas, Tick tick) {
    return toSeconds(canvas.frame.time - tick);
}

void drawFistfall(Canvas& canvas, const Hazard& hazard, double age, float aside) {
    if (age < 0)
        return;
    const Vec2 facing = hazard.heading;
    const double size = canvas.frame.world.boss.values.bodyRadius / duel::golemRadius;
    const Point spot = at(hazard.origin + (facing * 2.1 + rightOf(facing) * aside) * size);
    const int seed = hazard.shownAt + int(aside * 10);
    const Colour danger = canvas.style.palette.danger;
    drawFissures(canvas, {spot, age, seed, 2.3F, 6}, danger);
    drawShards(canvas, {spot, age, seed, 2.8F, 8});
    drawDust(canvas, {spot, age, seed, 2.4F, 5});
    if (age < 0.4 && !canvas.style.calm)
        canvas.picture.floorLamp = {spot + at(facing, 1),
                                    blend(danger, white, 0.25F) * 1.5F * smooth(0.4, 0, age)};
}

void drawSlam(Canvas& canvas, const Hazard& hazard) {
    const Tick landing = std::max(hazard.flight.begin, hazard.flight.end - hazard.hit.spreading);
    const double age = since(canvas, landing);
    const float strength = smooth(0.22, 0, since(canvas, hazard.flight.end));
    if (age >= 0 && strength > 0) {
        const float front = float(hazard.hit.radius) *
                            (0.25F + 0.75F * float(canvas.frame.progress({landing, hazard.flight.end})));
        drawFront(canvas.brush, Arc::onFloor(hazard.origin), front * 0.65F, front, 1.5F - 0.6F * strength,
                  canvas.style.palette.danger, strength);
    }
    const auto radius = float(std::min(hazard.hit.radius, 2 * canvas.frame.world.arenaRadius));
    Dice dice(hazard.shownAt);
    constexpr int spikes = 16;
    // The floor heaves up behind the wave, and settles.
    for (int spike = 0; spike < spikes && age >= 0; ++spike) {
        const float reach = dice.between(0.55F, 0.95F);
        const double raised = age - toSeconds(hazard.flight.end - landing) * (reach - 0.4);
        const float size = dice.between(0.16F, 0.32F) * swell(0, 0.07, 0.75, raised);
        const Point spot =
            at(hazard.origin) + around((float(spike) + dice.about(0.4F)) / spikes) * radius * reach;
        const Point tilt = dice.inBox(60);
        if (size > 0 && (spot - at(canvas.frame.heroAt)).length() > 1.5F)
            drawRock(canvas, spot + up * size * 0.3F, size, tilt, spike);
    }
    for (const float aside : {-1.9F, 1.9F})
        drawFistfall(canvas, hazard, age, aside);
}

void drawWave(Canvas& canvas, const Hazard& hazard) {
    constexpr int pieces = 36;
    const double age = since(canvas, hazard.flight.begin);
    drawFistfall(canvas, hazard, age, hazard.volley % 2 ? -0.7F : 0.7F);
    if (age < 0 || canvas.frame.time >= hazard.flight.end)
        return;
    const Shape ring = hazard.drawnShapes(canvas.frame.time)[0];
    const Colour danger = canvas.style.palette.danger;
    const auto edge = float(canvas.frame.world.arenaRadius);
    const auto height = float(hazard.hit.height);
    // In pieces, so that it dies away wherever it leaves the arena.
    for (int piece = 0; piece < pieces; ++piece) {
        Arc arc{at(ring.origin, markHeight), float(piece) / pieces, float(piece + 1) / pieces};
        const Point middle = arc.centre + arc.spoke((arc.from + arc.to) / 2) * float(ring.inner);
        const float strength = smooth(edge + 2.5, edge + 0.5, middle.length());
        if (strength <= 0)
            continue;
        drawFront(canvas.brush, arc, float(ring.inner), float(ring.outer), height, danger, strength);
        arc.centre += up * height;
        canvas.brush.ring(arc, float(ring.outer), 0.05F, light(danger, strength));
    }
}

void drawBeam(Canvas& canvas, const Hazard& hazard, Point muzzle) {
    const Colour danger = canvas.style.palette.danger;
    const double age = since(canvas, hazard.flight.begin);
    const double spent = since(canvas, hazard.flight.end);
    Brush& brush = canvas.brush;
    if (age < 0) {
        const float charge = ramp(-0.55, 0, age);
        if (!canvas.frame.world.over())
            brush.spot(muzzle + at(hazard.heading) * 1.3F, 0.4F + charge,
                       light(blend(danger, white, 0.4F), charge));
        return;
    }
    const Shape strip = hazard.drawnShapes(canvas.frame.time)[0];
    const float reach = reachOnPlatform(strip, canvas.frame.world.arenaRadius);
    const Point start = at(strip.origin, markHeight);
    const Point end = start + at(strip.heading) * reach;
    const auto halfWidth = float(strip.halfWidth);
    const float strength = smooth(0.12, 0, spent);
    brush.stroke(start, end, halfWidth * 1.3F,
                 veil({}, 0.5F * smooth(0.9, 0.2, spent)) + light(danger, smooth(0.5, 0, spent)));
    if (strength <= 0)
        return;
    const float girth = halfWidth * strength * (1 + 0.05F * wave(age * 9));
    const Point from = start + at(strip.heading * 3.2, 0.75);
    const Point to = end + up * 0.45F;
    const Point side = at(rightOf(strip.heading)) * halfWidth;
    brush.sheet(start - side, start + side, end - side, end + side, veil(danger, 0.28F * strength),
                veil(danger, 0.28F * strength));
    // A prism that turns as it burns, round a white heart.
    const Point across = at(rightOf(strip.heading));
    for (int face = 0; face < 6; ++face) {
        const auto edge = [&](int corner) {
            const double turns = corner / 6.0 + age * 1.5;
            return (across * wave(turns) + up * wave(turns + 0.25)) * girth * 0.6F;
        };
        const Ink ink = veil(blend(danger, white, face % 2 ? 0.05F : 0.4F), 0.45F);
        brush.sheet(from + edge(face), from + edge(face + 1), to + edge(face), to + edge(face + 1), ink, ink);
    }
    brush.streak(from, to, girth * 0.3F, light(white), light(white, 0.7F));
    brush.spot(from + at(strip.heading) * 0.8F, 2 * girth, light(blend(danger, white, 0.6F)));
    for (int step = 0; step < 4; ++step)
        drawSparks(canvas, {blend(from, to, 0.22F * float(step)), age, hazard.shownAt + step, 1.8F, 6},
                   danger);
    if (!canvas.style.calm)
        canvas.picture.floorLamp = {from + at(strip.heading) * 2, danger * 1.5F * strength};
}

void drawRocks(Canvas& canvas, const Hazard& hazard) {
    const double age = since(canvas, hazard.flight.end);
    const auto radius = float(hazard.hit.radius);
    const Point across = canvas.brush.view().right;
    const Colour hot = blend(canvas.style.palette.danger, white, 0.15F); // As their marks are.
    Dice dice(hazard.shownAt);
    int seed = hazard.shownAt;
    for (const Vec2 spot : hazard.spots) {
        const Point spin = dice.inBox(200);
        const float height = rockDrop * ramp(0, -rockFallSeconds, age);
        const float size = std::min(radius * 0.52F, 1.6F) * smooth(0.22, 0.06, age);
        const Point centre = at(spot, height + size * 0.55);
        if (height < rockDrop && size > 0)
            drawRock(canvas, centre, size, spin * (1 + height * 0.1F), seed);
        if (height < rockDrop && age < 0)
            canvas.brush.spot(centre - up * size * 0.4F +
                                  (canvas.brush.view().eye - centre).normalized() * size,
                              size, light(hot, 0.95F));
        if (height < rockDrop && age < 0)
            for (const float side : {-0.7F, 0.0F, 0.7F})
                canvas.brush.streak(centre + across * size * side,
                                    centre + across * size * side + up * (2.2F - 1.2F * std::abs(side)),
                                    0.16F, light(hot), {});
        drawFissures(canvas, {at(spot), age, ++seed, radius, 5}, canvas.style.palette.danger);
        drawShards(canvas, {at(spot), age, seed, radius * 1.5F, 5});
        drawDust(canvas, {at(spot), age, seed, radius * 1.2F, 4});
    }
}

/// A blade of light runs round the arc, and the whole of it burns for as long as it hurts.
void drawSweep(Canvas& canvas, const Hazard& hazard) {
    constexpr double lead = 0.06; // Seconds by which the arm sets off before the strike.
    constexpr double swingSeconds = 0.2;
    constexpr int pieces = 14;
    const double age = since(canvas, hazard.flight.begin);
    if (age < -lead)
        return;
    const Colour danger = canvas.style.palette.danger;
    const Arc whole = arcOf(hazard.drawnShapes(canvas.frame.time)[0]);
    const float first = hazard.volley % 2 ? whole.from : whole.to;
    const auto radius = float(std::min(hazard.hit.radius, 2 * canvas.frame.world.arenaRadius));
    const float height = hazard.hit.jumpAvoids ? float(hazard.hit.height) : 1.7F;
    const float live = age < 0 ? 0 : smooth(0.15, 0, since(canvas, hazard.flight.end));
    for (int piece = 0; piece < pieces; ++piece) {
        Arc arc = whole;
        arc.from = blend(first, -first, float(piece) / pieces);
        arc.to = blend(first, -first, float(piece + 1) / pieces);
        const double passed = age + lead - swingSeconds * piece / pieces;
        const float blade = passed < 0 ? 0 : smooth(0.22, 0, passed);
        if (const float strength = std::max(blade, 0.45F * live); strength > 0)
            drawFront(canvas.brush, arc, radius * 0.3F, radius, height * (0.4F + 0.6F * blade), danger,
                      strength);
        const Point spot = at(hazard.origin) + arc.spoke(arc.to) * radius * 0.78F;
        if (piece % 2 == 0) {
            drawShards(canvas, {spot, passed, hazard.shownAt + piece, 1.8F, 3});
            drawDust(canvas, {spot, passed, hazard.shownAt + piece, 1.3F, 2});
        } else {
            drawSparks(canvas, {spot + up * 0.4F, passed, hazard.shownAt + piece, 1.8F, 5}, danger);
        }
    }
    if (live > 0 && !canvas.style.calm)
        canvas.picture.floorLamp = {at(hazard.origin + hazard.heading * 3, 1), danger * 1.4F * live};
}

/// A bow wave goes before the golem, and each bound leaves a crater.
void drawCharge(Canvas& canvas, const Hazard& hazard) {
    constexpr double bound = 2.2; // Units.
    const double age = since(canvas, hazard.flight.begin);
    if (age < 0)
        return;
    const Colour danger = canvas.style.palette.danger;
    const double run = hazard.charged(canvas.frame.time);
    const Vec2 right = rightOf(hazard.heading);
    for (int step = 0; step * bound < run; ++step) {
        const Point spot = at(hazard.origin + hazard.heading * (step * bound) + right * (step % 2 ? 1 : -1));
        const double trodden = age - step * bound / hazard.hit.speed;
        drawFissures(canvas, {spot, trodden, hazard.shownAt + step, 1.4F, 4}, danger);
        drawShards(canvas, {spot, trodden, hazard.shownAt + step, 2.2F, 4});
        drawDust(canvas, {spot, trodden, hazard.shownAt + step, 1.8F, 3});
    }
    const float strength = smooth(0.15, 0, since(canvas, hazard.flight.end));
    if (strength <= 0)
        return;
    Brush& brush = canvas.brush;
    const Shape front = hazard.drawnShapes(canvas.frame.time)[0];
    const Point side = at(right * front.halfWidth);
    const Point nose = at(front.origin + front.heading * front.outer, markHeight);
    const Point tail = at(front.origin + front.heading * std::max(0.0, run - 4), markHeight);
    const Point top = up * (hazard.hit.jumpAvoids ? float(hazard.hit.height) : 2.6F);
    const Ink bright = light(blend(danger, white, 0.5F), 0.8F * strength);
    brush.sheet(tail - side, tail + side, nose - side, nose + side, {}, veil(danger, 0.7F * strength));
    brush.sheet(nose - side, nose + side, nose - side + top, nose + side + top, bright, {});
    brush.stroke(nose - side, nose + side, 0.12F, bright);
    for (const float hand : {-1.0F, 1.0F})
        for (const float lift : {0.0F, 0.35F, 0.7F})
            brush.streak(nose + side * hand + top * lift, tail + side * hand + top * lift, 0.09F, bright, {});
    if (!canvas.style.calm)
        canvas.picture.floorLamp = {nose + up, danger * 1.4F * strength};
}

} // namespace

void drawStrike(Canvas& canvas, const Hazard& hazard, Point muzzle) {
    // What was under way at the end plays out; what had only been threatened does not come.
    if (canvas.frame.world.over() && hazard.flight.begin >= canvas.frame.world.tick)
        return;
    switch (hazard.hit.look) {
    case Look::Shockwave:
        drawSlam(canvas, hazard);
        break;
    case Look::GroundWave:
        drawWave(canvas, hazard);
        break;
    case Look::Ray:
        drawBeam(canvas, hazard, muzzle);
        break;
    case Look::FallingRocks:
        drawRocks(canvas, hazard);
        break;
    case Look::SwungArm:
        drawSweep(canvas, hazard);
        break;
    case Look::Stampede:
        drawCharge(canvas, hazard);
        break;
    default:
        drawElement(canvas, hazard, muzzle);
    }
}

} // namespace golem::art
