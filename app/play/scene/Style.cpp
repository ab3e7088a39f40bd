#include "app/play/scene/Style.h"

#include "app/play/scene/FightModel.h"

namespace golem::art {

Style Style::of(const FightModel& fight) {
    return {.palette = fight.colourBlind() ? Palette::colourBlind() : Palette(),
            .calm = fight.reducedMotion(),
            .shadowMaps = fight.quality() == FightModel::High,
            .rich = fight.quality() != FightModel::Low};
}

} // namespace golem::art
