#include "game/formats/characters/ModelFile.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>

namespace golem {
namespace {

/// The reader's exit code when it has written the cause, and then the files that it sought, a line each.
constexpr int refused = 2;

Character readBy(const QString& reader, const QString& path, const Work& work,
                 std::chrono::milliseconds patience, Names& sought) {
    constexpr int pollMilliseconds = 10;
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(reader, {QFileInfo(path).absoluteFilePath()});
    if (!process.waitForStarted())
        throw BadInput("cannot be read, because " + reader.toStdString() + " does not start");
    for (const QDeadlineTimer deadline(patience); !process.waitForFinished(pollMilliseconds);) {
        if (!work.stop.stop_requested() && !deadline.hasExpired())
            continue;
        process.kill();
        process.waitForFinished();
        work.throwIfStopped();
        throw BadInput("takes longer to read than the limit of " +
                       numberText(double(patience.count()) / 1000) + " s");
    }
    const QByteArray output = process.readAllStandardOutput();
    if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == refused) {
        const QStringList lines = QString::fromUtf8(output).split('\n');
        std::ranges::transform(lines.mid(1), std::back_inserter(sought),
                               [](const QString& line) { return line.toStdString(); });
        throw BadInput(lines.front().toStdString());
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw BadInput("is damaged: reading it crashed. Export it again");
    return unpacked({output.data(), std::size_t(output.size())});
}

} // namespace

bool isModelFile(const QString& path) {
    return QStringList{"glb", "gltf", "fbx"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QString modelReaderProgram() {
    return QCoreApplication::applicationDirPath() + "/../libexec/golem-breaker/golem-model-reader";
}

Character readModelFile(const QString& path, const Work& work, const QString& reader,
                        std::chrono::milliseconds patience) {
    Names sought;
    try {
        return readBy(reader, path, work, patience, sought);
    } catch (const BadInput& cause) {
        ModelRefusal refusal(path.toStdString(), cause.what());
        refusal.files = sought;
        throw ModelRefusal(refusal);
    }
}

} // namespace golem
