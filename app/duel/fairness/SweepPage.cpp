#include "app/duel/fairness/SweepPage.h"

#include "app/common/style/Widgets.h"
#include "app/duel/fairness/FigureText.h"
#include "app/duel/fairness/Parts.h"
#include "app/duel/fairness/Plot.h"
#include "game/duel/players/Change.h"
#include "game/preset/BadInput.h"

#include <QGridLayout>

#include <algorithm>

namespace golem {

SweepPage::SweepPage(Document& document)
    : m_document(document), m_field(paragraph("heading")), m_hint(paragraph("muted")),
      m_plot(new Plot(tr("Sweep"))) {
    m_hint->setObjectName("sweepHint");
    auto* words = new QVBoxLayout;
    for (QLabel* label : {m_field, m_hint}) {
        label->setFixedWidth(200);
        words->addWidget(label);
    }
    words->addStretch();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->addLayout(words, 0, 0, 2, 1);
    grid->addWidget(plotTitle(tr("%1 and %2 in the last attempt, against the %3")
                                  .arg(keyText(tr("Wins"), colours::invulnerable),
                                       keyText(tr("progress"), colours::accent),
                                       keyText(tr("field's value"), colours::changed))),
                    0, 1);
    grid->addWidget(m_plot, 1, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(1, 1);

    connect(&document, &Document::selectionChanged, this, &Page::fellBehind);
    connect(&document, &Document::timeUnitChanged, this, [this] {
        m_drawnFor.reset();
        emit fellBehind();
    });
}

std::optional<Task> SweepPage::catchUp(const Asked& question) {
    const std::string path = m_document.selection();
    const auto forget = [this] {
        m_swept.reset();
        m_drawnFor.reset();
        m_plot->reset({}, Plot::Axis::ofShares());
    };
    if (std::exchange(m_path, path) != path)
        forget();
    m_field->setText(path.empty() ? tr("No field is selected") : fieldTitle(question->preset, path));
    try {
        playtest::variableSlot(question->preset, path);
    } catch (const BadInput& error) {
        const std::optional<Slot> slot = question->preset.slotAt(path);
        const bool number =
            slot && (slot->field->type == FieldType::Number || slot->field->type == FieldType::Count);
        m_hint->setText(number ? QString::fromUtf8(error.what()) + '.'
                               : tr("Select a number in the inspector to see what it does to the fight."));
        if (m_swept)
            forget();
        return {};
    }
    m_hint->setText(tr("Every point is played with the same seeds. Click one to apply its value."));

    const bool glance = m_drawnFor != question && !curveHoldsFor(*question);
    if (!glance && std::exchange(m_drawnFor, question) != question)
        showCurve(question->preset.number(path));
    if (!glance && m_points.front().result.wins().outOf == fullPlayers)
        return {};
    const Asked swept = glance ? question : m_swept;
    const playtest::Batch batch = swept->withPlayers(glance ? glancePlayers : fullPlayers);
    return Task{tr("Sweeping %1 with %2 players").arg(toQString(path), QString::number(batch.fights)), false,
                [this, swept, path, batch](const Work& work) -> Outcome {
                    const std::vector<double> values = playtest::sweepValues(swept->preset, path);
                    return [this, swept, points = playtest::sweep(swept->preset, path, values, batch, work)] {
                        m_swept = swept;
                        m_points = points;
                        m_drawnFor.reset();
                    };
                }};
}

/// Moving the swept field along its own curve needs no new fights.
bool SweepPage::curveHoldsFor(const Question& question) const {
    const double present = question.preset.number(m_path);
    return m_swept && m_swept->batch == question.batch && present >= m_points.front().value &&
           present <= m_points.back().value &&
           playtest::withChanges(m_swept->preset, {{m_path, present}}) == question.preset;
}

void SweepPage::showCurve(double present) {
    const Field& field = *m_swept->preset.slotAt(m_path)->field;
    const double margin = std::max((m_points.back().value - m_points.front().value) / 20, 0.001);
    Plot::Axis across{m_points.front().value - margin, m_points.back().value + margin, {}};
    for (const playtest::SweepPoint& point : m_points)
        across.labels.emplace_back(point.value, valueText(m_document, field, point.value));
    const Plot::Axis up = Plot::Axis::ofShares();
    m_plot->reset(across, up);
    m_plot->line({QPointF(present, up.low), QPointF(present, up.high)}, colours::changed, 1.5, Qt::DashLine);

    QList<QPointF> wins;
    QList<QPointF> progress;
    for (const playtest::SweepPoint& point : m_points) {
        const playtest::AttemptResult& last = point.result.attempts.back();
        const playtest::Interval interval = last.wins.interval();
        m_plot->line({QPointF(point.value, interval.low), QPointF(point.value, interval.high)},
                     colours::invulnerable, 1);
        wins << QPointF(point.value, last.wins.share());
        progress << QPointF(point.value, last.progress);
        const QString tip = tr("At %1, %2 win, and the median fight lasts %3 s.\nClick to apply.")
                                .arg(valueText(m_document, field, point.value), rateText(last.wins),
                                     localNumber(point.result.medianSeconds, 0));
        for (const QPointF& at : {progress.last(), wins.last()})
            m_plot->mark({.at = at, .tip = tip, .open = [this, value = point.value] {
                              m_document.set(m_path, value);
                          }});
    }
    m_plot->line(progress, colours::accent, 1.5);
    m_plot->line(wins, colours::invulnerable);
    m_plot->dots(wins, colours::invulnerable, 8);
}

} // namespace golem
