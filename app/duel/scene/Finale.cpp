#include "app/duel/scene/Finale.h"

#include "app/duel/scene/bodies/BodyPlan.h"

namespace golem::art {

float daybreakOf(const FightFrame& frame) {
    return frame.finale ? smooth(2.5, 7.5, frame.aftermath) : 0;
}

Climate daybreakClimate() {
    return {.key{1.7F, 1.25F, 0.75F},
            .rim{1.2F, 0.7F, 0.4F},
            .sky{0.3F, 0.32F, 0.46F},
            .ground{0.22F, 0.15F, 0.12F},
            .fog = rgb(0xd0a088),
            .washDark = rgb(0x3c5490),
            .washBright = rgb(0xffcf8e),
            .wash = 1,
            .keyOutside = 0.9F};
}

void drawFinale(Canvas& canvas) {
    using enum duel::BodyLook;
    constexpr std::array guardians{Jailer, Oracle, Dancer, Titan};
    const FightFrame& frame = canvas.frame;
    if (!frame.finale)
        return;
    const auto body = float(frame.world.boss.values.bodyRadius);
    for (std::size_t index = 0; index < guardians.size(); ++index) {
        const Colour colour = BodyPlan::of(guardians[index]).glow;
        const double age = frame.aftermath - 3.2 - 0.7 * double(index);
        // Each spirals up out of the fallen body, and draws a tail behind it.
        const auto pointAt = [&](double seconds) {
            const auto risen = float(std::max(seconds, 0.0));
            return at(frame.bossAt, 1.5F + 0.9F * risen + 0.22F * risen * risen) +
                   around(double(index) / guardians.size() + 0.16 * risen) * (body + 2.5F) *
                       burst(0, 2, risen);
        };
        const float strength = smooth(0, 0.6, age) * smooth(10, 8, age);
        if (strength <= 0)
            continue;
        constexpr int links = 14;
        for (int link = 0; link < links; ++link)
            canvas.brush.streak(pointAt(age - 0.16 * link), pointAt(age - 0.16 * (link + 1)), 0.3F,
                                light(colour, strength * ramp(links, 0, link)),
                                light(colour, strength * ramp(links, 0, link + 1)));
        canvas.brush.spot(pointAt(age), 1.7F, light(colour, 0.8F * strength));
        canvas.brush.spot(pointAt(age), 0.55F, veil(white, strength));
    }
}

} // namespace golem::art
