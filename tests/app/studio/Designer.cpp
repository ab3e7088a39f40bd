#include "tests/app/studio/Designer.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>

namespace golem::test {

Designer::Designer(const QString& arguments)
    : Player("--studio " + arguments), m_studio(window().findChild<Studio*>()) {
    m_watching.callOnTimeout([this] { QTimer::singleShot(0, &m_watching, [this] { answerDialog(); }); });
    m_watching.start(20);
}

void Designer::forgetEverything() {
    QSettings().clear();
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
}

QDockWidget& Designer::dock(const QString& key) {
    return *window().findChild<QDockWidget*>(key);
}

QWidget* Designer::control(const std::string& path, const char* className) {
    document().select(path);
    for (QWidget* each : window().findChild<QWidget*>(QString::fromStdString(path))->findChildren<QWidget*>())
        if (each->inherits(className))
            return each;
    return nullptr;
}

void Designer::type(const std::string& path, const QString& text, const QString& last) {
    const auto* box = static_cast<QLineEdit*>(control(path, "QLineEdit"));
    // A dock that has just been floated may still be on its way.
    QVERIFY(eventually([box] {
        pointAt(box);
        return QApplication::widgetAt(QCursor::pos()) == box && box->underMouse();
    }));
    xdotool("click 1");
    QVERIFY(eventually([box] { return box->hasFocus() && box->hasSelectedText(); }));
    xdotool("type " + text);
    QVERIFY(eventually([&] { return box->text() == text; }));
    xdotool("key " + last);
}

void Designer::pointAt(const QWidget* widget, QPoint at) {
    const QPoint point =
        widget->mapToGlobal(at.isNull() ? widget->rect().center() : at) * widget->devicePixelRatio();
    xdotool(QString("mousemove %1 %2").arg(point.x()).arg(point.y()));
}

QAction* Designer::action(const QString& text) {
    for (QMenu* menu : window().findChildren<QMenu*>())
        emit menu->aboutToShow();
    for (QAction* each : window().findChildren<QAction*>())
        if (each->text() == text)
            return each;
    return nullptr;
}

void Designer::answerDialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (!dialog || !dialog->isActiveWindow() || m_answers.isEmpty())
        return;
    const QString answer = m_answers.takeFirst();
    if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
        files->findChild<QLineEdit*>("fileNameEdit")->setText(answer);
        static_cast<QDialog*>(files)->accept();
        return;
    }
    if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
        m_messages << box->text();
        QCOMPARE(box->textFormat(), Qt::PlainText);
    }
    for (QAbstractButton* button : dialog->findChildren<QAbstractButton*>())
        if (button->text().remove('&') == answer) {
            // Queued, since it may open a dialog that this timer must answer too.
            QMetaObject::invokeMethod(button, &QAbstractButton::click, Qt::QueuedConnection);
            return;
        }
    dialog->close();
    QFAIL(qPrintable("There is no button named " + answer));
}

} // namespace golem::test
