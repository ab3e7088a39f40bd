#include "game/core/Random.h"
#include "game/duel/fields/DuelFields.h"
#include "game/formats/PresetFile.h"
#include "game/formats/exports/Export.h"
#include "game/formats/tables/Csv.h"
#include "game/formats/tables/TableImport.h"
#include "game/preset/PresetJson.h"
#include "tests/game/formats/exports/Hostile.h"
#include "tests/support/EveryMove.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"
#include "tests/support/TableFile.h"

#include <QProcess>
#include <QRegularExpression>

using namespace golem;
using namespace golem::test;

class ImportTest : public QObject {
    Q_OBJECT

    TableImport intoTrial(const QByteArray& bytes) const {
        return importTableFile(builtInPreset("trial"), m_scratch.write("table.csv", bytes));
    }

    Scratch m_scratch;

private slots:
    void anExportComesBackUnchanged() {
        std::vector presets{hostilePreset(), everyMove(),
                            loadPreset("classic", {"frameRate=29.97", "boss.health=1.125",
                                                   "boss.startHealth=0.000001", "name='=x"})};
        for (const std::string& name : builtInNames(duel::schema()))
            presets.push_back(builtInPreset(name));
        for (const Preset& preset : presets) {
            const TableImport imported = importTable(preset, exportCsv(preset));
            QVERIFY(imported.preset == preset);
            QCOMPARE(imported.changes.size(), 0);
            QCOMPARE(imported.notes, Names());
        }
    }

    void aRowSetsAFieldOfAHitOrAChoice() {
        const TableImport imported =
            importTable(everyMove(),
                        "path,value,unit\nattacks.string.hits.1.at,900,ms\nstages.1.choices.0.maxRange,7,\n");
        QVERIFY(imported.preset ==
                everyMove({"attacks.string.hits.1.at=0.9", "stages.1.choices.0.maxRange=7"}));
    }

    void hostileNamesArriveAsTheyLeft() {
        Preset other = hostilePreset();
        other.set("name", "Other");
        other.set("escalation.finisher", Null());
        other.set("stages.0.pattern", Names{"slam"});
        other.set("stages.1.pattern", Names{"slam"});
        for (const std::string& name : other.keys("attacks"))
            if (name != "slam")
                other.set("attacks." + name + ".windup", 9.0);
        QVERIFY(importTable(other, exportCsv(hostilePreset())).preset == hostilePreset());
    }

    void whatASpreadsheetSavedMeansTheSame() {
        const Preset edited =
            loadPreset("trial", {"attacks.slam.windup=1.975", "boss.health=1.125", "frameRate=30",
                                 "rules.phases=false", "escalation.finisher=null"});
        const QByteArray clean = QByteArray::fromStdString(exportCsv(edited).substr(byteOrderMark.size()));
        const QByteArray german = QString::fromUtf8(clean)
                                      .replace(QRegularExpression(",(?!\"\"\\w)"), ";")
                                      .replace(QRegularExpression("(?<=;)(\\d+)\\.(\\d+);"), "\\1,\\2;")
                                      .replace(";false;", ";FALSCH;")
                                      .toUtf8();
        const auto with = [&](const char* from, const char* to) {
            return QByteArray(clean).replace(from, to);
        };
        const QList<QByteArray> tables =
            asEditorsSaveIt(clean) + asEditorsSaveIt(german) +
            QList<QByteArray>{"sep=;\n" + german,
                              "Boss 3, 12\" tall;;;\n;;;\n" + QByteArray(german).replace('\n', "\n;;;\n"),
                              QByteArray(german).replace(';', '\t'),
                              "\"Timings, by path\",,,\n\n" + clean,
                              with("path,value,unit,frames,exported", "Path , VALUE,Unit,Frames,Exported"),
                              with(",true,", ",TRUE,"),
                              with(",0.66,", ",66%,"),
                              with("\n", ",a remark\n"),
                              ',' + with("\n", "\n,"),
                              clean + clean};
        for (const QByteArray& table : tables) {
            const TableImport imported = intoTrial(table);
            QVERIFY2(imported.preset == edited, table.left(200));
            QCOMPARE(imported.changes.size(), 5);
            QCOMPARE(imported.notes, Names());
        }
    }

