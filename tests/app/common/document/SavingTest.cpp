#include "game/formats/TextFile.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/ListEdits.h"
#include "tests/app/common/document/StudioRun.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QStandardPaths>

using namespace golem;
using namespace golem::test;

namespace {

constexpr char windup[] = "attacks.slam.windup";
constexpr char plain[] = R"({"base": "trial"})";
constexpr char tougher[] = R"({"base": "trial", "boss": {"health": 7}})";

/// A studio with a file open, whose user gives `answers` in order, and then cancels.
struct Desk {
    Desk() { start(Origin(openPreset(path))); }

    void start(const Origin& origin) {
        run.reset();
        run = std::make_unique<StudioRun>(origin, [this](const QString& question) {
            asked << question;
            return answers.isEmpty() ? "Cancel" : answers.takeFirst();
        });
    }

    void crashAndRestore(const std::function<void()>& meanwhile = [] {}) {
        run.reset();
        meanwhile();
        start(Origin(openPreset("classic")));
        answers = {"Restore"};
        files().offerRecovery();
        asked.clear();
    }

    void changeFile(const char* text) {
        writeTextFile(path, text);
        files().diskWatch().check();
    }

    Document& document() const { return run->document; }
    PresetFiles& files() const { return run->files; }

    Scratch folder;
    QString path = folder.write("mine.golem.json", plain);
    QStringList answers;
    QStringList asked;
    std::unique_ptr<StudioRun> run;
};

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() {
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
    }

    void onesOwnWorkIsSavedWithoutAQuestion() {
        Desk desk;
        desk.changeFile(tougher);
        desk.document().set(windup, 3.0);
        QVERIFY(desk.files().save());
        desk.document().undoStack().undo();
        QVERIFY(desk.files().save());
        desk.document().set(windup, 4.0);
        desk.crashAndRestore();
        QVERIFY(desk.files().save());
        QVERIFY(desk.files().confirmLeavingPreset());
        QCOMPARE(desk.asked, QStringList());
        QCOMPARE(readPresetFile(desk.path), loadPreset("trial", {"boss.health=7", "attacks.slam.windup=4"}));
    }

