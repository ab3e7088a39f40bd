#include "app/reader/Files.h"

#include "game/formats/characters/ModelFile.h"
#include "game/preset/BadInput.h"

#include <QRegularExpression>
#include <QUrl>

namespace golem::reader {

QByteArray ordinaryFile(const QString& path) {
    const QFileInfo info(path);
    if (!info.isFile())
        throw BadInput(info.exists() ? "is not an ordinary file" : "there is no such file");
    if (info.size() > qint64(modelLimits::fileMiB) << 20)
        throw BadInput("is larger than the limit of " + std::to_string(modelLimits::fileMiB) + " MiB");
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw BadInput("cannot be read: " + file.errorString().toStdString());
    return file.read(info.size()); // By its size, since the system's own files claim none and may never end.
}

QString References::find(const std::string& reference) {
    const QString typed = QString::fromStdString(reference).replace('\\', '/');
    const QString decoded = QUrl::fromPercentEncoding(typed.toUtf8());
    QFileInfoList candidates{QFileInfo(m_folder, typed), QFileInfo(m_folder, decoded)};
    QFileInfoList folders{QFileInfo(candidates.last().path()), QFileInfo(m_folder.path())};
    folders += m_folder.entryInfoList({"texture*", "*.fbm", "image*", "material*"}, QDir::Dirs);
    folders += QDir(m_folder.filePath("..")).entryInfoList({"texture*"}, QDir::Dirs);
    for (const QFileInfo& folder : std::as_const(folders))
        for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList(QDir::Files))
            if (file.fileName().compare(candidates[1].fileName(), Qt::CaseInsensitive) == 0)
                candidates << file;
    const auto found = std::ranges::find_if(candidates, [](const QFileInfo& file) { return file.isFile(); });
    if (found != candidates.end()) {
        m_sought.push_back(found->absoluteFilePath().toStdString());
        return found->absoluteFilePath();
    }
    folders << QFileInfo(m_folder, "textures") << QFileInfo(m_folder, "Textures");
    for (const QFileInfo& folder : std::as_const(folders))
        m_sought.push_back(QDir(folder.filePath()).absoluteFilePath(candidates[1].fileName()).toStdString());
    return {};
}

std::string cleanName(std::string_view name) {
    constexpr int longest = 200; // Characters, which leaves room for a number.
    static const QRegularExpression unfit(R"([\p{C}\p{Zl}\p{Zp}\x{FFFD}])");
    const QString text = QString::fromUtf8(name.data(), qsizetype(name.size())).replace(unfit, "_");
    const QList<uint> letters = text.toUcs4().mid(0, longest);
    return QString::fromStdU32String({letters.begin(), letters.end()}).toStdString();
}

} // namespace golem::reader
