#include "app/duel/scene/bodies/Sculptor.h"
#include "app/duel/scene/fighters/Stances.h"

namespace golem::art {
namespace {

/// Thin marble on the points of its feet, with a blade for its right forearm.
struct DancerSculptor : Sculptor {
    static constexpr Paint marble{rgb(0xf2eee8), 0.12F, 0.6F};
    static constexpr Paint veined{rgb(0xa9b0c8), 0.05F, 0.6F};
    static constexpr Paint silk{rgb(0xc4203f), 0.2F};
    static constexpr Paint gilt{rgb(0xf0c468), 0.2F, 1};
    static constexpr Paint steel{rgb(0xcfe6ff), 0.35F, 1};

    /// A pointed leaf of marble that hangs along -y, ridged down its middle.
    static Mesh petal(float length, float halfWidth, Paint paint) {
        return lathe(4, {{-length}, {-0.62F * length, halfWidth, 0.09F}, {0, halfWidth * 0.35F, 0.04F}},
                     paint);
    }

    void skirt() {
        shape(Pelvis, lathe(8, {{-0.3F, 0.46F, 0.36F}, {0.1F, 0.46F, 0.34F}, {0.45F, 0.27F, 0.22F}}, silk))
            .shadow = 1;
        constexpr int petals = 8;
        for (int index = 0; index < petals; ++index) {
            const float turn = float(index) / petals;
            const float behind = 0.5F - 0.5F * wave(turn + 0.25);
            shape(Pelvis, petal(1.45F + 0.25F * behind, 0.52F, marble), around(turn) * 0.26F + up * 0.25F,
                  {-66, 360 * turn, 0})
                .lostAt = index % 2 ? 1 + index / 2 : 0;
            const float between = turn + 0.5F / petals;
            shape(Pelvis, petal(1.5F + 1.2F * behind, 0.52F, silk), around(between) * 0.26F + up * 0.1F,
                  {20 * behind - 52, 360 * between, 0});
        }
    }

    void trunk() {
        shape(Torso, lathe(8, {{-0.2F, 0.3F, 0.24F}, {0.45F, 0.37F, 0.27F}, {1.0F, 0.55F, 0.36F, 0.04F}},
                           {rgb(0x24264e), 0, 1}));
        shape(Torso, lathe(8,
                           {{1.0F, 0.55F, 0.36F, 0.04F},
                            {1.32F, 0.56F, 0.26F},
                            {1.46F, 0.13F, 0.13F},
                            {1.8F, 0.1F, 0.1F}},
                           marble));
        shape(Torso, lathe(8, {{0.02F, 0.36F, 0.29F}, {0.2F, 0.38F, 0.3F}}, gilt));
        for (const float side : {1.0F, -1.0F})
            for (int feather = 0; feather < 4; ++feather) {
                const Point root(0.2F * side, 1.1F, -0.25F);
                const Point degrees(18, 0, (138 - 27 * float(feather)) * side);
                shape(Torso,
                      petal(2.5F - 0.32F * float(feather), 0.19F, feather % 2 ? steel : Paint{white, 0.7F}),
                      root, degrees)
                    .grownAt = 1;
            }
    }

    void head() {
        Piece& face = shape(Head, lathe(8,
                                        {{-0.05F, 0.05F, 0.05F, 0.14F},
                                         {0.2F, 0.25F, 0.27F, 0.04F},
                                         {0.5F, 0.3F, 0.32F},
                                         {0.76F, 0.15F, 0.17F}},
                                        marble));
        for (const float side : {1.0F, -1.0F})
            light(face, Carving::box({0.085F, 0.028F, 0.03F}).painted({white}), {0.13F * side, 0.39F, 0.3F},
                  {0, 24 * side, 20 * side});
        shape(Head, lathe(8, {{0.3F, 0.285F, 0.305F, 0.02F}, {0.49F, 0.315F, 0.33F}}, {rgb(0x1a1c3a)}));
        for (const float side : {1.0F, -1.0F}) {
            rod(Head,
                curve({0, 0.7F, -0.05F}, {0.75F * side, 0.75F, -0.05F}, {0.36F * side, 1.35F, -0.05F}, 4),
                0.15F, 0, gilt);
            rod(Head,
                curve({0.1F * side, 0.5F, -0.3F}, {0.9F * side, 0.3F, -0.9F}, {0.8F * side, -1.3F, -0.9F}, 4),
                0.15F, 0, silk, 3)
                .shedAt = 1;
        }
    }

    void arm() {
        shape(Plate, petal(0.62F, 0.17F, veined), {-0.12F, 0.3F, 0.12F}, {0, 20, -12});
        shape(Shoulder, petal(0.85F, 0.2F, marble), {-0.15F, 0.02F, 0}, {0, 0, 108});
        shape(UpperArm,
              lathe(6, {{-1.05F, 0.1F, 0.1F}, {-0.25F, 0.16F, 0.17F}, {0.1F, 0.12F, 0.12F}}, marble));
        shape(Forearm, lathe(6, {{-0.18F, 0.1F, 0.1F}, {0, 0.17F, 0.17F}, {0.14F, 0.08F, 0.08F}}, gilt));
        if (twin)
            return blade();
        shape(Forearm, lathe(6, {{-1.0F, 0.07F, 0.07F}, {-0.3F, 0.13F, 0.13F}, {0, 0.1F, 0.1F}}, marble));
        shape(Forearm,
              lathe(5, {{-1.5F, 0, 0, -0.5F}, {-0.8F, 0.3F, 0.42F, -0.2F}, {-0.1F, 0.14F, 0.14F}}, silk));
        shape(Fist, petal(0.6F, 0.14F, marble), {0, 0.15F, 0});
    }

