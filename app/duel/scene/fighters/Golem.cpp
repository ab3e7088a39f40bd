#include "app/duel/scene/fighters/Golem.h"

#include "app/play/scene/hero/Limb.h"
#include "game/duel/DuelFight.h"

#include <QColor>

namespace golem::art {
namespace {

using enum GolemBody::Joint;

constexpr Colour deadGlow = rgb(0x1d2426);
constexpr float gravity = 22; // Units a second squared.

const GolemBody& body() {
    static const GolemBody built;
    return built;
}

std::array<QMatrix4x4, JointCount> jointsOf(const GolemPose& pose) {
    std::array<QMatrix4x4, JointCount> joints;
    joints[Pelvis] = placed(pose.pelvis, pose.torso * 0.25F);
    const QMatrix4x4 torso = joints[Torso] = placed(pose.pelvis + up * 0.35F, pose.torso);
    joints[Head] = torso * placed(GolemBody::neck, pose.head);
    joints[Jaw] = joints[Head] * placed(up * -0.08F * pose.jaw, {20 * pose.jaw, 0, 0});
    for (const int twin : {0, 1}) {
        const float side = twin ? -1 : 1;
        const Point mirror(side, 1, 1);
        const Point fist = twin ? pose.rightFist : pose.leftFist;
        const Point foot = twin ? pose.rightFoot : pose.leftFoot;
        const float shrug = smooth(3, 7, fist.y());
        joints[Plate + twin] =
            torso * placed(GolemBody::plateHinge * mirror, {0, 78 * side * pose.plates, 0});
        joints[Shoulder + twin] = torso * placed(GolemBody::shoulder * mirror, {0, 0, 24 * side * shrug});
        const Limb arm(torso.map((GolemBody::shoulder + Point(0.2F, 0.3F * shrug, 0)) * mirror), fist,
                       GolemBody::upperArm, GolemBody::forearm, {0.9F * side, -0.15F, -0.8F});
        joints[UpperArm + twin] = arm.upper;
        joints[Forearm + twin] = arm.lower;
        joints[Fist + twin] = arm.end;
        const Limb leg(joints[Pelvis].map(Point(0.8F * side, -0.1F, 0)), foot, GolemBody::legBone,
                       GolemBody::legBone, {0.5F * side, 0.2F, 1});
        joints[Thigh + twin] = leg.upper;
        joints[Shin + twin] = leg.lower;
        joints[Foot + twin] = placed(foot, {0, 16 * side, 0});
    }
    return joints;
}

/// A fist that would come down on the hero lands beside them.
GolemPose sparingHero(GolemPose pose, const FightFrame& frame) {
    const Vec2 facing = frame.world.boss.facing;
    const Vec2 offset = frame.heroAt - frame.bossAt;
    const Point hero(float(-dot(offset, rightOf(facing))), 0, float(dot(offset, facing)));
    for (Point* fist : {&pose.leftFist, &pose.rightFist}) {
        const Point away = (*fist - hero) * Point(1, 0, 1);
        const float push = smooth(2.2, 0.6, away.length()) * smooth(2.8, 1.4, fist->y());
        *fist += away * (1.3F * push / (away.length() + 0.35F));
    }
    return pose;
}

Colour stageColour(const FightFrame& frame, int stage, const Palette& palette) {
    const duel::Tuning& tuning = duel::tuningOf(frame.fight);
    if (stage <= 0 || !tuning.rules.phases)
        return palette.golem;
    const QColor colour(QString::fromStdString(tuning.stages[stage].colour));
    return {colour.redF(), colour.greenF(), colour.blueF()};
}

} // namespace

Golem::Golem(const FightFrame& frame, const Palette& palette)
    : m_pose(sparingHero(golemPoseAt(frame), frame)), m_joints(jointsOf(m_pose)), m_foot(at(frame.bossAt)),
      m_backward(at(frame.world.towardBoss())), m_secondsDead(frame.since(Result::Victory)),
      m_life(smooth(collapseDelay + 1.1, collapseDelay, m_secondsDead)) {
    const duel::Boss& boss = frame.world.boss;
    const QMatrix4x4 root = standing(m_foot, mix(frame.previous.boss.facing, boss.facing, frame.fraction));
    for (QMatrix4x4& joint : m_joints)
        joint = root * joint;

    const bool changing = boss.phase == Phase::Transition && frame.begun;
    m_colour = blend(stageColour(frame, boss.stage - 1, palette), stageColour(frame, boss.stage, palette),
                     changing ? smooth(0.15, 0.35, frame.progress(boss.phaseSpan)) : 1);
    m_glow = blend(deadGlow, blend(m_colour, palette.danger, m_pose.rage), m_life);
    const Event* counter = frame.latest(EventType::Counter, 0.6);
    const float bared = frame.open() ? 1 : counter ? smooth(0.6, 0.3, frame.age(counter->tick)) : 0;
    m_coreGlow = blend(blend(deadGlow, m_colour, m_life), palette.opening, bared);
}

void Golem::draw(Canvas& canvas) const {
    const FightFrame& frame = canvas.frame;
    const auto damage = float(1 - frame.world.boss.healthShare());
    Tint struck{canvas.style.palette.hero};
    if (const Event* counter = frame.latest(EventType::Counter, 0.35); counter && !canvas.style.calm)
        struck.amount = 0.16F * smooth(0.35, 0, frame.age(counter->tick));

    Mesh& solids = canvas.picture.solids;
    int seed = 0;
    for (const GolemBody::Stone& stone : body().stones) {
        const bool inHead = stone.joint == Head || stone.joint == Jaw;
        const QMatrix4x4 place = inHead ? toppled(m_joints[stone.joint])
                                        : fallen(m_joints[stone.joint], stone.centre, stone.radius, ++seed);
        const bool warns = inHead || stone.joint == Fist || stone.joint == Fist + 1;
        const Colour own = blend(deadGlow, m_colour, m_life);

        solids.add(m_secondsDead > collapseDelay ? stone.mesh : stone.exposed, place,
                   stone.joint < Shoulder ? struck : Tint());
        solids.add(stone.lights, place,
                   {blend(warns ? m_glow : own, white, 0.1F * m_life), 0.97F - 0.27F * m_life});
        for (const GolemBody::Crack& crack : stone.cracks)
            if (crack.damage < damage ||
                (warns && crack.damage < 0.45F + 0.4F * m_pose.rage && m_pose.rage > 0))
                solids.add(crack.mesh, place, {blend(warns ? m_glow : own, white, 0.15F * m_life), 1});
        if (stone.shadow > 0)
            canvas.shadow(place.map(stone.centre), stone.shadow, 0.66F);
    }
    const QMatrix4x4 gem = m_joints[Torso] * placed(GolemBody::core + Point(0, 0, 0.12F * m_pose.plates));
    solids.add(body().coreGem, fallen(gem, {}, 0.6F, 0), {m_coreGlow, 0.97F - 0.3F * m_life});
    canvas.picture.coreLamp = {m_joints[Torso].map(GolemBody::core + Point(0, 0, 1.3F)),
                               m_coreGlow * (0.4F + 0.5F * m_pose.plates) * m_life};
}

void Golem::drawGlow(Canvas& canvas) const {
    const float whole = smooth(collapseDelay + 0.15, collapseDelay, m_secondsDead);
    Brush& brush = canvas.brush;
    const auto halo = [&](Point centre, float radius, Ink ink) {
        // Drawn nearer than it is, or the stone around it would cut it off.
        brush.spot(centre + (brush.view().eye - centre).normalized() * radius * 0.7F, radius, ink * whole);
    };
    for (const float side : {1.0F, -1.0F})
        halo(m_joints[Head].map(Point(0.25F * side, 0.1F, 0.66F)), 0.36F, light(m_glow, 0.42F));
    halo(core(), 0.8F + 0.7F * m_pose.plates, light(m_coreGlow, 0.3F + 0.12F * m_pose.plates));
    for (const int twin : {0, 1})
        if (m_pose.rage > 0.02F)
            brush.spot(fist(twin), 1.7F,
                       light(canvas.style.palette.danger,
                             0.5F * m_pose.rage * whole * smooth(1, 2.2, fist(twin).y())));
}

float Golem::hides(Point point, Point eye) const {
    const Point sight = (point - eye).normalized();
    float nearest = std::numeric_limits<float>::max();
    for (const int joint : {Fist + 0, Fist + 1, Forearm + 0, Forearm + 1}) {
        const Point toJoint = m_joints[joint].map(Point()) - eye;
        const float along = std::min(Point::dotProduct(toJoint, sight), (point - eye).length());
        nearest = std::min(nearest, (toJoint - sight * along).length());
    }
    return smooth(1.7, 1.2, nearest) * smooth(collapseDelay + 0.3, collapseDelay, m_secondsDead);
}

Point Golem::muzzle() const {
    const bool joined = (fist(0) - fist(1)).length() < 2.5F;
    return joined ? (fist(0) + fist(1)) / 2 : fist(1);
}

QMatrix4x4 Golem::toppled(const QMatrix4x4& place) const {
    const auto seconds = float(m_secondsDead - collapseDelay) - 0.3F;
    if (seconds <= 0)
        return place;
    const Point start = m_joints[Head].map(Point());
    const Point side = Point::crossProduct(m_backward, up);
    const float travelled = smooth(0, 1, seconds);
    Point position = blend(start, m_foot - m_backward * 1.7F + side * 1.7F, travelled);
    position.setY(std::max(0.55F, start.y() - gravity * seconds * seconds / 2));
    QMatrix4x4 tumble = placed(position);
    tumble.rotate(-22 * travelled, side);
    tumble.rotate(-338 * travelled, m_backward);
    return tumble * placed(-start) * place;
}

QMatrix4x4 Golem::fallen(QMatrix4x4 place, Point centre, float radius, int seed) const {
    Dice dice(seed);
    const Point start = place.map(centre);
    // The legs go first.
    const auto seconds = float(m_secondsDead - collapseDelay) - 0.05F * start.y() - dice.between(0, 0.12F);
    if (seconds <= 0)
        return place;
    const Point outward = (start - m_foot) * Point(0.1F, 0, 0.1F) +
                          Point(dice.about(0.8F), 0, dice.about(0.8F)) + m_backward * (0.3F * start.y());
    const float heap = 0.8F * smooth(2, 0, ((start + outward - m_foot) * Point(1, 0, 1)).length());
    const float drop = std::max(0.0F, start.y() - radius * 0.6F - heap * dice.between(0, 1));
    const float landing = std::sqrt(2 * drop / gravity);
    const float bounce = 0.07F * drop * wave(ramp(landing, landing + 0.32, seconds) / 2);
    const float travelled = smooth(-0.2, landing + 0.45, seconds) * ramp(0, 0.1, seconds);
    const Point position =
        start + outward * travelled + up * (bounce - std::min(drop, gravity * seconds * seconds / 2));
    return placed(position, dice.inBox(18) * drop * travelled) * placed(-start) * place;
}

} // namespace golem::art
