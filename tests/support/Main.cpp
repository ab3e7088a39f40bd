#include "app/play/frames/Rendering.h"
#include "tests/support/Suites.h"

#include <QApplication>

int main(int argc, char** argv) {
    golem::configureRendering(false); // As the game does. A scene is not safe to drop under a render thread.
    const QApplication application(argc, argv);
    return golem::test::runSuites(QApplication::arguments());
}
