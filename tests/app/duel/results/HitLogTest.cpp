#include "app/duel/results/HitLogDialog.h"
#include "game/duel/DuelRuleSet.h"
#include "game/duel/formats/HitLogFile.h"
#include "game/formats/TextFile.h"
#include "tests/app/duel/results/PlayerSession.h"
#include "tests/support/Suites.h"

#include <QComboBox>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QTableWidget>
#include <QTemporaryDir>

using namespace golem;
using test::PlayerSession;

namespace {

/// As the first release wrote it. Every later one must read it.
constexpr const char* versionOne =
    R"({"attempt":"a1","format":"golem-breaker-hit-log","meetings":[{"attack":"slam","damage":28,"hits":1,"seen":0,"tick":876}],)"
    R"("preset":"Classic","presetHash":"0123456789abcdef","progress":0.18,"result":"defeat","started":"2026-01-02T03:04:05Z",)"
    R"("tester":"Zoë","ticks":877,"version":1})";

Preset classicWith(const std::string& setting) {
    return withSettings(builtInPreset("classic"), {setting});
}

} // namespace

class HitLogTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_path;

    std::vector<Attempt> stored() const { return joinPieces(readHitLog(m_path).pieces); }

private slots:
    void init() {
        QSettings().clear();
        m_folder = std::make_unique<QTemporaryDir>();
        m_path = m_folder->filePath("hit-log.jsonl");
    }

    void sightingsAddUpAcrossAttemptsAndRestarts() {
        {
            PlayerSession first(m_path);
            first.play();
            QCOMPARE(first.hitLog.timesSeen("slam"), 0);
            first.play(100); // Met nothing, so it is no attempt.
            first.play(900);
            QCOMPARE(first.hitLog.timesSeen("slam"), 5);
        }
        PlayerSession second(m_path);
        QCOMPARE(second.hitLog.timesSeen("slam"), 7);
        const std::vector<Attempt>& attempts = second.hitLog.attempts();
        QCOMPARE(attempts.size(), 2U);
        QCOMPARE(attempts[0].result, Result::Defeat);
        QCOMPARE(attempts[1].result, Result::Undecided);
        QCOMPARE(attempts[1].ticks, 900);
        QCOMPARE(attempts[1].meetings,
                 (std::vector<Meeting>{{"slam", 5, 348, 0, 0}, {"slam", 6, 876, 1, 28}}));
    }

    void twoVolleysAreOneMeetingAndReachTheDiskAtOnce() {
        PlayerSession game(m_path, withSettings(builtInPreset("trial"), {"stages.0.pattern=[\"twinBeam\"]"}));
        game.play(300);
        game.hitLog.refresh();
        QCOMPARE(stored().at(0).meetings, (std::vector<Meeting>{{"twinBeam", 0, 72, 2, 24}}));
        QCOMPARE(stored(), game.hitLog.attempts());
    }

    void testersAndTuningsDoNotMix() {
        PlayerSession game(m_path);
        game.hitLog.setTester("  Zoë  B ");
        game.play();
        game.runner.setPreset(classicWith("attacks.slam.windup=2"));
        game.play(1);
        QCOMPARE(game.hitLog.timesSeen("slam"), 0);
        game.runner.setPreset(classicWith("name=Renamed"));
        game.play(1);
        QCOMPARE(game.hitLog.timesSeen("slam"), 5);
        game.hitLog.setTester("Other");
        QCOMPARE(game.hitLog.timesSeen("slam"), 0);
        game.hitLog.setTester("zoe\u0308 b");
        game.hitLog.setTester(" ");
        QCOMPARE(game.hitLog.timesSeen("slam"), 5);
        QCOMPARE(PlayerSession(m_path).hitLog.tester(), "Zoë B");
    }

    void classicKeepsItsHashFromReleaseToRelease() {
        QCOMPARE(QString::fromStdString(presetHash(builtInPreset("classic"))), "9c0c5bb024bee5e5");
    }

    void practiceIsLeftOut() {
        using Aid = void (*)(FightRunner&);
        const std::array<Aid, 7> aids{
            [](FightRunner& runner) { runner.setPreset(classicWith("attacks.slam.damage=30")); },
            [](FightRunner& runner) { runner.setInvincible(true); },
            [](FightRunner& runner) { runner.setSpeed(0.5); },
            [](FightRunner& runner) { runner.stepForward(); },
            [](FightRunner& runner) { runner.start(duel::startAt(0.5)); },
            [](FightRunner& runner) { runner.review(runner.fight().log()); },
            [](FightRunner& runner) {
                runner.seek(100);
                runner.takeOver();
            }};
        PlayerSession game(m_path);
        for (const Aid aid : aids) {
            game.play(500);
            aid(game.runner);
            game.runner.setPaused(false);
            game.frames.playTo(3000);
            QVERIFY(!game.hitLog.loggedWholeFight());
            QCOMPARE(game.hitLog.attempts().back().meetings.size(), 1U);
            QCOMPARE(game.hitLog.attempts().back().ticks, 500);
            game.runner.wait();
            game.runner.setPreset(builtInPreset("classic"));
            game.runner.setInvincible(false);
            game.runner.setSpeed(1);
        }
        QCOMPARE(game.hitLog.attempts().size(), aids.size());
    }

    void aPauseAnUndoneEditAndTheGameSpeedSettingStillCount() {
        PlayerSession game(m_path);
        game.runner.setGameSpeed(0.5);
        game.play(500);
        game.runner.setPaused(true);
        game.runner.setPreset(classicWith("attacks.slam.damage=30"));
        game.runner.setPreset(builtInPreset("classic"));
        game.runner.setPaused(false);
        game.frames.playToEnd();
        game.runner.showMoment(876);
        game.frames.playTo(880);
        QVERIFY(game.hitLog.loggedWholeFight());
        QCOMPARE(game.hitLog.attempts().at(0).meetings.size(), 5U);
    }

    void twoWindowsShareOneFile() {
        PlayerSession one(m_path);
        PlayerSession other(m_path);
        one.play(400);
        other.play(400);
        one.frames.playToEnd();
        other.frames.playToEnd();
        other.hitLog.refresh();
        one.play(1);
        QCOMPARE(one.hitLog.attempts().size(), 2U);
        QCOMPARE(one.hitLog.timesSeen("slam"), 10);
    }

    void theFrozenVersionOneLogOpensWhole() {
        QVERIFY(QFile::copy(test::sourceFile("tests/fixtures/version-1-hit-log.jsonl"), m_path));
        PlayerSession game(m_path);
        QCOMPARE(game.hitLog.unreadLines(), 0);
        const auto attempt = [](const char* id, const char* started, Result result, Tick ticks,
                                double progress, std::vector<Meeting> meetings) {
            return Attempt{id,     "Player", "Classic", "9c0c5bb024bee5e5", started,
                           result, ticks,    progress,  std::move(meetings)};
        };
        const std::vector<Attempt> frozen{
            attempt("a1", "2026-01-02T03:04:05Z", Result::Defeat, 2461, 0.18,
                    {{"slam", 0, 348, 0, 0}, {"slam", 1, 876, 1, 28}}),
            attempt("a2", "2026-01-02T03:05:00Z", Result::Victory, 3100, 1, {{"slam", 2, 348, 0, 0}}),
            attempt("a3", "2026-01-02T03:06:00Z", Result::Timeout, 432000, 0.5, {}),
            {"b1",
             "Zoë",
             "Trial",
             "0123456789abcdef",
             "2026-01-03T10:00:00Z",
             Result::Undecided,
             181,
             0.09,
             {{"twinBeam", 0, 72, 2, 25}}}};
        QCOMPARE(game.hitLog.attempts(), frozen);
        QCOMPARE(game.hitLog.timesSeen("slam"), 3);
    }

    void damagedAndNewerLinesAreKept() {
        const std::string unread =
            QString(versionOne).replace("\"version\":1", "\"version\":2").toStdString() + '\n' +
            QString(versionOne).replace("\"seen\":0", "\"seen\":-4").toStdString() +
            "\n{\"attempt\":\"cut sho" + std::string(9, '\0');
        writeTextFile(m_path, "\xEF\xBB\xBF" + std::string(versionOne) + "\r\n" + unread);
        PlayerSession game(m_path);
        QCOMPARE(game.hitLog.unreadLines(), 3);
        game.play();
        game.hitLog.refresh();
        QCOMPARE(stored().size(), 2U);
        game.hitLog.reset();
        QCOMPARE(game.hitLog.attempts().size(), 1U);
        QCOMPARE(readDamagedTextFile(m_path, 1), std::string(versionOne) + '\n' + unread + '\n');
    }

    void aLogSavedAsUtf16GoesOn() {
        const QString text = QChar(QChar::ByteOrderMark) + QString(versionOne);
        writeTextFile(m_path, {reinterpret_cast<const char*>(text.utf16()), std::size_t(2 * text.size())});
        PlayerSession(m_path).play();
        QCOMPARE(stored().size(), 2U);
        QCOMPARE(stored()[0].tester, "Zoë");
    }

    void aLogThatCannotBeWrittenSaysSoOnce() {
        writeTextFile(m_path, "");
        PlayerSession game(m_path + "/inside-a-file.jsonl");
        const QSignalSpy problems(&game.hitLog, &HitLogKeeper::problem);
        game.play();
        game.hitLog.refresh();
        QCoreApplication::processEvents();
        QCOMPARE(problems.size(), 1);
        QVERIFY(problems[0][0].toString().contains("inside-a-file.jsonl: cannot be written"));
        QCOMPARE(game.hitLog.attempts().size(), 1U);
    }

    void namesStayTextInTheCsv() {
        writeTextFile(m_path,
                      QString(versionOne).replace("Zoë", "=1+1").replace("slam", "a\\\"b,c").toStdString());
        QCOMPARE(QString::fromStdString(hitLogCsv(stored())),
                 "tester,preset,presetHash,attempt,started,result,progress,seconds,attack,seen,outcome,hits,"
                 "damage\n"
                 "\"'=1+1\",\"Classic\",\"0123456789abcdef\",1,\"2026-01-02T03:04:05Z\",defeat,0.18,7.3,"
                 "\"a\"\"b,c\",0,hit,1,28"
                 "\n");
    }

    void theDialogNamesShowsExportsAndResets() {
        PlayerSession game(m_path);
        HitLogDialog dialog(game.hitLog);
        dialog.show();
        auto* tester = dialog.findChild<QComboBox*>("tester");
        tester->clearEditText();
        QTest::keyClicks(tester, "<b>");
        QTest::keyClick(tester, Qt::Key_Return);
        QCOMPARE(game.hitLog.tester(), "<b>");
        QVERIFY(dialog.isVisible());

        game.play();
        const auto* table = dialog.findChild<QTableWidget*>();
        QStringList row;
        for (int column = 0; column < table->columnCount(); ++column)
            row << table->item(0, column)->text();
        QCOMPARE(row.join('|'), "slam|0 of 1|2 of 2|2 of 2|–|–|4 of 5|112");

        dialog.exportTo(m_folder->filePath("out.csv"));
        QCOMPARE(std::ranges::count(readTextFile(m_folder->filePath("out.csv"), 1), '\n'), 6);
        dialog.exportTo(m_folder->filePath("missing/out.csv"));
        QVERIFY(dialog.findChild<QLabel*>("notice")->text().contains("cannot be written"));

        dialog.findChild<QPushButton*>("reset")->click();
        QCOMPARE(table->rowCount(), 1);
        dialog.findChild<QMessageBox*>()->button(QMessageBox::Reset)->click();
        QCOMPARE(table->rowCount(), 0);
        QVERIFY(stored().empty());
    }
};

GOLEM_SUITE(HitLogTest)
#include "HitLogTest.moc"
