#include "app/threefold/scene/scenery/Streets.h"

namespace golem::art::side {
namespace {

constexpr float kerbHeight = 0.16F;
constexpr Colour pink = rgb(0xff4fb8);
constexpr Colour teal = rgb(0x35e6e0);
constexpr Colour amber = rgb(0xffb45c);
constexpr Paint iron{rgb(0x1c1d36)};
constexpr Paint concrete{rgb(0x5d5c7c)};
constexpr Tiling bricks{{0.5F, 0.25F}, {0.06F, 0.12F}, 0.5F, 0.2F};

void drawRoad(Sketch& sketch) {
    const Tiling paving{{1, 0.7F}, {0.04F, 0.09F}, 0.5F, 0.14F};
    sketch.floor({0, -3.4F, tileWidth, 3.5F}, 0, {rgb(0x40425c)},
                 {{0.8F, 0.46F}, {0.05F, 0.12F}, 0.5F, 0.1F});
    sketch.floor({0, streetBack, tileWidth, -3.4F}, kerbHeight, concrete, paving);
    sketch.wall({0, 0, tileWidth, kerbHeight}, -3.4F, {rgb(0x3c3b58)});
    sketch.floor({0, 3.5F, tileWidth, 3.75F}, kerbHeight, {rgb(0x4d4c6e)}, {{2, 4}, {0.03F, 0}, 0, 0.15F});
    sketch.floor({0, 3.75F, tileWidth, streetFront}, kerbHeight, {rgb(0x24243c)}, paving);
    for (int dash = 0; dash < 12; ++dash)
        if (const auto x = float(4 * dash); dash != 4 && dash != 5)
            sketch.floor({x, -0.08F, x + 1.9F, 0.08F}, 0.012F, {rgb(0x8d8168)});
    for (int stripe = 0; stripe < 7; ++stripe)
        sketch.floor({17.6F, 0.92F * float(stripe) - 3, 21, 0.92F * float(stripe) - 2.55F}, 0.012F,
                     {rgb(0x5c5e7c)});
    for (const Point spot : {Point(7, 0, 1.9F), Point(33, 0, -1.7F)}) {
        sketch.add(lathe(10, {{0, 0.62F, 0.62F}, {0.012F, 0.62F, 0.62F}}, {rgb(0x1e1f33)}), placed(spot));
        sketch.add(lathe(10, {{0, 0.5F, 0.5F}, {0.018F, 0.5F, 0.5F}}, {rgb(0x43445f)}), placed(spot),
                   {{0.2F, 0.2F}, {0.35F, 0.35F}, 0, 0.2F});
    }
    for (int post = 0; post < 12; ++post)
        sketch.add(
            lathe(6, {{0, 0.13F, 0.13F}, {0.55F, 0.1F, 0.1F}, {0.66F, 0.15F, 0.15F}, {0.8F, 0.05F, 0.05F}},
                  iron),
            placed({float(4 * post), kerbHeight, 4.7F}));
}

/// A light's smear on the wet road.
void drawReflection(Sketch& sketch, Point under, float halfWidth, Colour colour) {
    Dice dice(int(halfWidth * 100));
    for (int ripple = 0; ripple < 7; ++ripple) {
        const float faded = 1 - float(ripple) / 8;
        sketch.haze(under + Point(dice.about(0.25F), markHeight, 1.6F + 0.6F * float(ripple)),
                    {halfWidth * dice.between(0.6F, 1.1F), 0, 0}, {0, 0, 0.3F}, light(colour, 0.3F * faded));
    }
}

void drawNeon(Sketch& sketch, std::string_view words, Point centre, float height, Colour colour) {
    const float half = height * (0.46F * float(words.size()) + 0.25F);
    const Patch board{centre.x() - half, centre.y() - height * 0.85F, centre.x() + half,
                      centre.y() + height * 0.85F};
    sketch.box(board.grown(0.05F), centre.z() - 0.2F, centre.z(), {colour * 0.75F, 1});
    sketch.wall(board, centre.z() + 0.02F, {colour * 0.14F + rgb(0x0c0a1c), 1});
    sketch.write(words, centre + Point(0, 0, 0.04F), height, {blend(colour, white, 0.6F), 1});
    sketch.halo(centre + Point(0, 0, 0.5F), half + 0.3F, height * 1.15F, light(colour, 0.4F));
    sketch.haze(centre + Point(0, 0, 0.5F), {half + 1.3F, 0, 0}, up * height * 2.6F, light(colour, 0.25F));
    sketch.lantern({centre.x(), 2.6F, 1}, colour * 0.6F, 4);
    sketch.lantern({centre.x(), 0.8F, 3.4F}, colour * 0.85F, 4.4F);
    drawReflection(sketch, {centre.x(), 0, 0}, half, colour);
}

void drawWindow(Sketch& sketch, Patch pane, Colour foot, Colour head, int panes) {
    sketch.wall(pane.grown(0.09F), 0.02F, iron);
    const float width = (pane.right - pane.left) / float(panes);
    for (int index = 0; index < panes; ++index) {
        const float left = pane.left + width * float(index);
        sketch.gradient({left + 0.03F, pane.bottom, left + width - 0.03F, pane.top}, 0.04F, foot, head);
    }
    sketch.box({pane.left - 0.15F, pane.bottom - 0.18F, pane.right + 0.15F, pane.bottom - 0.06F}, 0, 0.16F,
               concrete);
}

void drawAwning(Sketch& sketch, float left, int stripes, Colour colour) {
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const float x = left + 0.45F * float(stripe);
        const Paint cloth{stripe % 2 ? rgb(0xd9c8d6) : colour, 0.15F};
        sketch.shape({{x, 3.05F, 0}, {x, 2.7F, 0.7F}, {x + 0.45F, 2.7F, 0.7F}, {x + 0.45F, 3.05F, 0}}, cloth);
        sketch.shape({{x, 2.7F, 0.7F},
                      {x, 2.56F, 0.7F},
                      {x + 0.22F, 2.47F, 0.7F},
                      {x + 0.45F, 2.56F, 0.7F},
                      {x + 0.45F, 2.7F, 0.7F}},
                     cloth);
    }
}

void drawBuilding(Sketch& sketch, float x, float width, float height, unsigned brick) {
    sketch.moveTo({x, 0, streetBack});
    sketch.box({0, 0, width, height}, -1.2F, 0, {rgb(brick)}, bricks);
    sketch.box({-0.12F, height, width + 0.12F, height + 0.22F}, -1.2F, 0.14F, {rgb(0x3a3858)});
    sketch.wall({0, 0, width, 0.6F}, 0.015F, {rgb(0x2c2a46)});
}

void drawNoodleShop(Sketch& sketch, float x) {
    drawBuilding(sketch, x, 6.5F, 3.5F, 0x6b3f58);
    drawWindow(sketch, {0.6F, 1, 4.2F, 2.5F}, rgb(0xe0713c), rgb(0xffd58f), 3);
    drawWindow(sketch, {4.9F, 0.3F, 5.9F, 2.4F}, rgb(0x4a2030), rgb(0xc96a45), 1);
    for (const float diner : {1.3F, 3.4F}) {
        sketch.oval({diner, 1.72F, 0.06F}, 0.17F, 0.2F, lit(0x77332f), 8);
        sketch.shape({{diner - 0.38F, 1, 0.06F},
                      {diner + 0.38F, 1, 0.06F},
                      {diner + 0.26F, 1.5F, 0.06F},
                      {diner - 0.26F, 1.5F, 0.06F}},
                     lit(0x77332f));
    }
    drawAwning(sketch, 0.35F, 13, rgb(0xc9344f));
    drawNeon(sketch, "NOODLES", {3.25F, 4.4F, 0}, 0.58F, amber);
}

void drawHotel(Sketch& sketch, float x) {
    drawBuilding(sketch, x, 5, 15.5F, 0x3f3f6e);
    drawWindow(sketch, {1.6F, 0.3F, 3.4F, 2.5F}, rgb(0x2a1c4a), rgb(0xa8509e), 2);
    for (int storey = 0; storey < 5; ++storey) {
        const float sill = 4.7F + 2.2F * float(storey);
        for (int room = 0; room < 3; ++room) {
            const float left = 0.55F + 1.5F * float(room);
            const bool awake = (storey * 2 + room) % 3 == 0;
            drawWindow(sketch, {left, sill, left + 0.9F, sill + 1.2F}, rgb(awake ? 0xc9773f : 0x1a1a3a),
                       rgb(awake ? 0xf5c47c : 0x2f3468), 2);
        }
    }
    drawNeon(sketch, "HOTEL", {2.5F, 3.45F, 0.25F}, 0.66F, pink);
}

void drawBar(Sketch& sketch, float x) {
    drawBuilding(sketch, x, 5.5F, 4.5F, 0x39506b);
    drawWindow(sketch, {0.6F, 0.3F, 1.6F, 2.4F}, rgb(0x10283c), rgb(0x25808f), 1);
    drawWindow(sketch, {2.3F, 1, 4.9F, 2.4F}, rgb(0x1b5a7c), rgb(0x59d6d0), 2);
    for (int bottle = 0; bottle < 7; ++bottle) {
        const Point foot(2.55F + 0.35F * float(bottle), 1.05F, 0.06F);
        sketch.line(foot, foot + up * (0.2F + 0.05F * float(bottle % 3)), 0.07F, lit(0x10344c));
        sketch.line(foot, foot + up * (0.45F + 0.05F * float(bottle % 3)), 0.025F, lit(0x10344c));
    }
    drawNeon(sketch, "BAR", {2.75F, 3.5F, 0.25F}, 0.8F, teal);
    sketch.box({3.6F, 4.7F, 4.8F, 5.4F}, -1, -0.3F, concrete, {{2, 0.12F}, {0, 0.4F}, 0, 0.2F});

    drawBuilding(sketch, x + 5.5F, 4.5F, 3.7F, 0x5a4468);
    sketch.wall({0.5F, 0.16F, 4, 2.4F}, 0.03F, {rgb(0x66688a)}, {{8, 0.16F}, {0, 0.3F}, 0, 0.12F});
    drawNeon(sketch, "OPEN 24", {2.25F, 3.05F, 0.25F}, 0.42F, rgb(0xa070ff));
}

void drawStreetLamp(Sketch& sketch, float x) {
    sketch.moveTo({x, kerbHeight, -3.7F});
    sketch.add(rods({{}, up * 0.8F}, 0.16F, 0.11F, iron));
    sketch.add(rods({{}, up * 4.2F, {0.25F, 4.75F, 0.1F}, {0.95F, 4.85F, 0.4F}}, 0.085F, 0.05F, iron));
    sketch.box({0.7F, 4.74F, 1.45F, 4.88F}, 0.25F, 0.6F, iron);
    sketch.wall({0.78F, 4.62F, 1.37F, 4.74F}, 0.6F, lit(0xfff0c8));
    sketch.halo({1.07F, 4.64F, 0.7F}, 1, 0.7F, light(amber, 0.6F));
    sketch.haze({1.07F, 2.9F, 0.7F}, {1.4F, 0, 0}, up * 2.6F, light(amber, 0.13F));
    sketch.lantern({1.07F, 1.8F, 2}, amber * 1.2F, 4.8F);
    drawReflection(sketch, {1.07F, -kerbHeight, -0.6F}, 0.7F, amber);
}

/// Where no building stands, the city shows over a parapet.
void drawParapet(Sketch& sketch, float from, float to) {
    sketch.moveTo({0, 0, streetBack});
    sketch.wall({from, 0, to, 0.75F}, 0, {rgb(0x45426a)}, bricks);
    sketch.box({from, 0.75F, to, 0.86F}, -0.3F, 0.06F, concrete);
    sketch.wall({from, 1.42F, to, 1.49F}, -0.1F, iron);
    for (int post = 1; float(post) < to - from; ++post)
        sketch.line({from + float(post), 0.86F, -0.1F}, {from + float(post), 1.45F, -0.1F}, 0.03F, iron);
}

void drawClutter(Sketch& sketch) {
    sketch.moveTo({12.1F, kerbHeight, -4.5F}); // A vending machine.
    sketch.box({0, 0, 1.15F, 2.05F}, 0, 0.6F, {rgb(0x2b6f9c)});
    sketch.gradient({0.1F, 0.75F, 0.85F, 1.9F}, 0.62F, rgb(0x58b8d8), rgb(0xd0fbff));
    for (int can = 0; can < 9; ++can) {
        const auto [shelf, slot] = std::div(can, 3);
        const Point foot(0.25F + 0.23F * float(slot), 0.92F + 0.35F * float(shelf), 0.64F);
        sketch.line(foot, foot + up * 0.1F, 0.06F, lit(can % 2 ? 0xd8487c : 0x2a5aa8));
    }
    sketch.wall({0.15F, 0.25F, 0.8F, 0.48F}, 0.62F, iron);
    sketch.lantern({0.5F, 1, 1.4F}, teal * 0.7F, 3);

    for (const float x : {19.0F, 42.0F}) { // Benches.
        sketch.moveTo({x, kerbHeight, -4.4F});
        sketch.box({0, 0.42F, 2, 0.5F}, 0, 0.5F, {rgb(0x8a5a4c)});
        sketch.wall({0, 0.62F, 2, 1.02F}, 0.05F, {rgb(0x8a5a4c)}, {{4, 0.2F}, {0, 0.25F}, 0, 0.25F});
        for (const float leg : {0.15F, 1.75F})
            sketch.wall({leg, 0, leg + 0.1F, 0.42F}, 0.45F, iron);
    }
    Dice dice(5);
    for (const float x : {23.9F, 35.9F, 46.9F}) { // Bins and bags.
        sketch.moveTo({x, kerbHeight, -4.1F});
        sketch.add(
            lathe(7, {{0, 0.28F, 0.28F}, {0.8F, 0.34F, 0.34F}, {0.82F, 0.39F, 0.39F}, {0.98F, 0.12F, 0.12F}},
                  {rgb(0x4c6478)}));
        sketch.add(Carving::boulder({0.33F, 0.3F, 0.28F}, 9, dice).painted({rgb(0x262844)}),
                   placed({0.62F, 0.24F, 0.2F}));
    }
}

} // namespace

Layer buildCityStreet(const Lighting& lighting) {
    Sketch sketch(2.4F);
    drawRoad(sketch);
    drawNoodleShop(sketch, 0);
    drawHotel(sketch, 6.5F);
    drawParapet(sketch, 11.5F, 25);
    drawBar(sketch, 25);
    drawParapet(sketch, 35, tileWidth);
    for (const float x : {16.5F, 39.5F})
        drawStreetLamp(sketch, x);
    drawClutter(sketch);
    return sketch.finished(lighting);
}

} // namespace golem::art::side
