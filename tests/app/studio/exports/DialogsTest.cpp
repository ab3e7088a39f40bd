#include "app/common/document/Document.h"
#include "app/studio/exports/ExportDialog.h"
#include "app/studio/exports/ExportPreview.h"
#include "app/studio/exports/GodotAddon.h"
#include "app/studio/exports/ImportDialog.h"
#include "app/studio/exports/Targets.h"
#include "game/formats/PresetFile.h"
#include "game/formats/exports/Export.h"
#include "game/formats/tables/TableImport.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QApplication>
#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimer>
#include <QTreeWidget>

using namespace golem;
using namespace golem::test;

namespace {

bool click(QWidget& dialog, const QString& text) {
    for (QPushButton* button : dialog.findChildren<QPushButton*>())
        if (button->text().remove('&') == text) {
            button->click();
            return true;
        }
    return false;
}

/// A saved preset, and a user who answers each dialog with the next of `answers`, or else dismisses it.
struct Desk {
    explicit Desk(const Names& targets = {}) {
        document.set("exports", targets);
        document.markSaved(writePresetFile(document.filePath(), document.preset()));
        QObject::connect(&watching, &QTimer::timeout, &window, [this] { answer(); });
        watching.start(1);
    }

    void answer() {
        QWidget* dialog = QApplication::activeModalWidget();
        const QString next = dialog && !answers.isEmpty() ? answers.takeFirst() : QString();
        if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
            messages.append(box->text());
            if (!click(*box, next))
                box->close();
        } else if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
            if (!QFileInfo(next).suffix().isEmpty())
                files->selectNameFilter(files->nameFilters().last()); // All files.
            files->findChild<QLineEdit*>("fileNameEdit")->setText(next);
            static_cast<QDialog*>(files)->accept();
        }
    }

    int refresh(const QStringList& willAnswer = {}) {
        answers = willAnswer;
        messages.clear();
        return refreshExports(window, document.preset(), document.filePath());
    }

    QByteArray bytes(const QString& name) const { return bytesOf(folder.filePath(name)); }

    Scratch folder;
    QWidget window;
    Document document{loadPreset("classic"), folder.filePath("boss.golem.json")};
    QTimer watching;
    QStringList answers;
    QStringList messages;
};

} // namespace

class DialogsTest : public QObject {
    Q_OBJECT

private slots:
    void theGodotAddonIsInstalledAndAsksBeforeReplacingChanges() {
        Desk desk;
        const QString licence = "addons/golem_breaker/LICENSE";
        const auto install = [&](const QByteArray& project, const QStringList& answers = {}) {
            desk.answers = QStringList{desk.folder.write("project.godot", project)} + answers;
            desk.messages.clear();
            offerGodotAddon(desk.window, desk.folder.path());
        };
        install("config_version=4\n");
        GOLEM_CONTAINS(desk.messages.value(0), "is not a Godot 4 project");
        QVERIFY(!QFile::exists(desk.folder.filePath("addons")));

        install("config_version=5\n");
        QCOMPARE(desk.bytes("addons/golem_breaker/plugin.cfg"),
                 bytesOf(sourceFile("addons/golem_breaker/plugin.cfg")));
        GOLEM_CONTAINS(desk.bytes(licence), "MIT");
        desk.folder.write(licence, "mine");
        install("config_version=5\n", {"Cancel"});
        GOLEM_CONTAINS(desk.messages.value(0), licence);
        QCOMPARE(desk.bytes(licence), "mine");
        install("config_version=5\n", {"Replace"});
        GOLEM_CONTAINS(desk.bytes(licence), "MIT");
    }

    void aChosenTargetFollowsEachSaveWithoutAQuestion() {
        Desk desk;
        ExportDialog dialog(desk.document, desk.folder.filePath("boss"), desk.window);
        auto* formats = dialog.findChildren<QListWidget*>().first();
        formats->setCurrentItem(formats->findItems("Godot", Qt::MatchExactly).value(0));
        QTRY_COMPARE(dialog.findChild<QPlainTextEdit*>()->toPlainText().toStdString(),
                     exportGodot(desk.document.preset()));
        dialog.findChild<QCheckBox*>()->setChecked(true);
        desk.answers = {desk.folder.filePath("wrong.cs"), "OK", desk.folder.filePath("timings")};
        QVERIFY(click(dialog, "Export…"));
        GOLEM_CONTAINS(desk.messages.value(0), "must end in .gd");
        QVERIFY(click(dialog, "Export…"));
        QCOMPARE(exportTargets(desk.document.preset()), Names{"timings.gd"});

        desk.document.set("attacks.slam.windup", 1.5);
        QCOMPARE(desk.refresh(), 1);
        QCOMPARE(desk.messages, QStringList());
        GOLEM_CONTAINS(desk.bytes("timings.gd"), "\"windup\": {\"seconds\": 1.5, \"frames\": 90}");

        ExportDialog again(desk.document, {}, desk.window);
        QVERIFY(click(again, "Stop Refreshing"));
        QCOMPARE(exportTargets(desk.document.preset()), Names());
    }

