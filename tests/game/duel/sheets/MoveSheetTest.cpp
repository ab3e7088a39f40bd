#include "game/duel/sheets/SheetExport.h"
#include "game/duel/sheets/SheetImport.h"
#include "game/formats/TextFile.h"
#include "game/formats/tables/Csv.h"
#include "game/preset/PresetJson.h"
#include "tests/support/EveryMove.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

using namespace golem;
using namespace golem::test;

namespace {

const QByteArray heronSheet =
    "Bog Heron, third draft;;;;;;;;;;;\n"
    ";;;;;;;;;;;\n"
    "Move;Startup (frames);Active (frames);Recovery (frames);Dmg;Reach (m);Arc;Weight;"
    "CD (s);Max range;Chains into;Notes\n"
    "Peck;36;6;30;9;2,5;40;3;0;3;;\n"
    "Wing;48;3;45;18;4;150;2;2,5;5;Écrasé;\"wide;\nsee the video\"\n"
    "Écrasé;21;6;72;12;3;360;0;;;;only after Wing\n";

sheet::SheetImport sheetInto(const Preset& preset, const std::string& csv,
                             const sheet::SheetOptions& options = {}, const Names& mappings = {}) {
    sheet::MoveSheet moves(csv);
    for (const std::string& mapping : mappings)
        moves.map(mapping);
    return importSheet(preset, moves, options);
}

Preset blankWithSheet(const std::string& csv, const sheet::SheetOptions& options = {},
                      const Names& mappings = {}) {
    return sheetInto(loadPreset("blank"), csv, options, mappings).preset;
}

} // namespace

class MoveSheetTest : public QObject {
    Q_OBJECT

private slots:
    void aSheetGivesAttacksChoicesAndFollowUps() {
        const Preset heron = blankWithSheet(heronSheet.toStdString());
        QCOMPARE(heron.keys("attacks"), (Names{"swipe", "Peck", "Wing", "Écrasé"}));
        for (const auto& [path, value] : std::map<std::string, double>{{"attacks.Peck.windup", 0.6},
                                                                       {"attacks.Peck.strike", 0.1},
                                                                       {"attacks.Peck.recover", 0.5},
                                                                       {"attacks.Peck.hits.0.active", 0.1},
                                                                       {"attacks.Peck.hits.0.damage", 9},
                                                                       {"attacks.Peck.hits.0.radius", 2.5},
                                                                       {"attacks.Peck.hits.0.arc", 40},
                                                                       {"attacks.Wing.followUps.0.chance", 1},
                                                                       {"stages.0.choices.0.weight", 3},
                                                                       {"stages.0.choices.1.cooldown", 2.5},
                                                                       {"stages.0.choices.1.maxRange", 5}})
            QVERIFY2(heron.number(path) == value, path.c_str());
        QVERIFY(heron.is("stages.0.order", "weighted"));
        QCOMPARE(heron.count("stages.0.choices"), 2);
        QVERIFY(heron.is("attacks.Wing.followUps.0.attack", "Écrasé"));
        QCOMPARE(sheet::MoveSheet(heronSheet.toStdString()).ignoredHeaders(), QStringList{"Notes"});
        QVERIFY(sheetInto(heron, heronSheet.toStdString()).preset == heron);
    }

    void howeverItIsSavedItIsTheSameSheet() {
        const Scratch folder;
        const Preset clean = blankWithSheet(heronSheet.toStdString());
        const QByteArray tabbed = QByteArray(heronSheet).replace(';', '\t');
        for (const QByteArray& bytes : asEditorsSaveIt(heronSheet) + QByteArrayList{tabbed})
            QVERIFY(blankWithSheet(readTextFile(folder.write("moves.csv", bytes), 1)) == clean);
    }

    void theRecoveryIsTheOpeningUnlessTheSheetOrTheBossSaysOtherwise() {
        const Preset first = blankWithSheet("move,recovery (s)\njab,1.5\n");
        QCOMPARE(first.number("attacks.jab.opening"), 1.5);
        QCOMPARE(sheetInto(first, "move,recovery (s)\njab,0.7\n").preset.number("attacks.jab.opening"), 0.7);
        const Preset told = blankWithSheet("move,recovery (s),opening (s)\njab,1.5,2\n");
        QCOMPARE(told.number("attacks.jab.opening"), 2);
        const sheet::SheetImport shortened = sheetInto(told, "move,recovery (s)\njab,0.7\n");
        QCOMPARE(shortened.preset.number("attacks.jab.opening"), 2);
        GOLEM_CONTAINS(shortened.notes.at(0).c_str(), "outlasts its recovery");
        const Preset soft = loadPreset("blank", {"hero.offence=combo", "boss.chipDamage=1"});
        QVERIFY(sheetInto(soft, "move,recovery (s)\njab,1.5\n").preset.at("attacks.jab.opens") ==
                Value(false));
    }

