#include "app/threefold/scene/figures/Creatures.h"

#include "app/play/scene/hero/Limb.h"
#include "app/play/scene/shapes/Carving.h"
#include "app/play/scene/shapes/Rods.h"

namespace golem::art::side {
namespace {

constexpr Paint hollow{rgb(0x0c1020), 1};

/// Darkens a mesh from `head` down to `foot`.
Mesh dimmed(Mesh mesh, float head, float foot, Colour colour) {
    for (Vertex& corner : mesh.vertices)
        corner.colour = blend(corner.colour, QVector4D(colour, 1), ramp(head, foot, corner.position.y()));
    return mesh;
}

/// A slanted eye each side of `between`, swept back round the head by `sweep`.
Mesh eyes(Point between, float size, float sweep, Colour colour) {
    Mesh mesh;
    for (const float side : {-1.0F, 1.0F}) {
        const auto corner = [&](float out, float rise) {
            return between + Point(out * side, rise, -out * sweep) * size;
        };
        mesh.add(leaf({corner(0.3F, -0.1F), corner(1, -0.5F), corner(1.5F, 0.5F)}, {colour, 1}));
    }
    return mesh;
}

/// At rest, on the move, drawn back, and at full stretch.
template <typename Value>
Value posed(const Bearing& bearing, Value idle, Value chasing, Value drawn, Value striking) {
    return blend(blend(blend(idle, chasing, bearing.chase), drawn, bearing.windup), striking, bearing.blow);
}

} // namespace

void buildWanderer(Mesh& mesh, const Bearing& bearing) {
    constexpr int sides = 6;
    constexpr Paint shroud{rgb(0x9cb884), 0.2F};
    constexpr Colour hem = rgb(0x3c5450);
    static const Mesh body = [&] {
        Mesh made = dimmed(lathe(sides,
                                 {{-0.3F, 0.36F, 0.34F, -0.06F},
                                  {0.3F, 0.26F, 0.24F, 0.02F},
                                  {0.62F, 0.27F, 0.3F, 0.08F},
                                  {0.84F, 0.15F, 0.2F, 0.04F},
                                  {0.88F, 0, 0, -0.34F}},
                                 shroud),
                           0.35F, -0.3F, hem);
        for (const float side : {-1.0F, 1.0F})
            made.add(leaf({{0, 0.32F, 0.33F},
                           {0.2F * side, 0.5F, 0.275F},
                           {0.19F * side, 0.68F, 0.3F},
                           {0, 0.76F, 0.41F}},
                          hollow));
        return made;
    }();
    const float bob = wave(bearing.seconds * 0.6) * 0.08F * (1 - bearing.chase);
    const float surge = wave(bearing.stride * 0.6) * bearing.chase;
    const QMatrix4x4 place =
        placed(posed<Point>(bearing, {0, 0.85F, 0}, {0, 0.8F, 0}, {0, 1.2F, -0.25F}, {0, 0.7F, 0.45F}) +
                   up * (bob + 0.07F * surge + 0.7F * bearing.dying),
               {posed(bearing, 9.0F, 30.0F, -20.0F, 44.0F) + 5 * surge - 45 * bearing.dying, 0, 40 * bob});
    mesh.add(body, place);
    mesh.add(eyes({0, 0.58F, 0.415F}, 0.12F, 0.6F, bearing.eyes), place);

    Mesh rags;
    const auto rim = [](double turns) {
        return around(turns) * Point(0.36F, 0, 0.34F) + Point(0, -0.3F, -0.06F);
    };
    for (int rag = 0; rag < sides; ++rag) {
        const Point tip =
            rim((rag + 0.5) / sides) * 0.8F +
            Point(0, rag % 2 ? -0.3F : -0.48F,
                  0.1F * wave(bearing.seconds * 1.3 + rag * 0.37) - 0.12F - 0.25F * bearing.chase);
        rags.addFace(std::array{rim((rag + 1.0) / sides), rim(double(rag) / sides), tip}, {hem, shroud.glow});
    }
    for (const float side : {-1.0F, 1.0F}) {
        const Point shoulder(0.26F * side, 0.2F, 0.04F);
        const Point hand = posed<Point>(bearing, {0.42F * side, -0.45F, 0.35F}, {0.3F * side, 0.55F, 0.85F},
                                        {0.6F * side, 1.15F, 0.1F}, {0.12F * side, 0.2F, 1}) +
                           up * 0.06F * wave(bearing.seconds + side * 0.2);
        rags.add(rods({shoulder, hand}, 0.17F, 0, shroud, 3));
    }
    mesh.add(rags, place);
}

void buildStalker(Mesh& mesh, const Bearing& bearing) {
    constexpr Paint ivory{rgb(0xfaf0d8), 0.15F};
    constexpr Paint oldBone{rgb(0xc8b498), 0.1F};
    static const Mesh body = [&] {
        Mesh made;
        made.add(
            lathe(5, {{-0.5F, 0.13F, 0.1F}, {-0.1F, 0.3F, 0.22F}, {0.3F, 0.26F, 0.2F}, {0.62F, 0.1F, 0.05F}},
                  ivory),
            placed({}, {90, 0, 0}));
        for (const float along : {-0.28F, -0.04F, 0.2F})
            made.add(leaf({{0, 0.12F, along - 0.12F}, {0, 0.15F, along + 0.12F}, {0, 0.42F, along - 0.16F}},
                          oldBone));
        return made;
    }();
    const double gait = bearing.stride * (0.9 - 0.3 * bearing.chase);
    const QMatrix4x4 place =
        placed(posed<Point>(bearing, {0, 0.62F, 0}, {0, 0.46F, 0}, {0, 0.72F, -0.25F}, {0, 0.5F, 0.35F}) +
                   up * (0.02F * wave(bearing.seconds * 1.4) + 0.6F * swell(0, 0.25, 0.6, bearing.dying)),
               {posed(bearing, -4.0F, 6.0F, -22.0F, 14.0F), 0, 170 * smooth(0, 0.5, bearing.dying)});
    mesh.add(body, place);
    for (const float side : {-1.0F, 1.0F})
        mesh.add(
            leaf({{0.27F * side, 0.06F, 0.28F}, {0.17F * side, 0.02F, 0.54F}, {0.18F * side, 0.17F, 0.3F}},
                 {blend(bearing.eyes, rgb(0x401020), 0.6F * (1 - bearing.windup)), 1}),
            place);

    const Point sting =
        posed<Point>(bearing, {0, 1.15F, -0.1F}, {0, 1.05F, 0.1F}, {0, 1.45F, -0.65F}, {0, 0.55F, 0.75F}) +
        Point(0, 0, 0.08F * wave(bearing.seconds * 0.8));
    const Polygon tail =
        curve({0, 0, -0.42F}, {0, 1.05F + bearing.blow * 0.4F, blend(-1.5F, -0.6F, bearing.blow)}, sting, 4);
    mesh.add(rods(tail, 0.15F, 0.1F, ivory, 3), place);
    mesh.add(rods({sting - Point(0, 0, 0.05F), sting + Point(0, -0.14F, 0.45F)}, 0.16F, 0,
                  {blend(rgb(0xb04830), bearing.eyes, bearing.windup), 0.5F}, 3),
             place);
    for (const float side : {-1.0F, 1.0F}) {
        for (int leg = 0; leg < 3; ++leg) {
            const Point hip = place.map(Point(0.2F * side, 0, 0.22F * float(leg) - 0.26F));
            const Point planted = Point(0.5F * side, 0, 0.66F * float(leg) - 0.72F) +
                                  footfall(gait + leg * 0.5 + side * 0.25, 0.26F, 0.18F);
            const Point foot = blend(planted, hip + up * 0.55F, smooth(0.1, 0.5, bearing.dying));
            // Flat, as they are only ever seen from the side.
            const Point knee = blend(hip, foot, 0.7F) + up * 0.46F;
            const Point along(0, 0, 0.06F);
            mesh.add(leaf({hip, knee - up * 0.07F, knee + up * 0.06F}, oldBone));
            mesh.add(leaf({knee - along, knee + along, foot}, ivory));
        }
        const Point wrist(0.42F * side, 0.02F + 0.2F * bearing.windup, 0.62F);
        const float gape = 0.08F + 0.16F * bearing.windup + 0.04F * wave(bearing.seconds * 2);
        mesh.add(rods({{0.2F * side, 0, 0.25F}, wrist}, 0.05F, 0.12F, oldBone, 3), place);
        for (const float jaw : {-gape, gape})
            mesh.add(rods({wrist + up * jaw * 0.4F, wrist + Point(-0.08F * side, jaw * 1.4F, 0.42F)}, 0.11F,
                          0, ivory, 3),
                     place);
    }
}

void buildGrim(Mesh& mesh, const Bearing& bearing) {
    constexpr Paint felt{rgb(0x54486c), 0.15F};
    constexpr Paint mask{rgb(0xf0e4c0), 0.3F};
    constexpr Paint plague{rgb(0xb8f048), 1};
    static const Mesh robe =
        dimmed(lathe(6, {{0, 0.72F, 0.66F, -0.08F}, {1.3F, 0.38F, 0.36F}}, {rgb(0x7c6ca0), 0.15F}), 1.2F, 0,
               rgb(0x40385c));
    static const Mesh upperBody = [&] {
        Mesh made = lathe(6, {{0, 0.68F, 0.55F}, {0.65F, 0.56F, 0.5F}, {1, 0.2F, 0.22F, 0.1F}},
                          {rgb(0x9484b8), 0.2F});
        made.add(rods({{0, 0.9F, 0.2F}, {0, 1.46F, 0.2F}}, 0.27F, 0.29F, mask, 5));
        made.add(rods({{0, 1.14F, 0.3F}, {0, 1.08F, 0.75F}, {0, 0.8F, 1.2F}}, 0.24F, 0, mask));
        made.add(lathe(6, {{0, 0.7F, 0.7F}, {0.09F, 0.28F, 0.28F}, {0.46F, 0.33F, 0.33F}}, felt),
                 placed({0, 1.46F, 0.14F}, {-20, 0, 14}));
        made.add(lathe(4, {{-0.42F}, {-0.25F, 0.17F, 0.17F}, {0.05F}}, plague), placed({0, 0.1F, -0.62F}));
        made.add(eyes({0, 1.28F, 0.54F}, 0.22F, 0.9F, hollow.colour));
        return made;
    }();
    static const Mesh scythe = [&] {
        constexpr Paint steel{rgb(0xc4d4b4), 0.5F};
        Mesh made = leaf({{0, -1.2F, 0}, {0, 1.75F, -0.07F}, {0, 1.75F, 0.07F}}, {rgb(0x8c6444), 0.3F});
        made.add(leaf({{0, 1.75F, 0.07F}, {0, 1.42F, 0.062F}, {0, 1.44F, 0.65F}, {0, 1.76F, 0.7F}}, steel));
        made.add(leaf({{0, 1.76F, 0.7F}, {0, 1.44F, 0.65F}, {0, 1, 1.4F}, {0, 1.5F, 1.15F}}, steel));
        return made;
    }();
    const double gait = bearing.stride * 0.55;
    const float lurch = wave(gait) * (3 + 4 * bearing.chase);
    const QMatrix4x4 base =
        scaled(placed({}, {0, 0, lurch * 0.5F}),
               Point(1, 1, 1) + Point(0.3F, -0.75F, 0.3F) * smooth(0.2, 0.8, bearing.dying));
    const QMatrix4x4 chest =
        base *
        placed(up * (1.1F + 0.05F * wave(gait * 2) + 0.02F * wave(bearing.seconds * 0.5)),
               {posed(bearing, 2.0F, 16.0F, -18.0F, 38.0F) + 45 * smooth(0, 0.4, bearing.dying), 0, lurch});
    mesh.add(robe, base);
    mesh.add(upperBody, chest);
    mesh.add(eyes({0, 1.28F, 0.55F}, 0.17F, 0.85F, blend(plague.colour, bearing.eyes, bearing.windup)),
             chest);

    const Point grip =
        posed<Point>(bearing, {0, 1.25F, 0.85F}, {0, 1.25F, 0.7F}, {0, 2.5F, -0.1F}, {0, 1.2F, 1});
    mesh.add(scythe,
             base * placed(grip, {posed(bearing, 6.0F, 52.0F, -62.0F, 96.0F) + 80 * bearing.dying, 0, 0}));
    for (const float side : {-1.0F, 1.0F}) {
        const Point shoulder = chest.map(Point(0.5F * side, 0.55F, 0));
        mesh.add(rods({shoulder, base.map(grip + Point(0.06F * side, 0.1F * side, 0))}, 0.2F, 0.1F, felt, 3));
    }
}

} // namespace golem::art::side
