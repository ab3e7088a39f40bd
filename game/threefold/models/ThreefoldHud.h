#pragma once

#include "game/fight/models/Hud.h"

#include <QList>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace golem {

/// What Threefold's HUD shows at one instant. Shares run from 0 to 1.
class ThreefoldHud : public Hud {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a FightModel")
    Q_PROPERTY(double heroShare MEMBER m_heroShare NOTIFY moved)
    Q_PROPERTY(double heroTrail MEMBER m_heroTrail NOTIFY moved)
    /// How much of the mist's cooldown has passed.
    Q_PROPERTY(double mistReady MEMBER m_mistReady NOTIFY moved)
    /// How much longer the mist can be held.
    Q_PROPERTY(double mistLeft MEMBER m_mistLeft NOTIFY moved)
    /// The opacity of the dark between two levels.
    Q_PROPERTY(double curtain MEMBER m_curtain NOTIFY moved)
    Q_PROPERTY(bool misting READ misting NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(int heroHealth READ heroHealth NOTIFY changed)
    Q_PROPERTY(int score READ score NOTIFY changed)
    /// Counted from 1.
    Q_PROPERTY(int level READ level NOTIFY changed)
    Q_PROPERTY(QString levelName READ levelName NOTIFY changed)
    /// The health of each of the level's spawners.
    Q_PROPERTY(QList<qreal> spawners READ spawners NOTIFY changed)
    Q_PROPERTY(int spawnersLeft READ spawnersLeft NOTIFY changed)
    /// Pickups in effect.
    Q_PROPERTY(int blades READ blades NOTIFY changed)
    Q_PROPERTY(int mists READ mists NOTIFY changed)
    Q_PROPERTY(bool hitShapesShown READ hitShapesShown NOTIFY changed)

public:
    using Hud::Hud;

    void show(const FightRunner& runner) override;

    bool misting() const { return m_steady.misting; }
    QString status() const { return m_steady.status; }
    int heroHealth() const { return m_steady.heroHealth; }
    int score() const { return m_steady.score; }
    int level() const { return m_steady.level; }
    QString levelName() const { return m_steady.levelName; }
    QList<qreal> spawners() const { return m_steady.spawners; }
    int spawnersLeft() const { return int(m_steady.spawners.size() - m_steady.spawners.count(0)); }
    int blades() const { return m_steady.blades; }
    int mists() const { return m_steady.mists; }
    bool hitShapesShown() const { return m_steady.hitShapesShown; }

signals:
    void moved();
    void changed();

private:
    /// What changes now and then, kept apart so that text is not laid out on every frame.
    struct Steady {
        bool misting = false;
        QString status;
        int heroHealth = 0;
        int score = 0;
        int level = 1;
        QString levelName;
        QList<qreal> spawners;
        int blades = 0;
        int mists = 0;
        bool hitShapesShown = false;

        bool operator==(const Steady&) const = default;
    };

    Steady m_steady;
    double m_heroShare = 1;
    double m_heroTrail = 1;
    double m_mistReady = 1;
    double m_mistLeft = 0;
    double m_curtain = 0;
};

} // namespace golem
