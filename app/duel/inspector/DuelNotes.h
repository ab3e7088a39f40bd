#pragma once

#include "app/studio/inspector/NoteRules.h"
#include "game/duel/rules/Tuning.h"

namespace golem::notes {

struct Subject : Phrases {
    const duel::Tuning& tuning;
    int index; ///< Of the attack or stage that the field belongs to.
    int inner; ///< Of the hit, follow-up or choice within that, or else 0.

    const duel::AttackTuning& attack() const { return tuning.attacks[index]; }
    const duel::Hit& hit() const { return attack().hits[inner]; }
    const duel::Choice& choice() const { return tuning.stages[index].choices[inner]; }
    double jumpHeight() const { return tuning.hero.jumpHeight(); }
    /// From the boss's landing until the hero has done all that an opening allows; none if it cannot get
    /// there.
    std::optional<Tick> punishTicks() const;
};

using Rules = RulesOf<Subject>;

const Rules& derivedValues();
const Rules& cautions();

} // namespace golem::notes
