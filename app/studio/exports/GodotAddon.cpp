#include "app/studio/exports/GodotAddon.h"

#include "app/common/style/FileDialogs.h"
#include "game/formats/TextFile.h"
#include "game/preset/BadInput.h"

#include <QDirIterator>
#include <QFileDialog>
#include <QRegularExpression>

namespace golem {
namespace {

/// By their paths in a project.
std::map<QString, QByteArray> addonFiles() {
    const QDir shipped(":/godot");
    std::map<QString, QByteArray> files;
    for (QDirIterator each(shipped.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
        if (QFile file(each.next()); file.open(QIODevice::ReadOnly))
            files[shipped.relativeFilePath(file.fileName())] = file.readAll();
    return files;
}

void requireGodot4(const QString& projectFolder) {
    static const QRegularExpression version(R"((?m)^config_version\s*=\s*(\d+))");
    constexpr int firstOfGodot4 = 5;
    const QString project = QDir(projectFolder).filePath("project.godot");
    if (version.match(QString::fromStdString(readTextFile(project, 8))).captured(1).toInt() < firstOfGodot4)
        throw BadInput(project.toStdString(),
                       "is not a Godot 4 project; for Godot 3, export the Godot format");
}

/// The add-on's files that this project holds in another form, relative to the project.
QStringList addonFilesThatDiffer(const QString& projectFolder) {
    QStringList paths;
    for (const auto& [path, bytes] : addonFiles())
        if (QFile file(QDir(projectFolder).filePath(path));
            file.open(QIODevice::ReadOnly) && file.read(bytes.size() + 1) != bytes)
            paths << path;
    return paths;
}

void installGodotAddon(const QString& projectFolder) {
    requireGodot4(projectFolder);
    for (const auto& [path, bytes] : addonFiles()) {
        const QFileInfo file(QDir(projectFolder).filePath(path));
        QDir().mkpath(file.path());
        writeTextFile(file.filePath(), bytes.toStdString());
    }
}

} // namespace

void offerGodotAddon(QWidget& window, const QString& folder) {
    const QString title = QObject::tr("Install the Godot Add-on");
    const QString project =
        QFileDialog::getOpenFileName(&window, title, folder, QObject::tr("A Godot project (project.godot)"));
    if (project.isEmpty())
        return;
    const QString projectFolder = QFileInfo(project).path();
    const QStringList differing = addonFilesThatDiffer(projectFolder);
    if (!differing.isEmpty() &&
        !confirmReplacing(window, QObject::tr("This project has another version of the add-on, or your own "
                                              "changes to it:\n\n%1\n\nReplace these files?")
                                      .arg(differing.mid(0, 12).join('\n'))))
        return;
    try {
        installGodotAddon(projectFolder);
        Message done(
            window, title,
            QObject::tr(
                "It is in addons/golem_breaker. In Godot, switch it on under Project > Project Settings > "
                "Plugins. Then export this boss into the project as JSON."));
        done.setIcon(Message::Information);
        done.exec();
    } catch (const BadInput& error) {
        Message(window, title, error.what()).exec();
    }
}

} // namespace golem
