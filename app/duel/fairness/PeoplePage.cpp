#include "app/duel/fairness/PeoplePage.h"

#include "app/common/style/Widgets.h"
#include "app/duel/fairness/FigureText.h"
#include "app/duel/fairness/Parts.h"
#include "app/duel/fairness/PlaytestPage.h"
#include "app/duel/results/Testers.h"
#include "game/duel/players/ModelLimits.h"
#include "game/duel/report/People.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTableWidget>

namespace golem {
namespace {

void addRow(QTableWidget& table, const QString& title, const PeopleBesideModel::Row& compared) {
    const auto rate = [](const playtest::Rate& of) {
        return of.outOf > 0 ? rateText(of) : QStringLiteral("–");
    };
    const double gap = compared.disagreement();
    const QStringList cells{title,
                            PeoplePage::tr("%1 of %2").arg(compared.people.count).arg(compared.people.outOf),
                            rate(compared.people), rate(compared.model), toQString(compared.difference())};
    const int row = table.rowCount();
    table.insertRow(row);
    for (int column = 0; column < cells.size(); ++column) {
        auto* item = new QTableWidgetItem(cells[column]);
        item->setTextAlignment(Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignHCenter));
        if (column == cells.size() - 1)
            item->setForeground(gap == 0 ? colours::muted : colours::problem);
        table.setItem(row, column, item);
    }
}

} // namespace

PeoplePage::PeoplePage(Testers& testers)
    : m_testers(testers), m_headline(paragraph("heading")), m_disagreements(paragraph("")),
      m_leftOut(paragraph("muted")), m_clear(pageButton(tr("Clear"), "clearResults")),
      m_table(new QTableWidget(0, 5)) {
    m_headline->setObjectName("peopleHeadline");
    m_disagreements->setObjectName("disagreements");
    m_leftOut->setObjectName("leftOut");
    m_table->setObjectName("people");
    m_table->setHorizontalHeaderLabels(
        {QString(), tr("Count"), tr("People"), tr("Predicted"), tr("Difference")});
    m_table->horizontalHeaderItem(3)->setToolTip(
        tr("For the chosen stand-in, after as many sights and attempts as the people had"));
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setFocusPolicy(Qt::TabFocus);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setMinimumHeight(80);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    QPushButton* add = pageButton(tr("Add Results…"), "addResults");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(m_clear);
    buttons->addStretch();
    auto* words = new QVBoxLayout;
    words->setSpacing(5);
    words->addWidget(m_headline);
    words->addLayout(buttons);
    words->addWidget(m_disagreements);
    words->addWidget(m_leftOut);
    words->addStretch();
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(12);
    columns->addLayout(words, 4);
    columns->addWidget(m_table, 5);

    connect(add, &QPushButton::clicked, &testers, &Testers::chooseResults);
    connect(m_clear, &QPushButton::clicked, &testers, &Testers::clear);
    connect(&testers, &Testers::changed, this, [this] {
        showComparison();
        emit fellBehind();
    });
    showComparison();
}

std::optional<Task> PeoplePage::catchUp(const Asked& question) {
    const bool due = m_answered != question && !m_testers.results().attempts().empty();
    if (m_testers.results().attempts().empty() && m_answered != question)
        m_answered.reset();
    for (QWidget* figures : std::array<QWidget*, 3>{m_table, m_headline, m_disagreements})
        figures->setEnabled(!due);
    if (!due)
        return {};
    const playtest::Batch batch = question->withPlayers(PlaytestPage::fullPlayers);
    return Task{tr("Playtesting with %1 players").arg(batch.fights), false,
                [this, question, batch](const Work& work) -> Outcome {
                    return [this, question, result = playtest::predict(question->preset, batch, work)] {
                        m_answered = question;
                        m_predicted = result;
                        showComparison();
                    };
                }};
}

void PeoplePage::showComparison() {
    const bool hasResults = !m_testers.results().attempts().empty();
    QStringList leftOut = m_testers.news();
    m_table->setRowCount(0);
    if (!hasResults) {
        m_headline->setText(tr("Drop testers' results here"));
        m_disagreements->setText(
            tr("File > Package for a Tester makes a folder to send. A tester plays it, chooses "
               "Save My Results, and sends that file back. Drop any number of them on this window."));
    } else if (!m_answered) {
        m_headline->setText(tr("Working out the prediction…"));
        m_disagreements->clear();
    } else {
        const PeopleBesideModel compared =
            comparePeople(m_testers.results(), presetHash(m_answered->preset), m_predicted);
        m_headline->setText(toQString(compared.headline()));
        m_disagreements->setText(
            compared.disagreements.empty() && compared.attempts > 0
                ? tr("People and the prediction differ by no more than chance would give.")
                : linesOf(compared.disagreements));
        if (!compared.leftOut.empty())
            leftOut << linesOf(compared.leftOut);
        if (compared.attempts > 0)
            addRow(*m_table, tr("Wins"), compared.wins);
        for (const PeopleBesideModel::Row& row : compared.attacks)
            addRow(*m_table, tr("Hit by %1").arg(toQString(row.attack)), row);
    }
    m_leftOut->setText(leftOut.join('\n'));
    for (QLabel* label : {m_disagreements, m_leftOut})
        label->setVisible(!label->text().isEmpty());
    m_table->setVisible(m_table->rowCount() > 0);
    m_clear->setEnabled(hasResults);
}

} // namespace golem
