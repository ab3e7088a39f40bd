#include "app/duel/scene/arena/Floor.h"
#include "app/duel/scene/places/Place.h"
#include "app/duel/scene/places/RuinsSky.h"
#include "app/play/scene/shapes/Carving.h"
#include "app/play/scene/shapes/Pruning.h"

namespace golem::art {
namespace {

constexpr Colour masonry = rgb(0x70748a);
constexpr float setBack = 3.2F; // Units beyond the ring.
constexpr float halfWidth = 0.92F;
constexpr float plinthHeight = 0.7F;
constexpr float drumHeight = 1.75F;

struct Ruin {
    int drums = 0;
    bool capped = false;
};

constexpr std::array<Ruin, 12> ruins{
    {{3}, {4, true}, {2}, {4}, {3, true}, {4, true}, {3}, {2}, {4}, {1}, {4, true}, {2}}};

Mesh buildColumn(Ruin ruin, Dice& dice) {
    Mesh column = Carving::block({halfWidth + 0.35F, plinthHeight, halfWidth + 0.35F}, 0.13F, dice)
                      .weathered(masonry * 0.85F, 0.6F, dice);
    float top = plinthHeight;
    for (int drum = 0; drum < ruin.drums; ++drum, top += drumHeight) {
        const float half = halfWidth - 0.03F * float(drum);
        Carving block = Carving::box({half, drumHeight / 2, half});
        // Only some edges are worn: thin faces are slow to draw in software.
        for (int corner = 0; corner < 4; ++corner) {
            if (dice.chance(0.55F))
                block.cut(around(0.125 + 0.25 * corner),
                          half * std::numbers::sqrt2_v<float> - dice.between(0.08F, 0.2F));
            if (dice.chance(0.5F))
                block.cut((around(0.25 * corner) + up).normalized(),
                          (half + drumHeight / 2) / std::numbers::sqrt2_v<float> - 0.1F);
        }
        const Point chip =
            (around(0.125 + 0.25 * int(dice.between(0, 4))) + up * dice.about(0.9F)).normalized();
        block.cut(chip, dice.between(1.0F, 1.25F));
        if (drum + 1 == ruin.drums && !ruin.capped)
            for (int blow = 0; blow < 3; ++blow)
                block.cut((up + around(dice.between(0, 1)) * 0.7F).normalized(), dice.between(0.3F, 0.75F));
        block.move(
            placed({dice.about(0.06F), top + drumHeight / 2, dice.about(0.06F)}, {0, dice.about(5), 0}));
        column.add(block.weathered(masonry * dice.between(0.9F, 1.05F), 0.6F, dice));
    }
    if (ruin.capped) {
        Carving cap = Carving::block({halfWidth + 0.4F, 0.36F, halfWidth + 0.25F}, 0.1F, dice);
        cap.cut((around(dice.between(0, 1)) + up * 0.5F).normalized(), 0.85F);
        column.add(cap.weathered(masonry, 0.9F, dice), placed({0, top + 0.34F, 0}, {0, dice.about(9), 0}));
    }
    return welded(column, 0.09F);
}

/// A lozenge with a stroke above and below, on the face toward the fight.
Mesh buildRune(float y) {
    Mesh rune;
    const auto lozenge = [&](float middle, float across, float tall) {
        const float z = halfWidth + 0.09F;
        rune.addFace(std::array{Point(0, middle - tall, z), Point(across, middle, z),
                                Point(0, middle + tall, z), Point(-across, middle, z)},
                     {white});
    };
    lozenge(y, 0.17F, 0.28F);
    lozenge(y + 0.52F, 0.05F, 0.18F);
    lozenge(y - 0.52F, 0.05F, 0.18F);
    return rune;
}

Mesh buildRubble(Ruin ruin, Dice& dice) {
    Mesh rubble;
    for (int piece = ruin.drums; piece < 5; ++piece) {
        const float size = piece < 3 ? dice.between(0.55F, 0.8F) : dice.between(0.2F, 0.42F);
        const Point spot = around(dice.between(0.2F, 0.8F)) * dice.between(1.9F, 3.4F);
        const Mesh boulder = Carving::boulder(Point(1.3F, 0.8F, 1) * size, 10, dice)
                                 .move(placed(spot + up * size * 0.4F, dice.inBox(25)))
                                 .weathered(masonry * 0.85F, 0.4F, dice);
        rubble.add(welded(boulder, 0.1F + 0.25F * size));
    }
    for (int tuft = 0; tuft < 3; ++tuft) {
        const Point root = around(dice.between(0, 1)) * dice.between(1.65F, 2.3F);
        for (int blade = 0; blade < 4; ++blade) {
            const Point foot = root + Point(dice.about(0.2F), 0, dice.about(0.2F));
            const Point tip = foot + up * 0.45F + dice.inBox(0.2F);
            const Point side = around(dice.between(0, 1)) * 0.07F;
            rubble.addFace(std::array{foot - side, foot + side, tip}, {rgb(0x557a48)});
            rubble.addFace(std::array{foot + side, foot - side, tip}, {rgb(0x557a48)});
        }
    }
    return rubble;
}

} // namespace

Place nightRuins(float arenaRadius) {
    Place place{.floor = buildFloor(arenaRadius, {rgb(0x51545f), rgb(0x656470), rgb(0x42553f)}),
                .backdrop = buildRuinsBackdrop(arenaRadius),
                .heavens = buildRuinsHeavens(arenaRadius),
                .drawSky = [](Canvas& canvas, const Weather&) { drawMoon(canvas); },
                .drawAir = [](Canvas& canvas, const Weather&) { drawMotes(canvas); }};
    Dice dice(5);
    for (std::size_t index = 0; index < ruins.size(); ++index) {
        const Ruin ruin = ruins[index];
        Prop pillar{.height = plinthHeight + drumHeight * float(ruin.drums),
                    .solid = buildColumn(ruin, dice),
                    .rubble = buildRubble(ruin, dice)};
        if (ruin.drums > 1) {
            const float y = plinthHeight + drumHeight * (ruin.drums > 2 ? 1.5F : 0.5F);
            pillar.rune = buildRune(y);
            pillar.lamp = {{0, y, halfWidth + 0.13F}};
        }
        place.props.push_back(pillar.standingAt((double(index) + 0.5) / ruins.size(), arenaRadius + setBack));
    }
    return place;
}

} // namespace golem::art
