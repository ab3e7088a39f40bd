#include "app/reader/Import.h"

#include "app/reader/Gltf.h"
#include "game/formats/characters/ModelFile.h"
#include "game/preset/BadInput.h"

#include <assimp/BaseImporter.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/importerdesc.h>
#include <assimp/postprocess.h>

#include <deque>

namespace golem::reader {
namespace {

/// All that Assimp can open: the model's bytes under a plain name, and its references.
class Sandbox final : public Assimp::IOSystem {
public:
    Sandbox(std::string name, const QByteArray& model, References& references)
        : m_name(std::move(name)), m_opened{model}, m_references(references) {}

    bool Exists(const char* file) const override {
        return file == m_name || !m_references.find(file).isEmpty();
    }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* file, const char* /*mode*/) override {
        if (file == m_name)
            return streamOf(m_opened.front());
        try {
            return streamOf(m_opened.emplace_back(ordinaryFile(m_references.find(file))));
        } catch (const BadInput& error) {
            if (refusal.empty())
                refusal = "needs " + inQuotes(cleanName(file)) + ": " + error.what();
            return nullptr;
        }
    }

    std::string refusal; ///< Of the first reference that could not be opened.

private:
    static Assimp::IOStream* streamOf(const QByteArray& bytes) {
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                          std::size_t(bytes.size()));
    }

    std::string m_name;
    std::deque<QByteArray> m_opened;
    References& m_references;
};

/// By what the file holds, whatever it is called.
std::string suffixFor(const QByteArray& bytes) {
    const QByteArray head = bytes.left(1024);
    if (head.isEmpty())
        throw BadInput("is empty");
    if (head.startsWith("version https://git-lfs"))
        throw BadInput("is only a Git LFS pointer to the model. Run git lfs pull");
    if (head.startsWith("glTF"))
        return "glb";
    if (head.startsWith("Kaydara FBX") || head.contains("FBXHeaderExtension"))
        return "fbx";
    if (QTextStream(head).readAll().trimmed().startsWith('{'))
        return "gltf";
    throw BadInput("is not a glTF or FBX model. Export it as .glb");
}

void keepOnlyOurReaders(Assimp::Importer& importer) {
    for (std::size_t index = importer.GetImporterCount(); index-- > 0;)
        if (const QString name = importer.GetImporterInfo(index)->mName;
            !name.contains("glTF2") && !name.contains("FBX")) {
            const std::unique_ptr<Assimp::BaseImporter> other(importer.GetImporter(index));
            importer.UnregisterLoader(other.get());
        }
}

} // namespace

Import::Import(const QString& path, References& references) : m_references(references) {
    const QByteArray bytes = ordinaryFile(path);
    const std::string name = "model." + suffixFor(bytes);
    m_fbx = name.ends_with("fbx");
    auto* sandbox = new Sandbox(name, m_fbx ? bytes : preparedGltf(bytes), m_references);
    m_importer.SetIOHandler(sandbox); // It takes it over.
    keepOnlyOurReaders(m_importer);
    // Kept apart, pivots are applied twice to an animated node.
    m_importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    if (m_importer.ReadFile(name, aiProcess_Triangulate))
        return;
    const std::string error = cleanName(m_importer.GetErrorString());
    if (!sandbox->refusal.empty())
        throw BadInput(sandbox->refusal);
    if (error.find("bad_alloc") != std::string::npos)
        throw BadInput(outOfMemory());
    if (error.find("old format") != std::string::npos)
        throw BadInput("is an FBX from before 2011, which cannot be read. Export it again");
    throw BadInput("is damaged (" + error + ')');
}

std::string outOfMemory() {
    return "takes more memory to read than the limit of " + std::to_string(modelLimits::memoryMiB) + " MiB";
}

} // namespace golem::reader
