#include "app/threefold/scene/scenery/Layer.h"

namespace golem::art::side {
namespace {

/// Units by which a piece may hang over its tile's end, and perspective widen the view.
constexpr float overhang = 26;
/// Shifts are whole steps, so sums with them are exact and two tiles meet on the very same line.
constexpr double stepsPerUnit = 1024;

} // namespace

Faces::Faces(const Mesh& mesh, std::span<const Point> normals) : vertices(mesh.vertices) {
    int first = 0;
    for (const int count : mesh.cornerCounts) {
        const Point start = vertices[first].position;
        Extent extent{first, count, normals[extents.size()], start, start};
        for (const Vertex& corner : std::span(vertices).subspan(first, count)) {
            for (int axis = 0; axis < 3; ++axis) {
                extent.low[axis] = std::min(extent.low[axis], corner.position[axis]);
                extent.high[axis] = std::max(extent.high[axis], corner.position[axis]);
            }
        }
        extents.push_back(extent);
        first += count;
    }
    // What is covered is then never shaded.
    std::ranges::stable_sort(extents, std::greater(), [](const Extent& extent) {
        return extent.normal.isNull() ? 0 : extent.low.z() + extent.high.z();
    });
}

void Placement::repeat(const Faces& faces, Mesh& into) const {
    const Point eye = lens.eye();
    const double middle = std::round((lens.x - shift) * stepsPerUnit) / stepsPerUnit;
    const double reach = lens.halfWidth + overhang;
    const auto widening = [&](float z) { return remoteness > 0 ? 1 : 1 - z / Lens::distance; };
    for (auto tile = long(std::floor((middle - reach) / tileWidth));
         double(tile) * tileWidth < middle + reach; ++tile) {
        const Point ownEye(float(middle - double(tile) * tileWidth), eye.y(), eye.z());
        for (const Faces::Extent& face : faces.extents) {
            const float half = lens.halfWidth * widening(face.low.z());
            if (face.high.x() < ownEye.x() - half || face.low.x() > ownEye.x() + half ||
                face.low.y() > eye.y() + (lens.top - eye.y()) * widening(face.high.z()) + 1 ||
                face.high.y() < eye.y() + (lens.bottom - eye.y()) * widening(face.low.z()) ||
                Point::dotProduct(face.normal, ownEye - faces.vertices[face.first].position) < 0)
                continue;
            for (Vertex corner : std::span(faces.vertices).subspan(face.first, face.count)) {
                Point sight = corner.position - ownEye;
                if (remoteness > 0)
                    sight = Point(sight.x(), sight.y(), -Lens::distance) *
                            (remoteness - corner.position.z() / Lens::distance);
                corner.position = eye + sight;
                into.vertices.push_back(corner);
            }
            into.cornerCounts.push_back(face.count);
        }
    }
}

} // namespace golem::art::side
