#include "game/duel/formats/TesterPackage.h"

#include "game/formats/LinkedFiles.h"
#include "game/formats/PresetFile.h"
#include "game/formats/TextFile.h"
#include "game/formats/characters/ModelFile.h"
#include "game/preset/Problems.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

#include <map>

namespace golem {
namespace {

constexpr const char* modelFolder = "model/";
constexpr const char* noteName = "How to play.txt";
constexpr const char* note = R"(Thank you for testing %1.

1. Keep the files of this folder together.
2. Start Golem Breaker, and drop %2 on its window. Or, in this folder, run:

       golem-breaker %2 --tester "Your name"

3. Fight the boss as often as you like.
4. On the result screen, choose Save My Results, and send back the file that it writes.

That file holds the name that you gave, a random id of your installation, when you played this boss,
and how each of its attacks went. It holds nothing of your other fights.
)";

/// Where each of the model's files goes, by its absolute path. The reader looks beside a model for any file
/// that is not where the model says, so only those that share a name keep their folders.
std::map<QString, QString> placesOf(const QFileInfo& model, const Names& referred) {
    // A model may name any file on this machine, and the folder is to be sent away.
    static const QRegularExpression asset(R"(\.(bin|png|jpe?g|tga|bmp|webp|tiff?|gif)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto relative = [&](const QString& file) { return model.absoluteDir().relativeFilePath(file); };
    std::map<QString, QString> places{{QDir::cleanPath(model.absoluteFilePath()), model.fileName()}};
    for (const std::string& name : referred)
        if (const QFileInfo file(QDir::cleanPath(QString::fromStdString(name)));
            file.isFile() &&
            (!relative(file.filePath()).contains('/') || file.canonicalFilePath().contains(asset)))
            places.emplace(file.filePath(), file.fileName());
    const std::map<QString, QString> flat = places;
    for (auto& [file, place] : places) {
        const auto clashes = [&, &name = place](const auto& other) {
            return other.second.compare(name, Qt::CaseInsensitive) == 0;
        };
        if (std::ranges::count_if(flat, clashes) > 1)
            place = relative(file);
        if (place.startsWith("../"))
            throw BadInput(
                file.toStdString(),
                "lies outside the model's folder, and has the name of another of its files; rename one");
    }
    return places;
}

void makeFolder(const QString& folder) {
    if (!QDir().mkpath(folder))
        throw BadInput(folder.toStdString(), "cannot be made as a folder");
}

void copyFile(const QString& from, const QString& to) {
    makeFolder(QFileInfo(to).path());
    QFile source(from);
    QSaveFile copy(to);
    if (!source.open(QIODevice::ReadOnly))
        throw BadInput(from.toStdString(), "cannot be read: " + source.errorString().toStdString());
    if (!copy.open(QIODevice::WriteOnly) || copy.write(source.readAll()) < 0 || !copy.commit())
        throw BadInput(to.toStdString(), "cannot be written: " + copy.errorString().toStdString());
}

QString fileNameFor(const Preset& preset) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}]+)");
    const QString stem =
        QString::fromStdString(preset.name()).toLower().split(unsafe, Qt::SkipEmptyParts).join('-').left(60);
    return (stem.isEmpty() ? "boss" : stem) + ".golem.json";
}

} // namespace

bool holdsFiles(const QString& folder) {
    const QDir directory(folder);
    return directory.exists() && !directory.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

TesterPackage packForTester(const Preset& preset, const QString& folder) {
    requirePlayable(preset);
    const QDir directory(folder);
    const QString presetName = fileNameFor(preset);
    TesterPackage package{.files = {presetName, noteName}};
    Preset packed = preset;
    packed.set("exports", Names());
    std::map<QString, QString> places;
    if (const QString model = linkedFile(preset, "boss.model"); !model.isEmpty()) {
        const Character character = readModelFile(model);
        places = placesOf(QFileInfo(model), character.files);
        package.warnings = character.warnings;
        packed.set("boss.model", (modelFolder + QFileInfo(model).fileName()).toStdString());
    }

    makeFolder(folder);
    for (const auto& [file, place] : places) {
        package.files << modelFolder + place;
        copyFile(file, directory.filePath(package.files.last()));
    }
    writeTextFile(directory.filePath(noteName),
                  QString(note).arg(QString::fromStdString(preset.name()), presetName).toStdString());
    packed.setFolder(folderOfFile(directory.filePath(presetName)));
    writePresetFile(directory.filePath(presetName), packed);
    return package;
}

} // namespace golem
