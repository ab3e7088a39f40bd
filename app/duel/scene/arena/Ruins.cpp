#include "app/duel/scene/arena/Ruins.h"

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

/// A pillar fades as it comes between the camera and the fight, or looms beside the lens.
float opacityOf(Point foot, const Canvas& canvas) {
    const Viewpoint& view = canvas.brush.view();
    const Point offset = (foot - view.eye) * Point(1, 0, 1);
    const Point toHero = (at(canvas.frame.heroAt) - view.eye) * Point(1, 0, 1);
    const float depth = Point::dotProduct(offset, toHero.normalized());
    const float aside = std::abs(Point::dotProduct(offset, view.right));
    const float inTheWay = smooth(toHero.length() + 0.5, toHero.length() - 0.5, depth) * smooth(7, 6, aside);
    return (1 - inTheWay) * smooth(3.5, 4.5, offset.length());
}

} // namespace

Ruins::Ruins(float arenaRadius) {
    Dice dice(5);
    for (std::size_t index = 0; index < ruins.size(); ++index) {
        const Ruin ruin = ruins[index];
        const Point outward = around((double(index) + 0.5) / ruins.size());
        Pillar pillar{outward * (arenaRadius + setBack), plinthHeight + drumHeight * float(ruin.drums)};
        const QMatrix4x4 place = standing(pillar.foot, {-outward.x(), -outward.z()});
        pillar.stone.add(buildColumn(ruin, dice), place);
        if (ruin.drums > 1)
            pillar.rune.add(buildRune(plinthHeight + drumHeight * (ruin.drums > 2 ? 1.5F : 0.5F)), place);
        pillar.rubble.add(buildRubble(ruin, dice), place);
        m_pillars.push_back(std::move(pillar));
    }
}

void Ruins::draw(Canvas& canvas) const {
    const Colour runeColour = blend(canvas.style.palette.ring, white, 0.3F);
    for (const Pillar& pillar : m_pillars) {
        const float opacity = opacityOf(pillar.foot, canvas);
        if (canvas.brush.view().sees(pillar.foot, 9)) {
            const Point tip = -toKeyLight * Point(1, 0, 1) * (pillar.height / toKeyLight.y());
            canvas.brush.pool(pillar.foot + tip * 0.4F + up * markHeight, tip * 0.7F,
                              Point::crossProduct(tip, up).normalized() * 1.5F,
                              veil(rgb(0x05060f), canvas.style.shadowMaps ? 0.3F : 0.6F));
        }
        if (!canvas.brush.view().sees(pillar.foot, canvas.style.shadowMaps ? 12 : 4.5F))
            continue;
        canvas.picture.solids.add(pillar.rubble);
        if (opacity <= 0 || (!canvas.style.shadowMaps && !canvas.brush.view().sees(pillar.foot, 3)))
            continue;
        Mesh& layer = opacity < 1 ? canvas.picture.ghosts : canvas.picture.solids;
        layer.add(pillar.stone, {}, {.opacity = opacity});
        layer.add(pillar.rune, {}, {runeColour, 1, opacity});
        if (!pillar.rune.vertices.empty())
            canvas.brush.pool(pillar.rune.vertices[0].position + up * 0.28F -
                                  pillar.foot.normalized() * 0.04F,
                              Point::crossProduct(pillar.foot.normalized(), up) * 0.75F, up * 1.2F,
                              light(canvas.style.palette.ring, 0.55F * opacity));
    }
}

} // namespace golem::art
