#include "app/duel/scene/bodies/Sculptor.h"
#include "app/duel/scene/fighters/Stances.h"

namespace golem::art {
namespace {

/// Squat iron, with a cage of coals for a chest and a bell for a hammer.
struct JailerSculptor : Sculptor {
    static constexpr Paint iron{rgb(0x687690), 0, 0.8F};
    static constexpr Paint blackIron{rgb(0x3c4458), 0, 0.5F};
    static constexpr Paint rust{rgb(0x9a5533)};
    static constexpr Paint bronze{rgb(0xb88a44), 0.04F, 1};

    void cage() {
        shape(Torso, lathe(10, {{-0.15F, 1.1F, 0.9F}, {0.3F, 1.5F, 1.25F}, {0.48F, 1.5F, 1.25F}}, iron));
        Piece& yoke =
            shape(Torso, lathe(10, {{2.1F, 1.6F, 1.3F}, {2.36F, 1.68F, 1.36F}, {2.85F, 0.95F, 0.8F}}, iron));
        yoke.shadow = 2;
        // Only the front is open, so that the fire shows against the dark.
        Piece& back =
            slab(Torso, {0, 1.3F, -0.55F}, {1.3F, 0.95F, 0.55F}, {blackIron.colour * 0.7F, 0, 0.3F});
        for (int coal = 0; coal < 7; ++coal)
            light(back, Carving::boulder({0.36F, 0.3F, 0.3F}, 7, dice).weathered(white * 0.7F, 0, dice),
                  {0.33F * float(coal - 3), 0.6F + dice.about(0.12F), 0.35F + dice.about(0.25F)});
        for (const double turn : {0.16, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.84}) {
            const Point out = around(turn) * Point(1.45F, 0, 1.2F);
            rod(Torso, {out + up * 0.4F, out * 1.16F + up * 1.3F, out * 1.04F + up * 2.2F}, 0.13F, 0.13F,
                iron);
        }
        for (const float side : {1.0F, -1.0F}) {
            const float height = side > 0 ? 1.75F : 1.25F;
            shape(Torso,
                  lathe(6,
                        {{0, 0.36F, 0.36F},
                         {height - 0.3F, 0.28F, 0.28F},
                         {height - 0.3F, 0.42F, 0.42F},
                         {height, 0.46F, 0.46F}},
                        blackIron),
                  {0.95F * side, 2.4F, -0.75F}, {0, 0, -9 * side});
            plan.vents.push_back({Torso, {(0.95F + 0.15F * height) * side, 2.4F + height, -0.75F}, 0.9F});
        }
        plan.vents.push_back({Torso, {0, 0.7F, 0.45F}, 1.5F});
    }

    void belt() {
        shape(Pelvis, lathe(10, {{-0.4F, 1.0F, 0.8F}, {0.3F, 1.3F, 1.05F}}, blackIron));
        for (const float turn : {0.0F, 0.14F, -0.14F, 0.4F, -0.4F})
            box(Pelvis, around(turn) * Point(1.3F, 0, 1.15F) - up * 0.25F, {0.42F, 0.5F, 0.06F},
                {rust.colour, 0, 2, {-14, 360 * turn, 0}});
        Piece& lock = slab(Pelvis, {0, 0.1F, 1.3F}, {0.36F, 0.32F, 0.14F}, {bronze.colour});
        light(lock, Carving::box({0.05F, 0.15F, 0.03F}).painted({white}), {0, 0.08F, 1.45F});
    }

