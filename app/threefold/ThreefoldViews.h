#pragma once

#include "app/play/RuleSetScene.h"
#include "app/studio/RuleSetTools.h"

namespace golem {

const RuleSetScene& threefoldScene();
const RuleSetTools& threefoldTools();

} // namespace golem
