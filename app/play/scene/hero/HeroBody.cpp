#include "app/play/scene/hero/HeroBody.h"

#include "app/play/scene/shapes/Carving.h"

namespace golem::art {
namespace {

constexpr Paint steel{rgb(0xc3ccdc), 0.06F, 1};
constexpr Paint mail{rgb(0x4b5470), 0.05F};
constexpr Paint leather{rgb(0x7a4e32), 0.05F};
constexpr Paint trim{HeroBody::gold, 0.15F, 1};
constexpr Paint tunic{rgb(0x24589e), 0.08F};

} // namespace

HeroBody::HeroBody() {
    hips = lathe(8, {{-0.17F, 0.235F, 0.19F}, {0.05F, 0.17F, 0.135F}}, tunic);
    hips.add(lathe(8, {{0.02F, 0.19F, 0.155F}, {0.09F, 0.185F, 0.15F}}, leather));

    torso = lathe(
        8,
        {{0.06F, 0.16F, 0.125F}, {0.3F, 0.235F, 0.19F, 0.015F}, {0.46F, 0.23F, 0.16F}, {0.53F, 0.12F, 0.1F}},
        steel);
    torso.add(lathe(8, {{0.48F, 0.19F, 0.175F}, {0.57F, 0.15F, 0.14F}}, {cloth, 0.12F}));

    head = lathe(8,
                 {{0, 0.19F, 0.2F},
                  {0.06F, 0.175F, 0.19F},
                  {0.24F, 0.19F, 0.21F},
                  {0.35F, 0.14F, 0.155F},
                  {0.42F, 0.04F, 0.05F}},
                 steel);
    head.add(lathe(8, {{0.22F, 0.2F, 0.22F}, {0.26F, 0.195F, 0.215F}}, trim));
    head.add(lathe(8, {{0.14F, 0.155F, 0.17F, 0.05F}, {0.19F, 0.16F, 0.17F, 0.055F}}, {rgb(0x0c1018)}));
    head.add(lathe(5, {{0.38F, 0.05F, 0.06F}, {0.48F, 0.04F, 0.045F}}, trim));

    // It arcs up and back from the crown, like a horse's tail.
    plume.add(lathe(5,
                    {{0, 0.03F, 0.03F},
                     {0.13F, 0.075F, 0.1F},
                     {0.27F, 0.085F, 0.11F, -0.07F},
                     {0.42F, 0.055F, 0.08F, -0.19F},
                     {0.52F, 0, 0, -0.38F}},
                    {rgb(0xff9d2e), 0.3F}),
              placed({}, {-48, 0, 0}));

    pauldron = lathe(7, {{-0.06F, 0.15F, 0.155F}, {0.04F, 0.13F, 0.135F}, {0.11F, 0.055F, 0.06F}}, steel);
    pauldron.add(lathe(7, {{-0.09F, 0.16F, 0.165F}, {-0.055F, 0.16F, 0.165F}}, trim));

    upperArm = lathe(6, {{-armBone, 0.058F, 0.058F}, {0, 0.072F, 0.072F}}, mail);
    forearm = lathe(6, {{-armBone + 0.04F, 0.055F, 0.055F}, {-0.04F, 0.085F, 0.085F}, {0.04F, 0.05F, 0.05F}},
                    steel);
    forearm.add(lathe(
        6, {{-armBone - 0.06F, 0.05F, 0.05F}, {-armBone, 0.072F, 0.072F}, {-armBone + 0.05F, 0.05F, 0.05F}},
        leather));

    thigh = lathe(6, {{-legBone, 0.075F, 0.075F}, {0, 0.1F, 0.1F}}, mail);
    shin = lathe(6, {{-legBone, 0.068F, 0.07F}, {-0.06F, 0.092F, 0.1F}, {0.06F, 0.06F, 0.07F, 0.02F}}, steel);
    boot = lathe(6, {{-0.09F, 0.095F, 0.17F, 0.05F}, {-0.02F, 0.09F, 0.15F, 0.04F}, {0.07F, 0.078F, 0.085F}},
                 leather);

    sword = lathe(4, {{0.12F, 0.065F, 0.022F}, {swordLength - 0.18F, 0.058F, 0.02F}, {swordLength}},
                  {rgb(0xd8f8ff), 0.8F, 1});
    sword.add(lathe(4, {{0.07F, 0.13F, 0.04F}, {0.13F, 0.19F, 0.045F}}, trim));
    sword.add(lathe(5, {{-0.17F, 0.02F, 0.02F}, {-0.13F, 0.045F, 0.045F}, {-0.08F, 0.025F, 0.025F}}, trim));
}

} // namespace golem::art
