#include "tests/app/main/Player.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QJsonDocument>
#include <QProcess>

using namespace golem;
using namespace golem::test;

/// golem-breaker as a shell runs it.
class ProgramTest : public QObject {
    Q_OBJECT

private:
    /// `environment` is arguments for env(1).
    static void start(QProcess& process, const QString& environment, const QString& arguments) {
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start("env", QProcess::splitCommand(environment)
                                 << program("golem-breaker") << QProcess::splitCommand(arguments));
    }

private slots:
    void itLeavesWithAMessage_data() {
        QTest::addColumn<QString>("environment");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* environment, const char* arguments, int exitCode,
                            const char* message) {
            QTest::addRow("%s %s", environment, arguments) << environment << arguments << exitCode << message;
        };
        row("-u DISPLAY", "--help", 0, "--benchmark SECONDS");
        row("-u DISPLAY", "--version", 0, "golem-breaker 0.");
        row("-u DISPLAY", "", 1, "there is no display");
        row("QT_XCB_GL_INTEGRATION=none", "", 1, "OpenGL is not available");
        row("-u DISPLAY", "--sideways", 2, "--sideways");
        row("-u DISPLAY", "--size 1280", 2, "--size: must be WIDTHxHEIGHT");
        row("-u DISPLAY", "--size 99999x720", 2, "8192");
        row("-u DISPLAY", "--seed -1", 2, "--seed");
        row("-u DISPLAY", "--quality ultra", 2, "auto,low,medium,high");
        row("-u DISPLAY", "--player nobody", 2, "--player: must be novice");
        row("-u DISPLAY", "--benchmark nan", 2, "--benchmark");
        row("-u DISPLAY", "a.golem-replay --seed 2", 2, "a replay holds its own");
        row("-u DISPLAY", "clasic", 2, "classic, trial");
        row("-u DISPLAY", "missing.golem-replay", 2, "missing.golem-replay");
        row("-u DISPLAY", "--set hero.helth=5", 2, "hero.helth");
        row("", "--log /", 2, "--log /: ");
    }

    void itLeavesWithAMessage() {
        QFETCH(const QString, environment);
        QFETCH(const QString, arguments);
        QFETCH(const int, exitCode);
        QFETCH(const QString, message);
        QProcess process;
        start(process, environment, arguments);
        QVERIFY(process.waitForFinished(60'000));
        const QString output = process.readAll();
        QVERIFY2(output.contains(message), qPrintable(output));
        QCOMPARE(process.exitStatus(), QProcess::NormalExit);
        QCOMPARE(process.exitCode(), exitCode);
    }

    void theLogNeverReplacesAPreset() {
        const Scratch folder;
        const QByteArray text = R"({"base": "trial"})";
        const QString preset = folder.write("boss.json", text);
        for (const QString& reading : {preset, "--against " + preset, QString("classic")}) {
            QProcess process;
            start(process, "", reading + " --log " + folder.filePath("./boss.json"));
            QVERIFY(process.waitForFinished(60'000));
            QVERIFY(process.readAll().contains("--log: would overwrite"));
            QCOMPARE(process.exitCode(), 2);
            QCOMPARE(bytesOf(preset), text);
        }
    }

    void theBenchmarkPrintsItsReport() {
        QProcess process;
        process.start(program("golem-breaker"),
                      {"--benchmark", "0.2", "--size", "320x200", "--quality", "medium"});
        QVERIFY(process.waitForFinished(60'000));
        QCOMPARE(process.exitCode(), 0);
        const QJsonObject report = QJsonDocument::fromJson(process.readAllStandardOutput()).object();
        QVERIFY(report["fps"].toDouble() > 0 && report["p99Ms"].toDouble() > 0);
        QCOMPARE(report["quality"].toString(), "medium");
    }

    void withNoAudioDeviceItPlaysAndQuits() {
        const QTemporaryDir folder;
        const QString log = folder.filePath("log");
        QProcess process;
        start(process, "SDL_AUDIODRIVER=none",
              "--size 640x360 --quality low --set attacks.slam.windup=60 classic --log " + log);
        QVERIFY(eventually([&] {
            xdotool("key Return q");
            return !eventsIn(log, "dodge").isEmpty();
        }));
        xdotool("key Escape Up Return");
        QVERIFY(process.waitForFinished(60'000));
        const QString output = process.readAll();
        QVERIFY2(process.exitStatus() == QProcess::NormalExit && !output.contains(".qml"),
                 qPrintable(output));
        QCOMPARE(process.exitCode(), 0);
    }
};

GOLEM_WINDOW_SUITE(ProgramTest)
#include "ProgramTest.moc"
