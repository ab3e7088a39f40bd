#pragma once

#include "app/duel/moves/Move.h"
#include "game/duel/players/Change.h"

#include <QColor>

#include <functional>

namespace golem {

/// A place on a bar that can be dragged.
struct TimeGrip {
    enum class Place : std::uint8_t { Start, Body, End };

    Place place = Place::End;
    std::string path;
    /// The values for a drag by this many seconds, snapped to frames.
    std::function<playtest::Changes(double seconds)> edit;
};

struct MoveBar {
    int track = 0;
    Span span; ///< From the start of the windup.
    QColor colour;
    QString name;
    std::string path; ///< What a click selects.
    bool faint = false;
    std::vector<TimeGrip> grips;
};

/// The tracks of one custom attack: its phases, a track for each hit, and any advance.
struct MoveBars {
    /// `preset` is what `move` was compiled from.
    MoveBars(const Preset& preset, const Move& move);
    MoveBars() = default;

    QStringList trackNames;
    std::vector<MoveBar> bars; ///< From back to front.
};

} // namespace golem
