#include "app/common/style/Theme.h"
#include "app/studio/ManualWindow.h"
#include "app/studio/timeline/TimelinePanel.h"
#include "tests/app/studio/Designer.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QDir>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QTextBrowser>

#include <QScreen>

#include <algorithm>

using namespace golem;
using namespace golem::test;

namespace {

constexpr Tick secondSlam = 876;

/// Writes the widget as the desktop shows it, if GOLEM_PICTURES names a folder.
void photograph(Designer& designer, const QWidget& widget, const QString& name) {
    const QString folder = qEnvironmentVariable("GOLEM_PICTURES");
    if (folder.isEmpty())
        return;
    xdotool("mousemove 0 0");
    QTest::qWait(1500); // For fades to end. No check depends on it.
    const QPoint corner = widget.mapToGlobal(QPoint());
    const QPixmap picture =
        designer.window().screen()->grabWindow(0, corner.x(), corner.y(), widget.width(), widget.height());
    QVERIFY(picture.save(QDir(folder).filePath(name), nullptr, name.endsWith(".jpg") ? 88 : -1));
}

/// The hero walks in, and rolls toward the golem a little early for the second slam.
Input earlyDodge(Tick tick) {
    Input input = Input().move(0, tick >= 600 && tick <= 800 ? 1 : 0);
    return tick == 800 ? input.press(Button::Dodge) : input;
}

bool happened(const Fight& fight, EventType type) {
    return std::ranges::any_of(fight.events(), [type](const Event& event) {
        return event.type == type && event.tick == secondSlam;
    });
}

} // namespace

/// Follows docs/tuning.md step by step, and takes its pictures.
class GuideTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(); }
    void cleanup() { Designer::forgetEverything(); }

    void aCheapSlamIsFixed() {
        Designer designer;
        designer.game().settings().setForThisRun(Setting::Quality,
                                                 infoOf(Setting::Quality).valueOf("high").value_or(0));
        designer.window().resize(1440, 840);
        designer.window().move(20, 20);
        FightRunner& runner = designer.runner();
        Fight played(FightLog::of(designer.document().preset()));
        while (played.length() < 1150)
            played.play(earlyDodge(played.length()));
        QVERIFY(happened(played, EventType::Hit));

        runner.review(played.log());
        runner.seek(secondSlam - 6);
        designer.window().findChild<TimelinePanel*>()->showFight();
        designer.type("hero.dodge.invulnerable", "0.7");
        QVERIFY(eventually([&] { return designer.document().modified(); }));
        photograph(designer, designer.window(), "tuning-studio.jpg");

        runner.seek(700);
        runner.takeOver();
        runner.setPaused(true);
        Fight again(runner.fight().log());
        while (again.length() <= secondSlam)
            again.play(earlyDodge(again.length()));
        QVERIFY(happened(again, EventType::Evade));
    }

    void theManualOpensFromHelpWithItsPagesAndPictures() {
        Designer designer;
        designer.action("Manual")->trigger();
        auto* page = designer.window().findChild<ManualWindow*>()->findChild<QTextBrowser*>();
        page->setSource(QUrl("docs/tuning.md"));
        QVERIFY(page->toPlainText().contains("A save fails") && !page->toPlainText().contains("|---|"));
        QVERIFY(!page->loadResource(QTextDocument::ImageResource, QUrl("pictures/tuning-studio.jpg"))
                     .value<QImage>()
                     .isNull());

        // Qt drops whatever follows an HTML tag that is not closed.
        for (const QFileInfo& file : QDir(":/manual/docs").entryInfoList({"*.md"})) {
            page->setSource(QUrl("qrc" + file.filePath()));
            for (const QByteArray& line : bytesOf(file.filePath()).split('\n'))
                if (line.startsWith("## "))
                    GOLEM_CONTAINS(page->toPlainText(), QString::fromUtf8(line.mid(3)).remove('`'));
        }
    }

    void aShortStunIsPointedOut() {
        Designer designer("trial");
        QDockWidget& inspector = designer.dock("inspector");
        inspector.setFloating(true);
        inspector.setGeometry(60, 60, 380, 440);
        QVERIFY(QTest::qWaitForWindowExposed(&inspector));
        inspector.findChild<QLineEdit*>("search")->setText("punish");
        designer.type("punish.duration", "1.5");
        QVERIFY(eventually([&] { return designer.document().modified(); }));
        QVERIFY(inspector.findChild<QWidget*>("punish.duration")
                    ->findChild<QLabel*>("note")
                    ->text()
                    .startsWith("Too short"));
        photograph(designer, inspector, "tuning-inspector.png");
    }
};

GOLEM_WINDOW_SUITE(GuideTest)
#include "GuideTest.moc"
