#include "app/duel/ReportDialog.h"
#include "tests/app/studio/Designer.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

using namespace golem;
using namespace golem::test;

namespace {

struct Reporter : Designer {
    explicit Reporter(const QString& arguments) : Designer(arguments) {
        action("Write a Report…")->trigger();
        dialog = window().findChild<ReportDialog*>();
    }

    /// False if there is no such button to click.
    bool press(const QString& text, const QStringList& answers = {}) {
        willAnswer(answers);
        for (QPushButton* button : dialog->findChildren<QPushButton*>())
            if (button->text() == text && button->isEnabled()) {
                button->click();
                return true;
            }
        return false;
    }

    QString status() const { return dialog->findChild<QLabel*>("status")->text(); }

    ReportDialog* dialog = nullptr;
};

} // namespace

class ReportMenuTest : public QObject {
    Q_OBJECT

private slots:
    void init() { Designer::forgetEverything(); }

    void itComparesUnsavedEditsWithTheLastSave() {
        const Scratch folder;
        Reporter designer("classic --set boss.health=18");
        designer.document().set("attacks.slam.windup", 1.25);
        designer.dialog->findChild<QComboBox*>()->setCurrentText("Its last save");
        QVERIFY(designer.press("Write…", {folder.filePath("page")}));
        designer.document().set("attacks.slam.windup", 1.75); // Too late for this report.
        QVERIFY(eventually([&] { return designer.status() == "Wrote page.html."; }));
        GOLEM_CONTAINS(bytesOf(folder.filePath("page.html")), "<td>2.2 s</td><td>1.25 s</td>");

        QVERIFY(designer.press("Choose a File…", {folder.write("broken.json", "{")}));
        QVERIFY(designer.press("Write…"));
        GOLEM_CONTAINS(designer.status(), "broken.json");
    }

    void cancellingWritesNothing() {
        const Scratch folder;
        Reporter designer("colossus");
        QVERIFY(designer.press("Write…", {folder.filePath("page.html")}));
        QVERIFY(eventually([&] { return designer.dialog->findChild<QProgressBar*>()->value() > 0; }));
        QVERIFY(designer.press("Cancel"));
        QVERIFY(eventually([&] { return designer.press("Close"); }));
        GOLEM_CONTAINS(designer.status(), "Cancelled");
        QVERIFY(!QFile::exists(folder.filePath("page.html")));

        // The window then closes with this one under way.
        designer.action("Write a Report…")->trigger();
        QVERIFY(designer.press("Write…", {folder.filePath("page.html")}));
    }
};

GOLEM_WINDOW_SUITE(ReportMenuTest)
#include "ReportMenuTest.moc"
