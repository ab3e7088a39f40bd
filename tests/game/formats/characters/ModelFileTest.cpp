#include "game/formats/characters/ModelFile.h"
#include "game/core/Random.h"
#include "tests/support/Scratch.h"
#include "tests/support/StickGiant.h"
#include "tests/support/Suites.h"

#include <QBuffer>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QQuaternion>

#include <sys/stat.h>

using namespace golem;
using namespace golem::test;

namespace {

/// One upright quad in centimetres, in a file whose up is +z.
constexpr char slabFbx[] = "; FBX 7.4.0 project file\n"
                           "FBXHeaderExtension: {\n FBXVersion: 7400\n}\n"
                           "GlobalSettings: {\n Properties70: {\n"
                           "  P: \"UpAxis\", \"int\", \"Integer\", \"\",2\n"
                           "  P: \"FrontAxis\", \"int\", \"Integer\", \"\",1\n"
                           "  P: \"FrontAxisSign\", \"int\", \"Integer\", \"\",-1\n }\n}\n"
                           "Objects: {\n"
                           " Geometry: 1, \"Geometry::\", \"Mesh\" {\n"
                           "  Vertices: *12 {\n a: -10,0,0,10,0,0,10,0,180,-10,0,180\n}\n"
                           "  PolygonVertexIndex: *4 {\n a: 0,1,2,-4\n}\n }\n"
                           " Model: 2, \"Model::Slab\", \"Mesh\" {\n Version: 232\n }\n}\n"
                           "Connections: {\n C: \"OO\",2,0\n C: \"OO\",1,2\n}\n";

/// Sets `key` of the item at `index` in one of the model's lists.
void change(StickGiant& giant, const QString& list, int index, const QString& key, const QJsonValue& value) {
    QJsonArray items = giant.json[list].toArray();
    QJsonObject item = items[index].toObject();
    item[key] = value;
    items[index] = item;
    giant.json[list] = items;
}

} // namespace

class ModelFileTest : public QObject {
    Q_OBJECT

    Character read(const QByteArray& bytes, const QString& name = "giant.glb") {
        return readModelFile(m_scratch->write(name, bytes));
    }
    QString refusal(const QByteArray& bytes, const QString& name = "giant.glb") {
        return refusalOf([&] { read(bytes, name); });
    }

    std::unique_ptr<Scratch> m_scratch;

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void theCommandListsWhatItHolds() {
        QProcess cli;
        cli.start(program("golem-cli"),
                  {"model", m_scratch->write("Größe 1.glb", StickGiant().glb()), "--json"});
        QVERIFY(cli.waitForFinished());
        const QJsonObject listed = QJsonDocument::fromJson(cli.readAllStandardOutput()).object();
        QCOMPARE(listed["triangles"].toInt(), 60);
        QCOMPARE(listed["joints"].toInt(), 3);
        QCOMPARE(listed["clips"][3].toObject(), (QJsonObject{{"name", "Attack_Chop"}, {"seconds", 1.6}}));
        QCOMPARE(listed["parts"].toArray(), (QJsonArray{"Mug", "Axe", "Body"}));

        cli.start(program("golem-cli"), {"model", m_scratch->filePath("absent.glb")});
        QVERIFY(cli.waitForFinished());
        QCOMPARE(cli.exitCode(), 2);
        GOLEM_CONTAINS(cli.readAllStandardError(), "absent.glb: there is no such file");
    }

    void aGltfWithItsFilesIsTheSameAsAGlb() {
        const StickGiant giant;
        const std::string whole = packed(read(giant.glb()));
        QDir(m_scratch->path()).mkdir("Textures");
        m_scratch->write("my giant.bin", giant.buffer());
        m_scratch->write("Textures/Skin.PNG", giant.texture());
        for (const QByteArray& text : {giant.gltf("my%20giant.bin", "Textures/Skin.PNG"),
                                       "\xEF\xBB\xBF" + giant.gltf("my giant.bin", R"(C:\Art\skin.png)")}) {
            Character character = read(text, "giant.gltf");
            GOLEM_CONTAINS(QString::fromStdString(character.files.back()), "Textures/Skin.PNG");
            character.files.clear();
            QVERIFY(packed(character) == whole);
        }
    }

