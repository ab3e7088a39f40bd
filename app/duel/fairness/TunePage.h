#pragma once

#include "app/duel/fairness/Page.h"
#include "game/duel/players/Tune.h"

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace golem {

class Document;

/// Auto-tune: a win rate, and the fields that may change to reach it.
class TunePage : public Page {
    Q_OBJECT

public:
    explicit TunePage(Document& document);

    std::optional<Task> catchUp(const Asked& question) override;
    bool searching() const { return m_goal.has_value(); }

private:
    void listFields();
    void filterFields();
    Names tickedPaths() const;
    void startOrStop();
    void conclude(const playtest::Tuned& tuned);
    void report(const char* tone, const QString& verdict, const QString& details = {});
    void showControls();

    Document& m_document;
    QLabel* m_who;
    QSpinBox* m_target;
    QPushButton* m_start;
    QLineEdit* m_filter;
    QListWidget* m_fields;
    QLabel* m_verdict;
    QLabel* m_details;
    QPushButton* m_applyNearest;
    playtest::Changes m_nearest; ///< Of a search that missed its target.

    Asked m_question;
    std::optional<playtest::Goal> m_goal; ///< For that question.
};

} // namespace golem
