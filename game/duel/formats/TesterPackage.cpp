#include "game/duel/formats/TesterPackage.h"

#include "game/formats/LinkedFiles.h"
#include "game/formats/PresetFile.h"
#include "game/formats/TextFile.h"
#include "game/formats/characters/ModelFile.h"
#include "game/preset/Problems.h"

#include <QDir>
#include <QRegularExpression>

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

/// A warning names each texture that does not read as a picture.
bool isUsable(const QFileInfo& file, const Character& character) {
    return std::ranges::none_of(character.warnings, [&](const std::string& warning) {
        return QString::fromStdString(warning).contains(file.fileName() + "\" does not read",
                                                        Qt::CaseInsensitive);
    });
}

/// Where each of the model's files goes, by its absolute path. The reader looks beside a model for any file
/// that is not where the model says, so only those that share a name keep their folders.
std::map<QString, QString> placesOf(const QFileInfo& model, const Character& character) {
    const auto relative = [&](const QString& file) { return model.absoluteDir().relativeFilePath(file); };
    std::map<QString, QString> places{{QDir::cleanPath(model.absoluteFilePath()), model.fileName()}};
    for (const std::string& name : character.files)
        if (const QFileInfo file(QDir::cleanPath(QString::fromStdString(name)));
            file.isFile() && isUsable(file, character)) {
            // A model may name any file on this machine, and the folder is to be sent away.
            static const QRegularExpression asset(R"(\.(bin|png|jpe?g|jfif)$)",
                                                  QRegularExpression::CaseInsensitiveOption);
            if (relative(file.filePath()).startsWith("../") && !file.fileName().contains(asset))
                throw BadInput(name, "is named by the model, but lies outside its folder and is no picture "
                                     "or .bin; move it beside the model if it is to be sent");
            places.emplace(file.filePath(), file.fileName());
        }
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
    const QByteArray bytes = source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray();
    if (source.error() != QFile::NoError)
        throw BadInput(from.toStdString(), "cannot be read: " + source.errorString().toStdString());
    writeTextFile(to, {bytes.data(), std::size_t(bytes.size())});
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
    return !folder.isEmpty() && directory.exists() &&
           !directory.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

TesterPackage packForTester(const Preset& preset, const QString& source, const QString& folder) {
    requirePlayable(preset);
    const QDir directory(folder);
    const QString presetName = fileNameFor(preset);
    if (folder.isEmpty())
        throw BadInput("the package's folder needs a name");
    if (QFileInfo::exists(source) && QFileInfo(source) == QFileInfo(directory.filePath(presetName)))
        throw BadInput(source.toStdString(), "would be replaced by its packed copy; choose another folder");
    TesterPackage package{.files = {presetName, noteName}};
    Preset packed = preset;
    packed.set("exports", Names());
    std::map<QString, QString> places;
    if (const QString model = linkedFile(preset, "boss.model"); !model.isEmpty()) {
        const Character character = readModelFile(model);
        places = placesOf(QFileInfo(model), character);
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
