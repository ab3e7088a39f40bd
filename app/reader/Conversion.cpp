#include "app/reader/Conversion.h"

#include "app/reader/Materials.h"
#include "game/formats/characters/ModelFile.h"
#include "game/preset/BadInput.h"

#include <QHash>

#include <cmath>
#include <numeric>
#include <set>
#include <span>

namespace golem::reader {
namespace {

using Vertex = Character::Vertex;

void requireWithin(std::size_t count, int limit, const char* what) {
    if (count > std::size_t(limit))
        throw BadInput("has more than the limit of " + std::to_string(limit) + ' ' + what);
}

Character::Vector vectorOf(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

Character::Four fourOf(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z, 0};
}

Character::Four fourOf(const aiQuaternion& turn) {
    return {turn.w, turn.x, turn.y, turn.z};
}

/// An FBX says which of its axes are up and forward. Later releases of Assimp turn its root by themselves.
aiMatrix4x4 rootOf(const aiScene& scene) {
    const aiMatrix4x4& given = scene.mRootNode->mTransformation;
    if (!scene.mMetaData || given.a1 <= 0 || given.b2 <= 0 || given.c3 <= 0)
        return given;
    aiMatrix4x4 turn;
    int row = 0;
    for (const std::string key : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        int axis = row;
        int sign = 1;
        scene.mMetaData->Get(key, axis);
        scene.mMetaData->Get(key + "Sign", sign);
        for (int column = 0; column < 3; ++column)
            turn[row][column] = column != axis ? 0.0F : sign < 0 ? -1.0F : 1.0F;
        ++row;
    }
    return turn.Determinant() > 0 ? turn * given : given;
}

/// Keeps the four heaviest.
void addWeight(Vertex& vertex, std::uint16_t joint, float weight) {
    for (std::size_t place = 0; place < vertex.weights.size(); ++place)
        if (weight > vertex.weights[place]) {
            std::swap(weight, vertex.weights[place]);
            std::swap(joint, vertex.joints[place]);
        }
}

template <typename Key>
std::vector<Character::Key> keysOf(const Key* first, unsigned count, double ticksPerSecond) {
    std::vector<Character::Key> keys;
    for (const Key& key : std::span(first, count))
        keys.push_back({float(key.mTime / ticksPerSecond), fourOf(key.mValue)});
    std::ranges::stable_sort(keys, {}, &Character::Key::seconds);
    return keys;
}

/// A clip that was cut from a longer take may keep that take's times.
void startAtFirstKey(Character::Clip& clip) {
    constexpr float lateStart = 0.1F; // Seconds. Many exporters begin on the first frame after 0.
    std::vector<Character::Key*> keys;
    for (Character::Track& track : clip.tracks)
        for (auto* list : {&track.positions, &track.rotations, &track.scales})
            for (Character::Key& key : *list)
                if (list->size() > 1)
                    keys.push_back(&key);
    if (keys.empty())
        return;
    const auto [first, last] = std::ranges::minmax(keys, {}, &Character::Key::seconds);
    const float start = first->seconds;
    if (start < lateStart)
        return;
    clip.seconds = last->seconds - start;
    for (Character::Key* key : keys)
        key->seconds -= start;
}

class Converter {
public:
    explicit Converter(Import& file) : m_file(file), m_scene(file.scene()), m_materials(file, m_character) {}

