#pragma once

#include "app/reader/Import.h"
#include "game/formats/characters/Character.h"

#include <assimp/scene.h>

#include <map>

namespace golem::reader {

/// As much of a material as the scene's light uses: a colour, a texture and a glow.
struct Material {
    Character::Finish finish;
    aiColor4D colour{1, 1, 1, 1}; ///< Linear.
    float glow = 0;
    bool invisible = false;
    unsigned uvSet = 0;
    aiMatrix3x3 uvTransform; ///< From Assimp's coordinates to the texture's, whose v runs down.
};

/// Adds each texture to the character when a material first needs it.
class Materials {
public:
    Materials(Import& file, Character& character) : m_file(file), m_character(character) {}

    Material read(const aiMaterial& source);

private:
    /// -1, with a warning, if it cannot be had.
    int texture(const std::string& reference);

    Import& m_file;
    Character& m_character;
    std::map<std::string, int> m_textures;
};

} // namespace golem::reader
