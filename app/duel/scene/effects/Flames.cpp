#include "app/duel/scene/effects/Flames.h"

namespace golem::art {

Colour colourOf(duel::Look look, const Palette& palette) {
    constexpr std::array colours{0xff7a45, 0xff5a12, 0x7fd8ff, 0xb48cff, 0x7de82e}; // From Stone on.
    return look == duel::Look::Blade ? palette.danger : rgb(colours.at(std::size_t(look) - 1));
}

void drawFlame(Brush& brush, Point foot, Point rise, float halfWidth, Colour colour, float opacity) {
    const auto tongue = [&](float size, Colour low, Colour high) {
        const Point across = brush.view().right * halfWidth * size;
        const Point belly = foot + up * rise.y() * 0.28F * size;
        const Point tip = foot + rise * size;
        brush.sheet(foot - across * 0.4F, foot + across * 0.4F, belly - across, belly + across,
                    veil(low, opacity), veil(low, opacity));
        brush.sheet(belly - across, belly + across, tip, tip, veil(low, opacity), veil(high, 0.8F * opacity));
    };
    tongue(1, colour, colour * Colour(0.9F, 0.55F, 0.7F));
    const Colour heart = blend(colour, rgb(0xfff090), 0.75F);
    tongue(0.55F, heart, blend(heart, colour, 0.4F));
}

void drawOrb(Brush& brush, Point centre, float radius, double age, Colour colour) {
    constexpr int facets = 6;
    const Viewpoint& view = brush.view();
    const auto rim = [&](int facet) {
        const double turns = double(facet) / facets + 0.8 * age;
        return centre + (view.right * wave(turns) + view.top * wave(turns + 0.25)) * radius *
                            (facet % 2 ? 0.6F : 0.85F);
    };
    brush.spot(centre, 1.4F * radius, light(colour, 0.55F));
    for (int facet = 0; facet < facets; ++facet)
        brush.sheet(centre, centre, rim(facet), rim(facet + 1),
                    veil(blend(colour, white, facet % 2 ? 0.9F : 0.55F), 1),
                    veil(colour * (facet % 2 ? 1 : 0.7F), 1));
}

} // namespace golem::art
