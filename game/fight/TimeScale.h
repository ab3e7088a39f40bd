#pragma once

#include "game/core/Ticks.h"

namespace golem {

/// Which part of a stretch of time, `extent` ticks long, is shown between two pixel columns.
/// Until it is zoomed in it shows all of it, however the extent changes.
class TimeScale {
public:
    void setPixels(double left, double width);
    void setExtent(double ticks);

    double toX(double tick) const { return m_left + (tick - m_first) * pixelsPerTick(); }
    double toTick(double x) const { return m_first + (x - m_left) / pixelsPerTick(); }
    double pixelsPerTick() const { return m_width / m_shown; }
    double first() const { return m_first; }
    double last() const { return m_first + m_shown; }
    double extent() const { return m_extent; }
    bool showsAll() const { return m_shown >= m_extent; }

    /// Above 1 zooms in. The moment under `x` stays there.
    void zoom(double factor, double x);
    /// Positive moves the picture to the right.
    void pan(double pixels);
    void show(double first, double ticks);
    void showAll() { show(0, m_extent); }
    /// Turns the page if `tick` is out of sight.
    void reveal(double tick);

    /// The ticks between ruler marks at least `pixels` apart: a round number of seconds, minutes or frames.
    double secondsStep(double pixels) const;
    double framesStep(double pixels, double frameRate) const;

    bool operator==(const TimeScale&) const = default;

private:
    double m_left = 0;
    double m_width = 1;
    double m_extent = ticksPerSecond;
    double m_first = 0;
    double m_shown = ticksPerSecond;
};

} // namespace golem
