#include "app/threefold/results/RecordKeeper.h"

#include "app/common/settings/Settings.h"
#include "game/fight/models/FightRunner.h"
#include "game/preset/BuiltIns.h"
#include "game/threefold/ThreefoldRuleSet.h"
#include "game/threefold/fields/ThreefoldFields.h"
#include "game/threefold/rules/World.h"

namespace golem {

static_assert(Records::lastLevel == threefold::maxLevels);

RecordKeeper::RecordKeeper(const FightRunner& runner, Settings& settings)
    : m_runner(runner), m_settings(settings) {
    connect(&runner, &FightRunner::aboutToLoseFight, this, &RecordKeeper::save);
    connect(&runner, &FightRunner::fightChanged, this, &RecordKeeper::meetFight);
    connect(&runner, &FightRunner::moved, this, &RecordKeeper::observe);
    connect(&runner, &FightRunner::stateChanged, this, &RecordKeeper::save);
    connect(&runner, &FightRunner::happened, this, [this](const Event& event) {
        if (event.type == EventType::Level)
            save();
    });
    meetFight();
}

RecordKeeper::~RecordKeeper() {
    save();
}

void RecordKeeper::meetFight() {
    const Fight& fight = m_runner.fight();
    m_earning = threefold::plays(fight) && fight.position() == 0;
    m_judgedTo = 0;
    m_aids = {};
    m_bestBefore = m_settings.records().bestScore;
}

bool RecordKeeper::beganFairly() const {
    const FightLog& log = m_runner.fight().log();
    const threefold::Progress start = threefold::progressAt(log.start);
    const bool afresh = start == threefold::Progress{.level = start.level} &&
                        start.level < m_settings.records().furthestLevel;
    const auto isPlayed = [&log](const std::string& name) {
        return builtInPreset(name) == log.revisions.front().preset;
    };
    return (afresh || start == m_earnedAtLevelStart) &&
           std::ranges::any_of(builtInNames(threefold::schema()), isPlayed);
}

void RecordKeeper::observe() {
    const Fight& fight = m_runner.fight();
    m_aids.observe(m_runner);
    m_earning = m_earning && m_runner.mode() == FightRunner::Mode::Live;
    // An edit or an aid counts only once a tick has been played with it.
    if (!m_earning || fight.position() == m_judgedTo)
        return;
    m_earning = !m_aids.aided() && (m_judgedTo > 0 || beganFairly());
    m_judgedTo = fight.position();
    if (!m_earning)
        return;
    m_earned = threefold::worldOf(fight).progress;
    m_earnedAtLevelStart = threefold::worldOf(fight).atLevelStart;
}

void RecordKeeper::save() {
    observe();
    m_settings.improve({m_earned.score, m_earned.level + 1});
}

} // namespace golem