    void helm() {
        Piece& helm = shape(
            Head,
            lathe(8, {{-0.25F, 0.66F, 0.66F}, {0.55F, 0.6F, 0.62F}, {0.85F, 0.36F, 0.4F}, {0.95F}}, iron));
        for (const float side : {1.0F, -1.0F})
            light(helm, Carving::box({0.19F, 0.055F, 0.04F}).painted({white}), {0.24F * side, 0.3F, 0.57F},
                  {0, 22 * side, 13 * side});
        box(Head, {0, 0.4F, 0.62F}, {0.06F, 0.5F, 0.07F}, {rust.colour});
        shape(Jaw, lathe(8, {{-0.35F, 0.6F, 0.62F, 0.1F}, {0.1F, 0.78F, 0.76F, 0.1F}}, blackIron));
        for (const float side : {1.0F, -1.0F}) {
            Piece& horn = shape(Head, {}, {0.5F * side, 0.55F, 0});
            horn.lights =
                rods(curve({0.5F * side, 0.55F, 0}, {1.4F * side, 0.7F, 0.2F}, {1.1F * side, 1.7F, 0.3F}, 3),
                     0.22F, 0, {white * 0.6F});
            horn.grownAt = 1;
        }
        plan.vents.push_back({Head, {0, 0.75F, 0}, 1.5F, 1});
    }

    void door() {
        for (int bar = 0; bar < 3; ++bar) {
            const Point middle(-0.12F - 0.38F * float(bar), 0, 0.22F + 0.16F * float(bar));
            const Point inward(0, 0, -0.2F);
            rod(Plate, {middle + inward - up * 0.9F, middle, middle + inward + up * 0.9F}, 0.09F, 0.09F,
                blackIron);
        }
        rod(Plate, {{0.1F, 0, 0.1F}, {-0.5F, 0, 0.44F}, {-1.05F, 0, 0.6F}}, 0.11F, 0.11F, rust);
    }

    void arm() {
        const Point out(0, 0, -32);
        shape(Shoulder, lathe(8, {{-0.3F, 0.95F, 0.95F}, {0.25F, 0.85F, 0.85F}, {0.65F, 0.4F, 0.4F}}, iron),
              {0.15F, 0.1F, 0}, out);
        Piece& ember = shape(Shoulder, lathe(8, {{-0.5F, 1.02F, 1.02F}, {-0.28F, 1.04F, 1.04F}}, rust),
                             {0.15F, 0.1F, 0}, out);
        crystal(ember, {0.45F, 0.55F, 0}, out, 0.4F);
        shape(Shoulder,
              lathe(6, {{0.3F, 1.0F, 1.0F}, {0.8F, 0.5F, 0.5F}, {0.85F, 0.22F, 0.22F}, {1.6F}}, blackIron),
              {0.15F, 0.1F, 0}, out)
            .shedAt = 1;
        plan.vents.push_back({Shoulder + twin, mirrored({0.5F, 0.6F, 0}), 1.3F, 1});
        for (int spike = 0; spike < 2; ++spike) {
            const Point root(0.5F, 0.15F, spike ? -0.7F : 0.7F);
            rod(Shoulder, {root, root * Point(1.7F, 3, 1.9F)}, 0.2F, 0, iron).lostAt = 1 + twin + 2 * spike;
        }
        shape(UpperArm, lathe(6, {{-1.3F, 0.36F, 0.36F}, {-0.7F, 0.5F, 0.5F}, {0, 0.42F, 0.42F}}, blackIron));
        shape(Forearm, lathe(6, {{-1.15F, 0.44F, 0.44F}, {-0.2F, 0.66F, 0.66F}, {0.3F, 0.36F, 0.36F}}, iron));
        twin ? bell() : gauntlet();
    }

    void gauntlet() {
        slab(Fist, {0, 0, 0}, {0.55F, 0.5F, 0.55F}, {blackIron.colour * 1.3F, 0, 0.4F}).shadow = 0.7F;
        Piece& cuff = shape(Fist, lathe(6, {{0.42F, 0.68F, 0.68F}, {0.68F, 0.68F, 0.68F}}, rust));
        light(cuff, lathe(6, {{0.52F, 0.71F, 0.71F}, {0.59F, 0.71F, 0.71F}}, {white}), {});
        for (int claw = -1; claw <= 1; ++claw) {
            const float x = 0.36F * float(claw);
            rod(Fist, {{x, -0.3F, 0.35F}, {x, -0.85F, 0.35F}, {x, -1.1F, -0.1F}}, 0.2F, 0, iron);
        }
    }

