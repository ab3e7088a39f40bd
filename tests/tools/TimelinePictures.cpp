// timeline-pictures FOLDER [WIDTH HEIGHT]: draws the pictures of docs/timeline.md and docs/own-boss.md.
#include "app/common/document/Document.h"
#include "app/common/style/Theme.h"
#include "app/duel/timeline/DuelPages.h"
#include "app/duel/timeline/PatternDrag.h"
#include "app/duel/timeline/PlanView.h"
#include "app/studio/timeline/TimelinePanel.h"
#include "game/fight/models/FightRunner.h"
#include "game/formats/PresetFile.h"
#include "tests/support/ScriptedHero.h"

#include <QApplication>

using namespace golem;

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    applyTheme();
    bool saved = true;
    for (const char* name : {"classic", "trial"}) {
        const Preset preset = builtInPreset(name);
        const bool staged = preset.count("stages") > 1;
        Document document(preset);
        FightRunner runner(preset);
        TimelinePanel panel(document, runner);
        panel.resize(arguments.value(2, "1000").toInt(), arguments.value(3, "230").toInt());
        panel.show();
        const auto save = [&](const QString& view) {
            panel.showView(view);
            QApplication::processEvents();
            saved &= panel.grab().save(
                QString("%1/timeline-%2-%3.png").arg(arguments.value(1, "."), view.toLower(), name));
        };

        runner.review(test::scriptedFight(preset, toTicks(45)));
        runner.seek(toTicks(staged ? 15.2 : 10.9));
        document.select("attacks.slam.windup");
        if (staged) {
            save("States");
        } else {
            runner.setLoop(Span{toTicks(9.2), toTicks(14)});
            save("Fight");
            panel.findChild<DuelPages*>()->pin(&preset);
            document.set("attacks.slam.windup", 1.9);
        }
        save("Plan");
    }

    Document custom(loadPreset(GOLEM_SOURCE_DIR "/tests/fixtures/moves/every-move.golem.json", {}));
    for (const auto& [view, path] :
         {std::pair{"Move", "attacks.string.hits.2.at"}, {"Choice", "stages.1.order"}}) {
        FightRunner runner(custom.playable());
        TimelinePanel panel(custom, runner);
        panel.resize(1100, 290);
        panel.show();
        custom.select(path);
        panel.showView(view);
        QApplication::processEvents();
        saved &= panel.grab().save(
            QString("%1/timeline-%2.png").arg(arguments.value(1, "."), QString(view).toLower()));
    }

    Document document(builtInPreset("duellist"));
    FightRunner runner(document.playable());
    TimelinePanel panel(document, runner);
    panel.resize(panel.sizeHint() + QSize(0, 40));
    panel.show();
    QApplication::processEvents();
    document.select("attacks.flurry.kind");
    PatternDrag& drag = panel.findChild<PlanView*>()->patternDrag();
    drag.pickUp("flurry", {}, {});
    drag.moveTo({290, 50}, {});
    saved &= panel.grab().save(arguments.value(1, ".") + "/own-boss-plan.png");
    return saved ? 0 : 1;
}
