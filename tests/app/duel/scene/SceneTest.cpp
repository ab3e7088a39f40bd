#include "app/duel/scene/SceneModel.h"
#include "app/duel/scene/fighters/BodyJoints.h"
#include "app/duel/scene/fighters/BodyPose.h"
#include "app/play/scene/hero/Limb.h"
#include "game/duel/DuelFight.h"
#include "game/duel/fields/DuelFields.h"
#include "game/duel/rules/Camera.h"
#include "game/preset/Problems.h"
#include "tests/app/duel/scene/Shown.h"

#include <QQmlComponent>
#include <QQuickItem>
#include <QSignalSpy>

using namespace golem;

namespace {

struct Shown : test::Shown {
    using test::Shown::Shown;

    /// The floor's colour this far from the golem, toward the right of the screen.
    QColor floorBeside(const QImage& picture, double units) const {
        const duel::World& world = duel::worldOf(runner.fight());
        const duel::Camera camera =
            duel::cameraFor(world, duel::tuningOf(runner.fight()), double(view.width()) / view.height());
        const Vec2 way = direction(rightOf(world.towardBoss()) - world.towardBoss(), {});
        const ScreenPoint point = camera.project(above(world.boss.position + way * units, 0));
        return picture.pixelColor(int(point.x * picture.width()), int(point.y * picture.height()));
    }
};

bool isRed(QColor colour) {
    return colour.red() > colour.green() + 45;
}

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void theTelegraphEndsAtTheTrueRadiusAtEveryQuality() {
        Shown fight("classic");
        fight.model.setReducedMotion(true);
        for (const auto quality : {FightModel::Low, FightModel::Medium, FightModel::High}) {
            fight.model.setQuality(quality);
            const QImage windup = fight.after(200);
            QVERIFY(isRed(fight.floorBeside(windup, 4)));
            QVERIFY(isRed(fight.floorBeside(windup, 4.57)));
            QVERIFY(!isRed(fight.floorBeside(windup, 4.9)));
            const QImage open = fight.after(fight.first(EventType::Opening) + 60);
            const auto yellowness = [&](double units) {
                const QColor floor = fight.floorBeside(open, units);
                return floor.green() - floor.blue();
            };
            // A shard or the boss's fist may cover some of them.
            QCOMPARE_GT(std::max({yellowness(3.9), yellowness(4.1), yellowness(4.3)}), 15);
            QCOMPARE_LT(yellowness(6), 5);
        }
    }

    void theColourBlindPaletteMakesTheOpeningBlue() {
        Shown fight("classic");
        fight.model.setColourBlind(true);
        const QColor open = fight.floorBeside(fight.after(fight.first(EventType::Opening) + 60), 4.2);
        QVERIFY(open.blue() > open.red() + 15);
    }

    void aMomentLooksTheSameHoweverItWasReached() {
        Shown fight("trial");
        const Tick hit = fight.first(EventType::Hit);
        const QImage scrubbedForward = fight.after(hit + 6);
        QVERIFY(fight.after(hit + 400) != scrubbedForward);
        fight.runner.seek(hit - 30);
        while (fight.runner.fight().position() <= hit + 6)
            fight.runner.stepForward();
        QCOMPARE(fight.view.grabWindow(), scrubbedForward);
    }

    void reducedMotionStopsShakeAndFlash() {
        Shown fight("classic", {"hero.health=1000"});
        const Tick hit = fight.first(EventType::Hit);
        const auto edges = [&](Tick tick, bool reduced) {
            fight.model.setReducedMotion(reduced);
            return fight.after(tick).copy(0, 100, 200, 400);
        };
        QVERIFY(edges(hit + 4, false) != edges(hit + 4, true));
        QCOMPARE(edges(hit + 150, false), edges(hit + 150, true));
    }

