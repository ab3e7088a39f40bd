#include "app/duel/fairness/FairnessPanel.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/ElidedLabel.h"
#include "app/common/style/Icons.h"
#include "app/common/style/Widgets.h"
#include "app/duel/fairness/FindingsPage.h"
#include "app/duel/fairness/Parts.h"
#include "app/duel/fairness/PeoplePage.h"
#include "app/duel/fairness/PlaytestPage.h"
#include "app/duel/fairness/SweepPage.h"
#include "app/duel/fairness/TunePage.h"
#include "game/duel/fields/DuelFields.h"
#include "game/fight/models/FightRunner.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QProgressBar>
#include <QScrollArea>
#include <QSpinBox>
#include <QStackedLayout>
#include <QStackedWidget>
#include <QTabBar>
#include <QThread>

#include <QDockWidget>
#include <algorithm>

namespace golem {
namespace {

constexpr int pulseMilliseconds = 100;
/// How long a brief task may run on for a question that has been overtaken.
constexpr int graceMilliseconds = 500;
constexpr Tick leadIn = toTicks(3);

} // namespace

FairnessPanel::FairnessPanel(Document& document, FightRunner& runner, HitLogKeeper& hitLog, Testers& testers,
                             QWidget* parent)
    : QWidget(parent), m_document(document), m_runner(runner), m_tabs(new QTabBar), m_player(new QComboBox),
      m_attempts(new QSpinBox), m_stack(new QStackedWidget), m_status(new ElidedLabel),
      m_progress(new QProgressBar), m_tune(new TunePage(document)) {
    auto* findings = new FindingsPage(document);
    addPage(tr("Playtest"), new PlaytestPage(hitLog));
    addPage(tr("Findings"), findings);
    addPage(tr("Sweep"), new SweepPage(document));
    addPage(tr("Auto-tune"), m_tune);
    addPage(tr("People"), new PeoplePage(testers));
    arrange();

    connect(findings, &FindingsPage::fieldChosen, this, &FairnessPanel::fieldChosen);
    connect(findings, &FindingsPage::exploitChosen, this, [this](const FightLog& log) { play(log, 0); });
    connect(findings, &FindingsPage::counted, this, [this](int errors, int warnings) {
        m_tabs->setTabText(FindingsTab, tr("Findings (%1)").arg(errors + warnings));
        m_tabs->setTabIcon(FindingsTab, errors > 0 ? icon(Icon::Problem, colours::problem) : QIcon());
    });
    connect(m_tabs, &QTabBar::currentChanged, m_stack, &QStackedWidget::setCurrentIndex);
    connect(m_tabs, &QTabBar::currentChanged, this, &FairnessPanel::steer);
    connect(m_player, &QComboBox::currentIndexChanged, this, &FairnessPanel::askAgain);
    connect(m_player, &QComboBox::activated, this, &FairnessPanel::finished);
    connect(m_attempts, &QSpinBox::valueChanged, this, &FairnessPanel::askAgain);
    connect(&document, &Document::changed, this, &FairnessPanel::askAgain);
    connect(&runner, &FightRunner::stateChanged, this, &FairnessPanel::steer);
    connect(&m_worker, &Worker::finished, this, &FairnessPanel::steer);
    connect(&m_worker, &Worker::failed, this, [this](const QString& message) { m_failure = message; });
    connect(&m_pulse, &QTimer::timeout, this, &FairnessPanel::steer);
    m_pulse.setSingleShot(true);
}

void FairnessPanel::reveal(Tab tab) {
    m_tabs->setCurrentIndex(tab);
    for (QWidget* holder = this; holder; holder = holder->parentWidget())
        if (qobject_cast<QDockWidget*>(holder)) {
            holder->show();
            holder->raise();
        }
}

void FairnessPanel::paintEvent(QPaintEvent*) {
    // A dock behind another's tab is never told that it is hidden or shown, but it is not painted.
    if (m_dormant)
        m_pulse.start(0);
}

void FairnessPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape)
        emit finished();
    else
        QWidget::keyPressEvent(event);
}

void FairnessPanel::addPage(const QString& title, Page* page) {
    auto* scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    m_stack->addWidget(scroller);
    m_tabs->addTab(title);
    m_pages << page;
    connect(page, &Page::fellBehind, this, &FairnessPanel::steer);
    connect(page, &Page::watchRequested, this, &FairnessPanel::watch);
}

