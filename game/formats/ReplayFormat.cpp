#include "game/formats/ReplayFormat.h"

#include "game/preset/BadInput.h"

namespace golem::replays {

const std::vector<HeroAction>& allActions() {
    static const std::vector<HeroAction> all = [] {
        std::vector<HeroAction> actions;
        for (const RuleSet* ruleSet : ruleSets())
            actions.insert(actions.end(), ruleSet->actions().begin(), ruleSet->actions().end());
        return actions;
    }();
    return all;
}

void PresetBudget::spendOn(const Preset& preset) {
    constexpr std::size_t limitMiB = 128;
    constexpr std::size_t bytesPerValue = 64;
    for (const Slot& slot : preset.writtenSlots()) {
        const std::string path = slot.path();
        const auto* names = std::get_if<Names>(preset.find(path));
        m_bytes += path.size() + bytesPerValue * (2 + (names ? names->size() : 0));
    }
    if (m_bytes > limitMiB << 20)
        throw BadInput("the edits made during this fight pass the limit of " + std::to_string(limitMiB) +
                       " MiB of presets in memory");
}

} // namespace golem::replays
