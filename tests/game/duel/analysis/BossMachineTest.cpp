#include "game/duel/DuelFight.h"
#include "game/duel/analysis/StateGraph.h"
#include "game/duel/fields/DuelFields.h"
#include "game/formats/PresetFile.h"
#include "game/preset/BuiltIns.h"
#include "tests/support/Suites.h"

using namespace golem;

class BossMachineTest : public QObject {
    Q_OBJECT

private slots:
    void everyChangeOfStateInAFightIsAnArrowOfTheStatesView() {
        const std::vector<Names> variants{{},
                                          {"boss.gap=0"},
                                          {"hero.offence=counter", "punish.after=loop"},
                                          {"hero.offence=combo", "boss.chipDamage=1"}};
        for (const std::string& name : builtInNames(duel::schema()))
            for (const Names& settings : variants) {
                const Preset preset = loadPreset(name.c_str(), settings);
                Fight fight(
                    ruleSetOf(preset).playedBy(StandInKind::Masher, FightLog::of(preset, 1, toTicks(120))));
                const StateGraph graph = stateGraph(duel::tuningOf(fight));
                std::optional<std::size_t> before;
                int changes = 0;
                for (fight.seek(0); !fight.atEnd(); fight.replay()) {
                    const duel::World& world = duel::worldOf(fight);
                    const std::optional<std::size_t> now = graph.current(world);
                    // An opening that lasts to the end of its recovery lapses on the tick that the boss moves
                    // on.
                    const bool lapsed =
                        before && graph.states[*before].opening && world.boss.phase != Phase::Stagger;
                    // A counter on the stun's first tick leaves it no tick of its own.
                    const bool atOnce = before && graph.states[*before].phase == Phase::Reel &&
                                        world.boss.phase == Phase::Stagger;
                    if (before && now && before != now && !lapsed && !atOnce) {
                        ++changes;
                        const auto isIt = [&](const StateChange& change) {
                            return change.from == before && change.to == now;
                        };
                        QVERIFY2(std::ranges::any_of(graph.changes, isIt),
                                 qPrintable(QString("%1: %2 to %3")
                                                .arg(name.c_str(), phaseName(graph.states[*before].phase),
                                                     phaseName(world.boss.phase))));
                    }
                    before = now;
                }
                QVERIFY(changes > 2);
            }
    }
};

GOLEM_SUITE(BossMachineTest)
#include "BossMachineTest.moc"
