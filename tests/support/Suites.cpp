#include "tests/support/Suites.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

#include <memory>
#include <vector>

namespace golem::test {
namespace {

std::vector<QObject* (*)()>& suites() {
    static std::vector<QObject* (*)()> all;
    return all;
}

} // namespace

bool addSuite(QObject* (*make)()) {
    suites().push_back(make);
    return true;
}

int runSuites(QStringList arguments) {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
        qputenv(variable, home.filePath(variable).toLocal8Bit());
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("QTEST_DISABLE_STACK_DUMP", "1"); // Its debugger keeps a test that crashed from ending.

    const QString wanted =
        arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failures = 0;
    for (const auto make : suites()) {
        const std::unique_ptr<QObject> suite(make());
        if (wanted.isEmpty() || wanted == suite->metaObject()->className()) {
            ++ran;
            failures += QTest::qExec(suite.get(), arguments);
        }
    }
    if (ran == 0)
        qCritical("There is no suite named %s", qPrintable(wanted));
    return ran == 0 || failures > 0 ? 1 : 0;
}

QString sourceFile(const QString& path) {
    return QDir(GOLEM_SOURCE_DIR).filePath(path);
}

QString program(const QString& name) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../bin/" + name);
}

} // namespace golem::test
