#include "app/common/settings/Codes.h"
#include "tests/app/main/Player.h"
#include "tests/app/play/input/VirtualPad.h"
#include "tests/support/Suites.h"

#include <QDBusConnection>
#include <QElapsedTimer>
#include <QProcess>

using namespace golem;
using namespace golem::test;

/// The desktop's side of org.freedesktop.ScreenSaver.
class MockScreenSaver : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    MockScreenSaver() {
        QVERIFY(m_bus.registerObject("/org/freedesktop/ScreenSaver", this, QDBusConnection::ExportAllSlots));
        QVERIFY(m_bus.registerService("org.freedesktop.ScreenSaver"));
    }

    ~MockScreenSaver() override {
        m_bus.unregisterService("org.freedesktop.ScreenSaver");
        QDBusConnection::disconnectFromBus(m_bus.name());
    }

    uint requests() const { return m_requests; }
    int activityReports() const { return m_activityReports; }
    bool becomesHeldOff() const {
        return eventually([this] { return m_cookies.size() == 1; });
    }
    bool becomesFree() const {
        return eventually([this] { return m_cookies.isEmpty(); });
    }

public slots:
    // NOLINTBEGIN(readability-identifier-naming): the interface names these.
    uint Inhibit(const QString& /*application*/, const QString& /*reason*/) {
        m_cookies << ++m_requests;
        return m_requests;
    }
    void UnInhibit(uint cookie) { QVERIFY(m_cookies.removeOne(cookie)); }
    void SimulateUserActivity() { ++m_activityReports; }
    // NOLINTEND(readability-identifier-naming)

private:
    QDBusConnection m_bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "desktop");
    QList<uint> m_cookies;
    uint m_requests = 0;
    int m_activityReports = 0;
};

class ScreenSaverTest : public QObject {
    Q_OBJECT

private:
    static inline const QString calmFight = "--size 640x360 --set attacks.slam.windup=60";

    static qint64 x11IdleMilliseconds() {
        QProcess query;
        query.start("xprintidle", QStringList());
        query.waitForFinished();
        return query.readAll().trimmed().toLongLong();
    }

private slots:
    void initTestCase() {
        QVERIFY2(qEnvironmentVariableIsSet("GOLEM_DESKTOP"), "This needs the bus of tests/support/desktop");
    }
    void cleanup() { forgetWhatWasStored(); }

    void aPadHoldsItOffExceptInAPause() {
        const MockScreenSaver desktop;
        Player player(calmFight);
        VirtualPad pad(player.game().controls()->pads());
        pad.tap(pad::A);
        QVERIFY(player.reaches(Screens::NoMenu));
        QVERIFY(desktop.becomesHeldOff());
        pad.tap(pad::Start);
        QVERIFY(desktop.becomesFree());
        pad.tap(pad::Start);
        QVERIFY(desktop.becomesHeldOff());
        QCOMPARE(desktop.requests(), 2U);
        QCOMPARE(desktop.activityReports(), 1);
    }

    void inTheStudioOnlyARunningFightHoldsItOff() {
        const MockScreenSaver desktop;
        Player player("--studio --size 640x360 --set hero.startDistance=2 --set hero.health=1");
        VirtualPad pad(player.game().controls()->pads());
        pad.tap(pad::A);
        QVERIFY(desktop.becomesHeldOff());
        QVERIFY(player.sees("DEFEAT"));
        QVERIFY(desktop.becomesFree());
        QCOMPARE(desktop.requests(), 1U);
    }

    void aSideOfTheLabHoldsItOff() {
        const MockScreenSaver desktop;
        Player player(calmFight);
        Lab& lab = *player.game().lab();
        lab.open(0);
        lab.play(lab.right());
        VirtualPad pad(player.game().controls()->pads());
        pad.tilt(1, 0);
        QVERIFY(desktop.becomesHeldOff());
        lab.interrupt();
        QCOMPARE(lab.activity(), Lab::Held);
        QVERIFY(desktop.becomesFree());
    }

    void anAbandonedFightLetsItStart() {
        const MockScreenSaver desktop;
        ScreenSaver saver(std::chrono::milliseconds(1));
        saver.setPlaying(true);
        saver.noteInput();
        QVERIFY(eventually([&] { return desktop.requests() == 1; }));
        QVERIFY(desktop.becomesFree());
    }

    void aPauseBeforeTheDesktopAnswersStillFreesIt() {
        const MockScreenSaver desktop;
        ScreenSaver saver(std::chrono::hours(1));
        saver.noteInput();
        saver.setPlaying(true);
        saver.setPlaying(false);
        QVERIFY(eventually([&] { return desktop.requests() == 1; }));
        QVERIFY(desktop.becomesFree());
    }

    void withNoServiceTheXServerCountsThePadAsInput() {
        Player player(calmFight);
        VirtualPad pad(player.game().controls()->pads());
        QVERIFY(eventually([] { return x11IdleMilliseconds() > 1000; }));
        QElapsedTimer sincePress;
        sincePress.start();
        pad.tap(pad::A);
        QVERIFY(eventually([&] {
            const qint64 idle = x11IdleMilliseconds();
            return idle < sincePress.elapsed() + 500;
        }));
    }
};

GOLEM_WINDOW_SUITE(ScreenSaverTest)
#include "ScreenSaverTest.moc"
