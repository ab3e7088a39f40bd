#include "app/duel/timeline/DuelWords.h"

#include "app/common/style/Colours.h"

#include <QObject>

namespace golem::timeline {

QString phaseTitle(const duel::Tuning& tuning, Phase phase, int attack, int stage) {
    if (phase == Phase::Strike && attack != noAttack)
        return attackName(tuning, attack).toUpper();
    if (phase == Phase::Transition && stage > 0)
        return stageName(stage);
    return QString(phaseName(phase)).toUpper();
}

QString attackName(const duel::Tuning& tuning, int attack) {
    return QString::fromStdString(tuning.attackNames[attack]);
}

QString stageName(int stage) {
    return QObject::tr("PHASE %1").arg(stage + 1);
}

QColor stageColour(const duel::Tuning& tuning, int stage) {
    return stage == 0 ? colours::accent : QColor(tuning.stages[stage].colour.c_str());
}

} // namespace golem::timeline
