#include "app/common/settings/Settings.h"
#include "app/common/settings/Codes.h"
#include "tests/support/Suites.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <rapidcheck.h>

#include <memory>

using namespace golem;

class SettingsTest : public QObject {
    Q_OBJECT

private:
    QString path() const { return m_folder->filePath("settings.ini"); }

    void store(const QByteArray& bytes) const {
        QFile file(path());
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    static QByteArray bytesOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void aFirstRunHasTheDefaultsAndNoNotice() {
        const Settings settings(path());
        QCOMPARE(settings.startNotice(), "");
        QCOMPARE(settings.value(Setting::GameSpeed), 100);
        QVERIFY(!settings.on(Setting::ReducedMotion));
        QCOMPARE(settings.bindings(Hardware::Keyboard).actionOf(key::Q), Action::Dodge);
        for (const SettingInfo& info : settingTable())
            QCOMPARE(&infoOf(info.id), &info);
    }

    void everySettingIsKeptBetweenRuns() {
        const auto other = [](const SettingInfo& info) {
            return info.standard == info.maximum ? info.minimum : info.maximum;
        };
        Settings first(path());
        for (const SettingInfo& info : settingTable())
            first.set(info.id, other(info));
        Bindings pad = first.bindings(Hardware::Pad);
        QVERIFY(pad.bind(Action::Jump, 2, pad::RightTrigger));
        first.setBindings(Hardware::Pad, pad);

        const Settings second(path());
        QCOMPARE(second.startNotice(), "");
        for (const SettingInfo& info : settingTable())
            QCOMPARE(second.value(info.id), other(info));
        QCOMPARE(second.bindings(Hardware::Pad), pad);
    }

    void valuesStayInRange() {
        Settings settings(path());
        settings.set(Setting::GameSpeed, 49);
        QCOMPARE(settings.share(Setting::GameSpeed), 0.5);
        settings.set(Setting::GameSpeed, 101);
        QCOMPARE(settings.share(Setting::GameSpeed), 1.0);
    }

    void aFlagIsNeverStored() {
        Settings settings(path());
        settings.setForThisRun(Setting::Quality, 3);
        settings.set(Setting::MusicVolume, 10);
        QCOMPARE(settings.value(Setting::Quality), 3);
        QCOMPARE(Settings(path()).value(Setting::Quality), 0);
    }

    void versionOneFilesOpen_data() {
        const QByteArray text = "[General]\nversion=1\n[display]\nquality=medium\nreducedMotion=on\n"
                                "[game]\nspeed=75\n[keyboard]\ndodge=50, -1, 41\n";
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("as written") << text;
        QTest::newRow("saved on Windows")
            << QByteArray("\xEF\xBB\xBF" + QByteArray(text).replace("\n", "\r\n"));
        QTest::newRow("with a comment and capitals")
            << QByteArray("; mine\n" + QByteArray(text).replace("=on", " = ON"));
    }

    void versionOneFilesOpen() {
        QFETCH(const QByteArray, bytes);
        store(bytes);
        const Settings settings(path());
        QCOMPARE(settings.startNotice(), "");
        QCOMPARE(settings.value(Setting::Quality), 2);
        QCOMPARE(settings.value(Setting::GameSpeed), 75);
        QVERIFY(settings.on(Setting::ReducedMotion));
        QCOMPARE(settings.bindings(Hardware::Keyboard).of(Action::Dodge), (Bindings::Codes{50, -1, 41}));
    }

    void theFrozenVersionOneFileOpensWhole() {
        const QByteArray frozen = bytesOf(test::sourceFile("tests/fixtures/version-1-settings.ini"));
        store(frozen);
        const Settings settings(path());
        QCOMPARE(settings.startNotice(), "");
        QCOMPARE(bytesOf(path()), frozen);
        using enum Setting;
        QList<int> values;
        for (const Setting setting : {GameSpeed, Quality, FullScreen, HudScale, ReducedMotion, ColourBlind,
                                      MasterVolume, MusicVolume, EffectsVolume, Rumble})
            values << settings.value(setting);
        QCOMPARE(values, (QList{85, 3, 1, 125, 1, 1, 60, 35, 90, 0}));
        const Bindings::Table keys{{{31, 111, -1},
                                    {44, 113, -1},
                                    {45, 116, -1},
                                    {46, 114, -1},
                                    {50, -1, 41},
                                    {40, 39, 38},
                                    {-1, 65, -1},
                                    {key::Q, -1, -1}, // F and Shift are taken.
                                    {key::R, key::H, -1}}};
        const Bindings::Table buttons{{{12, -1, -1},
                                       {14, -1, -1},
                                       {11, -1, -1},
                                       {13, -1, -1},
                                       {0, 100, -1},
                                       {3, 10, 101},
                                       {1, 9, -1},
                                       {pad::X, -1, -1},
                                       {7, -1, -1}}};
        QCOMPARE(settings.bindings(Hardware::Keyboard), Bindings::from(keys, Hardware::Keyboard).value());
        QCOMPARE(settings.bindings(Hardware::Pad), Bindings::from(buttons, Hardware::Pad));
        QCOMPARE(settings.records(), (Records{12450, 2}));
    }

    void recordsOnlyEverImproveEvenFromTwoWindows() {
        Settings one(path());
        Settings other(path());
        one.improve({900, 1});
        one.improve({400, 1});
        other.improve({500, 2});
        QCOMPARE(Settings(path()).records(), (Records{900, 2}));
    }

    void damageCostsOnlyTheRecordThatIsDamaged_data() {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<Records>("kept");
        QTest::newRow("a word") << QByteArray("bestScore=lots\nfurthestLevel=3") << Records{0, 3};
        QTest::newRow("negative") << QByteArray("bestScore=-1\nfurthestLevel=2") << Records{0, 2};
        QTest::newRow("too large") << QByteArray("bestScore=99999999999") << Records{0, 1};
        QTest::newRow("with a comma") << QByteArray("bestScore=1,200") << Records{0, 1};
        QTest::newRow("level 4") << QByteArray("bestScore=70\nfurthestLevel=4") << Records{70, 1};
        QTest::newRow("level 0") << QByteArray("bestScore=70\nfurthestLevel=0") << Records{70, 1};
        QTest::newRow("elsewhere") << QByteArray("bestScore=70\nfurthestLevel=3\n[game]\nspeed=0")
                                   << Records{70, 3};
    }

    void damageCostsOnlyTheRecordThatIsDamaged() {
        QFETCH(const QByteArray, lines);
        QFETCH(const Records, kept);
        store("version=1\n[threefold]\n" + lines);
        QVERIFY(Settings(path()).startNotice().contains("damaged"));
        const Settings next(path());
        QCOMPARE(next.startNotice(), "");
        QCOMPARE(next.records(), kept);
    }

    void damageFallsBackWithANotice_data() {
        const QByteArray good = "version=1\n[sound]\nmusic=15\n";
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("music");
        QTest::newRow("empty") << QByteArray() << 70;
        QTest::newRow("zeros") << QByteArray(4096, '\0') << 70;
        QTest::newRow("binary") << QByteArray::fromHex("ff00fe5b0a1b3d9c80") << 70;
        QTest::newRow("huge") << QByteArray(good + QByteArray(1 << 20, ';')) << 70;
        QTest::newRow("cut short") << QByteArray(good + "[game]\nspe") << 15;
        QTest::newRow("not a number") << QByteArray(good + "[game]\nspeed=fast") << 15;
        QTest::newRow("out of range") << QByteArray(good + "[game]\nspeed=0") << 15;
        QTest::newRow("one key twice") << QByteArray(good + "[keyboard]\ndodge=25") << 15;
        QTest::newRow("no key") << QByteArray(good + "[keyboard]\ndodge=-1") << 15;
        QTest::newRow("Escape") << QByteArray(good + "[keyboard]\ndodge=9") << 15;
        QTest::newRow("four keys") << QByteArray(good + "[keyboard]\ndodge=50,51,52,54") << 15;
    }

    void damageFallsBackWithANotice() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const int, music);
        store(bytes);
        const Settings settings(path());
        QVERIFY(settings.startNotice().contains("damaged"));
        QCOMPARE(settings.value(Setting::GameSpeed), 100);
        QCOMPARE(settings.value(Setting::MusicVolume), music);
        QCOMPARE(settings.bindings(Hardware::Keyboard), Bindings::standard(Hardware::Keyboard));
        QCOMPARE(bytesOf(path() + ".damaged"), bytes);

