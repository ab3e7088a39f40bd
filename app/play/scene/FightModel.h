#pragma once

#include "game/fight/models/FightRunner.h"
#include "game/fight/models/Hud.h"

namespace golem {

/// One fight as QML sees it, with the player's choices about how it is drawn.
class FightModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It is made for a FightRunner")
    /// The QML file that shows the rule set which is being played.
    Q_PROPERTY(QString view READ view NOTIFY ruleSetChanged)
    Q_PROPERTY(Quality quality READ quality WRITE setQuality NOTIFY looksChanged)
    /// No shake and no flash.
    Q_PROPERTY(bool reducedMotion READ reducedMotion WRITE setReducedMotion NOTIFY looksChanged)
    Q_PROPERTY(bool colourBlind READ colourBlind WRITE setColourBlind NOTIFY looksChanged)

public:
    enum Quality { Low, Medium, High };
    Q_ENUM(Quality)

    explicit FightModel(const FightRunner& runner, QObject* parent = nullptr);

    const FightRunner& runner() const { return m_runner; }
    QString view() const;
    /// Each rule set's HUD follows only its own fights.
    Q_INVOKABLE golem::Hud* hud(const QString& mode) const { return m_huds.at(mode.toStdString()); }
    template <typename OwnHud>
    OwnHud* hud() const {
        return findChild<OwnHud*>();
    }

    Quality quality() const { return m_quality; }
    void setQuality(Quality quality);
    bool reducedMotion() const { return m_reducedMotion; }
    void setReducedMotion(bool on);
    bool colourBlind() const { return m_colourBlind; }
    void setColourBlind(bool on);

signals:
    void ruleSetChanged();
    void looksChanged();
    /// The scene needs drawing again.
    void moved();

private:
    void refresh();

    const FightRunner& m_runner;
    std::map<std::string, Hud*> m_huds; ///< By mode.
    const RuleSet* m_ruleSet = nullptr;
    Quality m_quality = Low;
    bool m_reducedMotion = false;
    bool m_colourBlind = false;
};

} // namespace golem
