#include "app/duel/scene/fighters/HeroMotion.h"

#include "app/play/scene/hero/Limb.h"
#include "app/play/scene/shapes/Easing.h"

namespace golem::art {
namespace {

constexpr double counterSeconds = 0.42;
constexpr double followThroughSeconds = 0.3;
constexpr double hurtSeconds = 0.5;
constexpr double runCycle = 2.6; // Units covered by two strides.
constexpr float ballHeight = 0.45F;

constexpr HeroPose atReady{.pelvis{0, 0.58F, -0.02F},
                           .torso{15, 26, 0},
                           .head{-16, -26, 0},
                           .leftHand{0.4F, 0.86F, 0.34F},
                           .rightHand{-0.5F, 0.76F, 0.06F},
                           .leftFoot{0.3F, 0.09F, 0.26F},
                           .rightFoot{-0.32F, 0.09F, -0.26F},
                           .cape = 0.2F};
constexpr HeroPose guarding{.pelvis{0, 0.54F, -0.06F},
                            .torso{12, -6, 0},
                            .head{-4, 6, 0},
                            .leftHand{0.34F, 1.28F, 0.4F},
                            .rightHand{-0.42F, 1.16F, 0.36F},
                            .blade{1, 0.22F, 0.06F},
                            .leftFoot{0.26F, 0.09F, 0.24F},
                            .rightFoot{-0.26F, 0.09F, -0.3F},
                            .cape = 0.2F};
constexpr HeroPose drinking{.pelvis{0, 0.4F, 0},
                            .torso{-6, 0, 0},
                            .head{-30, 0, 0},
                            .leftHand{0.14F, 1.3F, 0.24F},
                            .rightHand{-0.44F, 0.6F, 0.24F},
                            .blade{-0.1F, -1, 0.3F},
                            .leftFoot{0.2F, 0.09F, 0.3F},
                            .rightFoot{-0.18F, 0.09F, -0.4F},
                            .cape = 0};
constexpr HeroPose slumped{.pelvis{0, 0.5F, -0.05F},
                           .torso{34, 0, 0},
                           .head{24, 0, 0},
                           .leftHand{0.3F, 0.42F, 0.3F},
                           .rightHand{-0.36F, 0.4F, 0.28F},
                           .blade{-0.4F, -0.35F, 0.85F},
                           .cape = 0};
constexpr HeroPose tucked{{0, 0.36F, -0.2F},
                          {62, 0, 0},
                          {34, 0, 0},
                          {0.24F, 0.4F, 0.3F},
                          {-0.26F, 0.42F, 0.28F},
                          {-1, 0.1F, -0.2F},
                          {0.12F, 0.14F, 0.05F},
                          {-0.12F, 0.14F, 0.05F},
                          0};
constexpr HeroPose leaping{{0, 0.7F, 0},
                           {4, 0, 0},
                           {-8, 0, 0},
                           {0.58F, 1.2F, 0},
                           {-0.56F, 1.15F, 0.05F},
                           {-0.7F, 0.7F, -0.1F},
                           {0.15F, 0.42F, 0.18F},
                           {-0.15F, 0.22F, -0.25F},
                           0.5F};
constexpr HeroPose crouched{.pelvis{0, 0.44F, -0.04F},
                            .torso{26, 0, 0},
                            .head{-20, 0, 0},
                            .leftHand{0.46F, 0.5F, 0.2F},
                            .rightHand{-0.48F, 0.55F, 0.2F},
                            .cape = 0.5F};
constexpr HeroPose hurt{{0, 0.6F, -0.2F},      {-30, -16, 8},          {-22, 0, 0},
                        {0.55F, 1.2F, -0.05F}, {-0.6F, 1.0F, -0.1F},   {-0.9F, 0.3F, 0.1F},
                        {0.2F, 0.24F, 0.25F},  {-0.2F, 0.09F, -0.36F}, 0.55F};
constexpr HeroPose sprawled{{0, 0.68F, 0},
                            {0, 0, 5},
                            {0, 50, 0},
                            {0.55F, 1.42F, 0.1F},
                            {-0.66F, 1.0F, 0.1F},
                            {-0.8F, 0.6F, 0},
                            {0.3F, 0.12F, 0.05F},
                            {-0.16F, 0.2F, 0},
                            0};
constexpr HeroPose triumphant{{0, 0.69F, 0},
                              {-7, 10, -5},
                              {-20, -6, 0},
                              {0.32F, 0.76F, 0},
                              {-0.3F, 1.62F, 0.08F},
                              {-0.12F, 1, 0.08F},
                              {0.24F, 0.09F, 0.08F},
                              {-0.24F, 0.09F, -0.08F},
                              0.4F};

HeroPose between(const HeroPose& from, const HeroPose& to, float share) {
    HeroPose pose;
    for (const auto part :
         {&HeroPose::pelvis, &HeroPose::torso, &HeroPose::head, &HeroPose::leftHand, &HeroPose::rightHand,
          &HeroPose::blade, &HeroPose::leftFoot, &HeroPose::rightFoot})
        pose.*part = blend(from.*part, to.*part, share);
    pose.cape = blend(from.cape, to.cape, share);
    return pose;
}

/// From 0 at rest to 1 at a full run.
float paceOf(const FightFrame& frame) {
    const double stopping = frame.world.over() ? frame.age(frame.world.tick - 1) : 0;
    return smooth(0.2, 4, length(frame.world.motion.heroVelocity)) * smooth(0.25, 0, stopping);
}

HeroPose running(const FightFrame& frame) {
    const double cycle =
        std::lerp(frame.previous.motion.heroStride, frame.world.motion.heroStride, frame.fraction) / runCycle;
    const float swing = wave(cycle + 0.25);
    return {.pelvis{0, 0.63F - 0.04F * wave(cycle * 2 - 0.25), 0.05F},
            .torso{19, 13 * swing, 0},
            .head{-17, -11 * swing, 0},
            .leftHand{0.32F, 0.9F - 0.06F * swing, 0.16F - 0.28F * swing},
            .rightHand{-0.38F, 0.84F, 0.04F + 0.18F * swing},
            .blade{-0.55F, 0.32F, -0.75F},
            .leftFoot = Point(0.12F, 0.09F, 0) + footfall(cycle, 0.42F, 0.3F),
            .rightFoot = Point(-0.12F, 0.09F, 0) + footfall(cycle + 0.5, 0.42F, 0.3F),
            .cape = 0.72F};
}

/// The sword goes round in a tilted plane: down from the right, back up from the left, then overhead.
HeroPose slashing(const Slash& slash) {
    constexpr std::array<Point, 3> starts{{{-0.85F, 0.52F, 0}, {0.98F, 0.15F, 0}, {-0.4F, 0.92F, 0}}};
    const Point start = starts[slash.stroke % starts.size()];
    const float drawn = smooth(0, 0.5, slash.share);
    const float cut = smooth(0.55, 1.15, slash.share);
    const double turns = -0.09 * drawn + 0.5 * cut;
    const Point blade = start * wave(turns + 0.25) + Point(0, 0.2F, 1) * wave(turns);
    return {.pelvis{0, 0.6F - 0.07F * cut, 0.2F * cut},
            .torso{4 + 20 * cut, 42 * blade.x(), 0},
            .head{-14, -34 * blade.x(), 0},
            .leftHand{0.45F, 0.9F, -0.1F},
            .rightHand = Point(-0.1F, 1.05F - 0.1F * cut, 0.12F + 0.25F * cut) + blade * 0.42F,
            .blade = blade,
            .leftFoot{0.2F, 0.09F, 0.15F + 0.3F * cut},
            .rightFoot{-0.2F, 0.09F, -0.25F},
            .cape = 0.55F};
}

float weightOf(const Slash& slash) {
    return slash.active() ? smooth(0, 0.25, slash.share) * smooth(2, 1.4, slash.share) : 0;
}

/// Units by which a cut that will land must be carried forward for its blade to meet the body.
double stepIn(const FightFrame& frame, Vec2 spot) {
    constexpr double bladeReach = 1.45;
    const double apart = distance(spot, frame.bossAt);
    const double inReach = smooth(0.8, 0.1, apart - frame.world.hero.values.swordReach);
    return std::max(0.0, apart - bossSurface * frame.world.boss.values.bodyRadius - bladeReach) * inReach;
}

/// From 0 to 1 and back, over a span that may be cut short.
float during(const FightFrame& frame, Span span) {
    return smooth(0, 0.12, frame.age(span.begin)) * smooth(0.15, 0, frame.age(span.end));
}

/// The guard, a healing or a stun. The legs of a guard go on walking.
HeroPose withKit(const FightFrame& frame, HeroPose pose) {
    const duel::Hero& hero = frame.world.hero;
    if (hero.guardUp) {
        HeroPose raised = guarding;
        raised.leftFoot = blend(raised.leftFoot, pose.leftFoot, paceOf(frame));
        raised.rightFoot = blend(raised.rightFoot, pose.rightFoot, paceOf(frame));
        if (const Event* block = frame.latest(EventType::Block, 0.3))
            for (Point* part : {&raised.pelvis, &raised.leftHand, &raised.rightHand})
                *part -= Point(0, 0.06F, 0.22F) * swell(-0.03, 0.04, 0.3, frame.age(block->tick));
        pose = between(pose, raised, smooth(-0.03, 0.05, frame.age(hero.guardRaised)));
    }
    if (const Event* parry = frame.latest(EventType::Parry, 0.35))
        pose = between(pose, slashing({1 + frame.age(parry->tick), 1}),
                       smooth(0.35, 0.2, frame.age(parry->tick)));
    HeroPose reeling = slumped;
    reeling.torso += Point(0, 0, 10 * wave(toSeconds(frame.time) * 1.3));
    return between(between(pose, drinking, during(frame, hero.healing)), reeling,
                   during(frame, hero.stunned));
}

/// Seconds into the current roll, and its whole length. A roll that was cut short is over.
std::pair<double, double> rollOf(const FightFrame& frame) {
    const Span roll = frame.world.hero.roll;
    return {frame.age(roll.begin), toSeconds(roll.length())};
}

} // namespace

Slash Slash::at(const FightFrame& frame) {
    // A counter has landed as it begins, so it is shown from the cut onward.
    if (const Event* counter = frame.latest(EventType::Counter, counterSeconds))
        return {0.95 + 1.05 * frame.age(counter->tick) / counterSeconds, 0, true};
    const duel::Hero& hero = frame.world.hero;
    return {frame.progress(hero.swing) + frame.age(hero.swing.end) / followThroughSeconds,
            std::max(0, hero.swingsInCombo - 1)};
}

HeroPose heroPoseAt(const FightFrame& frame, const Slash& slash) {
    const duel::Hero& hero = frame.world.hero;
    HeroPose pose = atReady;
    const Point breath = up * 0.012F * wave(toSeconds(frame.time) * 0.55);
    pose.pelvis += breath;
    pose.rightHand += breath * 1.6F;
    pose = between(pose, running(frame), paceOf(frame));

    HeroPose flying = leaping;
    flying.cape = 0.1F + ramp(5, -6, hero.riseSpeed);
    pose = between(pose, flying, smooth(0, 0.4, hero.height));
    if (const Event* landing = frame.latest(EventType::Land, 0.25))
        pose = between(pose, crouched,
                       swell(-0.02, 0.05, 0.25, frame.age(landing->tick)) * (1 - paceOf(frame) / 2));
    pose = withKit(frame, pose);
    if (const Event* hit = frame.latest(EventType::Hit, hurtSeconds))
        pose = between(pose, hurt, swell(-0.05, 0.04, hurtSeconds, frame.age(hit->tick)));
    const auto [rolled, rollLength] = rollOf(frame);
    pose = between(pose, tucked,
                   smooth(-0.02, 0.06, rolled) * smooth(rollLength + 0.12, rollLength - 0.04, rolled));
    pose = between(pose, slashing(slash), weightOf(slash));
    pose = between(pose, triumphant, smooth(1.1, 1.5, frame.since(Result::Victory)));
    return between(pose, sprawled, smooth(0.25, 0.8, frame.since(Result::Defeat)));
}

QMatrix4x4 heroPlaceAt(const FightFrame& frame, const Slash& slash) {
    const duel::Hero& hero = frame.world.hero;
    Vec2 spot = frame.heroAt;
    double height = std::lerp(frame.previous.hero.height, hero.height, frame.fraction);
    if (frame.world.over())
        height *= smooth(0.3, 0, frame.age(frame.world.tick - 1));
    if (slash.leaping) {
        // The rules have already moved the hero: show the last of the lunge, up at the core.
        const Vec2 from = frame.latest(EventType::Counter, counterSeconds)->heroAt;
        spot = hero.position + limited(from - hero.position, 0.7) * (1 - burst(0.95, 1.4, slash.share));
        height = std::max(height, 1.25 * (1 - std::pow(ramp(1.1, 1.9, slash.share), 2)));
    }

    spot += frame.world.towardBoss() * stepIn(frame, spot) * swell(0.35, 1, 1.9, slash.share);

    // Turning through the hero's right keeps a turn straight back from flickering between its two ways.
    const Vec2 toBoss = frame.world.towardBoss();
    const double turned = hero.guardUp ? 0 : paceOf(frame) * (1 - weightOf(slash));
    const Vec2 facing = mix(toBoss, direction(frame.world.motion.heroVelocity, toBoss), turned) +
                        rightOf(toBoss) * (turned * (1 - turned) * 0.6);

    QMatrix4x4 place;
    place.translate(art::at(spot, height));
    const auto [rolled, rollLength] = rollOf(frame);
    if (rolled < rollLength) {
        place.translate(up * ballHeight);
        place.rotate(360 * ramp(0, rollLength, rolled), art::at(-rightOf(direction(hero.rollStep, -toBoss))));
        place.translate(-up * ballHeight);
    }
    const float toppled = std::pow(ramp(0.25, 0.75, frame.since(Result::Defeat)), 2.0F);
    return place * standing({}, facing) * placed(up * 0.2F * toppled, {88 * toppled, -70 * toppled, 0});
}

} // namespace golem::art
