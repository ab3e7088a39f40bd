#include "game/formats/TextFile.h"

#include "game/preset/BadInput.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringEncoder>
#include <QTextStream>

namespace golem {
namespace {

/// Empty for anything but an ordinary file.
QByteArray beginningOf(const QString& path, qint64 length) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(length) : QByteArray();
}

} // namespace

std::string readDamagedTextFile(const QString& path, int limitMiB) {
    if (path.isEmpty())
        throw BadInput("a file's name is empty");
    QFile file(path);
    const qint64 limit = qint64(limitMiB) << 20;
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(limit + 1) : QByteArray();
    if (file.error() != QFile::NoError)
        throw BadInput(path.toStdString(), "cannot be read: " + file.errorString().toStdString());
    if (bytes.size() > limit)
        throw BadInput(path.toStdString(),
                       "is larger than the limit of " + std::to_string(limitMiB) + " MiB");
    return QTextStream(bytes).readAll().toStdString();
}

std::string readTextFile(const QString& path, int limitMiB) {
    std::string text = readDamagedTextFile(path, limitMiB);
    if (text.find('\0') != std::string::npos)
        throw BadInput(path.toStdString(), "is damaged, or is not text; save it as UTF-8");
    return text;
}

void writeTextFile(const QString& path, std::string_view text) {
    // Saving renames a new file into place, which must never happen to a device or a pipe.
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        throw BadInput(path.toStdString(), "cannot be written: it is not an ordinary file");
    QSaveFile file(path);
    // commit() overlooks a failure of its own last flush, and would put a cut file in place.
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(text.data(), qint64(text.size())) != qint64(text.size()) || !file.flush() ||
        !file.commit())
        throw BadInput(path.toStdString(), "cannot be written: " + file.errorString().toStdString());
}

std::string rewriteTextFile(const QString& path, std::string_view text, int limitMiB) {
    const QByteArray old = beginningOf(path, qint64(limitMiB) << 20);
    QString lines = QString::fromUtf8(text.data(), qsizetype(text.size()));
    if (QTextStream(old).readAll().contains("\r\n"))
        lines.replace('\n', "\r\n");
    const auto marked = QStringConverter::encodingForData(old);
    if (!marked && !old.isValidUtf8() && lines.contains(QChar::ReplacementCharacter))
        throw BadInput(path.toStdString(), "is not UTF-8, so writing it would destroy its accented letters; "
                                           "save it as UTF-8 in your editor, or choose another name");
    const QByteArray bytes =
        marked ? QStringEncoder(*marked, QStringEncoder::Flag::WriteBom)(lines) : lines.toUtf8();
    writeTextFile(path, {bytes.data(), std::size_t(bytes.size())});
    return lines.toStdString();
}

void convertToPlainUtf8(const QString& path, int limitMiB) {
    if (QStringConverter::encodingForData(beginningOf(path, 4)))
        writeTextFile(path, readDamagedTextFile(path, limitMiB));
}

std::string withUnixLineEnds(std::string_view text) {
    return QByteArray(text.data(), qsizetype(text.size()))
        .replace("\r\n", "\n")
        .replace('\r', '\n')
        .toStdString();
}

void forEachLine(std::string_view text, const std::function<void(std::string_view)>& read) {
    int number = 1;
    try {
        for (; !text.empty(); ++number) {
            const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
            if (line.find_first_not_of(" \t") != line.npos)
                read(line);
            text.remove_prefix(line.size());
            text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
        }
    } catch (const BadInput& error) {
        throw BadInput("line " + std::to_string(number), error.what());
    }
}

} // namespace golem
