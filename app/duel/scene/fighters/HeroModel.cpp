#include "app/duel/scene/fighters/HeroModel.h"

#include "app/duel/scene/fighters/HeroMotion.h"
#include "app/play/scene/hero/HeroBody.h"
#include "app/play/scene/hero/Limb.h"

#include <QQuaternion>

namespace golem::art {
namespace {

constexpr double hurtGlowSeconds = 0.45;

// The rig's joints, in the order in which they are posed: these, then the limbs of each side.
constexpr std::array trunkPieces{&HeroBody::hips, &HeroBody::torso, &HeroBody::head, &HeroBody::plume,
                                 &HeroBody::sword};
constexpr std::array limbPieces{&HeroBody::pauldron, &HeroBody::upperArm, &HeroBody::forearm,
                                &HeroBody::thigh,    &HeroBody::shin,     &HeroBody::boot};

/// The cloth hangs from the shoulders in rows, each rippling a little after the one above.
Mesh buildCape(float lift, float flutter, double seconds) {
    constexpr int rows = 5;
    constexpr int pleats = 4;
    using Row = std::array<Point, pleats + 1>;
    Mesh cape;
    Row upper;
    Point spine(0, 0.52F, -0.15F);
    for (int row = 0; row <= rows; ++row) {
        const float down = float(row) / rows;
        Row lower;
        for (int pleat = 0; pleat <= pleats; ++pleat) {
            const float across = 2.0F * float(pleat) / pleats - 1;
            const float ripple =
                wave(seconds * 2.1 - down + across * 0.3) * (0.012F + 0.05F * lift) * flutter;
            const float fold = pleat % 2 ? -0.045F : 0.015F;
            lower[pleat] = spine + Point(across * (0.19F + 0.15F * down), ripple * down * lift,
                                         (ripple + fold) * down + 0.06F * across * across);
        }
        const Paint paint{row == rows ? HeroBody::gold : HeroBody::cloth * (1.05F - 0.15F * down), 0.2F};
        for (int pleat = 0; pleat < pleats && row > 0; ++pleat) {
            cape.addFace(std::array{upper[pleat], upper[pleat + 1], lower[pleat + 1], lower[pleat]}, paint);
            cape.addFace(std::array{lower[pleat], lower[pleat + 1], upper[pleat + 1], upper[pleat]}, paint);
        }
        upper = lower;
        const double turns = (row == 0 ? 0.07 : 0.012) + 0.17 * lift * (0.6 + down * 0.6);
        spine += Point(0, -wave(turns + 0.25), -wave(turns)) * (row + 1 == rows ? 0.05F : 0.16F);
    }
    return cape;
}

/// It is not shown while something that a roll does not avoid is about to land, or is live.
float invulnerability(const FightFrame& frame) {
    constexpr Tick soon = toTicks(0.6);
    const duel::World& world = frame.world;
    const auto ignoresIt = [&](const duel::Hazard& hazard) {
        const bool staysAway = hazard.laidOut() && hazard.hit.travel == duel::Travel::None &&
                               !hazard.covers(frame.heroAt, std::max(world.tick, hazard.flight.begin));
        return !hazard.hit.rollAvoids && hazard.impactTick() - world.tick < soon && !staysAway;
    };
    return !world.over() && world.hero.invulnerable.covers(world.tick - 1) &&
                   std::ranges::none_of(world.hazards, ignoresIt)
               ? 1
               : 0;
}

/// The guard's shield, which is white while it would parry, the rising light of a healing, and a stun's
/// stars.
void drawKit(Canvas& canvas) {
    const FightFrame& frame = canvas.frame;
    const duel::Hero& hero = frame.world.hero;
    const Tick now = frame.world.tick - 1;
    Brush& brush = canvas.brush;
    const Point feet = at(frame.heroAt, hero.height + markHeight);
    if (frame.world.over())
        return;
    if (hero.guardUp) {
        const bool parries = hero.parry.covers(now);
        const Colour colour = parries ? white : canvas.style.palette.hero;
        brush.band({feet}, 0.8F, 0.8F, light(colour, parries ? 0.4F : 0.2F), {}, 1.5F);
        brush.ring({feet}, 0.8F, 0.05F, light(colour));
    }
    if (hero.healing.covers(now)) {
        const Colour colour = canvas.style.palette.healing;
        brush.floorPool(feet, 1.4F, light(colour, 0.4F));
        brush.ring({feet, 0, float(frame.progress(hero.healing))}, 0.9F, 0.07F, light(colour, 1.2F));
        for (int mote = 0; mote < 7; ++mote) {
            const double life = std::fmod(frame.age(hero.healing.begin) * 1.3 + mote * 0.37, 1.0);
            brush.spot(feet + around(mote / 7.0 + life * 0.3) * 0.6F + up * float(2 * life), 0.13F,
                       light(colour, 1.4F * wave(life / 2)));
        }
    }
    for (int star = 0; star < 3 && hero.stunned.covers(now); ++star)
        brush.spot(feet + up * 1.65F + around(star / 3.0 + canvas.seconds() * 1.2) * 0.4F, 0.13F,
                   light(canvas.style.palette.opening, 1.6F));
}

Tint tintOf(const Canvas& canvas) {
    if (const Event* hit = canvas.frame.latest(EventType::Hit, hurtGlowSeconds); hit && !canvas.style.calm)
        return {white, 0.28F * smooth(hurtGlowSeconds, 0.1, canvas.frame.age(hit->tick))};
    if (canvas.frame.world.hero.mercy.covers(canvas.frame.world.tick - 1))
        return {white, 0.2F};
    return {canvas.style.palette.hero, 0.28F * invulnerability(canvas.frame)};
}

void drawTrail(Canvas& canvas, Slash slash, const QMatrix4x4& place) {
    constexpr int steps = 12;
    const double newest = std::min(slash.share, 1.15);
    const float strength = smooth(0.6, 0.8, slash.share) * smooth(1.75, 1.15, slash.share);
    const float reach = HeroBody::swordLength * (slash.leaping ? 1.9F : 1.55F);
    Point hilt;
    Point tip;
    for (int step = 0; step <= steps && strength > 0; ++step) {
        slash.share = std::lerp(0.58, newest, double(step) / steps);
        const HeroPose pose = heroPoseAt(canvas.frame, slash);
        const Point nextHilt = place.map(pose.rightHand + pose.blade.normalized() * 0.35F);
        const Point nextTip = place.map(pose.rightHand + pose.blade.normalized() * reach);
        const float fresh = strength * float(step) / steps;
        if (step > 0) {
            canvas.brush.sheet(
                hilt, nextHilt, tip, nextTip, light(canvas.style.palette.hero, 0.15F * fresh),
                veil(blend(canvas.style.palette.hero, white, 0.35F), std::min(1.0F, 1.3F * fresh)));
            canvas.brush.streak(tip, nextTip, 0.09F, light(white, fresh), light(white, fresh));
        }
        hilt = nextHilt;
        tip = nextTip;
    }
}

} // namespace
} // namespace golem::art

