#include "app/common/style/Theme.h"
#include "game/formats/PresetFile.h"
#include "tests/app/studio/Designer.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QClipboard>
#include <QDockWidget>
#include <QGuiApplication>
#include <QProcess>
#include <QScrollArea>
#include <QScrollBar>

using namespace golem;
using namespace golem::test;

namespace {

constexpr char windup[] = "attacks.slam.windup";

/// The ticks of the last windup that these phase events show from start to end; 0 if there is none.
int lastWindupTicks(const QList<QJsonObject>& phases) {
    int ticks = 0;
    for (qsizetype next = 1; next < phases.size(); ++next)
        if (phases[next - 1]["phase"] == "windup")
            ticks = phases[next]["tick"].toInt() - phases[next - 1]["tick"].toInt();
    return ticks;
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(); }
    void cleanup() {
        Designer::forgetEverything();
        QLocale::setDefault(QLocale::c());
    }

    void anEditChangesTheFightAndItsExportRuns() {
        QLocale::setDefault(QLocale("de_DE"));
        Designer designer("--set attacks.slam.damage=0");
        QVERIFY(designer.entersTheArena());
        QVERIFY(eventually([&] { return lastWindupTicks(designer.logged("phase")) == 264; }));
        designer.type(windup, "0,5");
        QVERIFY(eventually([&] { return lastWindupTicks(designer.logged("phase")) == 60; }));

        const QTemporaryDir folder;
        designer.willAnswer({"Export…", folder.filePath("timings")});
        xdotool("key ctrl+shift+e");
        const QString exported = folder.filePath("timings.json");
        QVERIFY(eventually([&] { return QFile::exists(exported); }));
        QCOMPARE(readPresetFile(exported), designer.document().preset());
        QVERIFY(designer.document().modified()); // An export is not a save.

        QProcess cli;
        cli.setStandardOutputFile(folder.filePath("events"));
        cli.start(program("golem-cli"), {"run", exported, "--seconds", "2"});
        QVERIFY(cli.waitForFinished());
        QCOMPARE(cli.exitCode(), 0);
        QCOMPARE(lastWindupTicks(eventsIn(folder.filePath("events"), "phase")), 60);
    }

    void aTableIsImportedAndASaveRefreshesTheExports() {
        const Scratch folder;
        const QString preset =
            folder.write("boss.golem.json", R"({"base": "classic", "exports": ["boss.gd"]})");
        Designer designer(preset);
        designer.willAnswer(
            {folder.write("table.csv", "Path;Value\nattacks.slam.windup;1,5\n"), "Import", "Create"});
        designer.action("Import Sheet or Table…")->trigger();
        QCOMPARE(designer.document().preset().number(windup), 1.5);
        designer.action("Save")->trigger();
        GOLEM_CONTAINS(bytesOf(folder.filePath("boss.gd")), R"("windup": {"seconds": 1.5, "frames": 90})");
    }

    void copiedCellsAreImportedAsMoves() {
        Designer designer("blank");
        QGuiApplication::clipboard()->setText("Move\tStartup (ms)\njab\t750\n");
        designer.willAnswer({"Import"});
        designer.action("Import Copied Cells…")->trigger();
        QCOMPARE(designer.document().preset().number("attacks.jab.windup"), 0.75);
    }

    void aRefusedValueCanBeTypedAgainAtOnce() {
        Designer designer;
        designer.type("attacks.slam.windup", "abc");
        xdotool("key 3 0 f Return");
        QVERIFY(eventually([&] { return designer.runner().preset().number("attacks.slam.windup") == 0.5; }));
        QCOMPARE(designer.runner().mode(), FightRunner::Mode::Waiting);
        QVERIFY(designer.entersTheArena());
    }

    void closingTheStudioSwitchesItsAidsOff() {
        Designer designer;
        designer.action("Invincible Hero")->trigger();
        designer.action("Faster")->trigger();
        QVERIFY(designer.runner().invincible() && designer.runner().speed() > 1);
        xdotool("key F2");
        QVERIFY(
            eventually([&] { return !designer.runner().invincible() && designer.runner().speed() == 1; }));
    }

    void keysGoBackToTheGame_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<bool>("floating");
        QTest::addColumn<double>("seconds");
        QTest::newRow("Enter") << "Return" << false << 40.0;
        QTest::newRow("Esc") << "Escape" << false << 50.0;
        QTest::newRow("Enter in a floating dock") << "Return" << true << 40.0;
    }

    void keysGoBackToTheGame() {
        QFETCH(const QString, key);
        QFETCH(const bool, floating);
        QFETCH(const double, seconds);
        Designer designer("--set attacks.slam.windup=50 --set boss.moveSpeed=0");
        QVERIFY(designer.entersTheArena());
        designer.dock("inspector").setFloating(floating);
        QVERIFY(QTest::qWaitForWindowExposed(designer.dock("inspector").window()));
        designer.type(windup, "40", key);
        QVERIFY(eventually([&] { return designer.window().view().hasFocus(); }));
        const Vec2 start = designer.world().hero.position;
        xdotool("keydown w");
        const bool walked = eventually([&] { return designer.world().hero.position != start; });
        xdotool("keyup w");
        QVERIFY(walked);
        QCOMPARE(designer.document().preset().number(windup), seconds);
    }

    void aDragLeavesTheKeysWithTheGameAndUndoesAsOne() {
        Designer designer;
        const QWidget* slider = designer.control(windup, "golem::ValueSlider");
        Designer::pointAt(slider, {10, 10});
        xdotool("mousedown 1");
        for (const int x : {25, 40}) {
            const double before = designer.runner().preset().number(windup);
            Designer::pointAt(slider, {x, 10});
            QVERIFY(eventually([&] { return designer.runner().preset().number(windup) != before; }));
        }
        xdotool("mouseup 1");
        QVERIFY(eventually([&] { return !designer.document().dragging(); }));
        QVERIFY(designer.window().view().hasFocus());
        QVERIFY(designer.window().isWindowModified());

        const double dragged = designer.document().preset().number(windup);
        Designer::pointAt(
            designer.control(windup, "QLineEdit")); // Undo reaches the document from a field too.
        xdotool("click 1 key ctrl+z");
        QVERIFY(eventually([&] { return !designer.window().isWindowModified(); }));
        QCOMPARE(designer.runner().preset().number(windup), 2.2);
        xdotool("key ctrl+shift+z");
        QVERIFY(eventually([&] { return designer.runner().preset().number(windup) == dragged; }));
    }

    void theWheelOnlyScrolls() {
        Designer designer("trial");
        QScrollBar* bar = designer.dock("inspector").findChild<QScrollArea*>()->verticalScrollBar();
        for (const auto& [path, kind] :
             {std::pair("attacks.slam.kind", "QComboBox"), std::pair(windup, "QLineEdit"),
              std::pair("boss.health", "golem::ValueSlider")}) {
            Designer::pointAt(designer.control(path, kind));
            const int before = bar->value();
            xdotool("click 5");
            QVERIFY(eventually([&] { return bar->value() > before; }));
        }
        QVERIFY(!designer.document().modified());
    }

    void aSwitchReachesTheFight() {
        Designer designer("trial");
        Designer::pointAt(designer.control("rules.punishWindow", "QAbstractButton"));
        xdotool("click 1");
        QVERIFY(eventually([&] { return !duel::tuningAt(designer.runner().fight(), 0).rules.punishWindow; }));
    }
};

GOLEM_WINDOW_SUITE(TuningTest)
#include "TuningTest.moc"
