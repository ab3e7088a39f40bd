#include "game/duel/analysis/ChoiceChances.h"
#include "game/duel/players/Batch.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"
#include "tests/game/duel/rules/CustomBout.h"
#include "tests/support/Suites.h"

using namespace golem;
using namespace golem::test;
using namespace golem::duel;

namespace {

/// Three harmless attacks, `a`, `b` and `c`, of half a second, with half a second's gap.
Bout choosing(const char* order, const std::string& rows, double distance, const Names& more = {}) {
    const std::string taunt = R"({"kind": "custom", "windup": 0.25, "strike": 0.125, "recover": 0.125,
                                  "opens": false, "moveSpeed": 0, "hits": []})";
    Names settings{"attacks.a=" + taunt,
                   "attacks.b=" + taunt,
                   "attacks.c=" + taunt,
                   "boss.minWindup=0",
                   "stages=[{\"order\": \"" + std::string(order) + "\", \"choices\": [" + rows + "]}]",
                   "hero.startDistance=" + numberText(distance)};
    settings.insert(settings.end(), more.begin(), more.end());
    return Bout("blank", settings);
}

/// The first letter of each attack begun.
QString begun(const Bout& bout) {
    QString letters;
    for (const Event& windup : bout.all(Phase::Windup))
        letters += bout.tuning().attackNames[windup.attack][0];
    return letters;
}

} // namespace

class ChoosingTest : public QObject {
    Q_OBJECT

private slots:
    void drawsFollowTheWeightsOfTheRowsThatFit() {
        Bout bout = choosing("weighted", R"({"attack": "a", "weight": 3}, {"attack": "b"},
                                            {"attack": "c", "weight": 9, "maxRange": 4})",
                             8);
        const QString letters = begun(bout.until(toTicks(590)));
        QCOMPARE(letters.size(), 590);
        QCOMPARE(letters.count('c'), 0);
        QVERIFY(std::abs(letters.count('a') / 590.0 - 0.75) < 0.05);

