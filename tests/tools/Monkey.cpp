// window-monkey [golem-breaker's arguments]: uses the real window at random for MONKEY_MINUTES (10), from
// --seed. Each minute it prints the resident memory. It fails on a warning from QML or QObject.

#include "tests/tools/ScriptedWindow.h"

#include <QClipboard>
#include <QDialog>
#include <QDockWidget>
#include <QFileDialog>
#include <QMenu>
#include <QMetaEnum>
#include <QPointer>
#include <QProcess>
#include <QQuickView>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTimer>

using namespace golem;

namespace {

constexpr int restMilliseconds = 40;
int warnings = 0;

void countWarnings(QtMsgType type, const QMessageLogContext&, const QString& text) {
    static const QRegularExpression ours("qrc:|\\.qml|QML|QQml|QQuick|QObject::");
    if (type != QtFatalMsg && !text.contains(ours))
        return;
    ++warnings;
    std::fprintf(stderr, "%s\n", qPrintable(text));
}

class Monkey : public QObject {
public:
    Monkey(MainWindow& window, quint32 seed) : m_window(window), m_dice(seed) {
        window.installEventFilter(this);
        // For File > Import Copied Cells.
        QGuiApplication::clipboard()->setText(
            "Boss\tMove\tStartup (f)\tRecovery\tDmg\tWeight\tNext\tNotes\n"
            "heron\tPeck\t48\t0\t9\t3\tslam\t<b>\n\tslam\t60\t0\t18\t2\t\t\n");
        act();
    }

    int deeds() const { return m_deeds; }

private:
    /// It may choose Quit.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Close)
            return false;
        event->ignore();
        return true;
    }

    int below(qsizetype bound) { return m_dice.bounded(int(std::max<qsizetype>(bound, 1))); }

    template <typename List>
    auto oneOf(const List& list) {
        // There are no menus or docks until the studio has been opened.
        return list.empty() ? typename List::value_type() : list[below(std::ssize(list))];
    }

    QPoint within(QSize size) { return {below(size.width()), below(size.height())}; }

    void act() {
        // First, since a deed that opens a dialog does not return until a later one closes it.
        QTimer::singleShot(restMilliseconds, this, &Monkey::act);
        ++m_deeds;
        if (QWidget* popup = QApplication::activePopupWidget())
            QTest::keyClick(popup,
                            oneOf(std::array{Qt::Key_Down, Qt::Key_Down, Qt::Key_Return, Qt::Key_Escape}));
        else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
            answer(*dialog);
        else
            roam();
    }

    void answer(QDialog& dialog) {
        // It is kept away from real files.
        if (qobject_cast<QFileDialog*>(&dialog) != nullptr || below(5) == 0)
            dialog.reject();
        else
            poke(dialog);
    }

    void roam() {
        QQuickView& view = m_window.view().quickView();
        const int roll = below(100);
        if (roll < 40)
            pressKey();
        else if (roll < 52)
            QTest::mouseClick(&view, Qt::LeftButton, {}, within(view.size()));
        else if (roll < 84)
            poke(*oneOf(QApplication::topLevelWidgets()));
        else if (roll < 92)
            chooseFromAMenu();
        else if (roll < 96)
            m_window.game().runner().seek(below(m_window.game().runner().fight().length()));
        else if (roll < 98)
            m_window.resize(400 + below(1000), 400 + below(450));
        else if (QDockWidget* dock = oneOf(m_window.findChildren<QDockWidget*>()); dock && dock->isVisible())
            roll == 98 ? dock->raise() : dock->setFloating(!dock->isFloating());
    }

    /// Through the X server, since the game reads keys by their place.
    void pressKey() {
        constexpr std::array keys{"w",      "a",      "s",      "d",      "q",
                                  "q",      "e",      "e",      "space",  "Return",
                                  "Return", "Return", "Escape", "Up",     "Down",
                                  "Down",   "Left",   "Right",  "Tab",    "2",
                                  "0",      "comma",  "ctrl+z", "ctrl+z", "ctrl+shift+z",
                                  "F2",     "F11",    "f",      "r"};
        QProcess::execute("xdotool", {"key", oneOf(keys)});
    }

    void chooseFromAMenu() {
        QAction* action = oneOf(m_window.findChildren<QAction*>());
        if (action && action->isEnabled() && action->isVisible() && !action->text().isEmpty())
            action->trigger();
    }

    /// Clicks or drags somewhere on one of the window's parts, however small.
    void poke(QWidget& window) {
        QList<QWidget*> parts = (window.isVisible() ? window : m_window).findChildren<QWidget*>();
        parts.removeIf([](const QWidget* part) { return part->visibleRegion().isEmpty(); });
        if (parts.isEmpty())
            return;
        const QWidget* part = oneOf(parts);
        const QPointer<QWindow> handle = part->window()->windowHandle();
        const QRect seen = part->visibleRegion().boundingRect();
        const QPoint from = part->mapTo(part->window(), seen.topLeft() + within(seen.size()));
        const QPoint to = below(2) == 0 ? from : from + within({160, 40}) - QPoint(80, 20);
        const Qt::MouseButton button = below(10) == 0 ? Qt::RightButton : Qt::LeftButton;
        QTest::mousePress(handle, button, {}, from);
        if (handle)
            QTest::mouseMove(handle, to);
        if (handle)
            QTest::mouseRelease(handle, button, {}, to);
    }

    MainWindow& m_window;
    QRandomGenerator m_dice;
    int m_deeds = 0;
};

} // namespace

int main(int argc, char** argv) {
    qInstallMessageHandler(countWarnings);
    test::ScriptedWindow scripted(argc, argv);
    const Monkey monkey(scripted.window(), quint32(scripted.runner().fight().log().seed));
    const int minutes = qEnvironmentVariable("MONKEY_MINUTES", "10").toInt();
    int minute = 0;
    QTimer clock;
    clock.callOnTimeout([&] {
        const auto quality = scripted.window().game().fight()->quality(); // High takes far more memory.
        std::printf("Minute %d: %d deeds, %d MB at %s, %d warnings\n", ++minute, monkey.deeds(),
                    test::residentMegabytes(), QMetaEnum::fromType<FightModel::Quality>().valueToKey(quality),
                    warnings);
        std::fflush(stdout);
        if (minute >= minutes)
            QApplication::exit(warnings > 0 ? 1 : 0);
    });
    clock.start(std::chrono::minutes(1));
    return QApplication::exec();
}
