#include "tests/game/duel/rules/CustomBout.h"
#include "tests/support/Suites.h"

using namespace golem;
using namespace golem::test;
using namespace golem::duel;
using enum Button;

namespace {

const Names guarding{"hero.guard.enabled=true", "hero.guard.parry=0.1", "hero.guard.reduction=0.75"};

Names operator+(Names first, const Names& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace

class HeroKitTest : public QObject {
    Q_OBJECT

private slots:
    void anActionThatIsOffDoesNothing() {
        Bout bout = facingHits("{}", 9, {"hero.dodge.enabled=false", "hero.jump.enabled=false"});
        bout.until(100, presses({{1, Dodge}, {2, Jump}, {3, Guard}, {4, Heal}}));
        QCOMPARE(bout.events().size(), 1); // The windup.
        QVERIFY(!bout.world().hero.guardUp && bout.world().hero.healsUsed == 0);
    }

    void staminaIsSpentRefusesAndRefills() {
        Bout bout = facingHits("", 12,
                               {R"(hero.stamina={"max": 50, "regen": 10, "delay": 1})", "hero.dodge.cost=30",
                                "hero.combo.cost=25"});
        bout.until(300, presses({{0, Dodge}, {100, Dodge}, {101, Counter}, {239, Dodge}, {240, Dodge}}));
        QCOMPARE(bout.ticksOf(EventType::Dodge), Ticks({0, 240}));
        QCOMPARE(bout.all(EventType::DodgeRefused)[0].refusal, Refusal::NoStamina);
        QCOMPARE(bout.all(EventType::CounterRefused)[0].refusal, Refusal::NoStamina);
    }

    void aGuardBlocksInPlaceOfAHitAndEarnsNoOpening() {
        Bout bout = facingHits(R"({"damage": 20, "stun": 1}, {"at": 0.5, "blockable": false})", 3, guarding);
        bout.until(300, presses({{10, Guard}}));
        QCOMPARE(bout.all(EventType::Block)[0].damage, 5);
        QCOMPARE(bout.all(EventType::Block)[0].heroHealth, 95);
        QCOMPARE(bout.ticksOf(EventType::Hit), Ticks{180});
        Bout blocked = facingHits("{}", 3, guarding);
        blocked.until(300, presses({{10, Guard}}));
        QCOMPARE(blocked.ticksOf(EventType::Opening) + blocked.ticksOf(EventType::Evade), Ticks());
        QCOMPARE(facingHits("{}", 3, guarding)
                     .until(300, presses({{10, Guard}, {100, Release}}))
                     .ticksOf(EventType::Hit),
                 Ticks{120});
    }

    void aGuardHalvesTheWalk() {
        Bout bout = facingHits("", 12, guarding);
        bout.press(0, Guard).until(121, moving(0, 1));
        QVERIFY(std::abs(bout.apart() - 9) < 1e-6);
    }

    void aBlockThatCannotBePaidForLandsAndStuns() {
        Bout bout = facingHits(R"({}, {"at": 0.25})", 3,
                               guarding + Names{"hero.stamina.max=50", "hero.guard.cost=30"});
        bout.until(200, presses({{10, Guard}}));
        QCOMPARE(bout.ticksOf(EventType::Block), Ticks{120});
        QCOMPARE(bout.all(EventType::Hit)[0].damage, 10);
        QCOMPARE(bout.world().hero.stunned, (Span{150, 270}));
    }

    void aParryStaggersAndCancelsWhatHasNotLeftTheBoss() {
        const std::string hits = R"({"at": 0.1, "parryable": true}, {"at": 0.5},
            {"shape": "disc", "radius": 0.5, "from": "floor", "speed": 5, "active": 3, "blockable": false})";
        const auto raisedOn = [&](Tick tick) {
            return facingHits(hits, 3, guarding).until(260, presses({{tick, Guard}}));
        };
        const Bout parried = raisedOn(121);
        QCOMPARE(parried.ticksOf(EventType::Parry), Ticks{132});
        QCOMPARE(parried.ticksOf(Phase::Stagger), Ticks{132});
        QCOMPARE(parried.all(EventType::Opening)[0].ticks, toTicks(0.8));
        QCOMPARE(parried.ticksOf(EventType::Block), Ticks());
        QCOMPARE(parried.all(EventType::Hit)[0].part, 2);
        QCOMPARE(raisedOn(120).ticksOf(EventType::Parry), Ticks());
    }

    void tappingTheGuardBringsNoParry() {
        const auto parries = [](Tick first) {
            return facingHits(R"({"parryable": true})", 3, guarding)
                .until(200, presses({{first, Guard}, {100, Release}, {115, Guard}}))
                .ticksOf(EventType::Parry);
        };
        QCOMPARE(parries(55), Ticks{120});
        QCOMPARE(parries(56), Ticks());
    }

    void healingEndsAtFullHealthAndAHitSpoilsIt() {
        Bout bout = facingHits("{}", 3, {"hero.heal.charges=2"});
        bout.until(420, presses({{60, Heal}, {150, Heal}, {280, Heal}}));
        QCOMPARE(bout.ticksOf(EventType::Heal), Ticks{270});
        QCOMPARE(bout.all(EventType::Heal)[0].heroHealth, 100);
        QCOMPARE(bout.world().hero.healsLeft(), 0);
    }

    void nothingHitsInTheMercyAfterAHit() {
        Bout bout = facingHits(R"({"active": 1.1, "every": 0, "rollAvoids": false})", 3, {"hero.mercy=0.5"});
        QCOMPARE(bout.until(300).ticksOf(EventType::Hit), Ticks({120, 180, 240}));
    }

    void eachSwingHasItsOwnDamageAndTime() {
        Bout bout =
            facingHits("", 2.5,
                       {"boss.chipDamage=1",
                        R"(hero.combo.swings=[{"damage": 2, "time": 0.25}, {"damage": 9, "time": 0.5}])"});
        bout.until(125, pressing(Counter));
        QCOMPARE(bout.ticksOf(EventType::SwordHit), Ticks({30, 90, 120}));
        QCOMPARE(bout.world().boss.health, 100 - 2 - 9 - 2);
    }

    void poiseBreaksUnlessItRecovers() {
        const auto staggers = [](const char* recovery) {
            return facingHits(
                       "", 2.5,
                       {"boss.chipDamage=1", "boss.poise=12", std::string("boss.poiseRecovery=") + recovery})
                .until(200, pressing(Counter))
                .ticksOf(Phase::Stagger);
        };
        QCOMPARE(staggers("0"), Ticks{108});
        QCOMPARE(staggers("20"), Ticks());
    }
};

GOLEM_SUITE(HeroKitTest)
#include "HeroKitTest.moc"
