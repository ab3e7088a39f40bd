#include "game/duel/fields/Converting.h"
#include "game/preset/BadInput.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"
#include "tests/game/duel/rules/CustomBout.h"
#include "tests/support/Suites.h"

using namespace golem;
using namespace golem::test;
using namespace golem::duel;

namespace {

Ticks hitsIn(Bout bout, const Inputs& player = presses({})) {
    return bout.until(400, player).ticksOf(EventType::Hit);
}

/// Stands through the first tick, so that it is aimed at.
Inputs goingTo(Vec2 spot) {
    return [=](const World& world) { return world.tick == 0 ? Input() : walkingTo(world, spot); };
}

bool reaches(const std::string& hit, Vec2 spot) {
    return !hitsIn(facingHits(hit, 4, {"hero.moveSpeed=30"}), goingTo(spot)).empty();
}

QString refusalOf(const Names& settings) {
    try {
        withSettings(builtInPreset("blank"), settings);
    } catch (const BadInput& error) {
        return error.what();
    }
    return {};
}

} // namespace

class CustomAttacksTest : public QObject {
    Q_OBJECT

private slots:
    void eachHitOfAStringLandsOnceAtItsOwnTime() {
        Bout bout = facingHits(R"({"damage": 5}, {"at": 0.25, "damage": 7}, {"at": 1, "damage": 11})", 3);
        const QList<Event> hits = bout.until(400).all(EventType::Hit);
        QCOMPARE(bout.ticksOf(EventType::Hit), Ticks({120, 150, 240}));
        QCOMPARE(hits[1].part, 1);
        QCOMPARE(hits[2].heroHealth, 77);
        QCOMPARE(bout.ticksOf(EventType::Evade), Ticks());
    }

    void shapesIncludeTheirEdges() {
        // The boss faces +z, so its right is -x.
        QVERIFY(reaches(R"({"shape": "disc"})", {0, -3.95}) && !reaches(R"({"shape": "disc"})", {0, 4.05}));
        QVERIFY(reaches(R"({"arc": 90})", {2, 2.1}) && !reaches(R"({"arc": 90})", {2.1, 2}));
        QVERIFY(reaches(R"({"shape": "box"})", {0.55, 5.9}));
        QVERIFY(!reaches(R"({"shape": "box"})", {0.65, 3}) && !reaches(R"({"shape": "box"})", {0, 6.1}));
        const std::string aside = R"({"shape": "disc", "radius": 1, "forward": 5, "right": 3})";
        QVERIFY(reaches(aside, Vec2{0, 5} + rightOf({0, 1}) * 3) && !reaches(aside, {0, 5}));
        QVERIFY(reaches(R"({"shape": "box", "angle": 90})", rightOf({0, 1}) * 4));
        QCOMPARE(hitsIn(facingHits("{}", 4)), Ticks{strikeBegins});
    }

    void aRingGrowsAndMayBeJumped() {
        const std::string ring =
            R"({"shape": "ring", "from": "floor", "speed": 12, "active": 1, "width": 1, "jumpAvoids": true})";
        QCOMPARE(hitsIn(facingHits(ring, 6.55)), Ticks{strikeBegins + 66});
        QCOMPARE(hitsIn(facingHits(ring, 6.55), presses({{150, Button::Jump}})), Ticks());
    }

    void aZoneOutlivesItsAttackAndHurtsAgain() {
        Bout bout =
            facingHits(R"({"shape": "disc", "from": "hero", "active": 2.2, "every": 0.5, "damage": 1})", 9);
        QCOMPARE(bout.until(400).ticksOf(EventType::Hit), Ticks({120, 180, 240, 300, 360}));
    }

    void aZoneStartsWhereTheHeroStoodAsItsWarningBegan() {
        const auto zone = [](const char* warning) {
            return std::string(R"({"shape": "disc", "radius": 1, "from": "hero", "warning": )") + warning +
                   "}";
        };
        QVERIFY(!reaches(zone("null"), {6, 6}));
        QVERIFY(reaches(zone("0.3"), {6, 6}));
    }

