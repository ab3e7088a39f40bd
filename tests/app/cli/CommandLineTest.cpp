#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace golem::test;

namespace {

struct Outcome {
    int exitCode = 0;
    QString output;
    QString errors;

    QJsonObject json() const { return QJsonDocument::fromJson(output.toUtf8()).object(); }
    QStringList lines() const { return output.split('\n', Qt::SkipEmptyParts); }
};

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

    Outcome cli(const QString& arguments) {
        QProcess process;
        process.setWorkingDirectory(m_scratch.path());
        process.start(program("golem-cli"), QProcess::splitCommand(arguments));
        const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    Scratch m_scratch;

private slots:
    void listsPresetsAndExplainsItself() {
        QCOMPARE(cli("presets").lines(),
                 (QStringList{"classic", "trial", "warden", "duellist", "colossus", "jailer", "oracle",
                              "dancer", "titan", "threefold", "blank"}));
        QVERIFY(cli("--version").output.startsWith("golem-cli "));
        GOLEM_CONTAINS(cli("--help").output, "replay");
        const Outcome help = cli("run --help");
        GOLEM_CONTAINS(help.output, "--inputs FILE");
        QCOMPARE(help.exitCode, 0);
    }

    void aCheapWinsScriptWinsWhenItIsRun() {
        const QJsonObject finding =
            cli("check classic --json").json()["findings"].toArray().first().toObject();
        m_scratch.write("cheap.txt", finding["script"].toString().toUtf8());
        GOLEM_CONTAINS(cli(QString("run classic --inputs cheap.txt --seed %1").arg(finding["seed"].toInt()))
                           .lines()
                           .last(),
                       "victory");
    }

    void packAndResultsReplaceNothingUnasked() {
        QCOMPARE(cli("pack warden -o sent").lines().first(), "warden.golem.json");
        GOLEM_CONTAINS(cli("pack classic -o sent").errors, "already holds files");
        QCOMPARE(cli("pack classic -o sent --force").exitCode, 0);
        const Outcome wrong = cli("report classic --hits sent/warden.golem.json -o page.html");
        QCOMPARE(wrong.exitCode, 2);
        GOLEM_CONTAINS(wrong.errors, "is not a hit log");
    }

    void aPresetOrAReplayIsReplacedOnlyByItsOwnKind() {
        m_scratch.write("empty.csv", "path,value\n");
        QCOMPARE(cli("run classic --record recorded").exitCode, 0);
        const QByteArray replay = bytesOf(m_scratch.filePath("recorded"));
        const QByteArray typed = "// Mine\n{\"base\": \"trial\"}";
        const QByteArrayList presets =
            asEditorsSaveIt(typed).mid(5) + QByteArrayList{cli("show trial").output.toUtf8(),
                                                           typed.chopped(1) + ",}", "<<<<<<< HEAD\n" + typed,
                                                           R"({"bse": "trial", "boss": {"health": 5}})"};
        const QStringList others{"export classic --format csv -o", "export classic --format json -o",
                                 "report classic -o"};
        const QStringList ofPresets{"import classic empty.csv -o",
                                    "tune classic --player novice --win-rate 0.5 --vary hero.health -o"};
        const QString ofReplays = "run classic --record";
        const auto refused = [&](const QByteArrayList& files, const QStringList& commands, const char* kind) {
            for (const QByteArray& file : files)
                for (const QString& command : commands) {
                    const QString path = m_scratch.write("kept.txt", file);
                    const Outcome outcome = cli(command + " kept.txt");
                    QCOMPARE(outcome.exitCode, 2);
                    GOLEM_CONTAINS(outcome.errors, QString("would overwrite kept.txt, which is a ") + kind);
                    QCOMPARE(bytesOf(path), file);
                }
        };
        refused(presets, others + QStringList{ofReplays}, "preset");
        refused({replay, replay.left(300)}, others + ofPresets, "replay");

        // Each replaces what the one before it wrote.
        for (const QString& command :
             QStringList{ofReplays, ofReplays, "export trial --format json --force -o", others[1],
                         ofPresets[0], ofPresets[0], "run classic --force --record",
                         "export classic --format csharp --force -o", others[0]})
            QCOMPARE(cli(command + " kept.txt").errors.remove("golem-cli: the table changes nothing\n"), "");
        GOLEM_CONTAINS(bytesOf(m_scratch.filePath("kept.txt")), "path,value");
    }

    void anImportInPlaceKeepsThePresetAsItWasTyped() {
        const QString path = m_scratch.write("typed.golem.json", "{\"base\": \"trial\"} // Mine\n");
        m_scratch.write("gap.csv", "path,value\nboss.gap,2\n");
        QCOMPARE(cli("import typed.golem.json gap.csv -o other.golem.json").exitCode, 0);
        QCOMPARE(bytesOf(m_scratch.filePath("other.golem.json")), cli("show trial --set boss.gap=2").output);
        QCOMPARE(cli("import typed.golem.json gap.csv -o ./typed.golem.json").exitCode, 0);
        QCOMPARE(bytesOf(path), "{\"base\": \"trial\", \"boss\": {\"gap\": 2}} // Mine\n");
    }

    void aMoveSheetsOpenQuestionsNameTheirFlags() {
        m_scratch.write("moves.csv", "boss,move,tell,ouch,reach (px)\nbat,bite,30,9,64\nowl,hoot,60,5,32\n");
        QString command = "import trial moves.csv -o bat.golem.json";
        for (const auto& [hint, flags] : {std::pair("--boss", " --boss bat"),
                                          {"--unit", " --unit frames"},
                                          {"--scale", " --scale 32 --map ouch=damage --stage 1"}}) {
            const Outcome refused = cli(command);
            QCOMPARE(refused.exitCode, 2);
            GOLEM_CONTAINS(refused.errors, hint);
            QVERIFY(!QFile::exists(m_scratch.filePath("bat.golem.json")));
            command += flags;
        }
        const Outcome taken = cli(command);
        QCOMPARE(taken.exitCode, 0);
        for (const char* line : {"attacks.bite: added", "attacks.bite.windup: 0.5",
                                 "attacks.bite.hits.0.damage: 9", "attacks.bite.hits.0.radius: 2"})
            QVERIFY2(taken.lines().contains(line), line);
        GOLEM_CONTAINS(cli(command + " --map tell=windop").errors, "windup");
        QCOMPARE(cli("export threefold --format moves").exitCode, 2);
    }

    void positionsComeAfterEachTickAndChangeNoEvent() {
        QStringList lines = cli("run warden --seconds 2 --positions").lines();
        QCOMPARE(
            lines.value(0),
            R"({"tick":-1,"event":"positions","hero":[0.0,8.0],"boss":[0.0,0.0],"facing":[0.0,1.0],"healing":false})");
        QCOMPARE(lines.removeIf([](const QString& line) { return line.contains("positions"); }), 242);
        QCOMPARE(lines, cli("run warden --seconds 2").lines());
    }

    void runsTheWorkedExample() {
        const Outcome run = cli("run classic");
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.errors, "");
        QCOMPARE(run.lines().value(0), R"({"tick":0,"event":"phase","phase":"windup","attack":"slam"})");
        GOLEM_CONTAINS(run.output, R"({"tick":348,"event":"evade","attack":"slam","seen":0})");
        GOLEM_CONTAINS(run.output,
                       R"({"tick":876,"event":"hit","attack":"slam","seen":1,"damage":28,"heroHealth":72})");
        QCOMPARE(run.lines().back(),
                 R"({"tick":2460,"event":"end","result":"defeat","heroHealth":0,"bossHealth":100})");
    }

