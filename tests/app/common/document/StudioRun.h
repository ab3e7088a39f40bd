#pragma once

#include "app/common/document/Document.h"
#include "app/studio/PresetFiles.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QPushButton>

#include <functional>

namespace golem::test {

/// One run of the studio's file handling. To destroy it is to crash.
struct StudioRun {
    /// It gets a message's text or another dialog's title, and gives a button's text or a file's path.
    using User = std::function<QString(const QString& question)>;

    StudioRun(const Origin& origin, User user) : document(origin), user(std::move(user)) {
        files.setEditsInSight(true);
        watching.callOnTimeout([this] { answer(); });
        watching.start(0);
    }

    void answer() {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        const QString choice = user(box ? box->text() : dialog->windowTitle());
        if (qobject_cast<QFileDialog*>(dialog) && choice != "Cancel") {
            dialog->findChild<QListView*>("listView")->clearSelection(); // As typing does.
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(choice);
            return dialog->accept();
        }
        for (QPushButton* button : dialog->findChildren<QPushButton*>())
            if (button->text().remove('&') == choice && button->isEnabled())
                return button->click();
        dialog->close();
    }

    QWidget window;
    Document document;
    PresetFiles files{window, document};
    User user;
    QTimer watching;
};

} // namespace golem::test
