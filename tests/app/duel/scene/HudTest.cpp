#include "app/play/frames/QualityChooser.h"
#include "game/duel/DuelFight.h"
#include "game/duel/models/HudModel.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"
#include "tests/support/Suites.h"

using namespace golem;

namespace {

/// A fight stepped by hand, with its HUD.
struct Played {
    explicit Played(const char* preset, const Names& settings = {})
        : runner(withSettings(builtInPreset(preset), settings)) {}

    /// Plays up to and including `tick`, pressing `button` on it.
    HudModel& through(Tick tick, std::optional<Button> button = {}) {
        while (runner.fight().position() < tick)
            runner.stepForward();
        if (button)
            runner.input().press(*button, {});
        runner.stepForward();
        return *model.hud<HudModel>();
    }

    FightRunner runner;
    FightModel model{runner};
};

double number(const HudModel& hud, const char* property) {
    return hud.property(property).toDouble();
}

/// The level that is settled on when each level's frames take so many milliseconds.
FightModel::Quality settle(QualityChooser& chooser, std::array<double, 3> milliseconds, bool mayRise) {
    auto quality = chooser.addFrame(0.01, mayRise);
    for (int frame = 0; frame < 1000; ++frame)
        quality = chooser.addFrame(milliseconds[quality] / 1000, mayRise);
    return quality;
}

class HudTest : public QObject {
    Q_OBJECT

private slots:
    void theKitShowsOnlyWhereThePresetHasIt() {
        Played plain("classic");
        const HudModel& bare = plain.through(1);
        QVERIFY(!bare.canGuard() && !bare.hasStamina() && !bare.hasPoise());
        QCOMPARE(bare.healsLeft(), -1);

        Played kitted("blank", {"hero.stamina.max=100", "hero.dodge.cost=40", "hero.guard.enabled=true",
                                "hero.heal.charges=2", "boss.poise=9"});
        const HudModel& hud = kitted.through(1, Button::Dodge);
        QVERIFY(hud.canGuard() && hud.hasStamina() && hud.hasPoise());
        QCOMPARE(number(hud, "staminaShare"), 0.6);
        QVERIFY(kitted.through(60, Button::Guard).guarding());
        QCOMPARE(kitted.through(70, Button::Heal).healsLeft(), 1);
    }

    void statusFollowsAnIdleHerosFight() {
        Played fight("classic");
        QCOMPARE(fight.model.hud<HudModel>()->status(), "");
        QCOMPARE(fight.through(263).status(), "RED TELEGRAPH — DODGE");
        QCOMPARE(fight.through(264).status(), "SHOCKWAVE");
        QCOMPARE(fight.through(348).status(), "CORE EXPOSED — COUNTER");
        QCOMPARE(fight.through(479).status(), "CORE EXPOSED — COUNTER");
        QCOMPARE(fight.through(480).status(), "THE GOLEM RECOVERS");
        QCOMPARE(fight.through(876).status(), "HIT — KEEP MOVING");
        QCOMPARE(fight.through(1056).status(), "RED TELEGRAPH — DODGE");
    }

    void feedbackIsBriefAndNeverHidesANewerPhase() {
        Played fight("classic");
        QCOMPARE(fight.through(10, Button::Counter).status(), "WAIT FOR THE OPENING");
        QCOMPARE(fight.through(130).status(), "RED TELEGRAPH — DODGE");
        QCOMPARE(fight.through(260, Button::Counter).status(), "WAIT FOR THE OPENING");
        QCOMPARE(fight.through(264).status(), "SHOCKWAVE");
        QCOMPARE(fight.through(348, Button::Counter).status(), "CORE EXPOSED — COUNTER");
    }

    void aCounterCracksTheCoreAndTheBarTrails() {
        Played fight("classic");
        const HudModel& hud = fight.through(360, Button::Counter);
        QCOMPARE(hud.status(), "CORE CRACKED");
        QCOMPARE(number(hud, "bossShare"), 0.82);
        QCOMPARE(number(hud, "bossTrail"), 1.0);
        QCOMPARE(fight.through(520).status(), "STAGGERED");
        QCOMPARE(number(hud, "bossTrail"), 0.82);
    }

    void nothingOfTrialShowsInClassic() {
        Played fight("classic");
        const HudModel& hud = fight.through(900);
        QVERIFY(hud.outcomes().isEmpty() && hud.stageMarks().isEmpty() && !hud.scoreShown() &&
                !hud.usesCombo());
        QCOMPARE(hud.stage(), 0);
    }

    void onlyAFirstSightGivesTheAnswer() {
        Played fresh("trial");
        QCOMPARE(fresh.through(0).status(), "JUMP THE WAVE");
        while (duel::worldOf(fresh.runner.fight()).boss.uses < 3)
            fresh.runner.stepForward();
        QCOMPARE(fresh.model.hud<HudModel>()->status(), "GROUND SLAM");
        QCOMPARE(fresh.model.hud<HudModel>()->outcomes(), QList<bool>({false, false}));

        Played veteran("trial");
        veteran.model.hud<HudModel>()->setTimesSeen([](const std::string&) { return 2; });
        QCOMPARE(veteran.through(0).status(), "GROUND SLAM");
    }

    void theSwitchesShowInTheHud() {
        QCOMPARE(Played("trial").through(0).stageMarks(), QList<qreal>({0.66, 0.33}));
        QVERIFY(Played("trial", {"rules.phases=false"}).through(0).stageMarks().isEmpty());
        QVERIFY(!Played("trial").through(0).scoreShown());
        QVERIFY(Played("trial", {"rules.fairArena=false"}).through(0).scoreShown());
    }

    void autoQualityPicksTheBestLevelThatHolds() {
        const auto picked = [](std::array<double, 3> milliseconds, bool mayRise = true) {
            QualityChooser chooser;
            return settle(chooser, milliseconds, mayRise);
        };
        QCOMPARE(picked({16.7, 16.7, 16.7}), FightModel::High);
        QCOMPARE(picked({8, 16.7, 33}), FightModel::Medium);
        QCOMPARE(picked({12, 35, 90}), FightModel::Low);
        QCOMPARE(picked({50, 90, 200}), FightModel::Low);
        QCOMPARE(picked({5, 5, 5}, false), FightModel::Low);
    }

    void autoQualityFallsInAFightAndStaysDown() {
        QualityChooser chooser;
        QCOMPARE(settle(chooser, {5, 5, 5}, true), FightModel::High);
        QCOMPARE(settle(chooser, {5, 10, 40}, false), FightModel::Medium);
        QCOMPARE(settle(chooser, {5, 5, 5}, true), FightModel::Medium);
    }
};

} // namespace

GOLEM_WINDOW_SUITE(HudTest)
#include "HudTest.moc"
