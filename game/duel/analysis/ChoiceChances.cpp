#include "game/duel/analysis/ChoiceChances.h"

#include <set>

namespace golem {

std::vector<ChoiceBand> choiceBands(const duel::Tuning& tuning, int stage,
                                    ChoiceCircumstances circumstances) {
    const duel::StageTuning& values = tuning.stages[stage];
    const duel::Range all{tuning.boss.bodyRadius, 2 * tuning.arenaRadius};
    std::set edges{all.least, all.most};
    for (const duel::Choice& row : values.choices)
        for (const double edge : {row.range.least, row.range.most})
            edges.insert(std::clamp(edge, all.least, all.most));
    std::vector<ChoiceBand> bands;
    for (auto edge = edges.begin(); std::next(edge) != edges.end(); ++edge) {
        const duel::Range range{*edge, *std::next(edge)};
        const auto chances = chancesOf(values.order, values.choices, [&](const duel::Choice& row) {
            return row.when == duel::Trigger::Always &&
                   row.suits((range.least + range.most) / 2, circumstances.side) &&
                   !(circumstances.coolingDown && (row.cooldown > 0 || row.readyAfter > 0));
        });
        if (!bands.empty() && bands.back().chances == chances)
            bands.back().range.most = range.most;
        else
            bands.push_back({range, chances});
    }
    return bands;
}

} // namespace golem
