#include "game/preset/BadInput.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"
#include "tests/game/duel/rules/Bout.h"
#include "tests/support/Suites.h"

using namespace golem;
using namespace golem::test;
using namespace golem::duel;

namespace {

constexpr Tick launch = 120;

/// A boss that stands at the centre, with one attack that winds up for a second. `fields` is JSON.
Bout against(const std::string& fields, double distance, const Names& more = {}) {
    Names settings{R"(attacks.slam={"windup": 1, "strike": 0.5, "recover": 1, )" + fields + "}",
                   "boss.moveSpeed=0", "boss.windupSpeedup=0", "hero.startDistance=" + numberText(distance)};
    settings.insert(settings.end(), more.begin(), more.end());
    return Bout("classic", settings);
}

Ticks hitsOn(Bout bout, const Inputs& player = [](const World&) { return Input(); }) {
    return bout.until(290, player).ticksOf(EventType::Hit);
}

Inputs pressingOn(Tick tick, Button button, double forward = 0) {
    return
        [=](const World& world) { return world.tick == tick ? moving(0, forward).press(button) : Input(); };
}

/// Stands through the first tick, so that it is aimed at.
Inputs leavingFor(Vec2 spot) {
    return [=](const World& world) { return world.tick == 0 ? Input() : walkingTo(world, spot); };
}

const std::string sweep = R"("kind": "sweep", "radius": 5, "arc": 90)";
const std::string charge = R"("kind": "charge", "speed": 12, "width": 4)";

} // namespace

class OwnBossRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aSectorIncludesItsRimAndItsEdges() {
        for (int degrees = 0; degrees <= 180; ++degrees)
            QVERIFY(std::abs(cosineOf(degrees) - std::cos(degrees * std::numbers::pi / 180)) < 1e-13);
        const Shape quarter = Shape::sector({}, {0, 1}, 5, 90);
        for (const Vec2 inside : {Vec2{0, 5}, Vec2{3, 3}, Vec2{-3, 3}})
            QVERIFY(quarter.contains(inside));
        for (const Vec2 outside : {Vec2{0, 5.001}, Vec2{3.001, 3}, Vec2{-3.001, 3}, Vec2{0, -1}})
            QVERIFY(!quarter.contains(outside));
        QVERIFY(Shape::sector({}, {0, 1}, 5, 360).contains({0, -5}));
    }

    void aSweepHurtsItsArcAllThroughTheStrike() {
        QCOMPARE(hitsOn(against(sweep, 5)), Ticks{launch});
        QCOMPARE(hitsOn(against(sweep, 5.001)), Ticks{});
        const auto stepsInOn = [](Tick tick) {
            return hitsOn(against(sweep, 5.04),
                          [=](const World& world) { return moving(0, world.tick == tick); });
        };
        QCOMPARE(stepsInOn(launch + 59), Ticks{launch + 59});
        QCOMPARE(stepsInOn(launch + 60), Ticks{});
    }

    void aSweepFollowsTheHeroUntilItLocksOn() {
        QCOMPARE(hitsOn(against(sweep, 3), leavingFor({3, 2})), Ticks{launch});
        QCOMPARE(hitsOn(against(sweep + R"(, "lockOn": 1)", 3), leavingFor({3, 2})), Ticks{});
    }

    void anAimStopsOnTheTickThatItLocks() {
        for (const std::string& kind : {charge, std::string(R"("kind": "beam")")}) {
            Bout tracking = against(kind + R"(, "tracks": true, "lockOn": 0.25)", 8);
            const Vec2 earlier = tracking.until(launch - 31, moving(1, 0)).world().hazards[0].heading;
            const Vec2 locked = tracking.until(launch - 30, moving(1, 0)).world().hazards[0].heading;
            QVERIFY(locked != earlier && locked == -tracking.world().towardBoss());
            QVERIFY(tracking.until(launch + 5, moving(1, 0)).world().hazards[0].heading == locked);
            QVERIFY(against(kind, 8).until(launch, moving(1, 0)).world().hazards[0].heading == (Vec2{0, 1}));
        }
    }

    void aSlamStopsWalkingWhenItLocksOn() {
        Bout bout = against(R"("lockOn": 0.5)", 10, {"boss.moveSpeed=2"});
        QCOMPARE(bout.until(launch).world().boss.position.z, 1.0);
    }

    void aChargeHitsAsItsBodyArrives() {
        // It runs 0.1 a tick, 6 in all, with 1.8 of body and one tick's run ahead of it.
        QCOMPARE(hitsOn(against(charge, 5)), Ticks{launch + 30});
        QCOMPARE(hitsOn(against(charge, 7.9)), Ticks{launch + 59});
        QCOMPARE(hitsOn(against(charge, 7.901)), Ticks{});
        QCOMPARE(hitsOn(against(charge, 5), leavingFor({1.9, 5})).size(), 1);
        QCOMPARE(hitsOn(against(charge, 5), leavingFor({2.1, 5})), Ticks{});
        QCOMPARE(against(charge, 10).until(290).world().boss.position.z, 6.0);
    }

    void aChargeStopsAtTheEdgeAndSkipsNobody() {
        for (const double distance : {3.0, 6.3, 13.0}) {
            Bout bout = against(R"("kind": "charge", "speed": 100, "width": 0.2)", distance);
            QCOMPARE(bout.until(290).all(EventType::Hit).size(), 1);
            QCOMPARE(bout.world().boss.position.z, 13 - 1.8);
        }
    }

    void aRollPassesThroughACharge() {
        Bout bout = against(charge, 5);
        bout.until(290, pressingOn(launch + 10, Button::Dodge, 1));
        QCOMPARE(bout.ticksOf(EventType::Evade), Ticks{launch + 60});
        QVERIFY(bout.world().hero.position.z < bout.world().boss.position.z);
    }

    void eachAttackSaysWhatAvoidsIt() {
        const auto isHit = [](const Names& settings, Button button) {
            Names all{"attacks.slam.strike=0.1"};
            all.insert(all.end(), settings.begin(), settings.end());
            return !hitsOn(against(sweep, 4, all), pressingOn(launch - 20, button, button == Button::Dodge))
                        .empty();
        };
        QVERIFY(isHit({}, Button::Jump));
        QVERIFY(!isHit({"attacks.slam.jumpAvoids=true"}, Button::Jump));
        QVERIFY(isHit({"attacks.slam.jumpAvoids=true", "attacks.slam.height=1.4"}, Button::Jump));
        QVERIFY(!isHit({}, Button::Dodge));
        QVERIFY(isHit({"attacks.slam.rollAvoids=false"}, Button::Dodge));
    }

    void anyAttackThatMissesCanOpenTheCore() {
        const std::string opening = sweep + R"(, "opens": true, "opening": 0.5)";
        QCOMPARE(against(sweep, 6).until(290).ticksOf(EventType::Opening), Ticks{});
        QCOMPARE(against(opening, 4).until(290).ticksOf(EventType::Opening), Ticks{});
        for (const auto& [tick, lands] : {std::pair{180, false}, {181, true}, {239, true}, {240, false}})
            QCOMPARE(against(opening, 6).press(tick, Button::Counter).world().boss.health < 100, lands);
    }

    void aRollProtectsOnlyAfterItsStartUp() {
        // The slam is judged on tick 180; the start-up is 12 ticks and the invulnerability 66.
        for (const auto& [tick, safe] : {std::pair{102, false}, {103, true}, {168, true}, {169, false}})
            QCOMPARE(hitsOn(against(R"("radius": 20)", 4, {"hero.dodge.startup=0.1"}),
                            pressingOn(tick, Button::Dodge))
                         .empty(),
                     safe);
    }

    void aRollsRecoveryRootsTheHero() {
        const Names slow{"hero.dodge.recovery=0.25", "hero.dodge.invulnerable=0", "hero.dodge.cooldown=0"};
        constexpr Tick free = 42 + 30;
        Bout bout = against(sweep, 6, slow);
        const Vec2 rolledTo = bout.press(0, Button::Dodge).until(42).world().hero.position;
        QVERIFY(bout.until(free, moving(1, 0).press(Button::Jump)).world().hero.position == rolledTo);
        QVERIFY(bout.until(free + 1, moving(1, 0).press(Button::Jump)).world().hero.position != rolledTo);
        QCOMPARE(bout.ticksOf(EventType::Jump), Ticks{free});
        QCOMPARE(against(sweep, 6, slow).until(100, pressing(Button::Dodge)).ticksOf(EventType::Dodge),
                 (Ticks{0, free}));
        QCOMPARE(against(R"("radius": 1)", 6, slow)
                     .press(170, Button::Dodge)
                     .until(290, pressing(Button::Counter))
                     .ticksOf(EventType::Counter),
                 Ticks{170 + free});
    }

    void chipDamageLandsOutsideOpeningsButNotInARoar() {
        Bout bout("trial", {"boss.chipDamage=0.5", "hero.startDistance=2", "hero.health=100000",
                            "hero.swordReach=50"});
        QCOMPARE(bout.press(0, Button::Counter).until(43).world().boss.health, 98.5);
        bout.until(toTicks(60), pressing(Button::Counter));
        QVERIFY(!bout.all(EventType::SwordGlance).empty());
        for (const Event& event : bout.all(EventType::SwordGlance))
            QVERIFY(event.phase == Phase::Reel || event.phase == Phase::Transition);
        for (const Event& event : bout.all(EventType::SwordHit))
            QCOMPARE(event.damage, event.phase == Phase::Stun ? 3 : 1.5);
    }

    void exportTargetsAreSavedButAreNoPartOfTheEncounter() {
        const Preset preset = withSettings(builtInPreset("classic"), {R"(exports=["../game/boss.gd"])"});
        QVERIFY(presetFromJson(presetToJson(preset)).at("exports") == Value(Names{"../game/boss.gd"}));
        QCOMPARE(std::ranges::count(preset.activeSlots(), "exports", &Slot::path), 0);
        for (const char* bad : {"exports=boss.gd", "exports=[1]", "exports={}", R"(exports=[""])"})
            QVERIFY_THROWS_EXCEPTION(BadInput, withSettings(preset, {bad}));
    }
};

GOLEM_SUITE(OwnBossRulesTest)
#include "OwnBossRulesTest.moc"
