#include "tests/app/play/input/InputRig.h"
#include "tests/support/Suites.h"

#include <QMouseEvent>

using namespace golem;
using namespace golem::test;

class KitBindingsTest : public QObject {
    Q_OBJECT

private slots:
    void aGuardIsHeldAndHealingIsPressed() {
        InputRig rig("blank", {"hero.guard.enabled=true", "hero.heal.charges=1"});
        rig.key(QEvent::KeyPress, key::F);
        QCOMPARE(rig.nextInput(), Input().press(Button::Guard));
        QCOMPARE(rig.nextInput(), Input());
        rig.key(QEvent::KeyRelease, key::F);
        QCOMPARE(rig.nextInput(), Input().press(Button::Release));
        rig.tap(key::R);
        QCOMPARE(rig.nextInput(), Input().press(Button::Heal));
    }

    void aGuardHeldThroughAPauseComesUp() {
        InputRig rig("blank", {"hero.guard.enabled=true"});
        rig.runner.start();
        rig.runner.setPaused(true);
        rig.controls.setContext(Controls::Context::Menu);
        rig.key(QEvent::KeyPress, key::F);
        rig.controls.setContext(Controls::Context::Fight);
        rig.runner.setPaused(false);
        QVERIFY(rig.nextInput().pressed(Button::Guard));
    }

    void aGuardHeldAsAFightBeginsSkipsNoLeadIn() {
        InputRig rig("dancer");
        rig.key(QEvent::KeyPress, key::F);
        rig.runner.start({}, 1);
        QVERIFY(!rig.runner.input().holdsPress());
        rig.runner.skipLeadIn();
        QVERIFY(rig.nextInput().pressed(Button::Guard));
    }

    void aTapOfTheGuardWithinOneTickRaisesIt() {
        InputRig rig("dancer");
        rig.runner.start();
        rig.key(QEvent::KeyPress, key::F);
        rig.key(QEvent::KeyRelease, key::F);
        QCOMPARE(rig.nextInput().presses, std::uint16_t(Button::Guard));
        QCOMPARE(rig.nextInput().presses, std::uint16_t(Button::Release));
    }

    void theSecondClickOfADoubleClickIsNotBound() {
        InputRig rig;
        const Bindings before = rig.settings.bindings(Hardware::Keyboard);
        rig.list.setPage(1);
        rig.list.select(0, 0);
        rig.list.take(MenuInput::Accept);
        rig.controls.setContext(Controls::Context::Capture);
        rig.controls.handleMouseButton(
            QMouseEvent(QEvent::MouseButtonPress, {}, {}, Qt::LeftButton, Qt::LeftButton, {}));
        QCOMPARE(rig.settings.bindings(Hardware::Keyboard), before);
    }

    void theLeftShoulderGuardsOnlyWhereThereIsAGuard() {
        const Bindings standard = Bindings::standard(Hardware::Pad);
        for (const int code : {pad::LeftShoulder, pad::LeftTrigger}) {
            QCOMPARE(standard.actionOf(code, false), Action::Dodge);
            QCOMPARE(standard.actionOf(code, true), Action::Guard);
        }
        QCOMPARE(standard.actionOf(pad::B, true), Action::Dodge);
        QCOMPARE(standard.actionOf(pad::Y, true), Action::Heal);
    }

    void aPlayersOwnBindingWinsAndTheNewActionTakesAFreeButton() {
        Bindings own = Bindings::standard(Hardware::Pad);
        QVERIFY(own.bind(Action::Jump, 1, pad::Y));
        QVERIFY(own.bind(Action::Dodge, 0, pad::LeftShoulder));
        QCOMPARE(own.actionOf(pad::Y, true), Action::Jump);
        QCOMPARE(own.actionOf(pad::LeftShoulder, true), Action::Dodge);
        for (const Action action : {Action::Guard, Action::Heal})
            QCOMPARE(own.actionOf(own.firstOf(action), true), action);
    }

    void aMouseButtonCanBeBound() {
        InputRig rig;
        Bindings own = Bindings::standard(Hardware::Keyboard);
        QVERIFY(own.bind(Action::Dodge, 1, key::FirstMouseButton + 1));
        rig.settings.setBindings(Hardware::Keyboard, own);
        const auto press = [&](Qt::MouseButton button) {
            return rig.controls.handleMouseButton(
                QMouseEvent(QEvent::MouseButtonPress, {}, {}, button, button, {}));
        };
        QVERIFY(!press(Qt::LeftButton));
        QVERIFY(press(Qt::RightButton));
        QCOMPARE(rig.nextInput(), Input().press(Button::Dodge));
    }
};

GOLEM_SUITE(KitBindingsTest)
#include "KitBindingsTest.moc"
