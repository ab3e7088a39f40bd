#include "app/play/scene/rigs/SkinnedRig.h"

#include "app/play/scene/rigs/Box.h"

#include <QSize>

#include <utility>

namespace golem {
namespace {

/// What its colours are multiplied by. A dark model is lifted, or it would be lost against the night.
float exposureFor(const Character& character) {
    constexpr float wanted = 0.45F; // The mean of its brightest channel.
    constexpr float most = 2.2F;
    double total = 0;
    double count = 0;
    for (const Character::Part& part : character.parts)
        for (const Character::Vertex& vertex : part.vertices) {
            art::Colour colour = art::pointOf(vertex.colour);
            if (part.finish.texture >= 0) {
                const Character::Texture& texture = character.textures[part.finish.texture];
                const auto along = [](float share, int pixels) {
                    return std::size_t((share - std::floor(share)) * float(pixels - 1));
                };
                const std::uint8_t* texel =
                    &texture.rgba[4 * (along(vertex.uv[1], texture.height) * std::size_t(texture.width) +
                                       along(vertex.uv[0], texture.width))];
                colour *= art::Colour(texel[0], texel[1], texel[2]) / 255;
            }
            total += std::max({colour.x(), colour.y(), colour.z()});
            ++count;
        }
    return float(std::clamp(wanted * count / std::max(total, 1e-6), 1.0, double(most)));
}

} // namespace

RigSurface::RigSurface(const Character& character, const std::vector<const Character::Part*>& parts,
                       float exposure)
    : m_finish(parts.front()->finish) {
    std::vector<std::uint32_t> corners;
    for (const Character::Part* part : parts) {
        for (const std::uint32_t corner : part->corners)
            corners.push_back(corner + std::uint32_t(m_rest.size()));
        m_rest.insert(m_rest.end(), part->vertices.begin(), part->vertices.end());
    }
    for (const Character::Vertex& vertex : m_rest)
        m_bent.push_back({.colour{art::pointOf(vertex.colour) * exposure, vertex.colour[3]},
                          .extra{vertex.uv[0], vertex.uv[1]}});
    m_geometry.setTriangles(corners);
    m_geometry.showVertices(m_bent, 0);

    static const Character::Texture blank{1, 1, {255, 255, 255, 255}};
    const Character::Texture& texture = m_finish.texture < 0 ? blank : character.textures[m_finish.texture];
    m_picture.setSize({texture.width, texture.height});
    m_picture.setFormat(QQuick3DTextureData::RGBA8);
    m_picture.setTextureData(
        {reinterpret_cast<const char*>(texture.rgba.data()), qsizetype(texture.rgba.size())});
}

QString RigSurface::shader() const {
    return m_finish.texture < 0 ? "bare" : m_finish.cutOut ? "cutout" : "textured";
}

void RigSurface::bend(const art::JointFrames& joints) {
    constexpr float reach = 12; // Units.
    auto bent = m_bent.begin();
    for (const Character::Vertex& vertex : m_rest) {
        std::array<float, 16> frame{};
        for (std::size_t place = 0; place < vertex.weights.size() && vertex.weights[place] > 0; ++place) {
            const float* joint = joints[vertex.joints[place]].constData();
            for (std::size_t cell = 0; cell < frame.size(); ++cell)
                frame[cell] += joint[cell] * vertex.weights[place];
        }
        const auto turned = [&](const Character::Vector& given) {
            return art::pointOf(frame) * given[0] + art::pointOf(&frame[4]) * given[1] +
                   art::pointOf(&frame[8]) * given[2];
        };
        bent->position = turned(vertex.position) + art::pointOf(&frame[12]);
        bent->normal = turned(vertex.normal);
        ++bent;
    }
    m_geometry.showVertices(m_bent, reach);
}

QVariantList SkinnedRig::surfaces() const {
    QVariantList all;
    for (const auto& surface : m_surfaces)
        all << QVariant::fromValue(surface.get());
    return all;
}

void SkinnedRig::show(const std::shared_ptr<const art::Skeleton>& skeleton, const Names& hiddenParts) {
    if (skeleton == m_skeleton && hiddenParts == m_hiddenParts)
        return;
    m_skeleton = skeleton;
    m_hiddenParts = hiddenParts;
    auto old = std::exchange(m_surfaces, {});
    std::vector<const Character::Part*> left;
    if (skeleton)
        left = shownParts(skeleton->character(), hiddenParts);
    const float exposure = skeleton ? exposureFor(skeleton->character()) : 1;
    while (!left.empty()) {
        const auto alike =
            std::ranges::stable_partition(left, [finish = left.front()->finish](const Character::Part* part) {
                return part->finish != finish;
            });
        m_surfaces.push_back(std::make_unique<RigSurface>(skeleton->character(),
                                                          std::vector(alike.begin(), alike.end()), exposure));
        left.erase(alike.begin(), alike.end());
    }
    emit surfacesChanged();
    for (auto& surface : old) { // The nodes that showed them go a little later too.
        surface->setParent(this);
        surface.release()->deleteLater();
    }
}

void SkinnedRig::bend(const art::JointFrames& joints) {
    for (const auto& surface : m_surfaces)
        surface->bend(joints);
}

std::vector<const Character::Part*> shownParts(const Character& character, const Names& hiddenParts) {
    std::vector<const Character::Part*> shown;
    for (const Character::Part& part : character.parts)
        if (std::ranges::count(hiddenParts, character.nodes[part.node].name) == 0)
            shown.push_back(&part);
    return shown.empty() && !hiddenParts.empty() ? shownParts(character, {}) : shown;
}

} // namespace golem
