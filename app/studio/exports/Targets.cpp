#include "app/studio/exports/Targets.h"

#include "app/common/style/Message.h"
#include "app/studio/exports/ExportedText.h"
#include "game/formats/LinkedFiles.h"
#include "game/formats/TextFile.h"
#include "game/formats/exports/Export.h"
#include "game/preset/BadInput.h"

#include <QCryptographicHash>
#include <QDir>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

namespace golem {
namespace {

constexpr auto hashing = QCryptographicHash::Sha256;

QString tr(const char* text) {
    return QObject::tr(text);
}

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, hashing).toHex();
}

QByteArray digestOfFile(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(hashing);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file)
               ? hash.result().toHex()
               : QByteArray();
}

/// Where a write to `path` would really land.
QString resolved(const QString& path) {
    const QFileInfo file(path);
    if (file.exists())
        return file.canonicalFilePath();
    const QString folder = QFileInfo(file.path()).canonicalFilePath();
    if (folder.isEmpty() || file.isSymLink())
        throw BadInput(path.toStdString(), folder.isEmpty() ? "cannot be written: its folder does not exist"
                                                            : "cannot be written: it is a link to nothing");
    return QDir(folder).filePath(file.fileName());
}

QDir folderOf(const QString& presetFile) {
    return {QFileInfo(QFileInfo(presetFile).path()).canonicalFilePath()};
}

/// The setting that holds a digest of what this preset last wrote there.
QString permitKey(const QString& presetFile, const QString& file) {
    const QString both = QFileInfo(presetFile).canonicalFilePath() + QChar::Null + resolved(file);
    return "exports/written/" + QString::fromLatin1(digestOf(both.toUtf8()));
}

void refuseThePresetItself(const QString& presetFile, const QString& file) {
    if (QFileInfo::exists(presetFile) && QFileInfo(presetFile) == QFileInfo(file))
        throw BadInput(file.toStdString(), "is the preset itself; export to another file");
}

/// A path cannot pass for several lines, or hide a part of itself.
QString visible(QString text) {
    static const QRegularExpression unseen(R"([\p{C}\p{Zl}\p{Zp}])");
    return text.replace(unseen, "?");
}

struct Refresh {
    QString file;
    std::string text;
    bool current = false;
    QString concern; ///< What the user must agree to; empty if nothing.
};

Refresh prepare(QWidget& window, const Preset& preset, const QString& presetFile, const std::string& target) {
    Refresh refresh{resolved(folderOf(presetFile).filePath(QString::fromStdString(target)))};
    refuseThePresetItself(presetFile, refresh.file);
    refresh.text = exportedText(window, exportFormatOfFile(refresh.file.toStdString()),
                                relinkedFor(preset, refresh.file));
    const QByteArray written = QSettings().value(permitKey(presetFile, refresh.file)).toString().toLatin1();
    const QByteArray held = digestOfFile(refresh.file);
    refresh.current = held == digestOf(QByteArray::fromStdString(refresh.text));
    if (refresh.current)
        return refresh;
    if (!QFileInfo::exists(refresh.file))
        refresh.concern = written.isEmpty() ? tr("A new file.") : QString();
    else if (written.isEmpty())
        refresh.concern = tr("Replaces a file that this preset has not written on this computer.");
    else if (held != written)
        refresh.concern = tr("Replaces changes made to it since the last export.");
    return refresh;
}

/// Each file has its own question, so that none can hide in a long list.
Message::StandardButton ask(QWidget& window, const Refresh& refresh, bool several) {
    Message question(window, tr("Refresh an Export"),
                     tr("The preset is saved. It also asks to export to this file on each save:\n\n%1\n\n%2")
                         .arg(visible(QDir::toNativeSeparators(refresh.file)), refresh.concern),
                     Message::Yes | Message::No);
    question.button(Message::Yes)->setText(QFileInfo::exists(refresh.file) ? tr("Replace") : tr("Create"));
    question.button(Message::No)->setText(tr("Skip"));
    if (several)
        question.addButton(Message::NoToAll)->setText(tr("Skip All"));
    question.setDefaultButton(Message::No);
    question.setEscapeButton(Message::No);
    return Message::StandardButton(question.exec());
}

} // namespace

Names exportTargets(const Preset& preset) {
    const auto* targets = std::get_if<Names>(preset.find("exports"));
    return targets ? *targets : Names();
}

std::string targetFor(const QString& presetFile, const QString& file) {
    return folderOf(presetFile).relativeFilePath(resolved(file)).toStdString();
}

void writeExport(const QString& presetFile, const QString& file, const std::string& text) {
    refuseThePresetItself(presetFile, file);
    writeTextFile(file, text);
    if (!presetFile.isEmpty())
        QSettings().setValue(permitKey(presetFile, file),
                             QString::fromLatin1(digestOf(QByteArray::fromStdString(text))));
}

int refreshExports(QWidget& window, const Preset& preset, const QString& presetFile) {
    const Names targets = exportTargets(preset);
    int current = 0;
    QStringList failures;
    auto answer = Message::NoButton;
    for (const std::string& target : targets) {
        try {
            const Refresh refresh = prepare(window, preset, presetFile, target);
            if (!refresh.concern.isEmpty()) {
                if (answer != Message::NoToAll)
                    answer = ask(window, refresh, targets.size() > 1);
                if (answer != Message::Yes)
                    continue;
            }
            if (!refresh.current) // An untouched file does not make an engine rebuild.
                writeExport(presetFile, refresh.file, refresh.text);
            ++current;
        } catch (const BadInput& error) {
            failures.append(visible(error.what()));
        }
    }
    if (!failures.isEmpty())
        Message(window, tr("Cannot Refresh Exports"),
                tr("The preset is saved, but these exports are not. File > Export… lists them.\n\n%1")
                    .arg(failures.mid(0, 6).join('\n')))
            .exec();
    return current;
}

} // namespace golem