    void aMissingTextureIsOnlyAWarning() {
        const StickGiant giant;
        m_scratch->write("giant.bin", giant.buffer());
        const Character character = read(giant.gltf(), "giant.gltf");
        QCOMPARE(character.parts.front().finish.texture, -1);
        GOLEM_CONTAINS(QString::fromStdString(character.warnings.at(0)), "skin.png");
    }

    void aTextureTransformIsApplied() {
        StickGiant giant;
        const QJsonObject transform{{"offset", QJsonArray{0.1, 0.2}},
                                    {"scale", QJsonArray{2, 4}},
                                    {"rotation", std::numbers::pi / 2}};
        const QJsonObject texture{{"index", 0},
                                  {"extensions", QJsonObject{{"KHR_texture_transform", transform}}}};
        change(giant, "materials", 0, "pbrMetallicRoughness", QJsonObject{{"baseColorTexture", texture}});
        giant.json["extensionsUsed"] = QJsonArray{"KHR_texture_transform"};
        const auto uv = read(giant.glb()).parts.front().vertices.front().uv;
        // From 0.25, 0.25.
        QVERIFY2(std::abs(uv[0] - 1.1) < 1e-4 && std::abs(uv[1] + 0.3) < 1e-4,
                 qPrintable(QString("%1 %2").arg(uv[0]).arg(uv[1])));
    }

    void nodesThatShareANameAreKeptApart() {
        StickGiant giant;
        change(giant, "nodes", 3, "name", "Leg");
        const Character character = read(giant.glb());
        QCOMPARE(character.bones, 3);
        const auto& tracks = character.clips[character.clipNamed("Attack_Chop")].tracks;
        const auto swung = std::ranges::max(
            tracks, {}, [](const Character::Track& track) { return track.rotations.size(); });
        QCOMPARE(character.nodes[swung.node].position[0], -0.4F);
    }

    void aSkinNeedsNoBindMatrices() {
        StickGiant giant;
        giant.json["skins"] = QJsonArray{QJsonObject{{"joints", QJsonArray{1, 2, 3}}}};
        QCOMPARE(read(giant.glb()).bones, 3);
    }

    void aClipBeginsOnItsFirstKey() {
        StickGiant giant;
        giant.addClip("Late", 3, {10, 12}, {0, 90});
        const Character::Clip late = read(giant.glb()).clips.back();
        QCOMPARE(late.seconds, 2.0);
        QCOMPARE(late.tracks.back().rotations.front().seconds, 0.0F);
    }

    void anFbxIsStoodUpright() {
        const Character character = read(slabFbx, "slab.fbx");
        QCOMPARE(character.triangles(), 2U);
        const auto [w, x, y, z] = character.nodes.front().rotation;
        QVERIFY((QQuaternion(w, x, y, z).rotatedVector({0, 0, 1}) - QVector3D(0, 1, 0)).length() < 1e-4);
    }

    void whatCannotBeShownIsRefusedWithItsCause() {
        const StickGiant giant;
        GOLEM_CONTAINS(refusal(""), "giant.glb: is empty");
        GOLEM_CONTAINS(refusal("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"), "is not a glTF or FBX model");
        GOLEM_CONTAINS(refusal("version https://git-lfs.github.com/spec/v1\n"), "Git LFS");
        GOLEM_CONTAINS(refusal(giant.glb().chopped(100)), "is cut short");
        GOLEM_CONTAINS(refusal(giant.gltf(), "giant.gltf"), "needs \"giant.bin\": there is no such file");
        GOLEM_CONTAINS(refusal(R"({"asset": {"version": "1.0"}})"), "glTF 2");
        StickGiant quantized;
        change(quantized, "accessors", 0, "componentType", 5122);
        GOLEM_CONTAINS(refusal(quantized.glb()), "quantized");
        quantized.json["extensionsRequired"] = QJsonArray{"KHR_mesh_quantization"};
        GOLEM_CONTAINS(refusal(quantized.glb()), "KHR_mesh_quantization");
    }

