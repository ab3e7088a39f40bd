#include "game/formats/Overwrite.h"

#include "game/formats/ReplayFile.h"
#include "game/formats/ReplayFormat.h"
#include "game/formats/TextFile.h"
#include "game/preset/BadInput.h"
#include "game/preset/PresetJson.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace golem {
namespace {

FileKind kindByName(const QString& path) {
    if (path.endsWith(".golem.json", Qt::CaseInsensitive))
        return FileKind::Preset;
    return path.endsWith(".golem-replay", Qt::CaseInsensitive) ? FileKind::Replay : FileKind::Other;
}

/// Text that is not one JSON value: a replay, a log, a table, or a preset with a typo.
FileKind kindOfLooseText(const QString& text, const QString& path) {
    static const QRegularExpression presetKey(R"(["'{,]\s*(base|boss|attacks)["']?\s*:)");
    static const QRegularExpression opensAsOutput(
        R"(^(\{"tick":\d+,"event":|(//|#) Exported by|path,value|<!DOCTYPE|<\?xml|<svg))",
        QRegularExpression::CaseInsensitiveOption);
    if (text.isEmpty() || text.contains(opensAsOutput))
        return FileKind::Other;
    if (text.contains(QLatin1StringView(replays::format.data())))
        return FileKind::Replay;
    if (text.contains(QLatin1StringView(presetFormat.data())) || text.contains(presetKey))
        return FileKind::Preset;
    return kindByName(path);
}

FileKind kindOfJson(const Json& tree, const QString& path) {
    if (!tree.is_object())
        return FileKind::Other;
    const Json format = tree.value("format", Json());
    if (format == replays::format)
        return FileKind::Replay;
    if (tree.contains("base"))
        return FileKind::Preset;
    if (format == presetFormat)
        return tree.contains("derived") ? FileKind::Other : FileKind::Preset;
    if (tree.value("boss", Json()).is_object() || tree.value("attacks", Json()).is_object())
        return FileKind::Preset; // Its base is misspelt, or missing.
    return tree.contains("event") ? FileKind::Other : kindByName(path);
}

} // namespace

FileKind kindOfFile(const QString& path) {
    // Reading a pipe or a device would take what it holds, or wait for ever.
    if (!QFileInfo(path).isFile())
        return FileKind::Other;
    std::string text;
    try {
        text = readDamagedTextFile(path, replayLimitMiB);
    } catch (const BadInput&) {
        return kindByName(path);
    }
    try {
        return kindOfJson(parseJson(text), path);
    } catch (const BadInput&) {
        return kindOfLooseText(QString::fromStdString(text), path);
    }
}

void refuseToOverwrite(const QString& path, FileKind writing, const Names& filesRead) {
    const auto refuse = [](const std::string& file, const std::string& which) {
        throw BadInput("would overwrite " + file + ", which " + which +
                       "; choose another file, or add --force");
    };
    const QFileInfo target(path);
    for (const std::string& file : filesRead)
        if (target.exists() && target == QFileInfo(QString::fromStdString(file)))
            refuse(file, "this command reads");
    if (const FileKind held = kindOfFile(path); held != FileKind::Other && held != writing)
        refuse(path.toStdString(), held == FileKind::Preset ? "is a preset" : "is a replay");
}

} // namespace golem
