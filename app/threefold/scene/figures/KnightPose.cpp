#include "app/threefold/scene/figures/KnightPose.h"

#include "app/play/scene/hero/Limb.h"
#include "app/play/scene/shapes/Easing.h"
#include "app/play/scene/shapes/Rods.h"

namespace golem::art::side {
namespace {

using threefold::HeroState;

constexpr double runCycle = 2.9; // Units covered by two strides.
constexpr float stature = 1.15F;

constexpr HeroPose ready{.torso{6, -10, 0},
                         .head{-6, 4, 0},
                         .leftHand{0.32F, 0.85F, 0.2F},
                         .rightHand{-0.36F, 0.78F, 0.22F},
                         .blade{-0.1F, 0.6F, 0.8F},
                         .leftFoot{0.14F, 0.09F, 0.26F},
                         .rightFoot{-0.14F, 0.09F, -0.24F},
                         .cape = 0.3F};
constexpr HeroPose struck{.pelvis{0, 0.6F, -0.2F},
                          .torso{-28, 0, 0},
                          .head{-24, 0, 0},
                          .leftHand{0.35F, 1.25F, 0.15F},
                          .rightHand{-0.42F, 0.95F, 0.05F},
                          .blade{-0.3F, 0.9F, -0.2F},
                          .leftFoot{0.14F, 0.26F, 0.3F},
                          .rightFoot{-0.14F, 0.09F, -0.38F}};
/// On one knee, leaning on the sword.
constexpr HeroPose beaten{.pelvis{0, 0.36F, -0.1F},
                          .torso{34, 0, 0},
                          .head{30, 0, 0},
                          .leftHand{0.25F, 0.35F, 0.35F},
                          .rightHand{-0.2F, 0.85F, 0.55F},
                          .blade{0, -1, 0.1F},
                          .leftFoot{0.14F, 0.09F, 0.3F},
                          .rightFoot{-0.14F, 0.12F, -0.5F},
                          .cape = 0};
constexpr HeroPose saluting{.pelvis{0, 0.7F, 0},
                            .torso{-8, -18, 0},
                            .head{-22, -8, 0},
                            .leftHand{0.3F, 0.76F, 0},
                            .rightHand{-0.34F, 1.6F, 0.2F},
                            .blade{-0.05F, 1, 0.2F},
                            .cape = 0.7F};

void leanToward(HeroPose& pose, const HeroPose& other, float share) {
    pose = {blend(pose.pelvis, other.pelvis, share),
            blend(pose.torso, other.torso, share),
            blend(pose.head, other.head, share),
            blend(pose.leftHand, other.leftHand, share),
            blend(pose.rightHand, other.rightHand, share),
            blend(pose.blade, other.blade, share),
            blend(pose.leftFoot, other.leftFoot, share),
            blend(pose.rightFoot, other.rightFoot, share),
            blend(pose.cape, other.cape, share)};
}

HeroPose walking(double cycle) {
    const float swing = wave(cycle + 0.25);
    return {.pelvis{0, 0.63F - 0.045F * wave(cycle * 2 - 0.25), 0.05F},
            .torso{17, 12 * swing, 0},
            .head{-14, -9 * swing, 0},
            .leftHand{0.3F, 0.88F, 0.18F - 0.3F * swing},
            .rightHand{-0.36F, 0.8F, 0.2F * swing - 0.05F},
            .blade{-0.15F, 0.25F, -1},
            .leftFoot = Point(0.11F, 0.09F, 0) + footfall(cycle, 0.46F, 0.32F),
            .rightFoot = Point(-0.11F, 0.09F, 0) + footfall(cycle + 0.5, 0.46F, 0.32F),
            .cape = 1};
}

HeroPose cutting(double swing, int swings) {
    const Point blade = bladeAt(swing, swings);
    const float lunge = smooth(0.8, 1.5, swing);
    return {.pelvis{0, 0.62F - 0.1F * lunge, 0.3F * lunge - 0.08F},
            .torso{28 * lunge - 8, 50 * lunge - 30, 0},
            .head{-16 * lunge, 24 - 44 * lunge, 0},
            .leftHand{0.34F, 0.9F, 0.2F - 0.35F * lunge},
            .rightHand = Point(-0.2F, 1.02F, 0.4F * lunge) + blade * 0.44F,
            .blade = blade,
            .leftFoot{0.14F, 0.09F, 0.26F + 0.3F * lunge},
            .rightFoot{-0.14F, 0.09F, -0.3F},
            .cape = 0.8F};
}

} // namespace

double swingOf(const ThreefoldFrame& frame) {
    const threefold::Hero& hero = frame.world.hero;
    return frame.progress({hero.swing.begin, hero.strike.begin}) + frame.progress(hero.strike) +
           frame.progress({hero.strike.end, hero.swing.end});
}

Point bladeAt(double swing, int swings) {
    const double cut = burst(0.85, 2.2, swing);
    const double turns = swings % 2 ? 0.36 - 0.47 * cut : -0.2 + 0.5 * cut;
    return {-0.12F, wave(turns), wave(turns + 0.25)};
}

HeroPose knightPoseAt(const ThreefoldFrame& frame) {
    const threefold::Hero& hero = frame.world.hero;
    const double settled = frame.age(hero.stateBegan);
    HeroPose pose = ready;
    const Point breath = up * 0.016F * wave(toSeconds(frame.time) * 0.55);
    pose.pelvis += breath;
    pose.rightHand += breath * 1.6F;
    const HeroPose stepping =
        walking(std::lerp(frame.previous.hero.stride, hero.stride, frame.fraction) / runCycle);
    if (hero.state == HeroState::Mist || (hero.state == HeroState::Walking && !frame.world.over()))
        leanToward(pose, stepping, smooth(-0.06, 0.1, settled));
    if (hero.state == HeroState::Attacking) {
        const double swing = swingOf(frame);
        leanToward(pose, cutting(swing, hero.swings), smooth(-0.3, 0.6, swing) * smooth(3.1, 2.5, swing));
    } else {
        leanToward(pose, struck, swell(-0.05, 0.04, 0.4, frame.age(hero.lastHurt)));
    }
    if (hero.state == HeroState::Leaving)
        leanToward(pose, saluting, smooth(0, 0.3, settled));
    if (hero.state == HeroState::Fallen)
        leanToward(pose, beaten, smooth(0.15, 0.7, settled));
    return pose;
}

std::pair<QMatrix4x4, Point> knightStanceAt(const ThreefoldFrame& frame, Vec2 spot) {
    const auto facing = float(frame.world.hero.facing);
    return {placed(at(spot), {0, 68 * facing, 0}), Point(facing, 1, 1) * stature};
}

} // namespace golem::art::side
