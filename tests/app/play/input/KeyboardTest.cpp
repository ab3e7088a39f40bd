#include "app/play/input/KeyCodes.h"
#include "tests/app/play/input/InputRig.h"
#include "tests/support/Suites.h"

using namespace golem;
using namespace std::chrono_literals;
using test::InputRig;

class KeyboardTest : public QObject {
    Q_OBJECT

private:
    static constexpr int shiftKey = 50;
    static constexpr int enterKey = 36;

    /// Ten seconds of the same timestamped presses, each delivered on the frame after it.
    static std::vector<Input> inputsAt(int framesPerSecond) {
        FightRunner runner(builtInPreset("classic"));
        runner.setHitStop(false);
        runner.start();
        EventClock clock;
        const Moment start(1h);
        constexpr std::uint64_t startStamp = 777;
        clock.momentOf(startStamp, start);
        int due = 302; // Milliseconds; never on the edge of a tick.
        for (int frame = 0; runner.fight().length() < 1200; ++frame) {
            const Moment now = start + frame * 1'000'000'000ns / framesPerSecond;
            for (; start + due * 1ms <= now; due += 435) {
                const Moment when = clock.momentOf(startStamp + due, now);
                runner.input().move(due % 3 - 1, due % 2, when);
                runner.input().press(Button::Dodge, when);
            }
            runner.advance(now);
        }
        std::vector<Input> inputs = runner.fight().log().inputs;
        inputs.resize(1200);
        return inputs;
    }

private slots:
    void theStandardKeys_data() {
        QTest::addColumn<int>("code");
        QTest::addColumn<Input>("input");
        QTest::newRow("W") << key::W << Input().move(0, 1);
        QTest::newRow("A") << key::A << Input().move(-1, 0);
        QTest::newRow("S") << key::S << Input().move(0, -1);
        QTest::newRow("D") << key::D << Input().move(1, 0);
        QTest::newRow("Up") << key::Up << Input().move(0, 1);
        QTest::newRow("Left") << key::Left << Input().move(-1, 0);
        QTest::newRow("Down") << key::Down << Input().move(0, -1);
        QTest::newRow("Right") << key::Right << Input().move(1, 0);
        QTest::newRow("Q") << key::Q << Input().press(Button::Dodge);
        QTest::newRow("E") << key::E << Input().press(Button::Counter);
        QTest::newRow("X") << key::X << Input().press(Button::Counter);
        QTest::newRow("J") << key::J << Input().press(Button::Counter);
        QTest::newRow("Space") << key::Space << Input().press(Button::Jump);
    }

    /// Each is pressed and released within one frame, and counts once.
    void theStandardKeys() {
        QFETCH(const int, code);
        QFETCH(const Input, input);
        InputRig rig;
        rig.tap(code);
        QCOMPARE(rig.nextInput(), input);
        QCOMPARE(rig.nextInput(), Input());
    }

    void everySystemsKeysHaveTheStoredCodes_data() {
        QTest::addColumn<int>("stored");
        QTest::addColumn<int>("windows");
        QTest::addColumn<int>("mac");
        const auto row = [](const char* label, int stored, int windows, int mac) {
            QTest::newRow(label) << stored << windows << mac;
        };
        row("W", key::W, 0x11, 0x0D);
        row("A", key::A, 0x1E, 0x00);
        row("S", key::S, 0x1F, 0x01);
        row("D", key::D, 0x20, 0x02);
        row("Q", key::Q, 0x10, 0x0C);
        row("E", key::E, 0x12, 0x0E);
        row("X", key::X, 0x2D, 0x07);
        row("J", key::J, 0x24, 0x26);
        row("Space", key::Space, 0x39, 0x31);
        row("Up", key::Up, 0xE048, 0x7E);
        row("Left", key::Left, 0xE04B, 0x7B);
        row("Right", key::Right, 0x14D, 0x7C);
        row("Down", key::Down, 0x150, 0x7D);
        row("Num 8", 80, 0x48, 0x5B);
        row("Shift L", shiftKey, 0x2A, 0x38);
        row("5", 14, 0x06, 0x17);
        row("/", 61, 0x35, 0x2C);
        row("Delete", 119, 0xE053, 0x75);
        row("Key 0", 0, 0xE06C, 0x90);
    }

    void everySystemsKeysHaveTheStoredCodes() {
        QFETCH(const int, stored);
        QFETCH(const int, windows);
        QFETCH(const int, mac);
        QCOMPARE(key::fromNative(stored, 'w', key::System::X11), stored);
        QCOMPARE(key::fromNative(windows, 'W', key::System::Windows), stored);
        QCOMPARE(key::fromNative(1, mac, key::System::Mac), stored);
        QCOMPARE(key::usLabel(stored), QTest::currentDataTag());
    }

    void noTwoKeysOfASystemShareACodeAndEveryLetterHasOne() {
        for (const key::System system : {key::System::Windows, key::System::Mac}) {
            QStringList labels;
            for (std::uint32_t native = 0; native < 0x200; ++native)
                if (const int code = key::fromNative(native, native, system))
                    labels << key::usLabel(code);
            QCOMPARE(labels.removeDuplicates(), 0);
            for (char letter = 'A'; letter <= 'Z'; ++letter)
                QVERIFY(labels.contains(QChar(letter)));
        }
    }

    void aKeyIsLabelledByWhatItTypes() {
        InputRig rig;
        rig.controls.handleKey(QKeyEvent(QEvent::KeyPress, Qt::Key_A, {}, key::Q, 0, 0, "a"));
        QCOMPARE(rig.hints.dodge(), "A");
    }

