#pragma once

#include <QFuture>
#include <QPromise>
#include <QThreadPool>

#include <memory>

namespace golem {

/// For all work away from the interface's thread. Not the global pool, which painting borrows and waits for.
QThreadPool& backgroundThreads();

/// `compute` must own all that it uses, unless its caller waits for it. It is skipped if cancelled in time.
template <typename Compute>
auto inBackground(Compute compute) {
    const auto promise = std::make_shared<QPromise<decltype(compute())>>();
    promise->start();
    backgroundThreads().start([promise, compute] {
        if (!promise->isCanceled())
            promise->addResult(compute());
        promise->finish();
    });
    return promise->future();
}

} // namespace golem
