#pragma once

#include "app/play/AidWatch.h"
#include "game/core/Ticks.h"
#include "game/threefold/rules/Progress.h"

#include <QObject>

#include <optional>

namespace golem {

class FightRunner;
class Settings;

/// Keeps Threefold's best score and furthest level. Only a person earns them: live, on the built-in, from a
/// start that was itself earned, and until the first edit, seek or studio aid.
class RecordKeeper : public QObject {
public:
    RecordKeeper(const FightRunner& runner, Settings& settings);
    ~RecordKeeper() override;

    /// The fight has counted up to its position.
    bool earning() const { return m_earning; }
    /// It has passed the best score that stood when it began.
    bool newBest() const { return m_earning && m_earned.score > m_bestBefore; }

private:
    void meetFight();
    bool beganFairly() const;
    void observe();
    void save();

    const FightRunner& m_runner;
    Settings& m_settings;
    bool m_earning = false;
    Tick m_judgedTo = 0;
    AidWatch m_aids;
    threefold::Progress m_earned;
    threefold::Progress m_earnedAtLevelStart;
    int m_bestBefore = 0;
};

} // namespace golem
