#pragma once

#include "game/analysis/Plan.h"

/// Times as the frames of a designer's engine.
namespace golem {

/// Halves round up.
int nearestFrames(double seconds, double frameRate);

/// The frames that lie wholly within these ticks, so that a press on any of them is in time. Its length is
/// 0 or less if there is none.
Span wholeFramesIn(Span ticks, double frameRate);

/// One length of time in all its spellings.
struct Timing {
    double seconds = 0;
    Tick ticks = 0;
    int frames = 0;

    /// A field's, to the nearest frame.
    static Timing ofSeconds(double seconds, double frameRate);
    static Timing ofTicks(Tick ticks, int frames);
};

/// Counts the frames of a duel's lengths from those of its fields, so that the parts add up to the whole.
class FrameCounter {
public:
    FrameCounter(const Preset& preset, const duel::Tuning& tuning) : m_preset(preset), m_tuning(tuning) {}

    int ofField(const std::string& path) const;
    /// A length that the rules may have shortened from its field's: a windup or a gap.
    int ofShortened(const std::string& path, Tick ticks) const;
    int ofBar(const PlanBar& bar) const;
    /// The hero's dodge, with frames in place of ticks.
    duel::DodgeTuning dodge() const;

private:
    const Preset& m_preset;
    const duel::Tuning& m_tuning;
};

} // namespace golem
