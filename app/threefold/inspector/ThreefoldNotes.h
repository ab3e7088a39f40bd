#pragma once

#include "app/studio/inspector/NoteRules.h"
#include "game/threefold/rules/Tuning.h"

namespace golem::notes {

struct ThreefoldSubject : Phrases {
    const threefold::Tuning& tuning;
    Indices indices; ///< Of the enemy, or the level and the spawner, that the field belongs to.

    const threefold::EnemyTuning& enemy() const { return tuning.enemies[indices[0]]; }
    const threefold::LevelTuning& level() const { return tuning.levels[indices[0]]; }
    const threefold::SpawnerTuning& spawner() const { return level().spawners[indices[1]]; }
};

using ThreefoldRules = RulesOf<ThreefoldSubject>;

const ThreefoldRules& threefoldDerivedValues();
const ThreefoldRules& threefoldCautions();

} // namespace golem::notes
