#include "app/threefold/scene/figures/Rewards.h"

#include "app/play/scene/shapes/Carving.h"

namespace golem::art::side {
namespace {

using namespace threefold;

constexpr std::array pickupColours{rgb(0xff7890), rgb(0xffb838), rgb(0x9ce0ff)};
constexpr float archRadius = 1.25F;
constexpr float archShoulder = 2.3F;

/// An outline raised to a point at its middle, on both sides.
Mesh gem(const Polygon& outline, Paint paint) {
    Mesh mesh;
    Point from = outline.back();
    for (const Point to : outline) {
        mesh.addFace(std::array{from, to, Point(0, 0, 0.18F)}, paint);
        mesh.addFace(std::array{to, from, Point(0, 0, -0.18F)}, paint);
        from = to;
    }
    return mesh;
}

std::array<Mesh, pickupKeys.size()> buildPickups() {
    const Mesh heart = gem({{0, -0.38F, 0},
                            {0.38F, 0.04F, 0},
                            {0.35F, 0.26F, 0},
                            {0.17F, 0.34F, 0},
                            {0, 0.18F, 0},
                            {-0.17F, 0.34F, 0},
                            {-0.35F, 0.26F, 0},
                            {-0.38F, 0.04F, 0}},
                           {pickupColours[0], 0.55F});
    Mesh sword;
    const QMatrix4x4 tilt = placed({}, {0, 0, -35});
    sword.add(lathe(4, {{-0.2F, 0.12F, 0.05F}, {0.36F, 0.13F, 0.05F}, {0.58F}}, {rgb(0xffe8a0), 0.6F}), tilt);
    sword.add(
        lathe(4, {{-0.5F, 0.05F, 0.05F}, {-0.3F, 0.05F, 0.05F}, {-0.29F, 0.3F, 0.07F}, {-0.18F, 0.3F, 0.07F}},
              {pickupColours[1], 0.6F}),
        tilt);
    Polygon spiral;
    for (int step = 0; step <= 16; ++step)
        spiral.push_back(Point(wave(step / 9.0), wave(step / 9.0 + 0.25), 0) *
                         (0.05F + 0.024F * float(step)));
    return {heart, sword, rods(spiral, 0.1F, 0.035F, {pickupColours[2], 0.7F}, 3)};
}

Point onArch(double turns, float radius) {
    return {wave(turns + 0.25) * radius, archShoulder + wave(turns) * radius, 0};
}

Mesh beam(Point centre, Point halfSize, Paint paint) {
    return Carving::box(halfSize).move(placed(centre)).painted(paint);
}

/// Two posts and a lintel.
Mesh buildDoorCase(Paint paint) {
    Mesh frame = beam({0, 3.45F, 0}, {1.6F, 0.38F, 0.3F}, paint);
    for (const float side : {-archRadius, archRadius}) {
        frame.add(beam({side, 1.55F, 0}, {0.24F, 1.55F, 0.26F}, paint));
        frame.add(beam({side, 0.2F, 0}, {0.32F, 0.2F, 0.34F}, {paint.colour * 0.7F}));
    }
    return frame;
}

/// A subway's mouth, under an arrow of neon.
Mesh buildSubway() {
    constexpr Paint neon{rgb(0x70f0a0), 1};
    Mesh frame = buildDoorCase({rgb(0x3c6468)});
    frame.add(beam({0, 4.2F, 0}, {0.95F, 0.34F, 0.1F}, {rgb(0x10241c)}));
    frame.add(beam({-0.2F, 4.2F, 0.12F}, {0.45F, 0.08F, 0.01F}, neon));
    frame.add(leaf({{0.2F, 3.95F, 0.13F}, {0.7F, 4.2F, 0.13F}, {0.2F, 4.45F, 0.13F}}, neon));
    for (const float side : {-1.4F, 1.4F})
        frame.add(lathe(6, {{3.83F, 0.08F, 0.08F}, {4.05F, 0.22F, 0.22F}, {4.3F, 0.1F, 0.1F}}, neon),
                  placed({side, 0, 0}));
    return frame;
}

/// Crossed tusks, lashed to a slab.
Mesh buildTuskGate() {
    Mesh frame = beam({0, 3.45F, 0.1F}, {0.95F, 0.32F, 0.2F}, {rgb(0x5c5080)});
    for (const float side : {-1.0F, 1.0F})
        frame.add(
            rods(curve({1.2F * side, 0, 0}, {1.9F * side, 3.6F, 0}, {-0.7F * side, 4.7F, -0.1F * side}, 6),
                 0.42F, 0.05F, {rgb(0xe8dcc4)}, 5));
    return frame;
}

Mesh buildFrontDoor() {
    constexpr Paint gloss{rgb(0x9c8c84)};
    Mesh frame = buildDoorCase(gloss);
    frame.add(lathe(4, {{3.83F, 2, 0.5F}, {3.95F, 2, 0.5F}, {4.65F}}, {rgb(0x8c3c38)}));
    frame.add(beam({0, 0.02F, 0.9F}, {0.85F, 0.02F, 0.4F}, {rgb(0xb08c50)}));
    return frame;
}

} // namespace

void drawPickups(Canvas& canvas) {
    static const std::array meshes = buildPickups();
    for (const Pickup& pickup : canvas.frame.world.pickups) {
        if (!canvas.sees(pickup.position, 1))
            continue;
        const Colour colour = pickupColours[std::size_t(pickup.kind)];
        const double age = canvas.frame.age(pickup.dropped);
        const Point centre = at(pickup.position, 0.8 + 0.1 * wave(age * 0.7) + swell(-0.2, 0.2, 0.55, age));
        canvas.figures.add(meshes[std::size_t(pickup.kind)],
                           scaled(placed(centre, {0, 35 * wave(age * 0.4), 0}), burst(0, 0.3, age)));
        canvas.brush.spot(centre - Point(0, 0, 0.3F), 0.62F, light(colour, 0.3F));
        canvas.brush.ring(Arc::onFloor(pickup.position), 0.45F, 0.06F, veil(colour, 0.8F));
    }
    if (const Event* taken = canvas.frame.latest(EventType::Pickup, 0.7)) {
        const double age = canvas.frame.age(taken->tick);
        for (const double late : {0.0, 0.12})
            canvas.brush.ring({at(canvas.frame.heroAt, 2.2 * burst(late, 0.9, age))}, 0.7F, 0.09F,
                              light(pickupColours[taken->kind], smooth(0.7, 0.3, age)));
    }
}

void drawExit(Canvas& canvas) {
    static const std::array arches{buildSubway(), buildTuskGate(), buildFrontDoor()};
    const World& world = canvas.frame.world;
    if (!canvas.sees(world.exit.position, 4))
        return;
    const Colour gold = canvas.style.palette.opening;
    const QMatrix4x4 place = placed(at(world.exit.position + Vec2{0.2, -1.6}), {0, -14, 0});
    const float open = world.exit.open ? smooth(0, 0.8, canvas.frame.age(world.exit.opened)) : 0;
    Mesh parts = arches[std::size_t(canvas.frame.level.scenery)];

    Polygon doorway{{-archRadius, 0, -0.1F}, {archRadius, 0, -0.1F}};
    for (int corner = 0; corner <= 5; ++corner)
        doorway.push_back(onArch(corner / 10.0, archRadius) - Point(0, 0, 0.1F));
    parts.addFace(doorway, {blend(rgb(0x100c24), gold, open), 1});
    for (Vertex& corner : std::span(parts.vertices).last(doorway.size()).first(2))
        corner.colour = {blend(rgb(0x241c40), white, open), 1};
    for (int bar = -2; bar <= 2 && open < 1; ++bar)
        parts.add(rods({{0.38F * float(bar), 3.2F * open, 0.05F}, {0.38F * float(bar), 3.3F, 0.05F}}, 0.07F,
                       0.07F, {rgb(0x686488)}, 3));
    const auto seals = double(world.spawners.size());
    for (int seal = 0; seal < int(seals); ++seal) {
        const Point spot = Point(0.6F * float(seal - (seals - 1) / 2), 3.45F, 0.36F);
        const bool lit = !world.spawners[seal].standing();
        parts.add(gem({{0.16F, 0, 0}, {0, 0.23F, 0}, {-0.16F, 0, 0}, {0, -0.23F, 0}},
                      {lit ? gold : rgb(0x282040), 0.8F}),
                  placed(spot));
        if (lit)
            canvas.brush.spot(place.map(spot + Point(0, 0, 0.3F)), 0.5F, light(gold, 0.6F));
    }
    canvas.figures.add(parts, place);
    for (const float side : {-archRadius, archRadius})
        canvas.shadow(place.map(Point(side, 0, 0)), 0.55F);
    if (!world.exit.open)
        return;

    // Crossing this line anywhere leaves the level.
    const Point threshold = at({world.exit.position.x - canvas.frame.tuning.exitReach, 0}, markHeight);
    canvas.brush.pool(threshold + Point(0.6F, 0, 0), {1.3F, 0, 0}, {0, 0, float(halfDepth) + 1},
                      light(gold, 0.4F * open));
    for (int arrow = 0; arrow < 3; ++arrow)
        canvas.brush.chevron(threshold - Point(0.4F + 0.9F * float(arrow), 0, 0), {0.6F, 0, 0}, 0.12F,
                             veil(gold, open * (0.6F + 0.3F * wave(canvas.seconds() + arrow * 0.25))));
    canvas.brush.spot(place.map(Point(0, 1.3F, 0.8F)), 1.7F, light(gold, 0.18F * open));
    Dice dice(2);
    for (int mote = 0; mote < 12; ++mote) {
        const auto risen = float(std::fmod(canvas.seconds() * 0.35 + dice.between(0, 1), 1));
        canvas.brush.spot(place.map(Point(dice.about(1.6F), 3.6F * risen, 0.9F)), 0.08F,
                          light(white, open * wave(risen / 2)));
    }
}

} // namespace golem::art::side
