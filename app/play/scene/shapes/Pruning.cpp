#include "app/play/scene/shapes/Pruning.h"

#include <algorithm>

namespace golem::art {
namespace {

using Face = std::vector<Vertex>;

std::vector<Face> facesOf(const Mesh& mesh) {
    std::vector<Face> faces;
    auto first = mesh.vertices.begin();
    for (const int count : mesh.cornerCounts) {
        faces.emplace_back(first, first + count);
        first += count;
    }
    return faces;
}

void append(Mesh& mesh, const Face& face) {
    mesh.vertices.insert(mesh.vertices.end(), face.begin(), face.end());
    mesh.cornerCounts.push_back(int(face.size()));
}

/// The length of the lines that cut the face into triangles, if they all start at this corner.
float fanLength(const Face& face, const Vertex& hub) {
    const auto first = std::size_t(&hub - face.data());
    float total = 0;
    for (std::size_t step = 2; step + 1 < face.size(); ++step)
        total += hub.position.distanceToPoint(face[(first + step) % face.size()].position);
    return total;
}

} // namespace

Mesh welded(const Mesh& mesh, float distance) {
    Mesh result;
    std::vector<Point> kept;
    for (Face& face : facesOf(mesh)) {
        for (Vertex& corner : face) {
            const auto twin = std::ranges::find_if(
                kept, [&](Point point) { return point.distanceToPoint(corner.position) <= distance; });
            corner.position = twin == kept.end() ? kept.emplace_back(corner.position) : *twin;
        }
        face.erase(std::ranges::unique(face, {}, &Vertex::position).begin(), face.end());
        if (face.back().position == face.front().position)
            face.pop_back();
        if (face.size() < 3)
            continue;
        std::ranges::rotate(face, std::ranges::min_element(
                                      face, {}, [&](const Vertex& hub) { return fanLength(face, hub); }));
        append(result, face);
    }
    return result;
}

Mesh uncovered(const Mesh& mesh, const Mesh& cover, float slack) {
    const std::vector<Face> walls = facesOf(cover);
    const auto inside = [&](const Vertex& corner) {
        return std::ranges::all_of(walls, [&](const Face& wall) {
            return corner.position.distanceToPlane(wall[0].position, wall[0].normal) <= slack;
        });
    };
    Mesh result;
    for (const Face& face : facesOf(mesh))
        if (!std::ranges::all_of(face, inside))
            append(result, face);
    return result;
}

} // namespace golem::art
