#include "app/common/style/Theme.h"
#include "app/duel/fairness/FairnessPanel.h"
#include "app/duel/fairness/FigureText.h"
#include "app/duel/fairness/PlaytestPage.h"
#include "app/duel/fairness/Plot.h"
#include "app/duel/fairness/SweepPage.h"
#include "game/preset/BadInput.h"
#include "game/preset/BuiltIns.h"
#include "tests/app/duel/fairness/Analyst.h"
#include "tests/support/Frames.h"
#include "tests/support/Suites.h"

#include <QCategoryAxis>
#include <QComboBox>
#include <QDir>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QSignalSpy>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTabBar>
#include <QToolButton>
#include <QToolTip>

using namespace golem;
using namespace golem::test;

namespace {

QStringList loggedTips(const Plot& plot) {
    QStringList tips;
    for (const Plot::Mark& mark : plot.marks())
        if (mark.tip.startsWith("Logged"))
            tips << mark.tip;
    return tips;
}

/// The frames are made up, so that a whole fight takes no time.
void playOut(FightRunner& runner) {
    runner.setPaused(true); // Stops the clock, which has seen real time.
    runner.setPaused(false);
    Frames(runner).playToEnd();
}

} // namespace

class DockTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(); }

    void cleanup() {
        QSettings().clear();
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
    }

    void itFollowsEditsOnlyWhileInSight() {
        Analyst analyst("classic");
        const Worker& worker = analyst.panel().worker();
        const QSignalSpy tasks(&worker, &Worker::finished);
        analyst.document().set("attacks.slam.windup", 0.9);
        QVERIFY(!worker.busy());
        QCOMPARE(tasks.count(), 0);

        analyst.open(FairnessPanel::PlaytestTab);
        QVERIFY(eventually([&] { return worker.busy(); }));
        for (const double health : {40.0, 30.0, 20.0})
            analyst.document().set("hero.health", health);
        QVERIFY(analyst.settles());
        const playtest::Rate wins =
            playtest::runBatch(analyst.document().preset(), {.fights = PlaytestPage::fullPlayers}).wins();
        QCOMPARE(analyst.text("winRate"), percent(wins.share()));
        QVERIFY(analyst.text("figures").contains(intervalText(wins)));

        analyst.open(FairnessPanel::PlaytestTab, 20);
        QVERIFY(worker.busy());
        analyst.runner().start();
        QVERIFY(eventually([&] { return worker.jobs() == 1; }));
        analyst.runner().wait();
        analyst.dock("timeline").raise();
        QVERIFY(eventually([&] { return analyst.panel().visibleRegion().isEmpty() && !worker.busy(); }));
        analyst.document().undoStack().undo();
        QVERIFY(!worker.busy());
    }

    void resultsCanBeWatchedAndTheHitLogLiesOverThem() {
        Analyst analyst("classic --set hero.health=20");
        analyst.runner().start();
        playOut(analyst.runner());
        analyst.open(FairnessPanel::PlaytestTab);
        QVERIFY(analyst.settles());
        Plot& hits = analyst.plot("Hits by times seen");
        QCOMPARE(loggedTips(hits), QStringList{"Logged: hit by 1 of 2 uses of slam"});
        QCOMPARE(loggedTips(analyst.plot("Share of deaths")), QStringList{"Logged: 1 of 1 deaths by slam"});
        QCOMPARE(loggedTips(analyst.plot("Progress by attempt")).size(), 1);

        analyst.part<QPushButton>("watchWin").click();
        QCOMPARE(analyst.runner().mode(), FightRunner::Mode::Reviewing);
        QVERIFY(analyst.runner().playing());
        QCOMPARE(analyst.runner().fight().events().back().result, Result::Victory);

        analyst.clickOn(analyst.plot("Share of deaths"), {0.5, 0});
        QCOMPARE(analyst.runner().fight().events().back().result, Result::Defeat);
        QVERIFY(analyst.runner().fight().length() - analyst.runner().fight().position() <= toTicks(3) + 1);
        QCOMPARE(analyst.game().hitLog().attempts().size(), 1U);
    }

    void aFindingNamesItsFieldAndIsFixedInOneStep() {
        Analyst analyst("classic --set attacks.slam.windup=0.2");
        analyst.open(FairnessPanel::FindingsTab);
        QVERIFY(analyst.settles());
        const auto* finding = analyst.panel().findChild<QWidget*>("windup-too-short");
        QVERIFY(finding);
        const QWidget* row = finding->parentWidget();
        row->findChild<QPushButton*>("field")->click();
        QCOMPARE(toQString(analyst.document().selection()), "attacks.slam.windup");
        const int steps = analyst.document().undoStack().count();
        row->findChild<QPushButton*>("fix")->click();
        QVERIFY(!row->isEnabled());
        QCOMPARE(analyst.document().undoStack().count(), steps + 1);
        QVERIFY(analyst.settles());
        QVERIFY(!analyst.panel().findChild<QWidget*>("windup-too-short"));
    }

    void aCheapWinCanBeWatchedAndItsWarningMuted() {
        Analyst analyst("classic");
        analyst.open(FairnessPanel::FindingsTab);
        QVERIFY(analyst.settles());
        analyst.part<QPushButton>("watch").click();
        QCOMPARE(analyst.runner().mode(), FightRunner::Mode::Reviewing);
        QCOMPARE(analyst.runner().fight().events().back().result, Result::Victory);

        analyst.part<QToolButton>("mute").click();
        QVERIFY(analyst.settles());
        QVERIFY(!analyst.panel().findChild<QWidget*>("degenerate-strategy"));
        QCOMPARE(analyst.text("mutedCount"), "1 warning is muted.");
        analyst.part<QToolButton>("unmute").click();
        QVERIFY(analyst.settles());
        QVERIFY(analyst.panel().findChild<QWidget*>("degenerate-strategy"));
    }

    void aClickAppliesAPointOfTheSweep() {
        Analyst analyst("classic");
        analyst.document().select("name");
        analyst.open(FairnessPanel::SweepTab);
        QVERIFY(analyst.settles());
        QVERIFY(analyst.text("sweepHint").startsWith("Select a number"));
        analyst.document().select("attacks.slam.windup");
        QVERIFY(analyst.settles());
        Plot& curve = analyst.plot("Sweep");
        const QPointF shortest = curve.marks().at(1).at;
        analyst.clickOn(curve, shortest);
        QCOMPARE(analyst.document().preset().number("attacks.slam.windup"), shortest.x());
        const playtest::Batch batch{.fights = SweepPage::fullPlayers};
        QCOMPARE(shortest.y(), playtest::runBatch(analyst.document().preset(), batch).wins().share());
        QCOMPARE(analyst.document().undoStack().count(), 1);
        QVERIFY(!analyst.text("status").startsWith("Sweeping"));
    }

    void theNearestToAMissedTargetCanBeApplied() {
        Analyst analyst("classic");
        analyst.open(FairnessPanel::TuneTab);
        analyst.part<QComboBox>("standIn").setCurrentText("novice");
        QVERIFY(eventually([&] { return analyst.part<QListWidget>("tuneFields").count() > 0; }));
        analyst.tick("hero.health");
        analyst.part<QSpinBox>("target").setValue(10);
        analyst.part<QPushButton>("tune").click();
        auto& apply = analyst.part<QPushButton>("applyNearest");
        QVERIFY(eventually([&] { return apply.isVisible(); }));
        QCOMPARE(analyst.document().undoStack().count(), 0);
        apply.click();
        QVERIFY(analyst.document().preset().number("hero.health") <= 28);
        QVERIFY(!apply.isVisible());
    }

    void autoTuneIsOneUndoStepOrSaysWhyNot() {
        Analyst analyst("trial");
        const Preset before = analyst.document().preset();
        auto& start = analyst.part<QPushButton>("tune");
        analyst.open(FairnessPanel::TuneTab);
        QVERIFY(eventually([&] { return analyst.part<QListWidget>("tuneFields").count() > 0; }));
        QVERIFY(!start.isEnabled());
        analyst.tick("boss.health");

        start.click();
        analyst.part<QComboBox>("standIn").setCurrentText("idle");
        QVERIFY(analyst.text("verdict").startsWith("Stopped"));
        start.click();
        QVERIFY(eventually([&] { return analyst.text("verdict").contains("out of reach"); }));
        QCOMPARE(analyst.document().undoStack().count(), 0);

        analyst.part<QComboBox>("standIn").setCurrentText("regular");
        analyst.tick("hero.health");
        analyst.part<QSpinBox>("target").setValue(80);
        start.click();
        QVERIFY(eventually([&] { return analyst.text("verdict").startsWith("Tuned"); }));
        const Preset& tuned = analyst.document().preset();
        QVERIFY(std::abs(playtest::runBatch(tuned, {.fights = 400, .seed = 77}).wins().share() - 0.8) < 0.12);
        analyst.document().undoStack().undo();
        QVERIFY(analyst.document().preset() == before);
    }

    void aTipStaysWhileThePointerRests() {
        Analyst analyst("classic");
        analyst.open(FairnessPanel::PlaytestTab);
        QVERIFY(analyst.settles());
        const Plot& plot = analyst.plot("Share of deaths");
        const QPoint near = plot.placeOf(plot.marks().front().at);
        const QPoint global = plot.viewport()->mapToGlobal(near);
        xdotool(QString("mousemove %1 %2").arg(global.x()).arg(global.y()));
        QVERIFY(eventually(QToolTip::isVisible));
        QHelpEvent resting(QEvent::ToolTip, near, global);
        QCoreApplication::sendEvent(plot.viewport(), &resting);
        QVERIFY(!QTest::qWaitFor([] { return !QToolTip::isVisible(); }, 500)); // Qt hides a tip after 300 ms.
    }

    void aNameStaysText() {
        Plot plot("Names");
        plot.reset({}, {-1, 1, {{0, "<b>"}}});
        auto* names = qobject_cast<QCategoryAxis*>(plot.chart()->axes(Qt::Vertical).first());
        QCOMPARE(names->categoriesLabels(), QStringList{"&lt;b&gt;"});
    }

    /// With GOLEM_PICTURES set to a folder, it also saves a picture of each tab there.
    void nothingIsClippedOnASmallScreen() {
        Analyst analyst("trial --set attacks.slam.windup=0.35");
        analyst.window().resize(1366, 700);
        QVERIFY(eventually([&] { return analyst.window().size() == QSize(1366, 700); }));
        analyst.window().resizeDocks({&analyst.dock("timeline")}, {224}, Qt::Vertical);
        analyst.runner().start();
        playOut(analyst.runner());
        analyst.runner().wait();
        analyst.document().select("hero.health");
        QList<int> clipped;
        for (const auto tab : {FairnessPanel::PlaytestTab, FairnessPanel::FindingsTab,
                               FairnessPanel::SweepTab, FairnessPanel::TuneTab}) {
            analyst.open(tab, tab == FairnessPanel::PlaytestTab ? 5 : 1);
            QVERIFY(analyst.settles());
            analyst.window().grab(); // Lays everything out.
            if (const QString folder = qEnvironmentVariable("GOLEM_PICTURES"); !folder.isEmpty()) {
                QCoreApplication::processEvents();
                QVERIFY(analyst.window().grab().save(folder + QString("/fairness-%1.png").arg(int(tab))));
            }
            for (const QScrollArea* page : analyst.panel().findChildren<QScrollArea*>())
                if (page->isVisible() &&
                    page->horizontalScrollBar()->maximum() + page->verticalScrollBar()->maximum() > 0)
                    clipped << tab;
        }
        QCOMPARE(clipped, QList<int>());
    }

    void aStandInPlaysLiveAndIsNeverLogged() {
        Player spectator("trial --player novice --seed 5");
        QCOMPARE(spectator.game().screens()->menu(), Screens::NoMenu);
        QCOMPARE(spectator.runner().mode(), FightRunner::Mode::Live);
        xdotool("key q");
        QVERIFY(spectator.waits(30));
        playOut(spectator.runner());
        const FightLog expected =
            playtest::logOf(builtInPreset("trial"), {.player = StandInKind::Novice, .seed = 5}, {});
        QVERIFY(spectator.runner().fight().log().inputs == expected.inputs);
        QCOMPARE(spectator.logged("end").size(), 1);
        spectator.runner().start();
        playOut(spectator.runner());
        QVERIFY(spectator.game().hitLog().attempts().empty());
    }

    void aStandInNeedsAKnownNameAndANewFight() {
        const char* const unknown[] = {"golem-breaker", "--player", "nobody"};
        QVERIFY_THROWS_EXCEPTION(BadInput, parseOptions(3, unknown));
        const char* const clash[] = {"golem-breaker", "--player", "idle", "--benchmark", "1"};
        QVERIFY_THROWS_EXCEPTION(BadInput, parseOptions(5, clash));
    }
};

GOLEM_WINDOW_SUITE(DockTest)
#include "DockTest.moc"
