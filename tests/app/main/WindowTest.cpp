#include "game/duel/players/ScriptedHero.h"
#include "game/formats/ReplayFile.h"
#include "game/formats/TextFile.h"
#include "game/preset/BuiltIns.h"
#include "tests/app/main/Player.h"
#include "tests/support/Suites.h"

#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>
#include <QQuickItem>
#include <QQuickView>
#include <QScreen>
#include <QSignalSpy>

using namespace golem;
using namespace golem::test;

/// The menus, full screen, and the game beside the studio.
class WindowTest : public QObject {
    Q_OBJECT

private:
    static QDockWidget& dock(Player& player, const char* name) {
        return *player.window().findChild<QDockWidget*>(name);
    }

    static bool fillsTheScreen(Player& player) {
        return eventually([&] { return player.window().view().size() == player.window().screen()->size(); });
    }

    static bool comesToRest(Player& player) {
        const QSignalSpy frames(&player.window().view().quickView(), &QQuickWindow::frameSwapped);
        return eventually([&] {
            const qsizetype before = frames.size();
            return !QTest::qWaitFor([&] { return frames.size() > before; }, 700);
        });
    }

private slots:
    void cleanup() { forgetWhatWasStored(); }

    void muchResizingRenewsTheSceneAndLeavesTheFightAlone() {
        Player player("--size 640x360 --set attacks.slam.windup=60");
        QVERIFY(player.entersTheArena());
        QQuickView& view = player.window().view().quickView();
        const auto scene = [&] { return view.rootObject()->findChild<QQuickItem*>("scene"); };
        const QPointer<QQuickItem> first = scene();
        QVERIFY(first);
        for (int width = 642; first && width < 800; width += 2) {
            player.window().resize(width, 360);
            QVERIFY(eventually([&] { return view.width() == width; }));
            QVERIFY(QSignalSpy(&view, &QQuickWindow::frameSwapped).wait(60'000));
        }
        QVERIFY(!first && scene());
        QVERIFY(player.waits(60));
        QCOMPARE(player.logged("phase").size(), 1);
        const auto stone = [](QColor colour) { return colour.green() > colour.blue() + 10; };
        QVERIFY(player.shareOf(QRect(280, 80, 140, 120), stone) > 0.05);
    }

    void pausingLeadsToTheStudioAndNothingMoves() {
        Player player("--size 1100x620");
        QCOMPARE(player.window().view().size(), QSize(1100, 620));
        QVERIFY(player.entersTheArena());
        xdotool("key Escape");
        QVERIFY(player.sees("PAUSED"));
        QVERIFY(comesToRest(player));

        player.click("Tune This Fight");
        QVERIFY(player.sees("PAUSED · Enter play · Esc menu"));
        QVERIFY(dock(player, "inspector").isVisible());
        xdotool("key Escape");
        QVERIFY(player.reaches(Screens::PauseMenu));
        player.runner().stepForward();
        QCOMPARE(player.game().screens()->menu(), Screens::NoMenu);
        xdotool("key F2");
        QVERIFY(player.reaches(Screens::PauseMenu));
        QVERIFY(!dock(player, "inspector").isVisible());
    }

    void afterTuneThisFightEnterStillStartsIt() {
        Player player("--size 1100x620");
        xdotool("key Up Up Up Return");
        QVERIFY(eventually([&] { return player.game().screens()->studioShown(); }));
        QVERIFY(player.entersTheArena());
    }

    void enterInAFieldReturnsTheKeysToTheGame() {
        Player player("--studio --size 640x400 --set attacks.slam.windup=60");
        QVERIFY(eventually([&] { return player.window().view().size() == QSize(640, 400); }));
        QVERIFY(comesToRest(player));
        QVERIFY(player.entersTheArena());
        auto* box = player.window().findChild<QWidget*>("hero.health")->findChild<QLineEdit*>();
        for (const char* typing : {"key ctrl+a 7 5 Return", "key ctrl+a 9 Escape"}) {
            box->setFocus();
            xdotool(typing);
            xdotool("keydown w");
            QVERIFY(eventually([&] {
                return player.world().tick > 0 && player.runner().fight().log().inputs.back().moving();
            }));
            xdotool("keyup w");
            QVERIFY(eventually([&] { return !player.runner().fight().log().inputs.back().moving(); }));
            QCOMPARE(player.window().document().preset().number("hero.health"), 75.0);
        }
        box->setFocus();
        player.click(QPoint(320, 200));
        xdotool("key q");
        QVERIFY(eventually([&] { return player.logged("dodge").size() == 1; }));
    }

    void fullScreenAndBackKeepsTheLayout_data() {
        QTest::addColumn<bool>("maximised");
        QTest::newRow("with a floating dock") << false;
        QTest::newRow("maximised") << true;
    }

    void fullScreenAndBackKeepsTheLayout() {
        QFETCH(const bool, maximised);
        Player player("--studio --size 700x400");
        MainWindow& window = player.window();
        QDockWidget& inspector = dock(player, "inspector");
        if (maximised) {
            window.showMaximized();
            QVERIFY(eventually([&] { return window.width() == window.screen()->size().width(); }));
        } else {
            inspector.setFloating(true);
            inspector.setGeometry(1100, 100, 380, 500);
            QVERIFY(QTest::qWaitForWindowExposed(&inspector));
        }
        QVERIFY(comesToRest(player));
        const auto layout = [&] {
            return QList{window.geometry(), window.view().geometry(), inspector.geometry(),
                         dock(player, "timeline").geometry()};
        };
        const QList<QRect> before = layout();

        xdotool("key F11");
        QVERIFY(fillsTheScreen(player));
        QVERIFY(!inspector.isVisible());
        QVERIFY(player.entersTheArena());
        xdotool("key F11");
        QTRY_COMPARE_WITH_TIMEOUT(layout(), before, 20'000);
        QVERIFY(inspector.isVisible());
        QCOMPARE(window.isMaximized(), maximised);
        QCOMPARE(inspector.isFloating(), !maximised);
    }

    void fullScreenIsKeptAsASettingButNotAsAFlag() {
        {
            Player player("--fullscreen");
            QVERIFY(fillsTheScreen(player));
            QVERIFY(!Settings().on(Setting::FullScreen));
            xdotool("key F11");
            QVERIFY(eventually([&] { return player.window().view().size() == QSize(1280, 720); }));
            xdotool("key F11");
            QVERIFY(fillsTheScreen(player));
        }
        Player player;
        QVERIFY(fillsTheScreen(player));
    }

    void whatWasOpenedStaysOnOfferAfterAVisitToTrial() {
        Player player("--size 640x360 --set boss.health=77");
        xdotool("key Right Right Return");
        QVERIFY(player.sees("outcomes"));
        xdotool("key Escape Up Up Return");
        QVERIFY(player.sees("GOLEM BREAKER"));
        xdotool("key Left Left");
        QVERIFY(player.entersTheArena());
        QCOMPARE(player.world().boss.health, 77.0);
    }

    void aFileChangedDuringAVisitIsReadAgain() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("boss.golem.json");
        writeTextFile(file, R"({"base": "trial"})");
        Player player("--size 640x360 " + file);
        const Document& document = player.window().document();
        xdotool("key Right");
        QVERIFY(eventually([&] { return document.filePath().isEmpty(); }));
        writeTextFile(file, R"({"base": "trial", "boss": {"health": 77}})");
        xdotool("key Left");
        QVERIFY(eventually([&] { return document.filePath() == file; }));
        QCOMPARE(document.preset().number("boss.health"), 77.0);
    }

    void changingBossLosesNoEdits() {
        Player player("--size 640x360");
        Document& document = player.window().document();
        document.set("boss.health", 55.0);
        bool asked = false;
        QTimer decline;
        decline.callOnTimeout([&asked] {
            if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                asked = true;
                question->reject();
            }
        });
        decline.start(20);
        xdotool("key Right");
        QVERIFY(eventually([&] { return asked && player.window().isActiveWindow(); }));
        QCOMPARE(document.preset().number("boss.health"), 55.0);
        QCOMPARE(player.game().screens()->menu(), Screens::TitleMenu);

        document.undoStack().undo();
        xdotool("key Right Right Return");
        QVERIFY(player.sees("outcomes"));
        document.set("boss.health", 66.0);
        player.game().screens()->showTitle();
        asked = false;
        xdotool("key Left");
        QVERIFY(eventually([&] { return asked; }));
        QCOMPARE(document.preset().number("boss.health"), 66.0);
    }

    void aHitOnTheResultCanBeWatched() {
        Player player(
            "--size 640x360 --set hero.health=84 --set hero.startDistance=4 --set attacks.slam.windup=0 "
            "--set attacks.slam.recover=0 --set attacks.slam.opening=0");
        QVERIFY(player.entersTheArena());
        QVERIFY(player.sees("DEFEAT") && player.sees("HITS TAKEN"));
        xdotool("key Up Return");
        QVERIFY(player.sees("SLOW MOTION · Esc to go back"));
        xdotool("key Escape");
        QVERIFY(player.sees("DEFEAT"));
        QVERIFY(eventually([&] { return player.find("lessons")->property("contentY").toDouble() > 0; }));
        QCOMPARE(player.runner().speed(), 1.0);
        QCOMPARE(player.logged("end").size(), 1);
        xdotool("key Down Return");
        QVERIFY(eventually([&] { return player.logged("end").size() == 2; }));
    }

    void tuningAFightDoesNotStartAnother() {
        Player player(
            "--size 1100x620 --set hero.health=28 --set hero.startDistance=4 --set attacks.slam.windup=0");
        player.click("Tune This Fight");
        QVERIFY(eventually([&] { return player.game().screens()->property("studioShown").toBool(); }));
        QCOMPARE(player.runner().mode(), FightRunner::Mode::Waiting);
        xdotool("key F2 Return");
        QVERIFY(player.sees("DEFEAT"));
        player.click("Tune This Fight");
        QVERIFY(eventually([&] { return dock(player, "inspector").isVisible(); }));
        QVERIFY(player.runner().fight().over());
    }

    void aReplayOpensInTheStudio() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("trial.golem-replay");
        const Fight recorded(demoFight(builtInPreset("trial")));
        writeReplayFile(file, recorded);
        Player player("--size 640x400 " + file);
        QVERIFY(player.sees("REPLAY · Enter play · Esc menu"));
        QCOMPARE(player.runner().fight().events(), recorded.events());
        QVERIFY(!player.window().document().modified());
        xdotool("key Return");
        QVERIFY(player.waits(10));
    }

    void settingsReachTheGameAndDamagedOnesAreNoticed() {
        QDir().mkpath(QFileInfo(Settings::standardPath()).path());
        writeTextFile(Settings::standardPath(), "version=1\n[display]\nhudScale=huge\nreducedMotion=on\n");
        Player player("--size 640x360");
        QVERIFY(player.sees(
            "Your settings were damaged. Those that could not be read are back at their defaults."));
        QVERIFY(player.game().fight()->reducedMotion());
        player.game().screens()->showSettings(true);
        QCOMPARE(player.find("SETTINGS")->parentItem()->parentItem()->parentItem()->opacity(), 1.0);

        player.click("Colour-blind palette");
        QVERIFY(eventually([&] { return player.game().fight()->colourBlind(); }));
        player.click("Quality");
        QVERIFY(eventually([&] { return player.game().fight()->quality() == FightModel::Medium; }));
        xdotool("key Escape Return");
        const int usualWidth = player.placeOf("DODGE").width();
        player.game().settings().set(Setting::HudScale, 150);
        QCOMPARE(player.placeOf("DODGE").width(), usualWidth * 3 / 2);
    }
};

GOLEM_WINDOW_SUITE(WindowTest)
#include "WindowTest.moc"
