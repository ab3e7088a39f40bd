#include "game/duel/fields/FindingKinds.h"

#include "game/preset/Spelling.h"

namespace golem::duel {
namespace {

Objection objectionToMuted(const Preset& /*preset*/, const Slot& /*slot*/, const Value& value) {
    Names ids;
    for (const FindingKind& kind : findingKinds())
        ids.emplace_back(kind.id);
    for (const std::string& id : std::get<Names>(value))
        if (std::ranges::count(ids, id) == 0)
            return inQuotes(id) + " is not the id of a finding" + didYouMean(id, ids);
    return {};
}

} // namespace

std::span<const FindingKind> findingKinds() {
    static constexpr FindingKind all[]{
        {"cannot-win", "The fight cannot be won"},
        {"no-safe-answer", "An attack cannot be avoided"},
        {"permanent-invulnerability", "Dodging never has to stop"},
        {"hitbox-mismatch", "An attack hits wider than it looks"},
        {"attack-hidden", "An attack cannot be seen coming"},
        {"windup-too-short", "An attack gives too little warning"},
        {"window-too-tight", "An answer needs too exact a press"},
        {"opening-too-short", "An opening cannot be used in full"},
        {"not-judged", "Part of the boss was not judged"},
        {"degenerate-strategy", "There is a cheap way to win"},
        {"not-learnable", "Practice does not help"},
        {"one-attack-kills", "One attack does most of the killing"},
        {"fight-drags", "The fight drags"},
        {"stage-skipped", "A health phase can be skipped"},
        {"stage-too-short", "A health phase ends too soon"},
        {"pattern-length", "A health phase has too few or too many attacks"},
        {"stage-count", "Too few or too many health phases"},
        {"no-escalation", "The fight does not build up"},
        {"stage-adds-nothing", "A health phase brings nothing new"},
        {"transition-length", "An announcement is too short or too long"},
    };
    return all;
}

fields::Fields mutingFields() {
    return {fields::other("muted", "Muted warnings", FieldType::Texts, Names())
                .range(0, 64, 64)
                .topic("muting")
                .checkedBy(objectionToMuted)
                .help("The ids of the warnings that you have accepted. `check` counts them, and does not "
                      "list them.")
                .field};
}

} // namespace golem::duel
