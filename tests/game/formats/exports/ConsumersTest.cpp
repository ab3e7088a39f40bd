#include "game/duel/fields/Compile.h"
#include "game/formats/exports/Export.h"
#include "game/formats/exports/Identifiers.h"
#include "game/preset/PresetJson.h"
#include "game/preset/Problems.h"
#include "tests/game/formats/exports/Hostile.h"
#include "tests/support/EveryMove.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace golem;
using namespace golem::test;

namespace {

const QString python = "/usr/bin/python3 "; // The one that sees Debian's packages.
const QString godot = "LANG=en_US timeout 120 godot3-server -s ";
const QString mcs = "mcs -warnaserror -langversion:4 -out:read.exe ";
const QString compiler = GOLEM_COMPILER " -Wall -Wextra -Wshadow -pedantic -Werror ";

/// What every reader in fixtures/consumers must print.
QString summaryOf(const Preset& preset) {
    const auto hex = [](const std::string& text) { return QString(QByteArray::fromStdString(text).toHex()); };
    const duel::Tuning tuning = duel::compile(preset);
    QString text = "name " + hex(tuning.name) + '\n';
    for (const std::string& name : preset.keys("attacks")) {
        const double seconds = preset.number("attacks." + name + ".windup");
        text +=
            QString("attack %1 %2 %3\n").arg(hex(name)).arg(qRound(seconds * 1000)).arg(qRound(seconds * 60));
    }
    for (const duel::StageTuning& stage : tuning.stages)
        for (const int attack : stage.pattern)
            text += "step " + hex(tuning.attackNames[attack]) + '\n';
    return text;
}

/// A folder in which to run an export's real consumer.
struct Project : Scratch {
    void add(const QString& name, const std::string& text) const {
        write(name, QByteArray::fromStdString(text));
    }

    void addReader(const QString& name, const std::string& scope = {}) const {
        write(name, bytesOf(sourceFile("tests/fixtures/consumers/" + name)).replace("SCOPE", scope.c_str()));
    }

    /// Everything that it prints, with its exit code if it fails.
    QString run(const QString& command) const {
        QProcess process;
        process.setWorkingDirectory(path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start("sh", {"-c", command});
        process.waitForFinished(-1);
        const QString output =
            QString::fromUtf8(process.readAll()).remove(QRegularExpression("^Godot Engine.*\\s*"));
        return process.exitCode() == 0 ? output : output + QString("exit %1").arg(process.exitCode());
    }
};

} // namespace

class ConsumersTest : public QObject {
    Q_OBJECT

    static Preset presetOfRow() {
        QFETCH(Preset, preset);
        return preset;
    }

    static void addPresets() {
        QTest::addColumn<Preset>("preset");
        for (const std::string& name : builtInNames(duel::schema()))
            QTest::newRow(name.c_str()) << builtInPreset(name);
        QTest::newRow("hostile") << hostilePreset();
        QTest::newRow("every move") << everyMove();
    }

private slots:
    void pythonReadsJsonAndCsv_data() { addPresets(); }
    void pythonReadsJsonAndCsv() {
        const Preset preset = presetOfRow();
        const Project project;
        project.add("boss.json", exportJson(preset));
        project.add("schema.json", presetSchema());
        project.add("boss.csv", exportCsv(preset));
        project.addReader("read.py");
        QCOMPARE(project.run(python + "read.py json"), summaryOf(preset));
        QCOMPARE(project.run(python + "read.py csv"), summaryOf(preset));
        QVERIFY(presetFromJson(exportJson(preset)) == preset);
    }

    void godotLoadsTheScript_data() { addPresets(); }
    void godotLoadsTheScript() {
        const Project project;
        project.add("boss.gd", exportGodot(presetOfRow()));
        project.addReader("read.gd");
        QCOMPARE(project.run(godot + "read.gd"), summaryOf(presetOfRow()));
    }

    void monoRunsTheClasses_data() { addPresets(); }
    void monoRunsTheClasses() {
        const Preset preset = presetOfRow();
        const Project project;
        project.add("Boss.cs", exportCSharp(preset));
        project.addReader("Read.cs", code::scopeName(duel::compile(preset).name));
        QCOMPARE(project.run(mcs + "Boss.cs Read.cs && mono read.exe"), summaryOf(preset));
    }

