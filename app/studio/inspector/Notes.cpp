#include "app/studio/inspector/Notes.h"

#include "app/studio/RuleSetTools.h"
#include "app/studio/inspector/NoteRules.h"

#include <cmath>

namespace golem {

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

Note noteOn(const Document& document, const Slot& slot) {
    if (const Problem* problem = document.problemAt(slot.path()))
        return {sentence(problem->message), Note::Tone::Problem};
    if (!document.problems().empty()) // The tuning is then an older one, and its figures would mislead.
        return {};
    return toolsOf(document.preset()).noteOn(document, slot);
}

} // namespace golem