        const Settings next(path());
        QCOMPARE(next.startNotice(), "");
        QCOMPARE(next.value(Setting::MusicVolume), music);
    }

    void aLaterReleasesFileIsLeftUsableByIt() {
        store("version=2\n[display]\nquality=ultra\nbloom=on\n[game]\nspeed=80\n");
        Settings settings(path());
        QCOMPARE(settings.startNotice(), "");
        QCOMPARE(settings.value(Setting::GameSpeed), 80);
        settings.set(Setting::MusicVolume, 5);
        for (const char* kept : {"version=2", "quality=ultra", "bloom=on", "music=5"})
            QVERIFY2(bytesOf(path()).contains(kept), kept);
    }

    void aFailedSaveIsReported() {
        store("a file, where a folder is needed");
        Settings settings(path() + "/settings.ini");
        const QSignalSpy failures(&settings, &Settings::saveFailed);
        settings.set(Setting::MusicVolume, 5);
        QCOMPARE(failures.size(), 1);
        QCOMPARE(settings.value(Setting::MusicVolume), 5);
    }

    void aKeyInUseIsSwapped() {
        Bindings keys = Bindings::standard(Hardware::Keyboard);
        QVERIFY(keys.bind(Action::Dodge, 0, key::Space));
        QCOMPARE(keys.actionOf(key::Space), Action::Dodge);
        QCOMPARE(keys.actionOf(key::Q), Action::Jump);
    }

    void noRebindingLeavesAnActionWithoutAKeyOrAKeyWithTwo() {
        QVERIFY(rc::check([] {
            Bindings keys = Bindings::standard(Hardware::Keyboard);
            for (int edit = 0; edit < 40; ++edit) {
                const Action action = *rc::gen::elementOf(allActions);
                const int slot = *rc::gen::element(0, 1, 2);
                const int code = *rc::gen::element(Bindings::unbound, key::Q, key::W, key::Space, key::J, 50);
                const Bindings before = keys;
                const bool done = keys.bind(action, slot, code);
                RC_ASSERT((done ? keys.of(action).at(slot) == code : keys == before));
            }
            Bindings::Table table{};
            for (const Action action : allActions)
                table.at(std::size_t(action)) = keys.of(action);
            RC_ASSERT(Bindings::from(table, Hardware::Keyboard).has_value());
        }));
    }
};

GOLEM_SUITE(SettingsTest)
#include "SettingsTest.moc"
