#include "app/duel/scene/Staging.h"

#include "app/play/scene/shapes/Easing.h"

namespace golem::art {
namespace {

// Seconds after the end. The result's menu appears during the glide.
constexpr double glideAfterDefeat = 0.9;
constexpr double glideAfterVictory = 1.8;
constexpr double glideSeconds = 1.2;
constexpr double closeInSeconds = 0.6;

/// From low down. On a wide screen the fighters stand right of the menu; on a tall one, between its parts.
/// `size` is the boss's height over the golem's.
duel::Camera posterCamera(const FightFrame& frame, double aspect, double nearestToBoss, double size) {
    const bool wide = aspect > 1.2;
    const double slope = wide ? 0.4 : 0.75;
    const Vec2 ahead = frame.world.towardBoss();
    const double back = std::max(wide ? 5.6 : 9, nearestToBoss * size - distance(frame.heroAt, frame.bossAt));
    const Vec2 stand = frame.heroAt - ahead * back + rightOf(ahead) * 1.1;
    const Vec2 toBoss = direction(frame.bossAt - stand, ahead);
    const Vec2 heading = toBoss - rightOf(toBoss) * (wide ? 0.42 * slope * aspect : 0);
    return {above(stand, wide ? 1.9 : 1.2),
            normalised(above(heading, wide            ? 0.03
                                      : frame.onTitle ? 0.1
                                                      : 0.17)),
            slope, aspect};
}

/// Up at the boss from beside the hero, creeping nearer.
duel::Camera closeCamera(const FightFrame& frame, double aspect, double bossHeight) {
    const Vec2 ahead = frame.world.towardBoss();
    const double away =
        std::max(1.5 * bossHeight, distance(frame.heroAt, frame.bossAt) + 3.5) * (1 - 0.04 * frame.aftermath);
    const Vec3 eye = above(frame.bossAt - ahead * 0.87 * away + rightOf(ahead) * 0.5 * away, 1.2);
    return {eye, normalised(above(frame.bossAt - ahead, 0.58 * bossHeight) - eye),
            std::max(0.5, 0.5 / aspect), aspect};
}

duel::Camera between(const duel::Camera& from, const duel::Camera& to, double share) {
    return {from.eye + (to.eye - from.eye) * share,
            normalised(from.forward + (to.forward - from.forward) * share),
            std::lerp(from.slope, to.slope, share), from.aspect};
}

} // namespace

duel::Camera stagedCamera(const FightFrame& frame, const duel::Camera& camera, const duel::Figure& boss,
                          bool calm) {
    const double size = boss.height / duel::golemHeight;
    if (frame.onTitle)
        return posterCamera(frame, camera.aspect, 12.5, size);
    if (!frame.world.over())
        return camera;
    const bool won = frame.world.result == Result::Victory;
    const duel::Camera first = won && !calm ? between(camera, closeCamera(frame, camera.aspect, boss.height),
                                                      burst(0, closeInSeconds, frame.aftermath))
                                            : camera;
    const double from = won ? glideAfterVictory : glideAfterDefeat;
    return between(first, posterCamera(frame, camera.aspect, won ? 10.5 : 14, size),
                   smooth(from, calm ? from : from + glideSeconds, frame.aftermath));
}

} // namespace golem::art
