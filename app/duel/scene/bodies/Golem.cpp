#include "app/duel/scene/bodies/Sculptor.h"

namespace golem::art {
namespace {

constexpr Colour greenstone = rgb(0x7f9583);
constexpr Colour darkStone = rgb(0x4d5c58);
constexpr Colour paleStone = rgb(0x9aaa94);

struct GolemSculptor : Sculptor {
    void trunk() {
        rock(Pelvis, {0, 0, 0}, {1.1F, 0.6F, 0.8F}, {darkStone});
        slab(Pelvis, {0, -0.25F, 0.72F}, {0.42F, 0.5F, 0.16F}, {greenstone, 0, 2, {-10, 0, 0}});
        rock(Torso, {0, 0.4F, 0.15F}, {1.15F, 0.8F, 0.95F}, {greenstone * 0.75F, 0, 0.2F});
        rock(Torso, {0, 1.75F, -0.05F}, {1.8F, 1.25F, 1.15F}, {greenstone * 0.68F, 0.3F, 0.02F}).shadow =
            1.9F;
        Piece& hump = rock(Torso, {0, 2.7F, -0.55F}, {1.4F, 1.05F, 1.05F}, {greenstone, 0.95F, 0.3F});
        crystal(hump, {0.35F, 3.4F, -0.7F}, {-14, 0, -14}, 1.05F);
        crystal(hump, {-0.3F, 3.4F, -0.6F}, {-8, 0, 22}, 0.75F);
        crystal(hump, {0, 2.9F, -1.3F}, {-58, 0, 5}, 0.9F);
        rock(Torso, {0, 1.4F, -0.95F}, {1.0F, 0.9F, 0.5F}, {greenstone, 0.5F, 0.3F});
        rock(Torso, plan.build.core - Point(0, 0, 0.25F), {0.72F, 0.72F, 0.3F}, {rgb(0x1c2226)});
    }

    void head() {
        Piece& skull = rock(Head, {0, 0.12F, 0.1F}, {0.6F, 0.52F, 0.56F}, {paleStone * 0.9F, 0.7F});
        for (const float side : {1.0F, -1.0F})
            skull.lights.add(Carving::box({0.14F, 0.06F, 0.08F}).painted({white}),
                             placed({0.25F * side, 0.1F, 0.62F}, {0, 16 * side, 16 * side}));
        slab(Head, {0, 0.08F, 0.5F}, {0.46F, 0.16F, 0.14F}, {rgb(0x161b1d)});
        slab(Head, {0.28F, 0.31F, 0.56F}, {0.34F, 0.12F, 0.22F}, {paleStone, 0, 2, {10, 12, 16}});
        slab(Head, {-0.28F, 0.31F, 0.56F}, {0.34F, 0.12F, 0.22F}, {paleStone, 0, 2, {10, -12, -16}});
        Piece& jaw = slab(Jaw, {0, -0.3F, 0.42F}, {0.52F, 0.2F, 0.38F}, {paleStone * 0.92F});
        for (const float side : {1.0F, -1.0F})
            jaw.mesh.add(lathe(4, {{0, 0.11F, 0.11F}, {0.32F}}, {rgb(0xd9dcc4)}),
                         placed({0.38F * side, -0.18F, 0.68F}, {8, 0, -14 * side}));
    }

    void arm() {
        slab(Plate, {-0.46F, 0.08F, 0.3F}, {0.5F, 0.6F, 0.2F}, {paleStone, 0, 0.01F, {4, 14, 7}});
        rock(Shoulder, {0.15F, 0.35F, 0}, {1.12F, 0.98F, 1.08F}, {greenstone, 0.9F, 0.12F});
        crystal(plan.pieces.back(), {0.6F, 0.8F, -0.2F}, {-8, 0, -38}, twin ? 0.9F : 1.1F);
        rock(Shoulder, {0.2F, 1.15F, 0.2F}, {0.55F, 0.42F, 0.6F}, {paleStone * 0.9F, 0.8F}).lostAt = 1 + twin;
        slab(Shoulder, {0.5F, 0.25F, 0.95F}, {0.55F, 0.5F, 0.2F}, {paleStone, 0.3F, 2, {-8, 24, -12}})
            .lostAt = 3 + twin;
        slab(Shoulder, {1.2F, 0.1F, 0}, {0.2F, 0.55F, 0.6F}, {paleStone * 0.95F, 0.3F, 2, {0, 0, 14}})
            .lostAt = 5 + twin;
        rock(UpperArm, {0, -0.95F, 0}, {0.58F, 0.85F, 0.6F}, {greenstone * 0.82F, 0, 0.35F});
        rock(Forearm, {0, 0, 0}, {0.46F, 0.46F, 0.46F}, {darkStone});
        rock(Forearm, {0, -0.85F, 0}, {0.76F, 0.85F, 0.76F}, {greenstone, 0.4F, 0.3F});
        Piece& fist = rock(Fist, {0, 0.05F, 0}, {0.9F, 0.74F, 0.84F}, {paleStone * 0.92F, 0, 0.45F});
        fist.shadow = 0.9F;
        fist.lights.add(lathe(7, {{0.6F, 0.7F, 0.7F}, {0.7F, 0.7F, 0.7F}}, {white}));
        for (int finger = 0; finger < 3; ++finger)
            slab(Fist, {0.5F * float(finger - 1), -0.42F, 0.42F}, {0.25F, 0.42F, 0.42F},
                 {paleStone, 0, 2, {-14, 0, 6 * float(finger - 1)}});
        rock(Fist, {-0.82F, -0.1F, 0.25F}, {0.28F, 0.42F, 0.32F}, {paleStone});
    }

    void leg() {
        rock(Thigh, {0, -0.35F, 0}, {0.62F, 0.68F, 0.64F}, {greenstone * 0.85F, 0, 0.5F});
        rock(Shin, {0, -0.45F, 0}, {0.62F, 0.6F, 0.62F}, {greenstone * 0.9F, 0.3F, 0.55F});
        rock(Shin, {0, 0, 0.42F}, {0.36F, 0.36F, 0.26F}, {paleStone * 0.9F});
        slab(Foot, {0, -0.12F, 0.15F}, {0.64F, 0.28F, 0.72F}, {greenstone * 0.85F, 0.3F}).shadow = 0.6F;
        for (int toe = 0; toe < 3; ++toe)
            rock(Foot, {0.4F * float(toe - 1), -0.2F, 0.88F}, {0.22F, 0.2F, 0.26F}, {paleStone * 0.9F});
    }
};

} // namespace

BodyPlan golemPlan() {
    GolemSculptor sculptor;
    sculptor.trunk();
    sculptor.head();
    for (const int twin : {0, 1}) {
        sculptor.twin = twin;
        sculptor.arm();
        sculptor.leg();
    }
    return sculptor.finished({0.44F, 0.5F, 0.36F});
}

} // namespace golem::art
