#include "app/common/style/Theme.h"
#include "app/duel/inspector/DuelNotes.h"
#include "app/studio/inspector/PatternEditor.h"
#include "app/studio/inspector/Section.h"
#include "app/studio/inspector/ValueSlider.h"
#include "game/duel/fields/DuelFields.h"
#include "game/duel/rules/Tuning.h"
#include "game/preset/ListEdits.h"
#include "game/preset/PresetJson.h"
#include "game/threefold/rules/Tuning.h"
#include "tests/app/studio/inspector/Bench.h"
#include "tests/support/Suites.h"

#include <QApplication>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

using namespace golem;
using namespace std::string_literals;
using test::Bench;

namespace {

constexpr char windup[] = "attacks.slam.windup";

void click(QWidget* widget, QPoint at = {}) {
    QTest::mouseClick(widget, Qt::LeftButton, {}, at);
}

void drag(QWidget* widget, const QList<QPoint>& way) {
    QTest::mousePress(widget, Qt::LeftButton, {}, way.first());
    for (const QPoint point : way)
        QTest::mouseMove(widget, point);
    QTest::mouseRelease(widget, Qt::LeftButton, {}, way.last());
}

void chooseFromPopup(const QString& text) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu);
    for (QAction* action : menu->actions())
        if (action->text() == text) {
            menu->setActiveAction(action);
            return QTest::keyClick(menu, Qt::Key_Return);
        }
    QFAIL(qPrintable("The menu has no " + text));
}

