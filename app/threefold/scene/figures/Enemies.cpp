#include "app/threefold/scene/figures/Enemies.h"

#include "app/threefold/scene/figures/Creatures.h"

namespace golem::art::side {
namespace {

using namespace threefold;

constexpr double emergeSeconds = 0.4;
constexpr double barSeconds = 2.5;
constexpr double blowSeconds = 0.38;

struct Species {
    void (*build)(Mesh&, const Bearing&);
    float height;
    float girth;
    float yaw; ///< Degrees from facing the camera: less than 90, so that its face shows.
    Colour essence;
};

constexpr std::array<Species, enemyKeys.size()> species{{{buildWanderer, 1.95F, 0.42F, 52, rgb(0xb4d488)},
                                                         {buildStalker, 1.9F, 0.7F, 82, rgb(0xf0e0c0)},
                                                         {buildGrim, 3.3F, 0.75F, 66, rgb(0x98d040)}}};

Bearing bearingOf(const Canvas& canvas, const Enemy& enemy) {
    const ThreefoldFrame& frame = canvas.frame;
    const bool attacking = enemy.state == EnemyState::Attacking;
    // Once the game is over, nothing more will land.
    const float calming = frame.world.over() ? smooth(0.6, 0.2, frame.age(frame.world.tick - 1)) : 1;
    Bearing bearing{.seconds = canvas.seconds() + enemy.id * 0.377,
                    .stride = std::lerp(frame.earlier(enemy).stride, enemy.stride, frame.fraction)};
    if (enemy.state == EnemyState::Chasing)
        bearing.chase = smooth(0, 0.2, frame.age(enemy.stateBegan)) * calming;
    if (attacking)
        bearing.windup = smooth(0, 0.75, frame.progress(enemy.windup)) * calming;
    if (enemy.alive())
        bearing.blow = smooth(blowSeconds, 0.12, frame.age(enemy.lastBlow));
    else
        bearing.dying = ramp(0, toSeconds(frame.tuning.of(enemy.kind).dying), frame.age(enemy.stateBegan));
    bearing.eyes = blend(rgb(0xf4ffc0), canvas.style.palette.danger, std::max(bearing.windup, bearing.blow));
    return bearing;
}

/// The rim is the true attack radius. It thickens from the front round, and closes as the blow lands.
void drawReach(Canvas& canvas, const Enemy& enemy, Vec2 spot, const Bearing& bearing) {
    const auto radius = float(canvas.frame.tuning.of(enemy.kind).attackRadius);
    const Colour danger = canvas.style.palette.danger;
    if (bearing.windup > 0) {
        const auto half = float(canvas.frame.progress(enemy.windup) / 2);
        const Point centre = at(spot, markHeight);
        canvas.brush.ring({centre, -half, half}, radius, 0.13F, veil(danger, 1));
        canvas.brush.ring({centre, half, 1 - half}, radius, 0.04F,
                          veil(danger, std::min(6 * bearing.windup, 0.8F)));
    }
    if (bearing.blow > 0.3F) {
        const Arc swipe{at(spot, 0.75), -0.16F, 0.16F, {float(enemy.facing), -0.15F, 0}, {0, 0.3F, -0.9F}};
        canvas.brush.band(swipe, radius * 0.55F, radius, {}, light(danger, bearing.blow - 0.3F));
    }
}

void drawEnemy(Canvas& canvas, const Enemy& enemy, Vec2 spot, Mesh& body) {
    const ThreefoldFrame& frame = canvas.frame;
    const Species& kind = species[std::size_t(enemy.kind)];
    const Bearing bearing = bearingOf(canvas, enemy);
    const float emerged = burst(0, emergeSeconds, frame.age(enemy.born));
    const float recoil = swell(-0.03, 0.05, 0.3, frame.age(enemy.lastHurt));
    const float turned =
        enemy.behindFor > 0 ? smooth(0.3, 1, enemy.behindFor / (frame.tuning.of(enemy.kind).turn + 1.0)) : 0;

    body.clear();
    kind.build(body, bearing);
    if (bearing.dying > 0.4F)
        scatter(body, ramp(0.4, 1, bearing.dying), up * kind.height, 0.8F, kind.essence);
    const QMatrix4x4 place = placed(at(spot), {0, 0, -20 * recoil * float(enemy.pushedToward)}) *
                             placed({}, {0, kind.yaw * float(enemy.facing) * (1 - 0.55F * turned), 0});
    canvas.figures.add(body, scaled(place, {emerged * emerged, 0.4F + 0.6F * emerged, emerged * emerged}),
                       emerged < 1 ? Tint{canvas.style.palette.danger, 1 - emerged}
                                   : canvas.flash(enemy.lastHurt));

    canvas.shadow(at(spot), kind.girth * emerged * smooth(1, 0.5, bearing.dying));
    drawReach(canvas, enemy, spot, bearing);
    canvas.sparks(at(spot, kind.height * 0.5), frame.age(enemy.lastHurt), enemy.lastHurt + enemy.id, 1.2F,
                  kind.essence);
    if (!enemy.alive())
        canvas.puffs(at(spot, 0.5), bearing.dying, enemy.id, kind.girth + 0.5F, kind.essence * 0.7F);
    else if (frame.age(enemy.lastHurt) < barSeconds)
        canvas.healthBar(at(spot, kind.height + 0.1), kind.girth * 0.7F, enemy.healthShare());
}

} // namespace

Vec2 spotOf(const ThreefoldFrame& frame, const Enemy& enemy) {
    return mix(frame.earlier(enemy).position, enemy.position, frame.fraction);
}

void drawEnemies(Canvas& canvas) {
    std::vector<std::pair<Vec2, const Enemy*>> seen;
    for (const Enemy& enemy : canvas.frame.world.enemies) {
        const Vec2 spot = spotOf(canvas.frame, enemy);
        if (canvas.sees(spot, float(std::max(2.0, canvas.frame.tuning.of(enemy.kind).attackRadius))))
            seen.emplace_back(spot, &enemy);
    }
    // Nearest first, so that what they cover is never shaded.
    std::ranges::stable_sort(seen, std::greater(), [](const auto& one) { return one.first.z; });
    Mesh body;
    for (const auto& [spot, enemy] : seen)
        drawEnemy(canvas, *enemy, spot, body);
}

} // namespace golem::art::side
