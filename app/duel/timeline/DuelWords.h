#pragma once

#include "game/duel/rules/Tuning.h"

#include <QColor>
#include <QString>

/// What the timeline calls a duel's phases, attacks and stages.
namespace golem::timeline {

/// In capitals. A strike is named after its attack, and a transition after its stage.
QString phaseTitle(const duel::Tuning& tuning, Phase phase, int attack, int stage);
QString attackName(const duel::Tuning& tuning, int attack);
QString stageName(int stage);
QColor stageColour(const duel::Tuning& tuning, int stage);

} // namespace golem::timeline
