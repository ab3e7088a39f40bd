// fight-memory [golem-breaker's arguments]: plays 20 fights in the real window, drawing five frames for each
// of their seconds, and prints the resident memory after each. For Threefold, it plays 30 minutes of
// spawning, speeded up, and prints it every 2 minutes. For `jailer`, it plays the whole Ascent, and prints
// how long each guardian took to appear as well. Linux only.
#include "game/duel/ascent/Guardians.h"
#include "game/duel/fields/DuelFields.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"
#include "tests/tools/ScriptedWindow.h"

#include <QElapsedTimer>
#include <QQuickView>

using namespace golem;

namespace {

constexpr int fights = 20;
constexpr int spawningMinutes = 30;
constexpr double spawningSpeed = 60;
constexpr Tick ticksPerFrame = 24;

/// Neither the hero nor the spawners can fall, so enemies come and die throughout.
void playThreefold(test::ScriptedWindow& scripted) {
    FightRunner& runner = scripted.runner();
    Names settings{"hero.health=1000000"};
    for (const char* spawner : {"0", "1", "2"})
        for (const char* value : {"health=1000000", "interval=1"})
            settings.push_back(std::string("levels.0.spawners.") + spawner + "." + value);
    runner.setPreset(withSettings(runner.preset(), settings));
    runner.setStandIn(anyStandIn(StandInKind::Expert, 1));
    scripted.window().game().screens()->fight();
    runner.setHitStop(false);
    runner.setSpeed(spawningSpeed);
    std::printf("MB every 2 minutes:");
    for (int minute = 2; minute <= spawningMinutes; minute += 2) {
        while (runner.fight().position() < minute * 60 * ticksPerSecond && runner.playing())
            QTest::qWait(20);
        std::printf(" %d", test::residentMegabytes());
    }
    std::printf("\n%d enemies spawned in %.1f minutes\n",
                int(std::ranges::count(runner.fight().events(), EventType::Spawn, &Event::type)),
                toSeconds(runner.fight().position()) / 60);
}

void playAscent(test::ScriptedWindow& scripted) {
    for (const ascent::Guardian& guardian : ascent::guardians) {
        QElapsedTimer loading;
        loading.start();
        scripted.runner().setPreset(builtInPreset(guardian.name));
        scripted.runner().wait();
        scripted.window().view().quickView().grabWindow();
        const qint64 milliseconds = loading.elapsed();
        scripted.begin(1000);
        while (!scripted.runner().fight().over()) {
            scripted.playTo(scripted.runner().fight().position() + ticksPerFrame);
            QTest::qWait(1);
        }
        scripted.window().game().screens()->proceed();
        QTest::qWait(2000);
        std::printf("%s: drawn after %d ms; %d MB after its fight\n", std::string(guardian.name).c_str(),
                    int(milliseconds), test::residentMegabytes());
    }
}

} // namespace

int main(int argc, char** argv) {
    test::ScriptedWindow scripted(argc, argv);
    if (!scripted.runner().preset().follows(duel::schema())) {
        playThreefold(scripted);
        return 0;
    }
    if (scripted.window().document().builtInName() == "jailer") {
        playAscent(scripted);
        return 0;
    }
    std::printf("MB after each fight:");
    for (int fight = 0; fight < fights; ++fight) {
        scripted.begin(fight % 2 ? 1 : 4);
        while (!scripted.runner().fight().over()) {
            scripted.playTo(scripted.runner().fight().position() + ticksPerFrame);
            QTest::qWait(1);
        }
        scripted.window().game().screens()->proceed();
        QTest::qWait(200);
        std::printf(" %d", test::residentMegabytes());
    }
    std::printf("\n");
}
