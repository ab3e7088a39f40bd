#include "app/threefold/results/Journey.h"
#include "app/common/settings/Settings.h"
#include "app/duel/results/ResultModel.h"
#include "game/threefold/ThreefoldRuleSet.h"
#include "game/threefold/rules/World.h"
#include "tests/app/duel/results/PlayerSession.h"
#include "tests/support/Suites.h"

#include <QTemporaryDir>

using namespace golem;

namespace {

/// Threefold, with a stand-in's hands on the player's own controls.
struct Evening : test::PlayerSession {
    explicit Evening(const QTemporaryDir& folder)
        : PlayerSession(folder.filePath("hit-log.jsonl"), builtInPreset("threefold")),
          settings(folder.filePath("settings.ini")) {}

    const threefold::Progress& progress() const { return threefold::worldOf(runner.fight()).progress; }

    void playUntil(const std::function<bool()>& done) {
        while (!done() && !runner.fight().over()) {
            const Input input = hands(runner.fight());
            runner.input().move(input.right / 100.0, input.forward / 100.0, Moment());
            for (const Button button : {Button::Attack, Button::Dissolve, Button::Condense})
                if (input.pressed(button))
                    frames.press(button);
            frames.playTo(runner.fight().position() + 1);
        }
        runner.input().clear();
    }

    void playUntilItScores() {
        playUntil([this, before = progress().score] { return progress().score > before; });
    }

    Settings settings;
    Journey journey{runner, settings};
    StandInInput hands = anyStandIn(StandInKind::Expert, 1);
};

} // namespace

class JourneyTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelIsReachedLostRetriedAndContinuedAnotherDay() {
        const QTemporaryDir folder;
        int best = 0;
        {
            Evening game(folder);
            const ResultModel lessons(game.runner, game.hitLog);
            game.runner.start();
            game.playUntil([&] { return game.journey.level() == 2; });
            const threefold::Progress entered = game.progress();
            QCOMPARE(Settings(folder.filePath("settings.ini")).records(), (Records{entered.score, 2}));
            game.frames.playTo(game.runner.fight().position() + toTicks(1));
            QCOMPARE(game.journey.property("card"), 1.0);

            game.runner.input().move(1, 0, Moment());
            game.frames.playToEnd();
            QCOMPARE(game.runner.fight().result(), Result::Defeat);
            QCOMPARE(game.journey.property("card"), 0.0);
            QCOMPARE(game.journey.spawnersDestroyed(), "0 / 3");
            QVERIFY(game.journey.newBest());

            game.runner.start(game.runner.fight().retryPoint());
            QCOMPARE(game.progress(), entered);
            QCOMPARE(game.journey.defeats(), 1);
            game.playUntilItScores();
            best = game.progress().score;
            QVERIFY(best > entered.score);
            QVERIFY(game.hitLog.attempts().empty());
            QCOMPARE(lessons.property("time"), QString());
        }
        Evening game(folder);
        QCOMPARE(game.journey.bestScore(), best);
        game.journey.continueFromFurthest();
        QCOMPARE(game.progress(), threefold::Progress{.level = 1});
        QCOMPARE(game.journey.defeats(), 0);
        game.playUntilItScores();
        QVERIFY(game.journey.earning() && !game.journey.newBest());
    }

    void practiceEarnsNothing() {
        using Aid = void (*)(Evening&);
        const std::array<Aid, 9> aids{
            [](Evening& game) { game.runner.setStandIn(anyStandIn(StandInKind::Expert, 1)); },
            [](Evening& game) { game.runner.setInvincible(true); },
            [](Evening& game) { game.runner.setSpeed(0.5); },
            [](Evening& game) { game.runner.stepForward(); },
            [](Evening& game) {
                game.runner.setPreset(withSettings(game.runner.preset(), {"hero.health=500"}));
            },
            [](Evening& game) {
                game.runner.setPreset(withSettings(game.runner.preset(), {"hero.health=500"}));
                game.runner.start();
            },
            [](Evening& game) { game.runner.start(threefold::startAt({.level = 1})); },
            [](Evening& game) { game.runner.start(threefold::startAt({.score = 9000})); },
            [](Evening& game) {
                game.runner.seek(5);
                game.runner.takeOver();
            }};
        for (const Aid& aid : aids) {
            const QTemporaryDir folder;
            Evening game(folder);
            game.play(10);
            aid(game);
            game.runner.setPaused(false);
            game.playUntilItScores();
            QVERIFY2(game.progress().score > 0, qPrintable(QString::number(&aid - aids.data())));
            QVERIFY(!game.journey.earning());
            game.runner.review(game.runner.fight().log());
            game.runner.setPaused(false);
            game.frames.playToEnd();
            game.runner.wait();
            QCOMPARE(game.settings.records(), Records());
        }
    }

    void aRetryDoesNotLaunderWhatAnAidWon() {
        const QTemporaryDir folder;
        Evening game(folder);
        game.runner.setInvincible(true);
        game.runner.start();
        game.playUntil([&] { return game.journey.level() == 2; });
        game.runner.setInvincible(false);
        game.runner.start(game.runner.fight().retryPoint());
        game.playUntilItScores();
        game.runner.wait();
        QCOMPARE(game.settings.records(), Records());
    }

    void aPauseAndTheGameSpeedSettingStillCount() {
        const QTemporaryDir folder;
        Evening game(folder);
        game.runner.setGameSpeed(0.5);
        game.play(10);
        game.runner.setPaused(true);
        game.runner.setPaused(false);
        game.playUntilItScores();
        game.runner.setPaused(true);
        QVERIFY(game.progress().score > 0);
        QCOMPARE(game.settings.records().bestScore, game.progress().score);
    }
};

GOLEM_SUITE(JourneyTest)
#include "JourneyTest.moc"
