#include "app/play/scene/shapes/Brush.h"

namespace golem::art {
namespace {

/// Of half the screen's height: under two pixels at 720.
constexpr float thinnestLine = 0.005F;

/// The shader fades the ink to nothing as `offset` reaches a length of 1.
Vertex inked(Point position, Ink ink, QVector2D offset = {}) {
    return {position, up, ink, offset};
}

int stepsOf(const Arc& arc, float radius) {
    const float perTurn = std::min(20 + 5 * radius, 80.0F);
    return int(std::ceil(std::abs(arc.to - arc.from) * perTurn));
}

} // namespace

bool Viewpoint::sees(Point centre, float radius) const {
    const float depth = Point::dotProduct(centre - eye, forward);
    const float across = slope * aspect;
    return depth > -radius && std::abs(Point::dotProduct(centre - eye, right)) <
                                  depth * across + radius * std::hypot(1.0F, across);
}

void Brush::pool(Point centre, Point axis, Point otherAxis, Ink ink) {
    const auto corner = [&](float along, float across) {
        return inked(centre + axis * along + otherAxis * across, ink, {along, across});
    };
    // A hexagon covers a quarter less than a square, and what it clips is too faint to see.
    m_mesh.addFace({corner(-1.08F, 0), corner(-0.54F, -0.94F), corner(0.54F, -0.94F), corner(1.08F, 0),
                    corner(0.54F, 0.94F), corner(-0.54F, 0.94F)});
}

void Brush::floorPool(Point centre, float radius, Ink ink) {
    pool({centre.x(), markHeight, centre.z()}, {radius, 0, 0}, {0, 0, radius}, ink);
}

void Brush::spot(Point centre, float radius, Ink ink) {
    pool(centre, m_view.right * radius, m_view.top * radius, ink);
}

void Brush::spark(Point from, Point to, float halfWidth, Ink ink) {
    const Point across = Point::crossProduct(to - from, from - m_view.eye).normalized();
    pool((from + to) / 2, (to - from) / 2, edge(from, across, halfWidth), ink);
}

void Brush::streak(Point from, Point to, float halfWidth, Ink fromInk, Ink toInk) {
    const Point across = Point::crossProduct(to - from, from - m_view.eye).normalized();
    const Point a = edge(from, across, halfWidth);
    const Point b = edge(to, across, halfWidth);
    quad(inked(from - a, fromInk, {-1, 0}), inked(from + a, fromInk, {1, 0}), inked(to - b, toInk, {-1, 0}),
         inked(to + b, toInk, {1, 0}));
}

void Brush::stroke(Point from, Point to, float halfWidth, Ink ink) {
    const Point across = Point::crossProduct(to - from, up).normalized();
    const Point a = edge(from, across, halfWidth);
    const Point b = edge(to, across, halfWidth);
    quad(inked(from - a, ink, {-1, 0}), inked(from + a, ink, {1, 0}), inked(to - b, ink, {-1, 0}),
         inked(to + b, ink, {1, 0}));
}

void Brush::chevron(Point tip, Point heading, float halfWidth, Ink ink) {
    const Point across = Point::crossProduct(heading, up);
    stroke(tip, tip - heading + across, halfWidth, ink);
    stroke(tip, tip - heading - across, halfWidth, ink);
}

void Brush::ring(const Arc& arc, float radius, float halfWidth, Ink ink) {
    const int steps = stepsOf(arc, radius);
    Vertex inner;
    Vertex outer;
    for (int step = 0; step <= steps && steps > 0; ++step) {
        const Point spoke = arc.spoke(blend(arc.from, arc.to, float(step) / float(steps)));
        const Point position = arc.centre + spoke * radius;
        const Point across = edge(position, spoke, halfWidth);
        const Vertex nextInner = inked(position - across, ink, {-1, 0});
        const Vertex nextOuter = inked(position + across, ink, {1, 0});
        if (step > 0)
            quad(inner, outer, nextInner, nextOuter);
        inner = nextInner;
        outer = nextOuter;
    }
}

void Brush::dashedRing(Arc arc, float radius, float halfWidth, int dashes, Ink ink) {
    const float first = arc.from;
    for (int dash = 0; dash < dashes; ++dash) {
        arc.from = first + float(dash) / float(dashes);
        arc.to = arc.from + 0.58F / float(dashes);
        ring(arc, radius, halfWidth, ink);
    }
}

void Brush::band(const Arc& arc, float inner, float outer, Ink innerInk, Ink outerInk, float lift) {
    const int steps = stepsOf(arc, outer);
    if (inner == 0 && lift == 0 && arc.to - arc.from == 1) {
        disc(arc, outer, innerInk, outerInk);
        return;
    }
    const Point raised = arc.centre + up * lift;
    Point before = arc.spoke(arc.from);
    for (int step = 1; step <= steps; ++step) {
        const Point spoke = arc.spoke(blend(arc.from, arc.to, float(step) / float(steps)));
        sheet(arc.centre + before * inner, arc.centre + spoke * inner, raised + before * outer,
              raised + spoke * outer, innerInk, outerInk);
        before = spoke;
    }
}

void Brush::disc(const Arc& arc, float radius, Ink middleInk, Ink rimInk) {
    // A few wedges with their rims rounded out: software rendering pays by the length of each edge.
    constexpr int wedges = 6;
    const int stepsEach = stepsOf(arc, radius) / wedges + 1;
    const auto rim = [&](int step) {
        return inked(arc.centre + arc.spoke(float(step) / float(wedges * stepsEach)) * radius, rimInk);
    };
    for (int first = 0; first < wedges * stepsEach; first += stepsEach) {
        m_mesh.addFace({inked(arc.centre, middleInk), rim(first), rim(first + stepsEach)});
        for (int step = 0; step <= stepsEach; ++step)
            m_mesh.vertices.push_back(rim(first + step));
        m_mesh.cornerCounts.push_back(stepsEach + 1);
    }
}

void Brush::sheet(Point nearA, Point nearB, Point farA, Point farB, Ink nearInk, Ink farInk) {
    quad(inked(nearA, nearInk), inked(nearB, nearInk), inked(farA, farInk), inked(farB, farInk));
}

void Brush::quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
    m_mesh.addFace({a, b, d, c});
}

Point Brush::edge(Point position, Point across, float halfWidth) const {
    const Point sight = position - m_view.eye;
    const float apparent = Point::crossProduct(across, sight).length() / sight.lengthSquared();
    return across * std::max(halfWidth, thinnestLine * m_view.slope / std::max(apparent, 0.004F));
}

} // namespace golem::art
