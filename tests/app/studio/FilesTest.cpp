#include "app/common/style/Theme.h"
#include "game/formats/PresetFile.h"
#include "game/formats/ReplayFile.h"
#include "game/formats/TextFile.h"
#include "game/preset/BuiltIns.h"
#include "game/threefold/fields/ThreefoldFields.h"
#include "tests/app/studio/Designer.h"
#include "tests/support/FullDisk.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QApplication>
#include <QDirIterator>
#include <QDockWidget>
#include <QDrag>
#include <QLabel>
#include <QMimeData>
#include <QProcess>
#include <QPushButton>
#include <QStandardPaths>
#include <QStringEncoder>
#include <QWindow>

#include <sys/resource.h>

using namespace golem;
using namespace golem::test;
using namespace std::string_literals;

namespace {

constexpr char windup[] = "attacks.slam.windup";

QStringList recoveryFiles() {
    QStringList files;
    for (QDirIterator each(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                               "/recovery",
                           {"*.json"});
         each.hasNext();)
        files << each.next();
    return files;
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

    QString write(const QString& name, const QByteArray& text) {
        writeTextFile(m_folder.filePath(name), text.toStdString());
        return m_folder.filePath(name);
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() {
        applyTheme();
        // The names under which the program itself keeps its files.
        QApplication::setOrganizationName("golem-breaker");
        QApplication::setApplicationName("golem-breaker");
    }
    void cleanup() { Designer::forgetEverything(); }

    void aPresetIsSavedAndComesBackFromTheRecentFiles() {
        Designer designer;
        const QString path = m_folder.filePath("R&D <b>[*].golem.json");
        designer.willAnswer({m_folder.filePath("R&D <b>[*]")});
        designer.type(windup, "1.5", "ctrl+s"); // Typed, but never entered.
        QVERIFY(eventually([&] { return designer.document().filePath() == path; }));
        QCOMPARE(readPresetFile(path).number(windup), 1.5);
        QCOMPARE(designer.window().windowHandle()->title(), "R&D <b>[*].golem.json — Golem Breaker");

        designer.action("Trial")->trigger();
        QCOMPARE(designer.runner().preset(), builtInPreset("trial"));
        designer.action(QString(path).replace("&", "&&"))->trigger();
        QCOMPARE(designer.runner().preset().number(windup), 1.5);
    }

    void aPresetOfTheOtherModeIsNotSavedOverTheFile() {
        const QString path = write("boss.golem.json", R"({"base": "trial"})");
        Designer designer(path);
        designer.document().borrow(builtInPreset("threefold"), "Replay");
        designer.willAnswer({m_folder.filePath("journey")});
        designer.action("Save")->trigger();
        QCOMPARE(bytesOf(path), R"({"base": "trial"})");
        QVERIFY(readPresetFile(m_folder.filePath("journey.golem.json")).follows(threefold::schema()));
    }

    void aSettingOfTheCommandLineShowsAsAnEdit() {
        Designer designer(write("set.golem.json", R"({"base": "classic"})") + " --set boss.health=5");
        QCOMPARE(designer.runner().preset().number("boss.health"), 5.0);
        QCOMPARE(designer.window().findChild<QLabel*>("fileState")->text(), "● Edited");
        designer.document().undoStack().undo();
        QCOMPARE(designer.runner().preset(), builtInPreset("classic"));
        QCOMPARE(designer.window().findChild<QLabel*>("fileState")->text(), "Saved");
    }

    void editsAreNeverLostUnasked() {
        const QString path = write("asked.golem.json", R"({"base": "classic"})");
        Designer designer(path);
        designer.document().set(windup, 3.0);
        designer.willAnswer({"Cancel", "Cancel", "Save", "Discard"});
        QVERIFY(!designer.window().close());
        QVERIFY(!designer.studio().open("trial"));
        QVERIFY(designer.studio().open(path));
        QCOMPARE(designer.document().preset().number(windup), 3.0);
        designer.document().set(windup, 4.0);
        QVERIFY(eventually([] { return recoveryFiles().size() == 1; }));
        QVERIFY(designer.window().close());
        QCOMPARE(readPresetFile(path).number(windup), 3.0);
        QCOMPARE(recoveryFiles().size(), 0);
    }

    void aFileFromWindowsReadsAsTheCleanOne() {
        const QString text = "{\r\n// Slower\r\n\"base\": \"classic\", \"name\": \"Größe\"\r\n}\r\n";
        Preset clean = builtInPreset("classic");
        clean.set("name", "Größe"s);
        Designer designer;
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            const QString name = QString("windows%1.json").arg(int(encoding));
            designer.willAnswer(
                {write(name, QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text))});
            designer.action("Open…")->trigger();
            QCOMPARE(designer.document().displayName(), name);
            QCOMPARE(designer.document().preset(), clean);
        }
    }

