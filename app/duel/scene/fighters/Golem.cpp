#include "app/duel/scene/fighters/Golem.h"

#include "app/duel/scene/fighters/GolemRubble.h"
#include "app/play/scene/hero/Limb.h"
#include "game/duel/rules/Camera.h"

namespace golem::art {
namespace {

using enum GolemBody::Joint;

constexpr Colour deadGlow = rgb(0x1d2426);
/// Which of its Coat's tints a light takes.
enum GolemTint : std::uint8_t { StageTint = 1, WarningTint, CoreTint };

GolemJoints jointsOf(const GolemPose& pose) {
    GolemJoints joints;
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
    joints[Core] = torso * placed(GolemBody::core + Point(0, 0, 0.12F * pose.plates));
    return joints;
}

/// A fist that would come down on the hero lands beside them.
GolemPose sparingHero(GolemPose pose, const FightFrame& frame, float size) {
    const Vec2 facing = frame.world.boss.facing;
    const Vec2 offset = (frame.heroAt - frame.bossAt) / size;
    const Point hero(float(-dot(offset, rightOf(facing))), 0, float(dot(offset, facing)));
    for (Point* fist : {&pose.leftFist, &pose.rightFist}) {
        const Point away = (*fist - hero) * Point(1, 0, 1);
        const float push = smooth(2.2, 0.6, away.length()) * smooth(2.8, 1.4, fist->y());
        *fist += away * (1.3F * push / (away.length() + 0.35F));
    }
    return pose;
}

bool warns(int joint) {
    return joint == Head || joint == Jaw || joint == Fist || joint == Fist + 1;
}

} // namespace

Sockets Golem::pose(Canvas& canvas, const BossState& state, CharacterModel& character) {
    const FightFrame& frame = canvas.frame;
    const Palette& palette = canvas.style.palette;
    m_size = float(frame.world.boss.values.bodyRadius / duel::golemRadius);
    m_pose = sparingHero(golemPoseAt(frame), frame, m_size);
    character.standAt(state.stance * placed({}, {0, 360 * m_pose.spin, 0}),
                      {m_size, m_height ? float(*m_height / duel::golemHeight) : m_size, m_size});
    m_secondsDead = frame.since(Result::Victory);
    m_joints = jointsOf(m_pose);
    for (int joint = 0; joint < JointCount; ++joint) {
        m_rig[joint].moveTo(m_joints[joint]);
        m_joints[joint] = character.place() * m_joints[joint];
    }

    const Colour own = blend(deadGlow, state.colour, state.life);
    m_glow = blend(deadGlow, blend(state.colour, palette.danger, m_pose.rage), state.life);
    m_coreGlow = blend(own, palette.opening, state.open);
    const float lights = 0.97F - 0.27F * state.life;
    // The second stage is dyed all over. Later ones let the stone through, so that the warnings stand out.
    const Coat coat{
        .tints{state.flash,
               {blend(own, white, (0.1F + 0.25F * std::min(state.staged, 1.0F)) * state.life), lights},
               {blend(m_glow, white, 0.1F * state.life), lights},
               {m_coreGlow, lights}},
        .dye{state.colour, (0.68F * ramp(0, 1, state.staged) - 0.26F * ramp(1, 2, state.staged)) *
                               smooth(0, 0.6, state.life)}};
    character.wear(coat);

    m_rig.setShown(m_secondsDead <= collapseDelay);
    if (m_rig.shown()) {
        dress(frame, state);
        for (const GolemBody::Stone& stone : GolemBody::built().stones)
            if (stone.shadow > 0)
                canvas.shadow(m_joints[stone.joint].map(stone.centre), stone.shadow * m_size, 0.66F);
        drawKnockedOff(canvas, state, m_joints, coat);
    } else {
        drawRubble(canvas, state, m_joints, coat);
    }
    canvas.picture.coreLamp = {m_joints[Torso].map(GolemBody::core + Point(0, 0, 1.3F)),
                               m_coreGlow * (0.4F + 0.5F * m_pose.plates) * state.life};
    const bool joined = (fist(0) - fist(1)).length() < 2.5F * m_size;
    const Point jaw = m_joints[Jaw].map(Point(0, 0, 0.7F));
    const Point forward = state.stance.mapVector({0, 0, 1});
    // Whatever leaves it does so from its fists, unless both are behind its jaw, as in a roar.
    const bool roars = m_pose.jaw > 1.05F && Point::dotProduct(fist(1) - jaw, forward) < 0;
    return {core(), roars ? jaw : joined ? (fist(0) + fist(1)) / 2 : fist(m_pose.leftLeads ? 0 : 1)};
}

void Golem::dress(const FightFrame& frame, const BossState& state) {
    const GolemBody& body = GolemBody::built();
    const auto damage = float(1 - frame.world.boss.healthShare());
    const auto shows = [&](const GolemBody::Stone& stone, const GolemBody::Crack& crack) {
        return crack.damage < damage ||
               (warns(stone.joint) && m_pose.rage > 0 && crack.damage < 0.45F + 0.4F * m_pose.rage);
    };
    std::array<Wear, JointCount> wear;
    wear.fill({.cracks = 0, .growth = std::min(state.staged, 2.0F)});
    for (const GolemBody::Stone& stone : body.stones) {
        wear[stone.joint].lost += stone.isLost(state.wounds.finishers) ? 1 : 0;
        for (const GolemBody::Crack& crack : stone.cracks)
            wear[stone.joint].cracks += shows(stone, crack) ? 1 : 0;
    }
    for (int joint = 0; joint < JointCount; ++joint) {
        if (std::exchange(m_worn[joint], wear[joint]) == wear[joint])
            continue;
        Mesh stones;
        Mesh lights = joint == Core ? body.coreGem : Mesh();
        for (const GolemBody::Stone& stone : body.stones) {
            if (stone.joint != joint || stone.isLost(state.wounds.finishers))
                continue;
            stones.add(stone.exposed);
            lights.add(stone.lights);
            for (const GolemBody::Crystal& crystal : stone.crystals)
                lights.add(crystal.mesh, crystal.grown(wear[joint].growth));
            for (const GolemBody::Crack& crack : stone.cracks)
                if (shows(stone, crack))
                    lights.add(crack.mesh);
        }
        stones.add(lit(lights, joint == Core ? CoreTint : warns(joint) ? WarningTint : StageTint));
        m_rig[joint].carry(stones);
    }
}

void Golem::drawGlow(Canvas& canvas, const BossState& /*state*/) const {
    const float whole = smooth(collapseDelay + 0.15, collapseDelay, m_secondsDead);
    Brush& brush = canvas.brush;
    const auto halo = [&](Point centre, float radius, Ink ink) {
        // Drawn nearer than it is, or the stone around it would cut it off.
        brush.spot(centre + (brush.view().eye - centre).normalized() * radius * m_size * 0.7F,
                   radius * m_size, ink * whole);
    };
    for (const float side : {1.0F, -1.0F})
        halo(m_joints[Head].map(Point(0.25F * side, 0.1F, 0.66F)), 0.36F, light(m_glow, 0.42F));
    halo(core(), 0.8F + 0.7F * m_pose.plates, light(m_coreGlow, 0.3F + 0.12F * m_pose.plates));
    for (const int twin : {0, 1})
        if (m_pose.rage > 0.02F)
            brush.spot(fist(twin), 1.5F * m_size,
                       light(canvas.style.palette.danger,
                             0.5F * m_pose.rage * whole * smooth(1, 2.2, fist(twin).y() / m_size)));
}

float Golem::hides(Point point, Point eye) const {
    const Point sight = (point - eye).normalized();
    float nearest = std::numeric_limits<float>::max();
    for (const int joint : {Fist + 0, Fist + 1, Forearm + 0, Forearm + 1}) {
        const Point toJoint = m_joints[joint].map(Point()) - eye;
        const float along = std::min(Point::dotProduct(toJoint, sight), (point - eye).length() - 0.5F);
        nearest = std::min(nearest, (toJoint - sight * along).length());
    }
    return smooth(1.4, 1, nearest / m_size) * smooth(collapseDelay + 0.3, collapseDelay, m_secondsDead);
}

} // namespace golem::art
