#include "app/duel/ascent/Ascent.h"
#include "app/common/settings/Settings.h"
#include "app/duel/ascent/PersonalBests.h"
#include "app/play/Screens.h"
#include "game/duel/DuelFight.h"
#include "game/duel/models/LeadIn.h"
#include "game/formats/TextFile.h"
#include "tests/app/duel/results/PlayerSession.h"
#include "tests/support/Suites.h"

#include <QTemporaryDir>

using namespace golem;

namespace {

/// One run of the game, with all that it stores in `folder`.
struct Climb : test::PlayerSession {
    explicit Climb(const QTemporaryDir& folder)
        : PlayerSession(folder.filePath("hits.jsonl")), settings(folder.filePath("settings.ini")) {}

    void face(const QString& builtIn, const Names& edits = {}) {
        runner.setPreset(withSettings(builtInPreset(builtIn.toStdString()), edits));
        runner.wait();
        ascent.setClimbing(true);
        screens.fight();
    }

    void beat(const QString& builtIn, const Names& edits = {}) {
        face(builtIn, edits);
        while (runner.drilling())
            ascent.endDrill();
        runner.skipLeadIn();
        frames.playAs(StandInKind::Perfect);
        QCOMPARE(runner.fight().result(), Result::Victory);
    }

    Ascent::Drill drill() const { return ascent.property("drill").value<Ascent::Drill>(); }

    Settings settings;
    Screens screens{runner};
    PersonalBests bests{runner, hitLog, settings};
    Ascent ascent{runner, screens, bests, settings};
};

} // namespace

class AscentTest : public QObject {
    Q_OBJECT

private slots:
    void onlyGuardiansAndFastOpeningsHaveALeadIn() {
        QCOMPARE(leadInFor(builtInPreset("classic"), false), 0);
        QCOMPARE(leadInFor(builtInPreset("duellist"), false), readySeconds);
        QCOMPARE(leadInFor(builtInPreset("titan"), false), wakingSeconds);
        QCOMPARE(leadInFor(builtInPreset("titan"), true), readySeconds);
    }

    void aLeadInTakesRealTimeAndNoTicksAndAPressSkipsIt() {
        FightRunner runner(builtInPreset("jailer"));
        test::Frames frames(runner);
        runner.setGameSpeed(0.5);
        runner.start({}, 1);
        frames.wait(0.9);
        QCOMPARE(runner.fight().position(), 0);
        frames.wait(0.2);
        QVERIFY(runner.fight().position() > 0);

        runner.start({}, 3);
        frames.press(Button::Dodge);
        frames.wait(0.1);
        QVERIFY(runner.fight().position() > 0);
        QCOMPARE(std::ranges::count(runner.fight().events(), EventType::Dodge, &Event::type), 0);
    }

    void eachVictoryIsOnDiskAtOnceAndTheLastIsStaged() {
        const QTemporaryDir folder;
        for (const QString guardian : {"jailer", "oracle", "dancer", "titan"}) {
            Climb climb(folder);
            QCOMPARE(climb.ascent.resumesAt(), guardian);
            QCOMPARE(climb.ascent.reached().last(), guardian);
            climb.settings.set(Setting::GameSpeed, 50);
            climb.runner.setGameSpeed(0.5);
            climb.beat(guardian);
            QCOMPARE(climb.bests.property("rank"), "S");
            QVERIFY(Settings(folder.filePath("settings.ini")).records().wins.contains(guardian));
            QCOMPARE(climb.runner.hasFinale(), guardian == "titan");
            climb.frames.wait(6);
            QCOMPARE(climb.screens.menu(), guardian == "titan" ? Screens::NoMenu : Screens::ResultMenu);
        }
        Climb again(folder);
        QCOMPARE(again.ascent.reached().size(), 4);
        again.beat("jailer");
        QCOMPARE(again.bests.property("newBest"), false);
        QCOMPARE(Climb(folder).ascent.resumesAt(), "oracle");
    }

    void anEditAStandInOrAGuardianOutOfTurnGainsNoGround() {
        const QTemporaryDir folder;
        Climb climb(folder);
        climb.beat("jailer", {"boss.health=4"});
        QCOMPARE(climb.bests.property("rank"), "");
        climb.beat("titan");
        QCOMPARE(climb.bests.property("rank"), "S");
        QVERIFY(!climb.runner.hasFinale());
        climb.runner.setStandIn(anyStandIn(StandInKind::Perfect, 1));
        climb.face("jailer");
        climb.frames.playToEnd();
        QCOMPARE(climb.runner.fight().result(), Result::Victory);
        QCOMPARE(climb.ascent.reached(), QStringList{"jailer"});
    }

    void theDrillsAreLearnedByDoingAndOnlyOnce() {
        const QTemporaryDir folder;
        Climb climb(folder);
        const auto finishes = [&] {
            QCOMPARE(climb.drill(), Ascent::DrillDone);
            climb.frames.wait(2);
            QCoreApplication::processEvents();
        };
        climb.face("dancer");
        climb.frames.wait(6);
        QCOMPARE(climb.drill(), Ascent::AwaitingHeal);
        climb.frames.press(Button::Heal);
        climb.frames.wait(1.2);
        finishes();

        climb.frames.wait(1.2);
        QCOMPARE(climb.drill(), Ascent::AwaitingBlock);
        climb.frames.press(Button::Guard);
        climb.frames.wait(2);
        QCOMPARE(climb.drill(), Ascent::AwaitingParry);
        climb.frames.press(Button::Release);
        const duel::Boss& boss = duel::worldOf(climb.runner.fight()).boss;
        while (boss.phase != Phase::Windup)
            climb.frames.next();
        climb.frames.playTo(boss.phaseSpan.end - toTicks(0.1));
        climb.frames.press(Button::Guard);
        climb.frames.wait(0.4);
        finishes();

        QVERIFY(!climb.runner.drilling());
        QCOMPARE(climb.runner.fight().log().seed, 1U);
        QVERIFY(climb.hitLog.attempts().empty());
        Climb later(folder);
        later.face("titan");
        QVERIFY(!later.runner.drilling());
    }

    void aSkippedDrillComesBackInTheNextRunOnly() {
        const QTemporaryDir folder;
        for (int run = 0; run < 2; ++run) {
            Climb climb(folder);
            climb.face("jailer");
            for (int press = 0; press < 3; ++press) // An impatient player's, all meant for the waking.
                climb.screens.proceed();
            QVERIFY(climb.runner.drilling());
            climb.frames.wait(1.5);
            climb.screens.proceed();
            climb.screens.fight();
            QVERIFY(!climb.runner.drilling());
        }
    }

    void storedRecordsOpenWholeAndADamagedOneCostsOnlyItself() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("settings.ini");
        const std::string stored = "[General]\nversion=1\n[ascent]\nclimbed=2\ntaught=guard healing\n"
                                   "[wins]\njailer=102.5, 2\n";
        for (const bool damaged : {false, true}) {
            writeTextFile(path, stored + (damaged ? "oracle=soon\n" : ""));
            const Climb climb(folder);
            QCOMPARE(climb.settings.startNotice().isEmpty(), !damaged);
            QCOMPARE(climb.ascent.resumesAt(), "dancer");
            QCOMPARE(climb.bests.bestOf("jailer"), "Rank A · 1:42.5");
            QCOMPARE(Settings(path).records(), climb.settings.records());
            QCOMPARE(climb.settings.records().taught.size(), 2U);
        }
    }
};

GOLEM_SUITE(AscentTest)
#include "AscentTest.moc"