    void aBadFileLeavesTheDocumentAlone() {
        Designer designer;
        designer.document().set(windup, 3.0);
        const std::pair<const char*, const char*> files[] = {
            {R"({"base": "classic", "attacks": {"slam": {"windup": "2,2"}}})",
             "attacks.slam.windup: must be a number"},
            {R"({"base": "classic", "boss": {"helth": 5}})", "boss.helth: is not a field; did you mean"},
            {"{\"base\": \"classic\",\n}", "line 2"},
            {R"({"format": "golem-breaker-preset", "version": 9})", "newer"}};
        for (const auto& [text, cause] : files) {
            designer.willAnswer({"OK"});
            QVERIFY(!designer.studio().open(write("bad.json", text)));
            const QString message = designer.messages().last();
            QVERIFY2(message.contains("bad.json") && message.contains(cause), qPrintable(message));
            QCOMPARE(designer.document().preset().number(windup), 3.0);
            QVERIFY(designer.document().undoStack().canUndo());
        }
    }

    void aSaveThatCannotWorkLeavesTheOldFileWhole() {
        const QString path = write("full.golem.json", R"({"base": "trial"})");
        Designer designer(path);
        designer.document().set("stages.2.threshold", 0.9);
        designer.willAnswer({"OK", "OK"});
        designer.action("Save")->trigger();
        QVERIFY(designer.messages().last().contains("Begins at (Health phase 3)"));

        designer.document().set("stages.2.threshold", 0.1);
        {
            const FullDisk full(32);
            designer.action("Save")->trigger();
        }
        QCOMPARE(bytesOf(path), R"({"base": "trial"})");
        QVERIFY(designer.messages().last().contains("full.golem.json: cannot be written"));
        QVERIFY(designer.document().modified());
    }

    void editsAreOfferedAfterACrashWhileSaving() {
        const QString path = write("killed.golem.json", R"({"base": "classic"})");
        QProcess crashing;
        crashing.start(program("golem-breaker"), {path, "--studio", "--quality", "low"});
        QVERIFY(crashing.waitForStarted());
        QVERIFY(eventually([&crashing] {
            QProcess asking;
            asking.start("xdotool", {"getwindowfocus", "getwindowpid"});
            return asking.waitForFinished() &&
                   asking.readAll().trimmed().toLongLong() == crashing.processId();
        }));
        xdotool("key ctrl+f w i n d u p Down 3 Return");
        QVERIFY(eventually([] { return !recoveryFiles().isEmpty(); }));
        // The system now kills it once it has written part of a file.
        const rlimit noCore{0, 0};
        const rlimit fewBytes{16, 16};
        QCOMPARE(prlimit(pid_t(crashing.processId()), RLIMIT_CORE, &noCore, nullptr), 0);
        QCOMPARE(prlimit(pid_t(crashing.processId()), RLIMIT_FSIZE, &fewBytes, nullptr), 0);
        xdotool("key ctrl+s");
        QVERIFY(crashing.waitForFinished());
        QCOMPARE(crashing.exitStatus(), QProcess::CrashExit);
        QCOMPARE(bytesOf(path), R"({"base": "classic"})");

        QTimer answering; // The question comes before a Designer is ready.
        answering.callOnTimeout([] {
            if (const QWidget* dialog = QApplication::activeModalWidget(); dialog && dialog->isActiveWindow())
                xdotool("key Return");
        });
        answering.start(500);
        Designer designer;
        QVERIFY(eventually([&] { return designer.runner().preset().number(windup) == 3; }));
        QVERIFY(designer.window().isWindowModified());
        QCOMPARE(designer.document().source(), path);
        QCOMPARE(recoveryFiles().size(), 1);
    }

