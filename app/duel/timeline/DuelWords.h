#pragma once

#include "game/duel/analysis/PressWindows.h"

#include <QColor>
#include <QString>

/// What the timeline calls a duel's phases, attacks and stages.
namespace golem::timeline {

/// In capitals. A strike is named after its attack, and a transition after its stage.
QString phaseTitle(const duel::Tuning& tuning, Phase phase, int attack, int stage);
QString attackName(const duel::Tuning& tuning, int attack);
QString laneName(const duel::Tuning& tuning, Answer answer);
QColor answerColour(Answer answer);
/// Why the boss began an attack: in a word or two, and in a sentence. Both are empty for one of a pattern.
QString reasonInBrief(const Reason& reason);
QString reasonInFull(const Reason& reason);
QString stageName(int stage);
QColor stageColour(const duel::Tuning& tuning, int stage);

} // namespace golem::timeline
