#pragma once

#include "game/models/HudModel.h"
#include "game/models/ThreefoldHud.h"

namespace golem {

/// One fight as QML sees it, with the player's choices about how it is drawn.
class FightModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It is made for a FightRunner")
    /// Which rule set is being played. `hud` follows only a duel, and `adventure` only Threefold.
    Q_PROPERTY(bool threefold READ threefold NOTIFY ruleSetChanged)
    Q_PROPERTY(golem::HudModel* hud READ hud CONSTANT)
    Q_PROPERTY(golem::ThreefoldHud* adventure READ adventure CONSTANT)
    Q_PROPERTY(Quality quality READ quality WRITE setQuality NOTIFY looksChanged)
    /// No shake and no flash.
    Q_PROPERTY(bool reducedMotion READ reducedMotion WRITE setReducedMotion NOTIFY looksChanged)
    Q_PROPERTY(bool colourBlind READ colourBlind WRITE setColourBlind NOTIFY looksChanged)

public:
    enum Quality { Low, Medium, High };
    Q_ENUM(Quality)

    explicit FightModel(const FightRunner& runner, QObject* parent = nullptr);

    const FightRunner& runner() const { return m_runner; }
    bool threefold() const { return m_threefold; }
    HudModel* hud() { return &m_hud; }
    ThreefoldHud* adventure() { return &m_adventure; }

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
    HudModel m_hud{this};
    ThreefoldHud m_adventure{this};
    bool m_threefold = false;
    Quality m_quality = Low;
    bool m_reducedMotion = false;
    bool m_colourBlind = false;
};

} // namespace golem
