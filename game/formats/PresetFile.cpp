#include "game/formats/PresetFile.h"

#include "game/formats/TextFile.h"
#include "game/preset/BadInput.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"

#include <QFileInfo>

namespace golem {

Preset readPresetFile(const QString& path) {
    const std::string text = readTextFile(path, presetLimitMiB);
    return blaming(path.toStdString(), [&] { return presetFromJson(text); });
}

void writePresetFile(const QString& path, const Preset& preset) {
    const std::string text = presetToJson(preset);
    if (text.size() > std::size_t(presetLimitMiB) << 20)
        throw BadInput(path.toStdString(), "cannot be written: it would be larger than the limit of " +
                                               std::to_string(presetLimitMiB) + " MiB");
    writeTextFile(path, text);
}

Preset loadPreset(const QString& source, const Names& settings) {
    const std::string name = source.toStdString();
    if (!isBuiltIn(name) && !QFileInfo::exists(source))
        throw BadInput(name, "there is no such file, and the built-in presets are " +
                                 listOfAlternatives(allBuiltInNames()));
    Preset preset = isBuiltIn(name) ? builtInPreset(name) : readPresetFile(source);
    try {
        return withSettings(std::move(preset), settings);
    } catch (const BadInput& error) {
        throw BadInput(std::string("--set ") + error.what());
    }
}

} // namespace golem
