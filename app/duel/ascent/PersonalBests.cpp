#include "app/duel/ascent/PersonalBests.h"

#include "app/common/settings/Settings.h"
#include "app/duel/results/ClockText.h"
#include "app/duel/results/HitLogKeeper.h"
#include "game/duel/ascent/Guardians.h"

namespace golem {

PersonalBests::PersonalBests(const FightRunner& runner, const HitLogKeeper& hitLog, Settings& settings)
    : m_runner(runner), m_hitLog(hitLog), m_settings(settings) {
    connect(&runner, &FightRunner::fightChanged, this, [this] {
        m_rank.clear();
        emit changed();
    });
    // The hit log has heard of the end by now, since it was made first.
    connect(&runner, &FightRunner::happened, this, [this](const Event& event) {
        if (event.type == EventType::End && event.result == Result::Victory && m_hitLog.loggedWholeFight() &&
            m_runner.mode() == FightRunner::Mode::Live)
            judgeVictory();
    });
}

QString PersonalBests::bestOf(const QString& builtIn) const {
    const auto& wins = m_settings.records().wins;
    const auto found = wins.find(builtIn);
    if (found == wins.end())
        return {};
    return tr("Rank %1 · %2")
        .arg(QChar(ascent::ranks[ascent::rankFor(found->second.hitsTaken)].letter),
             clockText(toTicks(found->second.seconds)));
}

void PersonalBests::judgeVictory() {
    const Fight& fight = m_runner.fight();
    const QString name =
        QString::fromStdString(ascent::builtInPlayedBy(fight.log().revisions.front().preset));
    if (name.isEmpty())
        return;
    const Best result{toSeconds(fight.events().back().tick),
                      int(std::ranges::count(fight.events(), EventType::Hit, &Event::type))};
    const std::size_t rank = ascent::rankFor(result.hitsTaken);
    m_rank = QChar(ascent::ranks[rank].letter);
    m_nextRank = rank == 0   ? tr("Nothing touched you")
                 : rank == 1 ? tr("Win untouched for rank S")
                             : tr("%1 hits or fewer for rank %2")
                                   .arg(ascent::ranks[rank - 1].mostHits)
                                   .arg(QChar(ascent::ranks[rank - 1].letter));

    m_settings.refreshRecords();
    const auto& wins = m_settings.records().wins;
    const auto before = wins.find(name);
    m_newBest = before == wins.end() || toTicks(result.seconds) < toTicks(before->second.seconds) ||
                rank < ascent::rankFor(before->second.hitsTaken);
    m_comparison = before == wins.end()
                       ? tr("Your first victory")
                       : (m_newBest ? tr("A new best! It was %1") : tr("Your best: %1")).arg(bestOf(name));
    m_settings.improve({.wins{{name, result}}});
    emit changed();
    emit won(name);
}

} // namespace golem
