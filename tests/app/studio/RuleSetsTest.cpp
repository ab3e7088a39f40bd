#include "app/common/style/Theme.h"
#include "app/duel/fairness/FairnessPanel.h"
#include "app/studio/Workspace.h"
#include "game/formats/PresetFile.h"
#include "game/formats/ReplayFile.h"
#include "tests/app/studio/Designer.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QAction>
#include <QDockWidget>
#include <QLabel>

using namespace golem;
using namespace golem::test;

namespace {

constexpr char wanderers[] = "levels.0.spawners.0.weights.wanderer";
constexpr char grims[] = "levels.0.spawners.0.weights.grim";

} // namespace

/// Threefold in the real studio, and the way between it and a duel.
class RuleSetsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(); }
    void cleanup() { Designer::forgetEverything(); }

    void editsReachTheGameAndItsFiles() {
        const Scratch folder;
        const QString file = folder.filePath("game.golem.json");
        writePresetFile(
            file, loadPreset("threefold",
                             {"levels.0.spawners.0.interval=0.5", "levels.0.spawners.0.cap=16",
                              "levels.0.spawners.1.cap=0", "levels.0.spawners.2.cap=0", "hero.health=1000000",
                              "levels.0.spawners.0.weights={\"wanderer\":1,\"stalker\":0,\"grim\":0}"}));
        Designer designer(file);
        designer.type(wanderers, "0");
        QVERIFY(eventually([&] { return !designer.document().problems().empty(); }));
        designer.willAnswer({"OK"});
        designer.action("Save")->trigger();
        GOLEM_CONTAINS(designer.messages().value(0), "Wanderer (Level 1: spawner 1) first. All the weights");
        designer.type(grims, "3");
        QVERIFY(eventually([&] { return designer.document().problems().empty(); }));
        designer.action("Restart")->trigger();
        QVERIFY(eventually([&] { return designer.logged("spawn").size() >= 2; }));
        for (const QJsonObject& spawn : designer.logged("spawn"))
            QCOMPARE(spawn["kind"], "grim");

        designer.willAnswer({folder.write("table.csv", "path;value\nenemies.grim.chaseRadius;12,5\n"),
                             "Import", "Export…", folder.filePath("data")});
        designer.action("Import Sheet or Table…")->trigger();
        QCOMPARE(designer.runner().preset().number("enemies.grim.chaseRadius"), 12.5);
        designer.action("Export…")->trigger();
        designer.action("Save")->trigger();
        QCOMPARE(readPresetFile(folder.filePath("data.json")), designer.document().preset());
        QCOMPARE(readPresetFile(file), designer.document().preset());
    }

    void aReplayAndUndoSwitchRulesWhileWorkRuns() {
        const Scratch folder;
        FightLog log = FightLog::of(loadPreset("threefold"));
        log.inputs.resize(toTicks(8));
        writeReplayFile(folder.filePath("game.golem-replay"), Fight(log));
        Designer designer("trial");
        auto& fairness = *designer.window().findChild<FairnessPanel*>();
        const auto* notice = fairness.findChild<QLabel*>("duelsOnly");
        Workspace::reveal(fairness);
        QVERIFY(designer.entersTheArena());
        QVERIFY(eventually([&] { return fairness.worker().busy(); }));

        QVERIFY(designer.studio().open(folder.filePath("game.golem-replay")));
        QCOMPARE(designer.runner().fight().length(), toTicks(8));
        QVERIFY(
            eventually([&] { return !designer.window().findChild<QWidget*>("restartLevel")->isHidden(); }));
        for (int round = 0; round < 2; ++round) {
            QVERIFY(eventually([&] { return notice->isVisible() && !fairness.worker().busy(); }));
            for (const char* name : {"Write a Report", "Compare", "Hit Log", "New Attack"})
                QVERIFY(!designer.action(name + QString(" (duels only)"))->isEnabled());
            designer.action("Step Forward")->trigger();
            designer.action("Play")->trigger();
            QVERIFY(designer.waits(10) && !duel::plays(designer.runner().fight()));

            designer.document().undoStack().undo();
            QVERIFY(duel::plays(designer.runner().fight()) &&
                    designer.action("Write a Report…")->isEnabled());
            QVERIFY(eventually([&] { return !notice->isVisible() && fairness.worker().busy(); }));
            designer.action("Restart")->trigger();
            QVERIFY(designer.waits(10));
            designer.document().undoStack().redo();
        }
    }
};

GOLEM_WINDOW_SUITE(RuleSetsTest)
#include "RuleSetsTest.moc"
