#include "app/threefold/scene/ThreefoldScene.h"
#include "app/threefold/scene/Painter.h"
#include "game/threefold/ThreefoldRuleSet.h"
#include "game/threefold/models/ThreefoldHud.h"
#include "tests/app/duel/scene/Shown.h"

#include <QQuickItem>

using namespace golem;
using namespace golem::art::side;

namespace {

/// One spawner near the start, which sends one kind of enemy at a hero who can take it.
Names duelWith(const std::string& kind, const std::string& scenery = "city") {
    std::string weights;
    for (const std::string_view key : threefold::enemyKeys)
        weights += (weights.empty() ? "\"" : ",\"") + std::string(key) + (key == kind ? "\":1" : "\":0");
    return {"hero.health=1000",
            R"(levels=[{"length":40,"scenery":")" + scenery +
                R"(","spawners":[{"position":0.35,"health":200,"interval":0.5,"cap":1,"weights":{)" +
                weights + "}}]}]"};
}

/// Threefold in a real window.
struct Strip : test::Shown {
    explicit Strip(const Names& settings, QSize size = {640, 360}) : Shown("threefold", settings, size) {}

    const threefold::World& world() const { return threefold::worldOf(runner.fight()); }
    QQuickItem& item(const char* name) const { return *view.rootObject()->findChild<QQuickItem*>(name); }

    /// The pixels within `units` of a point of the scene.
    QImage around(const QImage& picture, art::Point point, float units) const {
        const Lens lens =
            lensFor(ThreefoldFrame(runner), double(view.width()) / view.height(), model.reducedMotion());
        const auto pixel = [&](float way) {
            const QPointF share = lens.project(point + art::Point(way, -way, 0));
            return QPoint(int(share.x() * picture.width()), int(share.y() * picture.height()));
        };
        return picture.copy(QRect(pixel(-units), pixel(units)));
    }
};

int countOf(const QImage& picture, QColor wanted, int tolerance = 45) {
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QColor seen = picture.pixelColor(x, y);
            count +=
                int(std::max({std::abs(seen.red() - wanted.red()), std::abs(seen.green() - wanted.green()),
                              std::abs(seen.blue() - wanted.blue())}) <= tolerance);
        }
    }
    return count;
}

const QColor danger(0xff2463);
const QColor plume(0xff9d2e);

/// A level's scenery as seen from `x`, with every corner measured from the eye.
std::vector<art::Point> sceneryFrom(threefold::Scenery which, double x, const threefold::Parallax& rates) {
    const Lens lens(x, 21.0 / 9);
    Meshes meshes;
    paintScenery(meshes, sceneryOf(which), rates, lens, true);
    std::vector<art::Point> corners;
    for (const art::Mesh* mesh : {&meshes.near, &meshes.tiled, &meshes.far, &meshes.glows})
        for (const art::Vertex& corner : mesh->vertices)
            corners.push_back(corner.position - lens.eye());
    return corners;
}

class ThreefoldSceneTest : public QObject {
    Q_OBJECT

private slots:
    void theHeroAndEachEnemyInSightHaveAModel() {
        FightRunner runner(builtInPreset("threefold"));
        runner.review(demoFight(runner.preset()));
        FightModel model(runner);
        ThreefoldScene scene;
        scene.setFight(&model);
        const Event blow = *std::ranges::find(runner.fight().events(), EventType::EnemyHit, &Event::type);
        runner.seek(blow.tick + 1);
        QVERIFY((scene.hero()->position() - art::at(blow.heroAt)).length() < 0.2);
        QVERIFY(std::ranges::any_of(scene.enemies(), [&](const QVariant& each) {
            const auto* enemy = each.value<EnemyModel*>();
            return enemy->enemy().id == blow.id && (enemy->position() - art::at(blow.otherAt)).length() < 0.2;
        }));
    }

    void theSceneryFarFromTheStartIsTheSameAsNearIt() {
        // After 20 tiles, every layer has moved by a whole number of them.
        const threefold::Parallax rates{0.15, 0.4, 0.7, 1.4};
        for (const auto which :
             {threefold::Scenery::City, threefold::Scenery::Desert, threefold::Scenery::Home}) {
            for (const double x : {0.0, 47.5, 121.25}) {
                const std::vector near = sceneryFrom(which, x, rates);
                const std::vector far = sceneryFrom(which, x + 10 * 20 * tileWidth, rates);
                QCOMPARE_GT(near.size(), 1000U);
                QVERIFY(std::ranges::equal(
                    near, far, [](art::Point a, art::Point b) { return (a - b).length() < 0.01F; }));
            }
        }
    }

