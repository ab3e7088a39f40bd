#include "app/meshes/MeshGeometry.h"

namespace golem {

using art::Vertex;

MeshGeometry::MeshGeometry() {
    setStride(sizeof(Vertex));
    addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
    addAttribute(Attribute::NormalSemantic, offsetof(Vertex, normal), Attribute::F32Type);
    addAttribute(Attribute::ColorSemantic, offsetof(Vertex, colour), Attribute::F32Type);
    addAttribute(Attribute::TexCoordSemantic, offsetof(Vertex, extra), Attribute::F32Type);
    show({}, 0);
}

void MeshGeometry::show(const art::Mesh& mesh, float reach) {
    // Qt refuses a mesh without vertices, so an empty one becomes a triangle of no size.
    static constexpr std::array<Vertex, 3> nothing{};
    const std::span<const Vertex> vertices =
        mesh.vertices.empty() ? std::span<const Vertex>(nothing) : mesh.vertices;
    setVertexData(
        QByteArray(reinterpret_cast<const char*>(vertices.data()), qsizetype(vertices.size_bytes())));
    setBounds({-reach, 0, -reach}, {reach, 10, reach});
    update();
}

} // namespace golem