    void theHeaderCompiles_data() { addPresets(); }
    void theHeaderCompiles() {
        const Preset preset = presetOfRow();
        const Project project;
        project.add("boss.h", exportCpp(preset));
        project.addReader("read.cc", code::snakeCase(code::scopeName(duel::compile(preset).name)));
        QCOMPARE(project.run(compiler + "-std=c++20 -fsyntax-only -x c++ boss.h"), "");
        QCOMPARE(project.run(compiler + "-std=c++17 read.cc -o read && ./read"), summaryOf(preset));
    }

    void everyConsumerReadsThreefold() {
        const Preset preset = withSettings(
            builtInPreset("threefold"),
            {"levels.2.name=a\"b\\<i>", "levels.2.spawners.1.interval=1.5", "enemies.grim.damage=7"});
        const Project project;
        project.add("boss.json", exportJson(preset));
        project.add("schema.json", presetSchema());
        project.add("boss.gd", exportGodot(preset));
        project.add("Boss.cs", exportCSharp(preset));
        project.add("boss.h", exportCpp(preset));
        for (const char* reader : {"threefold.gd", "Threefold.cs", "threefold.cc"})
            project.addReader(reader);
        const QString read = "a\"b\\<i> 90 7\n";
        QCOMPARE(project.run(godot + "threefold.gd"), read);
        QCOMPARE(project.run(mcs + "Boss.cs Threefold.cs && mono read.exe"), read);
        QCOMPARE(project.run(compiler + "-std=c++17 threefold.cc -o read && ./read"), read);
        QCOMPARE(project.run(python + "-W ignore -m jsonschema -i boss.json schema.json"), "");
        QVERIFY(presetFromJson(exportJson(preset)) == preset);
    }

    void thePictureRenders_data() { addPresets(); }
    void thePictureRenders() {
        const Preset preset = presetOfRow();
        const std::string svg = exportSvg(preset);
        const Project project;
        project.add("boss.svg", svg);
        QCOMPARE(project.run("rsvg-convert boss.svg -o boss.png"), "");
        QVERIFY(bytesOf(project.filePath("boss.png")).size() > 10'000);

        QStringList words;
        QXmlStreamReader reader(QByteArray::fromStdString(svg));
        while (!reader.atEnd())
            if (reader.readNext() == QXmlStreamReader::Characters)
                words.append(reader.text().toString());
        QVERIFY(!reader.hasError());
        const duel::Tuning tuning = duel::compile(preset);
        QVERIFY(words.contains(QString::fromStdString(tuning.name).replace('\n', ' ')));
        QVERIFY(words.contains(QString::fromStdString(
            tuning.attackNames[tuning.stages[0].chooses() ? tuning.stages[0].choices[0].attack
                                                          : tuning.stages[0].pattern[0]])));
        QVERIFY(words.contains("WINDUP") && words.contains("hero.dodge.invulnerable"));
    }

    void theSchemaJudgesAsTheReaderDoes() {
        const Project project;
        project.add("schema.json", presetSchema());
        const std::string classic = R"({"base": "classic", )";
        const std::string threefold = R"({"base": "threefold", )";
        for (const std::string& members :
             {classic + R"("name": "Mine")", classic + R"("hero": {"counter": {"range": null}})",
              classic + R"("nmae": 1)", classic + R"("attacks": {"slam": {"windup": 61}})",
              classic + R"("stages": [{"pattern": []}])",
              classic + R"("attacks": {"slam": {"kind": "kiss"}})", classic + R"("version": 2)",
              classic + R"("hero": {"dissolve": {"hold": 1}})",
              threefold + R"("hero": {"dissolve": {"hold": 1}})", threefold + R"("boss": {"health": 5})",
              threefold + R"("enemies": {"ghoul": {}})"}) {
            const std::string typed = members + '}';
            project.add("typed.json", typed);
            QCOMPARE(!project.run(python + "-m jsonschema -i typed.json schema.json").endsWith("exit 1"),
                     refusalOf([&] { presetFromJson(typed); }) == "accepted");
        }
    }

    void classicHasTheWindowsOfItsRules() {
        const QByteArray csv = QByteArray::fromStdString(exportCsv(builtInPreset("classic")));
        QVERIFY(csv.startsWith("\xEF\xBB\xBFpath,value,unit,frames,exported\nname,Classic,,,\n"));
        GOLEM_CONTAINS(csv, "\nattacks.slam.windup,2.2,s,132,was 2.2 s = 132 f at 60 fps\n");
        GOLEM_CONTAINS(csv, "\nderived.stages.0.loopLength,4.4,s,264,");
        // The slam is judged on tick 348, and a dodge is invulnerable for 66.
        GOLEM_CONTAINS(csv, "\nderived.attacks.slam.presses.rollThrough.0.from,2.358333,s,142,");
        GOLEM_CONTAINS(csv, "\nderived.attacks.slam.presses.rollThrough.0.until,2.908333,s,174,");
        GOLEM_CONTAINS(csv, "\nderived.attacks.slam.presses.strike.0.until,4,s,240,");
        GOLEM_CONTAINS(QString::fromStdString(exportCsv(builtInPreset("trial"))),
                       "\nderived.stun.presses.strike.0.from,");
    }

    void identifiersAreReadableAndDistinct() {
        QCOMPARE(code::enumerators({"twin beam", "twinBeam", "TwinBeam2", "none", "2nd", "Épée"}),
                 (Names{"TwinBeam", "TwinBeam_2", "TwinBeam2", "None_2", "Attack2nd", "Epee"}));
        QVERIFY(code::scopeName("Голем") != code::scopeName("Дракон"));
    }

    void aStoredAttackIdKeepsItsMeaning() {
        QCOMPARE(code::attackIds({"slam", "beam"}), (std::vector{1940149940, 1733458426}));
        const Preset fewer =
            presetFromJson(R"({"format": "golem-breaker-preset", "version": 1, "name": "Trial",
            "attacks": {"beam": {"kind": "beam"}}, "stages": [{"pattern": ["beam"]}]})");
        const Project project;
        project.add("Main.cs", R"(using GolemBreaker.TrialBoss;
            class Stored { static void Main() { var boss = Encounter.Create();
                System.Console.WriteLine(boss.Get((AttackId)1733458426).name + (boss.Get((AttackId)1940149940) == null)); } })");
        project.add("main.cc", R"(#include "boss.h"
            using namespace golem_breaker::trial_boss;
            static_assert(attack(AttackId(1733458426)).name == "beam" && !find_attack(AttackId::kNone));)");
        for (const Preset& preset : {builtInPreset("trial"), fewer}) {
            project.add("Boss.cs", exportCSharp(preset));
            project.add("boss.h", exportCpp(preset));
            QCOMPARE(project.run(mcs + "Boss.cs Main.cs && mono read.exe"),
                     preset == fewer ? "beamTrue\n" : "beamFalse\n");
            QCOMPARE(project.run(compiler + "-std=c++17 -fsyntax-only main.cc"), "");
        }
        GOLEM_CONTAINS(refusalOf([] { code::attackIds({"costarring", "liquid"}); }), "the same AttackId");
    }

