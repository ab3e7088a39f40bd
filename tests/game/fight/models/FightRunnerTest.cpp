#include "game/fight/models/FightRunner.h"

#include "tests/support/ScriptedHero.h"
#include "tests/support/Suites.h"

#include <QSignalSpy>

using namespace golem;
using Mode = FightRunner::Mode;

namespace {

Moment at(double seconds) {
    return Moment() + std::chrono::duration_cast<Moment::duration>(std::chrono::duration<double>(seconds));
}

/// A runner on a clock that the test winds.
struct Rig {
    FightRunner runner{builtInPreset("classic")};
    double now = 0;

    /// The extra microsecond keeps the last tick from falling just short.
    void run(double seconds, int framesPerSecond = 60) {
        runner.advance(at(now));
        for (long frame = std::lround(seconds * framesPerSecond); frame > 0; --frame)
            runner.advance(at(now += 1.0 / framesPerSecond));
        runner.advance(at(now += 1e-6));
    }

    void play(double seconds) {
        runner.start();
        run(seconds);
    }

    Tick position() const { return runner.fight().position(); }

    std::vector<Tick> ticksOf(EventType type) const {
        std::vector<Tick> ticks;
        for (const Event& event : runner.fight().events())
            if (event.type == type)
                ticks.push_back(event.tick);
        return ticks;
    }
};

} // namespace

class FightRunnerTest : public QObject {
    Q_OBJECT

private slots:
    void everyFrameRateGivesTheSameFight() {
        std::vector<FightLog> logs;
        for (const int rate : {10, 20, 60, 144, 240}) {
            Rig rig;
            rig.runner.start();
            InputQueue& input = rig.runner.input();
            input.move(0, 1, at(0.504));
            input.move(0, 0, at(1.004));
            input.press(Button::Dodge, at(2.604));
            input.press(Button::Counter, at(3.204));
            input.press(Button::Jump, at(4.004)); // After the counter's hit-stop.
            rig.run(10, rate);
            QCOMPARE(rig.ticksOf(EventType::Dodge), std::vector<Tick>{312});
            QCOMPARE(rig.ticksOf(EventType::Counter), std::vector<Tick>{384});
            QCOMPARE(rig.ticksOf(EventType::Jump), std::vector<Tick>{473});
            logs.push_back(rig.runner.fight().log());
            QVERIFY(logs.back() == logs.front());
        }
    }

    void aStallPlaysNoBurstAndKeepsThePress() {
        Rig rig;
        rig.play(1);
        rig.runner.input().press(Button::Jump, at(1.5));
        rig.runner.advance(at(3));
        QCOMPARE(rig.position(), 132);
        QCOMPARE(rig.ticksOf(EventType::Jump), std::vector<Tick>{120});
    }

    void aTapWithinOneTickCounts() {
        InputQueue queue;
        queue.move(1, 0, at(0.001));
        queue.move(0, 0, at(0.002));
        QCOMPARE(queue.take(at(0.008)), Input().move(1, 0));
        QCOMPARE(queue.take(at(0.016)), Input());
    }

    void aPauseStopsTimeAndDropsPresses() {
        Rig rig;
        rig.play(1);
        rig.runner.setPaused(true);
        rig.runner.input().press(Button::Dodge, at(1.2));
        rig.run(5);
        QVERIFY(!rig.runner.animating());
        rig.runner.play();
        rig.run(1);
        QCOMPARE(rig.position(), 240);
        QVERIFY(rig.ticksOf(EventType::Dodge).empty());
    }

    void speedChangesOnlyTheClock() {
        for (const double speed : {0.1, 0.5, 2.0}) {
            Rig rig;
            rig.runner.setSpeed(speed);
            rig.play(2);
            QCOMPARE(rig.position(), toTicks(2 * speed));
        }
    }

    void steppingGoesBothWaysAndPastTheEnd() {
        Rig rig;
        rig.play(1);
        const duel::World before = duel::worldOf(rig.runner.fight());
        rig.runner.stepBack();
        QCOMPARE(rig.position(), 119);
        QVERIFY(rig.runner.paused());
        rig.runner.stepForward();
        QVERIFY(duel::worldOf(rig.runner.fight()) == before);
        rig.runner.stepForward();
        QCOMPARE(rig.runner.fight().length(), 121);
        QVERIFY(rig.runner.paused());
    }

