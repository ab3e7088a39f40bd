#pragma once

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/studio/inspector/Notes.h"
#include "game/core/Ticks.h"

#include <map>

/// What the notes under fields are worked out from.
namespace golem::notes {

struct Phrases {
    const Document& document;

    QString time(Tick ticks) const { return document.timeText(toSeconds(ticks)); }
    static QString units(double distance) { return QObject::tr("%1 units").arg(localNumber(distance, 2)); }
};

QString when(bool holds, const char* text);
/// `value` stands for the text's "%1".
QString when(bool holds, const char* text, const QString& value);
/// How many blows of `damage` use up `health`.
double blowsFor(double health, double damage);
/// That number in `many`, or else `one`; nothing if the blows do no damage.
QString blows(double health, double damage, const char* one, const char* many);

/// Each gives its sentence, or nothing. They are found by the field's path, such as "attacks.*.windup".
template <typename Subject>
using RulesOf = std::map<std::string_view, QString (*)(const Subject&)>;

/// A caution is for a combination that can be played, but hardly as its author meant. It comes first.
template <typename Subject>
Note noteBy(const RulesOf<Subject>& cautions, const RulesOf<Subject>& derivedValues, const Slot& slot,
            const Subject& subject) {
    const auto say = [&](const RulesOf<Subject>& rules) {
        const auto rule = rules.find(slot.field->path);
        return rule == rules.end() ? QString() : rule->second(subject);
    };
    const QString caution = say(cautions);
    return caution.isEmpty() ? Note{say(derivedValues)} : Note{caution, Note::Tone::Caution};
}

} // namespace golem::notes
