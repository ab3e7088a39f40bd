#include "app/duel/sheets/SheetDialog.h"

#include "app/common/document/Document.h"
#include "app/duel/sheets/ColumnTable.h"
#include "game/formats/PresetFile.h"
#include "game/preset/Problems.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

using namespace golem;

namespace {

struct SheetDesk {
    explicit SheetDesk(const std::string& csv)
        : dialog(document, sheet::MoveSheet(csv), "moves.csv", window) {}

    static void choose(QWidget* widget, const QString& text) {
        auto* box = qobject_cast<QComboBox*>(widget);
        box->setCurrentIndex(box->findText(text));
        emit box->activated(box->currentIndex());
    }

    void choose(int column, ColumnTable::Part part, const QString& text) const {
        choose(dialog.findChild<ColumnTable*>()->cellWidget(column, part), text);
    }

    QString words() const {
        QString all;
        for (const QLabel* label : dialog.findChildren<QLabel*>())
            all += label->text() + '\n';
        return all;
    }

    QPushButton& importButton() const {
        return **std::ranges::find(buttons, QString("Import"), &QPushButton::text);
    }

    QWidget window;
    Document document{loadPreset("blank"), {}};
    SheetDialog dialog;
    QList<QPushButton*> buttons = dialog.findChildren<QPushButton*>();
};

} // namespace

class SheetDialogTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().remove("sheets"); }

    void itAsksForAUnitAndRemembersTheAnswers() {
        SheetDesk first("Move,Startup,Ouch,Notes\njab,30,12,<b>fast</b>\nhook,60,20,\n");
        QVERIFY(!first.importButton().isEnabled());
        GOLEM_CONTAINS(first.words(), "s, ms or frames");
        GOLEM_CONTAINS(first.words(), "Ignored: Ouch, Notes.");
        first.choose(1, ColumnTable::UnitChoice, "frames");
        first.choose(2, ColumnTable::Meaning, "Damage");
        GOLEM_CONTAINS(first.words(), "2 new");
        QCOMPARE(first.dialog.findChild<QTreeWidget*>()->topLevelItem(1)->text(0), "hook");
        QCOMPARE(first.document.preset().count("attacks"), 1);
        first.importButton().click();
        QCOMPARE(first.document.preset().number("attacks.hook.hits.0.damage"), 20);
        first.document.undoStack().undo();
        QVERIFY(first.document.preset() == loadPreset("blank"));

        SheetDesk next("Move,Startup,Ouch,Notes\nkick,45,7,\n");
        next.importButton().click();
        QCOMPARE(next.document.preset().number("attacks.kick.windup"), 0.75);
        QCOMPARE(next.document.preset().number("attacks.kick.hits.0.damage"), 7);
        QVERIFY(!SheetDesk("Move,Startup\nkick,45\n").importButton().isEnabled());
    }

    void aSheetOfSeveralBossesAsksWhich() {
        SheetDesk desk("Boss,Move,Dmg\nbat,bite,3\nowl,hoot,5\n");
        QVERIFY(!desk.importButton().isEnabled());
        SheetDesk::choose(desk.dialog.findChild<QComboBox*>("boss"), "owl");
        desk.importButton().click();
        QCOMPARE(desk.document.preset().keys("attacks"), (Names{"swipe", "hoot"}));
    }

    void theScaleTakesEitherDecimalMarkAndNamesStayText() {
        SheetDesk desk("Move,Reach (tiles),<b>Notes\nbite,2,x\n");
        desk.dialog.findChild<QLineEdit*>()->setText("0,5");
        for (const QLabel* label : desk.dialog.findChildren<QLabel*>())
            QVERIFY(!label->text().contains("<b>") || label->textFormat() == Qt::PlainText);
        GOLEM_CONTAINS(desk.words(), "<b>Notes");
        desk.importButton().click();
        QCOMPARE(desk.document.preset().number("attacks.bite.hits.0.radius"), 4);
    }

    void onlyAnUntouchedStarterIsRemovedUnasked() {
        const std::string csv = "Move,Dmg,Weight\nbite,3,1\n";
        SheetDesk desk(csv);
        desk.importButton().click();
        QCOMPARE(desk.document.preset().keys("attacks"), Names{"bite"});
        QVERIFY(problemsIn(desk.document.preset()).empty());

        Document worked{loadPreset("blank", {"attacks.swipe.windup=2"}), {}};
        SheetDialog(worked, sheet::MoveSheet(csv), "moves.csv", desk.window).accept();
        QCOMPARE(worked.preset().keys("attacks"), (Names{"swipe", "bite"}));
    }

    void anEditMadeWhileItIsOpenIsKept() {
        SheetDesk desk("Move,Dmg\nbite,3\n");
        desk.document.set("boss.health", 77.0);
        desk.importButton().click();
        QCOMPARE(desk.document.preset().number("boss.health"), 77);
        QCOMPARE(desk.document.preset().count("attacks"), 2);
    }
};

GOLEM_SUITE(SheetDialogTest)
#include "SheetDialogTest.moc"
