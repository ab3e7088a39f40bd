#include "app/common/document/Document.h"
#include "app/common/style/Theme.h"
#include "app/duel/timeline/AttackPalette.h"
#include "app/duel/timeline/PatternDrag.h"
#include "app/duel/timeline/PlanView.h"
#include "app/studio/timeline/TimelinePanel.h"
#include "game/duel/checks/Check.h"
#include "game/duel/fields/AttackKinds.h"
#include "game/duel/fields/DuelFields.h"
#include "game/duel/fields/Templates.h"
#include "game/fight/models/FightRunner.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/ListEdits.h"
#include "game/preset/PresetJson.h"
#include "tests/support/Suites.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QSignalSpy>
#include <QToolButton>

using namespace golem;
using Kind = PlanItem::Kind;

namespace {

void choose(QMenu* menu, const QString& text) {
    QVERIFY(menu);
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    QVERIFY2(found != actions.end() && (*found)->isEnabled(), qPrintable(text));
    (*found)->trigger();
    menu->close();
}

void chooseAt(QWidget* widget, QPoint point, const QString& text) {
    QTest::mouseClick(widget, Qt::RightButton, {}, point);
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, widget->mapToGlobal(point));
    QApplication::sendEvent(widget, &event);
    choose(qobject_cast<QMenu*>(QApplication::activePopupWidget()), text);
}

/// The timeline, worked as a designer would.
struct Desk {
    explicit Desk(const Preset& preset) : document(preset) {
        panel.resize(1100, 420);
        panel.show();
        QCoreApplication::processEvents();
    }

    Names pattern(int stage) const { return patternIn(document.preset(), stage); }

    QRectF windup(int stage, int slot) const {
        for (const PlanItem& item : plan.plan().items)
            if (item.kind == Kind::Bar && item.row == stage && plan.plan().bar(item).slot == slot &&
                plan.plan().bar(item).phase == Phase::Windup)
                return item.area;
        return {};
    }
    QPoint on(int stage, int slot) const { return windup(stage, slot).center().toPoint(); }
    QPoint before(int stage, int slot) const {
        return {int(windup(stage, slot).left()) + 3, on(stage, slot).y()};
    }
    QPoint endOf(int stage) const { return {plan.viewport()->width() - 4, on(stage, 0).y()}; }
    QPoint inPalette(const std::string& attack) const {
        const Names& names = document.preset().keys("attacks");
        return palette.visualItemRect(palette.item(int(std::ranges::find(names, attack) - names.begin())))
            .center();
    }

    /// `to` is in the plan. The events go through the window, as a real pointer's do.
    void carry(QWidget* source, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
               bool cancel = false) {
        QWindow* window = panel.windowHandle();
        const QPoint start = source->mapTo(&panel, from);
        const QPoint end = plan.viewport()->mapTo(&panel, to);
        QTest::mousePress(window, Qt::LeftButton, modifiers, start);
        for (const QPoint point : {(start + end) / 2, end})
            QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, modifiers, point);
        if (cancel)
            QTest::keyClick(source->parentWidget(), Qt::Key_Escape);
        QTest::mouseRelease(window, Qt::LeftButton, modifiers, end);
    }
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) {
        carry(plan.viewport(), from, to, modifiers);
    }
    void insert(const std::string& attack, QPoint to) { carry(palette.viewport(), inPalette(attack), to); }

    void addAttack(const QString& kind, const std::string& name) {
        choose(palette.findChild<QToolButton*>()->menu(), kind);
        rename(document.preset().keys("attacks").back(), name);
    }
    void rename(const std::string& attack, const std::string& name) {
        chooseAt(palette.viewport(), inPalette(attack), "Rename Attack…");
        auto* box = QApplication::activeModalWidget()->findChild<QLineEdit*>();
        box->setText(QString::fromStdString(name));
        QTest::keyClick(box, Qt::Key_Return);
    }

    static constexpr QPoint outside{-60, 60};

    Document document;
    FightRunner runner{document.playable()};
    TimelinePanel panel{document, runner};
    PlanView& plan = *panel.findChild<PlanView*>();
    AttackPalette& palette = *panel.findChild<AttackPalette*>();
};

} // namespace

class AuthoringTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(); }

    void draggingReordersMovesCopiesAndRemoves() {
        Desk desk(builtInPreset("trial"));
        desk.drag(desk.on(1, 0), desk.before(1, 2));
        QCOMPARE(desk.pattern(1), (Names{"slam", "rocks", "beam"}));
        desk.drag(desk.on(1, 1), desk.before(0, 0));
        QCOMPARE(desk.pattern(0), (Names{"rocks", "slam", "beam", "slam"}));
        QCOMPARE(desk.pattern(1), (Names{"slam", "beam"}));
        desk.drag(desk.on(0, 2), desk.endOf(2), Qt::ControlModifier);
        QCOMPARE(desk.pattern(0).size(), 4);
        QCOMPARE(desk.pattern(2), (Names{"twinBeam", "rocks", "slam", "beam"}));
        desk.drag(desk.on(0, 1), Desk::outside);
        QCOMPARE(desk.pattern(0), (Names{"rocks", "beam", "slam"}));
        desk.insert("twinBeam", desk.before(1, 1));
        QCOMPARE(desk.pattern(1), (Names{"slam", "twinBeam", "beam"}));
        QCOMPARE(desk.document.undoStack().count(), 5);
        desk.document.undoStack().setIndex(0);
        QVERIFY(desk.document.preset() == builtInPreset("trial"));
    }

    void aDragThatLeadsNowhereChangesNothing() {
        Desk desk(builtInPreset("trial"));
        const QSignalSpy plays(&desk.plan, &PlanView::playFromRequested);
        const QPoint caption = desk.plan.plan().find(Kind::Caption, 0, 0)->area.center().toPoint();
        desk.carry(desk.plan.viewport(), caption, desk.endOf(1), {}, true);
        desk.carry(desk.palette.viewport(), desk.inPalette("rocks"), desk.endOf(1), {}, true);
        desk.insert("rocks", {-60, 300});
        desk.drag(desk.on(0, 1), desk.before(0, 2));
        desk.drag(desk.on(2, 3), desk.before(2, 0)); // The finisher is no part of the pattern.
        QCOMPARE(desk.document.undoStack().count(), 0);
        QCOMPARE(plays.count(), 0);
        desk.drag(caption, caption);
        QCOMPARE(plays.count(), 1);
    }

    void aPatternKeepsWithinItsLimits() {
        Desk desk(builtInPreset("classic"));
        desk.drag(desk.on(0, 0), Desk::outside);
        QCOMPARE(desk.pattern(0), Names{"slam"});
        desk.document.set("stages.0.pattern", Names(duel::maxPatternLength - 1, "slam"));
        for (int tries = 0; tries < 2; ++tries)
            desk.insert("slam", desk.endOf(0));
        QCOMPARE(desk.pattern(0).size(), duel::maxPatternLength);
    }

    void everyKindOfNewAttackIsFair() {
        for (const duel::AttackTemplate& from : duel::attackTemplates()) {
            Preset preset = duel::withAttackAdded(builtInPreset("trial"), from);
            preset.set("stages.0.pattern", Names{preset.keys("attacks").back()});
            QCOMPARE(errorsIn(preset), Names());
        }
    }

    void theMenuBossesAreFair() {
        for (const std::string& name : builtInNames(duel::schema()))
            QCOMPARE(errorsIn(builtInPreset(name)), Names());
    }

    void theDuellistCanBeBuiltFromClassic() {
        const Preset duellist = builtInPreset("duellist");
        Desk desk(builtInPreset("classic"));
        desk.addAttack("Sweep", "backhand");
        desk.addAttack("Charge", "lunge");
        desk.addAttack("Slam", "hammer");
        desk.addAttack("Sweep", "legSweep");
        chooseAt(desk.palette.viewport(), desk.inPalette("legSweep"), "Duplicate Attack");
        desk.rename("legSweep2", "flurry");
        for (const char* attack : {"backhand", "hammer", "lunge"})
            desk.insert(attack, desk.endOf(0));
        chooseAt(desk.palette.viewport(), desk.inPalette("slam"), "Remove Attack");
        chooseAt(desk.plan.viewport(), desk.on(0, 2), "Opening After lunge");
        chooseAt(desk.plan.viewport(), desk.on(0, 0), "Add a Health Phase After This");
        desk.drag(desk.on(0, 0), desk.before(0, 1), Qt::ControlModifier);
        chooseAt(desk.plan.viewport(), desk.on(1, 1), "Take hammer Out");
        desk.insert("flurry", desk.before(1, 0));
        desk.insert("legSweep", desk.before(1, 1));
        chooseAt(desk.plan.viewport(), desk.on(1, 1), "Move legSweep Earlier");
        chooseAt(desk.plan.viewport(), desk.on(1, 1), "Opening After flurry");

        // What is left is what the inspector does: one value at a time. A switch comes before what it wakes.
        for (int pass = 0; pass < 2; ++pass)
            for (const Slot& slot : desk.document.preset().activeSlots())
                if (const Value* value = duellist.find(slot.path());
                    value && slot.field->type != FieldType::Pattern && !slot.field->path.ends_with("opens"))
                    desk.document.set(slot.path(), *value);
        QCOMPARE(desk.document.preset().keys("attacks"), duellist.keys("attacks"));
        for (const Slot& slot : duellist.activeSlots())
            QVERIFY2(desk.document.preset().at(slot.path()) == duellist.at(slot.path()), slot.path().c_str());
        desk.document.undoStack().setIndex(0);
        QVERIFY(desk.document.preset() == builtInPreset("classic"));
    }

    void openingsAreSwitchedOnThePlan() {
        Desk desk(builtInPreset("classic"));
        for (const Tick opening : {0, 132}) {
            chooseAt(desk.plan.viewport(), desk.on(0, 0), "Opening After slam");
            QCOMPARE(desk.document.tuning<duel::Tuning>().attacks[0].opening, opening);
        }
        chooseAt(desk.plan.viewport(), desk.on(0, 0), "Opening After Each Loop");
        QCOMPARE(desk.document.tuning<duel::Tuning>().punish.after, duel::PunishAfter::Loop);
    }

private:
    static Names errorsIn(const Preset& preset) {
        Names errors;
        for (const playtest::Finding& finding : playtest::errorsIn(preset))
            errors.push_back(finding.path + ": " + finding.message);
        return errors;
    }
};

GOLEM_SUITE(AuthoringTest)
#include "AuthoringTest.moc"
