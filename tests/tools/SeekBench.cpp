// Times seeking in a 60-minute fight, and the timeline's drawing of it.
#include "app/common/document/Document.h"
#include "app/common/style/Theme.h"
#include "app/duel/timeline/PlanView.h"
#include "app/studio/timeline/TracksView.h"
#include "game/fight/models/FightRunner.h"
#include "tests/support/ScriptedHero.h"

#include <QApplication>

#include <cstdio>
#include <ctime>

using namespace golem;

namespace {

template <typename Work>
void measure(const char* what, int runs, Work work) {
    double total = 0;
    double worst = 0;
    for (int run = 0; run < runs; ++run) {
        const std::clock_t start = std::clock(); // Processor time, which other programs do not add to.
        work(run);
        const double taken = 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
        total += taken;
        worst = std::max(worst, taken);
    }
    std::printf("  %-38s mean %8.3f ms   worst %8.3f ms   (%d runs)\n", what, total / runs, worst, runs);
}

void measureDrawing(FightRunner& runner, Document& document) {
    TracksView tracks(document, runner);
    tracks.resize(1000, 196);
    tracks.show();
    QApplication::processEvents();
    measure("Fight view: draw the whole hour", 50, [&](int run) {
        document.select(run % 2 == 0 ? "boss.gap" : "");
        QApplication::processEvents();
    });
    measure("Fight view: scrub and draw", 500, [&](int run) {
        runner.seek(run * 863);
        QApplication::processEvents();
    });
    tracks.hide();

    PlanView plan(document, runner);
    plan.resize(824, 196);
    plan.show();
    measure("Plan view: edit, simulate and draw", 50, [&](int run) {
        document.set("attacks.slam.windup", 1 + run / 60.0);
        QApplication::processEvents();
    });
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    applyTheme();
    std::printf("A frame at 60 fps takes 16.667 ms.\n");
    for (const char* name : {"classic", "trial"}) {
        const Preset preset = test::enduring(name);
        const FightLog log = test::scriptedFight(preset);
        FightRunner runner(preset);
        runner.review(log);
        const Tick length = runner.fight().length();
        std::printf("%s: %d ticks, %zu events\n", name, length, runner.fight().events().size());

        Random random(1, Random::Stream::Cosmetic);
        measure("Seek to a random tick", 5000, [&](int) { runner.seek(random.below(length + 1)); });
        measure("Simulate the hour from its start", 5, [&](int) { const Fight again(log); });
        Document document(preset);
        measureDrawing(runner, document);
    }
}
