#pragma once

#include "app/play/audio/FightSounds.h"

namespace golem {

class ThreefoldSounds final : public FightSounds {
public:
    Ambience ambience(const FightRunner& runner) const override;
    std::optional<Cue> cue(const Event& event, const Fight& fight) const override;
    std::vector<sound::Effect> contacts(const Fight& fight) override;

private:
    int m_footfalls = 0; ///< As of the last call.
};

} // namespace golem
