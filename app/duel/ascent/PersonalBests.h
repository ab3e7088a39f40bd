#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace golem {

class FightRunner;
class HitLogKeeper;
class Settings;

/// Ranks each victory in a built-in duel, and keeps the best. Only those that the hit log takes whole count:
/// a person's, from the start, with no edit or studio aid. The game's speed setting is no aid.
class PersonalBests : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window makes it")
    /// A letter, or empty unless the fight was a victory that counts.
    Q_PROPERTY(QString rank MEMBER m_rank NOTIFY changed)
    /// What the next rank takes.
    Q_PROPERTY(QString nextRank MEMBER m_nextRank NOTIFY changed)
    /// How it compares with the best before it.
    Q_PROPERTY(QString comparison MEMBER m_comparison NOTIFY changed)
    Q_PROPERTY(bool newBest MEMBER m_newBest NOTIFY changed)

public:
    PersonalBests(const FightRunner& runner, const HitLogKeeper& hitLog, Settings& settings);

    /// Such as "Rank A · 1:42.5". Empty if it has not been beaten.
    QString bestOf(const QString& builtIn) const;

signals:
    void changed();
    /// It has been saved by now.
    void won(const QString& builtIn);

private:
    void judgeVictory();

    const FightRunner& m_runner;
    const HitLogKeeper& m_hitLog;
    Settings& m_settings;
    QString m_rank;
    QString m_nextRank;
    QString m_comparison;
    bool m_newBest = false;
};

} // namespace golem
