#pragma once

#include <QByteArray>

namespace golem::reader {

/// A .glb or .gltf as Assimp should get it: with a name of its own for each node, since clips and skins find
/// nodes by name. Throws BadInput for what Assimp would read wrongly without a word.
QByteArray preparedGltf(const QByteArray& file);

} // namespace golem::reader
