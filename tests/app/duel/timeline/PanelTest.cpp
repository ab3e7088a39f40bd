#include "app/common/document/Document.h"
#include "app/common/style/Theme.h"
#include "app/duel/timeline/DuelPages.h"
#include "app/duel/timeline/PlanView.h"
#include "app/duel/timeline/StatesView.h"
#include "app/duel/timeline/TracksPicture.h"
#include "app/studio/timeline/TimelinePanel.h"
#include "app/studio/timeline/TracksView.h"
#include "game/fight/models/FightRunner.h"
#include "tests/support/ScriptedHero.h"
#include "tests/support/Suites.h"

#include <QAction>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSlider>
#include <QSpinBox>
#include <QToolBar>

using namespace golem;
using Kind = PlanItem::Kind;

namespace {

struct Rig : QObject {
    explicit Rig(const char* name, const char* view = "Plan") : document(builtInPreset(name)) {
        connect(&document, &Document::playableChanged, this,
                [this] { runner.setPreset(document.playable()); });
        panel.showView(view);
        panel.resize(panel.sizeHint());
        panel.show();
        QCoreApplication::processEvents();
    }

    double number(const char* path) const { return document.preset().number(path); }
    QRectF area(Kind kind, int stage, std::size_t index = 0) const {
        return plan.plan().find(kind, stage, index)->area;
    }
    QPoint edge(std::size_t bar) const {
        return (area(Kind::Bar, 0, bar).topRight() + QPointF(0, 8)).toPoint();
    }
    QPoint on(Track track, Tick tick) const {
        return QPointF(tracks.scale().toX(tick), tracks.picture<TracksPicture>().lane(track).center().y())
            .toPoint();
    }
    void trigger(const char* action) const { panel.findChild<QAction*>(action)->trigger(); }
    void review() { runner.review(test::scriptedFight(document.playable(), toTicks(20))); }

    Document document;
    FightRunner runner{document.playable()};
    TimelinePanel panel{document, runner};
    PlanView& plan = *panel.findChild<PlanView*>();
    StatesView& states = *panel.findChild<StatesView*>();
    TracksView& tracks = *panel.findChild<TracksView*>();
};

void drag(const LaneView& view, QPoint from, int toX, Qt::KeyboardModifiers modifiers = {}) {
    QTest::mousePress(view.viewport(), Qt::LeftButton, modifiers, from);
    for (const int x : {(from.x() + toX) / 2, toX})
        QTest::mouseMove(view.viewport(), {x, from.y()});
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, modifiers, {toX, from.y()});
}

struct PaintedArea : QObject {
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint)
            region += static_cast<QPaintEvent*>(event)->region();
        return false;
    }

    QRegion region;
};

} // namespace

class PanelTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(); }

    void aDragIsOneUndoStepAndAClickIsNone() {
        Rig rig("classic");
        QTest::mouseClick(rig.plan.viewport(), Qt::LeftButton, {}, rig.edge(1));
        QCOMPARE(rig.document.selection(), "attacks.slam.strike");
        QCOMPARE(rig.document.undoStack().count(), 0);
        drag(rig.plan, rig.edge(0), qRound(rig.plan.scale().toX(180)));
        QCOMPARE(rig.number("attacks.slam.windup"), 1.5);
        QCOMPARE(rig.document.undoStack().count(), 1);
        rig.document.undoStack().undo();
        QCOMPARE(rig.plan.plan().rows[0].bars[0].span.end, 264);
    }

    void aBarDraggedToNothingCanBeDraggedOutAgain() {
        Rig rig("classic");
        drag(rig.plan, rig.edge(2), 120);
        QCOMPARE(rig.number("attacks.slam.recover"), 0.0);
        drag(rig.plan, rig.edge(2), qRound(rig.plan.scale().toX(348 + 60)));
        QCOMPARE(rig.number("attacks.slam.recover"), 0.5);
    }

    void escapeCancelsADrag() {
        Rig rig("classic");
        QTest::mousePress(rig.plan.viewport(), Qt::LeftButton, {}, rig.edge(0));
        QTest::mouseMove(rig.plan.viewport(), {200, 40});
        QVERIFY(rig.document.modified());
        QTest::keyClick(&rig.plan, Qt::Key_Escape);
        QTest::mouseRelease(rig.plan.viewport(), Qt::LeftButton, {}, {200, 40});
        QCOMPARE(rig.number("attacks.slam.windup"), 2.2);
        QVERIFY(!rig.document.modified());
    }

    void anotherPresetInTheMiddleOfADragEndsIt() {
        Rig rig("trial");
        QTest::mousePress(rig.plan.viewport(), Qt::LeftButton, {}, rig.edge(9));
        rig.document.load(Origin({builtInPreset("classic"), "classic"}));
        QTest::mouseMove(rig.plan.viewport(), {200, 40});
        QTest::mouseRelease(rig.plan.viewport(), Qt::LeftButton, {}, {200, 40});
        QVERIFY(!rig.document.modified());
    }

    void keysSelectAndNudgeByFrames() {
        Rig rig("classic");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Left})
            QTest::keyClick(&rig.plan, key);
        QCOMPARE(rig.number("attacks.slam.strike"), 0.6833);
        QTest::keyClick(&rig.plan, Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(rig.number("attacks.slam.strike"), 0.85);
        QCOMPARE(rig.document.undoStack().count(), 2);
    }

    void zoomingAndPanningEditNothing() {
        Rig rig("classic");
        QTest::keyClick(&rig.plan, Qt::Key_Plus);
        const double first = rig.plan.scale().first();
        drag(rig.plan, {600, 10}, 560);
        QCOMPARE(rig.plan.scale().first(), first + 40 / rig.plan.scale().pixelsPerTick());
        QTest::keyClick(&rig.plan, Qt::Key_0);
        QVERIFY(rig.plan.scale().showsAll());
        QVERIFY(!rig.document.modified());
    }

    void aPinnedPresetStaysAsItWas() {
        Rig rig("classic");
        rig.panel.findChild<DuelPages*>()->pin(&rig.document.playable());
        rig.document.set("attacks.slam.windup", 1.0);
        QCOMPARE(rig.area(Kind::GhostBar, 0).right(), rig.plan.scale().toX(264));
        QCOMPARE(rig.plan.detailsAt(rig.area(Kind::GhostBar, 0).center()),
                 "WINDUP, 2.2 s\nin the pinned Classic");
    }

    void trialFitsAndPlaysFromAnyAttack() {
        Rig rig("trial");
        QCOMPARE(rig.panel.size(), QSize(1000, 230));
        QCOMPARE(rig.plan.verticalScrollBar()->maximum(), 0);
        const QSignalSpy keys(&rig.panel, &TimelinePanel::playRequested);
        QTest::mouseClick(rig.plan.viewport(), Qt::LeftButton, {},
                          rig.area(Kind::Caption, 2, 5).center().toPoint());
        rig.runner.stepForward();
        QCOMPARE(duel::attackName(rig.runner.fight(), rig.runner.fight().events().front()), "rocks");
        QCOMPARE(duel::worldOf(rig.runner.fight()).boss.health, 33.0);
        QCOMPARE(rig.plan.plan().openRow, 2);
        QCOMPARE(keys.size(), 1);
    }

    void theCurrentStateIsLitAndAClickSelectsItsField() {
        Rig rig("classic");
        rig.review();
        rig.panel.showView("States");
        rig.runner.seek(360);
        QVERIFY(rig.states.graph().states[rig.states.lit().state.value()].opening);
        QTest::mouseClick(&rig.states, Qt::LeftButton, {}, rig.states.centreOf(4).toPoint());
        QCOMPARE(rig.document.selection(), "boss.stagger");
    }

    void hoveringAHitSaysWhy() {
        Rig rig("classic");
        constexpr Tick hit = 876; // The second slam.
        FightLog log = FightLog::of(rig.document.playable());
        log.inputs.resize(toTicks(10));
        log.inputs[hit - 90].move(0, 1).press(Button::Dodge);
        rig.runner.review(log);
        const QString details = rig.tracks.detailsAt(rig.on(Track::Blows, hit));
        QVERIFY2(details.startsWith("Hit by slam for 28, leaving 72") &&
                     details.endsWith("0.208 s too early."),
                 qPrintable(details));
        log.inputs[318].move(0, 1).press(Button::Dodge);
        log.inputs[399].press(Button::Counter);
        rig.runner.review(log);
        QVERIFY(rig.tracks.detailsAt(rig.on(Track::Openings, 370)).startsWith("OPENING, 0.425 s of 1.1 s"));
        QVERIFY(rig.tracks.detailsAt(rig.on(Track::Presses, 318)).startsWith("Dodge pressed at 0:02.650"));
    }

    void aDodgeIsNotCalledEarlyWhereNoRollWouldHelp() {
        Rig rig("classic");
        rig.document.set("attacks.slam.rollAvoids", false);
        rig.review();
        const auto& events = rig.runner.fight().events();
        const Tick hit = std::ranges::find(events, EventType::Hit, &Event::type)->tick;
        QCOMPARE(rig.tracks.detailsAt(rig.on(Track::Blows, hit)).section('\n', -1),
                 "A roll does not avoid this attack.");
    }

    void draggingScrubsAndShiftDraggingLoops() {
        Rig rig("classic");
        rig.review();
        drag(rig.tracks, rig.on(Track::Phases, 100), rig.on(Track::Phases, 900).x());
        QVERIFY(std::abs(rig.runner.fight().position() - 900) <= 2);
        QCOMPARE(rig.document.selection(), "attacks.slam.windup");
        drag(rig.tracks, rig.on(Track::Health, 600), rig.on(Track::Health, 300).x(), Qt::ShiftModifier);
        QVERIFY(std::abs(rig.runner.loop()->begin - 300) <= 2 && std::abs(rig.runner.loop()->end - 600) <= 2);
        drag(rig.tracks, {rig.on(Track::Health, 600).x(), 10}, rig.on(Track::Health, 1200).x());
        QVERIFY(std::abs(rig.runner.loop()->end - 1200) <= 2);
        rig.trigger("loop");
        QVERIFY(!rig.runner.loop());
    }

    void theTransportDrivesTheRunner() {
        Rig rig("classic");
        rig.panel.findChild<QSpinBox*>()->setValue(40);
        for (const char* action :
             {"invincible", "hitShapes", "restart", "stepForward", "stepForward", "stepBack"})
            rig.trigger(action);
        const duel::World& world = duel::worldOf(rig.runner.fight());
        QCOMPARE(world.tick, 1);
        QCOMPARE(world.boss.health, 40.0);
        QVERIFY(world.hero.invincible && rig.runner.hitShapesShown());
        rig.panel.findChild<QSlider*>("speed")->setValue(0);
        QCOMPARE(rig.runner.speed(), 0.1);
        rig.panel.findChild<QSlider*>("speed")->setValue(99);
        QCOMPARE(rig.runner.speed(), 2.0);
    }

    void noControlIsHiddenInANarrowPanel() {
        Rig rig("classic");
        auto* last = rig.panel.findChild<QAction*>("hitShapes");
        for (const int width : {1000, 860, 800, 640, 560, 900}) {
            rig.panel.resize(width, 230);
            QCoreApplication::processEvents();
            const QWidget* button = static_cast<QToolBar*>(last->parent())->widgetForAction(last);
            QTRY_VERIFY2(rig.panel.width() == width && button->isVisible(),
                         qPrintable(QString::number(width)));
        }
    }

    void anyMixOfEditsAndRewindsReplaysTheSame() {
        Random random(1, Random::Stream::Cosmetic);
        Rig rig("trial");
        rig.runner.start();
        const char* const commands[] = {"takeOver", "takeOver", "loop", "stepBack", "invincible", "play"};
        std::size_t editsReplayed = 0;
        for (int turn = 1; turn <= 150; ++turn) {
            const std::vector<Slot> fields = rig.document.preset().activeSlots();
            const Slot& slot = fields[random.below(int(fields.size()))];
            if (slot.field->unit == Unit::Seconds)
                rig.document.set(slot.path(), random.below(4) * 0.4);
            else if (slot.field->type == FieldType::Choice)
                rig.document.set(slot.path(),
                                 slot.field->choices[random.below(int(slot.field->choices.size()))]);
            else if (turn % 7 == 0)
                rig.document.replace(builtInPreset(turn % 2 == 0 ? "classic" : "trial"), "Replace");
            else if (turn % 3 == 0)
                rig.runner.seek(rig.runner.fight().length() - random.below(600));
            rig.trigger(commands[random.below(6)]);
            rig.runner.input().press(turn % 2 == 0 ? Button::Dodge : Button::Counter, {});
            for (int ticks = random.below(200); ticks > 0; --ticks)
                rig.runner.stepForward();
            rig.panel.showView(QStringList{"Plan", "States", "Fight"}[random.below(3)]);
            QCoreApplication::processEvents();
            if (turn % 30 != 0)
                continue;
            QVERIFY(Fight(rig.runner.fight().log()).events() == rig.runner.fight().events());
            editsReplayed += rig.runner.fight().log().revisions.size() - 1;
            rig.runner.start(); // The hero may have fallen, and a finished fight logs no edits.
        }
        QVERIFY(editsReplayed > 10);
    }

    void aGrowingFightLooksAsIfDrawnAfresh() {
        Rig rig("trial", "Fight");
        rig.runner.start();
        for (const Input input : test::scriptedFight(rig.document.playable(), toTicks(16)).inputs) {
            for (const Button button : {Button::Dodge, Button::Counter, Button::Jump})
                if (input.pressed(button))
                    rig.runner.input().press(button, {});
            rig.runner.input().move(input.right / 100.0, input.forward / 100.0, {});
            rig.runner.stepForward();
            QCoreApplication::processEvents();
        }
        const QImage grown = rig.tracks.grab().toImage();
        emit rig.document.selectionChanged();
        QCOMPARE(grown, rig.tracks.grab().toImage());
    }

    void aFrameRepaintsOnlyThePlayheadAndAPauseNothing() {
        Rig rig("classic");
        rig.review();
        rig.panel.showView("Plan");
        rig.runner.seek(100);
        QCoreApplication::processEvents();
        PaintedArea painted;
        rig.plan.viewport()->installEventFilter(&painted);
        rig.runner.advance(Moment::clock::now());
        rig.runner.seek(100);
        QCoreApplication::processEvents();
        QVERIFY(painted.region.isEmpty());
        rig.runner.seek(102);
        QTRY_VERIFY(!painted.region.isEmpty());
        QVERIFY(painted.region.boundingRect().width() < 20);
    }
};

GOLEM_SUITE(PanelTest)
#include "PanelTest.moc"
