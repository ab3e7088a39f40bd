#pragma once

#include "game/formats/exports/Export.h"

#include <QFuture>
#include <QPromise>
#include <QThreadPool>

class QWidget;

/// An export simulates every attack, which takes seconds for the largest presets.
namespace golem {

/// Not the global one, which painting borrows and waits for.
QThreadPool& exportThreads();

/// `compute` must own all that it uses, since nobody need wait for it. It is skipped if cancelled in time.
template <typename Compute>
auto inBackground(Compute compute) {
    const auto promise = std::make_shared<QPromise<decltype(compute())>>();
    promise->start();
    exportThreads().start([promise, compute] {
        if (!promise->isCanceled())
            promise->addResult(compute());
        promise->finish();
    });
    return promise->future();
}

/// An export, or why there is none.
struct Exported {
    Exported() = default;
    Exported(const ExportFormat& format, const Preset& preset);

    std::string text;
    std::string refusal;
};

/// A slow one keeps the window alive behind a note that can skip it. Throws BadInput if skipped or refused.
std::string exportedText(QWidget& window, const ExportFormat& format, const Preset& preset);

} // namespace golem