    /// Its section is a diamond, so that it shows from every side.
    void blade() {
        shape(Forearm, lathe(4, {{-0.6F, 0.42F, 0.3F}, {-0.42F, 0.2F, 0.2F}, {0, 0.12F, 0.12F}}, gilt));
        Piece& edge =
            shape(Fist, lathe(4, {{-1.0F, 0, 0, 0.15F}, {0.3F, 0.3F, 0.2F}, {1.95F, 0.2F, 0.14F}}, steel));
        light(edge, lathe(4, {{-0.5F, 0, 0, 0.1F}, {0.3F, 0.08F, 0.25F}, {1.9F, 0.05F, 0.18F}}, {white}), {});
    }

    void leg() {
        shape(Thigh, lathe(6, {{-1.45F, 0.13F, 0.14F}, {-0.4F, 0.24F, 0.26F}, {0.1F, 0.2F, 0.2F}}, marble));
        shape(Shin, lathe(6, {{-1.4F, 0.075F, 0.08F}, {-0.45F, 0.17F, 0.19F, -0.04F}, {0.08F, 0.12F, 0.13F}},
                          marble));
        shape(Shin, lathe(6, {{-1.3F, 0.1F, 0.11F}, {-1.0F, 0.135F, 0.145F}}, silk));
        shape(Foot,
              lathe(5, {{-0.5F, 0, 0, 0.14F}, {-0.12F, 0.12F, 0.17F, 0.05F}, {0.12F, 0.08F, 0.08F}}, silk))
            .shadow = 0.3F;
    }
};

} // namespace

BodyPlan dancerPlan() {
    constexpr BodyPose poised{.pelvis{0.1F, 1.86F, 0},
                              .torso{-4, -12, 5},
                              .head{8, 12, -6},
                              .leftFist{4.9F, 3.6F, 0.6F},
                              .rightFist{-4.2F, 1.6F, 1.2F},
                              .leftFoot{0.4F, 0.4F, 0.25F},
                              .rightFoot{-0.8F, 0.4F, -0.3F}};
    constexpr BodyPose statue{.pelvis{0, 1.88F, 0},
                              .torso{-8, 0, -8},
                              .head{30, -20, 0},
                              .leftFist{0.8F, 7.4F, 0.2F},
                              .rightFist{-0.8F, 7.8F, 0.2F},
                              .leftFoot{0.1F, 0.4F, 0},
                              .rightFoot{-0.3F, 1.2F, -0.3F}};
    constexpr BodyPose curtsey{.pelvis{0, 1.4F, -0.2F},
                               .torso{46, 0, 0},
                               .head{10, 0, 0},
                               .leftFist{5.4F, 3.8F, 0.2F},
                               .rightFist{-5.4F, 3.6F, 0.2F},
                               .leftFoot{0.3F, 0.4F, 0.3F},
                               .rightFoot{0.8F, 0.4F, -0.9F}};
    DancerSculptor sculptor;
    sculptor.plan = {.build{.radius = 1.3F,
                            .height = 6.3F,
                            .halfSpan = 3.2F,
                            .framed = 1.14F,
                            .hipHeight = 3.3F,
                            .hipWidth = 0.24F,
                            .legBone = 1.4F,
                            .ankle = 0.5F,
                            .straddle = 0.5F,
                            .kneeSplay = 0.1F,
                            .shoulder{0.42F, 1.25F, 0},
                            .neck{0, 1.68F, 0.02F},
                            .core{0, 0.92F, 0.36F},
                            .plateHinge{0.26F, 0.92F, 0.36F},
                            .upperArm = 1.05F,
                            .forearms{1.1F, 2.5F},
                            .stretch = 1,
                            .handRadius = 0.6F,
                            .coreRadius = 0.4F,
                            .eye{0.13F, 0.39F, 0.33F},
                            .eyeGlow = 0.17F},
                     .bearing{.rest = poised,
                              .asleep = statue,
                              .stirring = stance::outflung,
                              .awake = curtsey,
                              .exposed = BodyPose{.pelvis{0.2F, 1.3F, 0},
                                                  .torso{-20, 14, 8},
                                                  .head{-20, 16, 10},
                                                  .leftFist{2.6F, 7.0F, -1.6F},
                                                  .rightFist{-5.4F, 1.0F, -1.2F},
                                                  .leftFoot{0.6F, 0.4F, 0.7F},
                                                  .rightFoot{-0.7F, 0.4F, -1.2F},
                                                  .plates = 1},
                              .wakingTurns = 2,
                              .oneWeapon = true},
                     .death = BodyPlan::Death::Snow,
                     .glow = rgb(0x7fdcff),
                     .dye = 0,
                     .flash = 0.4F,
                     .chips = DancerSculptor::marble.colour};
    sculptor.skirt();
    sculptor.trunk();
    sculptor.head();
    for (const int twin : {0, 1}) {
        sculptor.twin = twin;
        sculptor.arm();
        sculptor.leg();
    }
    return sculptor.finished({0.17F, 0.22F, 0.13F});
}

} // namespace golem::art
