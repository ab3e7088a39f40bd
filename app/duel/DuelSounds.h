#pragma once

#include "app/play/audio/FightSounds.h"
#include "game/duel/rules/World.h"

namespace golem {

class DuelSounds final : public FightSounds {
public:
    Ambience ambience(const FightRunner& runner) const override;
    std::optional<Cue> cue(const Event& event, const Fight& fight) const override;
    std::vector<sound::Effect> contacts(const Fight& fight) override;

private:
    duel::World m_heard; ///< The fight as it stood on the last call.
};

} // namespace golem