Preset largestPreset() {
    Preset preset = builtInPreset("trial");
    while (std::ssize(preset.keys("attacks")) < duel::maxAttacks)
        preset = withEntryCopied(preset, "attacks", "beam", nameForCopy(preset, "attacks", "beam"));
    while (preset.count("stages") < duel::maxStages)
        preset = withEntryCopied(preset, "stages", std::to_string(1));
    return preset;
}

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale("en_US"));
        applyTheme();
    }

    void everyFieldCanBeEditedAndReset() {
        for (const char* name : {"classic", "trial"}) {
            Bench bench(name);
            for (const Slot& slot : builtInPreset(name).activeSlots()) {
                const std::string path = slot.path();
                if (auto* box = bench.control<QLineEdit>(path)) {
                    if (slot.field->type == FieldType::Text || slot.field->type == FieldType::Colour)
                        bench.type(path, "teal");
                    for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Down})
                        if (!bench.document.modified())
                            QTest::keyClick(box, key);
                } else if (auto* choices = bench.control<QComboBox>(path)) {
                    QTest::keyClick(choices, choices->currentIndex() == 0 ? Qt::Key_Down : Qt::Key_Up);
                } else if (slot.field->type == FieldType::Pattern) {
                    click(bench.control<FieldEditor>(path), {8, 8});
                    chooseFromPopup(name == "trial"s ? "doubleSlam" : "slam");
                    if (name != "trial"s)
                        continue; // With one attack there is nothing else to choose.
                } else {
                    click(bench.control<FieldEditor>(path)->findChild<QAbstractButton*>());
                }
                QVERIFY2(bench.document.preset().at(path) != bench.document.saved().at(path), path.c_str());
                auto* reset = bench.control<QToolButton>(path, "reset");
                QVERIFY(reset->isVisible());
                click(reset);
                QVERIFY(!reset->isVisible());
                QCOMPARE(bench.document.preset().at(path), bench.document.saved().at(path));
                bench.document.undoStack().setIndex(0);
            }
        }
    }

    void aDragIsOneUndoStep() {
        Bench bench;
        auto* slider = bench.control<ValueSlider>(windup);
        drag(slider, {{10, 10}, {20, 10}, {30, 10}, {slider->width() + 50, 10}});
        QCOMPARE(bench.shown(windup), "4");
        QCOMPARE(bench.document.undoStack().count(), 1);
        bench.document.undoStack().undo();
        QCOMPARE(bench.shown(windup), "2.2");
    }

    void searchLooksAtNamesAndThenAtHelp() {
        Bench bench("trial");
        auto* search = bench.inspector.findChild<QLineEdit*>("search");
        search->setText("BEAM windup");
        QCOMPARE(bench.listed(), (QStringList{"attacks.beam.windup", "attacks.twinBeam.windup"}));
        search->setText("roars, unhurtable, as it begins");
        QCOMPARE(bench.listed(), (QStringList{"stages.1.transition", "stages.2.transition"}));
        search->setText("zzz");
        QVERIFY(bench.listed().isEmpty());
        bench.document.select("arena.radius");
        QCOMPARE(search->text(), "");
        QTRY_VERIFY(!bench.row("arena.radius")->visibleRegion().isEmpty());

        bench.document.set("attacks.rocks.damage", 1.0);
        click(bench.inspector.findChild<QToolButton*>("changedOnly"));
        QCOMPARE(bench.listed(), QStringList{"attacks.rocks.damage"});
    }

    void notes_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("note");
        const auto add = [](const char* preset, const char* setting, const char* path, const char* note) {
            QTest::addRow("%s %s", setting, path) << preset << setting << path << note;
        };
        add("classic", "hero.dodge.cooldown=0.25", "hero.dodge.cooldown",
            "0.8 s between dodges, 0.25 s of it vulnerable.");
        add("classic", "hero.dodge.cooldownFrom=press", "hero.dodge.cooldown", "Dodges chain");
        add("classic", "boss.windupSpeedup=1", windup, "Shrinks to 1.2 s");
        add("classic", "hero.health=84", "attacks.slam.damage", "3 hits defeat");
        add("classic", "boss.startHealth=0.5", "hero.counter.damage", "3 counters win");
        add("classic", "attacks.slam.opening=2", "attacks.slam.opening", "stretches to 2 s");
        add("classic", "attacks.slam.kind=beam", "punish.after", "can never be hurt");
        add("classic", "hero.counter.range=1", "hero.counter.range", "can never land");
        add("trial", "punish.duration=1.8", "punish.duration",
            "Too short: reacting, walking in and striking take 1.933 s");
        add("classic", "attacks.slam.kind=charge", "attacks.slam.speed", "The boss runs up to");
        add("trial", "hero.moveSpeed=0", "punish.duration", "too slow");
        add("trial", "hero.jump.speed=4", "attacks.slam.height", "rises only 0.33 units");
        add("trial", "escalation.gapCut=0.15", "escalation.gapCut", "from 0.55 s to 0.4 s");
        add("trial", "escalation.finisher=null", "attacks.doubleSlam.kind", "Never used");
    }

    void notes() {
        QFETCH(const QString, preset);
        QFETCH(const QString, setting);
        QFETCH(const QString, path);
        QFETCH(const QString, note);
        Bench bench(qPrintable(preset));
        bench.document.replace(withSettings(bench.document.preset(), {setting.toStdString()}), "Set");
        QVERIFY2(bench.note(path.toStdString()).contains(note), qPrintable(bench.note(path.toStdString())));
    }

    void everyNoteBelongsToAField() {
        for (const notes::Rules* rules : {&notes::derivedValues(), &notes::cautions()})
            for (const auto& [path, rule] : *rules)
                QVERIFY2(std::ranges::count(duel::schema().fields(), path, &Field::path) == 1,
                         std::string(path).c_str());
    }

    void aProblemIsExplainedInPlace() {
        Bench bench("trial");
        auto* banner = bench.inspector.findChild<QPushButton*>("problemBanner");
        bench.type("stages.1.threshold", "20");
        QVERIFY(banner->isVisible());
        click(banner);
        QCOMPARE(bench.document.selection(), "stages.2.threshold");
        QVERIFY(bench.note("stages.2.threshold").contains("the stage before"));
        QCOMPARE(bench.note("stages.1.threshold"), ""); // Not the health that it began at before.
        bench.type("stages.2.threshold", "10");
        QVERIFY(!banner->isVisible());
    }

    void chipsEditAPattern() {
        Bench bench("trial");
        constexpr char path[] = "stages.1.pattern";
        auto* editor = static_cast<PatternEditor*>(bench.control<FieldEditor>(path));
        const auto chip = [editor](int place) { return editor->chips(editor->width())[place].center(); };
        drag(editor, {chip(0), chip(1), chip(2)});
        QCOMPARE(bench.document.preset().at(path), Value(Names{"slam", "beam", "rocks"}));
        click(editor, chip(3));
        chooseFromPopup("twinBeam");
        QTest::keyClick(editor, Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(bench.document.preset().at(path), Value(Names{"slam", "beam", "twinBeam", "rocks"}));
        for (int press = 0; press < 5; ++press) {
            QTest::keyClick(editor, Qt::Key_Left);
            QTest::keyClick(editor, Qt::Key_Delete);
        }
        QCOMPARE(bench.document.preset().at(path), Value(Names{"rocks"}));
        QCOMPARE(bench.note(path), "Must name at least one attack.");
    }

    void aSectionsMenuRestructures() {
        Bench bench;
        const auto choose = [&](const QString& section, const QString& action) {
            click(bench.inspector.findChild<Section*>(section)->findChild<QToolButton*>("more"));
            chooseFromPopup(action);
        };
        choose("Attack: slam", "Duplicate Attack");
        choose("Attack: slam2", "Rename Attack…");
        auto* name = QApplication::activeModalWidget()->findChild<QLineEdit*>();
        for (const char* typed : {"slam", "<b>R&D"}) { // The first is taken, so the dialog stays.
            name->setText(typed);
            QTest::keyClick(name, Qt::Key_Return);
        }
        choose("Attack: slam", "Remove Attack");
        choose("Health phase 1", "Add a Health Phase After This");
        QCOMPARE(bench.document.tuning<duel::Tuning>().attackNames, Names{"<b>R&D"});
        QCOMPARE(bench.shown("stages.1.threshold"), "50");

        bench.type("attacks.<b>R&D.windup", "<i>");
        for (const QLabel* label : bench.inspector.findChildren<QLabel*>())
            QVERIFY(!label->text().contains('<') || label->textFormat() == Qt::PlainText);
        bench.document.undoStack().setIndex(0);
        QCOMPARE(bench.listed(), Bench().listed());
    }

    void levelsAndSpawnersAreAddedMovedAndRemoved() {
        Bench bench("threefold");
        const Preset before = bench.document.preset();
        const auto choose = [&](const QString& section, const QString& action) {
            click(bench.inspector.findChild<Section*>(section)->findChild<QToolButton*>("more"));
            chooseFromPopup(action);
        };
        choose("Level 3", "Move Level Up");
        choose("Level 1", "Remove Level");
        choose("Level 1: spawner 1", "Move Spawner Down");
        choose("Level 2: spawner 3", "Remove Spawner");
        choose("Level 2: spawner 1", "Add a Spawner After This");
        choose("Level 2", "Add a Level After This");
        const Preset& after = bench.document.preset();
        QCOMPARE(bench.document.problems(), std::vector<Problem>());
        for (const auto& [now, was] : {std::pair{"levels.0.name", "levels.2.name"},
                                       {"levels.2.name", "levels.1.name"},
                                       {"levels.0.spawners.0.position", "levels.2.spawners.1.position"},
                                       {"levels.2.spawners.2.position", "levels.1.spawners.1.position"}})
            QVERIFY2(after.at(now) == before.at(was), now);
        const std::vector spawners = bench.document.tuning<threefold::Tuning>().levels[1].spawners;
        QVERIFY(spawners[0].position < spawners[1].position && spawners[1].position < spawners[2].position);
        for (const Slot& slot : after.activeSlots())
            QVERIFY2(!bench.document.resetValue(slot), slot.path().c_str());
        QCOMPARE(bench.document.undoStack().count(), 6);
        bench.document.undoStack().setIndex(0);
        QCOMPARE(bench.document.preset(), before);
    }

    void changedMarksFollowARenamedAttackAndAnInsertedStage() {
        Document document(builtInPreset("trial"));
        const Preset saved = document.saved();
        document.set("attacks.beam.windup", 3.0);
        document.set("stages.2.transition", 5.0);
        document.replace(withEntryRenamed(document.preset(), "attacks", "beam", "ray"), "Rename");
        document.replace(withEntryCopied(document.preset(), "stages", "0"), "Insert");
        std::map<std::string, Value> marked;
        for (const Slot& slot : document.preset().activeSlots())
            if (const std::optional<Value> original = document.resetValue(slot))
                marked[slot.path()] = *original;
        QVERIFY(marked ==
                (std::map<std::string, Value>{{"attacks.ray.windup", saved.at("attacks.beam.windup")},
                                              {"stages.3.transition", saved.at("stages.2.transition")}}));
    }

    void theLargestPresetMakesFewRows() {
        Bench bench(largestPreset());
        QVERIFY(bench.listed().size() < 80);
        bench.inspector.findChild<QLineEdit*>("search")->setText("a");
        QVERIFY(bench.listed().size() < 80);
        bench.type("attacks.beam50.windup", "3");
        QCOMPARE(bench.document.preset().number("attacks.beam50.windup"), 3.0);
    }

    void benchmarkAnEditOfTheLargestPreset() {
        Bench bench(largestPreset());
        double seconds = 1;
        QBENCHMARK {
            bench.document.set(windup, seconds = 3 - seconds);
            QApplication::processEvents();
        }
        QCOMPARE(bench.shown(windup), QString::number(seconds));
    }
};

GOLEM_SUITE(InspectorTest)
#include "InspectorTest.moc"
