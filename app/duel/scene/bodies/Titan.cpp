#include "app/duel/scene/bodies/Sculptor.h"
#include "app/duel/scene/fighters/Stances.h"

namespace golem::art {
namespace {

/// A bearded mountain that carries a temple and a tower. It is built small, and its body radius enlarges it.
struct TitanSculptor : Sculptor {
    static constexpr Colour slate = rgb(0xa09c98);
    static constexpr Colour basalt = rgb(0x4c4c58);
    static constexpr Colour chalk = rgb(0xece4cc);
    static constexpr Colour tiles = rgb(0x3f8a80);

    void trunk() {
        rock(Pelvis, {0, 0, 0}, {0.8F, 0.5F, 0.6F}, {basalt});
        for (int strand = -1; strand <= 1; ++strand) {
            const float x = 0.3F * float(strand);
            rod(Pelvis, {{x, 0.1F, 0.52F}, {x * 1.2F, std::abs(x) - 1.15F, 0.62F}}, 0.24F, 0,
                {mossGreen * 0.7F}, 3);
        }
        rock(Torso, {0, 0.35F, 0}, {0.72F, 0.7F, 0.58F}, {basalt * 1.2F, 0, 0.2F});
        rock(Torso, {0, 1.4F, -0.05F}, {1.35F, 0.9F, 0.85F}, {slate * 0.85F, 0, 0.02F}).shadow = 1.6F;
        rock(Torso, {0, 2.2F, -0.45F}, {1.75F, 0.42F, 1.0F}, {slate, 1, 0.4F});
        rock(Torso, {0, 0.9F, 0.55F}, {0.46F, 0.46F, 0.22F}, {rgb(0x14181f)});
        for (const Point foot :
             {Point(-1.6F, 2.35F, 0), {-1.85F, 2.25F, -0.4F}, {0.42F, 2.55F, 0.1F}, {1.6F, 2.35F, -0.1F}})
            shape(Torso, lathe(4, {{0, 0.17F, 0.17F}, {dice.between(0.5F, 0.75F)}}, {rgb(0x2c5a3c)}), foot);
        for (int shard = -1; shard <= 1; ++shard) {
            Piece& spire = shape(Torso, {}, {-0.55F, 2.5F, -0.4F});
            crystal(spire, {-0.55F + 0.4F * float(shard), 2.5F, -0.35F}, {0, 0, -22 * float(shard)},
                    shard ? 0.6F : 0.85F);
            spire.grownAt = 1;
        }
    }

    /// Its roof comes down in the second stage.
    void temple() {
        const Point site(-0.55F, 2.62F, -0.3F);
        box(Torso, site, {0.88F, 0.08F, 0.55F}, {chalk * 0.85F});
        for (int column = 0; column < 6; ++column) {
            const bool front = column < 4;
            const Point foot = site + (front ? Point(0.46F * float(column) - 0.69F, 0, 0.4F)
                                             : Point(column == 4 ? -0.69F : 0.69F, 0, -0.4F));
            rod(Torso, {foot, foot + up * (column == 0 || column == 4 ? 0.4F : 0.85F)}, 0.11F, 0.09F, {chalk},
                5)
                .shedAt = column == 1 || column == 2 ? 1 : 0;
        }
        box(Torso, site + Point(0.2F, 0.9F, 0), {0.66F, 0.07F, 0.54F}, {chalk}).shedAt = 1;
        Carving roof = Carving::box({0.9F, 0.22F, 0.56F});
        for (const float side : {1.0F, -1.0F})
            roof.cut(Point(0.44F * side, 0.9F, 0), 0.2F);
        roof.cut(Point(-0.8F, -0.3F, 0.5F).normalized(), 0.42F);
        shape(Torso, roof.weathered(chalk, 1, dice, tiles), site + up * 1.19F).shedAt = 1;
    }

    /// Its top comes down in the third, and the stones hang in the storm.
    void tower() {
        const Point site(0.95F, 2.45F, -0.5F);
        const Point lean(0, 0, -7);
        Piece& base =
            shape(Torso, lathe(7, {{0, 0.5F, 0.5F}, {0.95F, 0.42F, 0.42F}}, {chalk * 0.9F}), site, lean);
        light(base, Carving::box({0.06F, 0.14F, 0.05F}).painted({white}), site + Point(0.07F, 0.6F, 0.43F),
              lean);
        shape(
            Torso,
            lathe(7,
                  {{0.95F, 0.42F, 0.42F}, {1.25F, 0.4F, 0.4F}, {1.35F, 0.54F, 0.54F}, {1.55F, 0.54F, 0.54F}},
                  {chalk}),
            site, lean)
            .shedAt = 2;
        shape(Torso, lathe(7, {{1.55F, 0.6F, 0.6F}, {2.25F}}, {tiles}), site, lean).shedAt = 2;
        plan.vents.push_back({Torso, site + Point(0.12F, 0.95F, 0), 1.3F, 2});
        for (int stone = 0; stone < 7; ++stone) {
            const Point spot = around(stone / 7.0) * 2.3F + up * dice.about(0.3F);
            box(Ornament, spot, {0.24F, 0.15F, 0.17F}, {chalk, 0, 2, dice.inBox(40)}).grownAt = 2;
        }
    }

