#include "app/common/settings/Codes.h"
#include "tests/app/main/Player.h"
#include "tests/app/play/input/VirtualPad.h"
#include "tests/support/Suites.h"

#include <QAbstractButton>
#include <QApplication>
#include <QProcess>
#include <QQuickView>
#include <QTimer>

using namespace golem;
using namespace golem::test;

/// Keyboards, the focus, gamepads, the mouse and touch, through the real window.
class DevicesTest : public QObject {
    Q_OBJECT

private:
    static inline const QString calmFight = "--size 640x360 --set attacks.slam.windup=60";

    static Input lastInput(Player& player) {
        const std::vector<Input>& inputs = player.runner().fight().log().inputs;
        return inputs.empty() ? Input() : inputs.back();
    }

    static bool moves(Player& player, double right, double forward) {
        return eventually([&] { return lastInput(player) == Input().move(right, forward); });
    }

    static void setLayout(const QString& layout) { QCOMPARE(QProcess::execute("setxkbmap", {layout}), 0); }

private slots:
    void initTestCase() {
        xdotool("key shift"); // X gives xdotool's keyboard a layout of its own until its first key.
    }

    void cleanup() {
        xdotool("keyup 24 keyup 25");
        setLayout("us");
        forgetWhatWasStored();
    }

    void losingTheFocusPausesAndLetsGoOfKeys() {
        Player player(calmFight);
        QVERIFY(player.entersTheArena());
        xdotool("keydown w");
        QVERIFY(moves(player, 0, 1));
        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(player.sees("PAUSED"));
        xdotool("keyup w");
        other.close();
        QVERIFY(eventually([&] { return player.window().isActiveWindow(); }));
        QVERIFY(player.runner().paused());
        xdotool("key Escape");
        QVERIFY(player.waits(2));
        QCOMPARE(lastInput(player), Input());
    }

    void keysGoByPositionAndHintsByLayout() {
        setLayout("fr");
        Player player(calmFight);
        QVERIFY(player.entersTheArena());
        QVERIFY(player.sees("ZQSD / arrows move · A dodge · E counter · Space jump"));
        xdotool("keydown z");
        QVERIFY(moves(player, 0, 1));
        xdotool("keyup z key a");
        QVERIFY(player.logs("dodge"));

        setLayout("ru");
        xdotool("key 26");
        QVERIFY(player.logs("counterRefused"));
        QVERIFY(player.sees("ЦФЫВ / arrows move · Й dodge · У counter · Space jump"));
    }

    void aHeldKeyIsOnePressAndTheBriefestTapCounts() {
        Player player(calmFight);
        QVERIFY(player.entersTheArena());
        xdotool("keydown q");
        QVERIFY(player.waits(toTicks(1.6)));
        xdotool("keyup q key --delay 4 e");
        QVERIFY(player.logs("counterRefused"));
        QCOMPARE(player.logged("dodge").size() + player.logged("dodgeRefused").size(), 1);
    }

    void aKeyIsReboundInTheSettingsAndKept() {
        {
            Player player(calmFight);
            player.click("Settings");
            QVERIFY(player.reaches(Screens::SettingsMenu));
            xdotool("key Tab Down Down Down Down Return f Tab Tab Escape");
            QVERIFY(player.reaches(Screens::TitleMenu));
        }
        Player player(calmFight);
        QVERIFY(player.entersTheArena());
        QVERIFY(player.sees("WASD / arrows move · F dodge · E counter · Space jump"));
        xdotool("key f");
        QVERIFY(player.logs("dodge"));
    }

    void aGamepadWorksEveryMenuAndPausesWhenPulledOut() {
        Player player(
            "--size 640x360 --set hero.startDistance=4 --set attacks.slam.windup=1.5 --set hero.health=1");
        {
            VirtualPad pad(player.game().controls()->pads());
            QVERIFY(player.sees("Gamepad connected: <b>Test</b> pad"));
            for (const int button : {pad::Up, pad::Up, pad::A, pad::Left, pad::B, pad::A})
                pad.tap(button);
            QCOMPARE(player.game().settings().value(Setting::GameSpeed), 95);
            QVERIFY(player.sees("Stick / D-pad move · B dodge · X counter · A jump"));
            pad.tap(pad::Start);
            QVERIFY(player.sees("PAUSED"));
            pad.tap(pad::A);
            QVERIFY(player.sees("DEFEAT"));
            QCOMPARE(player.logged("jump").size(), 0);
            QVERIFY(pad.hardestRumble() > 0);
            pad.tap(pad::A);
            pad.tilt(1, 0);
            QVERIFY(moves(player, 1, 0));
        }
        QVERIFY(player.sees("PAUSED"));
    }

    void aGamepadAnswersTheQuestionAboutUnsavedEdits() {
        Player player("--size 640x360");
        VirtualPad pad(player.game().controls()->pads());
        player.window().document().set("boss.health", 7.0);
        QStringList chosen;
        QTimer answering;
        answering.callOnTimeout([&] {
            auto* button = qobject_cast<QAbstractButton*>(QApplication::focusWidget());
            if (!button || !button->window()->isModal())
                return;
            chosen << button->text();
            pad.tap(chosen.size() == 1 ? pad::B : button->text().contains("Discard") ? pad::A : pad::Right);
        });
        answering.start(200);
        QVERIFY(!player.window().close());
        QVERIFY2(player.window().close(), qPrintable(chosen.join(", ")));
    }

    void theMousePressesTheRoundButtons() {
        Player player(calmFight);
        QVERIFY(player.entersTheArena());
        player.click("DODGE");
        QVERIFY(player.logs("dodge"));
        player.click("COUNTER");
        QVERIFY(player.logs("counterRefused"));
        QVERIFY(player.find("touchStick") == nullptr && player.find("JUMP") == nullptr);
        player.window().document().set("attacks.slam.kind", std::string("wave"));
        player.game().screens()->fight();
        QVERIFY(player.sees("JUMP"));
    }

    void fingersSteerPressAndPauseTogether() {
        Player player("trial --size 405x720 --set attacks.slam.windup=60");
        QQuickView* view = &player.window().view().quickView();
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        auto fingers = QTest::touchEvent(view, screen.get(), false);
        const auto tap = [&](QPoint at) {
            fingers.press(0, at).commit();
            fingers.release(0, at).commit();
        };
        tap(player.placeOf("ENTER THE ARENA").center());
        QVERIFY(player.sees("touchStick"));

        const QPoint jump = player.placeOf("JUMP").center();
        const QPoint dodge = player.placeOf("DODGE").center();
        fingers.press(0, {60, 500}).commit();
        fingers.move(0, {160, 500}).commit();
        QVERIFY(moves(player, 1, 0));
        fingers.stationary(0).press(1, jump).press(2, dodge).commit();
        QVERIFY(player.logs("jump") && player.logs("dodge"));
        fingers.stationary(0).release(1, jump).release(2, dodge).commit();
        QVERIFY(player.waits(2));
        QVERIFY(moves(player, 1, 0));
        fingers.release(0, {160, 500}).commit();
        QVERIFY(moves(player, 0, 0));

        tap(player.placeOf("hintPill").center());
        tap(player.placeOf("Resume").center());
        QVERIFY(player.waits(2));
    }
};

GOLEM_WINDOW_SUITE(DevicesTest)
#include "DevicesTest.moc"
