#include "game/formats/LinkedFiles.h"

#include <QDir>

namespace golem {
namespace {

/// With links followed, since the system follows them before it reads a "..".
QString realFolder(const QString& folder) {
    const QString real = QFileInfo(folder).canonicalFilePath();
    return real.isEmpty() ? QDir(folder).absolutePath() : real;
}

} // namespace

std::string folderOfFile(const QString& file) {
    return realFolder(QFileInfo(file).absolutePath()).toStdString();
}

QString linkedFile(const Preset& preset, const std::string& path) {
    const auto* link = std::get_if<std::string>(preset.find(path));
    if (!link)
        return {};
    const QString typed = QString::fromStdString(*link).replace('\\', '/'); // As typed on Windows.
    return QDir::cleanPath(QDir(QString::fromStdString(preset.folder())).absoluteFilePath(typed));
}

std::string linkTo(const Preset& preset, const QString& file) {
    const QString real =
        QDir(QString::fromStdString(folderOfFile(file))).filePath(QFileInfo(file).fileName());
    if (preset.folder().empty())
        return QFileInfo(file).absoluteFilePath().toStdString();
    // A symbolic link inside a project is kept, and one that leads to the whole project is not.
    const QDir folder(QString::fromStdString(preset.folder()));
    const QString asGiven = folder.relativeFilePath(QFileInfo(file).absoluteFilePath());
    const QString followed = folder.relativeFilePath(real);
    return (followed.count("../") < asGiven.count("../") ? followed : asGiven).toStdString();
}

Preset relinked(Preset preset, const std::string& folder) {
    if (preset.folder() == folder)
        return preset;
    const Preset before = preset;
    preset.setFolder(folder);
    for (const Slot& slot : before.allSlots())
        if (slot.field->type == FieldType::File)
            if (const QString file = linkedFile(before, slot.path()); !file.isEmpty())
                preset.put(slot.path(), linkTo(preset, file));
    return preset;
}

Preset relinkedLike(Preset preset, const Preset& other) {
    preset = relinked(std::move(preset), other.folder());
    for (const Slot& slot : preset.allSlots())
        if (slot.field->type == FieldType::File)
            if (const QString file = linkedFile(other, slot.path());
                !file.isEmpty() &&
                QFileInfo(file).absoluteDir() == QFileInfo(linkedFile(preset, slot.path())).absoluteDir() &&
                QFileInfo(file).fileName() == QFileInfo(linkedFile(preset, slot.path())).fileName())
                preset.put(slot.path(), other.at(slot.path()));
    return preset;
}

} // namespace golem
