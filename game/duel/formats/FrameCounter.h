#pragma once

#include "game/duel/analysis/Plan.h"
#include "game/formats/exports/Timing.h"

namespace golem {

/// When one copy of one hit can hurt, from the start of its strike. Both ends are included.
struct LiveHit {
    int attack = noAttack;
    int hit = 0;
    int copy = 0;
    Timing first;
    Timing last;
};

/// Counts the frames of a duel's lengths from those of its fields, so that the parts add up to the whole.
class FrameCounter {
public:
    FrameCounter(const Preset& preset, const duel::Tuning& tuning) : m_preset(preset), m_tuning(tuning) {}

    int ofField(const std::string& path) const;
    /// A length that the rules may have shortened from its field's: a windup or a gap.
    int ofShortened(const std::string& path, Tick ticks) const;
    int ofBar(const PlanBar& bar) const;
    std::vector<LiveHit> liveHits(int attack) const;
    /// The hero's dodge, with frames in place of ticks.
    duel::DodgeTuning dodge() const;

private:
    const Preset& m_preset;
    const duel::Tuning& m_tuning;
};

} // namespace golem
