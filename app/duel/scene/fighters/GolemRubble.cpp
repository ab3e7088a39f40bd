#include "app/duel/scene/fighters/GolemRubble.h"

#include "game/duel/rules/Camera.h"

namespace golem::art {
namespace {

constexpr float stoneGravity = 22; // Units a second squared.

struct Fall {
    Point foot;
    Point backward;    ///< Away from the hero, the way it falls.
    float seconds = 0; ///< Since it gave way.
    float size = 1;
};

/// The head stays whole, and rolls to the front of the heap.
QMatrix4x4 toppled(const Fall& fall, const QMatrix4x4& place, Point start) {
    const float seconds = fall.seconds - 0.3F;
    if (seconds <= 0)
        return place;
    const Point side = Point::crossProduct(fall.backward, up);
    const float travelled = smooth(0, 1, seconds);
    Point position =
        blend(start, fall.foot - fall.backward * 1.7F * fall.size + side * 1.7F * fall.size, travelled);
    position.setY(std::max(0.55F * fall.size, start.y() - stoneGravity * seconds * seconds / 2));
    QMatrix4x4 tumble = placed(position);
    tumble.rotate(-22 * travelled, side);
    tumble.rotate(-338 * travelled, fall.backward);
    return tumble * placed(-start) * place;
}

/// `place`, after the stone at `centre` has fallen.
QMatrix4x4 fallen(const Fall& fall, const QMatrix4x4& place, Point centre, float radius, int seed) {
    Dice dice(seed);
    const Point start = place.map(centre);
    // The legs go first.
    const float seconds = fall.seconds - 0.05F * start.y() - dice.between(0, 0.12F);
    if (seconds <= 0)
        return place;
    const Point outward = (start - fall.foot) * Point(0.1F, 0, 0.1F) +
                          Point(dice.about(0.8F), 0, dice.about(0.8F)) + fall.backward * (0.3F * start.y());
    const float heap = 0.8F * smooth(2, 0, ((start + outward - fall.foot) * Point(1, 0, 1)).length());
    const float drop = std::max(0.0F, start.y() - radius * 0.6F - heap * dice.between(0, 1));
    const float landing = std::sqrt(2 * drop / stoneGravity);
    const float bounce = 0.07F * drop * wave(ramp(landing, landing + 0.32, seconds) / 2);
    const float travelled = smooth(-0.2, landing + 0.45, seconds) * ramp(0, 0.1, seconds);
    const Point position =
        start + outward * travelled + up * (bounce - std::min(drop, stoneGravity * seconds * seconds / 2));
    return placed(position, dice.inBox(18) * drop * travelled) * placed(-start) * place;
}

Tint tintFrom(QVector4D tint) {
    return {tint.toVector3D(), tint.w()};
}

/// Dyed as joint.vert dyes the rig. No face is left out, since a stretched body's normals are not true.
void addStone(Canvas& canvas, const GolemBody::Stone& stone, const QMatrix4x4& place, const BossState& state,
              const Coat& coat) {
    Mesh whole = stone.mesh;
    for (Vertex& corner : whole.vertices) {
        const Colour own = corner.colour.toVector3D();
        corner.colour = {
            blend(own, coat.dye.toVector3D() * Colour::dotProduct(own, {0.45F, 0.85F, 0.2F}), coat.dye.w()),
            1};
    }
    whole.add(stone.lights, {}, tintFrom(coat.tints[1]));
    for (const GolemBody::Crystal& crystal : stone.crystals)
        whole.add(crystal.mesh, crystal.grown(std::min(state.staged, 2.0F)), tintFrom(coat.tints[1]));
    for (const GolemBody::Crack& crack : stone.cracks)
        if (crack.damage < 1 - canvas.frame.world.boss.healthShare())
            whole.add(crack.mesh, {}, tintFrom(coat.tints[1]));
    Mesh& solids = canvas.picture.solids;
    const std::optional<Point> eye = std::exchange(solids.eye, {});
    solids.add(whole, place);
    solids.eye = eye;
}

} // namespace

void drawKnockedOff(Canvas& canvas, const BossState& state, const GolemJoints& joints, const Coat& coat) {
    constexpr float life = 1.25F; // Seconds.
    const Event* blow = state.wounds.lastFinisher;
    const float age = blow ? float(canvas.frame.age(blow->tick)) : life;
    if (age >= life)
        return;
    // Once it has none left to lose, a piece like one of them breaks away.
    const auto& stones = GolemBody::built().stones;
    const GolemBody::Stone& stone = *std::ranges::find(
        stones, (state.wounds.finishers - 1) % GolemBody::looseStones + 1, &GolemBody::Stone::lostAt);
    const auto size = float(canvas.frame.world.boss.values.bodyRadius / duel::golemRadius);
    const Vec2 toHero = direction(blow->heroAt - blow->otherAt, {0, 1});
    const Point aside = at(rightOf(toHero)) * (stone.centre.x() < 0 ? 1 : -1);
    // It soon flies from where the golem then stood, whatever the golem goes on to do.
    const Point start = blend(joints[stone.joint].map(stone.centre),
                              at(blow->otherAt, 4.5 * size) + aside * 1.8F * size, smooth(0, 0.3, age));
    constexpr float rise = 5; // Units a second.
    const float landing =
        (rise + std::sqrt(rise * rise + 2 * stoneGravity * std::max(0.0F, start.y() - 0.3F * size))) /
        stoneGravity;
    const float flown = std::min(age, landing);
    const float rolled = flown + 0.25F * burst(landing, landing + 0.5, age);
    const Point centre =
        start + (aside * 3 + at(toHero) * 1.2F) * rolled + up * (rise - stoneGravity * flown / 2) * flown;
    QMatrix4x4 place = placed(centre, Point(260, 90, 340) * rolled);
    place.scale(size * smooth(life, life - 0.3, age));
    addStone(canvas, stone, place * placed(-stone.centre), state, coat);
    canvas.shadow(centre, 0.5F * size, 0.5F * smooth(life, life - 0.3, age));
}

void drawRubble(Canvas& canvas, const BossState& state, const GolemJoints& joints, const Coat& coat) {
    const FightFrame& frame = canvas.frame;
    const Fall fall{at(frame.bossAt), at(frame.world.towardBoss()),
                    float(frame.since(Result::Victory) - collapseDelay),
                    float(frame.world.boss.values.bodyRadius / duel::golemRadius)};
    int seed = 0;
    for (const GolemBody::Stone& stone : GolemBody::built().stones) {
        if (stone.isLost(state.wounds.finishers))
            continue;
        const bool inHead = stone.joint == GolemBody::Head || stone.joint == GolemBody::Jaw;
        const QMatrix4x4 place =
            inHead ? toppled(fall, joints[stone.joint], joints[GolemBody::Head].map(Point()))
                   : fallen(fall, joints[stone.joint], stone.centre, stone.radius * fall.size, ++seed);
        addStone(canvas, stone, place, state, coat);
        if (stone.shadow > 0)
            canvas.shadow(place.map(stone.centre), stone.shadow * fall.size, 0.66F);
    }
    canvas.picture.solids.add(GolemBody::built().coreGem,
                              fallen(fall, joints[GolemBody::Core], {}, 0.6F * fall.size, 0),
                              tintFrom(coat.tints[3]));
}

} // namespace golem::art
