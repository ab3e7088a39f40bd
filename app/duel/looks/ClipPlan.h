#pragma once

#include "app/duel/looks/Looks.h"
#include "app/play/scene/rigs/Skeleton.h"

namespace golem {

/// How one attack plays its clip.
struct AttackClip {
    int clip = -1;
    std::array<double, markPaths.size()> marks{}; ///< Seconds: rising, and within the clip.

    /// With marks that put its fastest movement where an attack with that pose lands.
    static AttackClip guessed(const art::Skeleton& skeleton, int clip, duel::Pose pose);

    /// Part 0 is the windup's, 1 the strike's and 2 the recovery's.
    double beginOf(std::size_t part) const { return part == 0 ? 0 : marks[part - 1]; }
    double lengthOf(std::size_t part) const { return marks[part] - beginOf(part); }
    /// The moment of the clip that is shown this share of the way through that phase.
    double secondsAt(std::size_t part, double share) const { return beginOf(part) + lengthOf(part) * share; }
};

/// The clip for everything that a boss does: the preset's choice, or else a guess. -1 where there is none, or
/// where the preset names one that the model lacks.
struct ClipPlan {
    ClipPlan() { roles.fill(-1); }
    ClipPlan(const Looks& looks, const art::Skeleton& skeleton);

    int of(Role role) const { return roles[std::size_t(role)]; }
    AttackClip of(const std::string& attack) const;
    /// What a role's or an attack's clip field comes to.
    int clipFor(const Slot& slot) const;

    std::array<int, rolePaths.size()> roles{};
    std::map<std::string, AttackClip> attacks;
};

} // namespace golem
