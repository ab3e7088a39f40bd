#include "app/duel/scene/fighters/ImportedBody.h"

#include "app/duel/scene/fighters/ClipMotion.h"

namespace golem::art {
namespace {

/// Gold while it is open, the colour of danger as a blow comes, and otherwise its stage's.
Coat coatOf(const Canvas& canvas, const BossState& state) {
    const duel::Boss& boss = canvas.frame.world.boss;
    const Palette& palette = canvas.style.palette;
    const auto share = float(canvas.frame.progress(boss.phaseSpan));
    const bool fighting = !canvas.frame.world.over() && !canvas.frame.onTitle;
    const float rage = !fighting                     ? 0
                       : boss.phase == Phase::Windup ? share * share
                       : boss.phase == Phase::Strike ? smooth(1, 0.85, share)
                                                     : 0;
    const float staged = std::min(state.staged, 1.0F) * state.life;
    QVector4D outline(state.colour, 0.3F * staged);
    outline = blend(outline, QVector4D(palette.danger, 0.4F), rage);
    outline = blend(outline, QVector4D(palette.opening, 0.7F), state.open);
    const QVector4D gilded(palette.opening, 0.12F * state.open);
    return {.tints{state.flash.w() > gilded.w() ? state.flash : gilded},
            .dye{state.colour, 0.2F * staged},
            .outline = outline};
}

} // namespace

Sockets ImportedBody::pose(Canvas& canvas, const BossState& state, CharacterModel& character) {
    const FightFrame& frame = canvas.frame;
    const Skeleton& skeleton = *m_look.skeleton();
    const ModelFit& fit = m_look.fit();
    const JointFrames joints =
        fit.applied(skeleton.pose(clipsAt(frame, m_look.plan(), skeleton.character(), fit.height)));
    m_rig.bend(joints);
    const Sway sway = swayAt(frame, m_look.plan());
    character.standAt(state.stance * placed(sway.shift * fit.height, sway.degrees),
                      {1 + sway.squash / 2, 1 - sway.squash, 1 + sway.squash / 2});
    character.wear(coatOf(canvas, state));

    const QMatrix4x4 place = character.place();
    m_core = place.map(skinnedPoint(fit.chest, joints));
    m_probes.clear();
    for (const Character::Vertex& probe : skeleton.probes())
        m_probes.push_back(place.map(skinnedPoint(probe, joints)));
    constexpr std::size_t shadows = 3;
    for (std::size_t blob = 0; blob < shadows; ++blob)
        canvas.shadow(m_probes[m_probes.size() * (2 * blob + 1) / (2 * shadows)], 0.18F * fit.height, 0.55F);
    // A model keeps its proportions, so this shows where the hero is stopped.
    const auto radius = float(frame.world.boss.values.bodyRadius);
    canvas.brush.band(Arc::onFloor(frame.bossAt), 0, radius, veil({}, 0.6F * state.life),
                      veil({}, 0.32F * state.life));
    const Point ahead = state.stance.mapVector({0, 0, 1});
    canvas.picture.coreLamp = {m_core + ahead * 1.6F, canvas.style.palette.opening * 0.6F * state.open};
    return {m_core, at(frame.bossAt, 1.1) + ahead * radius};
}

void ImportedBody::drawGlow(Canvas& canvas, const BossState& state) const {
    const Point nearer = (canvas.brush.view().eye - m_core).normalized() * 1.2F;
    if (state.open > 0)
        canvas.brush.spot(m_core + nearer, 0.9F, light(canvas.style.palette.opening, 0.45F * state.open));
}

float ImportedBody::hides(Point point, Point eye) const {
    const Point sight = (point - eye).normalized();
    float nearest = std::numeric_limits<float>::max();
    for (const Point probe : m_probes) {
        const float along = std::min(Point::dotProduct(probe - eye, sight), (point - eye).length() - 0.5F);
        nearest = std::min(nearest, (probe - eye - sight * along).length());
    }
    return smooth(0.8, 0.5, nearest);
}

} // namespace golem::art
