#include "app/play/scene/FightModel.h"

#include "app/play/RuleSetScene.h"

#include <QJSEngine>

#include <utility>

namespace golem {

FightModel::FightModel(const FightRunner& runner, QObject* parent) : QObject(parent), m_runner(runner) {
    for (const RuleSet* ruleSet : ruleSets()) {
        Hud* hud = m_huds[ruleSet->schema().mode()] = sceneOf(*ruleSet).newHud(this);
        QJSEngine::setObjectOwnership(hud, QJSEngine::CppOwnership);
    }
    connect(&runner, &FightRunner::moved, this, &FightModel::refresh);
    connect(this, &FightModel::looksChanged, this, &FightModel::moved);
    refresh();
}

QString FightModel::view() const {
    return sceneOf(*m_ruleSet).view();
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
    const RuleSet& ruleSet = m_runner.fight().ruleSet();
    m_huds.at(ruleSet.schema().mode())->show(m_runner);
    if (std::exchange(m_ruleSet, &ruleSet) != &ruleSet)
        emit ruleSetChanged();
    emit moved();
}

} // namespace golem
