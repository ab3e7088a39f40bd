#include "app/threefold/scene/Horizon.h"

#include "app/play/scene/shapes/Easing.h"

#include <utility>

namespace golem::art::side {
namespace {

// Shares of the screen's height.
constexpr float touching = 0.0003F;
constexpr float overlap = 0.004F; // Kept below the horizon, for what lies between two columns.

constexpr float stripColumns = 107; // A wide rectangle is cut into strips, each shortened on its own.

template <typename Action>
void forEachFace(const Mesh& mesh, Action action) {
    const Vertex* next = mesh.vertices.data();
    for (const int count : mesh.cornerCounts)
        action(std::span(std::exchange(next, next + count), count));
}

/// Its corners run from the bottom left, as Sketch::wall makes them.
bool isRectangle(std::span<const Vertex> face) {
    return face.size() == 4 && face[0].position.y() == face[1].position.y() &&
           face[2].position.y() == face[3].position.y() && face[0].position.x() == face[3].position.x() &&
           face[1].position.x() == face[2].position.x() && face[0].position.x() < face[1].position.x() &&
           face[0].position.y() < face[3].position.y();
}

Vertex between(const Vertex& from, const Vertex& to, float share) {
    return {blend(from.position, to.position, share), from.normal, blend(from.colour, to.colour, share),
            blend(from.extra, to.extra, share)};
}

} // namespace

Horizon::Horizon(const Lens& lens, float floorBack) : m_lens(lens) {
    m_heights.fill(seen({{0, 0, floorBack}}).y());
}

QVector2D Horizon::seen(const Vertex& corner) const {
    const QPointF spot = m_lens.project(corner.position);
    return {float(spot.x() * columns), float(1 - spot.y())};
}

Horizon::Bounds Horizon::boundsOf(std::span<const Vertex> face) const {
    Bounds bounds;
    for (const Vertex& corner : face) {
        const QVector2D spot = seen(corner);
        bounds.left = std::min(bounds.left, spot.x());
        bounds.right = std::max(bounds.right, spot.x());
        bounds.top = std::max(bounds.top, spot.y());
        bounds.middle += spot.y() / float(face.size());
    }
    return bounds;
}

float Horizon::lowestBetween(float left, float right) const {
    const auto column = [&](float x) { return m_heights.begin() + int(std::clamp(x, 0.0F, columns - 1.0F)); };
    return *std::min_element(column(left - 1), column(right + 1) + 1) - overlap;
}

void Horizon::raiseBy(const Mesh& layer, const Mesh& restOfIt) {
    std::vector<std::pair<float, std::span<const Vertex>>> faces;
    const auto gather = [&](std::span<const Vertex> face) {
        if (const Bounds bounds = boundsOf(face);
            bounds.top > lowestBetween(bounds.left, bounds.right) + overlap)
            faces.emplace_back(bounds.middle, face);
    };
    forEachFace(layer, gather);
    forEachFace(restOfIt, gather);
    // From the bottom up, and twice, since the order of sloping faces differs from column to column.
    std::ranges::sort(faces, {}, [](const auto& face) { return face.first; });
    std::vector<std::span<const Vertex>> floating;
    for (const auto& [middle, face] : faces)
        if (!raiseByFace(face))
            floating.push_back(face);
    for (const std::span<const Vertex> face : floating)
        raiseByFace(face);
}

/// It counts only where it stands on what is already solid. Returns whether all of it does.
bool Horizon::raiseByFace(std::span<const Vertex> face) {
    bool stands = true;
    const auto column = [](float x) { return int(std::clamp(std::ceil(x - 0.5F), 0.0F, float(columns))); };
    // Corners run anticlockwise: edges that go right are the face's foot, and those that go left its top.
    for (const bool top : {false, true}) {
        QVector2D from = seen(face.back());
        for (const Vertex& corner : face) {
            const QVector2D to = seen(corner);
            const auto [left, right] = top ? std::pair(to, from) : std::pair(from, to);
            from = to;
            if (left.x() >= right.x())
                continue;
            const float slope = (right.y() - left.y()) / (right.x() - left.x());
            for (int x = column(left.x()), end = column(right.x()); x < end; ++x) {
                const float y = left.y() + slope * (float(x) + 0.5F - left.x());
                if (!top)
                    m_feet[x] = y;
                else if (m_feet[x] <= m_heights[x] + touching)
                    m_heights[x] = std::max(m_heights[x], y);
                else
                    stands = false;
            }
        }
    }
    return stands;
}

void Horizon::addVisible(const Mesh& layer, Mesh& into) const {
    forEachFace(layer, [&](std::span<const Vertex> face) {
        if (isRectangle(face)) {
            addRectangle(face, into);
            return;
        }
        if (const Bounds bounds = boundsOf(face); bounds.top > lowestBetween(bounds.left, bounds.right)) {
            into.vertices.insert(into.vertices.end(), face.begin(), face.end());
            into.cornerCounts.push_back(int(face.size()));
        }
    });
}

void Horizon::addRectangle(std::span<const Vertex> face, Mesh& into) const {
    const QVector2D low = seen(face[0]);
    const QVector2D high = seen(face[2]);
    const auto hiddenShare = [&](float left, float right) {
        return ramp(low.y(), high.y(), lowestBetween(left, right));
    };
    const auto corner = [&](float x, float up) {
        const float along = ramp(low.x(), high.x(), x);
        return between(between(face[0], face[1], along), between(face[3], face[2], along), up);
    };
    const float end = std::min(high.x(), columns + 1.0F);
    const auto stripEnd = [&](float left) {
        return end - left < 1.5F * stripColumns ? end : left + stripColumns;
    };
    for (float left = std::max(low.x(), -1.0F); left < end;) {
        float right = stripEnd(left);
        const float hidden = hiddenShare(left, right);
        while (right < end && hiddenShare(right, stripEnd(right)) == hidden)
            right = stripEnd(right);
        if (hidden < 1)
            into.addFace({corner(left, hidden), corner(right, hidden), corner(right, 1), corner(left, 1)});
        left = right;
    }
}

} // namespace golem::art::side
