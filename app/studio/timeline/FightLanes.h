#pragma once

#include "app/studio/timeline/TracksCanvas.h"

#include <array>

namespace golem {

/// One rule set's lanes in the Fight view: the tracks of one fight, and how they are drawn.
class FightLanes {
public:
    virtual ~FightLanes() = default;

    virtual FightTracks& tracks() = 0;
    virtual int leastHeight() const = 0;
    /// When this changes, everything is drawn again.
    virtual int verticalScale() const = 0;
    /// The numbers in the gutter.
    virtual std::array<double, 4> readings(const TracksCanvas& canvas) const = 0;
    virtual void paint(const TracksCanvas& canvas, QPainter& painter, const QRect& part) const = 0;
    virtual QString details(const TracksCanvas& canvas, QPointF point) const = 0;
    /// The field behind what lies at the point; empty if there is none.
    virtual std::string fieldAt(const TracksCanvas& canvas, QPointF point) const = 0;
};

/// `Picture` is a TracksCanvas with the rule set's own `Tracks`, and a function for each of the above.
template <typename Picture>
class LanesOf final : public FightLanes {
public:
    Picture picture(const TracksCanvas& canvas) const { return {canvas, m_tracks}; }

    FightTracks& tracks() override { return m_tracks; }
    int leastHeight() const override { return Picture::leastHeight; }
    int verticalScale() const override { return Picture::verticalScale(m_tracks); }
    std::array<double, 4> readings(const TracksCanvas& canvas) const override {
        return picture(canvas).readings();
    }
    void paint(const TracksCanvas& canvas, QPainter& painter, const QRect& part) const override {
        picture(canvas).paint(painter, part);
    }
    QString details(const TracksCanvas& canvas, QPointF point) const override {
        return picture(canvas).details(point);
    }
    std::string fieldAt(const TracksCanvas& canvas, QPointF point) const override {
        return picture(canvas).fieldAt(point);
    }

private:
    typename Picture::Tracks m_tracks;
};

} // namespace golem
