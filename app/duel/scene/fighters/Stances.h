#pragma once

#include "app/duel/scene/fighters/BodyPose.h"

/// The key poses that a built-in body moves between.
namespace golem::art::stance {

// A slam: both fists, joined overhead.
constexpr BodyPose gathered{{0, 1.55F, -0.1F}, {22, 0, 0}, {-20, 0, 0}, {3.5F, 1.7F, 0}, {-3.5F, 1.7F, 0}};
constexpr BodyPose spread{.pelvis{0, 1.8F, 0},
                          .torso{2, 0, 0},
                          .head{0, 0, 0},
                          .leftFist{3.7F, 5.2F, 1.5F},
                          .rightFist{-3.7F, 5.2F, 1.5F},
                          .jaw = 0.3F,
                          .rage = 0.6F};
constexpr BodyPose overhead{.pelvis{0, 1.85F, 0},
                            .torso{-7, 0, 0},
                            .head{16, 0, 0},
                            .leftFist{1.5F, 6.8F, 0.5F},
                            .rightFist{-1.5F, 6.8F, 0.5F},
                            .jaw = 0.5F,
                            .rage = 1};
constexpr BodyPose arched{.pelvis{0, 1.95F, 0.2F},
                          .torso{-19, 0, 0},
                          .head{22, 0, 0},
                          .leftFist{0.95F, 7.1F, -1.3F},
                          .rightFist{-0.95F, 7.1F, -1.3F},
                          .jaw = 1,
                          .rage = 1};
constexpr BodyPose falling{.pelvis{0, 1.75F, 0},
                           .torso{20, 0, 0},
                           .head{-10, 0, 0},
                           .leftFist{1.1F, 5.3F, 3.9F},
                           .rightFist{-1.1F, 5.3F, 3.9F},
                           .jaw = 1,
                           .rage = 1};
constexpr BodyPose smashed{.pelvis{0, 1.25F, -0.55F},
                           .torso{33, 0, 0},
                           .head{-30, 0, 0},
                           .leftFist{1.9F, 0.5F, 2.0F},
                           .rightFist{-1.9F, 0.5F, 2.0F},
                           .jaw = 0.6F,
                           .rage = 1};
constexpr BodyPose stuck{.pelvis{0, 1.2F, -0.1F},
                         .torso{14, 0, 0},
                         .head{-26, 0, 0},
                         .leftFist{1.9F, 0.35F, 2.0F},
                         .rightFist{-1.9F, 0.35F, 2.0F},
                         .plates = 1,
                         .jaw = 0.7F};

// A wave: one fist for each.
constexpr BodyPose fistRaised{.pelvis{0.2F, 1.8F, 0},
                              .torso{-6, -22, -14},
                              .head{14, 18, 10},
                              .leftFist{3.0F, 1.6F, 1.2F},
                              .rightFist{-2.2F, 7.1F, -0.5F},
                              .rightFoot{-1.3F, 0.4F, -0.5F},
                              .jaw = 0.6F,
                              .rage = 1};
constexpr BodyPose fistsRaised{.pelvis{0, 1.9F, 0},
                               .torso{-10, 0, 0},
                               .head{16, 0, 0},
                               .leftFist{3.1F, 6.7F, 0},
                               .rightFist{-3.1F, 6.7F, 0},
                               .jaw = 1,
                               .rage = 1};
constexpr BodyPose pounded{.pelvis{0, 1.3F, -0.4F},
                           .torso{36, 24, 14},
                           .head{-28, -18, 0},
                           .leftFist{3.5F, 3.0F, -1.0F},
                           .rightFist{-0.7F, 0.55F, 1.9F},
                           .rightFoot{-1.3F, 0.4F, -0.5F},
                           .jaw = 0.8F,
                           .rage = 1};

// A beam: one fist levelled along the line, or both for several.
constexpr BodyPose aiming{.pelvis{0, 1.3F, -0.4F},
                          .torso{26, 42, 8},
                          .head{-20, -38, 0},
                          .leftFist{3.6F, 4.6F, -2.0F},
                          .rightFist{0, 1.15F, 3.3F},
                          .leftFoot{1.5F, 0.4F, -1.0F},
                          .rightFoot{-1.1F, 0.4F, 0.6F},
                          .jaw = 0.4F,
                          .rage = 1};
constexpr BodyPose aimingBoth{.pelvis{0, 1.2F, -0.5F},
                              .torso{34, 0, 0},
                              .head{-30, 0, 0},
                              .leftFist{1.0F, 1.15F, 2.4F},
                              .rightFist{-1.0F, 1.15F, 2.4F},
                              .leftFoot{1.7F, 0.4F, -0.3F},
                              .rightFoot{-1.7F, 0.4F, -0.3F},
                              .jaw = 0.8F,
                              .rage = 1};

// Rocks: torn from the floor and flung at the sky.
constexpr BodyPose digging{.pelvis{0, 1.05F, -0.3F},
                           .torso{24, 0, 0},
                           .head{-14, 0, 0},
                           .leftFist{3.7F, 0.4F, 0.5F},
                           .rightFist{-3.7F, 0.4F, 0.5F},
                           .leftFoot{1.5F, 0.4F, 0},
                           .rightFoot{-1.5F, 0.4F, 0},
                           .rage = 1};
constexpr BodyPose flinging{.pelvis{0, 2.0F, 0.1F},
                            .torso{-18, 0, 0},
                            .head{-24, 0, 0},
                            .leftFist{3.5F, 5.7F, 0.6F},
                            .rightFist{-3.5F, 5.7F, 0.6F},
                            .leftFoot{1.5F, 0.4F, 0},
                            .rightFoot{-1.5F, 0.4F, 0},
                            .jaw = 1,
                            .rage = 1};

// A sweep: one arm wound far back, then dragged round in front.
constexpr BodyPose coiled{.pelvis{-0.35F, 1.7F, -0.3F},
                          .torso{2, -24, -8},
                          .head{-2, 24, 6},
                          .leftFist{2.6F, 1.5F, 1.6F},
                          .rightFist{-6.1F, 4.6F, -1.0F},
                          .leftFoot{1.5F, 0.4F, 0.7F},
                          .rightFoot{-1.7F, 0.4F, -0.8F},
                          .jaw = 0.5F,
                          .rage = 1};
// One that must be jumped starts from a crouch, with the fist on the floor.
constexpr BodyPose coiledLow{.pelvis{-0.35F, 0.95F, -0.3F},
                             .torso{14, -18, 18},
                             .head{-14, 18, -14},
                             .leftFist{3.6F, 5.0F, 0.2F},
                             .rightFist{-5.6F, 0.55F, -0.2F},
                             .leftFoot{1.5F, 0.4F, 0.7F},
                             .rightFoot{-1.7F, 0.4F, -0.8F},
                             .jaw = 0.5F,
                             .rage = 1};
constexpr BodyPose scything{.pelvis{0, 1.15F, 0},
                            .torso{36, 14, 14},
                            .head{-28, -10, 0},
                            .leftFist{3.6F, 3.4F, -0.4F},
                            .rightFist{-2.6F, 0.9F, 4.0F},
                            .leftFoot{1.5F, 0.4F, 0.7F},
                            .rightFoot{-1.7F, 0.4F, -0.8F},
                            .jaw = 1,
                            .rage = 1};
constexpr BodyPose followedThrough{.pelvis{0.4F, 1.3F, 0.1F},
                                   .torso{20, 36, 4},
                                   .head{-18, -32, 0},
                                   .leftFist{4.2F, 3.4F, -1.8F},
                                   .rightFist{2.0F, 1.4F, 2.9F},
                                   .leftFoot{1.5F, 0.4F, 0.7F},
                                   .rightFoot{-1.7F, 0.4F, -0.8F},
                                   .jaw = 0.8F,
                                   .rage = 1};

// A charge: down on its knuckles like a bull, then away behind its forearms.
constexpr BodyPose pawing{.pelvis{0, 1.3F, -1.1F},
                          .torso{36, 0, 0},
                          .head{-34, 0, 0},
                          .leftFist{2.9F, 0.55F, 1.2F},
                          .rightFist{-2.9F, 0.55F, 1.2F},
                          .leftFoot{1.3F, 0.4F, -0.2F},
                          .rightFoot{-1.3F, 0.4F, -1.7F},
                          .jaw = 0.7F,
                          .rage = 1};
constexpr BodyPose ramming{.pelvis{0, 1.6F, -0.5F},
                           .torso{32, 0, 0},
                           .head{-24, 0, 0},
                           .leftFist{1.5F, 1.9F, 2.7F},
                           .rightFist{-1.5F, 1.9F, 2.7F},
                           .leftFoot{1.1F, 0.4F, -0.5F},
                           .rightFoot{-1.1F, 0.4F, -0.5F},
                           .jaw = 1,
                           .rage = 1};

// A thrust: side on, with one fist drawn far back at the shoulder and the other pointing the way.
constexpr BodyPose drawnBack{.pelvis{0, 1.5F, -0.7F},
                             .torso{6, -46, 0},
                             .head{-4, 42, 0},
                             .leftFist{1.6F, 3.5F, 3.2F},
                             .rightFist{-3.4F, 4.3F, -2.9F},
                             .leftFoot{1.3F, 0.4F, 1.0F},
                             .rightFoot{-1.5F, 0.4F, -1.4F},
                             .jaw = 0.3F,
                             .rage = 1};
constexpr BodyPose thrusting{.pelvis{0, 1.25F, 0.3F},
                             .torso{30, 40, 4},
                             .head{-24, -36, 0},
                             .leftFist{3.3F, 3.2F, -2.2F},
                             .rightFist{-0.3F, 1.5F, 5.2F},
                             .leftFoot{1.3F, 0.4F, 1.0F},
                             .rightFoot{-1.5F, 0.4F, -1.4F},
                             .jaw = 1,
                             .rage = 1};

// A stomp: all its weight on one leg, and the arms out for balance.
constexpr BodyPose footRaised{.pelvis{0.8F, 2.0F, -0.2F},
                              .torso{-8, 0, -20},
                              .head{22, 0, 16},
                              .leftFist{5.0F, 2.4F, 0.2F},
                              .rightFist{-3.2F, 5.9F, -0.6F},
                              .rightFoot{-1.5F, 2.2F, 1.3F},
                              .jaw = 0.5F,
                              .rage = 1};
constexpr BodyPose stamped{.pelvis{-0.2F, 1.15F, 0.2F},
                           .torso{24, 0, 6},
                           .head{-18, 0, 0},
                           .leftFist{3.9F, 2.2F, -0.9F},
                           .rightFist{-4.0F, 2.0F, -0.6F},
                           .rightFoot{-1.6F, 0.4F, 1.4F},
                           .jaw = 1,
                           .rage = 1};

// A cast: both hands cupped high at one side, then pushed out.
constexpr BodyPose conjuring{.pelvis{-0.2F, 1.75F, -0.3F},
                             .torso{-4, -30, 6},
                             .head{2, 28, -4},
                             .leftFist{-1.5F, 3.6F, 1.9F},
                             .rightFist{-2.9F, 5.4F, 0.6F},
                             .leftFoot{1.3F, 0.4F, 0.6F},
                             .rightFoot{-1.3F, 0.4F, -0.6F},
                             .jaw = 0.2F,
                             .rage = 1};
constexpr BodyPose releasing{.pelvis{0, 1.45F, 0.1F},
                             .torso{20, 0, 0},
                             .head{-16, 0, 0},
                             .leftFist{1.15F, 2.7F, 4.2F},
                             .rightFist{-1.15F, 2.7F, 4.2F},
                             .leftFoot{1.3F, 0.4F, 0.6F},
                             .rightFoot{-1.3F, 0.4F, -0.6F},
                             .jaw = 0.9F,
                             .rage = 1};

// A leap: down on its haunches with the arms swept back, then up with the knees drawn in.
constexpr BodyPose crouching{.pelvis{0, 0.8F, -0.5F},
                             .torso{42, 0, 0},
                             .head{-44, 0, 0},
                             .leftFist{3.6F, 3.9F, -2.6F},
                             .rightFist{-3.6F, 3.9F, -2.6F},
                             .leftFoot{1.5F, 0.4F, 0.1F},
                             .rightFoot{-1.5F, 0.4F, 0.1F},
                             .jaw = 0.4F,
                             .rage = 1};
constexpr BodyPose soaring{.pelvis{0, 2.3F, 0},
                           .torso{-8, 0, 0},
                           .head{24, 0, 0},
                           .leftFist{1.3F, 7.2F, -0.4F},
                           .rightFist{-1.3F, 7.2F, -0.4F},
                           .leftFoot{1.2F, 1.6F, 0.6F},
                           .rightFoot{-1.2F, 1.3F, -0.5F},
                           .jaw = 1,
                           .rage = 1};

// A spin: wrung round with its back half turned, then both arms flung out level.
constexpr BodyPose wrapped{.pelvis{0, 1.35F, 0},
                           .torso{16, -72, 0},
                           .head{-10, 60, 0},
                           .leftFist{-2.6F, 2.3F, 2.6F},
                           .rightFist{0.4F, 2.8F, -4.4F},
                           .leftFoot{1.6F, 0.4F, 0.5F},
                           .rightFoot{-1.6F, 0.4F, -0.5F},
                           .jaw = 0.3F,
                           .rage = 1};
constexpr BodyPose outflung{.pelvis{0, 1.35F, 0},
                            .torso{10, 0, 0},
                            .head{-8, 0, 0},
                            .leftFist{5.8F, 2.2F, 0.3F},
                            .rightFist{-5.8F, 2.2F, -0.3F},
                            .jaw = 1,
                            .rage = 1};

// A roar: chest out and head thrown back, then hunched forward with the jaw wide.
constexpr BodyPose inhaling{.pelvis{0, 1.95F, 0.1F},
                            .torso{-24, 0, 0},
                            .head{-26, 0, 0},
                            .leftFist{4.3F, 2.6F, -1.9F},
                            .rightFist{-4.3F, 2.6F, -1.9F},
                            .jaw = 0.2F,
                            .rage = 1};
constexpr BodyPose bellowing{.pelvis{0, 1.3F, -0.5F},
                             .torso{38, 0, 0},
                             .head{-34, 0, 0},
                             .leftFist{4.2F, 2.6F, -1.6F},
                             .rightFist{-4.2F, 2.6F, -1.6F},
                             .leftFoot{1.6F, 0.4F, 0},
                             .rightFoot{-1.6F, 0.4F, 0},
                             .jaw = 1.5F,
                             .rage = 1};

constexpr BodyPose struck{.pelvis{0, 1.7F, -0.7F},
                          .torso{-22, 14, 7},
                          .head{-22, 12, 0},
                          .leftFist{3.7F, 3.6F, 0.9F},
                          .rightFist{-3.4F, 5.0F, 0.7F},
                          .leftFoot{1.2F, 0.4F, -1.0F},
                          .rightFoot{-1.1F, 0.4F, 0.4F},
                          .plates = 0.7F,
                          .jaw = 1};
constexpr BodyPose dazed{.pelvis{0.1F, 1.55F, -0.5F},
                         .torso{20, -12, -9},
                         .head{18, 0, 14},
                         .leftFist{2.9F, 0.8F, 0.3F},
                         .rightFist{-0.7F, 3.0F, 2.0F},
                         .leftFoot{1.2F, 0.4F, -1.0F},
                         .plates = 0.15F,
                         .jaw = 0.5F};
constexpr BodyPose kneeling{.pelvis{0, 0.75F, -0.1F},
                            .torso{12, 0, 5},
                            .head{-16, 8, 14},
                            .leftFist{3.1F, 0.75F, 0.9F},
                            .rightFist{-3.2F, 0.75F, 0.5F},
                            .leftFoot{1.2F, 0.4F, -0.9F},
                            .rightFoot{-1.5F, 0.4F, 0.5F},
                            .plates = 1,
                            .jaw = 0.8F};
constexpr BodyPose slumped{.pelvis{0, 0.75F, -0.4F},
                           .torso{30, 0, 0},
                           .head{24, 0, 0},
                           .leftFist{2.9F, 0.6F, 1.6F},
                           .rightFist{-2.9F, 0.6F, 1.6F},
                           .leftFoot{1.3F, 0.4F, -1.2F},
                           .rightFoot{-1.4F, 0.4F, 0.6F}};
constexpr BodyPose curled{.pelvis{0, 1.3F, 0},
                          .torso{34, 0, 0},
                          .head{20, 0, 0},
                          .leftFist{0.8F, 2.7F, 2.6F},
                          .rightFist{-0.8F, 2.2F, 2.5F}};
constexpr BodyPose roaring{.pelvis{0, 1.7F, 0.2F},
                           .torso{-14, 0, 0},
                           .head{-14, 0, 0},
                           .leftFist{3.0F, 6.3F, 0.9F},
                           .rightFist{-3.0F, 6.3F, 0.9F},
                           .leftFoot{1.6F, 0.4F, 0},
                           .rightFoot{-1.6F, 0.4F, 0},
                           .jaw = 1.3F};

} // namespace golem::art::stance