namespace golem {

using namespace art;

HeroModel::HeroModel() : m_rig(int(trunkPieces.size() + 2 * limbPieces.size())) {
    const HeroBody body;
    int joint = 0;
    for (const auto piece : trunkPieces)
        m_rig[joint++].carry(body.*piece);
    for (int side = 0; side < 2; ++side)
        for (const auto piece : limbPieces)
            m_rig[joint++].carry(body.*piece);
}

void HeroModel::follow(Canvas& canvas, float hidden) {
    const Slash slash = Slash::at(canvas.frame);
    const HeroPose pose = heroPoseAt(canvas.frame, slash);
    standAt(heroPlaceAt(canvas.frame, slash));
    const Tint tint = tintOf(canvas);
    wear({.tints{QVector4D(tint.colour, tint.amount)}});
    if (std::exchange(m_hidden, hidden) != hidden)
        emit hiddenChanged();

    int joint = 0;
    const auto move = [&](std::initializer_list<QMatrix4x4> frames) {
        for (const QMatrix4x4& frame : frames)
            m_rig[joint++].moveTo(frame);
    };
    const QMatrix4x4 torso = placed(pose.pelvis, pose.torso);
    const QMatrix4x4 head = torso * placed(HeroBody::neck, pose.head);
    const float flutter = smooth(1.2, 0.6, canvas.frame.since(Result::Defeat));
    QMatrix4x4 sword = placed(pose.rightHand);
    sword.rotate(QQuaternion::rotationTo(up, pose.blade));
    move({placed(pose.pelvis, pose.torso * 0.4F), torso, head,
          head * placed(up * 0.44F, {14 * pose.cape, 9 * flutter * wave(canvas.seconds() * 0.9), 0}), sword});
    for (const float side : {1.0F, -1.0F}) {
        const Point shoulder = HeroBody::shoulder * Point(side, 1, 1);
        const Point foot = side > 0 ? pose.leftFoot : pose.rightFoot;
        const Limb arm(torso.map(shoulder), side > 0 ? pose.leftHand : pose.rightHand, HeroBody::armBone,
                       HeroBody::armBone, {0.6F * side, -0.3F, -1});
        const Limb leg(pose.pelvis + Point(0.1F * side, -0.02F, 0), foot, HeroBody::legBone,
                       HeroBody::legBone, {0.2F * side, 0.3F, 1});
        move({torso * placed(shoulder + Point(0.04F * side, 0.03F, 0), {0, 0, -26 * side}), arm.upper,
              arm.lower, leg.upper, leg.lower, placed(foot, {130 * (foot.y() - 0.09F), 12 * side, 0})});
    }

    const QMatrix4x4 place = this->place();
    const Mesh cape = buildCape(pose.cape, flutter, canvas.seconds());
    canvas.picture.solids.add(cape, place * torso, tint);
    if (hidden > 0) { // Shrunk toward the eye, it looks just the same but is nearer.
        QMatrix4x4 nearer = placed(canvas.brush.view().eye);
        nearer.scale(1 - broughtForward());
        nearer.translate(-canvas.brush.view().eye);
        canvas.picture.ghosts.add(cape, nearer * place * torso, {tint.colour, tint.amount, hidden});
    }
    canvas.brush.floorPool(place.map(pose.pelvis), 0.62F, veil({}, 0.5F)); // It marks the spot during a jump.
    for (const Point part : {pose.pelvis - up * 0.3F, torso.map(up * 0.25F), head.map(up * 0.2F)})
        canvas.shadow(place.map(part), 0.27F, 0.5F);
}

void HeroModel::drawGlow(Canvas& canvas) const {
    const FightFrame& frame = canvas.frame;
    const Colour colour = canvas.style.palette.hero;
    const Slash slash = Slash::at(frame);
    const HeroPose pose = heroPoseAt(frame, slash);
    const QMatrix4x4 place = this->place();
    const float alive = smooth(1, 0.3, frame.since(Result::Defeat));
    canvas.brush.spark(place.map(pose.rightHand), place.map(pose.rightHand + pose.blade.normalized() * 1.4F),
                       0.2F, light(colour, 0.5F * alive));
    if (slash.active())
        drawTrail(canvas, slash, place);
    drawKit(canvas);

    if (invulnerability(frame) > 0) {
        // The shell's bright edge runs out with the invulnerability.
        const Viewpoint& view = canvas.brush.view();
        const float left = 1 - float(frame.progress(frame.world.hero.invulnerable));
        const Point centre = at(frame.heroAt, frame.world.hero.height + 0.85);
        Arc shell{centre + (view.eye - centre).normalized() * 0.9F, 0, 1, view.top, view.right};
        canvas.brush.band(shell, 0.45F, 0.92F, {}, light(colour, 0.24F));
        shell.from = -left / 2;
        shell.to = left / 2;
        canvas.brush.ring(shell, 0.92F, 0.04F, light(blend(colour, white, 0.4F)));
    }
}

} // namespace golem
