#include "app/duel/scene/effects/Blows.h"

#include "app/duel/scene/effects/Debris.h"
#include "app/duel/scene/fighters/HeroMotion.h"
#include "game/duel/rules/Camera.h"

namespace golem::art {
namespace {

constexpr double longestEffectSeconds = 3;
constexpr double shakeSeconds = 0.4;

/// A star of light and a ring that flies out from it.
void drawFlash(Canvas& canvas, Point centre, double age, float size, Colour colour) {
    constexpr double life = 0.36;
    if (canvas.style.calm || age < 0 || age >= life)
        return;
    Brush& brush = canvas.brush;
    const Viewpoint& view = brush.view();
    centre += (view.eye - centre).normalized() * size * 0.7F;
    const float strength = smooth(life, 0.02, age);
    const Ink bright = light(blend(colour, white, 0.6F), strength);
    const Point slash = (view.right + view.top * 0.55F) * size * (1 + float(age));
    brush.spot(centre, size * 0.55F, light(colour, 0.5F * strength));
    brush.spark(centre - slash, centre + slash, 0.07F * size * strength, bright * 1.5F);
    brush.ring({centre, 0, 1, view.top, view.right}, size * 0.8F * burst(-0.04, life, age), 0.05F,
               bright * 0.7F);
}

/// The counter's cut, thick in its middle, across the core.
void drawCrescent(Canvas& canvas, Point core, double age, Colour colour) {
    constexpr int steps = 14;
    const Viewpoint& view = canvas.brush.view();
    const float strength = smooth(0.36, 0.08, age);
    const Point centre =
        core + (view.eye - core).normalized() * 2.2F + (view.right * 0.75F - view.top) * 1.3F;
    const auto point = [&](int step, float inset) {
        const double share = double(step) / steps;
        const double turns = -0.19 + 0.34 * share;
        return centre + (view.top * wave(turns + 0.25) + view.right * wave(turns)) *
                            (1.8F + float(age) - inset * wave(share / 2) * strength);
    };
    for (int step = 0; step < steps && strength > 0; ++step)
        canvas.brush.sheet(point(step, 0), point(step + 1, 0), point(step, 0.42F), point(step + 1, 0.42F),
                           veil(white, strength), veil(colour, 0.55F * strength));
}

void drawCounter(Canvas& canvas, const Event& event, double age, const Target& boss) {
    const Point core = boss.core;
    const Colour colour = canvas.style.palette.hero;
    const Point from = at(event.heroAt, 0.8);
    const Point to = at(canvas.frame.heroAt, 1.7);
    if (const float lunge = smooth(0.3, 0, age);
        lunge > 0 && distance(event.heroAt, canvas.frame.heroAt) > 0.5)
        canvas.brush.streak(blend(to, from, lunge), to, 0.5F, {}, light(colour, 0.75F * lunge));
    drawCrescent(canvas, core, age, colour);
    drawSparks(canvas, {core, age, event.tick, 4.2F, 22}, colour);
    drawShards(canvas, {core, age, event.tick, 2.4F, boss.chips ? 12 : 0}, boss.chips);
    if (age < 0.4 && !canvas.style.calm)
        canvas.picture.floorLamp = {to, colour * 0.8F * smooth(0.4, 0, age)};
}

/// Where the blade met the body. A combo's last is the heaviest.
void drawCut(Canvas& canvas, const Event& event, double age, const Target& boss) {
    const double surface = bossSurface * canvas.frame.world.boss.values.bodyRadius;
    const Point wound = at(event.otherAt + direction(event.heroAt - event.otherAt, {}) * surface, 1.5);
    const float weight = &event == boss.lastFinisher ? 1.5F : 1;
    const auto bulk = float(std::min(canvas.frame.world.boss.values.bodyRadius / duel::golemRadius, 1.2));
    const Colour colour = canvas.style.palette.opening;
    drawFlash(canvas, wound, age, 1.2F * weight, colour);
    drawSparks(canvas, {wound, age, event.tick, 2.8F * weight, int(16 * weight)}, colour);
    drawShards(canvas, {wound, age, event.tick, 2 * weight * bulk * bulk, boss.chips ? int(8 * weight) : 0},
               boss.chips);
}

void drawRoar(Canvas& canvas, const Event& event, double age, Colour colour) {
    drawDust(canvas, {at(event.otherAt), age - 0.3 * toSeconds(event.ticks), event.tick, 5, 8});
    drawSparks(canvas, {at(event.otherAt, 4), age - 0.3 * toSeconds(event.ticks), event.tick, 8, 28}, colour);
}

void drawCollapse(Canvas& canvas, const Event& event, double age, const Target& boss) {
    Dice dice(event.tick);
    const Viewpoint& view = canvas.brush.view();
    const Point core = boss.core + (view.eye - boss.core).normalized();
    const Ink ray =
        light(blend(boss.colour, white, 0.4F), 0.7F * swell(0, collapseDelay, collapseDelay + 0.2, age));
    for (int index = 0; index < 9 && age < collapseDelay + 0.2; ++index) {
        const double turns = (index + dice.about(0.3F)) / 9.0;
        const Point way = view.right * wave(turns) + view.top * wave(turns + 0.25);
        canvas.brush.streak(core, core + way * dice.between(3, 6), 0.2F, ray, {});
    }
    drawSparks(canvas, {core, age - collapseDelay, event.tick, 7, 36}, boss.colour);
    drawShards(canvas, {core, age - collapseDelay, event.tick, 1.8F, boss.chips ? 16 : 0}, boss.chips);
    drawDust(canvas, {at(event.otherAt), (age - collapseDelay - 0.45) / 2, event.tick, 5, 10});
}

void drawEvent(Canvas& canvas, const Event& event, const Target& boss) {
    const double age = canvas.frame.age(event.tick);
    const Palette& palette = canvas.style.palette;
    const Point blade = at(event.heroAt + direction(event.otherAt - event.heroAt, {}) * 1.1, 1.3);
    switch (event.type) {
    case EventType::Dodge:
    case EventType::Land:
        drawDust(canvas, {at(event.heroAt), age * 1.8, event.tick, 0.9F, 5});
        break;
    case EventType::Counter:
        drawCounter(canvas, event, age, boss);
        break;
    case EventType::SwordHit:
        drawCut(canvas, event, age, boss);
        break;
    case EventType::SwordGlance:
        drawSparks(canvas, {blade, age, event.tick, 0.9F, 6}, rgb(0x8890a8));
        break;
    case EventType::Hit:
        drawFlash(canvas, at(event.heroAt, 1), age, 0.7F, palette.danger);
        drawSparks(canvas, {at(event.heroAt, 1), age, event.tick, 2, 7}, palette.danger);
        break;
    case EventType::Block:
        drawSparks(canvas, {blade, age, event.tick, 1.8F, 12}, palette.hero);
        drawDust(canvas, {at(event.heroAt), age * 1.8, event.tick, 0.9F, 4});
        break;
    case EventType::Parry:
        drawFlash(canvas, blade, age, 1.7F, white);
        drawSparks(canvas, {blade, age, event.tick, 3.6F, 24}, palette.opening);
        break;
    case EventType::Heal:
        drawSparks(canvas, {at(event.heroAt, 1.1), age, event.tick, 1.6F, 16}, palette.healing);
        break;
    case EventType::Opening:
        if (event.phase == Phase::Stagger)
            drawShards(canvas, {boss.core, age, event.tick, 1.8F, boss.chips ? 8 : 0}, boss.chips);
        break;
    case EventType::Phase:
        if (event.phase == Phase::Transition)
            drawRoar(canvas, event, age, boss.colour);
        if (event.phase == Phase::Stun)
            drawDust(canvas, {at(event.otherAt), age, event.tick, 3.6F, 8});
        break;
    case EventType::End:
        if (event.result == Result::Victory)
            drawCollapse(canvas, event, age, boss);
        break;
    default:
        break;
    }
}

/// Units.
float joltOf(const Event& event) {
    switch (event.type) {
    case EventType::Hit:
        return 0.24F;
    case EventType::Counter:
    case EventType::Parry:
    case EventType::Stage:
        return 0.12F;
    case EventType::SwordHit:
    case EventType::Block:
        return 0.08F;
    case EventType::Impact:
        return 0.05F;
    default:
        return 0;
    }
}

} // namespace

void drawBlows(Canvas& canvas, const Target& boss) {
    for (const Event& event : canvas.frame.recent(longestEffectSeconds))
        drawEvent(canvas, event, boss);
    const double roused = (canvas.frame.woken - wakingPeak) * wakingSeconds;
    if (canvas.frame.woken < 1) {
        drawDust(canvas, {at(canvas.frame.bossAt), roused, 0, 5, 8});
        drawSparks(canvas, {boss.core, roused, 0, 7, 28}, boss.colour);
    }
}

QVector2D shakeAt(const FightFrame& frame) {
    float jolt =
        0.1F * swell(collapseDelay, collapseDelay + 0.5, collapseDelay + 1.2, frame.since(Result::Victory));
    for (const Event& event : frame.recent(shakeSeconds))
        jolt = std::max(jolt, joltOf(event) * (1 - burst(0, 1.5 * shakeSeconds, frame.age(event.tick))));
    const double seconds = toSeconds(frame.time);
    return QVector2D(0.7F * wave(seconds * 11), wave(seconds * 14)) * jolt;
}

} // namespace golem::art
