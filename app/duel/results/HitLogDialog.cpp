#include "app/duel/results/HitLogDialog.h"

#include "app/common/style/FileDialogs.h"
#include "app/duel/results/HitLogKeeper.h"
#include "game/duel/formats/HitLogFile.h"
#include "game/formats/TextFile.h"
#include "game/formats/tables/Csv.h"
#include "game/preset/BadInput.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTableWidget>

namespace golem {
namespace {

/// The fewest earlier sightings that fall in each column.
constexpr std::array bands{0, 1, 3, 6, 10};

QLabel* plainLabel(QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QTableWidgetItem* centred(const QString& text) {
    auto* item = new QTableWidgetItem(text);
    item->setTextAlignment(Qt::AlignCenter);
    return item;
}

/// Redder the more often it hit, so that learning shows as a row that fades.
QTableWidgetItem* hitRate(const Tally& tally) {
    if (tally.met == 0)
        return centred(QStringLiteral("–"));
    QTableWidgetItem* item = centred(HitLogDialog::tr("%1 of %2").arg(tally.hit).arg(tally.met));
    item->setBackground(QColor(255, 61, 110, 130 * tally.hit / tally.met));
    return item;
}

} // namespace

HitLogDialog::HitLogDialog(HitLogKeeper& hitLog, QWidget* parent)
    : QDialog(parent), m_hitLog(hitLog), m_tester(new QComboBox(this)), m_tuning(new QComboBox(this)),
      m_summary(plainLabel(this)), m_table(new QTableWidget(0, int(bands.size()) + 3, this)),
      m_notice(plainLabel(this)) {
    setWindowTitle(tr("Hit Log"));
    resize(760, 420);
    m_tester->setObjectName("tester");
    m_tester->setEditable(true);
    m_tester->setInsertPolicy(QComboBox::NoInsert);
    m_tester->setCompleter(nullptr); // It would turn a new "Al" into the "Alex" that it knows.
    m_tester->lineEdit()->setMaxLength(HitLogKeeper::longestName);
    m_tester->setToolTip(tr("Choose who is playing, or type a new name"));
    m_tuning->setObjectName("tuning");
    m_tuning->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_notice->setObjectName("notice");
    m_table->setHorizontalHeaderLabels({tr("Attack"), tr("1st sight"), tr("2nd–3rd"), tr("4th–6th"),
                                        tr("7th–10th"), tr("Later"), tr("All hits"), tr("Damage")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->hide();
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    m_export = buttons->addButton(tr("&Export All as CSV…"), QDialogButtonBox::ActionRole);
    m_reset = buttons->addButton(tr("&Reset Tester…"), QDialogButtonBox::ResetRole);
    m_reset->setObjectName("reset");
    auto* choices = new QFormLayout;
    choices->addRow(tr("&Tester"), m_tester);
    choices->addRow(tr("T&uning"), m_tuning);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(choices);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_summary, m_table, m_notice, buttons})
        layout->addWidget(widget);
    // Enter confirms a name, and must press nothing.
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);

    const auto takeName = [this] {
        m_hitLog.setTester(m_tester->currentText());
        m_tester->setEditText(m_hitLog.tester());
    };
    connect(m_tester, &QComboBox::activated, this, takeName);
    connect(m_tester->lineEdit(), &QLineEdit::editingFinished, this, takeName);
    connect(m_tuning, &QComboBox::activated, this, &HitLogDialog::fillTable);
    connect(m_export, &QPushButton::clicked, this, &HitLogDialog::askWhereToExport);
    connect(m_reset, &QPushButton::clicked, this, &HitLogDialog::askToReset);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&hitLog, &HitLogKeeper::problem, m_notice, &QLabel::setText);
    connect(&hitLog, &HitLogKeeper::changed, this, [this] {
        if (isVisible())
            listChoices();
    });
}

void HitLogDialog::exportTo(const QString& path) {
    m_hitLog.refresh();
    try {
        // The byte order mark is how a spreadsheet knows that names are UTF-8.
        writeTextFile(path, std::string(byteOrderMark) + hitLogCsv(m_hitLog.attempts()));
        m_notice->setText(tr("Exported to %1").arg(path));
    } catch (const BadInput& error) {
        m_notice->setText(QString::fromUtf8(error.what()));
    }
}