    void noSeamShowsWhereTilesMeet_data() {
        QTest::addColumn<QString>("scenery");
        for (const char* scenery : {"city", "desert", "home"})
            QTest::newRow(scenery) << scenery;
    }
    void noSeamShowsWhereTilesMeet() {
        QFETCH(QString, scenery);
        // Every layer keeps up with the floor, so all of their tiles end together, in view. A tall screen
        // also shows the scenery's top and bottom edges.
        Names settings = duelWith("wanderer", scenery.toStdString());
        settings.insert(settings.end(),
                        {"levels.0.length=500", "levels.0.spawners.0.position=1", "hero.moveSpeed=60"});
        for (const char* layer : {"distant", "middle", "close", "smog"})
            settings.push_back(std::string("levels.0.parallax.") + layer + "=1");
        Strip game(settings, {270, 480});
        game.model.setReducedMotion(true);
        game.view.rootObject()->setProperty("hudShown", false);
        const QColor hole(0, 255, 0);
        game.view.setColor(hole);
        game.runner.start();
        game.runner.setPaused(true);
        game.runner.input().move(1, 0, {});
        // The hero moves half a unit a tick, so these two pictures are of the same place in a tile.
        const auto passing = [&](int tile) {
            const QSignalBlocker undrawn(game.runner);
            while (game.world().hero.position.x < tile * tileWidth + 6)
                game.runner.stepForward();
        };
        std::vector<QImage> backdrops;
        for (const int tile : {2, 9}) {
            passing(tile);
            emit game.runner.moved();
            const QImage picture = game.view.grabWindow();
            QCOMPARE(countOf(picture, hole, 60), 0);
            backdrops.push_back(picture.copy(0, 0, picture.width(), picture.height() / 2));
        }
        int differing = 0;
        for (int y = 0; y < backdrops[0].height(); ++y)
            for (int x = 0; x < backdrops[0].width(); ++x)
                differing +=
                    int(std::abs(qGray(backdrops[0].pixel(x, y)) - qGray(backdrops[1].pixel(x, y))) > 8);
        QCOMPARE_LT(differing, 100);
    }

    void eachLayerMovesAtItsOwnRate() {
        const auto moved = [](threefold::Parallax rates) {
            const auto corners = [&](double x) {
                Meshes meshes;
                const Lens lens(x, 2);
                paintScenery(meshes, sceneryOf(threefold::Scenery::Desert), rates, lens, false);
                const auto nearest = std::ranges::max(
                    meshes.far.vertices, {}, [](const art::Vertex& corner) { return corner.position.z(); });
                return lens.project(nearest.position).x() * 2 * lens.halfWidth;
            };
            return corners(10) - corners(10.1);
        };
        QVERIFY(std::abs(moved({.close = 0.7}) - 0.07) < 0.003);
        QVERIFY(std::abs(moved({.close = 0.2}) - 0.02) < 0.003);
    }

    void aWindupShowsTheTrueReachAtEveryQuality() {
        Strip game(duelWith("grim"), {960, 540});
        game.runner.review(demoFight(game.runner.preset(), 1));
        const Tick late = game.first(EventType::HeroHit) - 10;
        for (const auto quality : {FightModel::Low, FightModel::Medium, FightModel::High}) {
            game.model.setQuality(quality);
            const QImage picture = game.after(late);
            const Vec2 grim = game.world().enemies[0].position;
            QCOMPARE_GT(countOf(game.around(picture, art::at(grim + Vec2{3, 0}), 0.1F), danger, 70), 2);
            QCOMPARE(countOf(game.around(picture, art::at(grim + Vec2{3.4, 0}), 0.1F), danger, 70), 0);
        }
        game.model.setQuality(FightModel::Low);
        game.model.setColourBlind(true);
        const QImage picture = game.after(late);
        const QImage rim = game.around(picture, art::at(game.world().enemies[0].position + Vec2{3, 0}), 0.1F);
        QCOMPARE_GT(countOf(rim, QColor(0xff5a0a), 70), 2);
    }

    void theHeroIsGoneAsMistAndThenReturns() {
        Strip game(duelWith("wanderer"), {960, 540});
        game.runner.start();
        game.runner.setPaused(true);
        const auto heroAfter = [&](int ticks) {
            for (int tick = 0; tick < ticks; ++tick)
                game.runner.stepForward();
            return game.around(game.view.grabWindow(), art::at(game.world().hero.position, 1.2), 1.2F);
        };
        QCOMPARE_GT(countOf(heroAfter(1), plume), 10);
        game.runner.input().press(Button::Dissolve, {});
        const QImage mist = heroAfter(50);
        QCOMPARE(countOf(mist, plume), 0);
        QCOMPARE_GT(countOf(mist, Qt::white), 30);
        QVERIFY(game.model.hud<ThreefoldHud>()->misting());
        QCOMPARE_GT(countOf(heroAfter(70), plume), 10);
        QCOMPARE_LT(game.model.hud<ThreefoldHud>()->property("mistReady").toDouble(), 1);
    }