    void bell() {
        slab(Forearm, {0, -1.35F, 0}, {0.46F, 0.36F, 0.46F}, {blackIron.colour * 1.3F});
        Piece& bell = shape(Fist, lathe(10,
                                        {{-0.95F, 1.3F, 1.3F},
                                         {-0.72F, 1.24F, 1.24F},
                                         {-0.3F, 0.9F, 0.9F},
                                         {0.5F, 0.72F, 0.72F},
                                         {0.85F, 0.42F, 0.42F},
                                         {0.9F, 0.16F, 0.16F},
                                         {1.3F, 0.16F, 0.16F}},
                                        bronze));
        bell.shadow = 1.1F;
        light(bell, lathe(10, {{-0.22F, 0.91F, 0.91F}, {-0.08F, 0.88F, 0.88F}}, {white}), {});
        Piece& mouth = shape(Fist, lathe(10, {{-0.97F, 1.1F, 1.1F}, {-0.9F, 1.1F, 1.1F}}, {rgb(0x1c120c)}));
        light(mouth, lathe(5, {{-1.3F}, {-1.1F, 0.3F, 0.3F}, {-0.9F, 0.15F, 0.15F}}, {white}), {});
    }

    void leg() {
        shape(Thigh, lathe(6, {{-0.65F, 0.45F, 0.45F}, {0.2F, 0.55F, 0.55F}}, blackIron));
        shape(Shin,
              lathe(6, {{-0.7F, 0.68F, 0.68F}, {-0.1F, 0.52F, 0.56F}, {0.25F, 0.4F, 0.5F, 0.15F}}, iron));
        slab(Foot, {0, -0.15F, 0.2F}, {0.66F, 0.26F, 0.85F}, {iron.colour * 0.8F, 0, 0.5F}).shadow = 0.7F;
    }
};

} // namespace

BodyPlan jailerPlan() {
    JailerSculptor sculptor;
    sculptor.plan = {
        .build{.radius = 1.9F,
               .height = 5.6F,
               .halfSpan = 3.9F,
               .framed = 1.08F,
               .hipHeight = 1.5F,
               .hipWidth = 0.85F,
               .legBone = 0.62F,
               .straddle = 1.1F,
               .bow = 0.8F,
               .shoulder{2.0F, 2.15F, 0},
               .neck{0, 2.8F, 0.45F},
               .core{0, 1.35F, 0.7F},
               .plateHinge{1.05F, 1.3F, 0.9F},
               .upperArm = 1.3F,
               .forearms{1.7F, 2.7F},
               .stretch = 1,
               .handRadius = 1,
               .coreRadius = 1.1F,
               .eye{0.24F, 0.3F, 0.62F}},
        .bearing{.rest{.torso{6, 0, 0}, .leftFist{3.3F, 1.7F, 1.0F}, .rightFist{-3.3F, 1.5F, 0.8F}},
                 .asleep = stance::slumped,
                 .stirring = stance::fistRaised,
                 .awake = stance::pounded,
                 .exposed = BodyPose{.pelvis{0, 1.1F, -0.3F},
                                     .torso{4, 0, 0},
                                     .head{-20, 0, 0},
                                     .leftFist{3.9F, 0.7F, 0.6F},
                                     .rightFist{-3.4F, 0.9F, 1.0F},
                                     .leftFoot{1.4F, 0.4F, 0},
                                     .rightFoot{-1.4F, 0.4F, 0},
                                     .plates = 1.4F,
                                     .jaw = 1},
                 .oneWeapon = true},
        .death = BodyPlan::Death::Slag,
        .glow = rgb(0xff6a14),
        .dye = 0.08F,
        .flash = 0.4F,
        .chips = JailerSculptor::iron.colour};
    sculptor.cage();
    sculptor.belt();
    sculptor.helm();
    for (const int twin : {0, 1}) {
        sculptor.twin = twin;
        sculptor.door();
        sculptor.arm();
        sculptor.leg();
    }
    return sculptor.finished({0.5F, 0.58F, 0.42F});
}

} // namespace golem::art
