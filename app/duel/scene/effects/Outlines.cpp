#include "app/duel/scene/effects/Outlines.h"

namespace golem::art {

Outline outlineOf(const Shape& shape) {
    if (shape.form == Shape::Form::Strip)
        return {spotIn(shape, 0, 0), spotIn(shape, 1, 0), spotIn(shape, 1, 1), spotIn(shape, 0, 1),
                spotIn(shape, 0, 0)};
    const Arc arc = arcOf(shape);
    const float turns = arc.to - arc.from;
    const int steps = 2 + int(turns * std::clamp(8 + 5 * float(shape.outer), 10.0F, 44.0F));
    Outline outline;
    for (int step = 0; step <= steps; ++step)
        outline.push_back(arc.centre +
                          arc.spoke(arc.from + turns * float(step) / float(steps)) * float(shape.outer));
    if (turns < 0.999F)
        outline.insert(outline.end(), {arc.centre, outline.front()});
    return outline;
}

Outline sweptOutline(const Shape& first, const Shape& last) {
    Outline points = outlineOf(first);
    std::ranges::copy(outlineOf(last), std::back_inserter(points));
    std::ranges::sort(points, {}, [](Point point) { return std::pair(point.x(), point.z()); });
    Outline hull;
    for (int side = 0; side < 2; ++side) {
        const std::size_t kept = hull.size();
        for (const Point point : points) {
            while (hull.size() > kept + 1 &&
                   Point::crossProduct(hull.back() - hull[hull.size() - 2], point - hull.back()).y() <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back(); // The other side begins with it.
        std::ranges::reverse(points);
    }
    hull.push_back(hull.front());
    return hull;
}

void drawFill(Brush& brush, const Outline& outline, Ink ink) {
    for (std::size_t index = 2; index + 1 < outline.size(); ++index)
        brush.sheet(outline[0], outline[0], outline[index - 1], outline[index], ink, ink);
}

void drawFill(Brush& brush, const Shape& shape, Ink nearInk, Ink farInk, float share) {
    if (shape.form == Shape::Form::Strip)
        brush.sheet(spotIn(shape, 0, 0), spotIn(shape, 0, 1), spotIn(shape, share, 0),
                    spotIn(shape, share, 1), nearInk, farInk);
    else
        brush.band(arcOf(shape), float(shape.inner), blend(float(shape.inner), float(shape.outer), share),
                   nearInk, farInk);
}

void drawRim(Brush& brush, const Outline& outline, float halfWidth, Ink ink) {
    for (std::size_t index = 1; index < outline.size(); ++index)
        brush.stroke(outline[index - 1], outline[index], halfWidth, ink);
}

void drawWall(Brush& brush, const Outline& outline, float height, Ink footInk, Ink topInk) {
    for (std::size_t index = 1; index < outline.size(); ++index)
        brush.sheet(outline[index - 1], outline[index], outline[index - 1] + up * height,
                    outline[index] + up * height, footInk, topInk);
}

void drawHatching(Brush& brush, const Outline& outline, Ink ink) {
    constexpr float mostLines = 24;
    const Point across = Point(1, 0, 1).normalized();
    const auto level = [&](Point point) { return Point::dotProduct(point, across); };
    const auto [lowest, highest] = std::ranges::minmax(outline, {}, level);
    const float pitch = std::max(0.7F, (level(highest) - level(lowest)) / mostLines);
    std::vector<Point> crossings;
    for (int line = int(std::ceil(level(lowest) / pitch)); float(line) * pitch < level(highest); ++line) {
        crossings.clear();
        for (std::size_t index = 1; index < outline.size(); ++index) {
            const float from = level(outline[index - 1]) - float(line) * pitch;
            const float to = level(outline[index]) - float(line) * pitch;
            if ((from < 0) != (to < 0))
                crossings.push_back(blend(outline[index - 1], outline[index], from / (from - to)));
        }
        std::ranges::sort(crossings, {}, [](Point point) { return point.x(); });
        for (std::size_t index = 1; index < crossings.size(); index += 2)
            brush.stroke(crossings[index - 1], crossings[index], 0.11F, ink);
    }
}

void drawFront(Brush& brush, const Arc& arc, float inner, float outer, float height, Colour colour,
               float strength) {
    const Colour bright = blend(colour, white, 0.55F);
    brush.band(arc, inner, outer, veil(colour, 0.12F * strength), veil(colour * 0.8F, 0.55F * strength));
    brush.band(arc, outer, outer, light(bright, 0.85F * strength), light(colour, 0.12F * strength), height);
    brush.ring(arc, outer, 0.12F, light(bright, strength));
}

Point spotIn(const Shape& shape, float along, float across) {
    const double distance = std::lerp(shape.inner, shape.outer, along);
    if (shape.form == Shape::Form::Strip)
        return at(shape.origin + shape.heading * distance +
                      rightOf(shape.heading) * (shape.halfWidth * (2 * across - 1)),
                  markHeight);
    const Arc arc = arcOf(shape);
    return arc.centre + arc.spoke(blend(arc.from, arc.to, across)) * float(distance);
}

} // namespace golem::art
