#include "app/common/style/Theme.h"
#include "app/duel/looks/ClipPicker.h"
#include "app/duel/looks/ClipScrubber.h"
#include "app/duel/looks/DocumentLook.h"
#include "tests/app/duel/scene/Shown.h"
#include "tests/app/studio/Designer.h"
#include "tests/support/Scratch.h"
#include "tests/support/StickGiant.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

using namespace golem;
using namespace golem::test;

namespace {

/// Nothing else in the scene has the giant's colour.
bool isGiant(QColor colour) {
    return colour.green() > 60 && colour.green() > 1.6 * colour.red() && colour.green() > 2 * colour.blue();
}

int pixelsOf(const QImage& picture, const std::function<bool(QColor)>& test) {
    int count = 0;
    for (int y = 0; y < picture.height(); y += 3)
        for (int x = 0; x < picture.width(); x += 3)
            count += test(picture.pixelColor(x, y)) ? 1 : 0;
    return count;
}

} // namespace

class OwnModelTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_file = m_scratch.write("giant.glb", StickGiant().glb());

private slots:
    void initTestCase() { applyTheme(); }
    void cleanup() { Designer::forgetEverything(); }

    void theModelIsTheBossAtEveryQuality() {
        Shown fight("classic", {"boss.model=" + m_file.toStdString()}, {640, 360});
        QVERIFY(eventually([&] { return pixelsOf(fight.after(20), isGiant) > 300; }));
        for (const auto quality : {FightModel::High, FightModel::Medium, FightModel::Low}) {
            fight.model.setQuality(quality);
            QCOMPARE_GT(pixelsOf(fight.after(20), isGiant), 300);
        }
        const Tick blow = fight.first(EventType::Counter);
        const QImage flashing = fight.after(blow + 1);
        const auto isPale = [](QColor colour) {
            return colour.green() > 180 && colour.red() > 80 && colour.blue() < 130;
        };
        QCOMPARE_GT(pixelsOf(flashing, isPale), 500);
        QCOMPARE_LT(pixelsOf(fight.after(blow + 110), isPale), 100);
        QCOMPARE(fight.after(blow + 1), flashing);

        const Tick opening = fight.first(EventType::Opening);
        const auto isGilded = [](QColor colour) {
            return colour.green() > 100 && colour.red() > 35 && colour.blue() < 50;
        };
        QCOMPARE_GT(pixelsOf(fight.after(opening + 20).copy(0, 0, 640, 220), isGilded), 150);

        fight.runner.setPreset(builtInPreset("classic")); // A review takes up a look at once.
        QCOMPARE_LT(pixelsOf(fight.after(20), isGiant), 30);
    }

    void aModelThatCannotBeReadLeavesTheGolemAndItsPath() {
        Designer designer;
        const QString broken = m_scratch.write("<b>broken.glb", "nothing");
        QVERIFY(designer.studio().open(broken));
        QVERIFY(eventually(
            [&] { return designer.game().notices()->text().contains("<b>broken.glb: is not a glTF"); }));
        QVERIFY(designer.document().preset().is("boss.model", broken.toStdString()));
        designer.control("boss.model", "QPushButton");
        GOLEM_CONTAINS(
            designer.window().findChild<QWidget*>("boss.model")->findChild<QLabel*>("note")->text(),
            "The golem stands in");
    }

    void clipsArePickedAndMarkedInTheStudio() {
        Designer designer;
        Document& document = designer.document();
        QVERIFY(designer.studio().open(m_file));
        QVERIFY(eventually([&] { return DocumentLook::of(document).skeleton() != nullptr; }));
        QVERIFY(designer.sees("GOLEM BREAKER"));
        static_cast<QPushButton*>(designer.control("attacks.slam.clip", "QPushButton"))->click();
        auto* picker = designer.window().findChild<ClipPicker*>();
        QVERIFY(QTest::qWaitForWindowActive(picker));
        QVERIFY(eventually([&] {
            return pixelsOf(picker->screen()->grabWindow(picker->winId()).toImage(), isGiant) > 200;
        }));
        QCOMPARE(document.undoStack().count(), 1);
        picker->move(0, 800); // The game's view goes on showing it too.
        QVERIFY(
            eventually([&] { return designer.shareOf(designer.window().view().rect(), isGiant) > 0.01; }));

        auto* scrubber = picker->findChild<ClipScrubber*>();
        const auto at = [&](double seconds) { return QPoint(qRound(scrubber->xOf(seconds)), 20); };
        QTest::mousePress(scrubber, Qt::LeftButton, {}, at(0.6));
        for (const double seconds : {0.55, 0.5})
            QTest::mouseMove(scrubber, at(seconds));
        QTest::mouseRelease(scrubber, Qt::LeftButton, {}, at(0.5));
        QCOMPARE(document.preset().number("attacks.slam.clipMarks.strike"), 0.5);
        QCOMPARE(document.undoStack().count(), 2);

        for (QPushButton* button : picker->findChildren<QPushButton*>())
            if (button->text() == "Take Timings From Clip")
                button->click();
        QCOMPARE(document.preset().number("attacks.slam.windup"), 0.5);
        QCOMPARE(document.preset().number("attacks.slam.strike"), 0.5);

        auto* clips = picker->findChild<QListWidget*>();
        clips->setFocus();
        QTest::keyClick(clips, Qt::Key_Down);
        QVERIFY(document.preset().is("attacks.slam.clip", "HitReact"));
        QCOMPARE(document.preset().number("attacks.slam.clipMarks.end"), 0.5);

        const QPointer<ClipPicker> open(picker);
        document.set("boss.model", Null());
        QVERIFY(eventually([&] { return open.isNull(); }));
    }
};

GOLEM_WINDOW_SUITE(OwnModelTest)
#include "OwnModelTest.moc"
