#include "app/inspector/Notes.h"

#include "app/inspector/NoteRules.h"

#include <cmath>

namespace golem {
namespace {

template <typename Rules, typename Subject>
Note noteBy(const Rules& cautions, const Rules& derivedValues, const Slot& slot, const Subject& subject) {
    const auto say = [&](const Rules& rules) {
        const auto rule = rules.find(slot.field->path);
        return rule == rules.end() ? QString() : rule->second(subject);
    };
    const QString caution = say(cautions);
    return caution.isEmpty() ? Note{say(derivedValues)} : Note{caution, Note::Tone::Caution};
}

} // namespace

QString notes::when(bool holds, const char* text) {
    return holds ? QObject::tr(text) : QString();
}

QString notes::when(bool holds, const char* text, const QString& value) {
    return holds ? QObject::tr(text).arg(value) : QString();
}

double notes::blowsFor(double health, double damage) {
    return std::ceil(health / damage - 1e-9);
}

QString notes::blows(double health, double damage, const char* one, const char* many) {
    if (damage <= 0)
        return {};
    const double count = blowsFor(health, damage);
    return count <= 1 ? QObject::tr(one) : QObject::tr(many).arg(localNumber(count, 0));
}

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
    using namespace notes;
    const int index = int(slot.index);
    if (document.isDuel())
        return noteBy(cautions(), derivedValues(), slot, Subject{{document}, document.tuning(), index});
    return noteBy(threefoldCautions(), threefoldDerivedValues(), slot,
                  ThreefoldSubject{{document}, document.threefoldTuning(), index});
}

} // namespace golem