void FairnessPanel::arrange() {
    for (const StandInKind player : allStandIns) {
        m_player->addItem(toQString(standInName(player)));
        m_player->setItemData(m_player->count() - 1, toQString(standInSummary(player)), Qt::ToolTipRole);
    }
    m_player->setCurrentIndex(int(StandInKind::Regular));
    m_player->setObjectName("standIn");
    m_player->setAccessibleName(tr("Stand-in"));
    m_player->setToolTip(tr("The stand-in that plays"));
    m_player->setMaxVisibleItems(m_player->count());
    m_attempts->setObjectName("attempts");
    m_attempts->setAccessibleName(tr("Attempts"));
    m_attempts->setToolTip(tr("Each stand-in makes this many attempts, and learns through them"));
    m_attempts->setPrefix(tr("Attempts: "));
    m_attempts->setRange(1, 20);
    m_attempts->setValue(5);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_tabs->setExpanding(false);
    m_status->setObjectName("status");
    m_status->setProperty("tone", "muted");
    m_status->setProperty("small", true);
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(60, 4);
    m_progress->hide();
    auto* caveat = new ElidedLabel(toQString(modelCaveat));
    caveat->setProperty("tone", "caution");
    caveat->setProperty("small", true);
    connect(m_tabs, &QTabBar::currentChanged, caveat, [caveat](int tab) {
        caveat->setText(tab == PeopleTab
                            ? tr("Predicted figures are a player model's. The others are from your testers.")
                            : toQString(modelCaveat));
    });

    auto* header = new QHBoxLayout;
    header->setSpacing(8);
    header->addWidget(m_tabs);
    header->addWidget(m_status, 1);
    header->addWidget(m_progress);
    header->addWidget(m_player);
    header->addWidget(m_attempts);
    auto* tools = new QWidget;
    auto* column = new QVBoxLayout(tools);
    column->setContentsMargins(10, 2, 8, 3);
    column->setSpacing(4);
    column->addLayout(header);
    column->addWidget(m_stack, 1);
    column->addWidget(caveat);

    QLabel* duelsOnly = paragraph("muted");
    duelsOnly->setObjectName("duelsOnly");
    duelsOnly->setAlignment(Qt::AlignCenter);
    duelsOnly->setText(tr("Playtests, findings and auto-tune only make sense for a duel.\nTo see how a game "
                          "of Threefold went, look at the Timeline."));
    auto* either = new QStackedLayout(this);
    either->addWidget(tools);
    either->addWidget(duelsOnly);
    const auto choose = [this, either] {
        either->setCurrentIndex(m_document.preset().follows(duel::schema()) ? 0 : 1);
    };
    connect(&m_document, &Document::ruleSetChanged, this, choose);
    choose();
}

bool FairnessPanel::inSight() const {
    return isVisible() && !window()->isMinimized() && !visibleRegion().isEmpty();
}

void FairnessPanel::askAgain() {
    m_question.reset();
    m_failure.clear();
    steer();
}

/// Starts the work that is due, or cancels what no longer is.
void FairnessPanel::steer() {
    m_dormant = !inSight();
    const std::optional<Task> due = m_dormant ? std::nullopt : mostUrgentTask();
    const int jobs = m_runner.playing() ? 1 : std::max(QThread::idealThreadCount(), 1);
    if (m_worker.busy()) {
        const bool same = due && due->title == m_running.title && m_runningFor == m_question;
        // On a slow machine no task would otherwise end while a slider moves.
        const bool inGrace = m_document.dragging() || !m_runningSince.hasExpired(graceMilliseconds);
        const bool spared = due && m_running.brief && inGrace;
        if (!(same || spared) || m_worker.jobs() > jobs)
            m_worker.cancel();
    } else if (due) {
        m_running = *due;
        m_runningFor = m_question;
        m_runningSince.start();
        m_worker.start(m_running, jobs);
    }
    if (m_worker.busy() && !m_pulse.isActive())
        m_pulse.start(pulseMilliseconds);
    if (!m_dormant)
        showStatus();
}

std::optional<Task> FairnessPanel::mostUrgentTask() {
    if (!m_document.preset().follows(duel::schema()) || !m_document.problems().empty() ||
        !m_failure.isEmpty())
        return {};
    if (!m_question) {
        const playtest::Batch batch{.player = allStandIns.at(m_player->currentIndex()),
                                    .attempts = m_attempts->value()};
        m_question = std::make_shared<const Question>(Question{m_document.preset(), batch});
    }
    std::optional<Task> task = m_pages[m_tabs->currentIndex()]->catchUp(m_question);
    // A search goes on behind another tab, and the findings are counted on theirs.
    if (m_tune->searching())
        if (std::optional<Task> search = m_tune->catchUp(m_question))
            return search;
    return task ? task : m_pages[FindingsTab]->catchUp(m_question);
}

void FairnessPanel::showStatus() {
    const bool onHold = !m_document.problems().empty();
    m_stack->setEnabled(!onHold);
    m_status->setText(onHold            ? tr("On hold until the preset's problems are fixed")
                      : m_worker.busy() ? m_running.title
                                        : m_failure);
    m_progress->setVisible(m_worker.busy());
    m_progress->setValue(qRound(100 * m_worker.progress()));
}

void FairnessPanel::watch(const Question& question, playtest::Example example) {
    play(playtest::logOf(question.preset, question.batch, example.fight), std::max(example.tick - leadIn, 0));
}

void FairnessPanel::play(const FightLog& log, Tick from) {
    m_runner.review(log);
    m_runner.seek(from);
    m_runner.setPaused(false);
    emit finished();
}

} // namespace golem
