#include "app/common/document/Document.h"
#include "app/studio/replays/RecentFights.h"
#include "app/studio/replays/ReplayMenu.h"
#include "game/fight/models/FightRunner.h"
#include "game/formats/ReplayFile.h"
#include "game/formats/TextFile.h"
#include "tests/support/ScriptedHero.h"
#include "tests/support/Suites.h"

#include <QDir>
#include <QMessageBox>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace golem;

namespace {

void play(FightRunner& runner, Tick ticks) {
    runner.start();
    while (runner.fight().length() < ticks && !runner.fight().over())
        runner.stepForward();
}

Tick lengthOfNewest() {
    return Tick(readReplayFile(RecentFights::files().first().filePath()).log.inputs.size());
}

} // namespace

class ReplaysTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QDir(RecentFights::folder()).removeRecursively(); }

    void aFightIsKeptOnceHoweverItIsLeft() {
        FightRunner runner(builtInPreset("classic"));
        {
            const RecentFights recent(runner);
            play(runner, longestFight);
            QCOMPARE(RecentFights::title(RecentFights::files().value(0)), "Classic, defeat, 21 s");
            runner.showMoment(2460);
            play(runner, 10); // Too short to keep.
            play(runner, 600);
            QCOMPARE(RecentFights::files().size(), 1);
            runner.seek(300);
            runner.takeOver();
            QCOMPARE(lengthOfNewest(), 600);
            runner.stepForward();
        }
        QCOMPARE(lengthOfNewest(), 301);
        QCOMPARE(RecentFights::files().size(), 3);
    }

    void onlyTheNewestAreKeptWhateverTheirName() {
        Preset preset = builtInPreset("classic");
        preset.set("name", std::string("../<b>%2 &" + std::string(200, 'x')));
        FightRunner runner(preset);
        const RecentFights recent(runner);
        for (int fight = 0; fight < RecentFights::mostKept + 3; ++fight)
            play(runner, 300 + fight);
        runner.wait();
        QCOMPARE(RecentFights::files().size(), RecentFights::mostKept);
        QCOMPARE(lengthOfNewest(), 300 + RecentFights::mostKept + 2);
    }

    void aFolderThatCannotBeMadeIsReported() {
        QDir().mkpath(QFileInfo(RecentFights::folder()).path());
        writeTextFile(RecentFights::folder(), "in the way");
        FightRunner runner(builtInPreset("classic"));
        const RecentFights recent(runner);
        const QSignalSpy problems(&recent, &RecentFights::problem);
        play(runner, longestFight);
        QFile::remove(RecentFights::folder());
        QCOMPARE(problems.size(), 1);
    }

    void openingShowsItsPresetAndUndoBringsEditsBack() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("fight.golem-replay");
        Document document(builtInPreset("classic"));
        FightRunner runner(document.playable());
        ReplayMenu menu(document, runner);
        runner.review(test::scriptedFight(builtInPreset("trial")));
        const std::vector<Event> events = runner.fight().events();
        QVERIFY(menu.save(path));
        runner.wait();
        document.set("attacks.slam.windup", 1.0);

        QVERIFY(menu.open(path));
        QVERIFY(runner.fight().events() == events);
        QCOMPARE(document.tuning<duel::Tuning>().name, "Trial");
        document.undoStack().undo();
        QCOMPARE(document.preset().number("attacks.slam.windup"), 1.0);
    }

    void aCutFileIsRefusedAndChangesNothing() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("cut.golem-replay");
        writeReplayFile(path, Fight(test::scriptedFight(builtInPreset("trial"))));
        QVERIFY(QFile::resize(path, QFileInfo(path).size() - 200));
        Document document(builtInPreset("classic"));
        FightRunner runner(document.playable());
        QWidget window;
        ReplayMenu menu(document, runner, &window);
        play(runner, 50);

        QVERIFY(!menu.open(path));
        QVERIFY(window.findChild<QMessageBox*>()->text().contains("cut.golem-replay"));
        QCOMPARE(runner.fight().length(), 50);
        QVERIFY(!document.modified());
    }
};

GOLEM_SUITE(ReplaysTest)
#include "ReplaysTest.moc"
