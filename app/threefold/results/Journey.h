#pragma once

#include "app/threefold/results/RecordKeeper.h"

#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace golem {

/// A game of Threefold through its levels and defeats, as its cards and screens tell it.
class Journey : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window owns it")
    /// The fight on screen is Threefold.
    Q_PROPERTY(bool active READ active NOTIFY changed)
    /// Counted from 1.
    Q_PROPERTY(int level READ level NOTIFY changed)
    Q_PROPERTY(QStringList levelNames READ levelNames NOTIFY changed)
    Q_PROPERTY(QString epigraph READ epigraph NOTIFY changed)
    Q_PROPERTY(int score READ score NOTIFY changed)
    /// Such as "2 / 3".
    Q_PROPERTY(QString spawnersDestroyed READ spawnersDestroyed NOTIFY changed)
    /// Once it is over. The attempts that were lost on the way are counted in.
    Q_PROPERTY(QString time READ time NOTIFY changed)
    Q_PROPERTY(int defeats READ defeats NOTIFY changed)
    Q_PROPERTY(bool earning READ earning NOTIFY changed)
    Q_PROPERTY(bool newBest READ newBest NOTIFY changed)
    Q_PROPERTY(int bestScore READ bestScore NOTIFY changed)
    /// No further than this preset's last.
    Q_PROPERTY(int furthestLevel READ furthestLevel NOTIFY changed)
    /// The opacity of the level's card.
    Q_PROPERTY(double card MEMBER m_card NOTIFY cardChanged)

public:
    Journey(FightRunner& runner, Settings& settings);

    bool active() const { return !m_shown.levelNames.isEmpty(); }
    int level() const { return m_shown.level; }
    QStringList levelNames() const { return m_shown.levelNames; }
    QString epigraph() const { return m_shown.epigraph; }
    int score() const { return m_shown.score; }
    QString spawnersDestroyed() const { return m_shown.spawnersDestroyed; }
    QString time() const { return m_shown.time; }
    int defeats() const { return m_earlier.defeats; }
    bool earning() const { return m_shown.earning; }
    bool newBest() const { return m_shown.newBest; }
    int bestScore() const { return m_shown.bestScore; }
    int furthestLevel() const { return m_shown.furthestLevel; }

    /// Starts a fight there, with no score and no pickups.
    Q_INVOKABLE void continueFromFurthest();

signals:
    void changed();
    void cardChanged();

private:
    struct Shown {
        int level = 0;
        QStringList levelNames;
        QString epigraph;
        int score = 0;
        QString spawnersDestroyed;
        QString time;
        bool earning = false;
        bool newBest = false;
        int bestScore = 0;
        int furthestLevel = 0;

        bool operator==(const Shown&) const = default;
    };

    /// The attempts before this fight, and where they leave the next one.
    struct Earlier {
        Tick ticks = 0;
        int defeats = 0;
        threefold::Progress retry;
    };

    void leaveFight();
    void meetFight();
    Shown due() const;
    void show();

    FightRunner& m_runner;
    const Settings& m_settings;
    RecordKeeper m_records;
    Shown m_shown;
    double m_card = 0;
    Earlier m_earlier;
    Earlier m_ifRetried;
};

} // namespace golem
