// fight-memory [golem-breaker's arguments]: plays 20 fights in the real window, drawing five frames for each
// of their seconds, and prints the resident memory after each. Linux only.
#include "tests/bench/Rehearsal.h"

#include <QRegularExpression>

using namespace golem;

namespace {

constexpr int fights = 20;
constexpr Tick ticksPerFrame = 24;

int residentMegabytes() {
    QFile status("/proc/self/status");
    if (!status.open(QFile::ReadOnly))
        qFatal("There is no /proc here");
    return QRegularExpression(R"(VmRSS:\s+(\d+))").match(status.readAll()).captured(1).toInt() / 1024;
}

} // namespace

int main(int argc, char** argv) {
    test::Rehearsal rehearsal(argc, argv);
    std::printf("MB after each fight:");
    for (int fight = 0; fight < fights; ++fight) {
        rehearsal.begin(fight % 2 ? 1 : 4);
        while (!rehearsal.runner().fight().world().over()) {
            rehearsal.playTo(rehearsal.runner().fight().position() + ticksPerFrame);
            QTest::qWait(1);
        }
        rehearsal.window().game().screens()->proceed();
        QTest::qWait(200);
        std::printf(" %d", residentMegabytes());
    }
    std::printf("\n");
}
