#include "app/inspector/Notes.h"

#include "app/inspector/NoteRules.h"

#include <algorithm>

namespace golem {

std::optional<Tick> notes::Subject::punishTicks() const {
    const duel::HeroTuning& hero = tuning.hero;
    const bool combo = hero.offence == duel::Offence::Combo;
    const double walk = tuning.punish.distance - (combo ? hero.swordReach : hero.counterRange);
    if (walk > hero.moveSpeed * toSeconds(longestFight))
        return {};
    return (walk > 0 ? toTicks(walk / hero.moveSpeed) : 0) + (combo ? hero.comboHits * hero.comboSwing : 0);
}

Note noteOn(const Document& document, const Slot& slot) {
    if (const Problem* problem = document.problemAt(slot.path()))
        return {sentence(problem->message), Note::Tone::Problem};
    if (!document.problems().empty()) // The tuning is then an older one, and its figures would mislead.
        return {};
    const duel::Tuning& tuning = document.tuning();
    const auto say = [&](const notes::Rules& rules) {
        const auto rule = rules.find(slot.field->path);
        return rule == rules.end() ? QString() : rule->second({document, tuning, int(slot.index)});
    };
    const QString caution = say(notes::cautions());
    return caution.isEmpty() ? Note{say(notes::derivedValues())} : Note{caution, Note::Tone::Caution};
}

} // namespace golem
