#include "game/duel/rules/Camera.h"
#include "game/duel/DuelFight.h"
#include "game/duel/fields/DuelFields.h"
#include "game/duel/players/ScriptedHero.h"
#include "game/fight/Fight.h"
#include "game/preset/BuiltIns.h"
#include "tests/support/Suites.h"

using namespace golem;
using namespace golem::duel;

namespace {

/// Seeded mashing, which takes the hero everywhere from the golem's toes to the arena's edge.
template <typename Check>
void wander(const char* preset, int seeds, Check check) {
    for (int seed = 1; seed <= seeds; ++seed) {
        Fight fight(FightLog::of(builtInPreset(preset), seed, 90 * ticksPerSecond));
        fight.setInvincible(true);
        Random random(seed, Random::Stream::Cosmetic);
        Input held;
        while (!fight.over() && !QTest::currentTestFailed()) {
            if (random.below(70) == 0)
                held.move(random.below(3) - 1, random.below(3) - 1);
            Input input = held;
            if (random.below(60) == 0)
                input.press(Button(1 << random.below(3)));
            fight.play(input);
            if (fight.position() % 4 == 0)
                check(fight);
        }
    }
}

/// The part of a hazard that is nearest to the hero, once it is within a unit.
std::optional<Vec2> nearingPoint(const Shape& shape, Vec2 hero) {
    const Vec2 offset = hero - shape.origin;
    const Vec2 point =
        shape.form == Shape::Form::Strip
            ? shape.origin + shape.heading * std::clamp(dot(offset, shape.heading), 0.0, shape.outer)
            : shape.origin + limited(offset, shape.outer);
    return within(point, hero, 1) ? std::optional(point) : std::nullopt;
}

class CameraTest : public QObject {
    Q_OBJECT

    static void addAspects() {
        QTest::addColumn<double>("aspect");
        QTest::newRow("9:16") << 9.0 / 16;
        QTest::newRow("1:1") << 1.0;
        QTest::newRow("16:9") << 16.0 / 9;
        QTest::newRow("21:9") << 21.0 / 9;
    }

private slots:
    void headHeroAndRimStayClearOfTheHud_data() { addAspects(); }
    void headHeroAndRimStayClearOfTheHud() {
        QFETCH(double, aspect);
        wander("classic", 6, [&](const Fight& fight) {
            const World& world = duel::worldOf(fight);
            const Camera camera = cameraFor(world, duel::tuningOf(fight), aspect);
            const Vec2 toCamera = direction(Vec2{camera.eye.x, camera.eye.z} - world.boss.position, {});
            for (const Vec3 point : {above(world.boss.position, golemHeight), above(world.hero.position, 0),
                                     above(world.hero.position, heroHeight + world.hero.height),
                                     above(world.boss.position + toCamera * 4.6, 0)})
                QVERIFY2(HudLayout(aspect).shows(camera.project(point), true),
                         qPrintable(QString::number(world.tick)));
            QCOMPARE_GT(camera.project(above(world.boss.position, Figure::ofGolem(golemRadius).reachUp())).y,
                        0);
        });
    }

    void inMeleeTheBossFillsAboutTwoThirdsOfTheHeight() {
        for (const std::string& name : builtInNames(duel::schema())) {
            Fight fight(demoFight(builtInPreset(name)));
            std::vector<double> shares;
            for (Tick tick = 0; tick < fight.length(); tick += 30) {
                fight.seek(tick);
                const World& world = duel::worldOf(fight);
                const Camera camera = cameraFor(world, duel::tuningOf(fight));
                const Vec2 toes = world.boss.position - world.towardBoss() * world.boss.values.bodyRadius;
                const double height =
                    Figure::ofGolem(world.boss.values.bodyRadius).height * 1.1; // With its crystals.
                if (within(world.hero.position, world.boss.position, world.boss.values.bodyRadius + 2.2))
                    shares.push_back(camera.project(above(toes, 0)).y -
                                     camera.project(above(world.boss.position, height)).y);
            }
            std::ranges::sort(shares);
            const double median = shares.at(shares.size() / 2);
            // A boss that only slams stands lower in the frame, which holds its raised fists all the time.
            QVERIFY2(median > (fight.preset().count("attacks") == 1 ? 0.5 : 0.6) && median < 0.75,
                     name.c_str());
        }
    }

    void inAFairArenaEveryAttackIsSeenAsItNears_data() { addAspects(); }
    void inAFairArenaEveryAttackIsSeenAsItNears() {
        QFETCH(double, aspect);
        int checked = 0;
        const auto check = [&](const Fight& fight) {
            const World& world = duel::worldOf(fight);
            const Camera camera = cameraFor(world, duel::tuningOf(fight), aspect);
            for (const Hazard& hazard : world.hazards) {
                for (const Shape& shape : hazard.hitShapes(world.tick)) {
                    const auto point = nearingPoint(shape, world.hero.position);
                    checked += point.has_value();
                    QVERIFY2(!point || HudLayout(aspect).shows(camera.project(above(*point, 0)), true),
                             qPrintable(QString::number(world.tick)));
                }
            }
        };
        wander("trial", 4, check);
        for (Fight fight(demoFight(builtInPreset("trial"), 1000)); fight.position() > 4;
             fight.seek(fight.position() - 40))
            check(fight);
        QVERIFY(checked > 1000);
    }

    void theScorePanelHidesPartOfTheWave() {
        const Fight fight(FightLog::of(builtInPreset("trial")));
        const ScreenPoint crossing =
            cameraFor(duel::worldOf(fight), duel::tuningOf(fight)).project({0, 0, 4});
        QVERIFY(HudLayout().shows(crossing, true));
        QVERIFY(!HudLayout().shows(crossing, false));
    }

    void itFollowsAboutEightUnitsBehind() {
        const Fight fight(FightLog::of(builtInPreset("classic")));
        QCOMPARE(cameraFor(duel::worldOf(fight), duel::tuningOf(fight)).eye.z -
                     duel::worldOf(fight).hero.position.z,
                 8.0);
    }

    void itNeverJumps() {
        std::optional<Camera> before;
        wander("classic", 3, [&](const Fight& fight) {
            const Camera camera = cameraFor(duel::worldOf(fight), duel::tuningOf(fight));
            if (before && fight.position() > 4) {
                QVERIFY(dot(camera.forward, before->forward) >
                        0.97); // 14 degrees in a thirtieth of a second.
                QCOMPARE_LT(std::abs(camera.slope - before->slope), 0.06);
            }
            before = camera;
        });
    }
};

} // namespace

GOLEM_WINDOW_SUITE(CameraTest)
#include "CameraTest.moc"
