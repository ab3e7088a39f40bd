#include "app/duel/fairness/FindingsPage.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Widgets.h"
#include "app/duel/fairness/FigureText.h"
#include "app/duel/fairness/Parts.h"
#include "game/fight/Fight.h"
#include "game/formats/InputScript.h"

#include <QBoxLayout>

#include <QToolButton>
#include <algorithm>

namespace golem {
namespace {

using playtest::Finding;
using playtest::Severity;

QPushButton* shortButton(const QString& text, const QString& tip, const char* name) {
    constexpr int widestText = 280;
    QPushButton* button = pageButton({}, name);
    button->setText(menuText(button->fontMetrics().elidedText(text, Qt::ElideRight, widestText)));
    button->setToolTip(toolTipText(text + '\n' + tip));
    return button;
}

QToolButton* linkButton(const QString& text, const QString& tip, const char* name) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(tip);
    button->setObjectName(name);
    button->setStyleSheet(
        QString("color: %1; padding: 0 4px; border: none; min-height: 0;").arg(colours::accent.name()));
    button->setFixedHeight(button->fontMetrics().height());
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QWidget* dividingLine() {
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setStyleSheet(QString("background: %1;").arg(colours::line.name()));
    return line;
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
                            verdict = playtest::check(question->preset, question->batch.seed, work)] {
                        m_answered = question;
                        list(verdict);
                    };
                }};
}

void FindingsPage::list(const playtest::Verdict& verdict) {
    while (QLayoutItem* item = m_rows->takeAt(0)) {
        delete item->widget();
        delete item;
    }
    const playtest::Findings& findings = verdict.findings;
    for (const playtest::Findings& group : groupedByCause(findings)) {
        if (m_rows->count() > 0)
            m_rows->addWidget(dividingLine());
        m_rows->addWidget(rowFor(group));
    }
    if (findings.empty()) {
        QLabel* allClear = paragraph("good");
        allClear->setText(verdict.muted > 0
                              ? tr("The checker found no errors, and no warnings but those muted.")
                              : tr("The checker found no errors and has no warnings."));
        m_rows->addWidget(allClear);
    }
    if (!verdict.notes.empty()) {
        QLabel* notes = paragraph("muted");
        notes->setText(linesOf(verdict.notes));
        m_rows->addWidget(notes);
    }
    if (!std::get<Names>(m_answered->preset.at("muted")).empty())
        m_rows->addWidget(mutedRow(verdict.muted));
    m_rows->addStretch();
    const int errors = int(std::ranges::count(findings, Severity::Error, &Finding::severity));
    emit counted(errors, int(findings.size()) - errors);
}

/// It has a heading, unless it is of one kind with the finding above it.
QWidget* FindingsPage::wordsFor(const Finding& finding, const Finding* above) {
    auto* words = new QWidget;
    words->setObjectName(toQString(finding.id));
    auto* column = new QVBoxLayout(words);
    column->setContentsMargins(above ? 14 : 0, 0, 0, 0);
    column->setSpacing(1);
    const bool error = finding.severity == Severity::Error;
    const bool isLikeAbove = above && above->id == finding.id && above->severity == finding.severity;
    auto* top = new QHBoxLayout;
    if (!isLikeAbove) {
        QLabel* heading = paragraph(error ? "problem" : "caution");
        heading->setWordWrap(false);
        heading->setText((error ? tr("Error: %1") : tr("Warning: %1")).arg(toQString(finding.title())));
        heading->setToolTip(toQString(finding.id));
        top->addWidget(heading);
    }
    if (!isLikeAbove && finding.canBeMuted()) {
        QToolButton* mute =
            linkButton(tr("Mute"), tr("Accept every warning of this kind, for this preset"), "mute");
        top->addWidget(mute);
        connect(mute, &QToolButton::clicked, this, [this, id = finding.id] {
            Names ids = std::get<Names>(m_document.preset().at("muted"));
            if (std::ranges::count(ids, id) > 0)
                return;
            ids.push_back(id);
            setMuted(ids, tr("Mute a Warning"));
        });
    }
    top->addStretch();
    column->addLayout(top);

    QLabel* evidence = paragraph("");
    evidence->setText(toQString(finding.message));
    column->addWidget(evidence);
    return words;
}

QPushButton* FindingsPage::watchButton(const QString& text, const Finding& finding) {
    QPushButton* watch = shortButton(text, toQString(finding.message), "watch");
    watch->setIcon(icon(Icon::Play));
    watch->setIconSize({12, 12});
    connect(watch, &QPushButton::clicked, this, [this, exploit = *finding.exploit] {
        const InputScript script(exploit.script, ruleSetOf(m_answered->preset));
        const auto scripted = [&](const Fight& fight) { return script.at(fight.position()); };
        emit exploitChosen(playedOut(FightLog::of(m_answered->preset, exploit.seed), scripted).log());
    });
    return watch;
}

QWidget* FindingsPage::rowFor(const playtest::Findings& group) {
    auto* row = new QWidget;
    row->setObjectName("group");
    auto* words = new QVBoxLayout;
    words->setSpacing(3);
    for (const Finding& finding : group)
        words->addWidget(wordsFor(finding, &finding == &group.front() ? nullptr : &finding - 1));
    words->addStretch();
    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(3);
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins(0, 0, 4, 0);
    line->addLayout(words, 1);
    line->addLayout(buttons);

    for (const Finding& finding : group)
        if (finding.exploit)
            buttons->addWidget(
                watchButton(buttons->isEmpty() ? tr("Watch It Win") : tr("Watch the Next"), finding));
    for (const playtest::Fix& offered : fixesOf(m_answered->preset, group)) {
        const QString label = toQString(offered.label);
        QPushButton* fix = shortButton(tr("Fix: %1").arg(label), tr("One undo step"), "fix");
        buttons->addWidget(fix);
        connect(fix, &QPushButton::clicked, this, [this, label, changes = offered.changes] {
            m_document.replace(playtest::withChanges(m_document.preset(), changes), label);
        });
    }
    if (const std::string& path = group.front().path; group.front().id != "not-judged") {
        QPushButton* field =
            shortButton(fieldTitle(m_answered->preset, path), tr("Show it in the inspector"), "field");
        field->setIcon(icon(Icon::Search, colours::muted));
        buttons->addWidget(field);
        connect(field, &QPushButton::clicked, this, [this, path] {
            emit fieldChosen();
            m_document.select(path);
        });
    }
    buttons->addStretch();
    return row;
}

QWidget* FindingsPage::mutedRow(int muted) {
    auto* row = new QWidget;
    QLabel* count = paragraph("muted");
    count->setObjectName("mutedCount");
    count->setWordWrap(false);
    count->setText(muted == 1 ? tr("1 warning is muted.") : tr("%1 warnings are muted.").arg(muted));
    QToolButton* unmute = linkButton(tr("Unmute All"), tr("List them again"), "unmute");
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->addWidget(count);
    line->addWidget(unmute);
    line->addStretch();
    connect(unmute, &QToolButton::clicked, this, [this] { setMuted({}, tr("Unmute the Warnings")); });
    return row;
}

void FindingsPage::setMuted(const Names& ids, const QString& step) {
    m_document.replace(playtest::withChanges(m_document.preset(), {{"muted", ids}}), step);
}

} // namespace golem
