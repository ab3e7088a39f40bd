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
    // While there is a problem the tuning is an older one, which may have other attacks or stages.
    const duel::Tuning& tuning = document.tuning();
    if (tuning.attackNames != document.preset().attackNames() ||
        std::ssize(tuning.stages) != document.preset().stageCount() || !document.playable().applies(slot))
        return {};
    const auto say = [&](const notes::Rules& rules) {
        const auto rule = rules.find(slot.field->path);
        return rule == rules.end() ? QString() : rule->second({document, tuning, int(slot.index)});
    };
    const QString caution = say(notes::cautions());
    return caution.isEmpty() ? Note{say(notes::derivedValues())} : Note{caution, Note::Tone::Caution};
}

} // namespace golem
