#include "app/duel/scene/fighters/BuiltInBody.h"

#include "app/duel/scene/effects/Flames.h"
#include "app/duel/scene/fighters/BodyJoints.h"
#include "app/duel/scene/fighters/Remains.h"
#include "app/play/scene/shapes/Rods.h"
#include "game/duel/DuelFight.h"

namespace golem::art {
namespace {

using enum BodyPlan::Joint;

constexpr Colour deadGlow = rgb(0x1d2426);
/// Which of its Coat's tints a light takes.
enum BodyTint : std::uint8_t { StageTint = 1, WarningTint, CoreTint };

bool warns(int joint) {
    return joint == Head || joint == Jaw || joint == Fist || joint == Fist + 1;
}

} // namespace

void BuiltInBody::wear(const BodyPlan& plan, std::optional<double> height) {
    if (std::exchange(m_plan, &plan) != &plan)
        m_worn = {};
    m_height = height;
}

Sockets BuiltInBody::pose(Canvas& canvas, const BossState& state, CharacterModel& character) {
    const FightFrame& frame = canvas.frame;
    const Palette& palette = canvas.style.palette;
    const Build& build = m_plan->build;
    m_size = float(frame.world.boss.values.bodyRadius) / build.radius;
    m_secondsDead = frame.since(Result::Victory);
    m_pose = bodyPoseAt(frame, m_plan->bearing);
    const bool sleeps = m_plan->death == BodyPlan::Death::Sleep;
    if (sleeps && m_secondsDead >= 0)
        m_pose =
            between(m_pose, m_plan->bearing.asleep, smooth(collapseDelay, collapseDelay + 1, m_secondsDead));
    character.standAt(state.stance * placed({}, {0, 360 * m_pose.spin, 0}),
                      {m_size, m_height ? float(*m_height) / build.height : m_size, m_size});
    const Point hero = state.stance.inverted().map(at(frame.heroAt)) * Point(1, 0, 1) / m_size;
    m_joints = jointsOf(m_pose, build, canvas.seconds() - std::max(m_secondsDead, 0.0), hero);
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
        .tints{state.flash * QVector4D(white, m_plan->flash),
               {blend(own, white, (0.1F + 0.25F * std::min(state.staged, 1.0F)) * state.life), lights},
               {blend(m_glow, white, 0.1F * state.life), lights},
               {m_coreGlow, lights}},
        .dye{state.colour, (0.68F * ramp(0, 1, state.staged) - 0.26F * ramp(1, 2, state.staged)) *
                               smooth(0, 0.6, state.life) * m_plan->dye}};
    character.wear(coat);

    const Wreck wreck{*m_plan, m_joints, coat, m_size};
    m_rig.setShown(sleeps || m_secondsDead <= collapseDelay);
    if (m_rig.shown()) {
        dress(frame, state);
        for (const BodyPlan::Piece& piece : m_plan->pieces)
            if (piece.shadow > 0)
                canvas.shadow(m_joints[piece.joint].map(piece.centre), piece.shadow * m_size, 0.66F);
        drawKnockedOff(canvas, state, wreck);
        drawShed(canvas, state, wreck);
    } else {
        drawRemains(canvas, state, wreck);
    }
    canvas.picture.coreLamp = {m_joints[Torso].map(build.core + Point(0, 0, 1.3F)),
                               m_coreGlow * (0.4F + 0.5F * m_pose.plates) * state.life};
    const bool joined = (fist(0) - fist(1)).length() < 2.5F * m_size;
    const Point jaw = m_joints[Jaw].map(Point(0, 0, 0.7F));
    const Point forward = state.stance.mapVector({0, 0, 1});
    // Whatever leaves it does so from its fists, unless both are behind its jaw, as in a roar.
    const bool roars = (m_pose.jaw > 1.05F || m_pose.head.x() + m_pose.torso.x() < -25) &&
                       Point::dotProduct(fist(1) - jaw, forward) < 0;
    m_muzzle = roars                                  ? jaw - up * 0.5F * m_size
               : joined && !m_plan->bearing.oneWeapon ? (fist(0) + fist(1)) / 2
                                                      : fist(m_pose.leftLeads ? 0 : 1);
    return {core(), m_muzzle};
}

void BuiltInBody::dress(const FightFrame& frame, const BossState& state) {
    const BodyPlan& body = *m_plan;
    const auto damage = float(1 - frame.world.boss.healthShare());
    const auto shows = [&](const BodyPlan::Piece& piece, const BodyPlan::Crack& crack) {
        return crack.damage < damage ||
               (warns(piece.joint) && m_pose.rage > 0 && crack.damage < 0.45F + 0.4F * m_pose.rage);
    };
    std::array<Wear, JointCount> wear;
    wear.fill({.cracks = 0, .growth = std::min(state.staged, 2.0F)});
    for (const BodyPlan::Piece& piece : body.pieces) {
        wear[piece.joint].lost += piece.isWorn(state.wounds.finishers, state.staged) ? 0 : 1;
        for (const BodyPlan::Crack& crack : piece.cracks)
            wear[piece.joint].cracks += shows(piece, crack) ? 1 : 0;
    }
    for (int joint = 0; joint < JointCount; ++joint) {
        if (std::exchange(m_worn[joint], wear[joint]) == wear[joint])
            continue;
        Mesh solids;
        Mesh lights = joint == Core ? body.coreGem : Mesh();
        for (const BodyPlan::Piece& piece : body.pieces) {
            if (piece.joint != joint || !piece.isWorn(state.wounds.finishers, state.staged))
                continue;
            const QMatrix4x4 grown =
                scaled(placed(piece.centre), ramp(piece.grownAt - 1, piece.grownAt, state.staged)) *
                placed(-piece.centre);
            solids.add(piece.exposed, grown);
            lights.add(piece.lights, grown);
            for (const BodyPlan::Crystal& crystal : piece.crystals)
                lights.add(crystal.mesh, grown * crystal.grown(wear[joint].growth));
            for (const BodyPlan::Crack& crack : piece.cracks)
                if (shows(piece, crack))
                    lights.add(crack.mesh);
        }
        solids.add(lit(lights, joint == Core ? CoreTint : warns(joint) ? WarningTint : StageTint));
        m_rig[joint].carry(solids);
    }
}

