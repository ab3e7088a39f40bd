#include "app/duel/scene/bodies/Sculptor.h"
#include "app/duel/scene/fighters/Stances.h"

namespace golem::art {
namespace {

/// A floating sandstone idol with one lens for an eye, and hands that need no arms.
struct OracleSculptor : Sculptor {
    static constexpr Paint sandstone{rgb(0xf6dcaa)};
    static constexpr Paint lapis{rgb(0x1a4c9c)};
    static constexpr Paint gold{rgb(0xffc94a), 0.15F, 1};
    static constexpr Point facingForward{90, 0, 0}; ///< Turns a lathe's axis to +z.

    void plinth() {
        for (int step = 0; step < 4; ++step) {
            const float half = 1.12F - 0.26F * float(step);
            const float y = 0.05F - 0.46F * float(step);
            box(Pelvis, {0, y, 0}, {half, 0.18F, half * 0.85F},
                {sandstone.colour * (1 - 0.06F * float(step)), 0, 0.3F})
                .shadow = step == 0 ? 1.3F : 0;
            light(plan.pieces.back(),
                  Carving::box({half - 0.3F, 0.06F, half * 0.85F - 0.26F}).painted({white * 0.5F}),
                  {0, y - 0.23F, 0});
        }
    }

    void trunk() {
        shape(Torso, lathe(8, {{-0.15F, 0.95F, 0.75F}, {0.3F, 0.8F, 0.66F}}, gold));
        shape(Torso, lathe(8, {{0.3F, 0.78F, 0.64F}, {1.45F, 1.35F, 0.8F}, {1.7F, 1.3F, 0.72F}}, lapis))
            .shadow = 1.3F;
        shape(Torso, lathe(8, {{1.42F, 1.2F, 0.9F, 0.05F}, {1.62F, 1.55F, 0.92F}, {1.8F, 1.3F, 0.8F}}, gold));
        shape(Torso, lathe(8, {{1.8F, 1.25F, 0.76F}, {2.05F, 0.5F, 0.45F}}, lapis));
        box(Torso, {0, 0.85F, 0.55F}, {0.46F, 0.48F, 0.16F}, {rgb(0x241a18)});
    }

    void head() {
        Piece& skull = slab(Head, {0, 0.75F, 0}, {0.78F, 0.8F, 0.62F}, {sandstone.colour, 0, 0.1F});
        light(skull, lathe(10, {{0, 0.5F, 0.5F}, {0.16F, 0.36F, 0.36F}, {0.2F, 0.2F, 0.2F}}, {white}),
              {0, 0.8F, 0.78F}, facingForward);
        shape(Head, lathe(10, {{0, 0.74F, 0.74F}, {0.22F, 0.66F, 0.66F}}, gold), {0, 0.8F, 0.55F},
              facingForward);
        shape(Head, lathe(10, {{0, 0.57F, 0.57F}, {0.03F, 0.57F, 0.57F}}, {rgb(0x10202c)}), {0, 0.8F, 0.76F},
              facingForward);
        shape(Head, lathe(4, {{0, 0.11F, 0.3F}, {0.04F, 0.09F, 0.26F}}, {rgb(0x06141c)}), {0, 0.8F, 0.98F},
              facingForward);
        box(Jaw, {0, -0.12F, 0.55F}, {0.2F, 0.32F, 0.14F}, {lapis.colour, 0, 2, {-14, 0, 0}});
        for (const float side : {1.0F, -1.0F})
            for (int stripe = 0; stripe < 5; ++stripe) {
                const float half = 0.16F + 0.09F * float(stripe);
                Carving band = Carving::box({half + 0.1F, 0.15F, 0.36F});
                band.cut(Point(side, 0.6F, 0).normalized(), 0.857F * half);
                shape(Head, band.painted(stripe % 2 ? gold : lapis),
                      {(0.7F + half) * side, 1.35F - 0.3F * float(stripe), -0.1F})
                    .shedAt = 1;
            }
        shape(Head, lathe(4, {{0, 0.9F, 0.75F}, {0.85F}}, gold), {0, 1.55F, 0}).shedAt = 1;
        for (int ray = -1; ray <= 1; ++ray) {
            Piece& crown = shape(Head, {}, {0, 1.5F, 0});
            crystal(crown, {0.4F * float(ray), 1.45F, 0}, {0, 0, -24 * float(ray)}, ray == 0 ? 0.95F : 0.65F);
            crown.grownAt = 1;
        }
    }

