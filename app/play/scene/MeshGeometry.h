#pragma once

#include "app/play/scene/shapes/Mesh.h"

#include <QQuick3DGeometry>

namespace golem {

/// Hands a Mesh to Qt Quick 3D.
class MeshGeometry : public QQuick3DGeometry {
public:
    MeshGeometry();

    /// `reach` bounds it, in units from the arena's centre.
    void show(const art::Mesh& mesh, float reach);
    /// For faces that share corners: three indices to a triangle. The vertices follow, as often as they move.
    void setTriangles(const std::vector<std::uint32_t>& corners);
    void showVertices(const std::vector<art::Vertex>& vertices, float reach);
};

} // namespace golem
