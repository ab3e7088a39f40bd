#include "game/duel/DuelRuleSet.h"
#include "game/duel/fields/Compile.h"
#include "game/formats/EventLine.h"
#include "game/threefold/ThreefoldRuleSet.h"
#include "game/threefold/players/StandIn.h"
#include "tests/game/threefold/Street.h"
#include "tests/support/Frames.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QCryptographicHash>

using namespace golem;
using namespace golem::test;
using namespace golem::threefold;
using Ticks = std::vector<Tick>;

namespace {

void playOn(Fight& fight, StandInKind player, Tick until = longestFight + 1) {
    for (const auto standIn = anyStandIn(player, fight.log().seed);
         !fight.over() && fight.position() < until;)
        fight.play(standIn(fight));
}

int countOf(const std::vector<Event>& events, EventType type) {
    return int(std::ranges::count(events, type, &Event::type));
}

/// Whether each kind's count is within four standard deviations of its share of `draws`.
bool matches(const std::vector<Event>& events, EventType type, int draws,
             const std::array<double, 3>& shares) {
    return std::ranges::all_of(std::array{0, 1, 2}, [&](int kind) {
        const auto count = std::ranges::count_if(
            events, [&](const Event& event) { return event.type == type && event.kind == kind; });
        const double expected = draws * shares[kind];
        return std::abs(double(count) - expected) <= 4 * std::sqrt(expected * (1 - shares[kind]));
    });
}

void destroySpawner(Street& street, int index) {
    street.hero.position = street.world.spawners[index].position - Vec2{2, 0};
    while (street.world.spawners[index].standing())
        street.swing();
}

/// Every number is often at an end of its range, since that is where rules break.
Preset anyPreset(Random& random) {
    Preset preset = builtInPreset("threefold");
    const double shareChanged = random.share();
    for (const Slot& slot : preset.activeSlots()) {
        const Field& field = *slot.field;
        if (!std::holds_alternative<double>(field.standard) || random.share() > shareChanged)
            continue;
        const std::array values{field.minimum, field.maximum, field.minimum + random.share() / 50,
                                random.between(field.minimum, field.usualMaximum)};
        const double value = values[random.below(4)];
        preset.put(slot.path(), field.type == FieldType::Count ? std::floor(value) : value);
    }
    return problemsIn(preset).empty() ? preset : anyPreset(random);
}

bool isSound(const Body& body, const LevelTuning& level) {
    return body.position.x >= 0 && body.position.x <= level.length &&
           std::abs(body.position.z) <= halfDepth && body.health >= 0 && body.health <= body.fullHealth;
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void aSpawnerEmitsEachIntervalUpToItsCap() {
        Street street({"levels.0.spawners.2.interval=0.5"});
        street.tuning.levels[0].spawners[2].cap = 3;
        street.play(600);
        QCOMPARE(street.ticksOf(EventType::Spawn), (Ticks{60, 120, 180}));
        street.world.enemies[0].state = EnemyState::Dying;
        street.play(600);
        QCOMPARE(street.ticksOf(EventType::Spawn), (Ticks{60, 120, 180, 659}));
    }

    void spawnsFollowTheirWeights() {
        for (const std::array weights :
             {std::array{5.0, 3.0, 2.0}, {0.0, 9.0, 1.0}, {4.0, 0.0, 6.0}, {7.0, 3.0, 0.0}}) {
            Street street;
            street.tuning.levels[0].spawners[0] = {.health = 1, .cap = 1, .weights = weights};
            for (int draw = 0; draw < 10'000; ++draw, street.world.enemies.clear())
                street.play(1);
            QVERIFY(matches(street.events, EventType::Spawn, 10'000,
                            {weights[0] / 10, weights[1] / 10, weights[2] / 10}));
        }
    }

    void dropsFollowTheirWeights() {
        Street enemies({"hero.attack.damage=20",
                        R"(enemies.stalker.drops={"nothing": 5, "health": 3, "blade": 0, "mist": 2})"});
        Street spawners({"hero.attack.damage=200",
                         R"(spawners.drops={"nothing": 0, "health": 0, "blade": 1, "mist": 3})"});
        constexpr int draws = 3000;
        for (int draw = 0; draw < draws; ++draw) {
            enemies.world.enemies.clear();
            enemies.add(EnemyKind::Stalker, {2, 0});
            enemies.swing();
            restartLevel(spawners.world, spawners.tuning);
            destroySpawner(spawners, 0);
        }
        QVERIFY(matches(enemies.events, EventType::Drop, draws, {0.3, 0, 0.2}));
        QVERIFY(matches(spawners.events, EventType::Drop, draws, {0, 0.25, 0.75}));
        QCOMPARE(countOf(spawners.events, EventType::Drop), draws);
        QCOMPARE(enemies.world.pickups.size(), maxPickups);
    }

    void pickupsTakeEffectUpToTheirLimits() {
        Street street({"pickups.blade.most=2"});
        for (const PickupKind kind :
             {PickupKind::Health, PickupKind::Mist, PickupKind::Blade, PickupKind::Blade, PickupKind::Blade})
            street.world.pickups.add({.kind = kind, .position = {41.1, 0}});
        street.play(1);
        QCOMPARE(street.world.pickups.size(), 1);
        QCOMPARE(bladeDamage(street.world, street.tuning), 14);
        street.hero.health = 90;
        street.play(1);
        QCOMPARE(street.hero.health, 100);
        street.press(Button::Dissolve, 100);
        QCOMPARE(street.hero.mist.length(), toTicks(0.7));
        QCOMPARE(street.hero.position.x, 44.7);
    }

    void theLastSpawnerOpensTheExitAndAllCarriesOver() {
        Street street({R"(spawners.drops={"nothing": 1, "health": 0, "blade": 0, "mist": 0})"});
        street.hero.health = 37;
        street.world.progress.blades = 2;
        for (const int spawner : {2, 0, 1}) {
            street.hero.position = street.world.exit.position;
            street.play(1);
            QVERIFY(!street.world.exit.open && street.hero.state == HeroState::Idle);
            destroySpawner(street, spawner);
        }
        street.hero.position = street.world.exit.position + Vec2{-1, 2};
        street.play(180, Input().press(Button::Condense));
        QCOMPARE(street.hero.state, HeroState::Leaving);
        street.play(1);
        QCOMPARE(street.events.back().type, EventType::Level);
        QCOMPARE(street.world.progress, (Progress{.level = 1, .score = 3 * 200 + 500, .blades = 2}));
        QCOMPARE(street.hero.health, 37);
        QVERIFY(!street.world.exit.open && street.world.spawners[0].standing());
    }

    void aDefeatRestartsTheLevelAsItWasEntered() {
        FightRunner runner(threefoldWith({"hero.health=20"}));
        const Progress entered{.level = 2, .score = 4000, .blades = 1};
        runner.setStandIn(anyStandIn(StandInKind::Masher, 1));
        runner.start(threefold::startAt(entered));
        Frames(runner).playToEnd();
        QCOMPARE(runner.fight().result(), Result::Defeat);
        QVERIFY(threefold::worldOf(runner.fight()).progress.score > entered.score);
        runner.start(runner.fight().retryPoint());
        QCOMPARE(threefold::worldOf(runner.fight()).progress, entered);
        QCOMPARE(threefold::worldOf(runner.fight()).hero.health, 20);
    }

    void theRunnerFollowsThePresetsRuleSet() {
        FightRunner runner(builtInPreset("trial"));
        runner.start();
        runner.setPreset(threefoldWith());
        QVERIFY(!duel::plays(runner.fight()) && runner.mode() == FightRunner::Mode::Waiting);
        runner.stepForward();
        QCOMPARE(runner.fight().position(), 1);
        const FightLog log = runner.fight().log();
        runner.setPreset(builtInPreset("classic"));
        QVERIFY(duel::plays(runner.fight()));
        runner.review(log);
        runner.takeOver();
        runner.stepForward();
        QVERIFY(!duel::plays(runner.fight()));
        GOLEM_CONTAINS(refusalOf([&] { Fight(log).revise(runner.preset()); }),
                       "only makes sense for Threefold");
        GOLEM_CONTAINS(refusalOf([] { duel::compile(threefoldWith()); }), "only makes sense for a duel");
    }

    void anEditAppliesOnTheNextTickAndAMoveRestartsTheLevel() {
        Fight fight(FightLog::of(threefoldWith()));
        const World& world = threefold::worldOf(fight);
        fight.play({});
        fight.revise(threefoldWith({"hero.moveSpeed=60", "levels.1.length=50"}));
        fight.play(Input().move(1, 0));
        QCOMPARE(world.hero.position.x, 3.5);
        fight.revise(threefoldWith({"levels.0.spawners.0.position=0.5"}));
        QCOMPARE(fight.play({}).front().type, EventType::Level);
        QCOMPARE(world.hero.position.x, 3);
        QCOMPARE(world.spawners[0].position.x, 60);
    }

    void seekingGivesWhatPlayingDid() {
        Fight fight(FightLog::of(threefoldWith(), 5));
        std::vector<World> worlds;
        const auto keepAt = [&](Tick tick) {
            playOn(fight, StandInKind::Expert, tick);
            worlds.push_back(threefold::worldOf(fight));
        };
        keepAt(1199);
        keepAt(1200);
        fight.revise(threefoldWith({"enemies.wanderer.health=20", "hero.health=300"}));
        keepAt(1201);
        fight.setInvincible(true);
        keepAt(3000);
        fight.revise(threefoldWith({"levels.0.length=60"}));
        keepAt(6100);
        for (const int place : {3, 0, 4, 2, 1, 4}) {
            fight.seek(worlds[place].tick);
            QVERIFY(threefold::worldOf(fight) == worlds[place]);
        }
        QVERIFY(Fight(fight.log()).events() == fight.events());
    }

    void theStandInFinishesAllThreeLevels() {
        Fight fight(FightLog::of(threefoldWith()));
        playOn(fight, StandInKind::Regular);
        QCOMPARE(fight.result(), Result::Victory);
        QCOMPARE(countOf(fight.events(), EventType::LevelCleared), 3);
        QCOMPARE(countOf(fight.events(), EventType::SpawnerDestroyed), 9);
        QVERIFY(countOf(fight.events(), EventType::Backstab) > 100);
        QVERIFY(!fight.retryPoint());

        // The golden fight: every build must play it alike.
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (const Event& event : fight.events())
            hash.addData(QByteArray::fromStdString(eventLine(event, fight)));
        QCOMPARE(
            QString::fromStdString(eventLine(fight.events().back(), fight)),
            R"({"tick":80317,"event":"end","result":"victory","heroHealth":100,"level":3,"score":8440})");
        QCOMPARE(hash.result().toHex().left(16), "d79b8c9b1e50dc0a");
    }

    void neverDissolvingLoses() {
        Fight fight(FightLog::of(threefoldWith()));
        playOn(fight, StandInKind::Masher);
        QCOMPARE(countOf(fight.events(), EventType::Dissolve), 0);
        QCOMPARE(fight.result(), Result::Defeat);
    }

    void theStandInSeesOnlyTheScreenAndLate() {
        Street street;
        street.world.focus = street.hero.position.x;
        street.add(EnemyKind::Wanderer, {-15, 0});
        QVERIFY(playtest::Sight(street.world, street.tuning).foes.empty());
        playtest::ThreefoldStandIn adventurer(StandInKind::Regular, 1);
        for (Tick tick = 0; tick < 240 && street.hero.swings == 0; ++tick) {
            if (tick == 120)
                street.add(EnemyKind::Wanderer, {-1, 0});
            street.play(1, adventurer.play({street.world, street.tuning}));
        }
        QVERIFY(street.ticksOf(EventType::Attack).at(0) >= 120 + toTicks(0.2));
    }

    void anyAcceptedPresetSimulates() {
        Random random(1, Random::Stream::Cosmetic);
        for (int trial = 0; trial < 40; ++trial) {
            const Preset preset = anyPreset(random);
            QVERIFY(presetFromJson(presetToJson(preset)) == preset);
            Fight fight(FightLog::of(preset, random.next(), 1200));
            const auto standIn = anyStandIn(StandInKind::Perfect, 1);
            while (!fight.over()) {
                if (fight.position() == 900)
                    fight.revise(anyPreset(random));
                Input input = standIn(fight);
                input.presses |= random.below(20) == 0 ? random.below(64) : 0;
                fight.play(input);
                const World& world = threefold::worldOf(fight);
                const auto sound = [&](const Body& body) {
                    return isSound(body, levelOf(world, threefold::tuningOf(fight)));
                };
                QVERIFY2(sound(world.hero) && std::ranges::all_of(world.enemies, sound) &&
                             std::isfinite(world.focus),
                         qPrintable(QString::number(trial)));
            }
        }
    }
};

GOLEM_SUITE(GameTest)
#include "GameTest.moc"
