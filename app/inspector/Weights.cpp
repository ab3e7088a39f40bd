#include "app/inspector/Weights.h"

#include "app/document/Wording.h"
#include "app/style/Colours.h"
#include "game/sim/threefold/Tuning.h"

namespace golem {

double shareOfWeight(const Preset& preset, const std::string& path) {
    const double total = preset.totalWeightAround(path);
    return total > 0 ? preset.number(path) / total : 0;
}

QString chanceText(double share) {
    if (share > 0 && share < 0.001)
        return '<' + localNumber(0.1, 1) + " %";
    return localNumber(share < 1 ? std::min(100 * share, 99.9) : 100, 1) + " %";
}

QColor colourOfWeight(const Field& field) {
    for (std::size_t kind = 0; kind < threefold::enemyKeys.size(); ++kind) {
        if (field.path.ends_with(threefold::enemyKeys[kind]))
            return colours::enemies[kind];
        if (field.path.ends_with(threefold::pickupKeys[kind]))
            return colours::pickups[kind];
    }
    return colours::faint;
}

} // namespace golem
