#include "app/studio/exports/ExportedText.h"

#include "app/common/background/Background.h"
#include "app/common/document/Wording.h"
#include "game/preset/BadInput.h"

#include <QFutureWatcher>
#include <QProgressDialog>
#include <QSemaphore>

namespace golem {

Exported::Exported(const ExportFormat& format, const Preset& preset) {
    try {
        text = format.write(preset);
    } catch (const BadInput& error) {
        refusal = error.what();
    }
}

std::string exportedText(QWidget& window, const ExportFormat& format, const Preset& preset) {
    constexpr int unnoticedMilliseconds = 250;
    const auto done = std::make_shared<QSemaphore>();
    const QFuture<Exported> future = inBackground([format, preset, done] {
        const QSemaphoreReleaser releaser(*done);
        return Exported(format, preset);
    });
    if (!done->tryAcquire(1, unnoticedMilliseconds)) {
        QProgressDialog note(QObject::tr("Working out the export: %1").arg(toQString(format.title)),
                             QObject::tr("Skip"), 0, 0, &window);
        note.setWindowTitle(QObject::tr("Export"));
        QFutureWatcher<Exported> watcher;
        QObject::connect(&watcher, &QFutureWatcherBase::finished, &note, &QDialog::accept);
        watcher.setFuture(future);
        note.exec();
        if (!future.isFinished())
            throw BadInput(format.title, "the export was skipped");
    }
    const Exported exported = future.result();
    if (!exported.refusal.empty())
        throw BadInput(exported.refusal);
    return exported.text;
}

} // namespace golem
