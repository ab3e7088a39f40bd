#include "app/common/document/DiskWatch.h"
#include "app/common/document/Document.h"
#include "app/common/document/Recovery.h"
#include "game/formats/PresetFile.h"
#include "game/formats/TextFile.h"
#include "game/preset/BadInput.h"
#include "game/preset/BuiltIns.h"
#include "tests/support/FullDisk.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QDir>
#include <QSignalSpy>
#include <QStandardPaths>

using namespace golem;

namespace {

constexpr char windup[] = "attacks.slam.windup";

QByteArray withWindup(const QByteArray& seconds) {
    return R"({"base": "classic", "attacks": {"slam": {"windup": )" + seconds + "}}}";
}

struct Watched {
    test::Scratch folder;
    QString path = write("1");
    Document document{Origin(openPreset(path))};
    DiskWatch watch{document};

    QString write(const QByteArray& seconds) const {
        return folder.write("boss.golem.json", withWindup(seconds));
    }
    double seconds() const { return document.preset().number(windup); }
};

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery", "*.json",
            QDir::Name, QDir::Files};
}

} // namespace

class DiskTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { recoveryFolder().removeRecursively(); }

    void reloadsHoweverAnEditorSaves() {
        Watched open;
        open.write("2");
        QTRY_COMPARE(open.seconds(), 2.0);
        for (const double seconds :
             {3.0, 4.0}) { // By renaming over it; the second shows that the watch survived.
            writeTextFile(open.path, withWindup(QByteArray::number(seconds)).toStdString());
            QTRY_COMPARE(open.seconds(), seconds);
        }
        QVERIFY(QFile::rename(open.path, open.path + '~'));
        QTRY_VERIFY(open.watch.notice().contains("no longer on disk"));
        QVERIFY(open.document.modified());
        open.write("5");
        QTRY_COMPARE(open.seconds(), 5.0);
        QVERIFY(!open.document.modified());
        QCOMPARE(open.watch.notice(), "");
        open.document.undoStack().undo();
        QCOMPARE(open.seconds(), 4.0);
    }

    void aChangeOnDiskWaitsBehindUnsavedEdits() {
        Watched open;
        open.document.set(windup, 7.0);
        open.write("2");
        QTRY_VERIFY(open.watch.canReload());
        QCOMPARE(open.seconds(), 7.0);
        open.watch.reload();
        QCOMPARE(open.seconds(), 2.0);
        QVERIFY(!open.document.modified());
        open.document.undoStack().undo();
        QCOMPARE(open.seconds(), 7.0);
    }

    void aBrokenFileIsExplainedAndNotTaken() {
        Watched open;
        open.write("\"2,2\"");
        QTRY_VERIFY(open.watch.notice().contains("boss.golem.json: attacks.slam.windup: must be a number"));
        QVERIFY(!open.watch.canReload());
        QCOMPARE(open.seconds(), 1.0);
        QVERIFY(open.document.modified());
        open.write("2.2");
        QTRY_COMPARE(open.seconds(), 2.2);
        QVERIFY(!open.document.modified());
    }

    void editsWithAProblemAreRecoveredWhole() {
        Preset edited;
        {
            Document document(builtInPreset("trial"), "trial");
            const Recovery recovery(document);
            document.set("stages.2.threshold", 0.9);
            document.set(windup, 1.0 / 3);
            edited = document.preset();
        }
        const std::unique_ptr<Orphan> orphan = Orphan::claim();
        QVERIFY(orphan);
        Document document(builtInPreset("classic"), "classic");
        Recovery recovery(document);
        QVERIFY(recovery.restore(orphan->read()));
        QCOMPARE(document.preset(), edited);
        QCOMPARE(document.saved(), builtInPreset("trial"));
        QVERIFY(document.modified());
    }

    void twoProgramsLeaveEachOthersEditsAlone() {
        Document first(builtInPreset("classic"));
        Document second(builtInPreset("trial"));
        const Recovery running(first);
        auto crashing = std::make_unique<Recovery>(second);
        first.set(windup, 1.0);
        second.set(windup, 2.0);
        QTRY_COMPARE(recoveryFolder().count(), 2);
        QVERIFY(!Orphan::claim());

        crashing.reset();
        const std::unique_ptr<Orphan> orphan = Orphan::claim();
        QCOMPARE(orphan->read().front().preset.number(windup), 2.0);
        QVERIFY(!Orphan::claim());
        first.undoStack().undo();
        QCOMPARE(recoveryFolder().count(), 1);
    }

    void editsAreOfferedWhileTheDiskIsStillFull() {
        {
            Document document(builtInPreset("classic"), "classic");
            const Recovery recovery(document);
            document.set(windup, 3.0);
        }
        const QString lock = recoveryFolder().entryInfoList({"*.json"}).value(0).filePath() + ".lock";
        writeTextFile(lock, "999999999\ngolem-breaker\n\n"); // As a crash leaves it.
        Document document(builtInPreset("classic"), "classic");
        Recovery recovery(document);
        const QSignalSpy warnings(&recovery, &Recovery::failed);
        bool safe = true;
        {
            const test::FullDisk full(0);
            if (const std::unique_ptr<Orphan> orphan = Orphan::claim())
                safe = recovery.restore(orphan->read());
        }
        QCOMPARE(document.preset().number(windup), 3.0);
        QVERIFY(!safe);
        QCOMPARE(warnings.size(), 1);
    }

    void editsOutliveTheirFile() {
        Document document(builtInPreset("classic"));
        Recovery recovery(document);
        const test::Scratch folder;
        QVERIFY(recovery.restore({{folder.filePath("gone.golem.json"), builtInPreset("trial")}}));
        QCOMPARE(document.preset(), builtInPreset("trial"));
        QCOMPARE(document.displayName(), "gone.golem.json");
        QVERIFY(document.modified());
    }

    void recoveryFilesOfVersionOneOpen() {
        const test::Scratch folder;
        const QString path = folder.filePath("edits.json");
        const QByteArray text =
            R"({"format": "golem-breaker-recovery", "version": 1, "source": "classic", "attacks": ["slam"],
            "stages": 1, "values": {"attacks.slam.windup": 1.5, "stages.0.pattern": ["slam"]}})";
        folder.write("edits.json", text);
        QCOMPARE(readUnsavedEdits(path).front().preset.number(windup), 1.5);
        for (const QByteArray& damaged : {text.left(90), QByteArray(text).replace("1.5", "true"),
                                          QByteArray(text).replace("\"version\": 1", "\"version\": 2")}) {
            folder.write("edits.json", damaged);
            QVERIFY_THROWS_EXCEPTION(BadInput, readUnsavedEdits(path));
        }
    }
};

GOLEM_SUITE(DiskTest)
#include "DiskTest.moc"