    void headersAndUnitsAreKnownHoweverSpelt_data() {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("cell");
        QTest::addColumn<QString>("path");
        QTest::addColumn<double>("value");
        const auto row = [](const char* header, const char* cell, const char* path, double value) {
            QTest::addRow("%s %s", header, cell) << header << cell << path << value;
        };
        row("windup_s", "0.5", "attacks.jab.windup", 0.5);
        row("Wind-up [ms]", "750", "attacks.jab.windup", 0.75);
        row("TelegraphDurationSeconds", "1.4", "attacks.jab.windup", 1.4);
        row("Startup (frames @ 30 fps)", "15", "attacks.jab.windup", 0.5);
        row("attack.StartUp", "45f", "attacks.jab.windup", 0.75);
        row("startup", "250 ms", "attacks.jab.windup", 0.25);
        row("Frames Active", "12", "attacks.jab.hits.0.active", 0.2);
        row("attack.HitDamage", "7", "attacks.jab.hits.0.damage", 7);
        row("Range (cm)", "350", "attacks.jab.hits.0.radius", 3.5);
        row("hit_angle", "60", "attacks.jab.hits.0.arc", 60);
        row("base_weight", "25%", "stages.0.choices.0.weight", 25);
        row("CD", "4s", "stages.0.choices.0.cooldown", 4);
        row("hit2.at (s)", "0.2", "attacks.jab.hits.1.at", 0.2);
    }

    void headersAndUnitsAreKnownHoweverSpelt() {
        QFETCH(const QString, header);
        QFETCH(const QString, cell);
        QFETCH(const QString, path);
        QFETCH(const double, value);
        QCOMPARE(blankWithSheet(QString("Attack ID,%1\njab,%2\n").arg(header, cell).toStdString())
                     .number(path.toStdString()),
                 value);
    }

    void optionsSettleWhatTheHeadersLeaveOpen() {
        const std::string csv = "enemy,name,tell,reach (px)\nbat,bite,30,64\n,dive,45,128\nowl,hoot,90,32\n";
        const Preset bat = blankWithSheet(csv, {.timeUnit = "frames", .scale = 32, .boss = "Bat"});
        QCOMPARE(bat.keys("attacks"), (Names{"swipe", "bite", "dive"}));
        QCOMPARE(bat.number("attacks.dive.windup"), 0.75);
        QCOMPARE(bat.number("attacks.dive.hits.0.radius"), 4);
        QCOMPARE(std::get<Names>(bat.at("stages.0.pattern")).back(), "dive");

        const Preset trial = loadPreset("trial");
        const Preset later = sheetInto(trial, "move,weight\nTwin Beam,2\nslam,1\n", {.stage = 1}).preset;
        QVERIFY(later.is("stages.0.order", "pattern"));
        QVERIFY(later.is("stages.1.choices.0.attack", "twinBeam"));
        QCOMPARE(later.keys("attacks"), trial.keys("attacks"));
    }

    void aSheetInAnotherLanguageIsMapped() {
        const std::string csv = ",発生,威力\n突き,30,12\n払い,48,20\n";
        GOLEM_CONTAINS(refusalOf([&] { blankWithSheet(csv); }), R"("発生", "威力")");
        const Preset mapped = blankWithSheet(csv, {}, {"A=move", "発生=windup (frames)", "威力=damage"});
        QCOMPARE(mapped.number("attacks.払い.windup"), 0.8);
    }

    void whatIsNoMoveOrNoNumberIsLeftOut() {
        const sheet::SheetImport imported =
            sheetInto(loadPreset("blank"), "# Frames are ticks, tune freely\n"
                                           "id,name,weight,startup_f,next\n"
                                           "string,string,string,int,string\n"
                                           "walk,Walk,light,0,\n"
                                           "fist_1,First Fist,light,13,fist_2\n"
                                           "fist_2,Second Fist,heavy,19,-\n");
        QCOMPARE(imported.preset.keys("attacks"), (Names{"swipe", "fist_1", "fist_2"}));
        QCOMPARE(std::get<Names>(imported.preset.at("stages.0.pattern")).back(), "fist_1");
        GOLEM_CONTAINS(imported.notes.at(0).c_str(), R"(passed over: "walk")");
    }