    void aPreviewIsMadeInTheBackgroundAndMayBeRefused() {
        Desk desk;
        for (const bool duel : {true, false}) {
            desk.document.load(Origin({loadPreset(duel ? "trial" : "threefold"), {}}));
            ExportDialog dialog(desk.document, {}, desk.window);
            const auto* preview = dialog.findChild<ExportPreview*>();
            auto* formats = dialog.findChildren<QListWidget*>().first();
            formats->setCurrentItem(formats->findItems("Plan picture", Qt::MatchExactly).value(0));
            QCOMPARE(preview->text(), "");
            QTRY_VERIFY_WITH_TIMEOUT(preview->refused() || !preview->text().empty(), 60000);
            QCOMPARE(preview->text(), duel ? exportSvg(desk.document.preset()) : "");
            QCOMPARE(preview->currentWidget()->inherits("QScrollArea"), duel);
            QCOMPARE(preview->findChild<QLabel*>()->text().contains("only makes sense for a duel"), !duel);
        }
    }

    void itFollowsAReloadFromDisk() {
        Desk desk({"timings.gd"});
        const ExportDialog dialog(desk.document, {}, desk.window);
        const QListWidget* targets = dialog.findChildren<QListWidget*>().last();
        QCOMPARE(targets->count(), 1);
        desk.document.load(Origin({loadPreset("classic", {"name=Reloaded"}), desk.document.filePath()}));
        QCOMPARE(targets->count(), 0);
        dialog.findChildren<QListWidget*>().first()->setCurrentRow(0);
        QTRY_COMPARE(dialog.findChild<ExportPreview*>()->text(), exportJson(desk.document.preset()));
    }

    void aListFromSomeoneElseWritesNothingUnasked() {
        const Scratch elsewhere;
        const QString outside = elsewhere.write("Player.cs", "my own code");
        Desk desk({"new.csv", "player.gd", outside.toStdString(), "link.cs"});
        desk.folder.write("player.gd", "my own script");
        QVERIFY(QFile::link(outside, desk.folder.filePath("link.cs")));
        QCOMPARE(desk.refresh(), 0);
        QCOMPARE(desk.messages.size(), 4);
        GOLEM_CONTAINS(desk.messages[3], QFileInfo(outside).canonicalFilePath() + "\n\nReplaces a file");
        QCOMPARE(desk.refresh({"Skip All"}), 0);
        QCOMPARE(desk.messages.size(), 1);
        QVERIFY(!QFile::exists(desk.folder.filePath("new.csv")));

        QCOMPARE(desk.refresh({"Create", "Skip All"}), 1);
        GOLEM_CONTAINS(desk.bytes("new.csv"), "attacks.slam.windup,2.2");
        QCOMPARE(desk.bytes("player.gd"), "my own script");
        QCOMPARE(bytesOf(outside), "my own code");
    }

    void anExportThatWasEditedIsAskedAboutAgain() {
        Desk desk({"table.csv"});
        QCOMPARE(desk.refresh({"Create"}), 1);
        desk.folder.write("table.csv", "an hour of work");
        QCOMPARE(desk.refresh({"Skip"}), 0);
        GOLEM_CONTAINS(desk.messages.value(0), "changes made to it");
        QCOMPARE(desk.bytes("table.csv"), "an hour of work");
        QCOMPARE(desk.refresh({"Replace"}), 1);
    }

    void impossibleTargetsAreReported() {
        Desk desk({"boss.golem.json", "notes.txt", "nowhere/boss.gd", "disguised.csv"});
        QVERIFY(QFile::link(desk.folder.write("profile", "settings"), desk.folder.filePath("disguised.csv")));
        QCOMPARE(desk.refresh(), 0);
        QCOMPARE(desk.messages.size(), 1);
        for (const char* cause : {"is the preset itself", "notes.txt: must end in", "folder does not exist",
                                  "profile: must end in"})
            GOLEM_CONTAINS(desk.messages[0], cause);
        QCOMPARE(desk.bytes("profile"), "settings");
    }

    void anImportIsPreviewedAndIsOneUndoStep() {
        Desk desk;
        Document& document = desk.document;
        const TableImport imported = importTable(
            document.preset(), "path,value,frames\nattacks.slam.windup,,90\nname,<b>,\nboss.health,100,");
        ImportDialog declined(document, imported, "table.csv", desk.window);
        const auto* list = declined.findChild<QTreeWidget*>();
        QCOMPARE(list->topLevelItemCount(), 2);
        QCOMPARE(list->topLevelItem(0)->text(2), "2.2 s · 132 f");
        QCOMPARE(list->topLevelItem(0)->text(3), "1.5 s · 90 f (by its frames)");
        QCOMPARE(list->topLevelItem(1)->text(3), "<b>");
        QVERIFY(click(declined, "Cancel"));
        QVERIFY(!document.modified());

        ImportDialog accepted(document, imported, "table.csv", desk.window);
        QVERIFY(click(accepted, "Import"));
        QVERIFY(document.preset() == imported.preset);
        document.undoStack().undo();
        QVERIFY(document.preset() == document.saved());
    }
};

GOLEM_SUITE(DialogsTest)
#include "DialogsTest.moc"