        const std::vector<ChoiceBand> bands = choiceBands(bout.tuning(), 0);
        QCOMPARE(bands.size(), 2);
        QCOMPARE(bands[0].chances[2], 9 / 13.0);
        QCOMPARE(bands[1].chances[0], 0.75);
    }

    void rangesIncludeTheirEnds() {
        const std::string rows = R"({"attack": "a", "minRange": 4, "maxRange": 6}, {"attack": "b"})";
        for (const auto& [distance, attack] : {std::pair{3.99, "b"}, {4, "a"}, {6, "a"}, {6.01, "b"}})
            QCOMPARE(begun(choosing("first", rows, distance).until(1)), attack);
    }

    void cooldownsRunFromTheStartOfTheAttack() {
        QCOMPARE(begun(choosing("first", R"({"attack": "a", "cooldown": 3}, {"attack": "b"})", 8).until(840)),
                 "abbabba");
        QCOMPARE(
            begun(choosing("first", R"({"attack": "a", "readyAfter": 2}, {"attack": "b"})", 8).until(480)),
            "bbaa");
    }

    void whileNothingFitsItMovesIntoRange() {
        Bout near = choosing("first", R"({"attack": "a", "maxRange": 4})", 10);
        QVERIFY(std::abs(near.until(200).ticksOf(Phase::Windup)[0] - 120) <= 1); // 6 units at 6 a second.
        Bout far = choosing("first", R"({"attack": "a", "minRange": 6})", 3);
        QVERIFY(std::abs(far.until(100).ticksOf(Phase::Windup)[0] - 60) <= 1);
        QVERIFY(choiceBands(far.tuning(), 0)[0].nothingFits());
    }

    void itDoesNotWaitOnARowThatCannotFit() {
        QCOMPARE(
            begun(choosing("first", R"({"attack": "b", "side": "behind"}, {"attack": "a", "maxRange": 4})", 8)
                      .until(100)),
            "a");
        QCOMPARE(
            begun(choosing("first", R"({"attack": "b", "maxRange": 1}, {"attack": "a", "minRange": 9})", 4)
                      .until(130)),
            "a");
    }

    void switchingPhasesOffLeavesItSomethingToDo() {
        Bout bout = choosing("first", R"({"attack": "a"})", 8,
                             {R"(stages=[{"pattern": ["c"]},
            {"threshold": 0.9, "order": "first", "choices": [{"attack": "a"}, {"attack": "b"}]}])",
                              "boss.startHealth=0.5"});
        bout.until(10).revise(withSettings(bout.log().revisions[0].preset, {"rules.phases=false"}));
        QCOMPARE(begun(bout.until(300)), "acc");
    }

    void deathsByContactAreCounted() {
        const Preset preset =
            withSettings(builtInPreset("blank"), {"boss.contactDamage=100", "boss.stopDistance=0"});
        const auto causes =
            playtest::runBatch(preset, {.player = StandInKind::Idle, .fights = 3}).causesOfDeath();
        QCOMPARE(causes.back().name, "contact");
        QCOMPARE(causes.back().deaths.share(), 1);
    }

    void perfectStepsAsideFromABodyThatHurts() {
        const Preset preset = withSettings(builtInPreset("blank"),
                                           {"boss.contactDamage=50", "boss.chipDamage=1",
                                            "attacks.swipe.hits=[]", "attacks.swipe.advance.distance=4"});
        const Fight fight(playtest::logOf(preset, {.player = StandInKind::Perfect, .fights = 1}, {}));
        QCOMPARE(fight.result(), Result::Victory);
        QCOMPARE(worldOf(fight).hero.health, 100);
    }

    void perfectUsesEachDefenceWhereNothingElseWorks() {
        for (const auto& [only, event] :
             {std::pair{R"("jumpAvoids": true, "blockable": false)", EventType::Jump},
              {R"("parryable": true, "blockable": false)", EventType::Parry},
              {R"("blockable": true)", EventType::Block}}) {
            const Preset preset = withSettings(
                builtInPreset("blank"),
                {"hero.guard.enabled=true", "hero.guard.parry=0.2",
                 std::string(R"(attacks.swipe.hits=[{"shape": "disc", "radius": 40, "rollAvoids": false, )") +
                     only + "}]"});
            const Fight fight(playtest::logOf(
                preset, {.player = StandInKind::Perfect, .fights = 1, .timeLimit = toTicks(10)}, {}));
            QVERIFY(std::ranges::count(fight.events(), event, &Event::type) > 1);
            QCOMPARE(worldOf(fight).hero.health, 100);
        }
    }

    void anApproachIsGivenUpAfterThreeSeconds() {
        const std::string rows =
            R"({"attack": "b", "readyAfter": 1}, {"attack": "a", "maxRange": 4, "approach": true})";
        QCOMPARE(begun(choosing("first", rows, 13).until(200)), "a");
        Bout stuck = choosing("first", rows, 13, {"boss.moveSpeed=0"});
        QCOMPARE(stuck.until(400).ticksOf(Phase::Windup), Ticks{361});
        QCOMPARE(begun(stuck), "b");
    }

    void aBossThatTurnsSlowlyCanBeGotBehind() {
        Bout bout = choosing("first", R"({"attack": "a", "side": "behind"}, {"attack": "b", "side": "flank"},
                                         {"attack": "c", "side": "front"})",
                             3, {"boss.turnRate=0"});
        const auto tour = [](const World& world) {
            return walkingTo(world, world.tick < 120 ? Vec2{3, 0} : Vec2{0.1, -3});
        };
        QCOMPARE(begun(bout.until(300, tour)), "cba");
    }

    void aReactionCutsTheGapShort() {
        const Names patient{"boss.gap=10", "hero.heal.charges=1", "boss.chipDamage=1",
                            "boss.retaliateAfter=2"};
        const std::string rows =
            R"({"attack": "a"}, {"attack": "b", "when": "heroHeals", "cooldown": 5}, {"attack": "c", "when": "struck"})";
        Bout healer = choosing("weighted", rows, 2.5, patient);
        QCOMPARE(begun(healer.until(500, presses({{200, Button::Heal}}))), "ab");
        QCOMPARE(healer.ticksOf(Phase::Windup)[1], 201);
        Bout striker = choosing("weighted", rows, 2.5, patient);
        QCOMPARE(begun(striker.until(299, presses({{200, Button::Counter}}))), "a");
        QCOMPARE(begun(striker.until(500, presses({{300, Button::Counter}}))), "ac");
    }

    void aFollowUpBeginsAsTheStrikeEndsAndAChainStopsAtEight() {
        Bout bout = choosing(
            "first", R"({"attack": "a"})", 8,
            {R"(attacks.a.followUps=[{"attack": "c", "maxRange": 7}, {"attack": "c", "chance": 0}, {"attack": "b"}])",
             R"(attacks.b.followUps=[{"attack": "b"}])", "attacks.a.opens=true"});
        QCOMPARE(begun(bout.until(440)), "abbbbbbba");
        QCOMPARE(bout.ticksOf(Phase::Windup)[1], 45);
        QCOMPARE(bout.ticksOf(EventType::Opening), Ticks());
    }

    void aStageHasItsOwnOpenerGapAndSpeed() {
        Bout bout = choosing("first", R"({"attack": "a"})", 8,
                             {"stages.0.opener=c", "stages.0.gap=1", "stages.0.speed=0.5"});
        QCOMPARE(begun(bout.until(500)), "caa");
        QCOMPARE(bout.ticksOf(Phase::Windup), Ticks({0, 240, 480}));
        QCOMPARE(facingHits(R"({"at": 0.5})", 3, {"stages.0.speed=2"}).until(150).ticksOf(EventType::Hit),
                 Ticks{90});
    }

    void jitterLengthensGapsWithinItsLimit() {
        QSet<Tick> lengths;
        for (const Event& gap :
             choosing("first", R"({"attack": "a"})", 8, {"boss.gapJitter=0.5"}).until(6000).all(Phase::Gap))
            lengths << gap.ticks;
        QVERIFY(lengths.size() > 10);
        QVERIFY(std::ranges::min(lengths) >= 60 && std::ranges::max(lengths) <= 120);
    }

    void itChasesCirclesOrRoamsThroughTheGap() {
        const auto after = [](const char* move) {
            return choosing("first", R"({"attack": "a"})", 8, {std::string("boss.gapMove=") + move})
                .until(120);
        };
        QCOMPARE(after("stand").world().boss.position, Vec2());
        QVERIFY(std::abs(after("chase").apart() - 5) < 0.01);
        QVERIFY(std::abs(after("circle").apart() - 8) < 0.01 &&
                length(after("circle").world().boss.position) > 2.9);
        QVERIFY(length(after("roam").world().boss.position) > 1);
    }

    void itsBodyHurtsOnceASecond() {
        Bout bout = choosing("first", R"({"attack": "a"})", 1.8, {"boss.contactDamage=4"});
        QCOMPARE(bout.until(250).ticksOf(EventType::Hit), Ticks({0, 120, 240}));
        QCOMPARE(bout.all(EventType::Hit)[0].attack, contactAttack);
    }
};

GOLEM_SUITE(ChoosingTest)
#include "ChoosingTest.moc"