    void head() {
        Piece& skull = slab(Head, {0, 0.12F, 0.1F}, {0.4F, 0.42F, 0.4F}, {slate * 1.2F, 0.8F});
        for (const float side : {1.0F, -1.0F}) {
            light(skull, Carving::box({0.1F, 0.04F, 0.04F}).painted({white}), {0.19F * side, 0.14F, 0.5F},
                  {0, 0, 10 * side});
            box(Head, {0.22F * side, 0.3F, 0.46F}, {0.25F, 0.06F, 0.13F},
                {chalk * 0.9F, 0, 2, {12, 0, 18 * side}});
        }
        shape(Head, lathe(4, {{-0.12F, 0.11F, 0.16F}, {0.26F, 0.04F, 0.04F}}, {slate * 1.3F}), {0, 0, 0.5F});
        for (const float side : {1.0F, -1.0F})
            rod(Head,
                curve({0.35F * side, 0.35F, 0.1F}, {1.05F * side, 0.3F, 0.3F}, {0.85F * side, 0.95F, 0.55F},
                      3),
                0.16F, 0, {chalk}, 5);
        for (int lock = -2; lock <= 2; ++lock) {
            const float x = 0.16F * float(lock);
            rod(Jaw, {{x, -0.12F, 0.42F - std::abs(x) * 0.3F}, {x * 1.2F, std::abs(x) * 0.8F - 0.68F, 0.5F}},
                0.15F, 0, {chalk * 0.95F});
        }
    }

    void arm() {
        slab(Plate, {-0.28F, 0, 0.22F}, {0.31F, 0.4F, 0.12F}, {slate * 1.15F, 0, 0.01F, {8, 14, 6}});
        rock(Shoulder, {0.2F, 0.1F, 0}, {0.68F, 0.58F, 0.68F}, {slate, 0.9F, 0.15F});
        for (int crag = 0; crag < 2; ++crag) {
            const Point root(0.45F + 0.2F * float(crag), 0.35F - 0.3F * float(crag), 0.1F);
            rod(Shoulder, {root, root + Point(0.35F + 0.3F * float(crag), 0.75F - 0.3F * float(crag), 0)},
                0.32F, 0, {basalt * 1.3F})
                .lostAt = 1 + twin + 2 * crag;
        }
        rock(UpperArm, {0, -0.8F, 0}, {0.38F, 0.8F, 0.4F}, {basalt * 1.25F, 0, 0.35F});
        Piece& forearm =
            shape(Forearm,
                  lathe(6, {{-1.5F, 0.56F, 0.56F}, {-0.35F, 0.46F, 0.46F}, {0.25F, 0.26F, 0.26F}}, {slate}));
        light(forearm, lathe(6, {{-0.78F, 0.52F, 0.52F}, {-0.7F, 0.515F, 0.515F}}, {white}), {});
        shape(Forearm, lathe(8, {{-1.5F, 0.66F, 0.66F}, {-1.05F, 0.64F, 0.64F}}, {chalk * 0.85F}));
        Piece& fist = rock(Fist, {0, 0, 0}, {0.62F, 0.55F, 0.58F}, {slate * 1.1F, 0, 0.3F});
        fist.shadow = 0.6F;
        for (int finger = -1; finger <= 1; ++finger)
            box(Fist, {0.34F * float(finger), -0.38F, 0.28F}, {0.15F, 0.3F, 0.26F},
                {basalt * 1.4F, 0, 2, {-16, 0, 7 * float(finger)}});
    }

    void leg() {
        rock(Thigh, {0, -0.45F, 0}, {0.46F, 0.72F, 0.48F}, {basalt * 1.25F, 0, 0.45F});
        Piece& shin =
            shape(Shin, lathe(6, {{-1.05F, 0.58F, 0.6F}, {-0.3F, 0.42F, 0.44F}, {0.2F, 0.36F, 0.42F, 0.1F}},
                              {slate}));
        light(shin, lathe(6, {{-0.62F, 0.505F, 0.525F}, {-0.55F, 0.49F, 0.51F}}, {white}), {});
        slab(Foot, {0, -0.1F, 0.18F}, {0.56F, 0.2F, 0.72F}, {slate * 0.9F, 0.4F}).shadow = 0.55F;
    }
};

} // namespace

BodyPlan titanPlan() {
    TitanSculptor sculptor;
    sculptor.plan = {
        .build{.height = 6.55F,
               .halfSpan = 3,
               .framed = 0.9F,
               .hipHeight = 2.25F,
               .hipWidth = 0.58F,
               .legBone = 1.0F,
               .ankle = 0.3F,
               .straddle = 0.85F,
               .bow = 0.85F,
               .shoulder{1.5F, 1.75F, 0},
               .neck{0, 2.05F, 0.8F},
               .core{0, 0.9F, 0.72F},
               .plateHinge{0.58F, 0.9F, 0.72F},
               .ornament{0, 3.1F, -0.3F},
               .ornamentSpin{0, 30, 0},
               .upperArm = 1.45F,
               .forearms{1.9F, 1.9F},
               .stretch = 1.06F,
               .handRadius = 0.6F,
               .coreRadius = 0.55F,
               .eye{0.19F, 0.14F, 0.54F},
               .eyeGlow = 0.24F},
        .bearing{.asleep = stance::slumped, .stirring = stance::curled, .awake = stance::roaring},
        .death = BodyPlan::Death::Sleep,
        .glow = rgb(0x5cc8ff),
        .dye = 0.06F,
        .flash = 0.4F,
        .shutGlow = 0.15F,
        .chips = TitanSculptor::slate};
    sculptor.trunk();
    sculptor.temple();
    sculptor.tower();
    sculptor.head();
    for (const int twin : {0, 1}) {
        sculptor.twin = twin;
        sculptor.arm();
        sculptor.leg();
    }
    return sculptor.finished({0.3F, 0.33F, 0.22F});
}

} // namespace golem::art
