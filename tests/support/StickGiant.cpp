#include "tests/support/StickGiant.h"

#include <QBuffer>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QMatrix4x4>
#include <QQuaternion>

namespace golem::test {
namespace {

enum GiantNode : std::uint8_t { Hips = 1, Leg, Arm };

template <typename Number>
QByteArray rawBytes(const QList<Number>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * qsizetype(sizeof(Number))};
}

QJsonObject parsed(const char* text) {
    return QJsonDocument::fromJson(text).object();
}

} // namespace

StickGiant::StickGiant(QColor colour)
    : json(parsed(R"({
    "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
    "nodes": [{"name": "Rig", "children": [1, 5]},
              {"name": "Hips", "translation": [0, 1, 0], "children": [2, 3]},
              {"name": "Leg"},
              {"name": "Arm", "translation": [-0.4, 0.8, 0], "children": [4]},
              {"name": "Hand", "translation": [0, -0.8, 0], "children": [6, 7]},
              {"name": "Body", "mesh": 0, "skin": 0}, {"name": "Mug", "mesh": 1}, {"name": "Axe", "mesh": 2}],
    "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}], "textures": [{"source": 0}]})")) {
    QImage image(4, 4, QImage::Format_RGB32);
    image.fill(colour);
    QBuffer png(&m_texture);
    image.save(&png, "png");

    // Each box is its middle, its half sizes, and its place among the skin's joints.
    for (const QJsonObject& primitive : {primitiveOf({{0, 1.5F, 0, 0.3F, 0.5F, 0.2F, 0},
                                                      {0, 0.5F, 0, 0.25F, 0.5F, 0.2F, 1},
                                                      {-0.4F, 1.4F, 0, 0.1F, 0.4F, 0.1F, 2}},
                                                     true),
                                         primitiveOf({{0, 0, 0.1F, 0.05F, 0.05F, 0.05F}}, false),
                                         primitiveOf({{0, 0, 0.3F, 0.05F, 0.1F, 0.3F}}, false)})
        append("meshes", {{"primitives", QJsonArray{primitive}}});
    QList<float> inverses;
    for (const QVector3D place : {QVector3D(0, 1, 0), QVector3D(0, 1, 0), QVector3D(-0.4F, 1.8F, 0)}) {
        QMatrix4x4 inverse;
        inverse.translate(-place);
        inverses += QList<float>(inverse.constData(), inverse.constData() + 16);
    }
    append("skins",
           {{"joints", QJsonArray{Hips, Leg, Arm}}, {"inverseBindMatrices", addFloats(inverses, 16)}});
    addClip("Rig|Idle", Arm, {0, 1, 2}, {0, -5, 0});
    addClip("Walk_Back", Leg, {0, 0.5F, 1}, {20, -20, 20}, -3);
    addClip("Walking", Leg, {0, 0.5F, 1}, {-20, 20, -20}, 3);
    addClip("Attack_Chop", Arm, {0, 0.8F, 1, 1.6F}, {0, -170, -40, 0});
    addClip("HitReact", Hips, {0, 0.2F, 0.5F}, {0, -20, 0});
    addClip("Death", Hips, {0, 1}, {0, -90});
}

QByteArray StickGiant::glb() const {
    StickGiant whole = *this;
    whole.addAccessor(m_texture, 1, "SCALAR");
    whole.json["images"] = QJsonArray{
        QJsonObject{{"mimeType", "image/png"}, {"bufferView", json["bufferViews"].toArray().size()}}};
    whole.json["buffers"] = QJsonArray{QJsonObject{{"byteLength", whole.m_buffer.size()}}};
    QByteArray text = QJsonDocument(whole.json).toJson(QJsonDocument::Compact);
    text.append(-text.size() & 3, ' ');
    const auto numbers = [](const QList<quint32>& each) { return rawBytes(each); };
    const QByteArray chunks = numbers({quint32(text.size())}) + "JSON" + text +
                              numbers({quint32(whole.m_buffer.size())}) + QByteArray("BIN", 4) +
                              whole.m_buffer;
    return "glTF" + numbers({2, quint32(12 + chunks.size())}) + chunks;
}

