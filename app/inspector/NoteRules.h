#pragma once

#include "app/document/Document.h"
#include "app/document/Wording.h"

#include <map>

/// What the notes under fields are worked out from.
namespace golem::notes {

struct Subject {
    const Document& document;
    const duel::Tuning& tuning;
    int index; ///< Of the attack or stage that the field belongs to.

    const duel::AttackTuning& attack() const { return tuning.attacks[index]; }
    QString time(Tick ticks) const { return document.timeText(toSeconds(ticks)); }
    static QString units(double distance) { return QObject::tr("%1 units").arg(localNumber(distance, 2)); }

    double jumpHeight() const {
        return tuning.hero.jumpSpeed * tuning.hero.jumpSpeed / (2 * tuning.hero.gravity);
    }
    /// From the boss's landing until the hero has done all that an opening allows; none if it cannot get
    /// there.
    std::optional<Tick> punishTicks() const;
};

/// Each gives its sentence, or nothing. They are found by the field's path, such as "attacks.*.windup".
using Rules = std::map<std::string_view, QString (*)(const Subject&)>;

const Rules& derivedValues();
/// Combinations that can be played, but hardly as their author meant.
const Rules& cautions();

} // namespace golem::notes