    void followsAScriptSettingsAndATimeLimit() {
        m_scratch.write("moves.txt", "2.5 dodge\n3 counter\n");
        const Outcome run = cli(
            "run --set boss.health=50 --set hero.counter.damage=7.5 classic --inputs moves.txt --seconds 4");
        GOLEM_CONTAINS(run.output, R"({"tick":300,"event":"dodge")");
        GOLEM_CONTAINS(run.output, R"({"tick":360,"event":"counter","damage":7.5,"bossHealth":42.5})");
        QCOMPARE(run.lines().back(),
                 R"({"tick":480,"event":"end","result":"timeout","heroHealth":100,"bossHealth":42.5})");
    }

    void runsRecordsAndReplaysThreefold() {
        m_scratch.write("mist.txt", "1 dissolve\n1.1 condense\n2 attack\n");
        const Outcome run = cli("run threefold --level 2 --inputs mist.txt --record mist.golem-replay");
        QCOMPARE(run.lines().value(0), R"({"tick":0,"event":"level","level":2,"heroHealth":100})");
        QCOMPARE(run.lines().value(1), R"({"tick":120,"event":"dissolve","at":[3,0]})");
        QCOMPARE(run.lines().value(2),
                 R"({"tick":150,"event":"condense","ticks":30,"passed":0,"at":[7.5,0]})");
        QCOMPARE(run.lines().value(3), R"({"tick":240,"event":"attack"})");
        GOLEM_CONTAINS(run.output, R"("event":"spawn","kind":"wanderer")");
        GOLEM_CONTAINS(run.output,
                       R"("event":"hit","attack":"stalker","seen":0,"damage":5,"heroHealth":95})");
        GOLEM_CONTAINS(run.lines().back(), R"("end","result":"defeat","heroHealth":0,"level":2,"score":0})");
        const Outcome replay = cli("replay mist.golem-replay");
        QCOMPARE(replay.output, run.output);
        QCOMPARE(replay.exitCode, 0);
        GOLEM_CONTAINS(cli("run threefold --player regular --seconds 60").output, "spawnerDestroyed");
    }

