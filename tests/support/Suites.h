#pragma once

#include <QObject>
#include <QTest>

namespace golem::test {

bool addSuite(QObject* (*make)());

/// Runs the suite named by the first argument, or all of them, with settings and data in a temporary home.
int runSuites(QStringList arguments);

/// `path` is relative to the top of the source tree.
QString sourceFile(const QString& path);

/// One of the built programs, such as "golem-cli".
QString program(const QString& name);

} // namespace golem::test

/// Adds a QtTest class to the test program. It runs offscreen.
#define GOLEM_SUITE(Suite)                                                                                   \
    [[maybe_unused]] static const bool added##Suite =                                                        \
        golem::test::addSuite([]() -> QObject* { return new (Suite); });
/// The same for one that needs a real window on a private X desktop, or under Weston.
#define GOLEM_WINDOW_SUITE(Suite) GOLEM_SUITE(Suite)
#define GOLEM_WAYLAND_SUITE(Suite) GOLEM_SUITE(Suite)
