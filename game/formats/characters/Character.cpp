#include "game/formats/characters/Character.h"

#include "game/preset/BadInput.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace golem {
namespace {

void require(bool holds) {
    if (!holds)
        throw BadInput("is damaged: it holds numbers or references that cannot be right");
}

struct Packer {
    std::string bytes;

    void copy(const void* from, std::size_t size) { bytes.append(static_cast<const char*>(from), size); }
    void fit(const auto& /*list*/, std::size_t /*count*/) {}
};

struct Unpacker {
    std::string_view bytes;

    void copy(void* to, std::size_t size) {
        require(size <= bytes.size());
        std::copy_n(bytes.data(), size, static_cast<char*>(to));
        bytes.remove_prefix(size);
    }
    void fit(auto& list, std::size_t count) const {
        require(count <= bytes.size());
        list.resize(count);
    }
};

/// One walk serves both ways. The two programs are built together, so plain values pass as their bytes.
template <typename Archive, typename Item>
void pass(Archive& archive, Item& item) {
    using Plain = std::remove_const_t<Item>;
    const auto each = [&](auto&... members) { (pass(archive, members), ...); };
    if constexpr (std::is_trivially_copyable_v<Plain>) {
        archive.copy(&item, sizeof item);
    } else if constexpr (std::is_same_v<Plain, Character::Node>) {
        each(item.name, item.parent, item.position, item.rotation, item.scale);
    } else if constexpr (std::is_same_v<Plain, Character::Part>) {
        each(item.node, item.skinned, item.finish, item.vertices, item.corners);
    } else if constexpr (std::is_same_v<Plain, Character::Track>) {
        each(item.node, item.positions, item.rotations, item.scales);
    } else if constexpr (std::is_same_v<Plain, Character::Clip>) {
        each(item.name, item.seconds, item.tracks);
    } else if constexpr (std::is_same_v<Plain, Character::Texture>) {
        each(item.width, item.height, item.rgba);
    } else if constexpr (std::is_same_v<Plain, Character>) {
        each(item.nodes, item.joints, item.parts, item.clips, item.textures, item.bones, item.files,
             item.warnings);
    } else {
        std::size_t count = item.size();
        pass(archive, count);
        archive.fit(item, count);
        if constexpr (std::is_trivially_copyable_v<typename Plain::value_type>)
            archive.copy(item.data(), count * sizeof(typename Plain::value_type));
        else
            for (auto& member : item)
                pass(archive, member);
    }
}

void requireFinite(const auto&... arrays) {
    constexpr float largest = 1e12F; // Its square is still finite.
    require((std::ranges::all_of(arrays, [](float number) { return std::abs(number) < largest; }) && ...));
}

void requireIndex(std::ptrdiff_t index, const auto& list, int least = 0) {
    require(index >= least && index < std::ssize(list));
}

void validate(const Character& character, const Character::Part& part) {
    requireIndex(part.node, character.nodes);
    requireIndex(part.finish.texture, character.textures, -1);
    require(!part.corners.empty() && part.corners.size() % 3 == 0);
    for (const std::uint32_t corner : part.corners)
        requireIndex(corner, part.vertices);
    for (const Character::Vertex& vertex : part.vertices) {
        requireFinite(vertex.position, vertex.normal, vertex.colour, vertex.uv, vertex.weights);
        requireIndex(std::ranges::max(vertex.joints), character.joints);
    }
}

void validate(const Character& character, const Character::Clip& clip) {
    require(clip.seconds >= 0 && std::isfinite(clip.seconds));
    for (const Character::Track& track : clip.tracks) {
        requireIndex(track.node, character.nodes);
        for (const auto* keys : {&track.positions, &track.rotations, &track.scales}) {
            for (const Character::Key& key : *keys)
                requireFinite(key.value, std::array{key.seconds});
            require(std::ranges::is_sorted(*keys, {}, &Character::Key::seconds));
        }
    }
}

} // namespace

std::size_t Character::triangles() const {
    std::size_t corners = 0;
    for (const Part& part : parts)
        corners += part.corners.size();
    return corners / 3;
}

Names Character::partNames() const {
    Names names;
    for (const Part& part : parts)
        if (std::ranges::count(names, nodes[part.node].name) == 0)
            names.push_back(nodes[part.node].name);
    return names;
}

int Character::clipNamed(const std::string& name) const {
    const auto found = std::ranges::find(clips, name, &Clip::name);
    return found == clips.end() ? -1 : int(found - clips.begin());
}

std::string packed(const Character& character) {
    Packer packer;
    pass(packer, character);
    return packer.bytes;
}

Character unpacked(std::string_view bytes) {
    Character character;
    Unpacker unpacker{bytes};
    pass(unpacker, character);
    require(!character.parts.empty());
    for (const Character::Node& node : character.nodes) {
        require(node.parent >= -1 && node.parent < &node - character.nodes.data());
        requireFinite(node.position, node.rotation, node.scale);
    }
    for (const Character::Joint& joint : character.joints) {
        requireIndex(joint.node, character.nodes);
        requireFinite(joint.fromMesh);
    }
    for (const Character::Part& part : character.parts)
        validate(character, part);
    for (const Character::Clip& clip : character.clips)
        validate(character, clip);
    for (const Character::Texture& texture : character.textures)
        require(texture.width > 0 && texture.height > 0 &&
                texture.rgba.size() == 4 * std::size_t(texture.width) * std::size_t(texture.height));
    return character;
}

} // namespace golem
