#include "app/threefold/scene/figures/Enemies.h"

#include "app/threefold/scene/figures/Creatures.h"

namespace golem::art::side {
namespace {

using namespace threefold;

constexpr double barSeconds = 2.5;

struct Species {
    void (*build)(Mesh&, const Bearing&);
    float height;
    float girth;
    Colour essence;
};

constexpr std::array<Species, enemyKeys.size()> species{{{buildWanderer, 1.95F, 0.42F, rgb(0xb4d488)},
                                                         {buildStalker, 1.9F, 0.7F, rgb(0xf0e0c0)},
                                                         {buildGrim, 3.3F, 0.75F, rgb(0x98d040)}}};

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

void drawEnemy(Canvas& canvas, const EnemyModel& model, Mesh& body) {
    const Enemy& enemy = model.enemy();
    const Vec2 spot = model.spot();
    const ThreefoldFrame& frame = canvas.frame;
    const Species& kind = species[std::size_t(enemy.kind)];
    const Bearing& bearing = model.bearing();
    const float emerged = model.emerged();

    body.clear();
    kind.build(body, bearing);
    if (bearing.dying > 0.4F)
        scatter(body, ramp(0.4, 1, bearing.dying), up * kind.height, 0.8F, kind.essence);
    canvas.figures.add(body, model.place(),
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

void drawEnemies(Canvas& canvas, const Figures& figures) {
    Mesh body;
    for (const EnemyModel* enemy : figures.enemies)
        drawEnemy(canvas, *enemy, body);
}

} // namespace golem::art::side