    Character convert() {
        addNode(*m_scene.mRootNode, -1,
                m_file.isFbx() ? rootOf(m_scene) : m_scene.mRootNode->mTransformation);
        for (std::size_t node = 0; node < m_sources.size(); ++node)
            for (const unsigned mesh : std::span(m_sources[node]->mMeshes, m_sources[node]->mNumMeshes))
                addPart(int(node), *m_scene.mMeshes[mesh]);
        if (m_character.parts.empty())
            throw BadInput(m_scene.mNumAnimations > 0
                               ? "holds animations but no mesh. Export the character with them"
                               : "holds no mesh");
        requireWithin(m_scene.mNumAnimations, modelLimits::clips, "clips");
        for (const aiAnimation* animation : std::span(m_scene.mAnimations, m_scene.mNumAnimations))
            addClip(*animation);
        // An FBX's skin leaves out the joints at the ends of limbs, which move nothing.
        for (int node = 0; m_file.isFbx() && node < std::ssize(m_sources); ++node)
            if (m_bones.contains(m_character.nodes[node].parent) && m_sources[node]->mNumMeshes == 0)
                m_bones.insert(node);
        m_character.bones = int(m_bones.size());
        m_character.files = m_file.references().sought();
        return m_character;
    }

private:
    void addNode(const aiNode& source, int parent, const aiMatrix4x4& place) {
        const int index = int(m_sources.size());
        m_sources.push_back(&source);
        requireWithin(m_sources.size(), modelLimits::nodes, "nodes");
        m_places.push_back(parent < 0 ? place : m_places[parent] * place);
        // An FBX often gives a mesh the name of its bone, and then it is the bone that is meant.
        if (const auto [named, first] = m_nodesByName.try_emplace(source.mName.C_Str(), index);
            !first && m_sources[named->second]->mNumMeshes > 0)
            named->second = index;
        aiVector3D scale;
        aiVector3D position;
        aiQuaternion rotation;
        place.Decompose(scale, rotation, position);
        const std::string name = cleanName(source.mName.C_Str());
        m_character.nodes.push_back({name.empty() ? "node" + std::to_string(index) : name, parent,
                                     vectorOf(position), fourOf(rotation), vectorOf(scale)});
        for (const aiNode* child : std::span(source.mChildren, source.mNumChildren))
            addNode(*child, index, child->mTransformation);
    }

    std::uint16_t jointFor(int node, const aiMatrix4x4& fromMesh) {
        Character::Joint joint{node};
        for (unsigned cell = 0; cell < joint.fromMesh.size(); ++cell)
            joint.fromMesh[cell] = fromMesh[cell / 4][cell % 4];
        const auto [known, first] = m_joints.try_emplace(joint, std::uint16_t(m_character.joints.size()));
        if (first)
            m_character.joints.push_back(joint);
        requireWithin(m_character.joints.size(), 2 * modelLimits::nodes, "joints, counted for each mesh");
        return known->second;
    }

