#include "game/formats/PresetFile.h"

#include "game/formats/LinkedFiles.h"
#include "game/formats/TextFile.h"
#include "game/preset/BadInput.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"
#include "game/preset/TypedPreset.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace golem {
namespace {

QByteArray digestOf(const std::string& text) {
    return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha256).toHex();
}

StoredPreset storedIn(const QString& path) {
    const std::string text = readTextFile(path, presetLimitMiB);
    Preset preset = blaming(path.toStdString(), [&] { return presetFromJson(text); });
    preset.setFolder(folderOfFile(path));
    return {preset, path, digestOf(text), withUnixLineEnds(text)};
}

std::string textFor(const Preset& preset, const StoredPreset& original) {
    if (original.text.empty())
        return presetToJson(preset);
    try {
        return retyped(original.text, original.preset, preset);
    } catch (const std::exception&) {
        // Losing the spacing is better than leaving the user no way to save.
        return rewrittenBelowComments(original.text, preset);
    }
}

} // namespace

Preset readPresetFile(const QString& path) {
    return storedIn(path).preset;
}

StoredPreset writePresetFile(const QString& path, const Preset& preset, const StoredPreset& original) {
    const Preset linked = relinkedFor(preset, path);
    const std::string text = textFor(linked, original);
    if (text.size() > std::size_t(presetLimitMiB) << 20)
        throw BadInput(path.toStdString(), "cannot be written: it would be larger than the limit of " +
                                               std::to_string(presetLimitMiB) + " MiB");
    return {linked, path, digestOf(rewriteTextFile(path, text, presetLimitMiB)), text};
}

StoredPreset openPreset(const QString& source) {
    const std::string name = source.toStdString();
    if (isBuiltIn(name))
        return {builtInPreset(name), source};
    if (!QFileInfo::exists(source))
        throw BadInput(name, "there is no such file, and the built-in presets are " +
                                 listOfAlternatives(allBuiltInNames()));
    return storedIn(source);
}

Preset withCommandLineSettings(Preset preset, const Names& settings) {
    try {
        return withSettings(std::move(preset), settings);
    } catch (const BadInput& error) {
        throw BadInput(std::string("--set ") + error.what());
    }
}

Preset loadPreset(const QString& source, const Names& settings) {
    return withCommandLineSettings(openPreset(source).preset, settings);
}

QByteArray digestOfPresetFile(const QString& path) {
    try {
        return QFileInfo(path).isFile() ? digestOf(readDamagedTextFile(path, presetLimitMiB)) : QByteArray();
    } catch (const BadInput&) {
        return {};
    }
}

Names filesAmong(Names sources) {
    std::erase_if(sources, isBuiltIn);
    return sources;
}

} // namespace golem
