#include "game/duel/analysis/DuelTracks.h"
#include "game/duel/analysis/StateGraph.h"
#include "game/duel/fields/Compile.h"
#include "game/fight/FightTracks.h"
#include "game/fight/TimeScale.h"
#include "game/preset/Problems.h"
#include "tests/support/ScriptedHero.h"
#include "tests/support/Suites.h"

#include <map>

using namespace golem;

class TracksTest : public QObject {
    Q_OBJECT

private slots:
    void aFightIsSortedIntoLanes() {
        const std::map<Tick, Button> presses{{100, Button::Counter},
                                             {300, Button::Dodge},
                                             {320, Button::Dodge},
                                             {400, Button::Counter},
                                             {415, Button::Dodge}};
        Fight fight(FightLog::of(builtInPreset("classic")));
        for (Tick tick = 0; tick < 500; ++tick)
            fight.play(presses.contains(tick) ? Input().press(presses.at(tick)) : Input());
        DuelTracks tracks;
        tracks.catchUp(fight);

        using enum Press::Outcome;
        QVERIFY(std::ranges::equal(tracks.presses, std::array{Refused, Fired, Refused, Fired, Deferred}, {},
                                   &Press::outcome));
        QVERIFY(std::ranges::equal(tracks.phases,
                                   std::array<Span, 4>{{{0, 264}, {264, 348}, {348, 400}, {400, 592}}}, {},
                                   &TrackBar::span));
        QCOMPARE(tracks.openings.at(0).span, (Span{348, 400}));
        QCOMPARE(tracks.invulnerability.at(0).span, (Span{300, 366}));
        QCOMPARE(tracks.invulnerability.at(1).span.begin, 420);
        QCOMPARE(pointAt(tracks.bossHealth, 399).health, 100.0);
        QCOMPARE(pointAt(tracks.bossHealth, 400).share, 0.82);
        QCOMPARE(between(tracks.phases, 264, 348).size(), 2U);
        QCOMPARE(attackAround(fight, 450), (Span{0, 500}));
    }

    void catchingUpEachTickGivesTheSameTracks() {
        const Fight whole(test::scriptedFight(builtInPreset("trial")));
        DuelTracks atOnce;
        atOnce.catchUp(whole);
        Fight fight(FightLog::of(builtInPreset("trial")));
        DuelTracks byTick;
        for (const Input input : whole.log().inputs) {
            fight.play(input);
            byTick.catchUp(fight);
        }
        QVERIFY(std::ranges::equal(atOnce.phases, byTick.phases, {}, &TrackBar::span, &TrackBar::span));
        QVERIFY(std::ranges::equal(atOnce.presses, byTick.presses, {}, &Press::outcome, &Press::outcome));
        QCOMPARE(atOnce.phases.back().span.end, whole.length());
        QCOMPARE(attackAround(whole, 5), (Span{0, 390}));
    }

    void theGraphHoldsEveryChangeThatAFightMakes() {
        Preset punished = test::enduring("classic");
        punished.set("punish.after", std::string("loop"));
        punished.set("boss.gap", 0.3);
        for (const Preset& preset : {builtInPreset("classic"), builtInPreset("trial"), punished}) {
            const StateGraph graph = stateGraph(duel::compile(preset));
            Fight fight(test::scriptedFight(preset, toTicks(120)));
            fight.seek(1);
            for (std::size_t from = graph.current(duel::worldOf(fight)).value();
                 fight.position() + 1 < fight.length();) {
                fight.replay();
                const std::size_t to = graph.current(duel::worldOf(fight)).value();
                QVERIFY(to == from || std::ranges::any_of(graph.changes, [&](const StateChange& change) {
                            return change.from == from && change.to == to;
                        }));
                from = to;
            }
        }
    }

    void classicsGraphHasOnlyClassicsPhases() {
        const StateGraph graph = stateGraph(duel::compile(builtInPreset("classic")));
        using enum Phase;
        QVERIFY(std::ranges::equal(graph.states, std::array{Windup, Strike, Recover, Recover, Stagger}, {},
                                   &State::phase));
        QCOMPARE(graph.states[0].shortest, toTicks(0.95));
        QCOMPARE(graph.states[0].longest, toTicks(2.2));
    }

    void zoomKeepsTheMomentUnderThePointer() {
        TimeScale scale;
        scale.setPixels(100, 500);
        scale.setExtent(1000);
        QCOMPARE(scale.toX(500), 350.0);
        scale.zoom(4, 200);
        QCOMPARE(scale.toTick(200), 200.0);
        QCOMPARE(scale.pixelsPerTick(), 2.0);
        scale.setExtent(2000);
        QCOMPARE(scale.pixelsPerTick(), 2.0);
        scale.pan(1e6);
        QCOMPARE(scale.first(), 0.0);
        scale.reveal(2000);
        QCOMPARE(scale.last(), 2000.0);
        scale.zoom(1e-6, 0);
        scale.setExtent(3000);
        QCOMPARE(scale.last(), 3000.0);
    }

    void rulerMarksAreRound() {
        TimeScale scale;
        scale.setPixels(0, 800);
        scale.setExtent(toTicks(5));
        QCOMPARE(scale.secondsStep(64), 60.0);
        QCOMPARE(scale.framesStep(64, 60), 100.0);
        scale.setExtent(longestFight);
        QCOMPARE(scale.secondsStep(64), double(toTicks(300)));
    }
};

GOLEM_SUITE(TracksTest)
#include "TracksTest.moc"
