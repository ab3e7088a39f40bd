#include "app/threefold/scene/scenery/Scenery.h"

namespace golem::art::side {

void drawSky(Sketch& sketch, std::initializer_list<std::pair<float, unsigned>> bands) {
    for (const auto* band = bands.begin(); band + 1 != bands.end(); ++band)
        sketch.gradient({-tileWidth / 2, band[0].first, tileWidth / 2, band[1].first}, 0, rgb(band[0].second),
                        rgb(band[1].second));
}

void drawStars(Sketch& sketch, float lowest, int count, Colour colour) {
    Dice dice(7);
    for (int star = 0; star < count; ++star) {
        const float size = 0.035F + 0.05F * std::pow(dice.between(0, 1), 4.0F);
        sketch.halo({dice.about(tileWidth / 2), dice.between(lowest, flatHead), 0.1F}, size, size,
                    light(colour, dice.between(0.35F, 1)));
    }
}

Layer buildSmog(Colour colour, float opacity) {
    constexpr int banks = 8;
    Sketch sketch;
    Dice dice(3);
    for (int bank = 0; bank < banks; ++bank) {
        const Point middle(tileWidth * float(bank) / banks + dice.about(0.6F), bank % 2 ? -1.75F : -1.5F, 0);
        sketch.halo(middle, dice.between(4.4F, 5), 0.36F, veil(colour, opacity));
        sketch.haze(middle + Point(2.4F, 0.6F, 0), {dice.between(1.8F, 2.6F), 0, 0}, up * 0.12F,
                    veil(colour, opacity));
        sketch.halo(middle + Point(3, -2.8F, 0), 5, 0.6F, veil(colour, opacity)); // For tall screens.
        sketch.haze({middle.x(), -2.6F, 0}, {5, 0, 0}, up * 1.1F, veil(colour, opacity * 0.5F));
        sketch.haze(middle + Point(3, dice.between(2.2F, 3.8F), 0), {4.5F, 0.1F, 0}, up * 0.5F,
                    veil(colour, opacity * 0.25F));
    }
    return sketch.finished();
}

} // namespace golem::art::side
