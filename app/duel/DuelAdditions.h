#pragma once

#include "app/duel/results/Testers.h"
#include "app/studio/Studio.h"

namespace golem {

class FairnessPanel;
class HitLogKeeper;
class ReportDialog;

/// The Fairness dock, and the studio's menu entries that only a duel has.
class DuelAdditions : public QObject {
    Q_OBJECT

public:
    /// Destroy it before any of these.
    DuelAdditions(QWidget& window, Studio& studio, Document& document, FightRunner& runner,
                  HitLogKeeper& hitLog);
    ~DuelAdditions() override;

    /// Once only.
    Studio::Additions make();
    /// Asks where to save the tester's attempts at this tuning.
    void saveResults(const std::string& presetHash) { m_testers.saveResults(m_hitLog, presetHash); }

signals:
    void compareRequested();
    /// There is something to show in a dock.
    void studioNeeded();

private:
    /// With another rule set open it is disabled, and says why.
    QAction* forDuels(QAction* action);
    /// Its dialog stays open beside the studio while the report is written.
    void offerReport();
    void showResults(const QStringList& paths);

    QWidget& m_window;
    Studio& m_studio;
    Document& m_document;
    FightRunner& m_runner;
    HitLogKeeper& m_hitLog;
    Testers m_testers;
    FairnessPanel* m_fairness = nullptr;
    std::unique_ptr<ReportDialog> m_report; ///< Made when first needed.
};

} // namespace golem