    void theManualsExamplesRun() {
        const QString manual = QString::fromUtf8(bytesOf(sourceFile("docs/exports.md")));
        const auto example = [&](const QString& heading) {
            const QRegularExpression block("## " + QRegularExpression::escape(heading) +
                                               "\n.*?```\\w+\n(.*?)```",
                                           QRegularExpression::DotMatchesEverythingOption);
            return block.match(manual).captured(1).toStdString();
        };
        const Project project;
        const QString path = "PATH=\"" + QFileInfo(program("golem-cli")).path() + ":$PATH\"; set -e\n";
        QCOMPARE(project.run(path + example("Exporting").c_str()), "");
        project.add("from_json.py", example("JSON"));
        project.add("from_csv.py", example("CSV"));
        project.add("boss.gd", example("Godot"));
        project.add("main.gd", "extends SceneTree\nfunc _init():\n\tvar boss = load('res://boss.gd').new()\n"
                               "\tboss._ready()\n\tboss.free()\n\tquit()\n");
        project.add("Main.cs", example("C# and Unity"));
        project.add("main.cc", example("C++"));
        const QString expected = "slam 54\nbeam 33\nslam 54\n";
        QCOMPARE(project.run(python + "from_json.py"), expected);
        QCOMPARE(project.run(python + "from_csv.py"), expected);
        QCOMPARE(project.run(godot + "main.gd"), expected);
        QCOMPARE(project.run(mcs + "Trial.cs Main.cs && mono read.exe"), expected);
        QCOMPARE(project.run(compiler + "-std=c++17 main.cc -o main && ./main"), expected);
        QCOMPARE(project.run(path + example("SVG").c_str()), "");
        QCOMPARE(project.run(path + example("Importing a table").c_str()),
                 "attacks.slam.windup: 0.9 -> 1.2\nattacks.beam.windup: 0.55 -> 0.75 (45 frames)\n");
    }
};

GOLEM_SUITE(ConsumersTest)
#include "ConsumersTest.moc"
