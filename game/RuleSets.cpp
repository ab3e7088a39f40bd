// The one place where the rule sets are registered. app/RuleSetViews.cpp gives each its scene and tools.

#include "game/duel/DuelRuleSet.h"
#include "game/threefold/ThreefoldRuleSet.h"

namespace golem {

std::span<const RuleSet* const> ruleSets() {
    static const std::array all{&duel::ruleSet(), &threefold::ruleSet()};
    return all;
}

std::span<const Schema* const> allSchemas() {
    static const std::vector<const Schema*> all = [] {
        std::vector<const Schema*> schemas;
        for (const RuleSet* ruleSet : ruleSets())
            schemas.push_back(&ruleSet->schema());
        return schemas;
    }();
    return all;
}

} // namespace golem
