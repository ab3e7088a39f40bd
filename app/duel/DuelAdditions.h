#pragma once

#include "app/studio/Studio.h"

namespace golem {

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

signals:
    void compareRequested();

private:
    /// With another rule set open it is disabled, and says why.
    QAction* forDuels(QAction* action);
    /// Its dialog stays open beside the studio while the report is written.
    void offerReport();

    QWidget& m_window;
    Studio& m_studio;
    Document& m_document;
    FightRunner& m_runner;
    HitLogKeeper& m_hitLog;
    std::unique_ptr<ReportDialog> m_report; ///< Made when first needed.
};

} // namespace golem