    void aProjectileEndsWhereItHits() {
        Bout bout = facingHits(
            R"({"shape": "disc", "radius": 0.5, "from": "floor", "speed": 12, "active": 9, "every": 0})",
            6.55);
        QCOMPARE(bout.until(182).ticksOf(EventType::Hit), Ticks{181});
        QVERIFY(bout.world().hazards.empty());
    }

    void aFastProjectileCannotPassThroughTheHero() {
        for (const double distance : {5.0, 5.2, 5.4, 5.6})
            QCOMPARE(hitsIn(facingHits(R"({"shape": "disc", "radius": 0.05, "from": "floor", "speed": 100,
                                           "active": 1})",
                                       distance))
                         .size(),
                     1);
    }

    void aProjectileHomesOrBursts() {
        const std::string shot =
            R"({"shape": "disc", "radius": 0.5, "from": "floor", "speed": 8, "active": 1)";
        QVERIFY(!reaches(shot + "}", {2, 6}));
        QVERIFY(reaches(shot + R"(, "homing": 90})", {2, 6}));
        QVERIFY(reaches(shot + R"(, "burst": 3})", {2, 6}));
        QVERIFY(!reaches(shot + R"(, "burst": 3})", {2, 5}));
    }

    void copiesMarchPulseAndFan() {
        const std::string line = R"({"shape": "disc", "radius": 1, "from": "floor", "forward": 3, "count": 4,
                                     "interval": 0.25, "spacing": 3})";
        QCOMPARE(hitsIn(facingHits(line, 9)), Ticks{strikeBegins + 60});
        QCOMPARE(hitsIn(facingHits(R"({"count": 3, "interval": 0.5})", 3)), Ticks({120, 180, 240}));
        const std::string fan = R"({"shape": "box", "count": 3, "fan": 180})";
        QVERIFY(reaches(fan, {4, 0}) && reaches(fan, {-4, 0}) && reaches(fan, {0, 4}) &&
                !reaches(fan, {3, 3}));
    }

    void aLateCopyStartsWhereTheBossThenStands() {
        const std::string pulses =
            R"({"shape": "disc", "radius": 3.5, "from": "floor", "count": 2, "interval": 3.5})";
        Bout bout = facingHits(pulses, 9, {"boss.moveSpeed=6", "boss.gapMove=chase", "boss.gap=5"});
        QCOMPARE(bout.until(600).ticksOf(EventType::Hit), Ticks{540});
    }

    void aStagesSpeedCountsTowardTheLimit() {
        const QString pulses = R"({"from": "floor", "count": 16, "interval": 1, "active": 1})";
        const std::string hits =
            "attacks.swipe.hits=[" + QStringList(8, pulses).join(',').toStdString() + ']';
        QCOMPARE(refusalOf({hits}), "");
        QVERIFY(refusalOf({hits, "stages.0.speed=10"}).contains("past the limit of 64"));
    }

    void theCoreOpensUnlessTheAttackHasHit() {
        QCOMPARE(facingHits("{}", 9).until(400).ticksOf(EventType::Opening), Ticks{strikeEnds});
        QCOMPARE(facingHits("", 3).until(400).ticksOf(EventType::Opening), Ticks{strikeEnds});
        QCOMPARE(facingHits("{}", 3).until(400).ticksOf(EventType::Opening), Ticks());
    }

    void evadeWaitsForTheLastHazard() {
        QCOMPARE(facingHits(R"({}, {"at": 1, "active": 1})", 9).until(400).ticksOf(EventType::Evade),
                 Ticks{360});
    }

    void anAdvanceLungesStopsOrLeaps() {
        const auto endsAt = [](const char* advance) {
            return facingHits("", 5, {std::string("attacks.swipe.advance=") + advance})
                .until(300)
                .world()
                .boss.position.z;
        };
        QVERIFY(std::abs(endsAt(R"({"distance": -4})") + 4) < 1e-6);
        QVERIFY(std::abs(endsAt(R"({"distance": 9, "stopsOnContact": true})") - 3.2) < 1e-6);
        Bout leap = facingHits("", 5, {R"(attacks.swipe.advance={"distance": 9, "leaps": true})"});
        QVERIFY(std::abs(leap.until(300).world().boss.position.z - 9) < 1e-6);
        QCOMPARE(leap.world().hero.position, (Vec2{0, 5}));
    }

    void aHitStunsAndKnocksBack() {
        Bout bout = facingHits(R"({"stun": 0.5, "knockback": 3})", 3);
        bout.until(200, presses({{130, Button::Dodge}, {131, Button::Counter}, {180, Button::Dodge}}));
        QCOMPARE(bout.all(EventType::DodgeRefused)[0].refusal, Refusal::Stunned);
        QCOMPARE(bout.all(EventType::CounterRefused)[0].refusal, Refusal::Stunned);
        QCOMPARE(bout.ticksOf(EventType::Dodge), Ticks{180});
        QVERIFY(std::abs(bout.all(EventType::Dodge)[0].heroAt.z - 6) < 1e-6);
    }

    void pastTheLimitTheOldestHazardGoes() {
        const std::string pools =
            R"({"shape": "disc", "radius": 0.1, "from": "floor", "active": 60, "count": 16})";
        Bout bout = facingHits(pools + ',' + pools + ',' + pools, 9);
        const Hazards& hazards = bout.until(600).world().hazards;
        QCOMPARE(hazards.size(), maxLiveHazards);
        QCOMPARE(std::ranges::count(hazards, 2, &Hazard::use), 48);
    }

    void badInputIsNamedByItsPath_data() {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("words");
        const QString many = R"({"count": 16})";
        QTest::newRow("late") << "attacks.swipe.hits.0.at=0.4"
                              << "attacks.swipe.hits.0.at: must be within the strike";
        QTest::newRow("follow-up") << R"(attacks.swipe.followUps=[{"attack": "nope"}])"
                                   << "attacks.swipe.followUps.0.attack";
        QTest::newRow("crowd") << "attacks.swipe.hits=[" + QStringList(5, many).join(',') + "]"
                               << "attacks.swipe.hits.4.count: makes 80 hazards";
        QTest::newRow("long list") << "attacks.swipe.hits=[" + QStringList(17, "{}").join(',') + "]"
                                   << "attacks.swipe.hits";
        QTest::newRow("no choices") << "stages.0.order=weighted" << "stages.0.choices";
        QTest::newRow("range")
            << R"(stages.0={"order": "first", "choices": [{"attack": "swipe", "minRange": 5, "maxRange": 4}]})"
            << "stages.0.choices.0.maxRange";
        QTest::newRow("no attack") << R"(stages.0={"order": "first", "choices": [{"weight": 2}]})"
                                   << "stages.0.choices.0.attack";
    }

    void badInputIsNamedByItsPath() {
        QFETCH(QString, setting);
        QFETCH(QString, words);
        const QString refusal = refusalOf({setting.toStdString()});
        QVERIFY2(refusal.contains(words), qPrintable(refusal));
    }

    void aConvertedAttackHitsAStandingHeroAsBefore() {
        for (const char* name : {"classic", "trial", "warden", "duellist", "colossus"})
            for (const Preset whole = builtInPreset(name);
                 const std::string& attack : whole.keys("attacks")) {
                const Preset old = withSettings(
                    whole, {"stages=[{\"pattern\": [\"" + attack + "\"]}]", "hero.startDistance=4"});
                const Conversion conversion = convertedToCustom(old, attack);
                const auto firstHit = [](const Preset& preset) {
                    Fight fight(FightLog::of(preset, 1, toTicks(8)));
                    while (!fight.over())
                        for (const Event& event : fight.play({}))
                            if (event.type == EventType::Hit)
                                return event;
                    return Event();
                };
                const Event before = firstHit(old);
                const Event after = firstHit(conversion.preset);
                QVERIFY(conversion.preset.is("attacks." + attack + ".kind", "custom"));
                QVERIFY2(std::abs(after.tick - before.tick) <= 1, (name + (' ' + attack)).c_str());
                QCOMPARE(after.damage, before.damage);
            }
        QVERIFY(!convertedToCustom(builtInPreset("trial"), "rocks").losses.empty());
    }
};

GOLEM_SUITE(CustomAttacksTest)
#include "CustomAttacksTest.moc"
