#include "app/duel/fairness/PlaytestPage.h"

#include "app/common/style/ElidedLabel.h"
#include "app/common/style/Widgets.h"
#include "app/duel/fairness/FigureText.h"
#include "app/duel/fairness/LearningPlots.h"
#include "app/duel/fairness/Parts.h"
#include "app/duel/fairness/Plot.h"
#include "app/duel/results/HitLogKeeper.h"
#include "game/duel/players/ModelLimits.h"

#include <QGridLayout>
#include <QScrollArea>

namespace golem {
namespace {

const playtest::Rate& usualLoss(const playtest::BatchResult& result) {
    const playtest::AttemptResult& last = result.attempts.back();
    return last.timeouts.count > last.defeats.count ? last.timeouts : last.defeats;
}

} // namespace

PlaytestPage::PlaytestPage(HitLogKeeper& hitLog)
    : m_hitLog(hitLog), m_winRate(new QLabel("…")), m_figures(paragraph("muted")), m_overlay(new ElidedLabel),
      m_limits(paragraph("caution")), m_watchWin(pageButton(tr("A Win"), "watchWin")),
      m_watchLoss(pageButton(tr("A Loss"), "watchLoss")), m_hits(new Plot(tr("Hits by times seen"))),
      m_deaths(new Plot(tr("Share of deaths"))), m_progress(new Plot(tr("Progress by attempt"))) {
    m_winRate->setObjectName("winRate");
    m_figures->setObjectName("figures");
    m_figures->setWordWrap(false);
    m_overlay->setObjectName("overlay");
    m_overlay->setProperty("tone", "muted");
    m_overlay->setProperty("small", true);

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_watchWin, m_watchLoss}) {
        button->setIcon(icon(Icon::Play));
        button->setIconSize({12, 12});
        button->setToolTip(tr("Watch one of these fights"));
        button->setEnabled(false);
        buttons->addWidget(button);
    }
    buttons->setSpacing(6);
    auto* headline = new QVBoxLayout;
    headline->setSpacing(2);
    headline->addWidget(m_winRate);
    headline->addWidget(m_figures);
    headline->addSpacing(4);
    headline->addLayout(buttons);
    headline->addStretch();

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(3);
    grid->addLayout(headline, 0, 0, 3, 1);
    grid->addWidget(plotTitle(tr("Uses that hit, by times seen")), 0, 1);
    grid->addWidget(plotTitle(tr("Share of deaths")), 0, 2);
    grid->addWidget(plotTitle(tr("%1 and %2, by attempt")
                                  .arg(keyText(tr("Progress"), colours::accent),
                                       keyText(tr("wins"), colours::invulnerable))),
                    0, 3);
    // It has a row for each attack, and must not stretch its neighbours out of sight.
    auto* deaths = new QScrollArea;
    deaths->setWidget(m_deaths);
    deaths->setWidgetResizable(true);
    deaths->setFocusPolicy(Qt::NoFocus);
    deaths->setFrameShape(QFrame::NoFrame);
    deaths->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    deaths->setSizePolicy(m_hits->sizePolicy());
    deaths->setMinimumSize(m_hits->minimumSize());
    int column = 1;
    for (QWidget* plot : std::array<QWidget*, 3>{m_hits, deaths, m_progress}) {
        grid->addWidget(plot, 1, column);
        grid->setColumnStretch(column++, plot == m_hits ? 5 : 4);
    }
    grid->addWidget(m_overlay, 2, 1, 1, 3);
    m_limits->setObjectName("modelLimits");
    m_limits->hide();
    grid->addWidget(m_limits, 3, 0, 1, 4);
    grid->setRowStretch(1, 1);

    connect(m_watchWin, &QPushButton::clicked, this, [this] { watchWhole(m_result.wins()); });
    connect(m_watchLoss, &QPushButton::clicked, this, [this] { watchWhole(usualLoss(m_result)); });
    connect(&hitLog, &HitLogKeeper::changed, this, [this] {
        m_plotsStale = m_answered != nullptr;
        emit fellBehind();
    });
}

std::optional<Task> PlaytestPage::catchUp(const Asked& question) {
    if (m_plotsStale)
        showPlots();
    const bool glance = m_answered != question;
    setTone(*m_winRate, glance ? "muted" : "");
    if (!glance && m_result.wins().outOf == fullPlayers)
        return {};
    const playtest::Batch batch = question->withPlayers(glance ? glancePlayers : fullPlayers);
    return Task{tr("Playtesting with %1 players").arg(batch.fights), glance,
                [this, question, batch](const Work& work) -> Outcome {
                    return [this, question,
                            result = batch.fights == fullPlayers
                                         ? playtest::predict(question->preset, batch, work)
                                         : playtest::runBatch(question->preset, batch, work)] {
                        m_answered = question;
                        m_result = result;
                        showFigures();
                        showPlots();
                    };
                }};
}

void PlaytestPage::showFigures() {
    const playtest::Rate& wins = m_result.wins();
    m_winRate->setText(percent(wins.share()));
    m_figures->setText(tr("of %1 win attempt %2\n95% interval: %3\nMedian fight: %4 s\nMost last %5–%6 s")
                           .arg(QString::number(wins.outOf), QString::number(m_result.attempts.size()),
                                intervalText(wins), localNumber(m_result.medianSeconds, 0),
                                localNumber(m_result.usualSeconds.low, 0),
                                localNumber(m_result.usualSeconds.high, 0)));
    m_limits->setText(linesOf(playtest::modelLimitNotes(m_result)));
    m_limits->setVisible(!m_limits->text().isEmpty());
    m_watchWin->setEnabled(wins.example.has_value());
    m_watchLoss->setEnabled(usualLoss(m_result).example.has_value());
}

void PlaytestPage::showPlots() {
    m_plotsStale = false;
    const std::vector<Attempt> logged = m_hitLog.attemptsAt(presetHash(m_answered->preset));
    const Learning learning{m_result, logged,
                            [this](playtest::Example example) { emit watchRequested(*m_answered, example); }};
    plotHitsBySeen(*m_hits, learning);
    plotDeaths(*m_deaths, learning);
    plotProgress(*m_progress, learning);
    const QString attempts = logged.size() == 1 ? tr("1 attempt") : tr("%1 attempts").arg(logged.size());
    m_overlay->setText(
        logged.empty()
            ? tr("Click a point or bar to watch it. Fight this tuning to see your own results here.")
            : tr("□ %1's hit log: %2 at this tuning. Click a predicted point or bar to watch it.")
                  .arg(m_hitLog.tester(), attempts));
}

void PlaytestPage::watchWhole(const playtest::Rate& ending) {
    emit watchRequested(*m_answered, {ending.example->fight, 0});
}

} // namespace golem