void HitLogDialog::showEvent(QShowEvent* event) {
    m_hitLog.refresh();
    m_tuning->clear();
    listChoices();
    const int unread = m_hitLog.unreadLines();
    m_notice->setText(unread == 0
                          ? QString()
                          : tr("Lines that are damaged or from a newer release: %1. They stay in the file, "
                               "but are left out here.")
                                .arg(unread));
    QDialog::showEvent(event);
}

void HitLogDialog::listChoices() {
    m_tester->clear();
    m_tester->addItems(m_hitLog.testers());
    m_tester->setCurrentIndex(m_tester->findText(m_hitLog.tester()));

    const QVariant chosen = m_tuning->currentData();
    const QString next = QString::fromStdString(m_hitLog.nextHash());
    m_tuning->clear();
    m_tuning->addItem(tr("The open preset · %1").arg(next.left(8)), next);
    bool hasAttempts = false;
    for (const Attempt& attempt : m_hitLog.attempts()) {
        if (QString::fromStdString(attempt.tester) != m_hitLog.tester())
            continue;
        hasAttempts = true;
        const QString hash = QString::fromStdString(attempt.presetHash);
        if (m_tuning->findData(hash) < 0)
            m_tuning->insertItem(1,
                                 tr("%1 · %2 · from %3")
                                     .arg(QString::fromStdString(attempt.presetName), hash.left(8),
                                          QString::fromStdString(attempt.started).left(10)),
                                 hash);
    }
    m_tuning->setCurrentIndex(std::max(m_tuning->findData(chosen), 0));
    m_reset->setEnabled(hasAttempts);
    m_export->setEnabled(!m_hitLog.attempts().empty());
    fillTable();
}

void HitLogDialog::fillTable() {
    const std::vector<Attempt> attempts =
        m_hitLog.attemptsAt(m_tuning->currentData().toString().toStdString());
    std::map<std::string, std::array<Tally, bands.size()>> bySeen;
    for (const Attempt& attempt : attempts)
        for (const Meeting& meeting : attempt.meetings)
            bySeen[meeting.attack][std::ranges::upper_bound(bands, meeting.seen) - bands.begin() - 1].add(
                meeting);

    m_table->setRowCount(0);
    for (const auto& [attack, total] : tallyByAttack(attempts)) {
        const int row = m_table->rowCount();
        int column = 0;
        m_table->insertRow(row);
        m_table->setItem(row, column++, new QTableWidgetItem(QString::fromStdString(attack)));
        for (const Tally& tally : bySeen[attack])
            m_table->setItem(row, column++, hitRate(tally));
        m_table->setItem(row, column++, hitRate(total));
        m_table->setItem(row, column, centred(locale().toString(total.damage)));
    }
    m_summary->setText(
        attempts.empty()
            ? tr("Nothing logged on this tuning yet. Fights count when played from the start, with no edits "
                 "or studio aids.")
            : tr("Attempts: %1 · Victories: %2 · Hits taken, by how often the attack had been met:")
                  .arg(attempts.size())
                  .arg(std::ranges::count(attempts, Result::Victory, &Attempt::result)));
}

void HitLogDialog::askWhereToExport() {
    const QString path =
        askFileToWrite(*this, tr("Export Hit Log"), "hit-log", "csv", tr("CSV tables (*.csv)"));
    if (!path.isEmpty())
        exportTo(path);
}

void HitLogDialog::askToReset() {
    auto* question = new QMessageBox(
        QMessageBox::Warning, tr("Reset Hit Log"),
        tr("Erase every attempt by “%1”, on every tuning? This cannot be undone.").arg(m_hitLog.tester()),
        QMessageBox::Reset | QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(question->button(QMessageBox::Reset), &QAbstractButton::clicked, this, [this] {
        try {
            m_hitLog.reset();
        } catch (const BadInput& error) {
            m_notice->setText(QString::fromUtf8(error.what()));
        }
    });
    question->open();
}

} // namespace golem
