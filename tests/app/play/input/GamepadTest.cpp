#include "app/play/input/Rumble.h"
#include "game/duel/DuelFight.h"
#include "tests/app/play/input/InputRig.h"
#include "tests/app/play/input/VirtualPad.h"
#include "tests/support/Suites.h"

#include <QSignalSpy>

using namespace golem;
using test::InputRig;
using test::VirtualPad;

class GamepadTest : public QObject {
    Q_OBJECT

private slots:
    void oneThatIsPluggedInLateWorks() {
        InputRig rig;
        const QSignalSpy connections(&rig.controls.pads(), &Gamepads::connected);
        VirtualPad pad(rig.controls.pads());
        QTRY_COMPARE(connections.size(), 1);
        for (const auto& [code, button] :
             {std::pair(pad::B, Button::Dodge), std::pair(pad::X, Button::Counter),
              std::pair(pad::A, Button::Jump)}) {
            pad.tap(code);
            QCOMPARE(rig.nextInput(), Input().press(button));
        }
        pad.hold(pad::Left);
        QCOMPARE(rig.nextInput(), Input().move(-1, 0));
        const QSignalSpy pauses(&rig.controls, &Controls::pausePressed);
        pad.tap(pad::Start);
        QCOMPARE(pauses.size(), 1);
    }

    void aDriftingStickStaysInTheDeadZone() {
        InputRig rig;
        VirtualPad pad(rig.controls.pads());
        pad.tilt(0.17, -0.17);
        QCOMPARE(rig.nextInput(), Input());
        QCOMPARE(rig.controls.device(), Controls::Keyboard);
        pad.tilt(0, 0.585);
        QCOMPARE(rig.nextInput(), Input().move(0, 0.5));
        pad.tilt(-0.95, 0);
        QCOMPARE(rig.nextInput(), Input().move(-1, 0));
        pad.tilt(-0.24, 0);
        QCOMPARE(rig.nextInput(), Input());
    }

    void aTremblingTriggerPressesOnce() {
        InputRig rig;
        VirtualPad pad(rig.controls.pads());
        int presses = 0;
        for (const double pull : {0.2, 0.45, 0.35, 0.45, 1.0, 0.0}) {
            pad.pullRightTrigger(pull);
            presses += rig.nextInput().pressed(Button::Counter) ? 1 : 0;
        }
        QCOMPARE(presses, 1);
    }

    void oneThatIsPulledOutHoldsNothing() {
        InputRig rig;
        const QSignalSpy losses(&rig.controls.pads(), &Gamepads::disconnected);
        {
            VirtualPad pad(rig.controls.pads());
            pad.tilt(1, 0);
            pad.hold(pad::Up);
            QCOMPARE(rig.nextInput(), Input().move(1, 1));
        }
        QTRY_COMPARE(losses.size(), 1);
        QCOMPARE(rig.nextInput(), Input());
        QCOMPARE(rig.hints.dodge(), "Q");
    }

    void hintsFollowTheDeviceInUse() {
        InputRig rig;
        VirtualPad pad(rig.controls.pads());
        pad.tap(pad::A);
        QCOMPARE(rig.hints.move(), "Stick / D-pad");
        QCOMPARE(rig.hints.dodge(), "B");
        QCOMPARE(rig.hints.sword(), "X / RB / RT");
        rig.tap(key::W);
        QCOMPARE(rig.hints.dodge(), "Q");
    }

    void itIsIgnoredBehindAnotherWindow() {
        InputRig rig;
        VirtualPad pad(rig.controls.pads());
        rig.controls.setActive(false);
        pad.tap(pad::B);
        pad.tilt(1, 0);
        QCOMPARE(rig.nextInput(), Input());
    }

    void aStickStepsOnceAndNotIfItWasAlreadyHeld() {
        InputRig rig;
        VirtualPad pad(rig.controls.pads());
        pad.tilt(0, 1);
        rig.controls.setContext(Controls::Context::Menu);
        for (const double forward : {0.9, 0.0, -0.7, -0.55, -0.7, -1.0, 0.0})
            pad.tilt(0, forward);
        QCOMPARE(rig.steps, QList{MenuInput::Down});
    }

    void aButtonCanBeRebound() {
        InputRig rig;
        VirtualPad pad(rig.controls.pads());
        rig.list.setPage(SettingsList::PadPage);
        rig.list.select(int(Action::Dodge), 0);
        rig.list.take(MenuInput::Accept);
        rig.controls.setContext(Controls::Context::Capture);
        pad.tap(pad::A);
        QCOMPARE(rig.list.help(), "That was in use. “Jump” is now B.");
        rig.controls.setContext(Controls::Context::Fight);
        pad.tap(pad::A);
        QCOMPARE(rig.nextInput(), Input().press(Button::Dodge));
    }

    void aHitRumblesUnlessThatIsSwitchedOff() {
        InputRig rig;
        rumbleOnBlows(rig.runner, rig.controls, rig.settings);
        VirtualPad pad(rig.controls.pads());
        pad.tap(pad::A);
        const auto standUntilHit = [&rig] {
            rig.runner.start();
            while (duel::worldOf(rig.runner.fight()).hero.health == 100)
                rig.runner.stepForward();
        };
        rig.settings.set(Setting::Rumble, 0);
        standUntilHit();
        QCOMPARE(pad.hardestRumble(), 0);
        rig.settings.set(Setting::Rumble, 1);
        standUntilHit();
        QCOMPARE(pad.hardestRumble(), 65535);
    }
};

GOLEM_SUITE(GamepadTest)
#include "GamepadTest.moc"
