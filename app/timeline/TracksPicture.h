#pragma once

#include "game/analysis/FightTracks.h"
#include "game/analysis/TimeScale.h"

#include <QRectF>

class QPainter;

namespace golem {

class Document;

enum class Track : std::uint8_t { Phases, Openings, Invulnerability, Presses, Blows, Health };

/// Draws a fight's tracks in `area`, and describes what lies at a point. Drawing skips whatever falls on a
/// pixel that is already taken, so a long fight costs little more than a short one.
struct TracksPicture {
    static constexpr int leastHeight = 140;

    const Document& document;
    const Fight& fight;
    const FightTracks& tracks;
    const TimeScale& scale;
    QRectF area;

    QRectF lane(Track track) const;
    void paint(QPainter& painter, const QRect& part) const;
    QString details(QPointF point) const;
    /// The field behind what lies at the point; empty if there is none.
    std::string fieldAt(QPointF point) const;

private:
    std::optional<Track> trackAt(QPointF point) const;
    const std::vector<TrackBar>& bars(Track track) const;
    const TrackBar* barAt(Track track, double x) const;
    std::string fieldOf(Track track, const Event& event) const;
    QString nameOf(Track track, const Event& event) const;
    QString blowDetails(const Event& event) const;
    void paintGutter(QPainter& painter) const;
    void paintBars(QPainter& painter, Track track, double first, double last) const;
    void paintPresses(QPainter& painter, double first, double last) const;
    void paintBlows(QPainter& painter, double first, double last) const;
    void paintHealth(QPainter& painter, const std::vector<HealthPoint>& curve, const QColor& colour,
                     double first, double last) const;
};

} // namespace golem