    void aChainsChancesAreOfTheWhole() {
        const Preset chained = blankWithSheet("move,dmg,next\na,1,b 25% / c 25%\nb,1,\nc,1,\n");
        QCOMPARE(chained.number("attacks.a.followUps.0.chance"), 0.25);
        QCOMPARE(chained.number("attacks.a.followUps.1.chance"), 0.3333);
    }

    void aFaultIsRefusedWithItsRowColumnAndCause_data() {
        QTest::addColumn<QString>("csv");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* csv, const char* message) {
            QTest::newRow(message) << csv << message;
        };
        row("move,startup\njab,30\n",
            R"(column "startup": does not say whether its times are in s, ms or frames)");
        row("move,dmg\njab,3\nhook,lots\n", R"(row 3, column "dmg": "lots" is not a number)");
        row("move,dmg\njab,-3\n", R"(row 2, column "dmg": must be from 0)");
        row("move,active (f)\njab,3(2)3\n", "\"3(2)3\" holds several numbers");
        row("move,dmg\njab,\"4,4,4\"\n", R"("4,4,4" holds several numbers)");
        row("move,dmg\njab,10-15\n", R"("10-15" holds several numbers)");
        row("move,dmg\njab,3\nJab,4\n", R"(row 3, column "move": "jab" is in row 2 as well)");
        row("move,dmg\n,3\n", "the move has no name");
        row("move,dmg,next\njab,3,hok\nhook,4,\n", R"(row 2, column "next": "hok" is no move)");
        row("move,dmg,next\na,1,a 70% / b 70%\nb,1,\n", "add up to more than 100%");
        row("move,reach (px)\njab,64\n", "is in px; give the scale");
        row("move,reach\njab,120\n", "if it is in pixels or centimetres");
        row("boss,move,dmg\nbat,a,1\nowl,b,2\n", R"(holds several bosses; choose one of "bat", "owl")");
        row("move,dmg\njab,3,5\n", "row 2: has more cells than the header");
        row("move,dmg,weight\njab,3,0\n", "no move has a weight above 0");
        row("move,dmg\n", "has no moves");
    }

    void aFaultIsRefusedWithItsRowColumnAndCause() {
        QFETCH(const QString, csv);
        QFETCH(const QString, message);
        GOLEM_CONTAINS(refusalOf([&] { blankWithSheet(csv.toStdString()); }), message);
    }

    void tooManyMovesAreRefused() {
        std::string csv = "move,dmg\n";
        for (int move = 0; move < 5000; ++move)
            csv += "m" + std::to_string(move) + ",1\n";
        GOLEM_CONTAINS(refusalOf([&] { blankWithSheet(csv); }),
                       "row 65, column \"move\": is past the limit of 64");
    }

    void anExportComesBackUnchanged() {
        std::vector presets{everyMove(), blankWithSheet("move,dmg,next\n=1+1,3,\n\"a, \"\"b\",4,=1+1\n"
                                                        "none,5,\"a, \"\"b\"\n")};
        for (const char* name : {"classic", "trial", "warden", "duellist", "colossus", "blank", "jailer",
                                 "oracle", "dancer", "titan"})
            presets.push_back(loadPreset(name));
        for (const Preset& preset : presets) {
            const std::string csv = sheet::exportSheet(preset).substr(byteOrderMark.size());
            QVERIFY(csv.find("\n=") == csv.npos);
            const sheet::SheetImport back = sheetInto(preset, csv);
            QCOMPARE(presetToJson(back.preset), presetToJson(preset));
            QCOMPARE(back.notes, Names());
        }
    }

    void anExportCarriesItsMovesToAnotherBoss() {
        for (const char* name : {"trial", "jailer", "oracle", "dancer", "titan"}) {
            const Preset own = loadPreset(name);
            const Preset copy = blankWithSheet(sheet::exportSheet(own).substr(byteOrderMark.size()));
            for (const Slot& slot : own.activeSlots())
                if (const std::string path = slot.path(); path.starts_with("attacks."))
                    QVERIFY2(copy.find(path) && copy.at(path) == own.at(path), path.c_str());
        }
    }

    void aStoredSheetStillImports() {
        const Preset copy = blankWithSheet(readTextFile(sourceFile("tests/fixtures/version-1.moves.csv"), 1));
        QCOMPARE(copy.number("attacks.toll.windup"), 1.1);
        QCOMPARE(copy.count("stages.0.choices"), 5);
    }
};

GOLEM_SUITE(MoveSheetTest)
#include "MoveSheetTest.moc"
