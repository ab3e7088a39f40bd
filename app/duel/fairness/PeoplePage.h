#pragma once

#include "app/duel/fairness/Page.h"

class QLabel;
class QPushButton;
class QTableWidget;

namespace golem {

class Testers;

/// Testers' results beside the prediction, attack by attack.
class PeoplePage : public Page {
    Q_OBJECT

public:
    explicit PeoplePage(Testers& testers);

    std::optional<Task> catchUp(const Asked& question) override;

private:
    void showComparison();

    Testers& m_testers;
    QLabel* m_headline;
    QLabel* m_disagreements;
    QLabel* m_leftOut;
    QPushButton* m_clear;
    QTableWidget* m_table;

    Asked m_answered;
    playtest::BatchResult m_predicted;
};

} // namespace golem
