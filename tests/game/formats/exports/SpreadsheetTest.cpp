#include "game/duel/sheets/SheetExport.h"
#include "game/duel/sheets/SheetImport.h"
#include "game/formats/PresetFile.h"
#include "game/formats/TextFile.h"
#include "game/formats/exports/Export.h"
#include "game/formats/tables/TableImport.h"
#include "game/preset/PresetJson.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"
#include "tests/support/TableFile.h"

#include <QDir>
#include <QProcess>

using namespace golem;
using namespace golem::test;

/// Opens exports in LibreOffice Calc, and saves them untouched.
class SpreadsheetTest : public QObject {
    Q_OBJECT

    Scratch m_profile;

private slots:
    void anUntouchedTableChangesNothing_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("opening");
        QTest::addColumn<QString>("saving");
        QTest::addColumn<QByteArray>("shown");
        // The separator, the quote, UTF-8, the first row, no column types, the language, and whether to look
        // for dates and truth values.
        QTest::newRow("English") << "en_US" << "44,34,76,1,,1033,false,true" << "44,34,76"
                                 << QByteArray("boss.health,2.125,");
        QTest::newRow("German") << "de_DE" << "44,34,76,1,,1031,false,true" << "59,34,76"
                                << QByteArray("boss.health;2.1250;");
        QTest::newRow("German, expecting semicolons")
            << "de_DE" << "59,34,76,1,,1031,false,true" << "59,34,76,1,,1031,true"
            << QByteArray("\"boss.health,2.1250,");
    }

    void anUntouchedTableChangesNothing() {
        QFETCH(QString, language);
        QFETCH(QString, opening);
        QFETCH(QString, saving);
        QFETCH(QByteArray, shown);
        const Names awkward{"boss.health=2.125",
                            "attacks.slam.windup=1.975",
                            "attacks.slam.damage=1234.567",
                            "attacks.beam.windup=0.3333333333333333",
                            "attacks.beam.width=1.5",
                            "attacks.rocks.spread=12.1",
                            "boss.chipDamage=0.125",
                            "boss.startHealth=0.000001",
                            "frameRate=29.97",
                            R"(attacks.écrasé={"kind": "slam"})",
                            R"(attacks.007={"kind": "beam"})",
                            R"(stages.0.pattern=["écrasé", "007"])",
                            R"(escalation.finisher="007")"};
        std::vector presets{loadPreset("trial", awkward), loadPreset("colossus"), loadPreset("threefold")};
        for (const std::string name : {"Größe 重击", "2.125", "1-2", "true", "=1+1"})
            presets.push_back(loadPreset("classic", {"name=" + name}));
        const Scratch folder;
        QStringList files;
        for (const Preset& preset : presets)
            files << folder.write(QString("%1.csv").arg(files.size()),
                                  QByteArray::fromStdString(exportCsv(preset)));
        const std::vector duels{presets[0], presets[1], loadPreset("titan")};
        for (std::size_t index = 0; index < duels.size(); ++index)
            files << folder.write(QString("moves%1.csv").arg(index),
                                  QByteArray::fromStdString(sheet::exportSheet(duels[index])));

        QProcess calc;
        calc.start("env", QStringList{"LC_ALL=" + language + ".UTF-8", "soffice", "--headless",
                                      "-env:UserInstallation=file://" + m_profile.filePath(language),
                                      "--infilter=CSV:" + opening, "--convert-to",
                                      "csv:Text - txt - csv (StarCalc):" + saving, "--outdir",
                                      folder.filePath("saved")} +
                              files);
        QVERIFY2(calc.waitForFinished(300'000), qPrintable(calc.errorString()));
        GOLEM_CONTAINS(
            QString(bytesOf(folder.filePath("saved/0.csv"))).remove(shown.startsWith('"') ? "" : "\""),
            shown);
        for (std::size_t index = 0; index < presets.size(); ++index) {
            const TableImport imported =
                importTableFile(presets[index], folder.filePath(QString("saved/%1.csv").arg(index)));
            QCOMPARE(presetToJson(imported.preset), presetToJson(presets[index]));
            QCOMPARE(imported.notes, Names());
        }
        for (std::size_t index = 0; index < duels.size(); ++index) {
            const sheet::MoveSheet moves(
                readTextFile(folder.filePath(QString("saved/moves%1.csv").arg(index)), 1));
            QCOMPARE(presetToJson(importSheet(duels[index], moves, {}).preset), presetToJson(duels[index]));
        }
    }
};

GOLEM_SUITE(SpreadsheetTest)
#include "SpreadsheetTest.moc"
