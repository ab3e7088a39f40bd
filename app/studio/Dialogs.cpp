#include "app/studio/Dialogs.h"

#include "app/style/Colours.h"
#include "app/style/Icons.h"

#include <QFileDialog>

namespace golem {

Message::Message(QWidget& parent, const QString& title, const QString& text, StandardButtons buttons)
    : QMessageBox(NoIcon, title, {}, buttons, &parent) {
    setTextFormat(Qt::PlainText);
    setText(text);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setIconPixmap(golem::icon(golem::Icon::Problem, colours::changed).pixmap({32, 32}, devicePixelRatio()));
}

QString askFileToOpen(QWidget& parent, const QString& folder) {
    return QFileDialog::getOpenFileName(
        &parent, QObject::tr("Open"), folder,
        QObject::tr("Presets and replays (*.json *.golem-replay);;All files (*)"));
}

QString askFileToWrite(QWidget& parent, const QString& title, const QString& suggested,
                       const QString& suffix) {
    QFileDialog dialog(&parent, title, suggested, QObject::tr("JSON files (*.json);;All files (*)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace golem
