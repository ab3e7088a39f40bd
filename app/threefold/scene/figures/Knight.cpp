#include "app/threefold/scene/figures/Knight.h"

#include "app/play/scene/hero/HeroBody.h"
#include "app/play/scene/hero/Limb.h"
#include "app/threefold/scene/figures/KnightPose.h"

#include <QQuaternion>

namespace golem::art::side {
namespace {

using threefold::HeroState;

constexpr double dissolveSeconds = 0.16;
constexpr double condenseSeconds = 0.16;
constexpr double wakeSeconds = 0.45;
constexpr double longestWake = 5; // Units.

/// From 0 to 1 as stronger blades are picked up.
float temperOf(const ThreefoldFrame& frame) {
    const auto blades = float(frame.world.progress.blades);
    return blades / (blades + 0.7F);
}

Colour bladeColour(const Canvas& canvas) {
    return canvas.frame.world.progress.blades > 0 ? rgb(0xffb838) : canvas.style.palette.hero;
}

/// A long scarf shows speed and facing better from the side than a cape.
Mesh buildScarf(Point neck, float lift, double seconds) {
    constexpr int lengths = 6;
    Mesh scarf;
    Point from = neck;
    for (int piece = 0; piece < lengths; ++piece) {
        const double droop = 0.17 * (1 - lift) + 0.055 * lift * wave(seconds * 2.2 - piece * 0.2);
        const Point to = from + Point(-0.15F, -wave(droop), -wave(droop + 0.25)) * 0.19F;
        const Point half = Point(0, wave(0.25 + 0.15 * (1 - lift)), -wave(0.15 * (1 - lift))) * 0.1F;
        const Paint cloth{piece + 1 == lengths ? HeroBody::gold : HeroBody::cloth * (piece % 2 ? 1.0F : 1.1F),
                          0.6F};
        scarf.add(leaf({from - half, from + half, to + half, to - half}, cloth));
        from = to;
    }
    return scarf;
}

Mesh buildKnight(const Canvas& canvas, const HeroPose& pose) {
    static const HeroBody body;
    Mesh knight;
    const QMatrix4x4 chest = placed(pose.pelvis, pose.torso);
    const QMatrix4x4 helm = chest * placed(HeroBody::neck, pose.head);
    knight.add(body.hips, placed(pose.pelvis));
    knight.add(body.torso, chest);
    knight.add(body.head, helm);
    knight.add(body.plume, helm * placed(up * 0.44F, {-12 * pose.cape, 0, 0}));
    knight.add(buildScarf(chest.map(Point(0, 0.5F, -0.1F)), pose.cape, canvas.seconds()));
    for (const auto& [side, hand, foot] : {std::tuple(1.0F, pose.leftHand, pose.leftFoot),
                                           std::tuple(-1.0F, pose.rightHand, pose.rightFoot)}) {
        const QMatrix4x4 shoulder =
            chest * placed(HeroBody::shoulder * Point(side, 1, 1), {0, 0, -26 * side});
        const Limb arm(shoulder.map(Point()), hand, HeroBody::armBone, HeroBody::armBone,
                       {side / 2, -0.4F, -1});
        const Limb leg(pose.pelvis + Point(side / 10, 0, 0), foot, HeroBody::legBone, HeroBody::legBone,
                       {0, 0.3F, 1});
        for (const auto& [part, joint] : {std::pair(&body.pauldron, shoulder),
                                          {&body.upperArm, arm.upper},
                                          {&body.forearm, arm.lower},
                                          {&body.thigh, leg.upper},
                                          {&body.shin, leg.lower},
                                          {&body.boot, placed(foot)}})
            knight.add(*part, joint);
    }
    const float temper = temperOf(canvas.frame);
    QMatrix4x4 grip = placed(pose.rightHand);
    grip.rotate(QQuaternion::fromAxes(
        Point::crossProduct(pose.blade, {1, 0, 0}).normalized(), pose.blade.normalized(),
        Point::crossProduct(Point::crossProduct(pose.blade, {1, 0, 0}), pose.blade).normalized()));
    knight.add(body.sword, scaled(grip, {1.1F + 0.7F * temper, 1 + 0.15F * temper, 1}),
               {bladeColour(canvas), 0.7F * temper});
    return knight;
}

/// A crescent whose outer edge is the attack's reach.
void drawTrail(Canvas& canvas) {
    constexpr int steps = 9;
    const threefold::Hero& hero = canvas.frame.world.hero;
    const double swing = swingOf(canvas.frame);
    const float strength = smooth(0.9, 1.1, swing) * smooth(2.7, 1.9, swing);
    const auto reach = float(canvas.frame.tuning.hero.attack.reach);
    const auto along = [&](int step, float share) {
        const Point blade = bladeAt(std::lerp(0.85, swing, std::pow(double(step) / steps, 1.7)), hero.swings);
        return at(canvas.frame.heroAt, 1.05) +
               Point(blade.z() * float(hero.facing), blade.y() * 0.72F, 0) * (reach * share);
    };
    for (int step = 0; step < steps && strength > 0; ++step) {
        const float fresh = strength * float(step + 1) / steps;
        const auto inner = [&](int index) {
            return along(index, 1 - (0.4F + 0.2F * temperOf(canvas.frame)) * float(index) / steps);
        };
        canvas.overlay.sheet(inner(step), inner(step + 1), along(step, 1), along(step + 1, 1), {},
                             veil(bladeColour(canvas), 0.9F * fresh));
        canvas.overlay.streak(along(step, 1), along(step + 1, 1), 0.06F, light(white, fresh),
                              light(white, fresh));
    }
}

/// Billows, and shards of the body, along the mist's way. `faded` goes from 0 to 1 after it condenses.
void drawMist(Canvas& canvas, Vec2 head, float faded) {
    constexpr int billows = 12;
    constexpr int shards = 22;
    const threefold::Hero& hero = canvas.frame.world.hero;
    const Colour colour = canvas.style.palette.hero;
    const Point to = at(head, 1);
    const Point from = at(head + limited(hero.mistFrom - head, longestWake), 1);
    const double age = canvas.frame.age(hero.mist.begin);
    const float strength = smooth(0, 0.06, age) * (1 - faded);
    Dice dice(hero.mist.begin);
    const auto adrift = [&](float behind, float spread) {
        const double turns = dice.between(0, 1) + age * dice.between(0.5F, 1.1F);
        return blend(to, from, behind) +
               Point(wave(turns + 0.25), wave(turns), 0) * spread * dice.between(0.4F, 1) +
               up * (0.5F * faded);
    };
    for (int billow = billows - 1; billow >= 0; --billow) {
        const float behind = std::pow(float(billow) / billows, 1.7F);
        canvas.overlay.spot(adrift(behind, 0.5F), dice.between(0.6F, 0.9F) - 0.25F * behind,
                            veil(blend(blend(colour, white, 0.55F), colour * 0.7F, dice.between(0, 1)),
                                 (0.8F - 0.5F * behind) * strength * strength));
    }
    for (int shard = 0; shard < shards; ++shard) {
        const float behind = std::pow(dice.between(0, 1), 2.0F);
        const Point spot = adrift(behind, 0.95F);
        const float size = dice.between(0.05F, 0.13F) * strength;
        const Point tip = spot + Point(dice.about(2), dice.about(2), 0) * size;
        const Ink ink = veil(shard % 3 ? blend(colour, white, 0.75F) : HeroBody::cloth, strength);
        canvas.overlay.sheet(spot - up * size, spot + Point(size, 0, 0), tip, spot + up * size, ink, ink);
    }
}

/// From 0 to 1, how much an enemy or a spawner stands in front of the hero.
float coverOf(const ThreefoldFrame& frame) {
    float cover = 0;
    const auto consider = [&](Vec2 spot, double width, double depth) {
        const Vec2 offset = spot - frame.heroAt;
        cover = std::max(cover, smooth(width + 0.9, width + 0.2, std::abs(offset.x)) *
                                    smooth(-0.3, 0.2, offset.z) * smooth(depth + 0.6, depth, offset.z));
    };
    for (const threefold::Enemy& enemy : frame.world.enemies)
        consider(enemy.position, 0.6, enemy.kind == threefold::EnemyKind::Grim ? 6 : 3);
    for (const threefold::Spawner& spawner : frame.world.spawners)
        if (spawner.standing())
            consider(spawner.position, 0.8, 6);
    return cover;
}

/// Where the hero would stand on letting go. Its outer ring runs out with the mist.
void drawLanding(Canvas& canvas) {
    const Colour colour = canvas.style.palette.hero;
    const ThreefoldFrame& frame = canvas.frame;
    const Vec2 landing = mistLanding(frame.world, frame.tuning);
    const bool arrived = landing == frame.world.hero.position;
    const Point spot = at(arrived ? frame.heroAt : landing, markHeight);
    const float left = 1 - float(frame.progress(frame.world.hero.mist));
    canvas.overlay.ring({spot}, 0.55F, 0.09F, veil(white, 1));
    canvas.overlay.ring({spot, -left / 2, left / 2}, 0.9F, 0.13F, veil(colour, 1));
    canvas.overlay.spot(at(frame.heroAt, 1), 0.35F, light(white, 0.7F));
}

} // namespace

void drawKnight(Canvas& canvas, const KnightModel& model) {
    const ThreefoldFrame& frame = canvas.frame;
    const threefold::Hero& hero = frame.world.hero;
    const Colour mist = blend(canvas.style.palette.hero, white, 0.45F);
    const bool misting = hero.state == HeroState::Mist;
    const double whole = misting ? 0 : frame.age(hero.mist.end);
    const HeroPose& pose = model.pose();
    const QMatrix4x4 place = model.place();

    Mesh knight;
    knight.add(buildKnight(canvas, pose), place, canvas.flash(hero.lastHurt));
    if (misting) {
        scatter(knight, ramp(0, dissolveSeconds * 2, frame.age(hero.mist.begin)), at(frame.heroAt, 1), 0.6F,
                mist);
    } else if (whole < condenseSeconds) {
        const Vec2 wake = limited(hero.mistFrom - hero.mistTo, 1.4);
        scatter(knight, 0.6F * ramp(condenseSeconds, 0, whole), at(frame.heroAt + wake, 1), 0.9F, mist);
    }
    // Shrunk toward the eye, the hero looks the same but shows through a crowd.

    canvas.figures.add(knight, scaled(placed(canvas.lens.eye()), 1 - 0.36F * coverOf(frame)) *
                                   placed(-canvas.lens.eye()));

    if (whole < wakeSeconds)
        drawMist(canvas, misting ? frame.heroAt : hero.mistTo, ramp(0, wakeSeconds, whole));
    if (misting) {
        drawLanding(canvas);
        return;
    }
    canvas.shadow(at(frame.heroAt), 0.5F);
    // The ring finds the hero in a crowd. It closes again as the cooldown passes.
    const auto ready = float(frame.progress(hero.cooldown));
    if (!frame.world.over() && !frame.onTitle)
        canvas.brush.ring({at(frame.heroAt, markHeight), -ready / 2, ready / 2}, 0.62F, 0.07F,
                          veil(canvas.style.palette.hero, ready < 1 ? 0.5F : 0.85F));
    if (whole < wakeSeconds)
        canvas.brush.ring(Arc::onFloor(hero.mistTo), 0.5F + 0.7F * burst(0, wakeSeconds, whole), 0.1F,
                          light(mist, smooth(wakeSeconds, 0, whole)));
    canvas.brush.spark(place.map(pose.rightHand), place.map(pose.rightHand + pose.blade.normalized() * 1.6F),
                       0.2F + 0.2F * temperOf(frame), light(bladeColour(canvas), 0.5F));
    canvas.sparks(at(frame.heroAt, 1.2), frame.age(hero.lastHurt), hero.lastHurt, 1.3F,
                  canvas.style.palette.danger);
    if (hero.state == HeroState::Attacking)
        drawTrail(canvas);
}

} // namespace golem::art::side