    void theHudKeepsOutOfTheCamerasFrame_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("16:9") << QSize(960, 540);
        QTest::newRow("21:9") << QSize(1260, 540);
        QTest::newRow("9:16") << QSize(405, 720);
    }
    void theHudKeepsOutOfTheCamerasFrame() {
        QFETCH(QSize, size);
        Shown fight("trial", {}, size);
        fight.after(fight.first(EventType::Opening));
        QList<QRectF> taken;
        for (const char* name : {"bossPanel", "heroPanel", "status", "outcomes"}) {
            const auto* item = fight.view.rootObject()->findChild<QQuickItem*>(name);
            const QRectF area = item->mapRectToScene(item->boundingRect());
            const double clearFrom =
                HudLayout(double(size.width()) / size.height()).clear.top * size.height();
            QVERIFY2(QRectF(0, 0, size.width(), clearFrom).contains(area), name);
            QVERIFY2(std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(area); }),
                     name);
            taken.append(area);
        }
    }

    void theSceneNeverCutsIntoWhatLiesOverIt() {
        Shown fight("classic");
        QQmlComponent cover(fight.view.engine());
        cover.setData("import QtQuick; Rectangle { anchors.fill: parent; color: '#fe00ff00' }", {});
        const std::unique_ptr<QObject> item(
            cover.createWithInitialProperties({{"parent", QVariant::fromValue(fight.view.rootObject())}}));
        const QImage picture = fight.after(200);
        for (int y = 0; y < picture.height(); y += 10)
            QCOMPARE_GT(picture.pixelColor(picture.width() / 2, y).green(), 250);
    }

    void framesAreDrawnOnlyWhileThePictureMoves() {
        Shown fight("classic");
        fight.runner.setPaused(false);
        QTRY_VERIFY_WITH_TIMEOUT(fight.runner.fight().position() > 20, 30000);
        fight.runner.setPaused(true);
        QSignalSpy frames(&fight.view, &QQuickWindow::frameSwapped);
        while (frames.wait(400))
            QCOMPARE_LT(frames.count(), 8); // Those already asked for.
    }

    void theBodysPosesJoinUpAndItsFeetStayDown_data() {
        QTest::addColumn<QString>("preset");
        for (const std::string& name : builtInNames(duel::schema()))
            QTest::newRow(name.c_str()) << QString::fromStdString(name);
    }
    void theBodysPosesJoinUpAndItsFeetStayDown() {
        QFETCH(QString, preset);
        FightRunner runner(withSettings(builtInPreset(preset.toStdString()), {"hero.health=5000"}));
        runner.review(demoFight(runner.preset()));
        const art::Bearing& bearing = art::BodyPlan::of(duel::bodyLookIn(runner.preset())).bearing;
        art::BodyPose before = art::bodyPoseAt(FightFrame(runner), bearing);
        while (!runner.fight().atEnd()) {
            runner.stepForward();
            const art::BodyPose pose = art::bodyPoseAt(FightFrame(runner), bearing);
            const QByteArray when = QByteArray::number(runner.fight().position());
            // Units in a tick: the fastest blow is under this.
            QVERIFY2((pose.rightFist - before.rightFist).length() < 1.6, when);
            QVERIFY2((pose.pelvis - before.pelvis).length() < 0.25, when);
            QVERIFY2(std::min(pose.leftFoot.y(), pose.rightFoot.y()) > 0.39, when);
            before = pose;
        }
    }

    void everyBodyPerformsEveryPoseInItsOwnWay() {
        const Preset blank = builtInPreset("blank");
        for (const std::string& body : blank.slotAt("boss.look")->field->choices) {
            std::vector<art::BodyJoints> windups;
            for (const std::string& pose : blank.slotAt("attacks.swipe.pose")->field->choices) {
                const QByteArray which = QByteArray::fromStdString(body + ' ' + pose);
                FightRunner runner(withSettings(blank, {"boss.look=" + body, "attacks.swipe.pose=" + pose}));
                runner.review(demoFight(runner.preset()));
                const art::BodyPlan& plan = art::BodyPlan::of(duel::bodyLookIn(runner.preset()));
                while (runner.fight().position() < toTicks(4)) {
                    runner.stepForward();
                    const art::BodyJoints joints =
                        jointsOf(bodyPoseAt(FightFrame(runner), plan.bearing), plan.build, 0, {0, 0, 30});
                    for (const QMatrix4x4& joint : joints)
                        QVERIFY2(std::abs(joint.determinant() - 1) < 0.01 && joint(1, 3) > -0.3, which);
                    if (runner.fight().position() != toTicks(1))
                        continue;
                    for (const art::BodyJoints& other : windups) {
                        float apart = 0; // Units.
                        for (const int part :
                             {art::BodyPlan::Head + 0, art::BodyPlan::Fist + 0, art::BodyPlan::Fist + 1})
                            apart += (joints[part].column(3) - other[part].column(3)).length();
                        QVERIFY2(apart > 0.7, which);
                    }
                    windups.push_back(joints);
                }
            }
        }
    }

    void eachPlaceHasItsOwnColoursWhichChangeWithTheStage() {
        std::vector<QColor> seen;
        for (const char* place : {"furnace", "temple", "snow", "summit"}) {
            Shown fight("trial", {std::string("arena.look=") + place}, {480, 270});
            for (const Tick tick : {10, fight.runner.fight().length() - 10}) {
                const QImage picture = fight.after(tick);
                const QColor mean = picture.copy(0, 30, picture.width(), 100)
                                        .scaled(1, 1, {}, Qt::SmoothTransformation)
                                        .pixelColor(0, 0);
                for (const QColor other : seen)
                    QVERIFY2(std::abs(mean.red() - other.red()) + std::abs(mean.green() - other.green()) +
                                     std::abs(mean.blue() - other.blue()) >
                                 10,
                             place);
                seen.push_back(mean);
            }
        }
    }

    void numbersAtTheirLimitsStillMakeAPicture_data() { theBodysPosesJoinUpAndItsFeetStayDown_data(); }
    void numbersAtTheirLimitsStillMakeAPicture() {
        QFETCH(QString, preset);
        Random random(1, Random::Stream::Cosmetic);
        for (int round = 0; round < 6; ++round) {
            Preset extreme = builtInPreset(preset.toStdString());
            for (const Slot& slot : extreme.activeSlots()) {
                Preset edited = extreme;
                if (!std::holds_alternative<double>(*extreme.find(slot.path())) || random.below(4) > 0)
                    continue;
                edited.set(slot.path(), random.below(3) > 0 ? slot.field->minimum : slot.field->maximum);
                if (problemsIn(edited).empty())
                    extreme = edited;
            }
            FightRunner runner(extreme);
            runner.setHitShapesShown(true);
            runner.review(demoFight(extreme));
            FightModel model(runner);
            SceneModel scene;
            scene.setFight(&model);
            for (int picture = 0; picture < 40; ++picture) {
                runner.seek(random.below(std::min(runner.fight().length(), 3000) + 1));
                QVERIFY(std::isfinite(scene.property("eye").value<QVector3D>().length()));
                QVERIFY(std::isfinite(scene.property("gaze").value<QVector3D>().length()));
                for (const QQuick3DGeometry* geometry :
                     {scene.solids(), scene.ghosts(), scene.floorGlows(), scene.glows(),
                      scene.hazards()[1].value<HazardModel*>()->geometry()}) {
                    const QByteArray bytes = geometry->vertexData();
                    const std::span numbers(reinterpret_cast<const float*>(bytes.data()),
                                            bytes.size() / sizeof(float));
                    QVERIFY(std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); }));
                    QCOMPARE_LT(bytes.size(), 8 << 20);
                }
            }
        }
    }

    void theGolemScalesWithItsRadiusAndHeight() {
        FightRunner runner(withSettings(builtInPreset("classic"), {"boss.bodyRadius=3.6"}));
        FightModel model(runner);
        SceneModel scene;
        scene.setFight(&model);
        QCOMPARE(scene.boss()->property("scale").value<QVector3D>(), QVector3D(2, 2, 2));
        runner.setPreset(withSettings(runner.preset(), {"boss.height=3"}));
        QCOMPARE(scene.boss()->property("scale").value<QVector3D>(), QVector3D(2, 0.5, 2));
    }

    void theWholeGolemIsOrangeInTrialsSecondStage() {
        Shown fight("trial", {"boss.startHealth=0.6"}, {480, 270});
        const QImage picture = fight.after(fight.first(EventType::Opening) + 40);
        const duel::World& world = duel::worldOf(fight.runner.fight());
        const duel::Camera camera = duel::cameraFor(world, duel::tuningOf(fight.runner.fight()), 480.0 / 270);
        int orange = 0;
        for (int across = -2; across <= 2; ++across)
            for (const double height : {2.0, 2.4, 2.8, 3.2}) {
                const ScreenPoint point = camera.project(
                    above(world.boss.position + rightOf(world.towardBoss()) * 0.6 * across, height));
                const QColor seen =
                    picture.pixelColor(int(point.x * picture.width()), int(point.y * picture.height()));
                orange += seen.hue() >= 5 && seen.hue() <= 50 && seen.saturation() > 90 ? 1 : 0;
            }
        QCOMPARE_GE(orange, 16);
    }

    void blowsAlternateSidesAndFlashThreeTimesASecondAtMost() {
        FightRunner runner(
            withSettings(builtInPreset("trial"), {"hero.combo.swing=0.1", "hero.combo.hits=6"}));
        runner.review(demoFight(runner.preset()));
        std::vector<Tick> flashes;
        float side = -1;
        int blows = 0;
        for (const Event& event : std::vector(runner.fight().events())) {
            if (event.type != EventType::SwordHit)
                continue;
            runner.seek(event.tick + 1);
            const art::Wounds wounds{FightFrame(runner)};
            QCOMPARE(wounds.side(), side = -side);
            QCOMPARE(wounds.finishers, ++blows / 6);
            if (wounds.flash() == 1)
                flashes.push_back(event.tick);
        }
        QCOMPARE_GT(flashes.size(), 3U);
        for (std::size_t flash = 1; flash < flashes.size(); ++flash)
            QCOMPARE_GE(flashes[flash] - flashes[flash - 1], ticksPerSecond / 3);
    }

    void anglesGiveBackTheirFrame() {
        for (const art::Point given :
             {art::Point(20, -130, 75), art::Point(90, 40, 10), art::Point(-89.99F, 170, -160)}) {
            const QMatrix4x4 frame = art::placed({}, given);
            const QMatrix4x4 again = art::placed({}, art::anglesOf(frame));
            QVERIFY((frame.map(art::Point(1, 2, 3)) - again.map(art::Point(1, 2, 3))).length() < 1e-4);
        }
    }

    void aLimbKeepsItsLengthAndReachesItsTarget() {
        const art::Point target(0.3F, -1.2F, 0.4F);
        const art::Limb limb({}, target, 1, 0.8F, {0, 0, 1});
        QVERIFY((limb.upper.map(art::Point(0, -1, 0)) - limb.lower.map(art::Point())).length() < 1e-5);
        QVERIFY((limb.lower.map(art::Point(0, -0.8F, 0)) - target).length() < 1e-5);
    }
};

} // namespace

GOLEM_WINDOW_SUITE(SceneTest)
#include "SceneTest.moc"