    /// With their joints and weights alone.
    std::vector<Vertex> weighted(int node, const aiMesh& mesh) {
        std::vector<Vertex> vertices(mesh.mNumVertices);
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            const auto named = m_nodesByName.find(bone->mName.C_Str());
            if (named == m_nodesByName.end())
                throw BadInput("is damaged: its skin names a bone that it lacks, " +
                               inQuotes(cleanName(bone->mName.C_Str())));
            m_bones.insert(named->second);
            requireWithin(m_bones.size(), modelLimits::joints, "joints");
            std::optional<std::uint16_t> joint;
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights))
                if (weight.mWeight > 0 && weight.mVertexId < vertices.size()) {
                    joint = joint ? *joint : jointFor(named->second, bone->mOffsetMatrix);
                    addWeight(vertices[weight.mVertexId], *joint, weight.mWeight);
                }
        }
        for (Vertex& vertex : vertices) {
            if (vertex.weights[0] == 0)
                addWeight(vertex, jointFor(node, {}), 1);
            const float total = std::accumulate(vertex.weights.begin(), vertex.weights.end(), 0.0F);
            for (float& weight : vertex.weights)
                weight /= total;
        }
        return vertices;
    }

    static void paint(Vertex& vertex, const aiMesh& mesh, unsigned index, const Material& material,
                      bool ownColours) {
        const aiColor4D linear = ownColours ? material.colour * mesh.mColors[0][index] : material.colour;
        for (unsigned channel = 0; channel < 3; ++channel)
            vertex.colour[channel] = std::pow(std::clamp(linear[channel], 0.0F, 1.0F), 1 / 2.2F);
        vertex.colour[3] = material.glow;
        if (material.finish.texture >= 0 && mesh.HasTextureCoords(material.uvSet)) {
            const aiVector3D given = mesh.mTextureCoords[material.uvSet][index];
            const aiVector3D uv = material.uvTransform * aiVector3D(given.x, given.y, 1);
            vertex.uv = {uv.x, uv.y};
        }
    }

    void addPart(int node, const aiMesh& mesh) {
        m_faces += mesh.mNumFaces;
        requireWithin(m_faces, modelLimits::triangles, "triangles");
        const Material material = m_materials.read(*m_scene.mMaterials[mesh.mMaterialIndex]);
        const std::vector<Vertex> vertices = weighted(node, mesh);
        // Beside a texture, an FBX's vertex colours are usually masks for some shader.
        const bool ownColours = mesh.HasVertexColors(0) && !(m_file.isFbx() && material.finish.texture >= 0);
        const bool mirrored = !mesh.HasBones() && m_places[node].Determinant() < 0;
        Character::Part part{node, mesh.HasBones(), material.finish};
        QHash<QByteArray, std::uint32_t> welded;
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            const std::span indices(face.mIndices, face.mNumIndices);
            if (indices.size() != 3 || std::ranges::max(indices) >= mesh.mNumVertices)
                continue;
            const aiVector3D first = mesh.mVertices[indices[0]];
            const aiVector3D flat =
                (mesh.mVertices[indices[1]] - first) ^ (mesh.mVertices[indices[2]] - first);
            for (const unsigned index : {indices[0], indices[mirrored ? 2 : 1], indices[mirrored ? 1 : 2]}) {
                Vertex vertex = vertices[index];
                vertex.position = vectorOf(mesh.mVertices[index]);
                const bool given = mesh.HasNormals() && mesh.mNormals[index].SquareLength() > 0;
                vertex.normal = vectorOf(aiVector3D(given ? mesh.mNormals[index] : flat).NormalizeSafe());
                paint(vertex, mesh, index, material, ownColours);
                const QByteArray bytes(reinterpret_cast<const char*>(&vertex), sizeof vertex);
                if (!welded.contains(bytes)) {
                    welded[bytes] = std::uint32_t(part.vertices.size());
                    part.vertices.push_back(vertex);
                }
                part.corners.push_back(welded[bytes]);
            }
        }
        if (!part.corners.empty() && !material.invisible)
            m_character.parts.push_back(std::move(part));
    }

    void addClip(const aiAnimation& animation) {
        const double rate = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 25;
        const std::string given = cleanName(animation.mName.C_Str());
        Character::Clip clip{given, std::max(0.0, animation.mDuration / rate)};
        for (std::size_t number = m_character.clips.size() + 1;
             clip.name.empty() || m_character.clipNamed(clip.name) >= 0; ++number)
            clip.name = (given.empty() ? "Clip" : given) + ' ' + std::to_string(number);
        for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels))
            if (const auto named = m_nodesByName.find(channel->mNodeName.C_Str());
                named != m_nodesByName.end())
                clip.tracks.push_back({named->second,
                                       keysOf(channel->mPositionKeys, channel->mNumPositionKeys, rate),
                                       keysOf(channel->mRotationKeys, channel->mNumRotationKeys, rate),
                                       keysOf(channel->mScalingKeys, channel->mNumScalingKeys, rate)});
        startAtFirstKey(clip);
        m_character.clips.push_back(std::move(clip));
    }

    Import& m_file;
    const aiScene& m_scene;
    Character m_character;
    Materials m_materials;
    std::vector<const aiNode*> m_sources; ///< Of each node.
    std::vector<aiMatrix4x4> m_places;    ///< Of each node, at rest.
    std::map<std::string, int> m_nodesByName;
    std::map<Character::Joint, std::uint16_t> m_joints;
    std::set<int> m_bones;
    std::size_t m_faces = 0;
};

} // namespace

Character characterIn(Import& file) {
    return Converter(file).convert();
}

} // namespace golem::reader
