#include "app/duel/fairness/FindingsPage.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Widgets.h"
#include "app/duel/fairness/Parts.h"

#include <QBoxLayout>

#include <algorithm>

namespace golem {
namespace {

using playtest::Finding;
using playtest::Severity;

QPushButton* shortButton(const QString& text, const QString& tip, const char* name) {
    constexpr int widestText = 230;
    QPushButton* button = pageButton({}, name);
    button->setText(menuText(button->fontMetrics().elidedText(text, Qt::ElideRight, widestText)));
    button->setToolTip(toolTipText(text + '\n' + tip));
    return button;
}

} // namespace

FindingsPage::FindingsPage(Document& document) : m_document(document), m_rows(new QVBoxLayout(this)) {
    m_rows->setContentsMargins({});
    m_rows->setSpacing(8);
    m_rows->addWidget(paragraph("muted"));
}

std::optional<Task> FindingsPage::catchUp(const Asked& question) {
    // They do not depend on the stand-in that was chosen.
    if (m_answered && m_answered != question && m_answered->preset == question->preset)
        m_answered = question;
    setEnabled(m_answered == question); // A fix for an older preset could undo an edit.
    if (m_answered == question)
        return {};
    return Task{tr("Checking"), false, [this, question](const Work& work) -> Outcome {
                    return [this, question,
                            findings = playtest::check(question->preset, question->batch.seed, work)] {
                        m_answered = question;
                        list(findings);
                    };
                }};
}

void FindingsPage::list(const playtest::Findings& findings) {
    while (QLayoutItem* item = m_rows->takeAt(0)) {
        delete item->widget();
        delete item;
    }
    for (const Finding& finding : findings)
        m_rows->addWidget(rowFor(finding));
    if (findings.empty()) {
        QLabel* allClear = paragraph("good");
        allClear->setText(tr("The checker found no errors and has no warnings."));
        m_rows->addWidget(allClear);
    }
    m_rows->addStretch();
    const int errors = int(std::ranges::count(findings, Severity::Error, &Finding::severity));
    emit counted(errors, int(findings.size()) - errors);
}

QWidget* FindingsPage::rowFor(const Finding& finding) {
    const bool error = finding.severity == Severity::Error;
    QLabel* heading = paragraph(error ? "problem" : "caution");
    heading->setText((error ? tr("Error: %1") : tr("Warning: %1")).arg(toQString(finding.id)));
    QLabel* evidence = paragraph("");
    evidence->setText(toQString(finding.message));
    auto* words = new QVBoxLayout;
    words->setSpacing(1);
    words->addWidget(heading);
    words->addWidget(evidence);

    auto* row = new QWidget;
    row->setObjectName(toQString(finding.id));
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins(0, 0, 4, 0);
    line->addLayout(words, 1);

    QPushButton* field =
        shortButton(fieldTitle(m_answered->preset, finding.path), tr("Show it in the inspector"), "field");
    field->setIcon(icon(Icon::Search, colours::muted));
    line->addWidget(field);
    connect(field, &QPushButton::clicked, this, [this, path = finding.path] {
        emit fieldChosen();
        m_document.select(path);
    });
    if (finding.fix) {
        const QString label = toQString(finding.fix->label);
        QPushButton* fix = shortButton(tr("Fix: %1").arg(label), tr("One undo step"), "fix");
        line->addWidget(fix);
        connect(fix, &QPushButton::clicked, this, [this, label, changes = finding.fix->changes] {
            m_document.replace(playtest::withChanges(m_document.preset(), changes), label);
        });
    }
    return row;
}

} // namespace golem
