#pragma once

#include "game/preset/BadInput.h"

#include <QFile>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

namespace golem::test {

/// A temporary folder of files with exact bytes.
class Scratch : public QTemporaryDir {
public:
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const {
        QFile file(filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("Cannot write %s", qPrintable(file.fileName()));
        return file.fileName();
    }
};

inline QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The message of the BadInput that `action` throws, or "accepted".
template <typename Action>
QString refusalOf(Action action) {
    try {
        action();
        return "accepted";
    } catch (const BadInput& error) {
        return QString::fromUtf8(error.what());
    }
}

/// `text`, which has Unix line ends, then the same as other editors and systems save it.
inline QList<QByteArray> asEditorsSaveIt(const QByteArray& text) {
    const QByteArray windows = QByteArray(text).replace("\n", "\r\n");
    const auto encoded = [&](QStringConverter::Encoding encoding) -> QByteArray {
        return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(windows));
    };
    return {text,
            windows,
            QByteArray(text).replace('\n', '\r'),
            text.trimmed(),
            "\n \t\n" + text + "\n\n",
            encoded(QStringConverter::Utf8),
            encoded(QStringConverter::Utf16LE),
            encoded(QStringConverter::Utf16BE)};
}

} // namespace golem::test

#define GOLEM_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
