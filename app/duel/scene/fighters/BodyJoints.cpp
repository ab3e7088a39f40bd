#include "app/duel/scene/fighters/BodyJoints.h"

#include "app/play/scene/hero/Limb.h"
#include "app/play/scene/shapes/Easing.h"

#include <QtMath>

namespace golem::art {
namespace {

constexpr Build posedFor; ///< Poses are written in the golem's proportions.
constexpr float waistHeight = 0.35F;

Point armRoot(const QMatrix4x4& torso, const Build& build, float side, float shrug) {
    const float lift = 0.3F * shrug * build.shoulder.x() / posedFor.shoulder.x();
    return torso.map((build.shoulder + Point(0.2F, lift, 0)) * Point(side, 1, 1));
}

/// The hand goes the same way from its own shoulder, and as far for the length of its arm. One that the pose
/// puts on the floor stays there, if it can reach.
Point handFor(Point posed, Point posedRoot, Point root, float reach) {
    Point hand = root + (posed - posedRoot) * (reach / (posedFor.upperArm + posedFor.forearms[0]));
    hand.setY(std::max(blend(hand.y(), posed.y(), smooth(1.6, 0.7, posed.y())), std::min(posed.y(), 0.8F)));
    return hand;
}

/// A hand with no arm shows its palm, points as far that way as it then can, and keeps its fingers off the
/// floor.
QMatrix4x4 floating(const QMatrix4x4& hand, float side) {
    const Point fingers = hand.mapVector(-up);
    Point position = hand.map(Point());
    if (position.x() * side >
        -0.5F) // One that does not reach across stays clear of the body, and of its face.
        position.setX(side * std::max(position.x() * side, 2.1F * smooth(-0.5, 0.6, position.x() * side) *
                                                               smooth(7.5, 6, position.y())));
    const float roll = qRadiansToDegrees(
        std::atan2(std::abs(fingers.x()) + 0.3F, -fingers.y() - 0.4F * std::abs(fingers.z())));
    return placed({position.x(), std::max(position.y(), 1.4F), position.z()}, {0, -14 * side, roll * side});
}

Point sparing(Point hero, Point hand) {
    const Point away = (hand - hero) * Point(1, 0, 1);
    const float push = smooth(2.2, 0.6, away.length()) * smooth(2.8, 1.4, hand.y());
    return hand + away * (1.3F * push / (away.length() + 0.35F));
}

} // namespace

BodyJoints jointsOf(const BodyPose& pose, const Build& build, double seconds, Point hero) {
    using enum BodyPlan::Joint;
    const float legs = build.legBone / posedFor.legBone;
    const Point pelvis(pose.pelvis.x(),
                       build.hipHeight + (pose.pelvis.y() - posedFor.hipHeight) * legs +
                           build.hover * wave(seconds * 0.4),
                       pose.pelvis.z());
    const Point bend = pose.torso * Point(build.bow, 1, build.bow);
    const QMatrix4x4 posedTorso = placed(pose.pelvis + up * waistHeight, pose.torso);

    BodyJoints joints;
    joints[Pelvis] = placed(pelvis, bend * 0.25F);
    const QMatrix4x4 torso = joints[Torso] = placed(pelvis + up * waistHeight, bend);
    joints[Head] = torso * placed(build.neck, pose.head * Point(build.bow, 1, build.bow));
    joints[Jaw] = joints[Head] * placed(up * -0.08F * pose.jaw, {20 * pose.jaw, 0, 0});
    joints[Core] = torso * placed(build.core + Point(0, 0, 0.12F * pose.plates));
    joints[Ornament] = torso * placed(build.ornament, build.ornamentSpin * float(seconds));
    for (const int twin : {0, 1}) {
        const float side = twin ? -1 : 1;
        const Point mirror(side, 1, 1);
        const Point fist = twin ? pose.rightFist : pose.leftFist;
        const float shrug = smooth(3, 7, fist.y());
        joints[Plate + twin] = torso * placed(build.plateHinge * mirror, {0, 78 * side * pose.plates, 0});
        joints[Shoulder + twin] = torso * placed(build.shoulder * mirror, {0, 0, 24 * side * shrug});

        const Point root = armRoot(torso, build, side, shrug);
        const float reach = build.upperArm + build.forearms[twin];
        const Point out =
            sparing(hero, handFor(fist, armRoot(posedTorso, posedFor, side, shrug), root, reach)) - root;
        const float folded = 1.1F * std::abs(build.upperArm - build.forearms[twin]);
        const Limb arm(root,
                       root + out.normalized() * std::clamp(out.length(), folded, reach * build.stretch),
                       build.upperArm, build.forearms[twin], build.elbow * mirror);
        joints[UpperArm + twin] = arm.upper;
        joints[Forearm + twin] = arm.lower;
        joints[Fist + twin] = build.hover > 0 ? floating(arm.end, side) : arm.end;

        const Point foot = ((twin ? pose.rightFoot : pose.leftFoot) - up * posedFor.ankle) *
                               Point(build.straddle, legs, legs) +
                           up * build.ankle;
        const Limb leg(joints[Pelvis].map(Point(build.hipWidth * side, -0.1F, 0)), foot, build.legBone,
                       build.legBone, {build.kneeSplay * side, 0.2F, 1});
        joints[Thigh + twin] = leg.upper;
        joints[Shin + twin] = leg.lower;
        joints[Foot + twin] = placed(foot, {0, 16 * side, 0});
    }
    return joints;
}

} // namespace golem::art
