#pragma once

#include "app/play/audio/FightSounds.h"
#include "game/duel/rules/World.h"

namespace golem {

class DuelSounds final : public FightSounds {
public:
    Ambience ambience(const FightRunner& runner) const override;
    std::optional<Cue> cue(const Event& event, const Fight& fight) const override;
    std::vector<sound::Effect> contacts(const Fight& fight) override;
    std::optional<sound::Effect> leadInEffect(const FightRunner& runner) override;

private:
    double m_leadIn = 0; ///< Seconds that were left of it on the last call.
    duel::World m_heard; ///< The fight as it stood on the last call.
};

} // namespace golem
