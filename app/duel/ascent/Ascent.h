#pragma once

#include "game/duel/ascent/Drills.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <set>

namespace golem {

class FightRunner;
class PersonalBests;
class Screens;
class Settings;

/// The player's way through the four guardians: which comes next, the drills before them, and the ending.
class Ascent : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window makes it")
    /// The open guardian was reached by way of the Ascent.
    Q_PROPERTY(bool climbing READ climbing NOTIFY changed)
    /// How many have been beaten on this climb, or all four between two climbs.
    Q_PROPERTY(int beaten READ beaten NOTIFY changed)
    /// The open preset's place among the guardians, from 0; else -1, and its words are empty.
    Q_PROPERTY(int place MEMBER m_place NOTIFY changed)
    Q_PROPERTY(QString epithet MEMBER m_epithet NOTIFY changed)
    Q_PROPERTY(QString premise MEMBER m_premise NOTIFY changed)
    Q_PROPERTY(QString advice MEMBER m_advice NOTIFY changed)
    Q_PROPERTY(QString epitaph MEMBER m_epitaph NOTIFY changed)
    /// The built-in whose turn it is.
    Q_PROPERTY(QString resumesAt READ resumesAt NOTIFY changed)
    Q_PROPERTY(Drill drill MEMBER m_drill NOTIFY changed)

public:
    /// None, then as ascent::DrillStep.
    enum Drill { NoDrill, AwaitingWound, AwaitingHeal, AwaitingBlock, AwaitingParry, DrillDone };
    Q_ENUM(Drill)

    Ascent(FightRunner& runner, Screens& screens, const PersonalBests& bests, Settings& settings);

    bool climbing() const { return m_climbing && m_place >= 0; }
    void setClimbing(bool climbing);
    int beaten() const;
    /// The built-ins that have ever been beaten in their turn, and the next.
    QStringList reached() const;
    /// Whose turn it is. After the last, a new climb begins.
    QString resumesAt() const;

    /// Goes on to the fight. A drill that was not finished comes back in the next run.
    Q_INVOKABLE void endDrill();

signals:
    void changed();

private:
    void countVictory(const QString& builtIn);
    void meetPreset();
    void followDrill();
    std::optional<Preset> nextDrill();

    FightRunner& m_runner;
    Screens& m_screens;
    Settings& m_settings;
    bool m_climbing = false;
    int m_place = -1;
    QString m_epithet, m_premise, m_advice, m_epitaph;
    ascent::Gift m_gift = ascent::Gift::Healing;
    std::set<ascent::Gift> m_drilled; ///< In this run.
    Drill m_drill = NoDrill;
    Tick m_stepBegan = 0;
};

} // namespace golem