    void aRowSetsItsField_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<Names>("settings");
        const auto row = [](const char* name, const QByteArray& table, const Names& settings) {
            QTest::newRow(name) << table << settings;
        };
        const QByteArray header = "path,value,unit,frames\n";
        const Names windup{"attacks.slam.windup=1.5"};
        const auto exported = [](const QByteArray& cells) {
            return "path,value,unit,frames,exported\nattacks.slam.windup," + cells +
                   ",was 0.9 s = 54 f at 60 fps\n";
        };
        row("value edited", exported("1.5,s,54"), windup);
        row("frames edited", exported("0.9,s,90"), windup);
        row("both edited alike", exported("1.5,s,90"), windup);
        row("unit edited", exported("1500,ms,54"), windup);
        row("both agree", header + "attacks.slam.windup,1.5,s,90", windup);
        row("frames at their own rate",
            "path,value,frames,exported\nattacks.slam.windup,1,45,was 1 s = 30 f at 30 fps", windup);
        row("someone's own column", "path,value,exported\nattacks.slam.windup,1.5,yes", windup);
        row("centimetres", header + "attacks.beam.width,80,cm,\nhero.moveSpeed,450 cm/s,units/s,",
            {"attacks.beam.width=0.8", "hero.moveSpeed=4.5"});
        row("per cent", "path,value,Units\nboss.startHealth,1,%\nboss.chipDamage,57%,%",
            {"boss.startHealth=0.01", "boss.chipDamage=0.57"});
        row("typed milliseconds", header + "attacks.slam.windup,1500ms,s,", windup);
        row("value cleared", header + "attacks.slam.windup,,s,90", windup);
        row("only frames", "frames,path\n90,attacks.slam.windup\n,boss.health", windup);
        row("rounded frames", "path,frames\nescalation.minWindup,24\nhero.dodge.buffer,6", {});
        row("typed unit", "path,value\nattacks.slam.windup,1.5 s", windup);
        row("quoted comma", "path,value\nattacks.slam.windup,\"1,500\"", windup);
        row("rate edited", exported("0.9,s,54") + "frameRate,30,fps,", {"frameRate=30"});
        row("frames at the new rate", header + "attacks.slam.windup,,s,45\nframeRate,30,fps,",
            {"frameRate=30", windup[0]});
        row("grouped", "path;value\nboss.health;1.250,5\nhero.health;1 000",
            {"boss.health=1250.5", "hero.health=1000"});
        row("typed pattern", "path,value\nstages.0.pattern,\"beam, rocks\"",
            {R"(stages.0.pattern=["beam","rocks"])"});
        row("kind", "path,value\nattacks.beam.radius,2\nattacks.beam.kind,Rocks",
            {"attacks.beam.kind=rocks", "attacks.beam.radius=2"});
    }

    void aRowSetsItsField() {
        QFETCH(QByteArray, table);
        QFETCH(Names, settings);
        const Preset once = intoTrial(table).preset;
        QCOMPARE(presetToJson(once), presetToJson(loadPreset("trial", settings)));
        QCOMPARE(importTable(once, table.toStdString()).changes.size(), 0);
    }

    void anEditedExportMeansTheSameToEveryPreset() {
        Random random(1, Random::Stream::Cosmetic);
        const auto retimed = [&] {
            Preset preset = builtInPreset("trial");
            for (const Slot& slot : preset.activeSlots())
                if (slot.field->unit == Unit::Seconds)
                    preset.put(slot.path(), random.below(2000) / 1000.0);
            preset.put("frameRate", std::array{24.0, 30.0, 60.0, 144.0}[random.below(4)]);
            return preset;
        };
        for (int round = 0; round < 20; ++round) {
            const Preset exported = retimed();
            Preset wanted = exported;
            QStringList lines = QString::fromStdString(exportCsv(exported)).split('\n');
            for (QString& line : lines) {
                QStringList cells = line.split(',');
                if (cells.value(2) != "s" || line.startsWith("derived.") || random.below(2) == 0)
                    continue;
                const int number = 300 + random.below(600);
                const bool inFrames = random.below(2) == 0;
                cells[inFrames ? 3 : 1] = QString::number(inFrames ? number : number / 100.0);
                wanted.put(cells[0].toStdString(),
                           number / (inFrames ? exported.number("frameRate") : 100.0));
                line = cells.join(',');
            }
            for (const Preset& met : {exported, wanted, retimed()}) {
                const TableImport imported = importTable(met, lines.join('\n').toStdString());
                QCOMPARE(presetToJson(imported.preset), presetToJson(wanted));
                QCOMPARE(imported.notes, Names());
            }
        }
    }

    void framesWorkedOutForAnotherRateAreNoEdit() {
        const TableImport imported = intoTrial("path,value,frames,exported\nframeRate,30,,was 60\n"
                                               "attacks.beam.windup,0.55,17,was 0.55 s = 33 f at 60 fps");
        QCOMPARE(presetToJson(imported.preset), presetToJson(loadPreset("trial", {"frameRate=30"})));
    }

    void aDroppedDecimalPointIsNoEdit() {
        GOLEM_CONTAINS(refusalOf([&] { intoTrial("path,value,exported\nboss.gap,5,was 0.005"); }),
                       "row 2: boss.gap: \"5\" could be 0.005");
        const Preset preset = loadPreset("trial", {"boss.health=2.125"});
        for (const std::string cell : {"2125", "21250", "21.250"}) {
            const TableImport imported = importTable(
                builtInPreset("trial"), "path;value;exported\nboss.health;" + cell + ";was 2.125");
            QVERIFY(imported.preset == preset);
            GOLEM_CONTAINS(imported.notes.at(0).c_str(), "row 2: boss.health is read as 2.125");
        }
        GOLEM_CONTAINS(refusalOf([&] { importTable(preset, "path;value\nboss.health;2125"); }),
                       "row 2: boss.health: \"2125\" could be 2.125");
        QCOMPARE(
            importTable(preset, "path;value;exported\nboss.health;25;was 2.5").preset.number("boss.health"),
            25.0);
    }

    void aTableOfVersionOneImports() {
        const TableImport imported =
            importTableFile(builtInPreset("classic"), sourceFile("tests/fixtures/version-1-table.csv"));
        QVERIFY(imported.preset == loadPreset("classic", {"attacks.slam.windup=1.975", "frameRate=30"}));
        QCOMPARE(imported.notes, Names());
    }

    void aFaultNamesItsRow_data() {
        QTest::addColumn<QString>("message");
        const auto row = [](const char* cells, const char* message) { QTest::newRow(cells) << message; };
        row("attacks.slam.windpu,1,s,",
            "\"attacks.slam.windpu\" is not a field of this preset; did you mean attacks.slam.windup");
        row("attacks.lunge.windup,1,s,", "this preset has no attack \"lunge\"");
        row("exports,a.csv,,", "\"exports\" is not a field");
        row("attacks.slam.windup,1.5,s,60,was 0.9 s = 54 f at 60 fps",
            "attacks.slam.windup: value and frames were both changed and disagree");
        row("attacks.slam.windup,1.5,s,54",
            "attacks.slam.windup: value and frames disagree, and nothing tells");
        row("attacks.slam.windup,0.9,s,90",
            "attacks.slam.windup: value and frames disagree, and nothing tells");
        row("attacks.beam.width,3,feet,",
            "attacks.beam.width: its value must be in units, m, cm or mm, not \"feet\"");
        row("attacks.beam.width,3 m,cm,",
            "attacks.beam.width: its value is in \"m\", but its unit is \"cm\"");
        row("boss.health,50,%,", "boss.health: its value must be in HP");
        row("stages.0.pattern,slam,beam,", "stages.0.pattern: has no unit");
        row("attacks.slam.windup,1,5,s,54,was 0.9 s = 54 f at 60 fps", "has more cells than the header");
        row("boss.health,1,5", "boss.health: has a number for a unit");
        row("boss.health,\"1,250\",HP,", "boss.health: \"1,250\" could be 1250 or 1.25");
        row("boss.health,100,HP,3", "boss.health: is not a time");
        row("boss.gap,33,frames,", "boss.gap: its value must be in s");
        row("boss.gap,1. Mai,s,", "boss.gap: \"1. Mai\" is not a number");
        row("boss.gap,nan,s,", "boss.gap: \"nan\" is not a number");
        row("boss.gap,,s,-6", "boss.gap: must be from 0 to 60 s");
        row("hero.health,60,,", "hero.health: has another value in row 4");
        row("rules.phases,maybe,,", "rules.phases: must be true or false");
        row("stages.0.pattern,slma,,", "stages.0.pattern: there is no attack named \"slma\"");
        row("stages.1.threshold,0.1,,", "stages.2.threshold: must not be higher");
        row(",1,,", "has no path");
        row("name,\"Golem,,", "a quote opens here and is never closed");
    }

    void aFaultNamesItsRow() {
        QFETCH(QString, message);
        const QByteArray table = "A title\npath,value,unit,frames,exported\n\nhero.health,50,,\n";
        GOLEM_CONTAINS(refusalOf([&] { intoTrial(table + QTest::currentDataTag()); }),
                       "table.csv: row 5: " + message);
    }

    void whatIsNoTableIsRefused() {
        for (const char* text : {"", "name,windup\nslam,1", "path\nboss.gap"})
            GOLEM_CONTAINS(refusalOf([&] { intoTrial(text); }), "no row is a header");
        GOLEM_CONTAINS(refusalOf([&] { intoTrial("path,value,Value\n"); }),
                       "row 1: the header has two value");
        GOLEM_CONTAINS(refusalOf([&] { intoTrial(QByteArray(200'000, '\n')); }), "limit of 100000 rows");
        GOLEM_CONTAINS(refusalOf([&] { intoTrial(QByteArray(9 << 20, 'x')); }), "limit of 8 MiB");
    }

    void rowsWithNoEffectGetANote() {
        const Names notes = intoTrial("path,value\nhero.counter.damage,5\nderived.dodgePeriod,7").notes;
        QCOMPARE(notes.size(), 2);
        GOLEM_CONTAINS(notes[0].c_str(), "row 2: hero.counter.damage has no effect");
        GOLEM_CONTAINS(notes[1].c_str(), "row 3: \"derived.dodgePeriod\" is not as it was exported");
    }

    void theCommandsWriteNothingOnAFault() {
        const QString faulty =
            m_scratch.write("faulty.csv", "path,value\nboss.health,5\nboss.helth,1\nboss.gap,x\n");
        const QString sound = m_scratch.write("sound.csv", "path,value\n");
        const QString mine = m_scratch.write("mine.json", R"({"base": "classic"})");
        const auto refusal = [](const QStringList& arguments) {
            QProcess cli;
            cli.start(program("golem-cli"), arguments);
            cli.waitForFinished(-1);
            return cli.exitCode() == 2 ? QString::fromUtf8(cli.readAllStandardError()) : QString();
        };
        const QString faults = refusal({"import", mine, faulty, "-o", mine});
        GOLEM_CONTAINS(faults, "faulty.csv: row 3: ");
        GOLEM_CONTAINS(faults, "faulty.csv: row 4: ");
        GOLEM_CONTAINS(refusal({"import", mine, sound, "-o", sound}), "would overwrite");
        GOLEM_CONTAINS(refusal({"export", mine, "--format", "csv", "-o", mine}), "would overwrite");
        QCOMPARE(bytesOf(mine), R"({"base": "classic"})");
    }
};

GOLEM_SUITE(ImportTest)
#include "ImportTest.moc"
