#include "app/duel/scene/SceneModel.h"

#include "app/duel/scene/Finale.h"
#include "app/duel/scene/Staging.h"
#include "app/duel/scene/arena/Ambience.h"
#include "app/duel/scene/arena/Floor.h"
#include "app/duel/scene/effects/Blows.h"
#include "app/duel/scene/effects/HitShapes.h"
#include "app/duel/scene/effects/Telegraphs.h"
#include "game/duel/DuelFight.h"
#include "game/duel/rules/Camera.h"

#include <QtMath>

namespace golem {

using namespace art;

SceneModel::SceneModel(QObject* parent) : QObject(parent) {
    connect(&m_boss.look(), &BossLook::changed, this, &SceneModel::draw);
}

QVariantList SceneModel::hazards() {
    QVariantList all;
    for (HazardModel& hazard : m_hazards)
        all << QVariant::fromValue(&hazard);
    return all;
}

void SceneModel::setFight(FightModel* fight) {
    if (m_fight) {
        m_fight->disconnect(this);
        m_fight->runner().disconnect(this);
    }
    m_fight = fight;
    if (!m_fight)
        return;
    connect(m_fight, &FightModel::moved, this, &SceneModel::draw);
    connect(&m_fight->runner(), &FightRunner::presetChanged, this, &SceneModel::takeLooks);
    connect(&m_fight->runner(), &FightRunner::fightChanged, this, &SceneModel::takeLooks);
    takeLooks();
    draw();
}

void SceneModel::takeLooks() {
    if (m_fight)
        m_boss.look().follow(m_fight->runner().looks());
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
    if (const auto look = duel::arenaLookIn(frame.looks);
        look != m_arenaLook || frame.world.arenaRadius != m_arenaRadius)
        buildArena(look, frame.world.arenaRadius);

    Style style = Style::of(*m_fight);
    style.palette.debris = m_place.debris;
    if (!m_fight->colourBlind()) {
        style.palette.ring = m_place.ring;
        style.palette.golem = m_boss.glow();
    }
    const Viewpoint view = aimCamera(frame, style.calm);
    for (Mesh* mesh : {&m_picture.solids, &m_picture.ghosts, &m_picture.floorGlows, &m_picture.glows})
        mesh->clear();
    // A shadow map sees the far side of things too.
    m_picture.solids.eye = style.shadowMaps ? std::nullopt : std::optional(view.eye);
    m_picture.ghosts.eye = view.eye;
    m_picture.floorLamp = {};
    Canvas floor{frame, style, m_picture, Brush(m_picture.floorGlows, view)};
    const BossState state(frame, style);
    const auto lastStage = double(std::max<std::size_t>(duel::tuningOf(frame.fight).stages.size() - 1, 1));
    const float daybreak = daybreakOf(frame);
    const Weather weather{ramp(0, lastStage, state.staged) * smooth(4, 1, frame.since(Result::Victory)),
                          1 - daybreak};
    paint(floor, state, weather);

    const float reach = float(m_arenaRadius) + platformMargin;
    m_solids.show(m_picture.solids, reach);
    m_ghosts.show(m_picture.ghosts, reach);
    m_floorGlows.show(m_picture.floorGlows, reach);
    m_glows.show(m_picture.glows, reach);
    m_light.show(m_arenaRadius, m_picture.coreLamp, m_picture.floorLamp,
                 {state.colour, m_place.mood * std::min(state.staged, 1.0F) * state.life},
                 m_place.calm.toward(m_place.furious, weather.fury).toward(daybreakClimate(), daybreak));
    emit drawn();
}

/// Glows cover those drawn before them: shadows, then marks on the floor, then hazards, then what is in the
/// air.
void SceneModel::paint(Canvas& floor, const BossState& state, const Weather& weather) {
    const duel::World& world = floor.frame.world;
    m_place.drawSky(floor, weather);
    if (floor.style.rich)
        drawMist(floor, m_place.mist);
    const Sockets sockets = m_boss.follow(floor, state);
    m_hero.follow(floor, m_boss.body().hides(at(floor.frame.heroAt, 0.9), floor.brush.view().eye));
    drawProps(floor, m_place.props);
    drawArenaRing(floor, m_place.ringGlow);
    drawOpening(floor);

    const float reach = float(m_arenaRadius) + platformMargin;
    m_hazards.front().follow(floor, world.motion.spent, sockets.muzzle, reach);
    std::span<const duel::Hazard> left = world.hazards;
    for (HazardModel& model : std::span(m_hazards).subspan(1)) {
        const std::size_t count =
            &model == &m_hazards.back() ? left.size() : std::min<std::size_t>(left.size(), 1);
        model.follow(floor, left.first(count), sockets.muzzle, reach);
        left = left.subspan(count);
    }

    Canvas air = floor.into(m_picture.glows);
    drawUnfairShape(air);
    if (m_fight->runner().hitShapesShown())
        drawHitShapes(air);
    m_place.drawAir(air, weather);
    drawFinale(air);
    m_boss.body().drawGlow(air, state);
    drawOpeningClock(air, sockets.core);
    drawBlows(air, {sockets.core, state.colour, m_boss.body().chips(), state.wounds.lastFinisher});
    m_hero.drawGlow(air);
}

void SceneModel::buildArena(duel::ArenaLook look, double radius) {
    m_arenaLook = look;
    m_arenaRadius = radius;
    m_place = Place::of(look, float(radius));
    m_floor.show(m_place.floor, float(radius) + platformMargin);
    m_backdrop.show(m_place.backdrop, float(radius) + platformMargin);
    m_heavens.show(m_place.heavens, float(radius) + platformMargin);
}

Viewpoint SceneModel::aimCamera(const FightFrame& frame, bool calm) {
    const duel::Figure boss = m_boss.figure(frame);
    const auto cameraFor = [&](const duel::World& world) {
        return stagedCamera(frame, duel::cameraFor(world, duel::tuningOf(frame.fight), m_aspect, boss), boss,
                            calm);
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
    m_gaze = Point(std::asin(view.forward.y()), std::atan2(-view.forward.x(), -view.forward.z()), 0) *
             qRadiansToDegrees(1.0F);
    m_fieldOfView = qRadiansToDegrees(2 * std::atan(view.slope));
    return view;
}

} // namespace golem
