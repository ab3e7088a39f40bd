#include "app/duel/results/Testers.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/FileDialogs.h"
#include "app/duel/results/HitLogKeeper.h"
#include "app/studio/PresetFiles.h"
#include "game/duel/formats/HitLogFile.h"
#include "game/duel/formats/TesterPackage.h"
#include "game/preset/BadInput.h"

#include <QDir>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QScopeGuard>

namespace golem {

void Testers::pack() {
    const QString title = tr("Package for a Tester");
    if (!m_files.fitToWrite(title))
        return;
    const QString folder = askFolderToMake(m_window, title, m_files.suggestedStem() + "-for-testers");
    if (folder.isEmpty() ||
        (holdsFiles(folder) &&
         !confirmReplacing(m_window,
                           tr("%1 already holds files. Replace those of the same names?").arg(folder))))
        return;
    QString outcome;
    try {
        QGuiApplication::setOverrideCursor(Qt::WaitCursor);
        const auto restore = qScopeGuard(&QGuiApplication::restoreOverrideCursor);
        const TesterPackage package = packForTester(m_document.preset(), m_document.filePath(), folder);
        outcome = tr("Send the folder %1 to your testers. It holds:\n\n%2\n\nDrop the results that they send "
                     "back on this window.")
                      .arg(QDir::toNativeSeparators(folder),
                           package.files.mid(0, 12).join('\n') + (package.files.size() > 12 ? "\n…" : ""));
        for (const std::string& warning : package.warnings)
            outcome += "\n\n" + toQString(warning);
    } catch (const BadInput& error) {
        Message(m_window, title, error.what()).exec();
        return;
    }
    Message message(m_window, title, outcome);
    message.setIcon(Message::NoIcon);
    message.exec();
}

void Testers::saveResults(const HitLogKeeper& hitLog, const std::string& presetHash) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}]+)");
    const QString title = tr("Save My Results");
    const QString stem =
        m_files.suggestedStem() + "-results-" + hitLog.tester().toLower().replace(unsafe, "-");
    const QString path = askFileToWrite(m_window, title, stem, "jsonl", tr("Hit logs (*.jsonl)"));
    if (path.isEmpty())
        return;
    try {
        hitLog.saveResults(path, presetHash);
        emit done(tr("Saved %1. Send it to the boss's designer.").arg(QFileInfo(path).fileName()));
    } catch (const BadInput& error) {
        Message(m_window, title, error.what()).exec();
    }
}

void Testers::chooseResults() {
    if (const QStringList paths = askResultsToRead(m_window, m_files.folder()); !paths.isEmpty())
        addResults(paths);
}

void Testers::addResults(const QStringList& paths) {
    m_news.clear();
    for (const QString& path : paths)
        try {
            if (m_results.add(readResults(path)) == 0)
                m_news << tr("%1 adds nothing: its attempts are counted already.")
                              .arg(QFileInfo(path).fileName());
        } catch (const BadInput& error) {
            m_news << QString::fromUtf8(error.what());
        }
    emit changed();
}

void Testers::clear() {
    m_results = {};
    m_news.clear();
    emit changed();
}

} // namespace golem
