#include "app/reader/Gltf.h"

#include "app/reader/Files.h"
#include "game/preset/BadInput.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>
#include <QtEndian>

namespace golem::reader {
namespace {

// Bytes into a .glb.
constexpr qsizetype versionAt = 4;
constexpr qsizetype lengthAt = 8;
constexpr qsizetype jsonLengthAt = 12;
constexpr qsizetype jsonAt = 20;

constexpr int floats = 5126; // An accessor's component type.
constexpr char oldVersion[] = "is not glTF 2. Export it again as glTF 2.0";

void refuseUnsupported(const QJsonObject& root) {
    if (!root["asset"]["version"].toVariant().toString().startsWith('2'))
        throw BadInput(oldVersion);
    // These change only how it shines, or are understood.
    const QStringList harmless{"KHR_materials_", "KHR_lights_", "KHR_texture_transform",
                               "KHR_draco_mesh_compression"};
    for (const auto& required : root["extensionsRequired"].toArray()) {
        const QString name = required.toString();
        if (std::ranges::none_of(harmless, [&](const QString& known) { return name.startsWith(known); }))
            throw BadInput("needs the extension " + cleanName(name.toStdString()) +
                           ", which cannot be read. Export it again " +
                           (name.contains("_texture_") ? "with PNG or JPEG textures"
                                                       : "without quantization or compression"));
    }
    for (const auto& mesh : root["meshes"].toArray())
        for (const auto& primitive : mesh.toObject().value("primitives").toArray())
            if (const QJsonValue position = primitive.toObject().value("attributes")["POSITION"];
                position.isDouble() &&
                root["accessors"][position.toInt()]["componentType"].toInt(floats) != floats)
                throw BadInput(
                    "has quantized vertices, which cannot be read. Export it again without quantization");
}

/// A skin may leave them out, and Assimp then crashes.
void addMissingBindMatrices(QJsonObject& root) {
    const auto append = [&](const char* list, const QJsonObject& item) {
        QJsonArray items = root.value(list).toArray();
        root[list] = items << item;
        return items.size() - 1;
    };
    QJsonArray skins = root.value("skins").toArray();
    for (qsizetype index = 0; index < skins.size(); ++index) {
        QJsonObject skin = skins[index].toObject();
        if (skin.contains("inverseBindMatrices"))
            continue;
        constexpr std::array<float, 16> identity{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
        const qsizetype count = skin.value("joints").toArray().size();
        const QByteArray bytes =
            QByteArray(reinterpret_cast<const char*>(identity.data()), sizeof identity).repeated(count);
        const QString uri = "data:application/octet-stream;base64," + bytes.toBase64();
        const qsizetype view = append(
            "bufferViews", {{"buffer", append("buffers", {{"uri", uri}, {"byteLength", bytes.size()}})},
                            {"byteLength", bytes.size()}});
        skin["inverseBindMatrices"] =
            append("accessors",
                   {{"bufferView", view}, {"count", count}, {"type", "MAT4"}, {"componentType", floats}});
        skins[index] = skin;
    }
    if (!skins.isEmpty())
        root["skins"] = skins;
}

QByteArray preparedJson(const QByteArray& text) {
    QJsonParseError error{};
    QJsonObject root = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError)
        throw BadInput("is damaged: its JSON does not parse (" + error.errorString().toStdString() + ')');
    refuseUnsupported(root);
    addMissingBindMatrices(root);
    QJsonArray nodes = root["nodes"].toArray();
    QSet<QString> taken;
    for (qsizetype index = 0; index < nodes.size(); ++index) {
        QJsonObject node = nodes[index].toObject();
        QString name = node.value("name").toString();
        if (name.isEmpty())
            name = root.value("meshes")[node.value("mesh").toInt(-1)]["name"].toString("node");
        for (name = QString::fromStdString(cleanName(name.toStdString()));
             name.isEmpty() || taken.contains(name);)
            name += '.' + QString::number(index);
        taken << name;
        node["name"] = name;
        nodes[index] = node;
    }
    root["nodes"] = nodes;
    return QJsonDocument(root).toJson(QJsonDocument::Compact);
}

} // namespace

QByteArray preparedGltf(const QByteArray& file) {
    if (!file.startsWith("glTF"))
        return preparedJson(file);
    const auto numberAt = [&](qsizetype place) {
        return qsizetype(qFromLittleEndian<quint32>(file.data() + place));
    };
    if (file.size() >= jsonAt && numberAt(versionAt) != 2)
        throw BadInput(oldVersion);
    if (file.size() < jsonAt || numberAt(lengthAt) > file.size() ||
        jsonAt + numberAt(jsonLengthAt) > file.size())
        throw BadInput("is cut short, as if it had not been copied to its end");
    QByteArray json = preparedJson(file.mid(jsonAt, numberAt(jsonLengthAt)));
    json.append(-json.size() & 3, ' ');
    QByteArray prepared = file.left(jsonAt) + json + file.mid(jsonAt + numberAt(jsonLengthAt));
    qToLittleEndian(quint32(prepared.size()), prepared.data() + lengthAt);
    qToLittleEndian(quint32(json.size()), prepared.data() + jsonLengthAt);
    return prepared;
}

} // namespace golem::reader