QByteArray StickGiant::gltf(const QString& buffer, const QString& texture) const {
    QJsonObject whole = json;
    whole["images"] = QJsonArray{QJsonObject{{"uri", texture}}};
    whole["buffers"] = QJsonArray{QJsonObject{{"uri", buffer}, {"byteLength", m_buffer.size()}}};
    return QJsonDocument(whole).toJson();
}

int StickGiant::addAccessor(const QByteArray& bytes, int count, const char* type, int component) {
    const int index = int(json["accessors"].toArray().size());
    append("bufferViews", {{"buffer", 0}, {"byteOffset", m_buffer.size()}, {"byteLength", bytes.size()}});
    append("accessors",
           {{"bufferView", index}, {"count", count}, {"type", type}, {"componentType", component}});
    m_buffer += bytes + QByteArray(-bytes.size() & 3, 0);
    return index;
}

int StickGiant::addFloats(const QList<float>& numbers, int width) {
    const QByteArray type = width == 1 ? "SCALAR" : width == 16 ? "MAT4" : "VEC" + QByteArray::number(width);
    return addAccessor(rawBytes(numbers), int(numbers.size()) / width, type.constData());
}

QJsonObject StickGiant::primitiveOf(const QList<std::array<float, 7>>& boxes, bool skinned) {
    QList<float> positions;
    QList<float> weights;
    QList<quint8> joints;
    // A corner's three bits are its x, y and z.
    constexpr std::array<std::array<int, 4>, 6> faces{
        {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
    for (const auto& box : boxes)
        for (const auto& face : faces)
            for (const int corner : {face[0], face[1], face[2], face[0], face[2], face[3]}) {
                for (int axis = 0; axis < 3; ++axis)
                    positions << box[axis] + box[3 + axis] * (corner >> axis & 1 ? 1.0F : -1.0F);
                weights += QList<float>{1, 0, 0, 0};
                joints += QList<quint8>{quint8(box[6]), 0, 0, 0};
            }
    const int count = int(positions.size()) / 3;
    QJsonObject attributes{{"POSITION", addFloats(positions, 3)},
                           {"TEXCOORD_0", addFloats(QList<float>(2 * qsizetype(count), 0.25F), 2)}};
    if (skinned) {
        attributes["WEIGHTS_0"] = addFloats(weights, 4);
        attributes["JOINTS_0"] = addAccessor(rawBytes(joints), count, "VEC4", 5121);
    }
    return {{"attributes", attributes}, {"material", 0}};
}

void StickGiant::addClip(const QString& name, int node, const QList<float>& seconds,
                         const QList<float>& pitches, float travel) {
    QList<float> turns;
    QList<float> places;
    for (qsizetype key = 0; key < seconds.size(); ++key) {
        const QQuaternion turn = QQuaternion::fromEulerAngles(pitches[key], 0, 0);
        turns += QList<float>{turn.x(), turn.y(), turn.z(), turn.scalar()};
        places += QList<float>{0, 1, travel * seconds[key] / seconds.last()};
    }
    const int times = addFloats(seconds, 1);
    const auto channel = [](int sampler, int target, const char* path) {
        return QJsonObject{{"sampler", sampler}, {"target", QJsonObject{{"node", target}, {"path", path}}}};
    };
    append("animations",
           {{"name", name},
            {"samplers", QJsonArray{QJsonObject{{"input", times}, {"output", addFloats(turns, 4)}},
                                    QJsonObject{{"input", times}, {"output", addFloats(places, 3)}}}},
            {"channels", QJsonArray{channel(0, node, "rotation"), channel(1, Hips, "translation")}}});
}

void StickGiant::append(const QString& list, const QJsonObject& item) {
    QJsonArray items = json[list].toArray();
    items.append(item);
    json[list] = items;
}

} // namespace golem::test
