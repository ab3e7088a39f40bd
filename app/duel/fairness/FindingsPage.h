#pragma once

#include "app/duel/fairness/Page.h"
#include "game/duel/checks/Check.h"

class QVBoxLayout;

namespace golem {

class Document;

/// The checker's findings, each with its field and its fix.
class FindingsPage : public Page {
    Q_OBJECT

public:
    explicit FindingsPage(Document& document);

    std::optional<Task> catchUp(const Asked& question) override;

signals:
    void counted(int errors, int warnings);
    void fieldChosen();

private:
    void list(const playtest::Findings& findings);
    QWidget* rowFor(const playtest::Finding& finding);

    Document& m_document;
    QVBoxLayout* m_rows;
    Asked m_answered;
};

} // namespace golem
