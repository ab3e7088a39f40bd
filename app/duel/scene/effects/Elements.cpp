#include "app/duel/scene/effects/Elements.h"

#include "app/duel/scene/effects/Debris.h"
#include "app/duel/scene/effects/Flames.h"
#include "app/duel/scene/effects/Marks.h"
#include "app/duel/scene/effects/Outlines.h"
#include "game/duel/DuelFight.h"
#include "game/duel/fields/LookFields.h"

namespace golem::art {
namespace {

using duel::Look;

constexpr double fadeSeconds = 0.22;
constexpr int crowd = 32; // Hazards. With more, each gets fewer particles.

/// One hazard in one frame.
struct Element {
    const duel::Hazard& hazard;
    Look look = Look::Stone;
    Colour colour;
    Shape shape;
    double age = 0;   ///< Seconds since it went live.
    double spent = 0; ///< Seconds since it ended. Both are negative before that.
    float strength = 0;
    float detail = 1; ///< The share of its particles to draw.

    Colour bright() const { return blend(colour, white, 0.55F); }
    float height() const { return hazard.hit.jumpAvoids ? float(hazard.hit.height) : 1.7F; }
    int seed() const { return hazard.id() % 100'000; }
};

/// One flame, spike, bolt or bubble. `life` runs from 0 to 1.
void drawMote(Canvas& canvas, const Element& element, Point foot, float life, float size, Dice& dice) {
    Brush& brush = canvas.brush;
    const float strength = element.strength * wave(life / 2);
    const Point lean = dice.inBox(0.3F) * size;
    const Point across = brush.view().right * size * 0.2F;
    const float tall = element.height() * size;
    switch (element.look) {
    case Look::Fire:
        drawFlame(brush, foot, lean + up * tall * (0.5F + 0.7F * life) * wave(life / 2),
                  0.34F * size * wave(life / 2), element.colour, element.strength);
        break;
    case Look::Frost: {
        const Point tip = foot + (lean * 2 + up * tall) * burst(0, 0.25, life);
        brush.sheet(foot - across, foot + across, tip, tip, veil(element.colour, 0.7F * strength),
                    veil(white, strength));
        break;
    }
    case Look::Lightning: {
        Point from = foot;
        for (int step = 0; step < 4; ++step) {
            const Point to = foot + up * tall * 0.7F * float(step + 1) + dice.inBox(0.4F);
            brush.streak(from, to, 0.09F, light(element.bright(), 1.5F * strength),
                         light(element.bright(), (step < 3 ? 1.5F : 0) * strength));
            from = to;
        }
        break;
    }
    case Look::Venom:
        brush.spot(foot + lean + up * tall * life * 0.7F, size * (0.15F + 0.3F * life),
                   veil(element.colour, 0.75F * strength));
        break;
    case Look::Stone:
        drawRock(canvas, foot + up * 0.1F,
                 std::min(0.34F * size, tall) * element.strength * swell(0, 0.15, 1, life), dice.inBox(60),
                 int(size * 100));
        break;
    default:
        brush.spark(foot + up * 0.3F, foot + lean * 3 + up * tall * life, 0.05F,
                    light(element.bright(), strength));
    }
}

/// They come and go for as long as it is live.
void drawMotesIn(Canvas& canvas, const Element& element, const Shape& shape) {
    constexpr double lifeSeconds = 0.6;
    const double across = shape.form == Shape::Form::Strip
                              ? 2 * shape.halfWidth
                              : std::acos(std::max(shape.edgeCosine, -1.0)) * (shape.outer + shape.inner);
    const int count = int(std::ceil(
        element.detail * std::clamp((shape.outer - shape.inner) * across * 0.9, 3.0,
                                    element.look == Look::Lightning                                ? 9.0
                                    : element.look == Look::Stone && element.hazard.hit.copies > 2 ? 3.0
                                                                                                   : 22.0)));
    const bool brief = element.hazard.flight.length() < toTicks(lifeSeconds);
    Dice spread(element.seed());
    for (int mote = 0; mote < count; ++mote) {
        const double lives =
            element.age / lifeSeconds + (brief ? spread.between(0.1F, 0.35F) : spread.between(0, 1));
        Dice dice(element.seed() * 31 + mote * 977 + int(lives));
        const float along = dice.between(0.05F, 0.95F);
        const Point foot = spotIn(shape, shape.form == Shape::Form::Strip ? along : std::sqrt(along),
                                  dice.between(0.05F, 0.95F));
        if (foot.length() < canvas.frame.world.arenaRadius + 1.5)
            drawMote(canvas, element, foot, float(lives - std::floor(lives)), dice.between(0.6F, 1.1F), dice);
    }
}

/// A blade of light runs round an arc, or down a box.
void drawBladeStroke(Canvas& canvas, const Element& element) {
    constexpr double strokeSeconds = 0.12;
    constexpr int pieces = 12;
    const Shape& shape = element.shape;
    const Point lift = up * element.height() * 0.65F;
    for (int piece = 0; piece < pieces; ++piece) {
        const double passed = element.age + 0.03 - strokeSeconds * piece / pieces;
        const float strength = passed < 0 ? 0 : std::max(smooth(0.25, 0, passed), 0.25F * element.strength);
        const float from = float(piece) / pieces;
        const float to = float(piece + 1) / pieces;
        if (strength <= 0)
            continue;
        if (shape.form == Shape::Form::Strip) {
            canvas.brush.streak(spotIn(shape, from, 0.5F) + lift, spotIn(shape, to, 0.5F) + lift,
                                float(shape.halfWidth) * (1 - 0.8F * from), light(element.bright(), strength),
                                light(element.bright(), strength));
            continue;
        }
        const auto point = [&](float along, float share) {
            return spotIn(shape, along, element.hazard.part % 2 ? share : 1 - share) + lift;
        };
        canvas.brush.sheet(point(0.45F, from), point(0.45F, to), point(1, from), point(1, to), {},
                           veil(element.bright(), 0.85F * strength));
        canvas.brush.streak(point(1, from), point(1, to), 0.14F, light(white, strength),
                            light(white, strength));
    }
}

/// Puffs stream from the boss to the far end, as of a breath.
void drawStream(Canvas& canvas, const Element& element, Point muzzle) {
    constexpr int puffs = 18;
    Dice dice(element.seed());
    for (int puff = 0; puff < puffs; ++puff) {
        const double lives = element.age * 1.8 - double(puff) / puffs;
        const auto life = float(lives - std::floor(lives));
        const Point end = spotIn(element.shape, 1, dice.between(0.1F, 0.9F)) + up * 0.7F;
        if (lives >= 0 && element.look == Look::Fire)
            drawFlame(canvas.brush, blend(muzzle, end, life),
                      (end - muzzle) * 0.16F + up * (0.4F + 1.3F * life), 0.25F + 0.6F * life,
                      blend(rgb(0xffb030), element.colour * 0.85F, life),
                      element.strength * smooth(1, 0.75, life));
        else if (lives >= 0)
            canvas.brush.spot(blend(muzzle, end, life), 0.5F + 1.1F * life,
                              veil(blend(white, element.colour, 0.3F + life),
                                   0.42F * element.strength * smooth(1, 0.7, life)));
    }
}

void drawStanding(Canvas& canvas, const Element& element, Point muzzle) {
    const Shape& shape = element.shape;
    const duel::Hit& hit = element.hazard.hit;
    const bool lingers = hit.every != duel::unset;
    if (element.strength > 0) {
        const Outline outline = outlineOf(shape);
        const float flash = lingers ? 0.6F : 0.6F + 0.4F * smooth(0.2, 0, element.age);
        drawFill(canvas.brush, shape, veil(element.colour, 0.3F * flash * element.strength),
                 veil(element.colour, 0.6F * flash * element.strength));
        drawRim(canvas.brush, outline, 0.11F, veil(element.bright(), element.strength));
        if (lingers && (element.detail == 1 || within(shape.origin, canvas.frame.heroAt, shape.outer + 6)))
            drawHatching(canvas.brush, outline, veil(element.bright(), 0.3F * element.strength));
        if (element.look == Look::Blade)
            drawBladeStroke(canvas, element);
        else
            drawMotesIn(canvas, element, shape);
        if (element.look != Look::Blade && hit.from == duel::Placement::Boss &&
            hit.form != duel::Form::Disc && hit.active > toTicks(0.3))
            drawStream(canvas, element, muzzle);
        else if (element.look > Look::Stone && hit.from == duel::Placement::Boss &&
                 hit.form == duel::Form::Box)
            for (const auto& [share, colour] : {std::pair(1.0F, element.colour), {0.35F, white}})
                canvas.brush.streak(muzzle, spotIn(shape, 1, 0.5F) + up,
                                    float(shape.halfWidth) * share * element.strength,
                                    veil(colour, element.strength), veil(colour, element.strength));
    }
    if (element.look != Look::Stone || element.detail < 1)
        return;
    const bool round = shape.form == Shape::Form::Ring;
    const Burst blast{round ? at(shape.origin) : spotIn(shape, 0.6F, 0.5F), element.age, element.seed(),
                      std::min(float(shape.outer), round ? 5.0F : 2.0F), hit.copies > 2 ? 2 : 8};
    if (hit.copies > 2 && element.age >= 0) // Each step of a marching line heaves up a boulder.
        drawRock(canvas, blast.centre,
                 0.6F * std::min(float(shape.outer), 2.0F) * swell(0, 0.07, 0.5, element.age),
                 Dice(element.seed()).inBox(50), element.seed());
    drawFissures(canvas, blast, element.colour);
    drawShards(canvas, blast);
    drawDust(canvas, blast);
}

/// In pieces, so that it dies away wherever it leaves the arena.
void drawSpreading(Canvas& canvas, const Element& element) {
    const Shape& ring = element.shape;
    const Arc whole = arcOf(ring);
    const int pieces = 2 + int(34 * (whole.to - whole.from));
    const auto edge = float(canvas.frame.world.arenaRadius);
    for (int piece = 0; piece < pieces && element.strength > 0; ++piece) {
        Arc arc = whole;
        arc.from = blend(whole.from, whole.to, float(piece) / float(pieces));
        arc.to = blend(whole.from, whole.to, float(piece + 1) / float(pieces));
        const float strength =
            smooth(edge + 2.5, edge + 0.5, (arc.centre + arc.spoke(arc.to) * float(ring.inner)).length()) *
            element.strength;
        if (strength > 0)
            drawFront(canvas.brush, arc, float(ring.inner), float(ring.outer), element.height(),
                      element.hazard.hit.jumpAvoids && element.look == Look::Stone ? amber : element.colour,
                      strength);
    }
    if (element.strength > 0)
        drawMotesIn(canvas, element, ring);
}

void drawFlying(Canvas& canvas, const Element& element) {
    Brush& brush = canvas.brush;
    const duel::Hazard& hazard = element.hazard;
    const Shape& shape = element.shape;
    const bool round = shape.form == Shape::Form::Ring;
    const float size = round ? std::clamp(float(shape.outer), 0.3F, 2.0F) : 0.6F;
    const Point centre = (round ? at(shape.origin) : spotIn(shape, 0.6F, 0.5F)) +
                         up * std::min(element.height() * 0.6F, std::max(size, 1.0F));
    if (element.spent >= 0) {
        drawSparks(
            canvas,
            {centre, element.spent, element.seed(), 1.5F + float(hazard.hit.burst), int(10 * element.detail)},
            element.colour);
        if (hazard.bursts())
            drawStanding(canvas,
                         {hazard, element.look, element.colour, Shape::disc(shape.origin, hazard.hit.burst),
                          element.spent, element.spent, smooth(2 * fadeSeconds, 0, element.spent),
                          element.detail},
                         centre);
        return;
    }
    if (element.age >= 0) {
        drawRim(brush, outlineOf(shape), 0.06F, veil(element.colour, 0.9F));
        const float trail = float(std::min({hazard.hit.speed * 0.16, hazard.hit.speed * element.age, 5.0}));
        brush.streak(centre - at(hazard.heading) * trail, centre, size * 0.7F, {},
                     light(element.colour, 0.9F));
        if (!round)
            drawWall(brush, outlineOf(shape), element.height(), veil(element.colour, 0.7F),
                     light(element.bright(), 0.1F));
    }
    const float grown = smooth(-0.45, 0, element.age);
    if (element.look == Look::Stone)
        return drawRock(canvas, centre, size * 0.8F * grown, Point(300, 0, 140) * float(element.age),
                        element.seed());
    drawOrb(brush, centre, size * grown, element.age, element.colour);
}

} // namespace

void drawElement(Canvas& canvas, const duel::Hazard& hazard, Point muzzle) {
    constexpr double gatheringSeconds = 0.45;
    const FightFrame& frame = canvas.frame;
    const bool flies = hazard.hit.travel == duel::Travel::Ahead;
    const double age = toSeconds(frame.time - hazard.flight.begin);
    // What is still live as the fight ends dies away.
    const double spent =
        toSeconds(frame.time - std::min(hazard.flight.end,
                                        frame.world.over() ? frame.world.tick + toTicks(0.3) : longestFight));
    if (age < (flies && frame.time >= hazard.shownAt ? -gatheringSeconds : 0))
        return;
    const Names& names = duel::tuningOf(frame.fight).attackNames;
    const Look look = lookIn(frame.looks, names[hazard.attack], hazard.part, hazard.hit.look);
    const Element element{
        hazard,
        look,
        colourOf(look, canvas.style.palette),
        shownShape(frame, hazard, hazard.retired && flies ? hazard.flight.end : frame.time),
        age,
        spent,
        smooth(fadeSeconds, 0, spent),
        std::ssize(frame.world.hazards) + std::ssize(frame.world.motion.spent) > crowd ? 0.3F : 1};
    if (flies)
        drawFlying(canvas, element);
    else if (hazard.hit.form == duel::Form::Ring)
        drawSpreading(canvas, element);
    else
        drawStanding(canvas, element, muzzle);
    if (!flies && element.age < 0.3 && !canvas.style.calm && hazard.copy == 0)
        canvas.picture.floorLamp = {spotIn(element.shape, 0.5F, 0.5F) + up,
                                    element.colour * 1.3F * smooth(0.3, 0, element.age)};
}

} // namespace golem::art