    void anotherProgramsChangeIsAskedAbout_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<bool>("noticed");
        QTest::newRow("a typo") << QByteArray(R"({"base": "trial",})") << true;
        QTest::newRow("dismissed") << QByteArray(tougher) << true;
        QTest::newRow("a moment ago") << QByteArray(tougher) << false;
    }

    void anotherProgramsChangeIsAskedAbout() {
        QFETCH(QByteArray, text);
        QFETCH(bool, noticed);
        Desk desk;
        desk.document().set(windup, 3.0);
        writeTextFile(desk.path, text.toStdString());
        if (noticed) {
            desk.files().diskWatch().check();
            desk.files().diskWatch().dismiss();
        }
        QVERIFY(!desk.files().save());
        GOLEM_CONTAINS(desk.asked.value(0), "Another program has changed mine.golem.json");
        QCOMPARE(bytesOf(desk.path), text);
        desk.answers = {"Replace"};
        QVERIFY(desk.files().save());
        QCOMPARE(readPresetFile(desk.path).number(windup), 3.0);
    }

    void anUndoneReloadIsAskedAbout() {
        Desk desk;
        desk.changeFile(tougher);
        desk.document().undoStack().undo();
        QVERIFY(!desk.files().save());
        QCOMPARE(bytesOf(desk.path), tougher);
    }

    void editsBehindAReplayAreRestoredAndAskedAbout() {
        Desk desk;
        desk.document().set(windup, 3.0);
        const Preset edited = desk.document().preset();
        desk.document().borrow(builtInPreset("classic"), "Replay");
        desk.crashAndRestore();
        QCOMPARE(desk.document().preset(), edited);

        desk.document().borrow(builtInPreset("classic"), "Replay");
        desk.answers = {"Save"};
        QVERIFY(desk.files().confirmLeavingPreset());
        QCOMPARE(desk.asked, QStringList{"Save your edits to “mine.golem.json”?"});
        QCOMPARE(readPresetFile(desk.path), edited);
    }

    void editsToAReplaysPresetStayItsOwn() {
        Desk desk;
        desk.document().set(windup, 3.0);
        desk.document().borrow(builtInPreset("classic"), "Replay");
        desk.document().set(windup, 4.0);
        desk.crashAndRestore();
        desk.answers = {"Save", desk.folder.filePath("theirs"), "Save"};
        QVERIFY(desk.files().confirmLeavingPreset());
        QCOMPARE(readPresetFile(desk.folder.filePath("theirs.golem.json")),
                 loadPreset("classic", {"attacks.slam.windup=4"}));
        QCOMPARE(readPresetFile(desk.path), loadPreset("trial", {"attacks.slam.windup=3"}));
    }

    void restoredEditsKnowTheTextThatTheyWereMadeAgainst() {
        Desk desk;
        desk.document().set(windup, 3.0);
        desk.crashAndRestore([&] { writeTextFile(desk.path, tougher); });
        QVERIFY(desk.files().diskWatch().canReload());
        QVERIFY(!desk.files().save());
        QCOMPARE(bytesOf(desk.path), tougher);

        desk.crashAndRestore([&] { QFile::remove(desk.path); });
        desk.changeFile(tougher);
        QCOMPARE(desk.document().preset().number(windup), 3.0);
        desk.changeFile(plain);
        QCOMPARE(desk.document().saved(), builtInPreset("trial"));
        QVERIFY(desk.files().save());
        QCOMPARE(readPresetFile(desk.path).number(windup), 3.0);
    }

    void editsOfVersionOneAskBeforeTheyReplaceTheirFile() {
        Desk desk;
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                          "/recovery");
        desk.crashAndRestore([&] {
            folder.mkpath(".");
            writeTextFile(folder.filePath("old.json"),
                          bytesOf(sourceFile("tests/fixtures/version-1-recovery.json"))
                              .replace("/bosses/mine.golem.json", desk.path.toUtf8())
                              .toStdString());
        });
        QCOMPARE(desk.document().preset(), loadPreset("classic", {"attacks.slam.windup=3"}));
        QVERIFY(!desk.files().save());
        GOLEM_CONTAINS(desk.asked.value(0), "mine.golem.json may have changed");
    }

    void threefoldsEditsOfVersionOneComeBackWhole() {
        const auto drafts = readUnsavedEdits(sourceFile("tests/fixtures/version-1-threefold-recovery.json"));
        QCOMPARE(drafts.at(0).source, "threefold");
        QCOMPARE(drafts.at(0).preset, loadPreset("threefold", {"levels.0.spawners.0.cap=7"}));
    }

    void aTypedFileKeepsItsCommentsThroughARenameAndACrash() {
        Desk desk;
        const QByteArray typed = R"({"base": "trial", "attacks": {"club": {"kind": "sweep" /* Wide */}}})";
        desk.changeFile(typed);
        desk.document().replace(withEntryRenamed(desk.document().preset(), "attacks", "club", "mace"),
                                "Rename");
        desk.crashAndRestore();
        QVERIFY(desk.files().save());
        QCOMPARE(bytesOf(desk.path), QByteArray(typed).replace("club", "mace"));
        desk.document().undoStack().undo();
        QVERIFY(desk.files().save());
        QCOMPARE(bytesOf(desk.path), typed);
    }

    void aSettingOfTheCommandLineIsAnEdit() {
        Desk desk;
        Origin origin(openPreset(desk.path));
        origin.launched = std::make_shared<const Preset>(loadPreset(desk.path, {"boss.health=5"}));
        desk.start(origin);
        QVERIFY(desk.document().modified());
        QCOMPARE(*desk.document().resetValue(desk.document().preset().slotAt("boss.health").value()),
                 Value(100.0));
        QVERIFY(!desk.files().confirmLeavingPreset());
        desk.files().setEditsInSight(false); // A player has nothing to lose.
        QVERIFY(desk.files().confirmLeavingPreset());
        desk.start(origin);
        desk.run.reset();
        QVERIFY(!Orphan::claim());

        desk.start(origin);
        desk.files().setEditsInSight(false);
        desk.changeFile(tougher);
        QCOMPARE(desk.document().preset(), readPresetFile(desk.path));
    }

    void anImportKeepsAReloadThatCameMeanwhile() {
        Desk desk;
        desk.run->user = [&](const QString&) {
            desk.changeFile(tougher);
            return "Import";
        };
        QVERIFY(desk.files().importTable(
            desk.folder.write("table.csv", "path,value\nboss.health,100\nboss.gap,2")));
        QCOMPARE(desk.document().preset(), loadPreset("trial", {"boss.health=7", "boss.gap=2"}));

        desk.run->user = [&](const QString&) {
            desk.changeFile(R"({"base": "classic"})");
            desk.files().diskWatch().reload();
            return "Import";
        };
        QVERIFY(
            !desk.files().importTable(desk.folder.write("table.csv", "path,value\nattacks.beam.windup,2")));
        QCOMPARE(desk.document().preset(), builtInPreset("classic"));
    }

    void theNameWithItsSuffixIsAskedAbout() {
        Desk desk;
        const QString ogre = desk.folder.write("ogre.golem.json", tougher);
        for (const QString& typed : {ogre, desk.folder.filePath("ogre")}) {
            desk.asked.clear();
            desk.answers = {typed};
            QVERIFY(!desk.files().saveAs());
            QCOMPARE(desk.asked,
                     (QStringList{"Save As", "ogre.golem.json already exists. Replace it?", "Save As"}));
            QCOMPARE(bytesOf(ogre), tougher);
        }
    }
};

GOLEM_SUITE(SavingTest)
#include "SavingTest.moc"
