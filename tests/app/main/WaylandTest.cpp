#include "app/common/style/Theme.h"
#include "tests/app/main/WindowFinder.h"
#include "tests/app/studio/Designer.h"
#include "tests/support/Suites.h"

#include <QApplication>
#include <QDockWidget>
#include <QLineEdit>
#include <QQuickView>

using namespace golem;
using namespace golem::test;

namespace {

const QString calmFight = "--size 800x450 --set attacks.slam.windup=60";

QPoint originOf(QWindow& window) {
    const std::optional<QPoint> origin = WindowFinder(window).find();
    if (!origin)
        qFatal("The mouse never met the window");
    return *origin;
}

void moveMouse(QPoint at) {
    xdotool(QString("mousemove %1 %2").arg(at.x()).arg(at.y()));
}

/// Returns the point, on the screen.
QPoint pointAt(const QWidget& widget) {
    const QWidget* window = widget.window();
    const QPoint at = originOf(*window->windowHandle()) + widget.mapTo(window, widget.rect().center());
    moveMouse(at);
    return at;
}

struct ClickWatch : QObject {
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        clicked = clicked || event->type() == QEvent::MouseButtonRelease;
        return false;
    }

    bool clicked = false;
};

void clickTheView(Player& player) {
    QWindow& view = player.window().view().quickView();
    const QPoint origin = originOf(view);
    ClickWatch watch;
    view.installEventFilter(&watch);
    // Its sides hold no buttons, and a floating dock may cover one of them.
    QVERIFY(eventually([&, side = 0]() mutable {
        if (!watch.clicked) {
            moveMouse(origin + QPoint(++side % 2 == 0 ? 8 : view.width() - 8, view.height() / 3));
            xdotool("click 1");
        }
        return watch.clicked;
    }));
}

void floatInspector(Designer& designer) {
    QDockWidget& dock = designer.dock("inspector");
    pointAt(*dock.findChild<QWidget*>("float"));
    xdotool("click 1");
    QVERIFY(eventually([&] { return QApplication::activeWindow() == &dock; }));
}

/// With the real mouse and keys, and then Enter.
void typeHealth(Designer& designer, const QString& text) {
    const auto* box = static_cast<QLineEdit*>(designer.control("boss.health", "QLineEdit"));
    pointAt(*box);
    xdotool("click 1");
    QVERIFY(eventually([box] { return box->hasFocus() && box->hasSelectedText(); }));
    xdotool("type " + text);
    QVERIFY(eventually([&] { return box->text() == text; }));
    xdotool("key Return");
    QVERIFY(eventually([&] { return designer.runner().preset().number("boss.health") == text.toInt(); }));
}

} // namespace

/// The real window under Weston.
class WaylandTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QCOMPARE(QGuiApplication::platformName(), "wayland");
        applyTheme();
    }

    void cleanup() { forgetWhatWasStored(); }

    void keysReachTheGameAndTheStudioAfterAClickOnTheView() {
        Designer designer(calmFight);
        clickTheView(designer);
        QVERIFY(designer.entersTheArena());
        xdotool("key q");
        QVERIFY(designer.logs("dodge"));
        xdotool("key ctrl+f");
        QVERIFY(eventually([] { return qobject_cast<QLineEdit*>(QApplication::focusWidget()) != nullptr; }));
        const auto* search = static_cast<QLineEdit*>(QApplication::focusWidget());
        xdotool("type health");
        QVERIFY(eventually([&] { return search->text() == "health"; }));
        typeHealth(designer, "7");
        xdotool("key e");
        QVERIFY(designer.logs("counterRefused"));
        clickTheView(designer);
        xdotool("key F2");
        QVERIFY(eventually([&] { return !designer.studio().shown(); }));
    }

    void theFightGoesOnInFullScreenAndBack() {
        Designer designer(calmFight);
        QVERIFY(designer.entersTheArena());
        floatInspector(designer);
        const QSize usual = designer.window().size();
        int dodges = 0;
        for (const QSize size : {designer.window().screen()->size(), usual}) {
            xdotool("key F11");
            QVERIFY(eventually([&] { return designer.window().size() == size; }));
            QVERIFY(designer.waits(toTicks(1.5)));
            xdotool("key q");
            QVERIFY(designer.logs("dodge", ++dodges));
        }
        QVERIFY(designer.dock("inspector").isVisible());
    }

    void enterInAFloatingDockReturnsTheKeysToTheGame() {
        Designer designer(calmFight);
        QVERIFY(designer.entersTheArena());
        floatInspector(designer);
        typeHealth(designer, "7");
        xdotool("key q");
        QVERIFY(designer.logs("dodge"));
    }

    void aFloatingDockIsMovedAndDockedAgain() {
        Designer designer(calmFight);
        floatInspector(designer);
        QDockWidget& dock = designer.dock("inspector");
        const QPoint before = originOf(*dock.windowHandle());
        const QPoint grip = pointAt(*dock.titleBarWidget());
        xdotool("mousedown 1");
        // The desktop takes the mouse from the window as it begins the move.
        QVERIFY(eventually([&] { return dock.underMouse(); }));
        QVERIFY(eventually([&, side = 1]() mutable {
            moveMouse(grip + QPoint(20 * (side = -side), 0));
            return !dock.underMouse();
        }));
        moveMouse(grip + QPoint(before.x() < 600 ? 200 : -200, 0));
        xdotool("mouseup 1");
        QVERIFY(std::abs(originOf(*dock.windowHandle()).x() - before.x()) >= 180);
        QVERIFY(dock.isFloating());

        pointAt(*dock.titleBarWidget());
        xdotool("click --repeat 2 --delay 30 1");
        QVERIFY(eventually([&] { return !dock.isFloating() && dock.isVisible(); }));
    }

    void aDockLeftFloatingComesBackInFront() {
        {
            Designer designer("--size 800x450");
            floatInspector(designer);
            QVERIFY(designer.window().close());
        }
        Designer designer(calmFight);
        QDockWidget& dock = designer.dock("inspector");
        QVERIFY(eventually([&] { return dock.isFloating() && dock.isVisible(); }));
        QVERIFY(designer.entersTheArena());
        designer.window().showMaximized();
        QVERIFY(eventually([&] { return designer.window().width() > 1500; }));
        clickTheView(designer);
        pointAt(*dock.findChild<QWidget*>("float"));
        xdotool("click 1");
        QVERIFY(eventually([&] { return !dock.isFloating(); }));
    }
};

GOLEM_WAYLAND_SUITE(WaylandTest)
#include "WaylandTest.moc"
