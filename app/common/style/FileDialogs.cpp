#include "app/common/style/FileDialogs.h"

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

QString askModelToUse(QWidget& parent, const QString& folder) {
    return QFileDialog::getOpenFileName(
        &parent, QObject::tr("Choose a Model"), folder,
        QObject::tr("Models (*.glb *.gltf *.fbx *.GLB *.GLTF *.FBX);;All files (*)"));
}

QString askTableToImport(QWidget& parent, const QString& folder) {
    return QFileDialog::getOpenFileName(&parent, QObject::tr("Import a Table"), folder,
                                        QObject::tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
}

QStringList askResultsToRead(QWidget& parent, const QString& folder) {
    return QFileDialog::getOpenFileNames(&parent, QObject::tr("Add Testers' Results"), folder,
                                         QObject::tr("Hit logs (*.jsonl);;All files (*)"));
}

QString askFolderToMake(QWidget& parent, const QString& title, const QString& suggested) {
    return QFileDialog::getSaveFileName(&parent, title, suggested, QObject::tr("A new folder (*)"), nullptr,
                                        QFileDialog::DontConfirmOverwrite);
}

QString askFileToWrite(QWidget& parent, const QString& title, const QString& suggestedStem,
                       const QString& suffix, const QString& filter) {
    QFileDialog dialog(&parent, title, suggestedStem + '.' + suffix, filter + QObject::tr(";;All files (*)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // The question is asked here, since some desktops' dialogs ask before the suffix is added.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    while (dialog.exec() == QDialog::Accepted) {
        const QFileInfo typed(dialog.selectedFiles().value(0));
        const bool anyName = dialog.selectedNameFilter().endsWith("(*)") && !typed.suffix().isEmpty();
        const bool listed = QDir::match(filter.section('(', -1).remove(')'), typed.fileName());
        const QFileInfo file(typed.filePath() + (anyName || listed ? QString() : '.' + suffix));
        if (!file.exists() ||
            confirmReplacing(parent, QObject::tr("%1 already exists. Replace it?").arg(file.fileName())))
            return file.filePath();
    }
    return {};
}

bool confirmReplacing(QWidget& parent, const QString& question) {
    Message message(parent, QObject::tr("Replace the File"), question, Message::Yes | Message::Cancel);
    message.button(Message::Yes)->setText(QObject::tr("Replace"));
    message.setDefaultButton(Message::Cancel);
    return message.exec() == Message::Yes;
}

} // namespace golem
