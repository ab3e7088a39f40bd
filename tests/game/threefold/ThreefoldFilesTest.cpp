#include "game/duel/DuelRuleSet.h"
#include "game/formats/InputScript.h"
#include "game/formats/PresetFile.h"
#include "game/formats/ReplayFile.h"
#include "game/formats/exports/Export.h"
#include "game/formats/tables/Csv.h"
#include "game/formats/tables/TableImport.h"
#include "game/threefold/ThreefoldRuleSet.h"
#include "tests/game/threefold/Street.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"
#include "tests/support/TableFile.h"

using namespace golem;
using namespace golem::test;

class ThreefoldFilesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void refusesWithTheCause_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow(R"(levels.1.spawners.2.weights={"wanderer": 0, "stalker": 0, "grim": 0})")
            << "levels.1.spawners.2.weights.wanderer: all the weights of this table are zero";
        QTest::newRow(R"(enemies.grim.drops={"nothing": 0, "health": 0, "blade": 0})")
            << "enemies.grim.drops.nothing: all the weights";
        QTest::newRow("levels.0.spawners.0.weights.grim=-1") << "weights.grim: a weight must not be negative";
        QTest::newRow("levels.0.spawners.0.weights.grimm=1")
            << "did you mean levels.0.spawners.0.weights.grim?";
        QTest::newRow("levels.0.spawners.3.interval=1") << "is not a field of Threefold";
        QTest::newRow("levels.0.spawners.0.cap=17") << "from 0 to 16";
        QTest::newRow("boss.health=5") << "boss.health: is not a field of Threefold";
        QTest::newRow(R"(attacks.slam={"kind": "slam"})") << "is not a field of Threefold";
        QTest::newRow("levels=[]") << "levels: must hold at least one level";
        QTest::newRow("levels=[{}]") << "levels.0.spawners: must hold at least one spawner";
        QTest::newRow("levels=[{}, {}, {}, {}]") << "the limit of 3 levels";
        QTest::newRow("levels.2.spawners=[{}, {}, {}, {}]") << "the limit of 3 spawners";
        QTest::newRow("levels.2.spawners=[1]") << "levels.2.spawners.0: must be an object";
        QTest::newRow("mode=duel") << "mode: must stay \"threefold\"";
    }

    void refusesWithTheCause() {
        QFETCH(QString, message);
        GOLEM_CONTAINS(refusalOf([] { threefoldWith({QTest::currentDataTag()}); }), message);
    }

    void aDuelHasNothingOfThreefold() {
        const Preset classic = builtInPreset("classic");
        QVERIFY(!QString::fromStdString(presetToJson(classic)).contains("mode"));
        QVERIFY(presetFromJson(R"({"base": "classic", "mode": "duel"})") == classic);
        for (const char* setting : {"levels=[]", "hero.dissolve.hold=1", "enemies.grim.health=1"})
            GOLEM_CONTAINS(refusalOf([&] { withSettings(classic, {setting}); }), "is not a field");
        GOLEM_CONTAINS(refusalOf([] { InputScript("1 dissolve", duel::ruleSet()); }),
                       "an action of Threefold, not of a duel");
        GOLEM_CONTAINS(refusalOf([] { InputScript("1 jump", threefold::ruleSet()); }),
                       "try attack, dissolve, condense or move");
    }

    void aTypedSpawnerEmitsOnlyWhatItNames() {
        const threefold::Tuning tuning =
            threefold::compile(threefoldWith({R"(levels=[{"spawners": [{"weights": {"grim": 2}}, {}]}])"}));
        QCOMPARE(tuning.levels.at(0).spawners.at(0).weights, (std::array{0.0, 0.0, 2.0}));
        QCOMPARE(tuning.levels.at(0).spawners.at(1).weights, (std::array{1.0, 0.0, 0.0}));
    }

    void filesReadTheSameHoweverTheyWereSaved() {
        const Preset wanted = threefoldWith({"levels.1.name=Wüste", "levels.1.spawners.0.interval=1.5"});
        for (const QByteArray& bytes : asEditorsSaveIt(QByteArray::fromStdString(presetToJson(wanted))))
            QVERIFY(readPresetFile(m_scratch.write("mine.golem.json", bytes)) == wanted);
        const QByteArray table = QByteArray::fromStdString(exportCsv(wanted).substr(byteOrderMark.size()));
        for (const QByteArray& bytes : asEditorsSaveIt(table))
            QVERIFY(importTableFile(threefoldWith(), m_scratch.write("mine.csv", bytes)).preset == wanted);
        for (const QByteArray& bytes : asEditorsSaveIt("0 move 1 0\n1 Dissolve # a tap\n1 condense\n")) {
            const InputScript script =
                readInputScript(m_scratch.write("moves.txt", bytes), threefold::ruleSet());
            QCOMPARE(script.at(120), Input().move(1, 0).press(Button::Dissolve).press(Button::Condense));
        }
    }

    void aTableCannotZeroEveryWeight() {
        GOLEM_CONTAINS(refusalOf([] {
                           importTable(threefoldWith(),
                                       "path,value\nlevels.0.spawners.0.weights.wanderer,0\n");
                       }),
                       "row 2: levels.0.spawners.0.weights.wanderer: all the weights");
    }

    void versionOneFilesStillOpen() {
        for (const char* mode : {"duel", "threefold"}) {
            const Preset preset =
                readPresetFile(sourceFile(QString("tests/fixtures/version-1-%1.golem.json").arg(mode)));
            QCOMPARE(preset.schema().mode(), mode);
            QCOMPARE(preset.number("hero.health"), 80);
        }
        const QString path = sourceFile("tests/fixtures/version-1-threefold.golem-replay");
        const Replay replay = readReplayFile(path);
        const Fight fight(replay.log);
        QVERIFY(replay.digests.size() > 100);
        QVERIFY(!firstDivergence(replay.digests, fight));
        QCOMPARE(threefold::worldOf(fight).progress.level, 1);
        writeReplayFile(m_scratch.filePath("again.golem-replay"), fight);
        QVERIFY(readReplayFile(m_scratch.filePath("again.golem-replay")).log == replay.log);
    }

    void aReplayNoticesOtherRules() {
        const Replay replay = readReplayFile(sourceFile("tests/fixtures/version-1-threefold.golem-replay"));
        const std::vector<Event> events = Fight(replay.log).events();
        for (const auto& [setting, first] : {std::pair{"hero.attack.damage=11", EventType::EnemyHit},
                                             {"levels.1.spawners.2.interval=9", EventType::Spawn}}) {
            FightLog log = replay.log;
            log.revisions[0].preset = withSettings(log.revisions[0].preset, {setting});
            QCOMPARE(firstDivergence(replay.digests, Fight(log)).value(),
                     std::ranges::find(events, first, &Event::type)->tick);
        }
    }

    void aReplayKeepsToOneMode() {
        const QString path = m_scratch.write(
            "mixed.golem-replay", R"({"format":"golem-breaker-replay","version":1,"seed":1,"timeLimit":9}
{"tick":0,"preset":{"base":"threefold"}}
{"tick":1,"preset":{"base":"classic"}})");
        GOLEM_CONTAINS(refusalOf([&] { readReplayFile(path); }), "of the same mode all through");
    }
};

GOLEM_SUITE(ThreefoldFilesTest)
#include "ThreefoldFilesTest.moc"
