#include "game/fight/Fight.h"
#include "game/preset/BuiltIns.h"
#include "tests/support/Suites.h"

using namespace golem;

class WorkedExampleTest : public QObject {
    Q_OBJECT

private slots:
    void aHeroWhoDoesNothingLosesToTheFifthSlam() {
        Fight fight(FightLog::of(builtInPreset("classic")));
        QList<Tick> hits;
        QList<Tick> evades;
        while (!fight.world().over())
            for (const Event& event : fight.play({})) {
                if (event.type == EventType::Hit)
                    hits << event.tick;
                if (event.type == EventType::Evade)
                    evades << event.tick;
            }
        QCOMPARE(evades, QList<Tick>{348});
        QCOMPARE(hits, (QList<Tick>{876, 1404, 1932, 2460}));
        QCOMPARE(fight.events().back().tick, 2460);
        QCOMPARE(fight.events().back().result, Result::Defeat);
    }
};

GOLEM_SUITE(WorkedExampleTest)
#include "WorkedExampleTest.moc"
