#include "app/threefold/scene/ThreefoldScene.h"

#include "app/threefold/scene/Overlay.h"
#include "app/threefold/scene/Painter.h"
#include "game/threefold/ThreefoldRuleSet.h"

namespace golem {

using namespace art::side;

ThreefoldScene::ThreefoldScene(QObject* parent) : QObject(parent), m_meshes(std::make_unique<Meshes>()) {
    connect(this, &ThreefoldScene::aspectChanged, this, &ThreefoldScene::draw);
}

ThreefoldScene::~ThreefoldScene() = default;

void ThreefoldScene::setFight(FightModel* fight) {
    if (m_fight)
        m_fight->disconnect(this);
    m_fight = fight;
    if (fight)
        connect(fight, &FightModel::moved, this, &ThreefoldScene::draw);
    draw();
}

QVariantList ThreefoldScene::enemies() const {
    QVariantList all;
    for (EnemyModel* enemy : m_figures.enemies)
        all << QVariant::fromValue(enemy);
    return all;
}

QVariantList ThreefoldScene::legend() {
    return overlayLegend();
}

void ThreefoldScene::draw() {
    if (!m_fight || !threefold::plays(m_fight->runner().fight()))
        return;
    const ThreefoldFrame frame(m_fight->runner());
    const art::Style style = art::Style::of(*m_fight);
    const Lens lens = lensFor(frame, m_aspect, style.calm);
    paintFrame(*m_meshes, m_figures, frame, style, lens, m_fight->runner().hitShapesShown());

    // The same bounds for all, so that only their depthBias decides the order in which they are drawn.
    const float reach = std::abs(lens.x) + 100;
    m_near.show(m_meshes->near, reach);
    m_tiled.show(m_meshes->tiled, reach);
    m_far.show(m_meshes->far, reach);
    m_glows.show(m_meshes->glows, reach);
    m_eye = lens.eye();
    m_projection = lens.projection();
    const double goal = lens.project(art::at(frame.goal())).x();
    m_goalSide = frame.world.over() ? 0 : int(goal > 1) - int(goal < 0);
    emit drawn();
}

} // namespace golem
