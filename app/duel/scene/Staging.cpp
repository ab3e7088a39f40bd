#include "app/duel/scene/Staging.h"

#include "app/play/scene/shapes/Easing.h"

namespace golem::art {
namespace {

/// The result's menu appears between these seconds after the end.
constexpr double glideFrom = 0.9;
constexpr double glideTo = 2.1;

/// From low down. On a wide screen the fighters stand right of the menu; on a tall one, between its parts.
duel::Camera posterCamera(const FightFrame& frame, double aspect, double nearestToBoss) {
    const bool wide = aspect > 1.2;
    const double slope = wide ? 0.4 : 0.75;
    const Vec2 ahead = frame.world.towardBoss();
    const double back = std::max(wide ? 5.6 : 9, nearestToBoss - distance(frame.heroAt, frame.bossAt));
    const Vec2 stand = frame.heroAt - ahead * back + rightOf(ahead) * 1.1;
    const Vec2 toBoss = direction(frame.bossAt - stand, ahead);
    const Vec2 heading = toBoss - rightOf(toBoss) * (wide ? 0.42 * slope * aspect : 0);
    return {above(stand, wide ? 1.9 : 1.2),
            normalised(above(heading, wide            ? 0.03
                                      : frame.onTitle ? 0.1
                                                      : 0.17)),
            slope, aspect};
}

} // namespace

duel::Camera stagedCamera(const FightFrame& frame, const duel::Camera& camera, bool calm) {
    if (frame.onTitle)
        return posterCamera(frame, camera.aspect, 12.5);
    if (!frame.world.over())
        return camera;
    const duel::Camera poster =
        posterCamera(frame, camera.aspect, frame.world.result == Result::Victory ? 10.5 : 14);
    const double share = smooth(glideFrom, calm ? glideFrom : glideTo, frame.age(frame.world.tick - 1));
    return {camera.eye + (poster.eye - camera.eye) * share,
            normalised(camera.forward + (poster.forward - camera.forward) * share),
            std::lerp(camera.slope, poster.slope, share), camera.aspect};
}

} // namespace golem::art
