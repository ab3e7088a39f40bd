#include "app/studio/inspector/Weights.h"

#include "app/common/document/Wording.h"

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

} // namespace golem
