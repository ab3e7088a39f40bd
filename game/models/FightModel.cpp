#include "game/models/FightModel.h"

#include <utility>

namespace golem {

FightModel::FightModel(const FightRunner& runner, QObject* parent) : QObject(parent), m_runner(runner) {
    connect(&runner, &FightRunner::moved, this, &FightModel::refresh);
    connect(this, &FightModel::looksChanged, this, &FightModel::moved);
    refresh();
}

void FightModel::setQuality(Quality quality) {
    if (std::exchange(m_quality, quality) != quality)
        emit looksChanged();
}

void FightModel::setReducedMotion(bool on) {
    if (std::exchange(m_reducedMotion, on) != on)
        emit looksChanged();
}

void FightModel::setColourBlind(bool on) {
    if (std::exchange(m_colourBlind, on) != on)
        emit looksChanged();
}

void FightModel::refresh() {
    const bool threefold = !m_runner.fight().isDuel();
    if (threefold)
        m_adventure.show(m_runner);
    else
        m_hud.show(FightFrame(m_runner));
    if (std::exchange(m_threefold, threefold) != threefold)
        emit ruleSetChanged();
    emit moved();
}

} // namespace golem