    void aDirectionHoldsWhileAnyOfItsKeysDoes() {
        InputRig rig;
        for (const int code : {key::W, key::Up, key::A, key::D})
            rig.key(QEvent::KeyPress, code);
        rig.key(QEvent::KeyRelease, key::W);
        QCOMPARE(rig.nextInput(), Input().move(0, 1));
        rig.key(QEvent::KeyRelease, key::A, 0, Qt::ControlModifier);
        QCOMPARE(rig.nextInput(), Input().move(1, 1));
    }

    void repeatsAndShortcutsDoNothing() {
        InputRig rig;
        rig.key(QEvent::KeyPress, key::W);
        rig.key(QEvent::KeyRelease, key::W, 0, {}, true);
        rig.key(QEvent::KeyPress, key::Q, 0, {}, true);
        rig.key(QEvent::KeyPress, key::S, Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(rig.nextInput(), Input().move(0, 1));
    }

    void theFrameRateDoesNotChangeTheFight() {
        const std::vector<Input> at60 = inputsAt(60);
        QVERIFY(at60.at(36).pressed(Button::Dodge));
        QCOMPARE(inputsAt(20), at60);
        QCOMPARE(inputsAt(240), at60);
    }

    void aStallSkipsNothingAndKeepsItsPress() {
        InputRig rig;
        rig.runner.start();
        const Moment start(1h);
        rig.runner.advance(start);
        rig.runner.input().press(Button::Dodge, start + 700ms);
        rig.runner.advance(start + 2s);
        QVERIFY(rig.runner.fight().length() <= 12);
        QVERIFY(rig.runner.fight().log().inputs.front().pressed(Button::Dodge));
    }

    void timestampsGoByTheQuickestDelivery() {
        EventClock clock;
        const Moment origin(1h);
        QCOMPARE(clock.momentOf(1000, origin + 1040ms), origin + 1040ms);
        QCOMPARE(clock.momentOf(2000, origin + 2001ms), origin + 2001ms);
        QCOMPARE(clock.momentOf(3000, origin + 5000ms), origin + 3001ms);
        // After 49 days they wrap round.
        QCOMPARE(clock.momentOf(5, origin + 1200h), origin + 1200h);
    }

    void aMenuKeepsPressesFromTheHero() {
        InputRig rig;
        rig.controls.setContext(Controls::Context::Menu);
        rig.tap(key::Space, Qt::Key_Space);
        rig.tap(key::Q, Qt::Key_Q);
        rig.key(QEvent::KeyPress, key::S, Qt::Key_S);
        QCOMPARE(rig.steps, (QList{MenuInput::Accept, MenuInput::Down}));
        QCOMPARE(rig.nextInput(), Input().move(0, -1));
        QTRY_VERIFY(rig.steps.count(MenuInput::Down) > 1);
    }

    void rebindingChangesTheKeyAndTheHint() {
        InputRig rig;
        QCOMPARE(rig.hints.move(), "WASD / arrows");
        QCOMPARE(rig.hints.sword(), "E / X / J");
        rig.list.setPage(SettingsList::KeyboardPage);
        rig.list.select(int(Action::Dodge), 0);
        rig.list.take(MenuInput::Accept);
        rig.controls.setContext(Controls::Context::Capture);
        rig.tap(enterKey, Qt::Key_Return);
        QVERIFY(rig.list.capturing() && rig.list.help().contains("kept"));
        rig.tap(shiftKey, Qt::Key_Shift);
        QVERIFY(!rig.list.capturing());
        QCOMPARE(rig.hints.dodge(), "Shift L");

        rig.controls.setContext(Controls::Context::Fight);
        rig.tap(key::Q);
        QCOMPARE(rig.nextInput(), Input());
        rig.key(QEvent::KeyPress, shiftKey, Qt::Key_Shift, Qt::ShiftModifier);
        rig.key(QEvent::KeyPress, key::W, Qt::Key_W, Qt::ShiftModifier);
        QCOMPARE(rig.nextInput(), Input().move(0, 1).press(Button::Dodge));
    }

    void clearingSparesTheLastKeyAndResetRestoresAll() {
        InputRig rig;
        rig.list.setPage(SettingsList::KeyboardPage);
        rig.list.take(MenuInput::Erase);
        QCOMPARE(rig.hints.move(), "arrows");
        rig.list.take(MenuInput::Right);
        rig.list.take(MenuInput::Erase);
        QVERIFY(rig.list.help().contains("Move forward"));
        QCOMPARE(rig.hints.move(), "arrows");
        rig.list.select(int(Action::Left), 1);
        rig.list.take(MenuInput::Erase);
        QCOMPARE(rig.hints.move(), "Up, A, S, D");
        rig.list.select(rig.list.rowCount() - 1, 0);
        rig.list.take(MenuInput::Accept);
        QCOMPARE(rig.hints.move(), "WASD / arrows");
    }

    void everySettingCanBeChangedFromTheList() {
        InputRig rig;
        for (const int page : {SettingsList::GeneralPage, SettingsList::PadPage}) {
            rig.list.setPage(page);
            for (rig.list.select(0, 0); rig.list.row() >= 0; rig.list.take(MenuInput::Down))
                rig.list.take(MenuInput::Left);
        }
        for (const SettingInfo& info : settingTable())
            QVERIFY2(rig.settings.value(info.id) != info.standard, qPrintable(info.label));
    }
};

GOLEM_SUITE(KeyboardTest)
#include "KeyboardTest.moc"