    void theSeedDecidesTheDraws() {
        const QString random = "run trial --set rules.patternLoop=false";
        QCOMPARE(cli(random).output, cli(random + " --seed 1").output);
        QVERIFY(cli(random).output != cli(random + " --seed 2").output);
    }

    void aSettingWithNoEffectGetsANote() {
        const Outcome run = cli("run classic --set punish.duration=1");
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.output, cli("run classic").output);
        GOLEM_CONTAINS(run.errors,
                       "punish.duration has no effect in this preset; it applies when punish.after is loop");
        QCOMPARE(cli("run classic --set punish.duration=1 --set punish.after=loop").errors, "");
    }

    void anExportRunsAndShowsAsItsPreset() {
        const QString trial = " trial --set attacks.beam.windup=1";
        QCOMPARE(cli("export --format json -o out.json" + trial).output, "");
        QCOMPARE(QString(bytesOf(m_scratch.filePath("out.json"))),
                 cli("export --format json" + trial).output);
        QCOMPARE(cli("run out.json").output, cli("run" + trial).output);
        const QString shown = cli("show out.json").output;
        QCOMPARE(shown, cli("show" + trial).output);
        QCOMPARE(QJsonDocument::fromJson(shown.toUtf8())["attacks"]["beam"]["windup"].toDouble(), 1);
    }

    void aRecordingReplaysOrNamesTheTick() {
        m_scratch.write("moves.txt", "0 move 1 0.3\n1 jump\n4 dodge\n");
        const Outcome run = cli("run trial --inputs moves.txt --seed 7 --seconds 20 --record a.golem-replay");
        const Outcome again = cli("replay a.golem-replay");
        QCOMPARE(again.exitCode, 0);
        QCOMPARE(again.output, run.output);

        const QByteArray bytes = bytesOf(m_scratch.filePath("a.golem-replay"));
        m_scratch.write("changed.golem-replay",
                        QByteArray(bytes).replace(R"("windup":0.9)", R"("windup":1)"));
        const Outcome changed = cli("replay changed.golem-replay");
        QCOMPARE(changed.exitCode, 1);
        GOLEM_CONTAINS(changed.errors, "on tick 108");

        m_scratch.write("cut.golem-replay", bytes.chopped(5));
        QCOMPARE(cli("replay cut.golem-replay").exitCode, 2);
    }

    void aStandInsRunIsTheFirstFightOfItsPlaytest() {
        const Outcome run =
            cli("run trial --player novice --seed 18446744073709551615 --record b.golem-replay");
        QCOMPARE(cli("replay b.golem-replay").output, run.output);
        const QJsonObject batch =
            cli("playtest trial --player novice --seed 18446744073709551615 --fights 1 --json").json();
        QCOMPARE(batch["ticks"].toInt(),
                 QJsonDocument::fromJson(run.lines().back().toUtf8())["tick"].toInt() + 1);
    }

    void aPlaytestPrintsTheSameForAnyNumberOfJobs() {
        const QString command = "playtest trial --fights 10 --attempts 2";
        const Outcome table = cli(command + " --jobs 1");
        GOLEM_CONTAINS(table.output, "not results from people");
        QCOMPARE(cli(command + " --jobs 3").output, table.output);
        const Outcome outcome = cli(command + " --json --jobs 1");
        QCOMPARE(cli(command + " --json --jobs 4").output, outcome.output);
        QCOMPARE(outcome.errors, "");
        const QJsonObject json = outcome.json();
        QCOMPARE(json["winRate"], json["winRateByAttempt"][1]);
        QVERIFY(json["winRateInterval"][0].toDouble() < json["winRateInterval"][1].toDouble());
        QVERIFY(json["medianSeconds"].toDouble() > 0 && json["progressByAttempt"][1].toDouble() > 0);
        QVERIFY(json["hitRateBySeen"]["beam"][0].isDouble() && json["deathsByAttack"]["slam"].isDouble());
    }

    void checkFailsOnErrorsAlone() {
        const Outcome warned = cli("check classic");
        QCOMPARE(warned.exitCode, 0);
        GOLEM_CONTAINS(warned.output, "Warning: There is a cheap way to win [degenerate-strategy]");
        const Outcome failed = cli("check classic --set attacks.slam.opening=0.1 --json");
        QCOMPARE(failed.exitCode, 1);
        const QJsonValue finding = failed.json().value("findings")[0];
        QCOMPARE(finding["id"], "opening-too-short");
        QCOMPARE(finding["severity"], "error");
        QCOMPARE(finding["path"], "attacks.slam.opening");
        GOLEM_CONTAINS(finding["message"].toString(), "0.1 s");
        QCOMPARE(finding["fix"]["set"]["attacks.slam.opening"], 0.3);
    }

    void tuneSavesOnlyWhatReachesItsTarget() {
        const QString command = "tune classic --player novice --win-rate 0.6 -o tuned.golem.json --vary ";
        const Outcome hopeless = cli(command + "hero.jump.speed");
        QCOMPARE(hopeless.exitCode, 1);
        GOLEM_CONTAINS(hopeless.output, "out of reach");
        QVERIFY(!QFile::exists(m_scratch.filePath("tuned.golem.json")));

        // One blow or two: nothing lies between.
        GOLEM_CONTAINS(
            cli("tune classic --player novice --win-rate 0.95 --vary hero.health -o tuned.golem.json").output,
            "between two of their steps");

        const Outcome tuned = cli(command + "attacks.slam.damage boss.health");
        QCOMPARE(tuned.exitCode, 0);
        GOLEM_CONTAINS(tuned.output, "attacks.slam.damage: 28 -> ");
        const QJsonObject after = cli("playtest tuned.golem.json --player novice --seed 77 --json").json();
        QVERIFY(std::abs(after["winRate"].toDouble() - 0.6) < 0.08);
    }

    void badUsageExitsWithTwo_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("") << "Usage";
        QTest::newRow("rn classic") << "did you mean run?";
        QTest::newRow("run") << "PRESET is required";
        QTest::newRow("run classic --loud") << "--loud";
        QTest::newRow("run classic --secnods 5") << "did you mean --seconds?";
        QTest::newRow("run classic -- trial") << "was not expected";
        QTest::newRow("run nowhere.json") << "nowhere.json: there is no such file";
        QTest::newRow("run classic --inputs nowhere.txt") << "nowhere.txt: cannot be read";
        QTest::newRow("run classic --seconds 3600.1") << "limit of 60 minutes";
        QTest::newRow("run classic --seconds 1,5") << "with a point";
        QTest::newRow("run classic --seed -1") << "--seed: must be a whole number";
        QTest::newRow("run classic --seed 18446744073709551616") << "--seed: must be a whole number";
        QTest::newRow("run classic --record nowhere/a.golem-replay") << "cannot be written";
        QTest::newRow("run mine.json --record ./mine.json") << "would overwrite mine.json";
        QTest::newRow("show classic --set hero.helth=1") << "did you mean hero.health?";
        QTest::newRow("run classic --player idle --inputs a.txt") << "not both";
        QTest::newRow("playtest classic --player pro") << "--player: must be novice, regular";
        QTest::newRow("playtest classic --fights 0") << "--fights: must be a whole number from 1";
        QTest::newRow("playtest classic --attempts 1001") << "from 1 to 1000";
        QTest::newRow("tune classic --win-rate 60 --vary boss.health -o a.json") << "from 0 to 1";
        QTest::newRow("tune classic --win-rate 0.6 --vary boss.helth -o a.json")
            << "did you mean boss.health?";
        QTest::newRow("tune classic --win-rate 0.6 -o a.json") << "--vary is required";
        for (const char* command : {"playtest threefold", "check threefold", "export threefold --format svg",
                                    "tune threefold --win-rate 0.6 --vary hero.health -o a.json"})
            QTest::newRow(command) << "only makes sense for a duel";
        QTest::newRow("run classic --level 2") << "--level: only Threefold has levels";
        QTest::newRow("run threefold --level 4") << "from 1 to 3";
        QTest::newRow("export classic") << "--format is required";
        QTest::newRow("export classic --format xml") << "--format: must be";
        QTest::newRow("replay mine.json") << "is not a Golem Breaker replay";
    }

    void badUsageExitsWithTwo() {
        QFETCH(QString, message);
        m_scratch.write("mine.json", R"({"base": "classic"})");
        const Outcome outcome = cli(QTest::currentDataTag());
        QCOMPARE(outcome.exitCode, 2);
        QCOMPARE(outcome.output, "");
        GOLEM_CONTAINS(outcome.errors, message);
    }
};

GOLEM_SUITE(CommandLineTest)
#include "CommandLineTest.moc"
