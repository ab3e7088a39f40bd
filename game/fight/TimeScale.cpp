#include "game/fight/TimeScale.h"

#include <algorithm>
#include <cmath>

namespace golem {
namespace {

constexpr double fewestTicksShown = 12;

/// The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is not below `value`.
double roundAbove(double value) {
    const double decade = std::pow(10.0, std::floor(std::log10(value)));
    for (const double step : {1.0, 2.0, 5.0})
        if (value <= step * decade)
            return step * decade;
    return 10 * decade;
}

} // namespace

void TimeScale::setPixels(double left, double width) {
    m_left = left;
    m_width = std::max(width, 1.0);
}

void TimeScale::setExtent(double ticks) {
    const bool showedAll = showsAll();
    m_extent = std::max(ticks, fewestTicksShown);
    show(m_first, showedAll ? m_extent : m_shown);
}

void TimeScale::zoom(double factor, double x) {
    const double anchor = toTick(x);
    const double shown = std::clamp(m_shown / factor, fewestTicksShown, m_extent);
    show(anchor - (x - m_left) / m_width * shown, shown);
}

void TimeScale::pan(double pixels) {
    show(m_first - pixels / pixelsPerTick(), m_shown);
}

void TimeScale::show(double first, double ticks) {
    m_shown = std::clamp(ticks, fewestTicksShown, m_extent);
    m_first = std::clamp(first, 0.0, m_extent - m_shown);
}

void TimeScale::reveal(double tick) {
    if (tick < first() || tick > last())
        show(tick - m_shown / 4, m_shown);
}

double TimeScale::secondsStep(double pixels) const {
    const double seconds = toSeconds(pixels / pixelsPerTick());
    if (seconds > 30)
        return 60 * roundAbove(seconds / 60) * ticksPerSecond;
    return (seconds > 10 ? 30 : roundAbove(seconds)) * ticksPerSecond;
}

double TimeScale::framesStep(double pixels, double frameRate) const {
    const double frames = toSeconds(pixels / pixelsPerTick()) * frameRate;
    return roundAbove(std::max(frames, 1.0)) / frameRate * ticksPerSecond;
}

} // namespace golem
