#include "tests/game/threefold/Street.h"
#include "tests/support/Suites.h"

using namespace golem;
using namespace golem::test;
using namespace golem::threefold;
using enum EnemyKind;
using Ticks = std::vector<Tick>;

namespace {

constexpr double hair = 1e-6;

Input held(double right, double forward = 0) {
    return Input().move(right, forward);
}

} // namespace

class CombatTest : public QObject {
    Q_OBJECT

private slots:
    void anEnemyChangesStateAtEachRadius() {
        for (const EnemyKind kind : {Wanderer, Stalker, Grim}) {
            Street street;
            const EnemyTuning& values = street.tuning.of(kind);
            Enemy& enemy = street.add(kind, {20, 0});
            const auto stateAt = [&](double away) {
                enemy.position = street.hero.position + Vec2{0.96, 0.28} * away;
                street.play(1);
                return enemy.state;
            };
            QCOMPARE(stateAt(values.chaseRadius + hair), EnemyState::Idle);
            QCOMPARE(stateAt(values.chaseRadius), EnemyState::Chasing);
            QCOMPARE(stateAt(values.attackRadius + hair), EnemyState::Chasing);
            QCOMPARE(enemy.stateBegan, 1);
            QCOMPARE(stateAt(values.attackRadius), EnemyState::Attacking);
            QCOMPARE(stateAt(values.attackRadius + hair), EnemyState::Chasing);
            QCOMPARE(stateAt(values.chaseRadius + hair), EnemyState::Idle);
        }
    }

    void itDriftsWhileIdleAndChasesFaster() {
        Street street;
        const Enemy& distant = street.add(Wanderer, {20, 0});
        const Enemy& close = street.add(Wanderer, {-6, 0});
        street.play(120);
        QCOMPARE(distant.position.x, 60 - 0.8);
        QCOMPARE(close.position.x, 34 + 2.0);
    }

    void damageComesOnceASecondAfterTheWindup() {
        Street street;
        street.add(Grim, {2.5, 0});
        street.play(480);
        QCOMPARE(street.ticksOf(EventType::EnemyWindup), (Ticks{0, 120, 240, 360}));
        QCOMPARE(street.ticksOf(EventType::HeroHit), (Ticks{108, 228, 348, 468}));
        QCOMPARE(street.hero.health, 100 - 4 * 12.0);
    }

    void steppingOutCancelsABlowAndNeverHastensOne() {
        Street street({"enemies.grim.windup=0.1"});
        Enemy& grim = street.add(Grim, {2.5, 0});
        const auto stepOutAndIn = [&] {
            grim.position.x += 3;
            street.play(1);
            grim.position.x -= 3;
        };
        street.play(11);
        stepOutAndIn();
        street.play(20);
        stepOutAndIn();
        street.play(120);
        QCOMPARE(street.ticksOf(EventType::HeroHit), (Ticks{24, 144}));
    }

    void hitShapesExistOnlyInAnAttack() {
        Street street({"hero.attack.damage=1"});
        const Enemy& enemy = street.add(Grim, {4, 0});
        Ticks blade;
        int blowsOut = 0;
        for (Tick tick = 0; tick < 240; ++tick) {
            street.play(1, tick == 10 ? Input().press(Button::Attack) : Input());
            if (hitShape(street.hero, street.tuning, tick))
                blade.push_back(tick);
            if (hitShape(enemy, street.tuning, tick)) {
                QCOMPARE(enemy.state, EnemyState::Attacking);
                QCOMPARE(tick, street.ticksOf(EventType::HeroHit).at(0) + blowsOut++);
            }
        }
        QCOMPARE(blowsOut, blowTicks);
        QCOMPARE(blade.size(), 12U);
        QCOMPARE(blade.front(), 22);
    }

    void enemiesNeverHurtEachOther() {
        Street street({"hero.health=1000000"});
        for (int place = 0; place < 30; ++place)
            street.add(EnemyKind(place % 3),
                       {(place % 2 == 0 ? 1 : -1) * (1 + place * 0.1), place % 5 - 2.0});
        int overlaps = 0;
        for (Tick tick = 0; tick < 600; ++tick) {
            street.play(1);
            for (const Enemy& attacker : street.world.enemies)
                if (const auto blow = hitShape(attacker, street.tuning, tick))
                    for (const Enemy& other : street.world.enemies) {
                        overlaps += other.id != attacker.id && blow->shape.contains(other.position) ? 1 : 0;
                        QVERIFY(!blow->finds(hurtShape(other, street.tuning).value()));
                    }
        }
        QVERIFY(overlaps > 0 && street.hero.health < 1e6);
        for (const Enemy& enemy : street.world.enemies)
            QCOMPARE(enemy.health, enemy.fullHealth);
    }

    void anAttackHurtsEverythingAheadOnceAndRootsTheHero() {
        Street street({"enemies.wanderer.chaseSpeed=0", "enemies.wanderer.knockback=0"});
        const Enemy& beside = street.add(Wanderer, {1.1, 1.5});
        const Enemy& atTheTip = street.add(Wanderer, {2.7, 0});
        const Enemy& behind = street.add(Wanderer, {-1, 0});
        street.play(48, held(1).press(Button::Attack));
        QCOMPARE(street.hero.position, (Vec2{40, 0}));
        QCOMPARE(street.hero.state, HeroState::Attacking);
        QCOMPARE(street.ticksOf(EventType::EnemyHit), (Ticks{12, 12}));
        QCOMPARE((std::array{beside.health, atTheTip.health, behind.health}), (std::array{40.0, 40.0, 50.0}));
        street.play(1, held(1));
        QCOMPARE(street.hero.state, HeroState::Walking);
    }

