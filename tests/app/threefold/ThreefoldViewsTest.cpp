#include "app/common/document/UnsavedEdits.h"
#include "app/common/style/Theme.h"
#include "app/studio/inspector/Notes.h"
#include "app/studio/replays/RecentFights.h"
#include "app/studio/timeline/TimelinePanel.h"
#include "app/studio/timeline/TracksView.h"
#include "app/threefold/inspector/ThreefoldNotes.h"
#include "app/threefold/timeline/ThreefoldPicture.h"
#include "game/duel/DuelRuleSet.h"
#include "game/fight/models/FightRunner.h"
#include "game/formats/ReplayFile.h"
#include "game/threefold/ThreefoldRuleSet.h"
#include "game/threefold/ThreefoldTracks.h"
#include "game/threefold/fields/ThreefoldFields.h"
#include "game/threefold/rules/World.h"
#include "tests/app/studio/inspector/Bench.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QAction>
#include <QDir>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTabBar>

using namespace golem;
using namespace golem::test;
using Lane = ThreefoldPicture::Lane;

namespace {

const std::string weights = "levels.0.spawners.0.weights.";

/// Short levels, so that a minute holds every kind of event.
Preset briefGame() {
    Preset preset = builtInPreset("threefold");
    for (const Slot& slot : preset.activeSlots()) {
        const std::string_view path = slot.field->path;
        if (path == "levels.*.length" || path == "levels.*.spawners.*.health")
            preset.set(slot.path(), 40.0);
        else if (path == "levels.*.spawners.*.interval")
            preset.set(slot.path(), 1.0);
    }
    preset.set("hero.health", 5000.0);
    preset.set("enemies.wanderer.name", "<b>%1 & co");
    return preset;
}

struct Desk : QObject {
    Desk() {
        connect(&document, &Document::playableChanged, this,
                [this] { runner.setPreset(document.playable()); });
        panel.resize(1200, 230);
        panel.show();
        Fight fight(FightLog::of(document.playable()));
        const auto standIn = anyStandIn(StandInKind::Regular, 1);
        while (!fight.over() && fight.length() < toTicks(90))
            fight.play(standIn(fight));
        runner.review(fight.log());
        QCoreApplication::processEvents();
    }

    /// Zoomed in on that tick.
    QPoint on(Lane lane, Tick tick) {
        view.showAll();
        runner.seek(tick);
        view.zoom(10); // In two steps, since a zoom keeps only the nearest pixel in place.
        view.zoom(10);
        return QPointF(view.scale().toX(tick), view.picture<ThreefoldPicture>().lane(lane).center().y())
            .toPoint();
    }

    Document document{briefGame()};
    FightRunner runner{document.playable()};
    TimelinePanel panel{document, runner};
    TracksView& view = *panel.findChild<TracksView*>();
};

QStringList chances(Bench& bench) {
    QStringList shown;
    for (const char* kind : {"wanderer", "stalker", "grim"})
        shown << bench.control<QLabel>(weights + kind, "share")->text();
    return shown;
}

} // namespace

class ThreefoldViewsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale("en_US"));
        applyTheme();
    }

    void chancesFollowEachEditAndAllZeroLosesNothing() {
        Bench bench("threefold");
        for (const auto& [kind, weight] : {std::pair("wanderer", "2"), {"stalker", "1"}, {"grim", "5"}})
            bench.type(weights + kind, weight);
        QCOMPARE(chances(bench), (QStringList{"25 %", "12.5 %", "62.5 %"}));
        bench.type(weights + "grim", "-1");
        GOLEM_CONTAINS(bench.note(weights + "grim"), "Must be from 0 to");
        bench.type(weights + "grim", "1000000");
        QCOMPARE(chances(bench), (QStringList{"<0.1 %", "<0.1 %", "99.9 %"}));

        for (const char* kind : {"grim", "wanderer", "stalker"})
            bench.type(weights + kind, "0");
        GOLEM_CONTAINS(bench.note(weights + "wanderer"), "at least one must be above 0");
        QCOMPARE(bench.document.playable().number(weights + "stalker"), 1.0);
        const Scratch folder;
        writeUnsavedEdits(folder.filePath("edits"), {{"threefold", bench.document.preset()}});
        QCOMPARE(readUnsavedEdits(folder.filePath("edits")).front().preset, bench.document.preset());
        bench.document.undoStack().undo();
        QCOMPARE(chances(bench), (QStringList{"0 %", "100 %", "0 %"}));
    }

    void thereAreNoCurrentValuesToPin() {
        Desk desk;
        desk.document.load(Origin({builtInPreset("classic"), "classic"}));
        desk.document.load(Origin({builtInPreset("threefold"), "threefold"}));
        const auto actions = desk.panel.findChildren<QAction*>();
        const auto pin = std::ranges::find(actions, "Pin the Current Values", &QAction::text);
        QVERIFY(pin != actions.end() && !(*pin)->isEnabled());
        desk.document.load(Origin({builtInPreset("classic"), "classic"}));
        QVERIFY((*pin)->isEnabled());
    }

    void notesFollowFromTheNumbers() {
        Document document(builtInPreset("threefold"));
        for (const Slot& slot : document.preset().activeSlots())
            QVERIFY2(noteOn(document, slot).tone == Note::Tone::Derived, slot.path().c_str());
        for (const notes::ThreefoldRules* rules :
             {&notes::threefoldCautions(), &notes::threefoldDerivedValues()})
            for (const auto& [path, rule] : *rules)
                QVERIFY2(std::ranges::count(threefold::schema().fields(), path, &Field::path) == 1,
                         std::string(path).c_str());
        const auto after = [&](const std::string& path, double value) {
            document.set(path, value);
            return noteOn(document, *document.preset().slotAt(path)).text;
        };
        after("hero.attack.damage", 10);
        after("hero.attack.fromBehind", 2);
        QCOMPARE(after("enemies.grim.health", 45), "5 attacks kill it, or 3 from behind.");
        QCOMPARE(after("levels.2.spawners.1.interval", 2.5), "Up to 24 a minute.");
        GOLEM_CONTAINS(after("enemies.stalker.chaseRadius", 1), "It never chases");
        GOLEM_CONTAINS(after("levels.1.parallax.middle", 0), "No faster than the distant layer");

        static const QRegularExpression notANumber("\\b(nan|inf)\\b");
        for (const double Field::* end : {&Field::minimum, &Field::maximum}) {
            Preset extreme = builtInPreset("threefold");
            for (const Slot& slot : extreme.activeSlots())
                if (std::holds_alternative<double>(extreme.at(slot.path())) &&
                    slot.field->unit != Unit::Weight)
                    extreme.put(slot.path(), slot.field->*end);
            document.load(Origin({extreme, {}}));
            for (const Slot& slot : extreme.activeSlots())
                QVERIFY2(!noteOn(document, slot).text.contains(notANumber), slot.path().c_str());
        }
    }

    void theInspectorFollowsAChangeOfRulesThroughUndo() {
        Bench bench("classic");
        bench.document.replace(builtInPreset("threefold"), "Switch");
        bench.document.select("hero.health");
        QCOMPARE(bench.row("hero.health")->slot().field,
                 bench.document.preset().slotAt("hero.health")->field);
        bench.inspector.findChild<QLineEdit*>("search")->setText("loot grim");
        QCOMPARE(bench.listed(), (QStringList{"enemies.grim.drops.blade", "enemies.grim.drops.health",
                                              "enemies.grim.drops.mist", "enemies.grim.drops.nothing"}));

        // A state with a problem never leaves the other rule set's preset in play.
        for (const char* kind : {"wanderer", "stalker", "grim"})
            bench.document.set(weights + kind, 0.0);
        bench.document.replace(builtInPreset("trial"), "Switch");
        QCOMPARE(bench.listed().filter("enemies"), QStringList());
        bench.document.undoStack().undo();
        QVERIFY(!bench.document.problems().empty() && bench.document.playable().follows(threefold::schema()));
        bench.document.undoStack().setIndex(0);
        QVERIFY(bench.listed().contains("attacks.slam.windup"));
    }

    void theCrowdLaneCountsWhatTheWorldHolds() {
        Desk desk;
        const ThreefoldTracks& tracks = desk.view.picture<ThreefoldPicture>().tracks;
        QVERIFY(tracks.levels.size() > 1 && tracks.mostAlive > 3);
        for (Tick tick = 0; tick < desk.runner.fight().length(); tick += 97) {
            desk.runner.seek(tick + 1);
            const threefold::World& world = threefold::worldOf(desk.runner.fight());
            QCOMPARE(pointAt(tracks.crowd, tick).total(),
                     std::ranges::count_if(world.enemies, &threefold::Enemy::alive));
            QCOMPARE(between(tracks.levels, tick, tick).front().event.level, world.progress.level);
            QCOMPARE(!between(tracks.invulnerability, tick, tick).empty(),
                     world.hero.state == threefold::HeroState::Mist);
        }
    }

    void eachMarkSaysWhatItIsAndSelectsItsField() {
        Desk desk;
        const std::tuple<EventType, Lane, const char*, const char*> marks[] = {
            {EventType::Spawn, Lane::Spawns, " emitted ", ".weights."},
            {EventType::SpawnerDestroyed, Lane::Spawns, "Destroyed spawner", ".health"},
            {EventType::HeroHit, Lane::Blows, "Hit by ", ".damage"},
            {EventType::EnemyKilled, Lane::Blows, "Killed ", "enemies."},
            {EventType::Drop, Lane::Drops, "Dropped", "pickups."},
            {EventType::Level, Lane::Levels, "Mundane Night City", "levels.0.name"}};
        for (const auto& [type, lane, words, field] : marks) {
            const auto event = std::ranges::find(desk.runner.fight().events(), type, &Event::type);
            QVERIFY2(event != desk.runner.fight().events().end(), words);
            const QPoint point = desk.on(lane, event->tick + (lane == Lane::Levels ? 1 : 0));
            GOLEM_CONTAINS(desk.view.detailsAt(point), words);
            QTest::mouseClick(desk.view.viewport(), Qt::LeftButton, {}, point);
            GOLEM_CONTAINS(desk.document.selection().c_str(), field);
            QVERIFY(desk.document.preset().slotAt(desk.document.selection()));
        }
        GOLEM_CONTAINS(desk.view.detailsAt(desk.on(Lane::Alive, toTicks(3))), "× <b>%1 & co");
    }

    void theTransportTakesOverAndRestartsInALevel() {
        Desk desk;
        const RecentFights recent(desk.runner);
        const auto trigger = [&](const char* name) { desk.panel.findChild<QAction*>(name)->trigger(); };
        const auto* tabs = desk.panel.findChild<QTabBar*>();
        for (int tab = 0; tab < tabs->count(); ++tab)
            QCOMPARE(tabs->isTabVisible(tab), tabs->tabText(tab) == "Fight");
        desk.runner.seek(toTicks(10));
        trigger("loop");
        QCOMPARE(desk.runner.loop(), (Span{toTicks(7), toTicks(11)}));
        trigger("takeOver");
        trigger("stepForward");
        QCOMPARE(desk.runner.fight().length(), toTicks(10) + 1);

        auto* level = desk.panel.findChild<QSpinBox*>("restartLevel");
        QVERIFY(level->isVisible() && !desk.panel.findChild<QSpinBox*>("restartHealth")->isVisible());
        level->setValue(3);
        trigger("restart");
        QCOMPARE(threefold::worldOf(desk.runner.fight()).progress.level, 2);
        QCOMPARE(RecentFights::title(RecentFights::files().first()), "Threefold, unfinished, 10 s");
        QCOMPARE(readReplayFile(RecentFights::files().first().filePath()).log.inputs.size(), toTicks(10) + 1);

        desk.document.replace(builtInPreset("trial"), "Switch");
        QTRY_VERIFY(!level->isVisible());
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "Plan");
        QDir(RecentFights::folder()).removeRecursively();
    }
};

GOLEM_SUITE(ThreefoldViewsTest)
#include "ThreefoldViewsTest.moc"
