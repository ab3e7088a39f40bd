#include "app/play/scene/MeshGeometry.h"

namespace golem {

using art::Vertex;

namespace {

template <typename Item>
QByteArray bytesOf(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), qsizetype(items.size() * sizeof(Item))};
}

} // namespace

MeshGeometry::MeshGeometry() {
    setStride(sizeof(Vertex));
    addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
    addAttribute(Attribute::NormalSemantic, offsetof(Vertex, normal), Attribute::F32Type);
    addAttribute(Attribute::ColorSemantic, offsetof(Vertex, colour), Attribute::F32Type);
    addAttribute(Attribute::TexCoordSemantic, offsetof(Vertex, extra), Attribute::F32Type);
    addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
    show({}, 0);
}

void MeshGeometry::show(const art::Mesh& mesh, float reach) {
    // Qt refuses a mesh without vertices, so an empty one becomes a triangle of no size.
    static const art::Mesh nothing{std::vector<Vertex>(3), {3}};
    const art::Mesh& shown = mesh.vertices.empty() ? nothing : mesh;
    std::vector<std::uint32_t> triangles;
    triangles.reserve(3 * shown.vertices.size());
    std::uint32_t first = 0;
    for (const int count : shown.cornerCounts) {
        for (std::uint32_t last = first + 2; last < first + count; ++last)
            triangles.insert(triangles.end(), {first, last - 1, last});
        first += count;
    }
    setTriangles(triangles);
    showVertices(shown.vertices, reach);
}

void MeshGeometry::setTriangles(const std::vector<std::uint32_t>& corners) {
    setIndexData(bytesOf(corners));
}

void MeshGeometry::showVertices(const std::vector<Vertex>& vertices, float reach) {
    setVertexData(bytesOf(vertices));
    setBounds({-reach, 0, -reach}, {reach, 10, reach});
    update();
}

} // namespace golem
