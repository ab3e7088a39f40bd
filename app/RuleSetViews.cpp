// The one place where each rule set gets its scene and its tools.

#include "app/duel/DuelViews.h"
#include "app/threefold/ThreefoldViews.h"
#include "game/duel/DuelRuleSet.h"
#include "game/threefold/ThreefoldRuleSet.h"

namespace golem {
namespace {

struct Views {
    const RuleSetScene& scene;
    const RuleSetTools& tools;
};

const Views& viewsOf(const RuleSet& ruleSet) {
    static const std::map<const RuleSet*, Views> all{
        {&duel::ruleSet(), {duelScene(), duelTools()}},
        {&threefold::ruleSet(), {threefoldScene(), threefoldTools()}}};
    return all.at(&ruleSet);
}

} // namespace

const RuleSetScene& sceneOf(const RuleSet& ruleSet) {
    return viewsOf(ruleSet).scene;
}

const RuleSetTools& toolsOf(const RuleSet& ruleSet) {
    return viewsOf(ruleSet).tools;
}

const RuleSetTools& toolsOf(const Preset& preset) {
    return toolsOf(ruleSetOf(preset));
}

} // namespace golem
