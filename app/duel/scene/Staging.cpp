#include "app/duel/scene/Staging.h"

#include "app/play/scene/shapes/Easing.h"
#include "game/duel/fields/LookFields.h"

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
            normalised(above(heading, wide            ? 0.03 + 0.12 * std::clamp(size - 1, 0.0, 1.0)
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
    return {eye, normalised(above(frame.bossAt - ahead, 0.45 * bossHeight) - eye),
            std::max(0.5, 0.5 / aspect), aspect};
}

/// It looks up at the sleeper's face, and draws back as it rises.
duel::Camera wakingCamera(const FightFrame& frame, double aspect, double bossHeight) {
    const Vec2 ahead = frame.world.towardBoss();
    const double away = bossHeight * (1.15 + 0.5 * frame.woken);
    const Vec3 eye = above(frame.bossAt - ahead * away - rightOf(ahead) * away * (0.5 - 0.6 * frame.woken),
                           0.22 * bossHeight);
    return {eye,
            normalised(above(frame.bossAt, bossHeight * (0.5 + 0.1 * smooth(0.1, 0.6, frame.woken))) - eye),
            std::max(0.58, 0.5 / aspect), aspect};
}

/// It rises and circles the fallen boss.
duel::Camera finaleCamera(const FightFrame& frame, double aspect, double bossHeight) {
    const float share = smooth(1, finaleSeconds, frame.aftermath);
    const Vec2 ahead = frame.world.towardBoss();
    const double turns = 0.08 - 0.2 * share;
    const Vec2 outward = rightOf(ahead) * wave(turns) - ahead * wave(turns + 0.25);
    const Vec3 eye =
        above(frame.bossAt + outward * bossHeight * (1.5 + 0.7 * share), 1.5 + 0.45 * bossHeight * share);
    return {eye, normalised(above(frame.bossAt, bossHeight * (0.35 + 0.25 * share)) - eye),
            std::max(0.5, 0.5 / aspect), aspect};
}

/// A guardian's opening draws the camera in.
duel::Camera leaningIn(const FightFrame& frame, duel::Camera camera) {
    constexpr double seconds = 0.45;
    constexpr double mostLean = 0.6; // Units.
    float lean = 0;
    for (const Event& event : frame.recent(4 + seconds)) {
        const double age = frame.age(event.tick);
        if (event.type == EventType::Opening)
            lean = std::max(
                lean, smooth(0, seconds, age) *
                          smooth(0, -2 * seconds, age - std::min(toSeconds(event.ticks) + seconds, 4.0)));
    }
    camera.eye = camera.eye + camera.forward * (mostLean * lean);
    return camera;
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
    const double bulk = std::max(boss.height, 1.5 * boss.halfSpan); // A squat body needs room too.
    if (frame.woken < 1 && !calm)
        return between(wakingCamera(frame, camera.aspect, bulk), camera, smooth(0.72, 1, frame.woken));
    if (!frame.world.over())
        return calm || duel::bodyLookIn(frame.looks) == duel::BodyLook::Golem ? camera
                                                                              : leaningIn(frame, camera);
    const bool won = frame.world.result == Result::Victory;
    const duel::Camera first = won && !calm ? between(camera, closeCamera(frame, camera.aspect, boss.height),
                                                      burst(0, closeInSeconds, frame.aftermath))
                                            : camera;
    if (frame.finale && !calm)
        return between(
            between(first, finaleCamera(frame, camera.aspect, bulk), smooth(1.5, 3.5, frame.aftermath)),
            posterCamera(frame, camera.aspect, 10.5, size),
            smooth(finaleSeconds - 1.5, finaleSeconds + 1, frame.aftermath));
    const double from = won ? glideAfterVictory : glideAfterDefeat;
    return between(first, posterCamera(frame, camera.aspect, won ? 10.5 : 14, size),
                   smooth(from, calm ? from : from + glideSeconds, frame.aftermath));
}

} // namespace golem::art
