#include "app/style/FileDialogs.h"

#include <QAbstractButton>
#include <QFileDialog>

namespace golem {

QString askFileToOpen(QWidget& parent, const QString& folder) {
    return QFileDialog::getOpenFileName(
        &parent, QObject::tr("Open"), folder,
        QObject::tr("Presets and replays (*.json *.golem-replay);;All files (*)"));
}

QString askPresetToRead(QWidget& parent, const QString& folder) {
    return QFileDialog::getOpenFileName(&parent, QObject::tr("Choose a Preset"), folder,
                                        QObject::tr("Presets (*.json);;All files (*)"));
}

QString askTableToImport(QWidget& parent, const QString& folder) {
    return QFileDialog::getOpenFileName(&parent, QObject::tr("Import a Table"), folder,
                                        QObject::tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
}

QString askFileToWrite(QWidget& parent, const QString& title, const QString& suggestedStem,
                       const QString& suffix, const QString& filter) {
    QFileDialog dialog(&parent, title, suggestedStem + '.' + suffix, filter + QObject::tr(";;All files (*)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    // Qt adds no suffix to a name with a dot in it, such as "ogre v1.2".
    QString path = dialog.selectedFiles().value(0);
    const QString patterns = dialog.selectedNameFilter().section('(', -1).remove(')');
    if (QDir::match(patterns, QFileInfo(path).fileName()))
        return path;
    const QFileInfo file(path + '.' + suffix);
    const bool wanted =
        !file.exists() ||
        confirmReplacing(parent, QObject::tr("%1 already exists. Replace it?").arg(file.fileName()));
    return wanted ? file.filePath() : QString();
}

bool confirmReplacing(QWidget& parent, const QString& question) {
    Message message(parent, QObject::tr("Replace the File"), question, Message::Yes | Message::Cancel);
    message.button(Message::Yes)->setText(QObject::tr("Replace"));
    message.setDefaultButton(Message::Cancel);
    return message.exec() == Message::Yes;
}

} // namespace golem
