#include "app/threefold/results/Journey.h"

#include "app/common/settings/Settings.h"
#include "game/fight/models/FightRunner.h"
#include "game/threefold/ThreefoldRuleSet.h"
#include "game/threefold/rules/World.h"

#include <utility>

namespace golem {
namespace {

using Mode = FightRunner::Mode;

double cardOpacity(double levelSeconds) {
    constexpr double fadeSeconds = 0.45;
    constexpr double goneAt = 3.4;
    return std::clamp(std::min(levelSeconds, goneAt - levelSeconds) / fadeSeconds, 0.0, 1.0);
}

QString epigraphOf(threefold::Scenery scenery) {
    const std::array lines{Journey::tr("Nobody here has looked up in years."),
                           Journey::tr("Everything that was ever lost ends up here."),
                           Journey::tr("The lights are on. You did not leave them on.")};
    return lines[std::size_t(scenery)];
}

} // namespace

Journey::Journey(FightRunner& runner, Settings& settings)
    : m_runner(runner), m_settings(settings), m_records(runner, settings) {
    connect(&runner, &FightRunner::aboutToLoseFight, this, &Journey::leaveFight);
    connect(&runner, &FightRunner::fightChanged, this, &Journey::meetFight);
    connect(&runner, &FightRunner::moved, this, &Journey::show);
    connect(&runner, &FightRunner::stateChanged, this, &Journey::show);
    show();
}

void Journey::continueFromFurthest() {
    m_runner.start(threefold::startAt({.level = furthestLevel() - 1}));
}

void Journey::leaveFight() {
    const Fight& fight = m_runner.fight();
    m_ifRetried = {};
    if (threefold::plays(fight) && m_runner.mode() == Mode::Live && fight.result() != Result::Victory)
        m_ifRetried = {m_earlier.ticks + fight.position(), m_earlier.defeats + (fight.over() ? 1 : 0),
                       threefold::worldOf(fight).atLevelStart};
}

void Journey::meetFight() {
    const Fight& fight = m_runner.fight();
    if (fight.position() > 0)
        return; // Taken over.
    const bool retried =
        m_runner.mode() == Mode::Live && threefold::progressAt(fight.log().start) == m_ifRetried.retry;
    m_earlier = retried ? m_ifRetried : Earlier();
    show();
}

Journey::Shown Journey::due() const {
    const Fight& fight = m_runner.fight();
    if (!threefold::plays(fight))
        return {};
    const threefold::World& world = threefold::worldOf(fight);
    const threefold::Tuning& tuning = threefold::tuningOf(fight);
    const auto destroyed = std::ranges::count(world.spawners, false, &threefold::Spawner::standing);
    const int seconds = (m_earlier.ticks + world.tick) / ticksPerSecond;
    Shown shown{.level = world.progress.level + 1,
                .epigraph = epigraphOf(levelOf(world, tuning).scenery),
                .score = world.progress.score,
                .spawnersDestroyed = QString("%1 / %2").arg(destroyed).arg(world.spawners.size()),
                .time = world.over() ? QString::asprintf("%d:%02d", seconds / 60, seconds % 60) : QString(),
                .earning = m_records.earning(),
                .newBest = m_records.newBest(),
                .bestScore = m_settings.records().bestScore,
                .furthestLevel = std::min(m_settings.records().furthestLevel, int(tuning.levels.size()))};
    for (const threefold::LevelTuning& level : tuning.levels)
        shown.levelNames << QString::fromStdString(level.name);
    return shown;
}

void Journey::show() {
    if (Shown shown = due(); shown != m_shown) {
        m_shown = std::move(shown);
        emit changed();
    }
    const Fight& fight = m_runner.fight();
    const double card = active() && !fight.over()
                            ? cardOpacity(toSeconds(fight.position() - threefold::worldOf(fight).levelBegan))
                            : 0;
    if (std::exchange(m_card, card) != card)
        emit cardChanged();
}

} // namespace golem