    void aReviewStopsAtTheEndAndPlayGoesOnLive() {
        Rig rig;
        rig.play(2);
        rig.runner.seek(100);
        rig.run(3);
        QCOMPARE(rig.position(), 240);
        QVERIFY(!rig.runner.playing());
        rig.runner.play();
        rig.run(0.5);
        QCOMPARE(rig.runner.mode(), Mode::Live);
        QCOMPARE(rig.position(), 300);
    }

    void playShowsAFinishedFightAgain() {
        Rig rig;
        rig.play(30);
        QVERIFY(!rig.runner.animating());
        rig.runner.play();
        rig.run(1);
        QCOMPARE(rig.position(), 120);
        QCOMPARE(rig.runner.fight().length(), 2461);
    }

    void aLoopStaysInItsRange() {
        Rig rig;
        rig.play(5);
        rig.runner.setLoop(Span{120, 180});
        for (int frame = 1; frame <= 100; ++frame) {
            rig.run(1.0 / 60);
            QCOMPARE(rig.position(), 121 + (2 * frame - 1) % 60);
        }
        QCOMPARE(rig.runner.fight().length(), 600);
    }

    void aTakeOverUsesTheEditsMadeWhileReviewing() {
        Rig rig;
        rig.play(8);
        rig.runner.seek(100);
        Preset edited = rig.runner.preset();
        edited.set("attacks.slam.strike", 0.2);
        rig.runner.setPreset(edited);
        QCOMPARE(rig.runner.fight().length(), 952); // Less one hit-stop.
        const QSignalSpy lost(&rig.runner, &FightRunner::aboutToLoseFight);
        rig.runner.takeOver();
        QCOMPARE(lost.size(), 1);
        QCOMPARE(rig.runner.fight().length(), 100);
        rig.run(2);
        QCOMPARE(rig.ticksOf(EventType::Impact), std::vector<Tick>{288});
        QVERIFY(Fight(rig.runner.fight().log()).events() == rig.runner.fight().events());
    }

    void anInvincibleHeroIsHitForNothing() {
        Rig rig;
        rig.runner.setInvincible(true);
        rig.runner.start(duel::startAt(0.4));
        rig.run(30);
        QVERIFY(rig.ticksOf(EventType::Hit).size() > 4);
        QCOMPARE(duel::worldOf(rig.runner.fight()).hero.health, 100.0);
        QCOMPARE(duel::worldOf(Fight(rig.runner.fight().log())).boss.health, 40.0);
    }

    void aMomentLoopsSlowlyUntilTheNextFight() {
        for (const Tick hit : {876, 2460}) { // The second ends the fight.
            Rig rig;
            rig.play(22);
            int seen = 0;
            connect(&rig.runner, &FightRunner::happened,
                    [&](const Event& event) { seen += event.type == EventType::Hit; });
            rig.runner.showMoment(hit);
            QVERIFY(rig.runner.hitShapesShown());
            rig.run(4.6);
            QCOMPARE(seen, 1);
            QVERIFY(rig.position() > hit);
            rig.run(5.5);
            QCOMPARE(seen, 2);
            rig.runner.start();
            QCOMPARE(rig.runner.speed(), 1.0);
            QVERIFY(!rig.runner.hitShapesShown() && !rig.runner.loop());
        }
    }

    void seekingGivesTheWorldThatWasPlayed() {
        FightRunner runner(builtInPreset("trial"));
        runner.review(test::scriptedFight(runner.preset(), toTicks(40)));
        std::vector<duel::World> worlds;
        for (; !runner.fight().atEnd(); runner.stepForward())
            worlds.push_back(duel::worldOf(runner.fight()));
        Random random(1, Random::Stream::Cosmetic);
        for (int seeks = 0; seeks < 100; ++seeks) {
            const int tick = random.below(int(worlds.size()));
            runner.seek(tick);
            QVERIFY(duel::worldOf(runner.fight()) == worlds[tick]);
        }
    }
};

GOLEM_SUITE(FightRunnerTest)
#include "FightRunnerTest.moc"
