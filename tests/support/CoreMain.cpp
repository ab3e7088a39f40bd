#include "tests/support/Suites.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return golem::test::runSuites(QCoreApplication::arguments());
}
