#pragma once

#include "game/duel/formats/Derived.h"
#include "game/formats/exports/Drawing.h"

/// The Plan view, in its own hues but for white paper.
namespace golem::paper {

constexpr const char* ink = "#1c2032";
constexpr const char* muted = "#5f6787";
constexpr const char* rule = "#d5d9e6";

struct Look {
    QString name;
    const char* colour;
};

inline const Look openingLook{"OPENING", "#ffe37d"};
Look lookOf(Phase phase);

/// To three decimals at most.
QString rounded(double number);
QString secondsText(Timing timing);
QString framesText(Timing timing);

/// What the rows of one plan share, so that they can be compared by eye.
struct PlanScale {
    Tick extent = 0;
    double width = 0; ///< In pixels, with both margins.
    double margin = 0;
};

PlanScale planScale(const std::vector<PlanRow>& rows, double margin, double leastWidth,
                    double leastPerSecond);

/// Draws the rows of one preset's plan.
class PlanPainter {
public:
    /// `tuning` is what `preset` compiles to. Both must outlive this.
    PlanPainter(const Preset& preset, const duel::Tuning& tuning, const PlanScale& scale)
        : m_tuning(tuning), m_scale(scale), m_frames(preset, tuning), m_windows(tuning) {}

    /// Its ruler, bars and the windows of each answer, which are simulated. Returns where it ends.
    double draw(Drawing& drawing, const PlanRow& row, double top);

private:
    const duel::Tuning& m_tuning;
    PlanScale m_scale;
    FrameCounter m_frames;
    PressWindowFinder m_windows;
};

} // namespace golem::paper
