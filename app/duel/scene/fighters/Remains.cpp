#include "app/duel/scene/fighters/Remains.h"

#include "app/play/scene/shapes/Rods.h"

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

QMatrix4x4 shrunk(const QMatrix4x4& place, Point centre, float share) {
    return scaled(place * placed(centre), share) * placed(-centre);
}

/// It runs away into the air, from the top down.
QMatrix4x4 blownAway(Canvas& canvas, const Fall& fall, const QMatrix4x4& place, Point centre, bool rises,
                     int seed) {
    Dice dice(seed);
    const Point start = place.map(centre);
    const float seconds = std::max(0.0F, fall.seconds - 0.16F * std::max(0.0F, 6 - start.y() / fall.size));
    const Point drift =
        rises ? (around(dice.between(0, 1) + 0.25F * seconds) * 0.9F + up * 1.3F) * seconds
              : fall.backward * 0.4F * seconds - up * std::min(3 * seconds * seconds, start.y());
    const Point position = start + drift * fall.size;
    const float strength = swell(0, 0.5, rises ? 2.8 : 1.6, seconds);
    if (strength > 0)
        canvas.brush.spot(position + up * 0.2F, (rises ? 0.2F : 0.45F) * fall.size,
                          rises ? light(white, strength) : veil(rgb(0xdcb47c), 0.3F * strength));
    return shrunk(placed(position, dice.inBox(70) * seconds) * placed(-start) * place, centre,
                  smooth(rises ? 2 : 1.1, 0.1, seconds));
}

Tint tintFrom(QVector4D tint) {
    return {tint.toVector3D(), tint.w()};
}

/// Dyed as joint.vert dyes the rig. No face is left out, since a stretched body's normals are not true.
void addPiece(Canvas& canvas, const BodyPlan::Piece& piece, const QMatrix4x4& place, const BossState& state,
              const Coat& coat, Tint heat = {}) {
    Mesh whole = piece.mesh;
    for (Vertex& corner : whole.vertices) {
        const Colour own = corner.colour.toVector3D();
        corner.colour = {
            blend(own, coat.dye.toVector3D() * Colour::dotProduct(own, {0.45F, 0.85F, 0.2F}), coat.dye.w()),
            1};
    }
    whole.add(piece.lights, {}, tintFrom(coat.tints[1]));
    for (const BodyPlan::Crystal& crystal : piece.crystals)
        whole.add(crystal.mesh, crystal.grown(std::min(state.staged, 2.0F)), tintFrom(coat.tints[1]));
    for (const BodyPlan::Crack& crack : piece.cracks)
        if (crack.damage < 1 - canvas.frame.world.boss.healthShare())
            whole.add(crack.mesh, {}, tintFrom(coat.tints[1]));
    Mesh& solids = canvas.picture.solids;
    const std::optional<Point> eye = std::exchange(solids.eye, {});
    solids.add(whole, place, heat);
    solids.eye = eye;
}

} // namespace

void drawKnockedOff(Canvas& canvas, const BossState& state, const Wreck& wreck) {
    const auto& [plan, joints, coat, size] = wreck;
    constexpr float life = 1.25F; // Seconds.
    const Event* blow = state.wounds.lastFinisher;
    const float age = blow ? float(canvas.frame.age(blow->tick)) : life;
    if (age >= life)
        return;
    // Once it has none left to lose, a piece like one of them breaks away.
    const int loose = std::ranges::max_element(plan.pieces, {}, &BodyPlan::Piece::lostAt)->lostAt;
    const BodyPlan::Piece& piece =
        *std::ranges::find(plan.pieces, (state.wounds.finishers - 1) % loose + 1, &BodyPlan::Piece::lostAt);
    const Vec2 toHero = direction(blow->heroAt - blow->otherAt, {0, 1});
    const Point aside = at(rightOf(toHero)) * (piece.centre.x() < 0 ? 1 : -1);
    // It soon flies from where the body then stood, whatever the body goes on to do.
    const Point start = blend(joints[piece.joint].map(piece.centre),
                              at(blow->otherAt, 4.5 * size) + aside * 1.8F * size, smooth(0, 0.3, age));
    constexpr float rise = 5; // Units a second.
    const float landing =
        (rise + std::sqrt(rise * rise + 2 * stoneGravity * std::max(0.0F, start.y() - 0.3F * size))) /
        stoneGravity;
    const float flown = std::min(age, landing);
    const float rolled = flown + 0.25F * burst(landing, landing + 0.5, age);
    const Point centre =
        start + (aside * 3 - at(toHero) * 0.6F) * rolled + up * (rise - stoneGravity * flown / 2) * flown;
    QMatrix4x4 place = placed(centre, Point(260, 90, 340) * rolled);
    place.scale(size * smooth(life, life - 0.3, age));
    addPiece(canvas, piece, place * placed(-piece.centre), state, coat);
    canvas.shadow(centre, 0.5F * size, 0.5F * smooth(life, life - 0.3, age));
}