    /// Loose rays that turn behind its head. Once it is roused, longer ones of light stand between them.
    void halo() {
        constexpr int blocks = 12;
        for (int block = 0; block < blocks; ++block) {
            const auto spoke = [](double turn) { return Point(-wave(turn), wave(turn + 0.25), 0); };
            const double turn = double(block) / blocks;
            shape(
                Ornament,
                lathe(4, {{-0.25F}, {0, 0.3F, 0.12F}, {block % 2 ? 0.95F : 0.6F}}, block % 2 ? gold : lapis),
                spoke(turn) * 1.85F, {0, 0, float(360 * turn)})
                .lostAt = block % 2 ? 0 : 1 + block / 2;
            const Point between = spoke(turn + 0.5 / blocks);
            Piece& ray = shape(Ornament, {}, between * 1.9F);
            ray.lights = rods({between * 1.7F, between * (block % 2 ? 2.8F : 3.3F)}, 0.2F, 0, {white}, 3);
            ray.grownAt = 1;
        }
    }

    void hand() {
        box(Plate, {-0.25F, 0, 0.06F}, {0.24F, 0.46F, 0.08F}, {gold.colour, 0, 2, {0, 8, 0}});
        box(Plate, {-0.25F, 0, 0.12F}, {0.13F, 0.32F, 0.05F}, {lapis.colour, 0, 2, {0, 8, 0}});
        Piece& palm = slab(Fist, {0, 0.1F, 0}, {0.62F, 0.58F, 0.24F}, {sandstone.colour, 0, 0.3F});
        palm.shadow = 0.7F;
        light(palm, lathe(4, {{-0.28F, 0.34F, 0.2F}, {0.28F, 0.34F, 0.2F}}, {white}), {0, 0.1F, 0},
              facingForward);
        shape(Fist, lathe(6, {{0.68F, 0.56F, 0.36F}, {0.9F, 0.6F, 0.4F}}, gold));
        shape(Fist, lathe(6, {{1.05F, 0.46F, 0.32F}, {1.2F, 0.4F, 0.28F}}, lapis));
        for (int finger = 0; finger < 4; ++finger) {
            const float x = 0.33F * (float(finger) - 1.5F);
            const float length = 1.05F - 0.5F * std::abs(x);
            rod(Fist,
                {{x, -0.35F, 0},
                 {x * 1.25F, -0.4F - 0.6F * length, 0.08F},
                 {x * 1.4F, -0.4F - length, 0.36F}},
                0.19F, 0.11F, sandstone, 5);
            rod(Fist, {{x * 1.4F, -0.36F - length, 0.33F}, {x * 1.45F, -0.62F - length, 0.62F}}, 0.13F, 0,
                gold, 5);
        }
        rod(Fist, {{-0.5F, 0.25F, 0}, {-0.95F, -0.05F, 0.15F}, {-1.1F, -0.55F, 0.4F}}, 0.24F, 0, sandstone,
            5);
    }
};

} // namespace

BodyPlan oraclePlan() {
    constexpr BodyPose praying{.pelvis{0, 1.2F, 0},
                               .torso{14, 0, 0},
                               .head{26, 0, 0},
                               .leftFist{0.6F, 3.6F, 2.0F},
                               .rightFist{-0.6F, 3.6F, 2.0F}};
    OracleSculptor sculptor;
    sculptor.plan = {.build{.radius = 1.6F,
                            .height = 6.6F,
                            .halfSpan = 3.6F,
                            .hipHeight = 2.15F,
                            .legBone = 0.6F,
                            .bow = 0.5F,
                            .hover = 0.14F,
                            .shoulder{1.7F, 1.8F, 0},
                            .neck{0, 2.0F, 0.1F},
                            .core{0, 0.85F, 0.68F},
                            .plateHinge{0.5F, 0.85F, 0.85F},
                            .elbow{0.35F, -1, -0.35F},
                            .ornament{0, 2.75F, -0.8F},
                            .ornamentSpin{0, 0, 14},
                            .coreRadius = 0.6F,
                            .eye{0, 0.8F, 1},
                            .eyeGlow = 0.95F},
                     .bearing{.rest{.torso{0, 0, 0},
                                    .head{6, 0, 0},
                                    .leftFist{3.3F, 3.7F, 1.2F},
                                    .rightFist{-3.3F, 3.7F, 1.2F}},
                              .asleep = praying,
                              .stirring = stance::spread,
                              .awake = stance::flinging,
                              .exposed = BodyPose{.pelvis{0, 1.1F, 0},
                                                  .torso{20, 0, 16},
                                                  .head{30, 0, 20},
                                                  .leftFist{3.8F, 1.2F, 0.4F},
                                                  .rightFist{-3.6F, 1.2F, 0.9F},
                                                  .plates = 1.3F}},
                     .death = BodyPlan::Death::Sand,
                     .glow = rgb(0x2ff0e6),
                     .dye = 0,
                     .flash = 0.4F,
                     .shutGlow = 0.05F,
                     .chips = OracleSculptor::sandstone.colour};
    sculptor.plinth();
    sculptor.trunk();
    sculptor.head();
    sculptor.halo();
    for (const int twin : {0, 1}) {
        sculptor.twin = twin;
        sculptor.hand();
    }
    return sculptor.finished({0.32F, 0.36F, 0.22F});
}

} // namespace golem::art
