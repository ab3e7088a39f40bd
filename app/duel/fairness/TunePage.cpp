#include "app/duel/fairness/TunePage.h"

#include "app/common/style/Widgets.h"
#include "app/duel/fairness/FigureText.h"
#include "app/duel/fairness/Parts.h"
#include "game/duel/players/Figures.h"
#include "game/duel/players/Sweep.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QSpinBox>
#include <QWheelEvent>

#include <algorithm>

namespace golem {
namespace {

constexpr int pathRole = Qt::UserRole;

/// The wheel scrolls the page past it, unless it has the focus.
class StillSpinBox : public QSpinBox {
public:
    StillSpinBox() { setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override {
        hasFocus() ? QSpinBox::wheelEvent(event) : event->ignore();
    }
};

} // namespace

TunePage::TunePage(Document& document)
    : m_document(document), m_who(paragraph("")), m_target(new StillSpinBox), m_start(pageButton({}, "tune")),
      m_filter(new QLineEdit), m_fields(new QListWidget), m_verdict(paragraph("heading")),
      m_details(paragraph("muted")), m_applyNearest(pageButton(tr("Apply the Nearest"), "applyNearest")) {
    m_who->setFixedWidth(180);
    m_target->setObjectName("target");
    m_target->setAccessibleName(tr("Win rate to reach"));
    m_target->setRange(0, 100);
    m_target->setSingleStep(5);
    m_target->setValue(60);
    m_target->setSuffix(tr("% of the time"));
    m_filter->setPlaceholderText(tr("Find fields to vary"));
    m_filter->setClearButtonEnabled(true);
    m_fields->setObjectName("tuneFields");
    m_fields->setSelectionMode(QAbstractItemView::NoSelection);
    m_fields->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_fields->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_fields->setMinimumSize(180, 60);
    m_verdict->setObjectName("verdict");

    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(12);
    const auto addColumn = [columns](std::initializer_list<QWidget*> widgets, int stretch) {
        auto* column = new QVBoxLayout;
        column->setSpacing(5);
        for (QWidget* widget : widgets)
            column->addWidget(widget);
        columns->addLayout(column, stretch);
        return column;
    };
    addColumn({m_who, m_target, m_start}, 0)->addStretch();
    addColumn({m_filter, m_fields}, 2);
    QVBoxLayout* outcome = addColumn({m_verdict, m_details}, 3);
    outcome->addWidget(m_applyNearest, 0, Qt::AlignLeft);
    outcome->addStretch();

    connect(m_start, &QPushButton::clicked, this, &TunePage::startOrStop);
    connect(m_applyNearest, &QPushButton::clicked, this, [this] {
        const Preset nearest = playtest::withChanges(m_document.preset(), m_nearest);
        report("heading", tr("Applied the nearest, as one undo step"), m_details->text());
        m_document.replace(nearest, tr("Auto-tune"));
    });
    connect(&document, &Document::changed, m_applyNearest, &QWidget::hide);
    connect(m_filter, &QLineEdit::textChanged, this, &TunePage::filterFields);
    connect(m_fields, &QListWidget::itemChanged, this, &TunePage::showControls);
    report("heading", tr("Tick the fields that may change"),
           tr("Auto-tune looks for a small change that adds no error, confirms it on fresh seeds, and "
              "applies it "
              "as one undo step."));
}

std::optional<Task> TunePage::catchUp(const Asked& question) {
    if (std::exchange(m_question, question) != question) {
        if (std::exchange(m_goal, std::nullopt))
            report("caution", tr("Stopped, because the preset or the stand-in changed"));
        m_who->setText(tr("On attempt %1, the %2 stand-in should win")
                           .arg(question->batch.attempts)
                           .arg(toQString(standInName(question->batch.player))));
        listFields();
    }
    if (!m_goal)
        return {};
    return Task{tr("Tuning"), false, [this, question, goal = *m_goal](const Work& work) -> Outcome {
                    return [this, tuned = playtest::tune(question->preset, goal, work)] { conclude(tuned); };
                }};
}

void TunePage::listFields() {
    const Names ticked = tickedPaths();
    const int scrolled = m_fields->verticalScrollBar()->value();
    m_fields->clear();
    for (const Slot& slot : playtest::variableSlots(m_question->preset)) {
        auto* item = new QListWidgetItem(fieldTitle(m_question->preset, slot.path()));
        item->setData(pathRole, toQString(slot.path()));
        item->setToolTip(toolTipText(toQString(slot.path())));
        item->setCheckState(std::ranges::count(ticked, slot.path()) > 0 ? Qt::Checked : Qt::Unchecked);
        m_fields->addItem(item);
    }
    filterFields();
    m_fields->doItemsLayout();
    m_fields->verticalScrollBar()->setValue(scrolled);
    showControls();
}

void TunePage::filterFields() {
    const QString wanted = m_filter->text().trimmed();
    for (int row = 0; row < m_fields->count(); ++row) {
        QListWidgetItem& item = *m_fields->item(row);
        const QString words = item.text() + ' ' + item.data(pathRole).toString();
        item.setHidden(item.checkState() != Qt::Checked && !words.contains(wanted, Qt::CaseInsensitive));
    }
}

Names TunePage::tickedPaths() const {
    Names paths;
    for (int row = 0; row < m_fields->count(); ++row)
        if (const QListWidgetItem* item = m_fields->item(row); item->checkState() == Qt::Checked)
            paths.push_back(item->data(pathRole).toString().toStdString());
    return paths;
}

void TunePage::startOrStop() {
    if (std::exchange(m_goal, std::nullopt)) {
        report("heading", tr("Stopped; nothing changed"));
    } else {
        m_goal = playtest::Goal{m_question->batch, m_target->value() / 100.0, tickedPaths()};
        report("heading", tr("Searching…"), tr("Editing the preset stops the search."));
    }
    emit fellBehind();
}

void TunePage::conclude(const playtest::Tuned& tuned) {
    const Asked question = m_question; // Applying the changes replaces it.
    const Preset& preset = question->preset;
    const QString target = percent(m_goal->winRate);
    m_goal.reset();

    QStringList details;
    if (!tuned.reached && !tuned.changes.empty())
        details << tr("The nearest that was found:");
    for (std::size_t index = 0; index < tuned.changes.size(); ++index) {
        const playtest::Change& change = tuned.changes[index];
        const Field& field = *preset.slotAt(change.path)->field;
        details << tr("%1: %2 → %3 (%4)")
                       .arg(fieldTitle(preset, change.path),
                            valueText(m_document, field, preset.number(change.path)),
                            valueText(m_document, field, std::get<double>(change.value)),
                            toQString(playtest::pointsText(tuned.bought(index))));
    }
    QStringList useless;
    for (const std::string& path : tuned.useless)
        useless << fieldTitle(preset, path);
    if (!useless.isEmpty())
        details << tr("Left alone, as no help beyond noise: %1.").arg(useless.join(", "));
    details << (tuned.changes.empty() ? tr("The model predicts %1 wins.").arg(rateText(tuned.after))
                                      : tr("The model predicts %1 wins on fresh seeds, and %2 before.")
                                            .arg(rateText(tuned.after), percent(tuned.before.share())));
    if (tuned.heldByAnError)
        details << tr("Going further would add an error.");

    if (tuned.steppedOver)
        details << tr(
            "The target lies between two of their steps. Tick a finer field too, such as a damage.");

    if (!tuned.reached) {
        report("caution", tr("%1 is out of reach with these fields; nothing changed").arg(target),
               details.join('\n'));
        m_nearest = tuned.changes;
        m_applyNearest->setVisible(!m_nearest.empty());
    } else if (tuned.changes.empty()) {
        report("good", tr("The preset already meets %1; nothing changed").arg(target), details.join('\n'));
    } else {
        report("good", tr("Tuned to %1, as one undo step").arg(target), details.join('\n'));
        m_document.replace(playtest::withChanges(preset, tuned.changes), tr("Auto-tune"));
    }
}

void TunePage::report(const char* tone, const QString& verdict, const QString& details) {
    setTone(*m_verdict, tone);
    m_verdict->setText(verdict);
    m_details->setText(details);
    m_applyNearest->hide();
    showControls();
}

void TunePage::showControls() {
    const std::size_t count = tickedPaths().size();
    m_start->setText(searching()  ? tr("Stop")
                     : count == 1 ? tr("Tune 1 Field")
                                  : tr("Tune %1 Fields").arg(count));
    m_start->setEnabled(searching() || count > 0);
    m_target->setEnabled(!searching());
    m_fields->setEnabled(!searching());
}

} // namespace golem
