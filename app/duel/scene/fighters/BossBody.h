#pragma once

#include "app/duel/scene/Picture.h"
#include "app/duel/scene/fighters/Acts.h"
#include "app/play/scene/CharacterModel.h"

namespace golem::art {

/// Seconds from the killing blow until the body gives way.
constexpr double collapseDelay = 0.55;

/// The share of a new stage's announcement at which the body changes.
constexpr double stageTurnsAt = 0.275;

/// What every body shows, each in its own way.
struct BossState {
    BossState(const FightFrame& frame, const Style& style);

    Wounds wounds;
    QMatrix4x4 stance; ///< Where it stands and faces.
    Colour colour;     ///< Of its stage.
    float staged = 0;  ///< How many stages it has passed, rising smoothly during each announcement.
    float open = 0;    ///< From 0 to 1.
    float life = 1;    ///< Rises from 0 as it wakes, and fades as it dies.
    QVector4D flash;   ///< The tint of a blow.
};

/// The places on a body that effects hang from.
struct Sockets {
    Point core;
    Point muzzle; ///< Where a beam leaves it.
};

/// A kind of rig for the boss: a built-in body, or a designer's model.
class BossBody {
public:
    virtual ~BossBody() = default;

    /// Poses its rig, places and colours `character`, and draws its shadows and whatever has come off it.
    virtual Sockets pose(Canvas& canvas, const BossState& state, CharacterModel& character) = 0;
    // These two are of the last pose.
    virtual void drawGlow(Canvas& canvas, const BossState& state) const = 0;
    /// From 0 to 1, how nearly it comes between `eye` and `point`.
    virtual float hides(Point point, Point eye) const = 0;
    /// The colour of what a blow chips off it, if anything.
    virtual std::optional<Colour> chips() const = 0;
};

} // namespace golem::art