    void aReplaysPresetIsNotSavedOverTheOpenFile() {
        const QString path = write("mine.golem.json", R"({"base": "classic"})");
        const QString replay = m_folder.filePath("theirs.golem-replay");
        Fight fight(FightLog::of(builtInPreset("trial")));
        fight.play({});
        writeReplayFile(replay, fight);
        Designer designer(path);
        QVERIFY(designer.studio().open(replay));
        designer.document().set(windup, 3.0);
        designer.document().undoStack().setIndex(0);
        QVERIFY(!designer.document().borrowed());
        designer.document().undoStack().setIndex(2);
        designer.willAnswer({m_folder.filePath("theirs v1.2")});
        designer.action("Save")->trigger();
        QCOMPARE(bytesOf(path), R"({"base": "classic"})");
        QCOMPARE(readPresetFile(m_folder.filePath("theirs v1.2.golem.json")).number(windup), 3.0);
        QVERIFY(!designer.document().borrowed());
    }

    void aChangeOnDiskReachesTheFight() {
        Designer designer(write("watched.json", R"({"base": "classic"})"));
        write("watched.json", R"({"base": "classic", "boss": {"health": 7}})");
        QVERIFY(eventually([&] { return designer.runner().preset().number("boss.health") == 7; }));

        designer.document().set(windup, 3.0);
        write("watched.json", R"({"base": "classic", "boss": {"health": 8}})");
        auto* reload = designer.window().findChild<QPushButton*>("reload");
        QVERIFY(eventually([reload] { return reload->isVisible(); }));
        QVERIFY(reload->parentWidget()->height() < 2 * reload->height());
        designer.willAnswer({"Cancel"});
        designer.action("Save")->trigger();
        QVERIFY(designer.messages().last().contains("Another program has changed watched.json"));
        reload->click();
        QCOMPARE(designer.runner().preset().number("boss.health"), 8.0);
        QVERIFY(!reload->isVisible());
    }

    void filesAreDroppedOnTheGameViewAndOnADock() {
        Designer designer;
        Fight fight(FightLog::of(builtInPreset("classic")));
        fight.play({});
        const QString replay = m_folder.filePath("dropped.golem-replay");
        writeReplayFile(replay, fight);

        QLabel source("A file manager");
        source.setWindowFlag(Qt::WindowStaysOnTopHint);
        source.show();
        QVERIFY(QTest::qWaitForWindowActive(&source));
        const auto drop = [&source](const QString& path, const QWidget* target) {
            Designer::pointAt(&source);
            xdotool("mousedown 1");
            QVERIFY(eventually([] { return QApplication::mouseButtons() == Qt::LeftButton; }));
            auto* drag = new QDrag(&source);
            drag->setMimeData(new QMimeData);
            drag->mimeData()->setUrls({QUrl::fromLocalFile(path)});
            QTimer::singleShot(0, drag, [target] {
                Designer::pointAt(target, {40, 140});
                xdotool("mousemove_relative 2 2 mouseup 1");
            });
            QCOMPARE(drag->exec(Qt::CopyAction | Qt::MoveAction), Qt::CopyAction);
        };
        drop(write("dropped.json", R"({"base": "trial"})"), &designer.window().view());
        QVERIFY(eventually([&] { return designer.runner().preset() == builtInPreset("trial"); }));
        drop(replay, &designer.dock("inspector"));
        QVERIFY(eventually([&] { return designer.runner().mode() == FightRunner::Mode::Reviewing; }));
    }
};

GOLEM_WINDOW_SUITE(FilesTest)
#include "FilesTest.moc"
