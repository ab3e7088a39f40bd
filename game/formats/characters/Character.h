#pragma once

#include "game/preset/Value.h"

#include <array>
#include <cstdint>
#include <vector>

namespace golem {

/// What a model file holds that the game can show, in the file's own units with +y up.
struct Character {
    using Vector = std::array<float, 3>;
    using Four = std::array<float, 4>;

    /// Every node comes after its parent. Its values are relative to that.
    struct Node {
        std::string name;
        int parent = -1;
        Vector position{};
        Four rotation{1, 0, 0, 0}; ///< A quaternion, with its scalar first.
        Vector scale{1, 1, 1};
    };

    /// What vertices follow: a bone, or the node of a rigid part.
    struct Joint {
        int node = 0;
        std::array<float, 16> fromMesh{}; ///< Into the node's frame, row by row.

        auto operator<=>(const Joint&) const = default;
    };

    struct Vertex {
        Vector position{};
        Vector normal{};
        Four colour{};             ///< As displayed, then how much it lights itself.
        std::array<float, 2> uv{}; ///< From the texture's top left.
        std::array<std::uint16_t, 4> joints{};
        Four weights{}; ///< Heaviest first. They add up to 1.
    };

    struct Finish {
        int texture = -1;
        bool twoSided = false;
        bool cutOut = false; ///< Its texture's clear pixels are holes.

        bool operator==(const Finish&) const = default;
    };

    /// One node's mesh in one material. Parts share the name of their node.
    struct Part {
        int node = 0;
        bool skinned = false;
        Finish finish;
        std::vector<Vertex> vertices;
        std::vector<std::uint32_t> corners; ///< Three to a triangle, anticlockwise.
    };

    struct Key {
        float seconds = 0;
        Four value{};
    };

    struct Track {
        int node = 0;
        std::vector<Key> positions, rotations, scales; ///< Each by rising time.
    };

    struct Clip {
        std::string name; ///< No two share one.
        double seconds = 0;
        std::vector<Track> tracks;
    };

    struct Texture {
        int width = 0;
        int height = 0;
        std::vector<std::uint8_t> rgba;
    };

    std::vector<Node> nodes;
    std::vector<Joint> joints;
    std::vector<Part> parts;
    std::vector<Clip> clips;
    std::vector<Texture> textures;
    int bones = 0;  ///< The joints of its skeletons.
    Names files;    ///< Those that it refers to, found or not.
    Names warnings; ///< Of what it lacks but can do without, such as a texture.

    std::size_t triangles() const;
    /// Each once, in the file's order.
    Names partNames() const;
    /// -1 if it has none of that name.
    int clipNamed(const std::string& name) const;
};

/// What passes from the reading program to the game. Unpacking throws BadInput unless every index is in range
/// and every number finite.
std::string packed(const Character& character);
Character unpacked(std::string_view bytes);

} // namespace golem
