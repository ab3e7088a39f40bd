#pragma once

#include "app/studio/timeline/TracksCanvas.h"
#include "game/threefold/ThreefoldTracks.h"

namespace golem {

/// Draws the tracks of a game of Threefold in `area`, and describes what lies at a point.
struct ThreefoldPicture : TracksCanvas {
    enum class Lane : std::uint8_t { Levels, Spawns, Alive, Hero, Blows, Drops, Health };

    using Tracks = ThreefoldTracks;

    const Tracks& tracks;

    static constexpr int leastHeight = 156;

    /// How many enemies the top of their lane stands for.
    static int verticalScale(const Tracks& tracks) { return (tracks.mostAlive / 10 + 1) * 10; }

    QRectF lane(Lane which) const;
    /// At the position: the enemies alive of each kind, then the hero's health.
    std::array<double, 4> readings() const;
    void paint(QPainter& painter, const QRect& part) const;
    QString details(QPointF point) const { return subjectAt(point).details; }
    /// The field behind what lies at the point; empty if there is none.
    std::string fieldAt(QPointF point) const { return subjectAt(point).field; }

private:
    struct Subject {
        QString details;
        std::string field;
    };

    Subject subjectAt(QPointF point) const;
    Subject subjectOn(Lane which, double x) const;
    Subject describe(const Event& event, Tick length = 0) const;
    QString levelName(const Event& event) const;
    void paintGutter(QPainter& painter) const;
    void paintCrowd(QPainter& painter, Range range) const;
    void paintBars(QPainter& painter, Range range) const;
    void paintMarks(QPainter& painter, Lane which, const std::vector<Event>& marks, Range range) const;
};

} // namespace golem