    void aMomentLooksTheSameHoweverItWasReached() {
        Strip game(duelWith("stalker", "desert"));
        game.view.rootObject()->setProperty("hudShown", false);
        const Tick kill = game.first(EventType::EnemyKilled);
        const QImage scrubbed = game.after(kill + 6);
        QVERIFY(game.after(kill + 200) != scrubbed);
        game.runner.seek(kill - 20);
        while (game.runner.fight().position() <= kill + 6)
            game.runner.stepForward();
        QCOMPARE(game.view.grabWindow(), scrubbed);
    }

    void reducedMotionStopsTheShake() {
        FightRunner runner(withSettings(builtInPreset("threefold"), duelWith("wanderer")));
        runner.review(demoFight(runner.preset(), 1));
        const Tick hit = std::ranges::find(runner.fight().events(), EventType::HeroHit, &Event::type)->tick;
        const auto shakeAfter = [&](Tick ticks) {
            runner.seek(hit + ticks);
            return lensFor(ThreefoldFrame(runner), 2, false).x - lensFor(ThreefoldFrame(runner), 2, true).x;
        };
        QCOMPARE_GT(shakeAfter(4), 0.03F);
        QCOMPARE(shakeAfter(60), 0);
    }

    void theOverlayShowsRadiiAndALegend() {
        Strip game(duelWith("wanderer"), {960, 540});
        const Tick tick = game.first(EventType::Spawn) + 30;
        const QColor chase(0xf0e442);
        const auto floor = [&] { return game.after(tick).copy(0, 345, 960, 195); };
        QCOMPARE(countOf(floor(), chase, 60), 0);
        QVERIFY(!game.item("legend").isVisible());
        game.runner.setHitShapesShown(true);
        QCOMPARE_GT(countOf(floor(), chase, 60), 30);
        QVERIFY(game.item("legend").isVisible());
    }

    void theHudFollowsALevel() {
        FightRunner runner(withSettings(builtInPreset("threefold"), duelWith("wanderer")));
        runner.review(demoFight(runner.preset()));
        FightModel model(runner);
        const ThreefoldHud& hud = *model.hud<ThreefoldHud>();
        runner.seek(1);
        QCOMPARE(hud.status(), "DESTROY THE HAUNTS");
        QCOMPARE(hud.spawners(), QList<qreal>{1});
        runner.seek(std::ranges::find(runner.fight().events(), EventType::ExitOpened, &Event::type)->tick +
                    1);
        QCOMPARE(hud.spawnersLeft(), 0);
        QCOMPARE(hud.status(), "THE EXIT IS OPEN");
        QCOMPARE(hud.score(), threefold::worldOf(runner.fight()).progress.score);
        QCOMPARE_GE(hud.score(), 200);
    }

    void theHudFitsEveryShapeOfScreen_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<double>("scale");
        QTest::newRow("21:9") << QSize(840, 360) << 1.0;
        QTest::newRow("16:9, large") << QSize(640, 360) << 1.5;
        QTest::newRow("9:16, large") << QSize(360, 640) << 1.5;
    }
    void theHudFitsEveryShapeOfScreen() {
        QFETCH(QSize, size);
        QFETCH(double, scale);
        Names settings = duelWith("wanderer");
        settings.emplace_back("levels.0.spawners.0.position=0.9");
        Strip game(settings, size);
        game.view.rootObject()->setProperty("hudScale", scale);
        game.after(1);
        QRegion taken;
        for (const char* name : {"heroPanel", "levelPanel", "score", "status", "pointer"}) {
            const QQuickItem& item = game.item(name);
            const QRect area = item.mapRectToScene(item.boundingRect()).toRect();
            QVERIFY2(item.isVisible() && QRect(0, 0, size.width(), size.height() * 2 / 3).contains(area),
                     name);
            QVERIFY2(!taken.intersects(area), name);
            taken += area;
        }
    }

    void theViewSwitchesWithTheRuleSet() {
        Strip game(duelWith("wanderer"));
        const auto shows = [&](const char* name) {
            return game.view.rootObject()->findChild<QObject*>(name) != nullptr;
        };
        game.runner.wait();
        const QImage street = game.view.grabWindow();
        const Preset threefold = game.runner.preset();
        game.runner.setPreset(builtInPreset("classic"));
        QTRY_VERIFY(shows("bossPanel") && !shows("levelPanel"));
        QVERIFY(game.view.grabWindow() != street);
        game.runner.setPreset(threefold);
        QTRY_VERIFY(shows("levelPanel") && !shows("bossPanel"));
        QCOMPARE_GT(countOf(game.view.grabWindow(), plume), 5);
    }
};

} // namespace

GOLEM_WINDOW_SUITE(ThreefoldSceneTest)
#include "ThreefoldSceneTest.moc"
