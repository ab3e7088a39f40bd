#include "app/common/style/Theme.h"
#include "tests/app/studio/Designer.h"
#include "tests/support/Suites.h"

#include <QDockWidget>
#include <QLabel>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QWindow>

using namespace golem;
using namespace golem::test;

namespace {

/// The places on the screen of the game view and of both docks.
QList<QRect> places(Designer& designer) {
    QList<QRect> all;
    for (const QWidget* part :
         QList<QWidget*>{&designer.window().view(), &designer.dock("inspector"), &designer.dock("timeline")})
        all << (part->isVisible() ? QRect(part->mapToGlobal(QPoint()), part->size()) : QRect());
    return all;
}

int area(const QWidget& widget) {
    return widget.width() * widget.height();
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(); }
    void cleanup() { Designer::forgetEverything(); }

    void aPlayerNeverPaysForTheDocks() {
        Player player;
        QVERIFY(!player.window().findChild<QDockWidget*>());
        xdotool("key F2");
        QVERIFY(eventually([&] { return player.window().findChild<QDockWidget*>() != nullptr; }));
    }

    void fullScreenAndBack_data() {
        QTest::addColumn<bool>("maximised");
        QTest::newRow("with a dock floating") << false;
        QTest::newRow("maximised") << true;
    }

    void fullScreenAndBack() {
        QFETCH(const bool, maximised);
        Designer designer("--size 800x450");
        MainWindow& window = designer.window();
        QDockWidget& inspector = designer.dock("inspector");
        if (maximised) {
            window.showMaximized();
            QVERIFY(eventually([&] { return window.width() == window.screen()->size().width(); }));
        } else {
            inspector.setFloating(true);
            inspector.setGeometry(60, 80, 380, 500);
            QVERIFY(QTest::qWaitForWindowExposed(&inspector));
        }
        window.resizeDocks({&designer.dock("timeline")}, {300}, Qt::Vertical);
        QVERIFY(eventually([&] { return designer.dock("timeline").height() == 300; }));
        const QList<QRect> before = places(designer);

        for (int round = 0; round < 2; ++round) {
            QVERIFY(eventually([&] { return window.isActiveWindow(); }));
            xdotool("key F11");
            QVERIFY(eventually(
                [&] { return places(designer) == QList{window.screen()->geometry(), QRect(), QRect()}; }));
            xdotool("key F11");
            QTRY_COMPARE_WITH_TIMEOUT(places(designer), before, 30'000);
            QCOMPARE(window.isMaximized(), maximised);
        }
    }

    void docksTabPersistAndReset() {
        {
            Designer designer;
            designer.window().tabifyDockWidget(&designer.dock("timeline"), &designer.dock("inspector"));
            designer.document().setTimeUnit(TimeUnit::Frames);
            QVERIFY(designer.window().close());
        }
        Designer designer;
        MainWindow& window = designer.window();
        QVERIFY(window.tabifiedDockWidgets(&designer.dock("timeline")).contains(&designer.dock("inspector")));
        QCOMPARE(designer.document().timeUnit(), TimeUnit::Frames);
        designer.dock("timeline").setFloating(true);
        designer.dock("inspector").close();
        designer.action("Reset Layout")->trigger();
        QVERIFY(!designer.dock("timeline").isFloating());
        QVERIFY(designer.dock("inspector").isVisible());
        QCOMPARE(window.dockWidgetArea(&designer.dock("inspector")), Qt::RightDockWidgetArea);
    }

    void aLayoutOfVersionOneComesBack() {
        const QSettings stored(sourceFile("tests/fixtures/version-1-layout.ini"), QSettings::IniFormat);
        QSettings().setValue("studio/layout", stored.value("studio/layout"));
        Designer designer;
        QTRY_COMPARE_WITH_TIMEOUT(designer.dock("inspector").width(), 498, 30'000);
        QVERIFY(designer.dock("fairness").isVisible() && !designer.dock("timeline").isVisible());
    }

    void aDockLeftFloatingComesBackInFront() {
        const QRect place(500, 300, 380, 400); // Over the middle of the window.
        {
            Designer designer;
            designer.dock("inspector").setFloating(true);
            designer.dock("inspector").setGeometry(place);
            QVERIFY(designer.window().close());
        }
        Designer designer;
        QDockWidget& inspector = designer.dock("inspector");
        QVERIFY(eventually([&] { return inspector.isVisible() && inspector.windowHandle()->isExposed(); }));
        QCOMPARE(inspector.geometry(), place);
        designer.click(QPoint(8, 200));
        QVERIFY(designer.entersTheArena());
        Designer::pointAt(&inspector);
        QVERIFY(eventually([&] { return inspector.underMouse(); }));
    }

    void nothingIsClipped_data() {
        QTest::addColumn<QSize>("size"); // Inside the window's frame.
        QTest::newRow("1366x768") << QSize(1366, 700);
        QTest::newRow("1920x1080 at 150%") << QSize(1280, 660);
        QTest::newRow("1366x768 at 150%") << QSize(910, 480);
    }

    void nothingIsClipped() {
        QFETCH(const QSize, size);
        Designer designer("trial");
        MainWindow& window = designer.window();
        window.resize(size);
        QTRY_COMPARE_WITH_TIMEOUT(window.size(), size, 30'000);
        for (const char* key : {"inspector", "timeline"})
            QVERIFY(eventually([&] { return area(window.view()) > area(designer.dock(key)); }));
        const auto* list = designer.dock("inspector").findChild<QScrollArea*>();
        QVERIFY(list->widget()->width() <= list->viewport()->width());
        for (const QLabel* label : list->findChildren<QLabel*>())
            QVERIFY2(label->wordWrap() || label->sizeHint().width() <= label->width(),
                     qPrintable(label->text()));
    }
};

GOLEM_WINDOW_SUITE(LayoutTest)
#include "LayoutTest.moc"
