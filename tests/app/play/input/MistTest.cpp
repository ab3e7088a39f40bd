#include "app/play/input/Rumble.h"
#include "game/threefold/ThreefoldRuleSet.h"
#include "game/threefold/rules/World.h"
#include "tests/app/play/input/InputRig.h"
#include "tests/app/play/input/VirtualPad.h"
#include "tests/support/Suites.h"

using namespace golem;
using test::VirtualPad;

namespace {

struct Rig : test::InputRig {
    Rig() : InputRig("threefold") { runner.start(); }

    /// On a clock that is ahead of every key's.
    void play(double seconds) {
        for (const Tick until = runner.fight().position() + toTicks(seconds);
             runner.fight().position() < until;)
            runner.advance(now += std::chrono::milliseconds(8));
    }

    bool misty() const { return threefold::worldOf(runner.fight()).hero.state == threefold::HeroState::Mist; }

    Moment now = std::chrono::steady_clock::now() + std::chrono::hours(1);
};

} // namespace

/// Threefold's controls: a dissolve lasts from a press until its release, however that comes.
class MistTest : public QObject {
    Q_OBJECT

private slots:
    void theDuelsKeysGiveThreefoldsActions() {
        Rig rig;
        rig.tap(key::E);
        QCOMPARE(rig.nextInput(), Input().press(Button::Attack));
        rig.tap(key::Q);
        QCOMPARE(rig.nextInput(), Input().press(Button::Dissolve).press(Button::Condense));
        rig.tap(key::Space);
        QCOMPARE(rig.nextInput(), Input());
    }

    void aHoldSurvivesKeyRepeatAndEndsWithItsLastHolder() {
        Rig rig;
        VirtualPad pad(rig.controls.pads());
        rig.key(QEvent::KeyPress, key::Q);
        QCOMPARE(rig.nextInput(), Input().press(Button::Dissolve));
        rig.key(QEvent::KeyRelease, key::Q, 0, {}, true);
        rig.key(QEvent::KeyPress, key::Q, 0, {}, true);
        QCOMPARE(rig.nextInput(), Input());
        pad.hold(pad::B);
        rig.key(QEvent::KeyRelease, key::Q);
        QVERIFY(!rig.nextInput().pressed(Button::Condense));
        pad.hold(pad::B, false);
        QCOMPARE(rig.nextInput(), Input().press(Button::Condense));
    }

    void itFollowsTheBindings() {
        Rig rig;
        Bindings keys = rig.settings.bindings(Hardware::Keyboard);
        QVERIFY(keys.bind(Action::Dodge, 0, key::Space));
        rig.settings.setBindings(Hardware::Keyboard, keys);
        rig.tap(key::Q);
        QCOMPARE(rig.nextInput(), Input());
        rig.tap(key::Space);
        QCOMPARE(rig.nextInput(), Input().press(Button::Dissolve).press(Button::Condense));
    }

    void theMistOutlastsAnInterruptionOnlyIfItIsStillHeld_data() {
        using Interruption = void (*)(Rig&);
        QTest::addColumn<Interruption>("interrupt");
        QTest::addColumn<bool>("held");
        QTest::newRow("a pause") << Interruption([](Rig& rig) { rig.runner.setPaused(true); }) << true;
        QTest::newRow("let go in a pause") << Interruption([](Rig& rig) {
            rig.runner.setPaused(true);
            rig.key(QEvent::KeyRelease, key::Q);
        }) << false;
        QTest::newRow("a click in the studio")
            << Interruption([](Rig& rig) { rig.controls.releaseAll(); }) << false;
        QTest::newRow("another window") << Interruption([](Rig& rig) {
            rig.controls.setActive(false);
            rig.runner.setPaused(true);
            rig.controls.setActive(true);
        }) << false;
        QTest::newRow("a take-over") << Interruption([](Rig& rig) {
            rig.runner.seek(5);
            rig.key(QEvent::KeyRelease, key::Q);
            rig.runner.takeOver();
        }) << false;
    }

    void theMistOutlastsAnInterruptionOnlyIfItIsStillHeld() {
        using Interruption = void (*)(Rig&);
        QFETCH(const Interruption, interrupt);
        QFETCH(const bool, held);
        Rig rig;
        rig.key(QEvent::KeyPress, key::Q);
        rig.play(0.1);
        QVERIFY(rig.misty());
        interrupt(rig);
        rig.runner.setPaused(false);
        rig.play(0.35);
        QCOMPARE(rig.misty(), held);
    }

    void thePadFeelsTheMistAndTheBlows() {
        Rig rig;
        rumbleOnBlows(rig.runner, rig.controls, rig.settings);
        VirtualPad pad(rig.controls.pads());
        pad.tap(pad::B);
        rig.play(0.5);
        const int condensing = pad.hardestRumble();
        QVERIFY(condensing > 0);
        pad.tilt(1, 0);
        while (threefold::worldOf(rig.runner.fight()).hero.healthShare() == 1 && !rig.runner.fight().over()) {
            rig.play(0.1);
            if (!threefold::worldOf(rig.runner.fight()).enemies.empty())
                pad.tilt(0, 0);
        }
        QVERIFY(pad.hardestRumble() > 2 * condensing);
    }
};

GOLEM_SUITE(MistTest)
#include "MistTest.moc"
