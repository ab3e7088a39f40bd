#pragma once

#include "app/duel/fairness/Page.h"
#include "game/duel/checks/Check.h"

class QPushButton;
class QVBoxLayout;

namespace golem {

class Document;

/// The checker's findings, grouped by cause, each group with its field and its fixes.
class FindingsPage : public Page {
    Q_OBJECT

public:
    explicit FindingsPage(Document& document);

    std::optional<Task> catchUp(const Asked& question) override;

signals:
    void counted(int errors, int warnings);
    void fieldChosen();
    void exploitChosen(const golem::FightLog& log);

private:
    void list(const playtest::Verdict& verdict);
    QWidget* rowFor(const playtest::Findings& group);
    QWidget* wordsFor(const playtest::Finding& finding, const playtest::Finding* above);
    QPushButton* watchButton(const QString& text, const playtest::Finding& finding);
    QWidget* mutedRow(int muted);
    void setMuted(const Names& ids, const QString& step);

    Document& m_document;
    QVBoxLayout* m_rows;
    Asked m_answered;
};

} // namespace golem
