#include "app/style/FileDialogs.h"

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
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace golem