void drawShed(Canvas& canvas, const BossState& state, const Wreck& wreck) {
    const FightFrame& frame = canvas.frame;
    const duel::Boss& boss = frame.world.boss;
    const double share = frame.progress(boss.phaseSpan);
    if (boss.phase != Phase::Transition || !frame.begun || share < stageTurnsAt)
        return;
    const auto seconds = float((share - stageTurnsAt) * toSeconds(boss.phaseSpan.length()));
    Dice dice(boss.stage);
    for (const BodyPlan::Piece& piece : wreck.plan.pieces) {
        if (piece.shedAt != boss.stage)
            continue;
        const Point start = wreck.joints[piece.joint].map(piece.centre);
        const Point outward = ((start - at(frame.bossAt)) * Point(1, 0, 1) + dice.inBox(0.4F)).normalized();
        Point position = start + (outward * 4 * wreck.size + up * (6 - stoneGravity * seconds / 2)) * seconds;
        position.setY(std::max(position.y(), piece.radius * wreck.size / 2));
        addPiece(
            canvas, piece,
            shrunk(placed(position, dice.inBox(200) * seconds) * placed(-start) * wreck.joints[piece.joint],
                   piece.centre, smooth(1, 0.85, share)),
            state, wreck.coat);
    }
}

void drawRemains(Canvas& canvas, const BossState& state, const Wreck& wreck) {
    using enum BodyPlan::Death;
    const auto& [plan, joints, coat, size] = wreck;
    const FightFrame& frame = canvas.frame;
    const Fall fall{at(frame.bossAt), at(frame.world.towardBoss()),
                    float(frame.since(Result::Victory) - collapseDelay), size};
    const Tint heat{rgb(0xff4a00), plan.death == Slag ? 0.3F * swell(-0.2, 0.15, 1.3, fall.seconds) : 0};
    const bool vanishes = plan.death == Sand || plan.death == Snow;
    int seed = 0;
    for (const BodyPlan::Piece& piece : plan.pieces) {
        if (!piece.isWorn(state.wounds.finishers, state.staged))
            continue;
        const QMatrix4x4& joint = joints[piece.joint];
        const bool inHead = piece.joint == BodyPlan::Head || piece.joint == BodyPlan::Jaw;
        const QMatrix4x4 place =
            inHead     ? toppled(fall, joint, joints[BodyPlan::Head].map(Point()))
            : vanishes ? blownAway(canvas, fall, joint, piece.centre, plan.death == Snow, ++seed)
                       : fallen(fall, joint, piece.centre, piece.radius * size, ++seed);
        addPiece(canvas, piece, place, state, coat, heat);
        if (piece.shadow > 0)
            canvas.shadow(place.map(piece.centre), piece.shadow * size, 0.66F * (vanishes ? state.life : 1));
    }
    canvas.picture.solids.add(plan.coreGem, fallen(fall, joints[BodyPlan::Core], {}, 0.6F * size, 0),
                              tintFrom(coat.tints[3]));
}

} // namespace golem::art
