#pragma once

#include "game/duel/models/Status.h"
#include "game/fight/models/Hud.h"

#include <QColor>
#include <QRectF>
#include <QtQml/qqmlregistration.h>

namespace golem {

/// What the HUD shows at one instant of a fight. Shares run from 0 to 1.
class HudModel : public Hud {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a FightModel")
    Q_PROPERTY(double bossShare MEMBER m_bossShare NOTIFY moved)
    /// Follows the share down a moment later, to show what was lost.
    Q_PROPERTY(double bossTrail MEMBER m_bossTrail NOTIFY moved)
    Q_PROPERTY(double heroShare MEMBER m_heroShare NOTIFY moved)
    Q_PROPERTY(double heroTrail MEMBER m_heroTrail NOTIFY moved)
    /// How much of the cooldown has passed.
    Q_PROPERTY(double dodgeReady MEMBER m_dodgeReady NOTIFY moved)
    /// How much of the opening is left.
    Q_PROPERTY(double openingShare MEMBER m_openingShare NOTIFY moved)
    /// The opacity of a new stage's announcement.
    Q_PROPERTY(double announcement MEMBER m_announcement NOTIFY moved)
    /// Real seconds until the first tick, and into a staged ending. Both are 0 at other times.
    Q_PROPERTY(double leadIn MEMBER m_leadIn NOTIFY moved)
    Q_PROPERTY(double finale MEMBER m_finale NOTIFY moved)
    /// How far a waking or the ending has taken over the screen.
    Q_PROPERTY(double cinema MEMBER m_cinema NOTIFY moved)
    Q_PROPERTY(double staminaShare MEMBER m_staminaShare NOTIFY moved)
    Q_PROPERTY(double poiseShare MEMBER m_poiseShare NOTIFY moved)
    /// 1 unless the hero is healing.
    Q_PROPERTY(double healProgress MEMBER m_healProgress NOTIFY moved)
    Q_PROPERTY(bool canDodge READ canDodge NOTIFY changed)
    Q_PROPERTY(bool canJump READ canJump NOTIFY changed)
    Q_PROPERTY(bool canGuard READ canGuard NOTIFY changed)
    Q_PROPERTY(bool hasStamina READ hasStamina NOTIFY changed)
    Q_PROPERTY(bool hasPoise READ hasPoise NOTIFY changed)
    Q_PROPERTY(bool guarding READ guarding NOTIFY changed)
    /// -1 for a hero who has no healing at all.
    Q_PROPERTY(int healsLeft READ healsLeft NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(QString bossTitle READ bossTitle NOTIFY changed)
    Q_PROPERTY(QString bossNoun READ bossNoun NOTIFY changed)
    Q_PROPERTY(int bossHealth READ bossHealth NOTIFY changed)
    Q_PROPERTY(int heroHealth READ heroHealth NOTIFY changed)
    /// Counted from 1; 0 if stages are not shown.
    Q_PROPERTY(int stage READ stage NOTIFY changed)
    Q_PROPERTY(QColor stageColour READ stageColour NOTIFY changed)
    /// The shares of the boss's health at which stages begin.
    Q_PROPERTY(QList<qreal> stageMarks READ stageMarks NOTIFY changed)
    /// Whether each of the last few attacks was avoided, oldest first. Empty for a boss with one attack.
    Q_PROPERTY(QList<bool> outcomes READ outcomes NOTIFY changed)
    Q_PROPERTY(bool usesCombo READ usesCombo NOTIFY changed)
    /// Whether a jump avoids any of the attacks.
    Q_PROPERTY(bool usesJump READ usesJump NOTIFY changed)
    /// An unfair arena's panel, and the number on it.
    Q_PROPERTY(bool scoreShown READ scoreShown NOTIFY changed)
    Q_PROPERTY(int score READ score NOTIFY changed)

public:
    using Hud::Hud;

    void show(const FightRunner& runner) override;
    /// Without this, every attack is new at the start of each fight.
    void setTimesSeen(TimesSeen timesSeen) { m_timesSeen = std::move(timesSeen); }

    /// Where an unfair arena's panel lies, in shares of the screen.
    Q_INVOKABLE static QRectF scorePanel(double aspect);

    QString status() const { return m_steady.status; }
    QString bossTitle() const { return m_steady.bossTitle; }
    QString bossNoun() const { return m_steady.bossNoun; }
    int bossHealth() const { return m_steady.bossHealth; }
    int heroHealth() const { return m_steady.heroHealth; }
    int stage() const { return m_steady.stage; }
    QColor stageColour() const { return m_steady.stageColour; }
    QList<qreal> stageMarks() const { return m_steady.stageMarks; }
    QList<bool> outcomes() const { return m_steady.outcomes; }
    bool usesCombo() const { return m_steady.usesCombo; }
    bool usesJump() const { return m_steady.usesJump; }
    bool canDodge() const { return m_steady.canDodge; }
    bool canJump() const { return m_steady.canJump; }
    bool canGuard() const { return m_steady.canGuard; }
    bool hasStamina() const { return m_steady.hasStamina; }
    bool hasPoise() const { return m_steady.hasPoise; }
    bool guarding() const { return m_steady.guarding; }
    int healsLeft() const { return m_steady.healsLeft; }
    bool scoreShown() const { return m_steady.scoreShown; }
    int score() const { return m_steady.score; }

signals:
    void moved();
    void changed();

private:
    /// What changes now and then, kept apart so that text is not laid out on every frame.
    struct Steady {
        QString status;
        int bossHealth = 0;
        int heroHealth = 0;
        int stage = 0;
        QColor stageColour;
        QList<qreal> stageMarks;
        QList<bool> outcomes;
        bool usesCombo = false;
        bool usesJump = false;
        bool canDodge = false;
        bool canJump = false;
        bool canGuard = false;
        bool hasStamina = false;
        bool hasPoise = false;
        bool guarding = false;
        int healsLeft = -1;
        bool scoreShown = false;
        int score = 0;
        QString bossTitle;
        QString bossNoun;

        bool operator==(const Steady&) const = default;
    };

    Steady steadyAt(const FightFrame& frame) const;

    TimesSeen m_timesSeen;
    Steady m_steady;
    double m_bossShare = 1;
    double m_bossTrail = 1;
    double m_heroShare = 1;
    double m_heroTrail = 1;
    double m_dodgeReady = 1;
    double m_openingShare = 0;
    double m_announcement = 0;
    double m_leadIn = 0;
    double m_finale = 0;
    double m_cinema = 0;
    double m_staminaShare = 1;
    double m_poiseShare = 1;
    double m_healProgress = 1;
};

} // namespace golem
