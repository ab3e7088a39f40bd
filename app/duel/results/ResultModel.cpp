#include "app/duel/results/ResultModel.h"

#include "app/duel/results/ClockText.h"
#include "app/duel/results/HitLogKeeper.h"
#include "game/duel/DuelFight.h"
#include "game/duel/analysis/LessonText.h"
#include "game/fight/models/FightRunner.h"

#include <QRegularExpression>

namespace golem {
namespace {

constexpr qsizetype barsShown = 10;

/// "twinBeam" becomes "TWIN BEAM".
QString attackTitle(const std::string& name) {
    static const QRegularExpression wordStart(QStringLiteral("(?<=\\p{Ll})(?=\\p{Lu})"));
    return QString::fromStdString(name).replace(wordStart, QStringLiteral(" ")).simplified().toUpper();
}

/// Rounded down, so that only a victory is 100.
int percent(double share) {
    return int(100 * share + 1e-9);
}

} // namespace

ResultModel::ResultModel(FightRunner& runner, HitLogKeeper& hitLog, QObject* parent)
    : QAbstractListModel(parent), m_runner(runner), m_hitLog(hitLog) {
    connect(&runner, &FightRunner::fightChanged, this, [this] {
        m_showsRunnersFight = false;
        setSelected(-1);
    });
    // Not on the End event: a seek can reach the end too.
    connect(&runner, &FightRunner::moved, this, &ResultModel::takeUpEnding);
    connect(&hitLog, &HitLogKeeper::changed, this, [this] {
        if (m_showsRunnersFight)
            compareAttempts();
    });
    takeUpEnding();
}

QVariant ResultModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Event& hit = m_coach->hits()[index.row()];
    switch (role) {
    case When:
        return clockText(hit.tick);
    case Attack:
        return attackTitle(duel::attackName(m_coach->fight(), hit));
    case Damage:
        return QString::number(hit.damage, 'g', 4);
    case Mistake:
        return QString::fromStdString(
            (m_technical ? whatWentWrong : whatWentWrongPlainly)(lessonAt(index.row())));
    case Advice:
        return QString::fromStdString(whatToTry(lessonAt(index.row())));
    default:
        return {};
    }
}

QHash<int, QByteArray> ResultModel::roleNames() const {
    return {{When, "when"}, {Attack, "attack"}, {Damage, "damage"}, {Mistake, "mistake"}, {Advice, "advice"}};
}

void ResultModel::setTechnical(bool technical) {
    if (std::exchange(m_technical, technical) != technical && hitCount() > 0)
        emit dataChanged(index(0), index(hitCount() - 1), {Mistake});
}

void ResultModel::setSelected(int row) {
    const int selected = row >= 0 && row < hitCount() ? row : -1;
    if (std::exchange(m_selected, selected) != selected)
        emit selectedChanged();
}

bool ResultModel::moveSelection(int step) {
    setSelected((m_selected < 0 && step < 0 ? hitCount() : m_selected) + step);
    return m_selected >= 0;
}

void ResultModel::openSelected() {
    if (m_selected >= 0 && m_showsRunnersFight)
        emit momentChosen(m_coach->hits()[m_selected].tick);
}

void ResultModel::save() {
    if (m_canSave)
        emit saveChosen(presetHash(m_coach->fight().log().revisions.back().preset));
}

void ResultModel::takeUpEnding() {
    if (m_showsRunnersFight || !duel::plays(m_runner.fight()) || !m_runner.fight().over())
        return;
    m_showsRunnersFight = true;
    setSelected(-1);
    beginResetModel();
    m_coach.emplace(m_runner.fight());
    m_lessons.clear();
    endResetModel();
    summarise();
    compareAttempts();
}

void ResultModel::summarise() {
    const Fight& fight = m_runner.fight();
    m_time = clockText(fight.events().back().tick);
    m_reached = progressOf(fight);
    m_blowCount = int(std::ranges::count_if(fight.events(), [](const Event& event) {
        return event.type == EventType::Counter || event.type == EventType::SwordHit;
    }));
    m_blowLabel = duel::tuningOf(fight).hero.offence == duel::Offence::Counter ? tr("COUNTERS LANDED")
                                                                               : tr("SWORD HITS");

    TallyByAttack tallies = tallyByAttack(meetingsIn(fight));
    const std::string worst = golem::worstAttack(tallies);
    const Tally& tally = tallies[worst];
    m_worstAttack = attackTitle(worst);
    m_worstAttackNote = worst.empty()
                            ? QString()
                            : tr("hit %1 of %2 · %3 damage").arg(tally.hit).arg(tally.met).arg(tally.damage);
}

void ResultModel::compareAttempts() {
    const Fight& fight = m_coach->fight();
    const bool logged = m_hitLog.loggedWholeFight();
    const std::vector<Attempt> attempts =
        m_hitLog.attemptsAt(presetHash(fight.log().revisions.back().preset));
    m_canSave = !attempts.empty();
    m_progress.clear();
    for (const Attempt& attempt : attempts)
        m_progress << attempt.progress;
    if (logged && !m_progress.isEmpty())
        m_progress.removeLast();

    const double best = m_progress.isEmpty() ? 0 : std::ranges::max(m_progress);
    if (!logged)
        m_progressNote = tr("Not in the hit log");
    else if (m_progress.isEmpty())
        m_progressNote = tr("Your first on this boss");
    else
        m_progressNote = m_reached > best ? tr("Your best yet") : tr("Your best is %1%").arg(percent(best));
    m_attemptLabel = logged ? tr("ATTEMPT %1").arg(attempts.size()) : tr("PRACTICE");
    m_progress << m_reached;
    m_progress = m_progress.last(std::min(barsShown, m_progress.size()));
    emit changed();
}

const Lesson& ResultModel::lessonAt(int row) const {
    if (!m_lessons.contains(row))
        m_lessons[row] = m_coach->lessonFrom(row);
    return m_lessons[row];
}

} // namespace golem