    void anEarlyAttackIsKept() {
        for (const auto& [pressed, attacks] : {std::pair{23, Ticks{0}}, {24, Ticks{0, 48}}}) {
            Street street;
            street.press(Button::Attack, pressed);
            street.press(Button::Attack, 100);
            QCOMPARE(street.ticksOf(EventType::Attack), attacks);
        }
    }

    void dyingPlaysOutHarmlesslyBeforeRemoval() {
        Street street({"hero.attack.damage=20"});
        const Enemy& stalker = street.add(Stalker, {1.2, 0});
        street.press(Button::Attack, 12 + 72);
        QCOMPARE(street.world.enemies.size(), 1);
        QCOMPARE(stalker.state, EnemyState::Dying);
        QVERIFY(!hurtShape(stalker, street.tuning));
        street.play(1);
        QVERIFY(street.world.enemies.empty());
        QCOMPARE(street.hero.health, 100);
        QCOMPARE(street.world.progress.score, 20);
    }

    void walkingIsNoFasterDiagonallyAndStaysOnTheStrip() {
        Street street;
        street.play(60, held(1, -1));
        QCOMPARE(distance(street.hero.position, {40, 0}), 2.1);
        street.play(2400, held(-1, -1));
        QCOMPARE(street.hero.position, (Vec2{0, halfDepth}));
        street.play(1, Input().press(Button::Jump).press(Button::Dodge));
        QCOMPARE(street.hero.state, HeroState::Idle);
    }

    void aTapCarriesTheMistASetDistance() {
        for (const Tick release : {0, 1, 15, 30}) {
            Street street;
            for (Tick tick = 0; tick < 100; ++tick) {
                Input input = tick == 0 ? Input().press(Button::Dissolve) : Input();
                street.play(1, tick == release ? input.press(Button::Condense) : input);
                QCOMPARE(mistLanding(street.world, street.tuning).x, 44.5);
            }
            QCOMPARE(street.ticksOf(EventType::Condense), Ticks{30});
            QCOMPARE(street.hero.position.x, 44.5);
        }
    }

    void heldMistIsSteeredUntilItsReleaseOrItsLimit() {
        Street released;
        released.press(Button::Dissolve, 30);
        released.play(20, held(0, -1));
        released.press(Button::Condense);
        QCOMPARE(released.ticksOf(EventType::Condense), Ticks{50});
        QCOMPARE(released.hero.position.z, 1.5);

        Street kept;
        kept.play(72, held(-1).press(Button::Dissolve));
        QCOMPARE(kept.hero.state, HeroState::Mist);
        kept.play(1);
        QCOMPARE(kept.hero.state, HeroState::Idle);
        QCOMPARE(kept.hero.position.x, 40 - 4.5 - 9 * 0.35);
    }

    void theCooldownRefusesAPressUnlessItIsNearlyOver() {
        constexpr Tick ready = 72 + 84;
        for (const auto& [pressed, fires] :
             {std::pair{ready - 19, Ticks{0}}, {ready - 18, Ticks{0, ready}}}) {
            Street street;
            street.press(Button::Dissolve, pressed);
            street.press(Button::Dissolve, 60);
            QCOMPARE(street.ticksOf(EventType::Dissolve), fires);
            QCOMPARE(street.ticksOf(EventType::DissolveRefused).size(), 2 - fires.size());
        }
    }

    void mistCannotBeHurt() {
        for (const auto& [begun, health] : {std::pair{36, 88.0}, {37, 100.0}, {108, 100.0}, {109, 88.0}}) {
            Street street({"hero.dissolve.distance=0"});
            street.add(Grim, {2.5, 0});
            street.play(begun);
            street.press(Button::Dissolve, 80);
            QCOMPARE(street.hero.health, health);
        }
    }

    void mistPassesWhatBlocksAWalkAndFindsItsBack() {
        Street street({"enemies.grim.damage=0"});
        const Enemy& grim = street.add(Grim, {2, 0});
        street.play(120, held(1));
        QCOMPARE(grim.position.x - street.hero.position.x, 0.85 + 0.4);
        street.play(30, Input().press(Button::Dissolve).press(Button::Condense));
        street.play(15, held(-1));
        street.play(48, Input().press(Button::Attack));
        QVERIFY(street.hero.position.x > grim.position.x);
        QCOMPARE(grim.health, 160 - 3 * 10.0);
        QCOMPARE(street.ticksOf(EventType::Backstab).size(), 1U);
        // It turns for 1.4 s from the condensing, and then winds up afresh.
        street.play(240);
        QCOMPARE(street.ticksOf(EventType::HeroHit), (Ticks{108, 150 + 168 + 108}));
    }

    void healthStopsAtZeroAndEndsTheGame() {
        Street street({"hero.health=5"});
        street.add(Grim, {2.5, 0});
        street.add(Grim, {-2.5, 0});
        street.play(200);
        QCOMPARE(street.ticksOf(EventType::HeroHit), Ticks{108});
        QCOMPARE(street.ticksOf(EventType::End), Ticks{108});
        QCOMPARE(street.world.result, Result::Defeat);
        QCOMPARE(street.hero.state, HeroState::Fallen);
        QCOMPARE(street.hero.health, 0);
    }
};

GOLEM_SUITE(CombatTest)
#include "CombatTest.moc"
