#include "app/common/background/Background.h"

#include <QCoreApplication>

#include <mutex>

namespace golem {

QThreadPool& backgroundThreads() {
    constexpr int mostThreads = 12; // More than ever run at once, so that no job waits behind a long one.
    static QThreadPool pool;
    static std::once_flag once;
    std::call_once(once, [] {
        pool.setMaxThreadCount(mostThreads);
        // An export's preview draws with fonts, which go with the application.
        qAddPostRoutine([] { pool.waitForDone(); });
    });
    return pool;
}

} // namespace golem
