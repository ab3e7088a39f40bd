#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "game/duel/fields/DuelFields.h"
#include "game/duel/rules/Tuning.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/ListEdits.h"
#include "game/preset/PresetJson.h"
#include "tests/support/Suites.h"

#include <QSignalSpy>
#include <QTextDocumentFragment>

#include <rapidcheck.h>

using namespace golem;
using namespace std::string_literals;

namespace {

constexpr char windup[] = "attacks.slam.windup";

Preset restructuredAtRandom(const Preset& preset) {
    const std::string attack = *rc::gen::elementOf(preset.keys("attacks"));
    const auto stage = std::size_t(*rc::gen::inRange(0, preset.count("stages")));
    switch (*rc::gen::resize(100, rc::gen::inRange(0, 5))) {
    case 0:
        return withEntryCopied(preset, "attacks", attack, nameForCopy(preset, "attacks", attack));
    case 1:
        return withEntryRenamed(preset, "attacks", attack, nameForCopy(preset, "attacks", "a.b <i>"));
    case 2:
        return preset.keys("attacks").size() > 1 ? withoutEntry(preset, "attacks", attack) : preset;
    case 3:
        return withEntryCopied(preset, "stages", std::to_string(stage));
    default:
        return preset.count("stages") > 1 ? withoutEntry(preset, "stages", std::to_string(stage)) : preset;
    }
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void modifiedFollowsTheUndoStack() {
        Document document(builtInPreset("classic"), "classic");
        document.set(windup, 2.2);
        QVERIFY(!document.modified());
        document.set(windup, 3.0);
        QVERIFY(document.modified());
        QCOMPARE(document.undoStack().undoText(), "Change Windup (slam)");
        document.markSaved({.source = "boss.golem.json"});
        QVERIFY(!document.modified());
        QVERIFY(document.builtInName().isEmpty());
        document.undoStack().undo();
        QVERIFY(document.modified());
        QCOMPARE(document.tuning<duel::Tuning>().attacks[0].windupSeconds, 2.2);
        QCOMPARE(*document.resetValue(document.preset().slotAt(windup).value_or(Slot())), Value(3.0));
    }

    void eachDragIsOneStep() {
        Document document(builtInPreset("classic"));
        const auto drag = [&](std::initializer_list<double> values) {
            document.beginDrag();
            for (const double value : values)
                document.set(windup, value);
            document.endDrag();
        };
        drag({2.3, 2.2}); // Back where it began.
        QCOMPARE(document.undoStack().count(), 0);
        QVERIFY(!document.modified());
        drag({2.3, 2.2, 2.4, 2.5});
        drag({2.6, 2.7});
        QCOMPARE(document.undoStack().count(), 2);
        document.undoStack().undo();
        QCOMPARE(document.preset().number(windup), 2.5);
        document.undoStack().undo();
        QCOMPARE(document.preset(), builtInPreset("classic"));
    }

    void aProblemHoldsThePlayablePreset() {
        Document document(builtInPreset("trial"));
        const QSignalSpy played(&document, &Document::playableChanged);
        document.set("stages.2.threshold", 0.9);
        document.set(windup, 2.0);
        QVERIFY(document.problemAt("stages.2.threshold"));
        QCOMPARE(document.playable(), builtInPreset("trial"));
        QCOMPARE(played.size(), 0);
        document.set("stages.1.threshold", 0.95);
        QVERIFY(document.problems().empty());
        QCOMPARE(document.playable().number(windup), 2.0);
    }

    void undoTakesBackTheFieldsThatAnEditWoke() {
        Document document(builtInPreset("classic"));
        document.set("attacks.slam.kind", "wave"s);
        QVERIFY(document.preset().find("attacks.slam.speed"));
        document.undoStack().undo();
        QCOMPARE(document.preset(), builtInPreset("classic"));
    }

    void patternsFollowAnAttack() {
        const Preset trial = builtInPreset("trial");
        const Preset renamed = withEntryRenamed(withEntryRenamed(trial, "attacks", "slam", "stomp"),
                                                "attacks", "doubleSlam", "finale");
        QCOMPARE(renamed.at("stages.0.pattern"), Value(Names{"stomp", "beam", "stomp"}));
        QCOMPARE(renamed.at("escalation.finisher"), Value("finale"s));
        QCOMPARE(renamed.number("attacks.stomp.windup"), trial.number(windup));
        QVERIFY(!renamed.find(windup));

        QCOMPARE(withoutEntry(trial, "attacks", "doubleSlam").at("escalation.finisher"), Value());
        QCOMPARE(withoutEntry(trial, "attacks", "slam").at("stages.0.pattern"), Value(Names{"beam"}));
        QCOMPARE(withEntryCopied(trial, "attacks", "slam", "slam2").at("stages.0.pattern"),
                 trial.at("stages.0.pattern"));
        QVERIFY(objectionToName(trial, "attacks", "beam"));
        QVERIFY(objectionToName(trial, "attacks", ""));
    }

    void aNewStageSplitsItsBand() {
        const Preset longer = withEntryCopied(builtInPreset("trial"), "stages", "1");
        QCOMPARE(longer.number("stages.2.threshold"), 0.495);
        QCOMPARE(longer.number("stages.3.threshold"), 0.33);
        QCOMPARE(withoutEntry(longer, "stages", std::to_string(2)), builtInPreset("trial"));
    }

    void anyRestructuringPlaysAndReadsBack() {
        QVERIFY(rc::check([] {
            Preset preset = builtInPreset(*rc::gen::elementOf(builtInNames(duel::schema())));
            for (int step = 0; step < 6; ++step)
                preset = restructuredAtRandom(preset);
            RC_ASSERT(problemsIn(preset).empty());
            RC_ASSERT(presetFromJson(presetToJson(preset)) == preset);
        }));
    }

    void namesStayText() {
        QCOMPARE(QTextDocumentFragment::fromHtml(toolTipText("<b>a\"b&amp;")).toPlainText(), "<b>a\"b&amp;");
        QCOMPARE(menuText("R&D\tQ"), "R&&D Q");
    }
};

GOLEM_SUITE(DocumentTest)
#include "DocumentTest.moc"
