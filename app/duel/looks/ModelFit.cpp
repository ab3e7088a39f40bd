#include "app/duel/looks/ModelFit.h"

#include "app/play/scene/rigs/Box.h"
#include "app/play/scene/rigs/SkinnedRig.h"
#include "game/duel/rules/Camera.h"

namespace golem::art {
namespace {

constexpr int idleSamples = 4;
constexpr std::size_t trianglesMeasured = 20'000; // Of a finer model, only some vertices are.
constexpr float longestBody = 2.2F;               // Times the golem's height: a long beast is made lower.

} // namespace

ModelFit::ModelFit(const Skeleton& skeleton, const Looks& looks, int idleClip, double bodyRadius)
    : fromModel(placed({}, {0, float(looks.facing), 0})) {
    // A weapon says nothing of where the body is.
    std::vector<const Character::Part*> body = shownParts(skeleton.character(), {});
    if (std::ranges::any_of(body, &Character::Part::skinned))
        std::erase_if(body, [&](const Character::Part* part) { return !part->skinned; });
    const std::size_t stride = skeleton.character().triangles() / trianglesMeasured + 1;
    const auto eachPoint = [&](double seconds, const std::vector<const Character::Part*>& parts, auto visit) {
        const JointFrames joints = applied(skeleton.pose({idleClip, seconds}));
        for (const Character::Part* part : parts)
            for (std::size_t index = 0; index < part->vertices.size(); index += stride)
                visit(skinnedPoint(part->vertices[index], joints), part->vertices[index]);
    };
    Box box;
    for (int sample = 0; sample < idleSamples; ++sample)
        eachPoint(idleClip < 0 ? 0 : skeleton.character().clips[idleClip].seconds * sample / idleSamples,
                  body, [&](Point point, const auto&) { box.add(point); });
    // A head or a hat may be a rigid part, but a raised spear is no measure of height.
    const float bodyTop = box.high.y();
    eachPoint(0, shownParts(skeleton.character(), looks.hiddenParts), [&](Point point, const auto&) {
        box.high.setY(std::clamp(point.y(), box.high.y(),
                                 std::max(box.high.y(), bodyTop + 0.3F * (bodyTop - box.low.y()))));
    });

    const Point size = box.size();
    const float longest = std::max({size.y(), size.x() / longestBody, size.z() / longestBody, 1e-9F});
    const float scale = looks.height ? float(*looks.height) / std::max(size.y(), 0.05F * longest)
                                     : float(duel::Figure::ofGolem(bodyRadius).height) / longest;
    height = std::max(size.y() * scale, 0.5F);
    halfSpan = size.x() * scale / 2;
    length = std::max(size.x(), size.z()) * scale;
    QMatrix4x4 stood;
    stood.scale(scale);
    stood.translate(-(box.low.x() + box.high.x()) / 2, -box.low.y(), 0);
    fromModel = stood * fromModel;

    // A long beast's head may hang over the hero, but nothing at the hero's height stands in the way.
    float front = 0;
    float nearest = 1e30F;
    eachPoint(0, body, [&](Point point, const Character::Vertex& vertex) {
        if (point.y() < duel::heroHeight + 0.5)
            front = std::max(front, point.z());
        const float offChest =
            3 * (point - up * 0.5F * height).toVector2D().length() - std::min(point.z(), 0.4F * height);
        if (offChest < nearest) {
            nearest = offChest;
            chest = vertex;
        }
    });
    setBack = std::max(0.0F, front - 0.85F * float(bodyRadius));
    fromModel = placed({0, 0, -setBack}) * fromModel;
}

JointFrames ModelFit::applied(JointFrames joints) const {
    for (QMatrix4x4& joint : joints)
        joint = fromModel * joint;
    return joints;
}

} // namespace golem::art