void BuiltInBody::drawGlow(Canvas& canvas, const BossState& state) const {
    const Build& build = m_plan->build;
    const float whole = smooth(collapseDelay + 0.15, collapseDelay, m_secondsDead);
    Brush& brush = canvas.brush;
    const auto halo = [&](Point centre, float radius, Ink ink) {
        // Drawn nearer than it is, or the stone around it would cut it off.
        brush.spot(centre + (brush.view().eye - centre).normalized() * radius * m_size * 0.7F,
                   radius * m_size, ink * whole);
    };
    halo(m_joints[Head].map(build.eye), build.eyeGlow, light(m_glow, 0.42F));
    if (build.eye.x() != 0)
        halo(m_joints[Head].map(build.eye * Point(-1, 1, 1)), build.eyeGlow, light(m_glow, 0.42F));
    halo(core(), build.coreRadius + 0.7F * m_pose.plates,
         light(m_coreGlow, m_plan->shutGlow + (0.42F - m_plan->shutGlow) * m_pose.plates));
    for (int twin = m_plan->bearing.oneWeapon ? 1 : 0; twin < 2 && m_pose.rage > 0.02F; ++twin)
        brush.spot(fist(twin), (0.6F + build.handRadius) * m_size,
                   light(canvas.style.palette.danger,
                         0.5F * m_pose.rage * whole * smooth(1, 2.2, fist(twin).y() / m_size)));
    drawVents(canvas, state);
    drawGathering(canvas);
}

/// What a windup is about to let fly gathers where it will leave the body.
void BuiltInBody::drawGathering(Canvas& canvas) const {
    using enum duel::Look;
    const FightFrame& frame = canvas.frame;
    const duel::Boss& boss = frame.world.boss;
    if (boss.phase != Phase::Windup || !frame.begun || frame.world.over() ||
        boss.attackValues.hits.size() == 0)
        return;
    const duel::Hit& hit = boss.attackValues.firstHit();
    const duel::Look look =
        lookIn(frame.looks, duel::tuningOf(frame.fight).attackNames[boss.attack], 0, hit.look);
    if (look < Fire || look > Venom)
        return;
    const float radius = 0.5F * m_size * burst(0.1, 0.9, frame.progress(boss.phaseSpan));
    drawOrb(canvas.brush, m_muzzle + (canvas.brush.view().eye - m_muzzle).normalized() * 1.2F * m_size,
            radius, canvas.seconds(), colourOf(look, canvas.style.palette));
}

void BuiltInBody::drawVents(Canvas& canvas, const BossState& state) const {
    constexpr int tongues = 3;
    Dice dice(6);
    for (const BodyPlan::Vent& vent : m_plan->vents) {
        const float size = vent.height * m_size * smooth(0.6, 1, state.life) *
                           ramp(vent.litAt - 1, vent.litAt, state.staged);
        const Point foot = m_joints[vent.joint].map(vent.at);
        for (int tongue = 0; tongue < tongues; ++tongue) {
            const double lives = canvas.seconds() * dice.between(1.3F, 1.9F) + double(tongue) / tongues;
            const auto life = float(lives - std::floor(lives));
            const Point lean = dice.inBox(0.25F);
            if (size > 0)
                drawFlame(canvas.brush, foot + lean * Point(0.6F, 0, 0.6F) * size,
                          (lean + up * (0.6F + 0.7F * life)) * size * wave(life / 2),
                          0.22F * size * wave(life / 2), state.colour, 0.9F);
        }
    }
}

float BuiltInBody::hides(Point point, Point eye) const {
    const Point sight = (point - eye).normalized();
    float nearest = std::numeric_limits<float>::max();
    for (const int joint : {Fist + 0, Fist + 1, Forearm + 0, Forearm + 1}) {
        const Point toJoint = m_joints[joint].map(Point()) - eye;
        const float along = std::min(Point::dotProduct(toJoint, sight), (point - eye).length() - 0.5F);
        nearest = std::min(nearest, (toJoint - sight * along).length());
    }
    const float girth = m_size * m_plan->build.handRadius;
    return smooth(1.55, 1.1, nearest / girth) * smooth(collapseDelay + 0.3, collapseDelay, m_secondsDead);
}

} // namespace golem::art
