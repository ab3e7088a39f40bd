#include "game/fight/RuleSet.h"

#include "game/fight/Fight.h"

#include <algorithm>

namespace golem {

bool RuleSet::offers(Control control, const Fight& /*fight*/) const {
    return std::ranges::count(actions(), control, &HeroAction::control) > 0;
}

Fight RuleSet::playedBy(StandInKind kind, const FightLog& log) const {
    return playedOut(log, newStandIn(kind, log.seed));
}

const RuleSet& ruleSetOf(const Preset& preset) {
    return **std::ranges::find_if(ruleSets(),
                                  [&](const RuleSet* each) { return preset.follows(each->schema()); });
}

StandInInput anyStandIn(StandInKind kind, std::uint64_t seed) {
    std::map<const RuleSet*, StandInInput> standIns;
    for (const RuleSet* ruleSet : ruleSets())
        standIns[ruleSet] = ruleSet->newStandIn(kind, seed);
    return [standIns](const Fight& fight) { return standIns.at(&fight.ruleSet())(fight); };
}

Fight playedOut(const FightLog& log, const StandInInput& input) {
    Fight fight(log);
    while (!fight.over())
        fight.play(input(fight));
    return fight;
}

} // namespace golem
