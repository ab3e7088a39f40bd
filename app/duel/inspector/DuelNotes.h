#pragma once

#include "app/studio/inspector/NoteRules.h"
#include "game/duel/rules/Tuning.h"

namespace golem::notes {

struct Subject : Phrases {
    const duel::Tuning& tuning;
    int index; ///< Of the attack or stage that the field belongs to.

    const duel::AttackTuning& attack() const { return tuning.attacks[index]; }
    const duel::Hit& hit() const { return attack().firstHit(); }
    double jumpHeight() const {
        return tuning.hero.jumpSpeed * tuning.hero.jumpSpeed / (2 * tuning.hero.gravity);
    }
    /// From the boss's landing until the hero has done all that an opening allows; none if it cannot get
    /// there.
    std::optional<Tick> punishTicks() const;
};

using Rules = RulesOf<Subject>;

const Rules& derivedValues();
const Rules& cautions();

} // namespace golem::notes
