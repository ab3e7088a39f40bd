#include "app/duel/scene/SceneModel.h"

#include "app/duel/scene/Staging.h"
#include "app/duel/scene/arena/Ambience.h"
#include "app/duel/scene/arena/Backdrop.h"
#include "app/duel/scene/arena/Floor.h"
#include "app/duel/scene/effects/Blows.h"
#include "app/duel/scene/effects/HitShapes.h"
#include "app/duel/scene/effects/Strikes.h"
#include "app/duel/scene/effects/Telegraphs.h"
#include "app/duel/scene/fighters/Hero.h"
#include "game/duel/DuelFight.h"
#include "game/duel/rules/Camera.h"

#include <QtMath>

namespace golem {
namespace {

using namespace art;

/// Glows cover those drawn before them: shadows, then marks on the floor, then what is in the air.
void paint(Canvas& canvas, const Ruins& ruins, bool hitShapesShown) {
    const Golem golem(canvas.frame, canvas.style.palette);
    drawMoon(canvas);
    if (canvas.style.rich)
        drawMist(canvas);
    drawHero(canvas, golem.hides(at(canvas.frame.heroAt, 0.9), canvas.brush.view().eye));
    golem.draw(canvas);
    ruins.draw(canvas);
    drawArenaRing(canvas);
    drawTelegraphs(canvas);
    drawOpening(canvas);
    drawStrikes(canvas, golem.muzzle());
    drawUnfairShape(canvas);
    if (hitShapesShown)
        drawHitShapes(canvas);
    drawMotes(canvas);
    golem.drawGlow(canvas);
    drawOpeningClock(canvas, golem.core());
    drawBlows(canvas, golem);
    drawHeroGlow(canvas);
}

} // namespace

void SceneModel::setFight(FightModel* fight) {
    if (m_fight)
        m_fight->disconnect(this);
    m_fight = fight;
    if (m_fight)
        connect(m_fight, &FightModel::moved, this, &SceneModel::draw);
    draw();
}

void SceneModel::setAspect(double aspect) {
    m_aspect = aspect;
    emit aspectChanged();
    draw();
}

void SceneModel::draw() {
    if (!m_fight || !duel::plays(m_fight->runner().fight()))
        return;
    const FightFrame frame(m_fight->runner());
    if (!m_ruins || frame.world.arenaRadius != m_arenaRadius)
        buildArena(frame.world.arenaRadius);

    const Style style = Style::of(*m_fight);
    const Viewpoint view = aimCamera(frame, style.calm);
    for (Mesh* mesh : {&m_picture.solids, &m_picture.ghosts, &m_picture.glows})
        mesh->clear();
    // A shadow map sees the far side of things too.
    m_picture.solids.eye = style.shadowMaps ? std::nullopt : std::optional(view.eye);
    m_picture.ghosts.eye = view.eye;
    m_picture.floorLamp = {};
    Canvas canvas{frame, style, m_picture, Brush(m_picture.glows, view)};
    paint(canvas, *m_ruins, m_fight->runner().hitShapesShown());

    const float reach = float(m_arenaRadius) + platformMargin;
    m_solids.show(m_picture.solids, reach);
    m_ghosts.show(m_picture.ghosts, reach);
    m_glows.show(m_picture.glows, reach);
    int column = 0;
    for (const Lamp& lamp : {m_picture.coreLamp, m_picture.floorLamp}) {
        m_lamps.setColumn(column++, {lamp.position, 0});
        m_lamps.setColumn(column++, {lamp.colour, 0});
    }
    emit drawn();
}

void SceneModel::buildArena(double radius) {
    m_arenaRadius = radius;
    m_ruins.emplace(float(radius));
    m_floor.show(buildFloor(float(radius)), float(radius) + platformMargin);
    m_backdrop.show(buildBackdrop(float(radius)), float(radius) + platformMargin);
    m_heavens.show(buildHeavens(float(radius)), float(radius) + platformMargin);
}

Viewpoint SceneModel::aimCamera(const FightFrame& frame, bool calm) {
    const auto cameraFor = [&](const duel::World& world) {
        return stagedCamera(frame, duel::cameraFor(world, duel::tuningOf(frame.fight), m_aspect), calm);
    };
    const duel::Camera before = cameraFor(frame.previous);
    const duel::Camera after = cameraFor(frame.world);
    const auto between = [&](Vec3 from, Vec3 to) {
        const Vec3 mixed = from + (to - from) * frame.fraction;
        return Point(float(mixed.x), float(mixed.y), float(mixed.z));
    };
    Viewpoint view{.eye = between(before.eye, after.eye),
                   .forward = between(before.forward, after.forward).normalized(),
                   .right = between(before.right(), after.right()).normalized(),
                   .slope = float(std::lerp(before.slope, after.slope, frame.fraction)),
                   .aspect = float(m_aspect)};
    view.top = Point::crossProduct(view.right, view.forward);
    const QVector2D shake = calm ? QVector2D() : shakeAt(frame);
    view.eye += view.right * shake.x() + view.top * shake.y();

    m_eye = view.eye;
    m_gaze = QQuaternion::fromDirection(-view.forward, up);
    m_fieldOfView = qRadiansToDegrees(2 * std::atan(view.slope));
    return view;
}

} // namespace golem
