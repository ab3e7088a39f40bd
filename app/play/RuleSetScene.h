#pragma once

#include <QString>

#include <memory>

class QObject;

namespace golem {

class FightSounds;
class Hud;
class Preset;
class RuleSet;

/// What a player sees and hears of one rule set.
class RuleSetScene {
public:
    virtual ~RuleSetScene() = default;

    /// The file below qml/ that shows its scene and the top of its HUD.
    virtual QString view() const = 0;
    virtual Hud* newHud(QObject* parent) const = 0;
    virtual std::unique_ptr<FightSounds> newSounds() const = 0;
    /// Real seconds for which a player sees a fight before its first tick. `again` is for a retry.
    virtual double leadIn(const Preset& /*preset*/, bool /*again*/) const { return 0; }
};

/// app/RuleSetViews.cpp registers them.
const RuleSetScene& sceneOf(const RuleSet& ruleSet);

} // namespace golem
