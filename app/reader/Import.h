#pragma once

#include "app/reader/Files.h"

#include <assimp/Importer.hpp>

namespace golem::reader {

/// A model file as Assimp reads it, in triangles. Only its glTF 2 and FBX readers ever see the bytes.
class Import {
public:
    /// Throws BadInput with the cause.
    Import(const QString& path, References& references);

    const aiScene& scene() const { return *m_importer.GetScene(); }
    References& references() { return m_references; }
    bool isFbx() const { return m_fbx; }

private:
    References& m_references;
    Assimp::Importer m_importer;
    bool m_fbx = false;
};

std::string outOfMemory();

} // namespace golem::reader
