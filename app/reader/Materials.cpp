#include "app/reader/Materials.h"

#include "game/formats/characters/ModelFile.h"
#include "game/preset/BadInput.h"

#include <QBuffer>
#include <QImageReader>
#include <assimp/GltfMaterial.h>

#include <cmath>

namespace golem::reader {
namespace {

/// Pixels along a side. A boss is never seen larger, and a model with many textures needs less of each.
int keptSize(std::size_t earlierTextures) {
    return earlierTextures < 2 ? 2048 : earlierTextures < 12 ? 1024 : 512;
}

/// Null if it is no picture. Only plain picture formats are tried: an SVG could refer to more files.
QImage decoded(QByteArray bytes, const std::string& name) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    for (const char* format : {"png", "jpeg", "bmp", "webp", "tiff", "tga"}) {
        buffer.seek(0);
        QImageReader picture(&buffer, format);
        picture.setAutoDetectImageFormat(false);
        if (!picture.canRead())
            continue;
        if (std::max(picture.size().width(), picture.size().height()) > modelLimits::texturePixels)
            throw BadInput("its texture " + name + " is larger than the limit of " +
                           std::to_string(modelLimits::texturePixels) + " pixels a side");
        QImageReader::setAllocationLimit(0); // The process has its own.
        return picture.read();
    }
    return {};
}

/// Assimp turns v over, and moves KHR_texture_transform's pivot to suit. This undoes both.
aiMatrix3x3 uvTransformOf(const aiUVTransform& given, bool fbx) {
    const aiVector2D scale = given.mScaling;
    if (fbx)
        return {scale.x, 0, given.mTranslation.x, 0, -scale.y, 1 - given.mTranslation.y, 0, 0, 1};
    const float cos = std::cos(given.mRotation);
    const float sin = -std::sin(given.mRotation);
    const float right = given.mTranslation.x - scale.x * (sin - cos + 1) / 2;
    const float down = scale.y * (sin + cos - 1) / 2 + 1 - scale.y - given.mTranslation.y;
    return aiMatrix3x3(cos * scale.x, sin * scale.y, right, -sin * scale.x, cos * scale.y, down, 0, 0, 1) *
           aiMatrix3x3(1, 0, 0, 0, -1, 1, 0, 0, 1);
}

bool hasClearPixels(const Character::Texture& texture) {
    for (std::size_t alpha = 3; alpha < texture.rgba.size(); alpha += 4)
        if (texture.rgba[alpha] < 128)
            return true;
    return false;
}

} // namespace

Material Materials::read(const aiMaterial& source) {
    Material material;
    source.Get(AI_MATKEY_COLOR_DIFFUSE, material.colour);
    int twoSided = 0;
    source.Get(AI_MATKEY_TWOSIDED, twoSided);
    material.finish.twoSided = twoSided != 0;
    aiString alphaMode("OPAQUE");
    source.Get(AI_MATKEY_GLTF_ALPHAMODE, alphaMode);
    const bool usesAlpha = alphaMode != aiString("OPAQUE");
    material.invisible = usesAlpha && material.colour.a < 0.25F; // Glass, which would hide what is behind it.

    aiUVTransform transform;
    if (aiString path;
        source.GetTexture(aiTextureType_DIFFUSE, 0, &path, nullptr, &material.uvSet) == AI_SUCCESS) {
        const int index = material.finish.texture = texture(path.C_Str());
        source.Get(AI_MATKEY_UVTRANSFORM(aiTextureType_DIFFUSE, 0), transform);
        material.finish.cutOut = index >= 0 &&
                                 (usesAlpha || source.GetTextureCount(aiTextureType_OPACITY) > 0) &&
                                 hasClearPixels(m_character.textures[index]);
        if (m_file.isFbx() && index >= 0) // There a texture replaces the colour.
            material.colour = {1, 1, 1, 1};
    }
    material.uvTransform = uvTransformOf(transform, m_file.isFbx());

    // FBX exporters fill in an emissive colour whether or not it is used.
    aiColor3D emitted;
    if (!m_file.isFbx() && material.finish.texture < 0 &&
        source.GetTextureCount(aiTextureType_EMISSIVE) == 0 &&
        source.Get(AI_MATKEY_COLOR_EMISSIVE, emitted) == AI_SUCCESS) {
        material.glow = std::clamp(std::max({emitted.r, emitted.g, emitted.b}), 0.0F, 1.0F);
        material.colour =
            material.colour * (1 - material.glow) + aiColor4D(emitted.r, emitted.g, emitted.b, 0);
    }
    return material;
}

int Materials::texture(const std::string& reference) {
    const auto [known, first] = m_textures.try_emplace(reference, -1);
    if (!first)
        return known->second;
    if (m_textures.size() > modelLimits::textures)
        throw BadInput("has more than the limit of " + std::to_string(modelLimits::textures) + " textures");
    const std::string name = inQuotes(
        cleanName(QString::fromStdString(reference).replace('\\', '/').section('/', -1).toStdString()));
    QImage image;
    if (const aiTexture* own = m_file.scene().GetEmbeddedTexture(reference.c_str());
        own && own->mHeight == 0) {
        image = decoded({reinterpret_cast<const char*>(own->pcData), qsizetype(own->mWidth)}, name);
    } else if (const QString path = m_file.references().find(reference); !path.isEmpty()) {
        image = decoded(blaming("its texture " + name, [&] { return ordinaryFile(path); }), name);
    } else {
        m_character.warnings.push_back("its texture " + name + " is not beside it, so it is shown without");
        return -1;
    }
    if (image.isNull()) {
        m_character.warnings.push_back("its texture " + name +
                                       " does not read as a PNG or JPEG, so it is shown without");
        return -1;
    }
    const int most = keptSize(m_character.textures.size());
    image.convertTo(QImage::Format_RGBA8888);
    if (std::max(image.width(), image.height()) > most) {
        // Scaling multiplies by alpha, which would blacken what an opaque material shows of clear pixels.
        const QSize size = image.size().boundedTo({most, most});
        const QImage alpha = image.convertToFormat(QImage::Format_Alpha8).scaled(size);
        image.reinterpretAsFormat(QImage::Format_RGBX8888);
        image = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                    .convertToFormat(QImage::Format_RGBA8888);
        for (int y = 0; y < size.height(); ++y)
            for (int x = 0; x < size.width(); ++x)
                image.scanLine(y)[4 * x + 3] = alpha.constScanLine(y)[x];
    }
    m_character.textures.push_back(
        {image.width(), image.height(), {image.constBits(), image.constBits() + image.sizeInBytes()}});
    return known->second = int(m_character.textures.size()) - 1;
}

} // namespace golem::reader
