#pragma once

#include "game/preset/Preset.h"

/// Attacks to start from.
namespace golem::duel {

struct AttackTemplate {
    const char* name; ///< Of the attack that it makes.
    const char* title;
    bool custom = false;
    const char* json; ///< Where a fair attack of its sort differs from the standard values.
};

std::span<const AttackTemplate> attackTemplates();

/// Last in the list, and in no pattern yet. It has the template's name, with a number if that is taken.
Preset withAttackAdded(Preset preset, const AttackTemplate& from);

} // namespace golem::duel
