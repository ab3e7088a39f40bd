#pragma once

#include "app/play/RuleSetScene.h"
#include "app/studio/RuleSetTools.h"

namespace golem {

const RuleSetScene& duelScene();
const RuleSetTools& duelTools();

} // namespace golem