    void referencesReachOnlyOrdinaryFiles() {
        const StickGiant giant;
        QCOMPARE(mkfifo(qPrintable(m_scratch->filePath("pipe")), 0600), 0);
        for (const char* buffer : {"pipe", "https://models.invalid/giant.bin"})
            GOLEM_CONTAINS(refusal(giant.gltf(buffer), "giant.gltf"), "there is no such file");
        m_scratch->write("giant.bin", giant.buffer());
        QVERIFY(read(giant.gltf("giant.bin", "pipe"), "giant.gltf").textures.empty());
        GOLEM_CONTAINS(refusalOf([&] { readModelFile(m_scratch->filePath("pipe")); }),
                       "is not an ordinary file");
    }

    void whatPassesALimitIsRefused() {
        QFile huge(m_scratch->write("huge.glb", "glTF"));
        QVERIFY(huge.resize((qint64(modelLimits::fileMiB) << 20) + 1));
        GOLEM_CONTAINS(refusalOf([&] { readModelFile(huge.fileName()); }), "limit of 256 MiB");

        const StickGiant giant;
        QVERIFY(QImage(modelLimits::texturePixels + 1, 1, QImage::Format_RGB32)
                    .save(m_scratch->filePath("skin.png")));
        m_scratch->write("giant.bin", giant.buffer());
        GOLEM_CONTAINS(refusal(giant.gltf(), "giant.gltf"), "limit of 8192 pixels");

        StickGiant crowd;
        change(crowd, "meshes", 1, "primitives", [&] {
            QJsonArray primitives;
            while (primitives.size() < 100)
                primitives << crowd.json.value("meshes")[1]["primitives"][0];
            return primitives;
        }());
        QJsonArray nodes = crowd.json["nodes"].toArray();
        QJsonArray roots{0};
        for (int copy = 0; copy * 1200 <= modelLimits::triangles; ++copy) {
            roots << nodes.size();
            nodes << QJsonObject{{"mesh", 1}};
        }
        crowd.json["nodes"] = nodes;
        change(crowd, "scenes", 0, "nodes", roots);
        GOLEM_CONTAINS(refusal(crowd.glb()), "limit of 500000 triangles");
    }

    void aReaderThatCrashesHangsOrLiesIsSurvived() {
        const auto refusalBy = [&](const QByteArray& script) {
            const QString reader = m_scratch->write("reader", "#!/bin/sh\n" + script);
            QFile::setPermissions(reader, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            return refusalOf([&] {
                readModelFile("giant.glb", {}, reader,
                              std::chrono::milliseconds(script.contains("sleep") ? 100 : 30'000));
            });
        };
        GOLEM_CONTAINS(refusalBy("kill -KILL $$"), "reading it crashed");
        GOLEM_CONTAINS(refusalBy("exec sleep 60"), "longer to read than the limit");
        GOLEM_CONTAINS(refusalBy("echo nonsense and more"), "is damaged");

        Character wrong = read(StickGiant().glb());
        wrong.parts[0].corners[0] = 1000;
        GOLEM_CONTAINS(refusalOf([&] { unpacked(packed(wrong)); }), "is damaged");
    }

    /// GOLEM_SEEDS runs more.
    void aDamagedFileIsReadOrRefusedByName() {
        const QByteArray whole = StickGiant().glb();
        int refused = 0;
        for (int seed = 0; seed < std::max(qEnvironmentVariableIntValue("GOLEM_SEEDS"), 20); ++seed) {
            Random random(seed, Random::Stream::Cosmetic);
            QByteArray damaged = whole;
            for (int blow = 0; blow < 60; ++blow)
                if (const int at = random.below(int(whole.size()));
                    std::isdigit(static_cast<unsigned char>(whole[at])) != 0)
                    damaged[at] = char('1' + random.below(9));
            const QString outcome = refusal(damaged);
            QVERIFY2(outcome == "accepted" || outcome.contains("giant.glb: "), qPrintable(outcome));
            refused += outcome == "accepted" ? 0 : 1;
        }
        QVERIFY(refused > 0);
    }
};

GOLEM_SUITE(ModelFileTest)
#include "ModelFileTest.moc"
