#pragma once

#include "app/studio/timeline/TracksCanvas.h"
#include "game/duel/analysis/DuelTracks.h"

namespace golem {

enum class Track : std::uint8_t { Phases, Openings, Invulnerability, Presses, Blows, Health };

/// Draws a duel's tracks in `area`, and describes what lies at a point.
struct TracksPicture : TracksCanvas {
    using Tracks = DuelTracks;

    const Tracks& tracks;

    static constexpr int leastHeight = 140;
    static int verticalScale(const Tracks& /*tracks*/) { return 1; }
    /// At the position: the hero's health and the boss's.
    std::array<double, 4> readings() const;

    QRectF lane(Track track) const;
    void paint(QPainter& painter, const QRect& part) const;
    QString details(QPointF point) const;
    /// The field behind what lies at the point; empty if there is none.
    std::string fieldAt(QPointF point) const;

private:
    std::optional<Track> trackAt(QPointF point) const;
    const std::vector<TrackBar>& bars(Track track) const;
    std::string fieldOf(Track track, const Event& event) const;
    QString nameOf(Track track, const Event& event) const;
    QString blowDetails(const Event& event) const;
    void paintGutter(QPainter& painter) const;
    void paintBars(QPainter& painter, Track track, double first, double last) const;
    void paintPresses(QPainter& painter, double first, double last) const;
    void paintBlows(QPainter& painter, double first, double last) const;
};

} // namespace golem
