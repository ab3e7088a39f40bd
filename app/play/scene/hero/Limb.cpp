#include "app/play/scene/hero/Limb.h"

#include "app/play/scene/shapes/Easing.h"

namespace golem::art {
namespace {

QMatrix4x4 bone(Point origin, Point along, Point hinge) {
    const Point y = -along.normalized();
    QMatrix4x4 frame;
    frame.setColumn(0, {hinge, 0});
    frame.setColumn(1, {y, 0});
    frame.setColumn(2, {Point::crossProduct(hinge, y), 0});
    frame.setColumn(3, {origin, 1});
    return frame;
}

} // namespace

Limb::Limb(Point root, Point target, float upperLength, float lowerLength, Point bend) {
    const float reach = std::max((target - root).length(), 0.01F);
    const Point along = (target - root) / reach;
    const float toJoint =
        reach >= upperLength + lowerLength
            ? reach * upperLength / (upperLength + lowerLength)
            : (reach * reach + upperLength * upperLength - lowerLength * lowerLength) / (2 * reach);
    const Point axis = Point::crossProduct(bend, along).normalized();
    const float aside = std::sqrt(std::max(0.0F, upperLength * upperLength - toJoint * toJoint));
    const Point joint = root + along * toJoint + Point::crossProduct(along, axis) * aside;
    const Point hinge = bend.z() > 0 ? axis : -axis; // Keeps +z forward for knees and elbows alike.
    upper = bone(root, joint - root, hinge);
    lower = bone(joint, target - joint, hinge);
    end = bone(target, target - joint, hinge);
}

Point footfall(double turns, float stride, float lift) {
    const auto step = float(turns - std::floor(turns));
    // Planted for half the cycle, it moves back at an even speed, and so stays put on the floor.
    if (step < 0.5F)
        return {0, 0, stride * (1 - 4 * step)};
    return {0, lift * wave(step - 0.5), stride * (2 * smooth(0.5, 1, step) - 1)};
}

} // namespace golem::art
