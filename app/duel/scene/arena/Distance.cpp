#include "app/duel/scene/arena/Distance.h"

#include "app/play/scene/rigs/Box.h"

namespace golem::art {

void Distance::face(std::initializer_list<std::pair<Point, Colour>> corners) const {
    for (const auto& [position, colour] : corners)
        mesh.vertices.push_back({position, up, {colour, 1}, {}});
    mesh.cornerCounts.push_back(int(corners.size()));
}

void Distance::solid(const Mesh& shape, const QMatrix4x4& place, float hazy) const {
    Mesh moved;
    moved.add(shape, place);
    Box bounds;
    for (const Vertex& corner : moved.vertices)
        bounds.add(corner.position);
    const Point toLight = (around(lightTurn + 0.12) + up * 0.7F).normalized();
    const Vertex* next = moved.vertices.data();
    for (const int count : moved.cornerCounts) {
        const std::span<const Vertex> corners(std::exchange(next, next + count), count);
        const Point normal = corners[0].normal.normalized();
        // No camera goes further than this from the middle, and so sees what looks further away.
        constexpr float cameraReach = 30; // Units.
        if (normal.isNull() ||
            Point::dotProduct(normal, corners[0].position) > cameraReach * std::hypot(normal.x(), normal.z()))
            continue;
        const Colour lighting = blend(shade, lit, ramp(-0.35, 0.8, Point::dotProduct(normal, toLight)));
        const bool pointed = count == 4 && corners[2].position == corners[3].position; // As at a lathed tip.
        for (Vertex corner : corners.first(pointed ? 3 : count)) {
            const float low = 1 - ramp(bounds.low.y(), bounds.high.y(), corner.position.y());
            corner.colour = {
                blend(corner.colour.toVector3D() * lighting, haze, blend(hazy, 1.0F, 0.8F * low * low)), 1};
            mesh.vertices.push_back(corner);
        }
        mesh.cornerCounts.push_back(pointed ? 3 : count);
    }
}

void Distance::peak(Point foot, float halfWidth, float height, Colour rock, Colour cap, float hazy,
                    Dice& dice) const {
    constexpr int sides = 6;
    const Point top(dice.about(0.15F * halfWidth), height, dice.about(0.15F * halfWidth));
    std::array<Point, sides> base;
    std::array<Point, sides> shoulder;
    for (int side = 0; side < sides; ++side) {
        base[side] = around(double(side) / sides) * halfWidth * dice.between(0.85F, 1.15F);
        shoulder[side] = around((side + 0.5) / sides) * halfWidth * dice.between(0.3F, 0.5F) +
                         up * height * dice.between(0.42F, 0.66F);
    }
    Mesh shape;
    for (int side = 0; side < sides; ++side) {
        const int next = (side + 1) % sides;
        shape.addFace(std::array{base[side], base[next], shoulder[side]}, {rock});
        shape.addFace(std::array{base[next], shoulder[next], shoulder[side]},
                      {blend(rock, cap, dice.between(0, 0.6F))});
        shape.addFace(std::array{shoulder[side], shoulder[next], top}, {cap});
    }
    solid(shape, placed(foot, {0, dice.about(180), 0}), hazy);
}

void Distance::ground(float inner, float y, Colour colour) const {
    constexpr int sides = 20;
    for (int side = 0; side < sides; ++side) {
        const Point from = around(double(side) / sides);
        const Point to = around(double(side + 1) / sides);
        face({{from * inner + up * y, colour},
              {to * inner + up * y, colour},
              {to * radius * 1.02F + up * y, haze},
              {from * radius * 1.02F + up * y, haze}});
    }
}

void Distance::disc(double turns, float height, float size, Colour middle, Colour rim, float nearer) const {
    const int sides = size > 0.04F ? 40 : 9;
    const float away = radius * (0.9F - nearer);
    const Point centre = (around(turns) + up * height) * away;
    const auto edge = [&](int side) {
        const double turn = double(side) / sides;
        return centre + (around(turns + 0.25) * wave(turn) + up * wave(turn + 0.25)) * size * away;
    };
    for (int side = 0; side < sides; ++side)
        face({{centre, middle}, {edge(side), rim}, {edge(side + 1), rim}});
}

void Distance::sky(std::initializer_list<Stop> stops, Colour glow) const {
    constexpr int sides = 16;
    const auto corner = [&](int side, const Stop& stop) {
        const double turn = double(side) / sides;
        const float toward = ramp(0.2, 1, wave(turn - lightTurn + 0.25));
        return std::pair((around(turn) + up * stop.height) * radius,
                         stop.colour + glow * toward * toward * smooth(0.5, 0, stop.height));
    };
    for (int side = 0; side < sides; ++side) {
        const Stop* stop = stops.begin();
        for (; stop + 1 != stops.end(); ++stop)
            face({corner(side, stop[0]), corner(side + 1, stop[0]), corner(side + 1, stop[1]),
                  corner(side, stop[1])});
        face({corner(side, *stop), corner(side + 1, *stop), {up * radius, stop->colour}});
    }
}

void Heavens::glow(double turns, float height, float wide, float tall, Ink ink) const {
    const Viewpoint unused;
    const float away = radius * 0.92F;
    Brush(mesh, unused)
        .pool((around(turns) + up * height) * away, around(turns + 0.25) * wide * away, up * tall * away,
              ink);
}

} // namespace golem::art
