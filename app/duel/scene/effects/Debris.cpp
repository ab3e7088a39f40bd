#include "app/duel/scene/effects/Debris.h"

#include "app/play/scene/shapes/Carving.h"

namespace golem::art {
namespace {

constexpr float gravity = 26; // Units a second squared.
constexpr int rockKinds = 4;

std::array<Mesh, rockKinds> buildRocks(int facets) {
    Dice dice(facets);
    std::array<Mesh, rockKinds> rocks;
    for (Mesh& rock : rocks)
        rock = Carving::boulder({1, 0.8F, 0.9F}, facets, dice).weathered(white, 0, dice);
    return rocks;
}

} // namespace

void drawRock(Canvas& canvas, Point centre, float radius, Point degrees, int seed,
              std::optional<Colour> colour) {
    static const auto boulders = buildRocks(18);
    static const auto chips = buildRocks(5);
    QMatrix4x4 place = placed(centre, degrees);
    place.scale(radius);
    Mesh& solids = canvas.picture.solids;
    const std::size_t first = solids.vertices.size();
    solids.add((radius > 0.45F ? boulders : chips)[seed % rockKinds], place);
    for (Vertex& corner : std::span(solids.vertices).subspan(first))
        corner.colour *= QVector4D(colour.value_or(canvas.style.palette.debris), 1);
}

void drawShards(Canvas& canvas, const Burst& burst, std::optional<Colour> colour) {
    constexpr double life = 1.2;
    Dice dice(burst.seed);
    for (int shard = 0; shard < burst.count && burst.age >= 0 && burst.age < life; ++shard) {
        const float rise = dice.between(3, 6) * std::sqrt(burst.size);
        const float landing = (rise + std::sqrt(rise * rise + 2 * gravity * burst.centre.y())) / gravity;
        const float flown = std::min(float(burst.age) + 0.03F, landing);
        const Point outward = around(dice.between(0, 1)) * burst.size * dice.between(0.6F, 1.8F);
        const float radius =
            dice.between(0.06F, 0.13F) * std::sqrt(burst.size) * smooth(life, 0.8, burst.age);
        drawRock(canvas, burst.centre + outward * (flown + 0.2F) + up * (rise - gravity * flown / 2) * flown,
                 radius, dice.inBox(700) * flown, shard, colour);
    }
}

void drawDust(Canvas& canvas, const Burst& burst) {
    constexpr double life = 0.95;
    Dice dice(burst.seed + 1);
    for (int puff = 0; puff < burst.count && burst.age >= 0 && burst.age < life; ++puff) {
        const float spread = art::burst(-0.05, life, burst.age);
        const float radius = burst.size * dice.between(0.24F, 0.36F) * (0.55F + 0.6F * spread);
        const Point outward =
            around((float(puff) + dice.about(0.4F)) / float(burst.count)) * dice.between(0.65F, 1);
        canvas.brush.spot(burst.centre + outward * burst.size * (0.3F + 0.7F * spread) + up * radius * 0.72F,
                          radius, veil(rgb(0x8d8a98), 0.5F * smooth(life, 0.1, burst.age)));
    }
}

void drawSparks(Canvas& canvas, const Burst& burst, Colour colour) {
    constexpr double life = 0.45;
    Dice dice(burst.seed + 2);
    for (int spark = 0; spark < burst.count && burst.age >= 0 && burst.age < life; ++spark) {
        const Point reach = dice.inBox(1).normalized() * burst.size * dice.between(0.5F, 1);
        const auto point = [&](double age) {
            return burst.centre + reach * art::burst(-0.06, life, age) - up * float(3 * age * age);
        };
        canvas.brush.spark(point(burst.age - 0.07), point(burst.age), 0.06F,
                           light(blend(colour, white, 0.45F), 1.4F * smooth(life, 0.15, burst.age)));
    }
}

void drawFissures(Canvas& canvas, const Burst& burst, Colour colour) {
    constexpr double life = 1.5;
    if (burst.age < 0 || burst.age >= life)
        return;
    Dice dice(burst.seed + 3);
    const Ink ink =
        veil({}, 0.8F * smooth(life, 0.9, burst.age)) + light(colour, smooth(0.7, 0.05, burst.age));
    for (int fissure = 0; fissure < burst.count; ++fissure) {
        Point from(burst.centre.x(), markHeight, burst.centre.z());
        for (int step = 0; step < 3; ++step) {
            const Point to = from + around(float(fissure) / float(burst.count) + dice.about(0.09F)) *
                                        burst.size * dice.between(0.22F, 0.42F);
            canvas.brush.stroke(from, to, 0.1F - 0.03F * float(step), ink);
            from = to;
        }
    }
}

} // namespace golem::art
