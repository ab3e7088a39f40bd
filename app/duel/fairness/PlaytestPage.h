#pragma once

#include "app/duel/fairness/Page.h"

class QLabel;
class QPushButton;

namespace golem {

class HitLogKeeper;
class Plot;

/// Win rate, fight length and the measures of learnability.
class PlaytestPage : public Page {
    Q_OBJECT

public:
    static constexpr int glancePlayers = 30;
    static constexpr int fullPlayers = 400;

    explicit PlaytestPage(HitLogKeeper& hitLog);

    std::optional<Task> catchUp(const Asked& question) override;

private:
    void showFigures();
    void showPlots();
    void watchWhole(const playtest::Rate& ending);

    HitLogKeeper& m_hitLog;
    QLabel* m_winRate;
    QLabel* m_figures;
    QLabel* m_overlay;
    QLabel* m_limits;
    QPushButton* m_watchWin;
    QPushButton* m_watchLoss;
    Plot* m_hits;
    Plot* m_deaths;
    Plot* m_progress;

    Asked m_answered;
    playtest::BatchResult m_result;
    bool m_plotsStale = false;
};

} // namespace golem
