#include "app/main/Launch.h"

#include "app/common/style/Theme.h"
#include "app/main/MainWindow.h"
#include "app/main/Options.h"
#include "app/play/frames/Benchmark.h"
#include "app/play/frames/Rendering.h"
#include "game/duel/players/ScriptedHero.h"
#include "game/preset/BadInput.h"

#include <QApplication>
#include <QOpenGLContext>
#include <QQuickView>

#include <cstdio>
#include <cstdlib>

namespace golem {
namespace {

constexpr int cannotRun = 1;
constexpr int badUsage = 2;

constexpr char noDisplay[] =
    "there is no display to open a window on. Start it from a desktop, or use golem-cli, which needs none.";
constexpr char noOpenGl[] = "OpenGL is not available. Install your graphics driver, or libgl1-mesa-dri to "
                            "draw in software.";

void complain(const char* message) {
    std::fprintf(stderr, "golem-breaker: %s\n", message);
}

/// Qt aborts when it cannot reach the display or its OpenGL. This leaves with `Message` instead.
template <const char* Message>
void explainAbort(QtMsgType type, const QMessageLogContext&, const QString& text) {
    if (type == QtWarningMsg || type == QtCriticalMsg)
        std::fprintf(stderr, "%s\n", qPrintable(text));
    if (type == QtFatalMsg) {
        complain(Message);
        std::_Exit(cannotRun);
    }
}

void loopDemoFight(FightRunner& runner) {
    runner.review(demoFight(runner.preset()));
    runner.setLoop(Span{0, runner.fight().length()});
    runner.setPaused(false);
}

int runBenchmark(MainWindow& window, double seconds) {
    Game& game = window.game();
    game.screens()->demonstrate();
    if (game.lab()->shown())
        game.lab()->demonstrate();
    else
        loopDemoFight(game.runner());
    const Benchmark benchmark(window.view().quickView(), *game.fight(), seconds);
    QObject::connect(&benchmark, &Benchmark::finished, &window, [](const QByteArray& report) {
        std::puts(report.constData());
        QApplication::exit(0);
    });
    return QApplication::exec();
}

int run(const Options& options, char** argv) {
    configureRendering(options.benchmarkSeconds.has_value());
    int argc = 1; // The other arguments are ours, not Qt's.
    qInstallMessageHandler(explainAbort<noDisplay>);
    const QApplication application(argc, argv);
    qInstallMessageHandler(explainAbort<noOpenGl>);
    if (!QOpenGLContext().create())
        qFatal("No OpenGL");
    qInstallMessageHandler(nullptr);

    QApplication::setOrganizationName("golem-breaker");
    QApplication::setApplicationName("golem-breaker");
    QApplication::setApplicationDisplayName("Golem Breaker");
    QApplication::setApplicationVersion(GOLEM_VERSION);

    applyTheme();

    MainWindow window(options);
    return options.benchmarkSeconds ? runBenchmark(window, *options.benchmarkSeconds) : QApplication::exec();
}

} // namespace

int launch(int argc, char** argv) {
    try {
        const std::optional<Options> options = parseOptions(argc, argv);
        return options ? run(*options, argv) : 0;
    } catch (const BadInput& error) {
        complain(error.what());
        return badUsage;
    }
}

} // namespace golem
