#pragma once

#include "game/duel/rules/Tuning.h"
#include "game/preset/Preset.h"

namespace golem {

/// The custom attack that the Move view shows, as it last was playable.
struct Move {
    std::string name; ///< Empty if there is none.
    int index = noAttack;
    duel::AttackTuning values;
    double dummyDistance = 0;

    std::string pathOf(const std::string& field) const { return "attacks." + name + '.' + field; }
    std::string pathOf(int hit, const std::string& field) const {
        return pathOf("hits." + std::to_string(hit) + '.' + field);
    }
    /// The hit that this field belongs to, or -1.
    int hitWith(const std::string& path) const {
        for (int hit = 0; hit < values.hits.size(); ++hit)
            if (path.starts_with(pathOf(hit, "")))
                return hit;
        return -1;
    }
};

} // namespace golem
