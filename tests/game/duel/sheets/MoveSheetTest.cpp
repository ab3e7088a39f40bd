#include "game/duel/sheets/SheetExport.h"
#include "game/duel/sheets/SheetImport.h"
#include "game/duel/sheets/SheetPaths.h"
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
        row("Startup (frames @ 12.5 fps)", "25", "attacks.jab.windup", 2);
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
        QCOMPARE(later.number(sheet::mainChoiceOf(later, "stages.1", "twinBeam").value() + "weight"), 2);
        QCOMPARE(later.keys("attacks"), trial.keys("attacks"));
    }

    void aSheetInAnotherLanguageIsMapped() {
        const std::string csv = ",発生,威力\n突き,30,12\n払い,48,20\n";
        GOLEM_CONTAINS(refusalOf([&] { blankWithSheet(csv); }), R"("発生", "威力")");
        const Preset mapped = blankWithSheet(csv, {}, {"A=move", "発生=windup (frames)", "C=damage"});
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
        QCOMPARE(imported.preset.keys("attacks"), (Names{"swipe", "First Fist", "Second Fist"}));
        QVERIFY(imported.preset.is("attacks.First Fist.followUps.0.attack", "Second Fist"));
        QCOMPARE(std::get<Names>(imported.preset.at("stages.0.pattern")).back(), "First Fist");
        GOLEM_CONTAINS(imported.notes.at(0).c_str(), "passed over: \"Walk\"");
    }

    void aLayoutGivesTheSameBossAsAPlainSheet_data() {
        QTest::addColumn<QString>("csv");
        const QString rows = "Poke,30,24,8,1,3\nCleave,54,48,20,2,5\n";
        const QString header = "Move,Startup (f),Recovery (f),Damage,Min range,Max range\n";
        QTest::newRow("totals") << header + rows + "Total,84,72,28,3,8\nAverage,42,36,14,1.5,4\n";
        QTest::newRow("a comment") << "# Close in, then wait, then strike, all within 130 cm\n" + header +
                                          rows;
        QTest::newRow("an unnamed sum") << header + rows + ",84,72,28,,\n";
        QTest::newRow("a heading") << header + "PHASE 1,above 50% HP\n" + rows;
        QTest::newRow("units below")
            << "Move,Startup,Recovery,Damage,Min range,Max range\n,frames,frames,HP,m,m\n" + rows;
        QTest::newRow("units twice") << header + ",f,f,-,m,m\n" + rows;
        QTest::newRow("two lines")
            << "Move,Timing (frames),,Damage,Range (m),\n,Startup,Recovery,,Min,Max\n" + rows;
        QTest::newRow("a rate in the title")
            << "Frame data at 30 fps\n" + header + "Poke,15,12,8,1,3\nCleave,27,24,20,2,5\n";
        QTest::newRow("a rate beside ms") << "Move,Startup (ms) @60fps,Recovery (f),Damage,Min range,Max "
                                             "range\nPoke,500,24,8,1,3\nCleave,900,48,20,2,5\n";
        QTest::newRow("numbered")
            << "#,Attack,Name (EN),Startup (f),Recovery (f),Damage,Min range,Max range\n"
               "1,12,Poke,30,24,8,1,3\n2,30,Cleave,54,48,20,2,5\n";
    }

    void aLayoutGivesTheSameBossAsAPlainSheet() {
        QFETCH(const QString, csv);
        QCOMPARE(presetToJson(blankWithSheet(csv.toStdString())),
                 presetToJson(blankWithSheet("move,windup (s),recover (s),damage,minRange,maxRange\n"
                                             "Poke,0.5,0.4,8,1,3\nCleave,0.9,0.8,20,2,5\n")));
    }

    void anActiveTimeMovesAnOldStrikeOnlyByItsChange() {
        const Preset titan = loadPreset("titan");
        QVERIFY(sheetInto(titan, "Move,Active (s)\ncyclone,0.1\nskyfall,0.1\n").preset == titan);
        QCOMPARE(sheetInto(titan, "Move,Active (s)\ncyclone,0.3\n").preset.number("attacks.cyclone.strike"),
                 titan.number("attacks.cyclone.strike") + 0.2);
    }

    void columnsAreReadByTheirNeighbours() {
        const Preset mage = blankWithSheet("Move,Range (m),Radius (m),Follow-up,Chance,Parryable\n"
                                           "bolt,12,1.5,nova,30%,Y\nnova,any,6,,,N\n");
        QCOMPARE(mage.number("attacks.bolt.hits.0.radius"), 1.5);
        QCOMPARE(mage.number("stages.0.choices.0.maxRange"), 12);
        QCOMPARE(mage.number("attacks.bolt.followUps.0.chance"), 0.3);
        QVERIFY(mage.at("attacks.bolt.hits.0.parryable") == Value(true));
    }

    void aMoveWithNoDamageHitsNothing() {
        const Preset nimble = blankWithSheet("Move,Startup (s),Active (s),Damage\nstep,0.5,-,-\n");
        QCOMPARE(nimble.count("attacks.step.hits"), 0);
    }

    void eachNewMoveIsUsedOrNamed() {
        const Preset ring = blankWithSheet("move,dmg,next\na,1,b\nb,1,c\nc,1,a\n");
        QCOMPARE(std::get<Names>(ring.at("stages.0.pattern")), (Names{"swipe", "a", "b", "c"}));
        QCOMPARE(blankWithSheet("move,dmg,cd (s),next\na,1,2,b\nb,1,0,\n").count("stages.0.choices"), 1);
        GOLEM_CONTAINS(
            sheetInto(loadPreset("blank"), "move,dmg,weight\na,1,3\nnova,1,\n").notes.at(1).c_str(),
            "no chain leads to them: \"nova\"");
    }

    void anUpdateKeepsThePatternsOtherMoves() {
        const Preset updated = sheetInto(loadPreset("duellist"), "Move,CD (s)\nlunge,6\n").preset;
        QCOMPARE(updated.count("stages.0.choices"), 3);
    }

    void anAttackThatStillOpensAPhaseIsNotDisplaced() {
        const std::string csv = "Move,Dmg,Weight\nbite,3,1\n";
        QCOMPARE(sheetInto(loadPreset("blank"), csv).displaced, Names{"swipe"});
        QCOMPARE(sheetInto(loadPreset("blank", {"stages.0.opener=swipe"}), csv).displaced, Names());
    }

    void aPhaseColumnChoosesTheRows() {
        const std::string csv =
            "Move,Phase,Dmg,Weight\npoke,1,5,1\npoke,2+,9,2\nnova,2-3,30,1\nstep,all,1,1\n";
        const Preset first = sheetInto(loadPreset("trial"), csv).preset;
        QCOMPARE(first.number("attacks.poke.hits.0.damage"), 5);
        QCOMPARE(first.count("stages.0.choices"), 2);
        const Preset second = sheetInto(first, csv, {.stage = 1}).preset;
        QCOMPARE(second.number("stages.1.choices.0.weight"), 2);
        QCOMPARE(second.count("stages.1.choices"), 3);

        const std::string plain = "Move,Phase,Dmg,CD (s)\npoke,1,5,0\nnova,2,30,0\n";
        const Preset both =
            sheetInto(sheetInto(loadPreset("trial"), plain).preset, plain, {.stage = 1}).preset;
        QCOMPARE(std::get<Names>(both.at("stages.0.pattern")).back(), "poke");
        QCOMPARE(std::get<Names>(both.at("stages.1.pattern")).back(), "nova");
    }

    void aChainsChancesAreOfTheWhole() {
        QVERIFY(blankWithSheet("id,name,dmg,next\n1,a,1,\"2,3\"\n2,b,1,0\n3,c,1,\n") ==
                blankWithSheet("move,dmg,Follow-up 1,Follow-up 2\na,1,b,c\nb,1,,\nc,1,,\n"));
        const Preset chained = blankWithSheet("move,dmg,next\na,1,b 25% / c 25%\nb,1,\nc,1,\n");
        QCOMPARE(chained.number("attacks.a.followUps.0.chance"), 0.25);
        QCOMPARE(chained.number("attacks.a.followUps.1.chance"), 0.3333);
        const Preset ranged = withSettings(chained, {"attacks.a.followUps.1.maxRange=4"});
        const Preset turned = sheetInto(ranged, "move,next\na,c / b 80%\n").preset;
        QCOMPARE(turned.number("attacks.a.followUps.0.chance"), 0.2);
        QCOMPARE(turned.number("attacks.a.followUps.1.chance"), 1);
        QCOMPARE(turned.number("attacks.a.followUps.0.maxRange"), 4);
        QVERIFY(turned.at("attacks.a.followUps.1.maxRange") == Value(Null()));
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
        row("move,phase,dmg\njab,II,3\n", "\"II\" is no list of phases");
        row("move,dmg,next,chance\na,1,a 70%,20%\n", "gives this chance too");
        row("move,dmg\n,3\njab,abc\nhook,1\n", "\"abc\" is not a number");
        row("move,reach (px),max range (tiles)\njab,96,5\n", "both pixels and tiles");
        row("move,recovery (ticks)\njab,9\n", "does not say whether");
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

    void anEditedExportSaysWhatItChangesAndOnlyOnce() {
        const Preset dancer = loadPreset("dancer");
        sheet::MoveSheet moves(sheet::exportSheet(dancer).substr(byteOrderMark.size()));
        moves.rows[0].cells[qsizetype(moves.columnFor("followUp1.chance").value())] = "10%";
        moves.rows[0].cells[qsizetype(moves.columnFor("followUp2.attack").value())] = "swanDive";
        const sheet::SheetImport first = importSheet(dancer, moves, {});
        QCOMPARE(first.moves[0].changes.size(), 2);
        for (const auto& [path, before, after] : first.moves[0].changes)
            QVERIFY2(first.preset.at(path) == after, path.c_str());
        const sheet::SheetImport second = importSheet(first.preset, moves, {});
        QVERIFY(second.preset == first.preset && second.moves[0].changes.empty());
    }

    void aHeadingNamedLikeItsMoveIsPassedOverEachTime() {
        const std::string csv = "Move,Damage\nPoke,\nPoke,8\n";
        const Preset first = blankWithSheet(csv);
        QVERIFY(sheetInto(first, csv).preset == first);
    }

    void aDroppedDecimalPointIsRefused() {
        const Preset odd = loadPreset("classic", {"attacks.slam.damage=2.125"});
        GOLEM_CONTAINS(refusalOf([&] { sheetInto(odd, "move,damage\nslam,2125\n"); }),
                       "without its decimal point");
        QCOMPARE(sheetInto(odd, "move,damage\nslam,2125.0\n").preset.number("attacks.slam.damage"), 2125);
    }

    void aHeaderThatOnlyContainsOurWordIsIgnored() {
        QCOMPARE(sheet::MoveSheet(
                     "Move,Damage ticks,Damage,Hit chance,Hit recovery (s),Attack time\nburn,3,12,95%,1,2\n")
                     .ignoredHeaders(),
                 (QStringList{"Damage ticks", "Hit chance", "Hit recovery (s)", "Attack time"}));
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
        const Preset copy =
            blankWithSheet(readTextFile(sourceFile("tests/fixtures/custom-moves/jailer.moves.csv"), 1));
        QCOMPARE(copy.number("attacks.toll.windup"), 1.1);
        QCOMPARE(copy.count("stages.0.choices"), 5);
    }
};

GOLEM_SUITE(MoveSheetTest)
#include "MoveSheetTest.moc"
