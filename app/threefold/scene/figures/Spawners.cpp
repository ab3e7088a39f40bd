#include "app/threefold/scene/figures/Spawners.h"

#include "app/play/scene/shapes/Carving.h"

namespace golem::art::side {
namespace {

using namespace threefold;

constexpr Point heart(0, 1.45F, 0.62F);
constexpr double fallSeconds = 0.55;

struct Chunk {
    Mesh mesh;
    Point home;
    Point degrees;
    float holdsTo = 0; ///< The share of health at which it falls.
};

using Chunks = std::vector<Chunk>;

Mesh slab(Point halfSize, unsigned colour, Dice& dice) {
    return Carving::block(halfSize, 0.04F, dice).weathered(rgb(colour), 0, dice);
}

Mesh pane(float halfWidth, float halfHeight, Point centre, Paint paint) {
    const Point across(halfWidth, 0, 0);
    const Point rise = up * halfHeight;
    return leaf(
        {centre - across - rise, centre + across - rise, centre + across + rise, centre - across + rise},
        paint);
}

Chunks buildTelevisions() {
    Dice dice(3);
    const auto set = [&](float size, unsigned screen) {
        Mesh mesh = Carving::box(Point(1.2F, 0.9F, 0.9F) * size).weathered(rgb(0x77708c), 0, dice);
        mesh.add(pane(0.88F * size, 0.7F * size, Point(-0.16F, 0, 0.93F) * size, {rgb(screen), 1}));
        mesh.add(pane(0.88F * size, 0.09F * size, Point(-0.16F, dice.about(0.5F), 0.96F) * size,
                      {rgb(screen) * 0.7F, 1}));
        mesh.add(pane(0.1F * size, 0.4F * size, Point(0.95F, 0.2F, 0.93F) * size, {rgb(0x242038)}));
        return mesh;
    };
    Mesh top = set(0.3F, 0xc8d8e8);
    for (const float side : {-0.4F, 0.3F})
        top.add(rods({up * 0.25F, {side, 0.95F, 0}}, 0.03F, 0.015F, {rgb(0xc0c0d8)}, 3));
    return {{set(0.62F, 0x200818), {0.08F, 1.42F, 0}, {0, 0, 3}},
            {set(0.46F, 0x8098c0), {-0.55F, 0.42F, 0.1F}, {0, 14, 0}},
            {set(0.46F, 0x485880), {0.58F, 0.42F, 0}, {0, -16, 0}},
            {set(0.27F, 0x98b8d0), {-0.95F, 1.12F, 0.25F}, {0, 24, 12}, 0.5F},
            {set(0.34F, 0x7088b8), {0.42F, 2.32F, 0}, {0, -20, -7}, 0.25F},
            {top, {-0.38F, 2.28F, 0}, {0, 16, 9}, 0.75F}};
}

Chunks buildTomb() {
    Dice dice(5);
    constexpr unsigned stone = 0x48707c;
    const auto tusk = [](float side) {
        return rods(curve({}, {0.9F * side, 0.5F, 0}, {0.35F * side, 1.5F, 0}, 4), 0.2F, 0, {rgb(0xf0e4cc)});
    };
    Mesh door = slab({0.55F, 0.85F, 0.3F}, 0x2c4454, dice);
    door.add(pane(0.42F, 0.72F, {0, 0, 0.33F}, {rgb(0x200818), 1}));
    return {{slab({1, 0.22F, 0.7F}, stone, dice), up * 0.2F},
            {door, up * 1.25F},
            {slab({0.2F, 0.85F, 0.42F}, stone, dice), {-0.68F, 1.25F, 0}, {0, 0, -5}},
            {slab({0.2F, 0.85F, 0.42F}, stone, dice), {0.68F, 1.25F, 0}, {0, 0, 5}},
            {lathe(4, {{-0.15F, 1.05F, 0.6F}, {0.1F, 1, 0.55F}, {0.85F}}, {rgb(0x649098)}),
             up * 2.25F,
             {},
             0.25F},
            {tusk(-1), {-0.7F, 1.8F, 0.1F}, {}, 0.5F},
            {tusk(1), {0.7F, 1.8F, 0.1F}, {}, 0.75F}};
}

Chunks buildWardrobe() {
    Dice dice(7);
    constexpr unsigned wood = 0x3c5c80;
    Mesh inside = slab({0.78F, 1.05F, 0.42F}, wood, dice);
    inside.add(pane(0.64F, 0.9F, {0, 0, 0.44F}, {rgb(0x200818), 1}));
    for (int tooth = -2; tooth <= 2; ++tooth) {
        for (const float jaw : {-1.0F, 1.0F}) {
            const Point root(0.25F * float(tooth), 0.9F * jaw, 0.47F);
            inside.add(leaf({root - Point(0.12F, 0, 0), root + Point(0.12F, 0, 0),
                             root - up * jaw * (tooth % 2 ? 0.42F : 0.26F)},
                            {rgb(0xf8ecd0), 0.5F}));
        }
    }
    Mesh door = slab({0.34F, 0.95F, 0.05F}, 0x5480a4, dice);
    door.add(pane(0.2F, 0.72F, {0, 0, 0.06F}, {rgb(wood)}));
    return {{slab({0.88F, 0.18F, 0.5F}, 0x2c3c58, dice), up * 0.18F},
            {inside, up * 1.4F},
            {lathe(4, {{-0.1F, 1.15F, 0.7F}, {0.08F, 1.2F, 0.72F}, {0.5F}}, {rgb(wood)}),
             up * 2.55F,
             {0, 0, -4},
             0.25F},
            {door, {-1.02F, 1.4F, 0.62F}, {0, 36, 5}, 0.5F},
            {door, {1.02F, 1.35F, 0.62F}, {0, -36, -9}, 0.75F}};
}

/// The tick on which a spawner's health first fell to `share`.
Tick fellOn(const ThreefoldFrame& frame, int index, double share) {
    const double health = share * frame.world.spawners[index].fullHealth;
    for (const Event& event : frame.recent(fallSeconds))
        if (event.type == EventType::SpawnerHit && event.id == index && event.otherHealth <= health &&
            event.otherHealth + event.damage > health)
            return event.tick;
    return longAgo;
}

void drawBody(Canvas& canvas, int index) {
    static const std::array bodies{buildTelevisions(), buildTomb(), buildWardrobe()};
    const ThreefoldFrame& frame = canvas.frame;
    const Spawner& spawner = frame.world.spawners[index];
    const double struck = frame.age(spawner.lastHurt);
    const float shudder = canvas.style.calm ? 0 : 5 * wave(struck * 7) * smooth(0.3, 0, struck);
    const float heave = 0.1F * swell(0, 0.08, 0.4, frame.age(spawner.lastSpawn));
    const auto damage = float(1 - spawner.healthShare());
    Dice dice(index);
    for (const Chunk& chunk : bodies[std::size_t(frame.level.scenery)]) {
        const Point rubble(chunk.home.x() * 0.9F + dice.about(0.6F), 0.08F, dice.between(-0.9F, 0.2F));
        const Point lying(dice.between(-100, -60), dice.about(60), dice.about(25));
        const Point askew = dice.inBox(9) * damage;
        const float fallen = spawner.healthShare() > chunk.holdsTo
                                 ? 0
                                 : ramp(0, fallSeconds, frame.age(fellOn(frame, index, chunk.holdsTo)));
        const QMatrix4x4 whole =
            scaled(placed(at(spawner.position), {0, 0, shudder * (1 - fallen)}), 1 + heave);
        const Point spot = blend(chunk.home, rubble, fallen) + up * 3 * fallen * (1 - fallen);
        const Tint tint = fallen > 0 ? Tint{rgb(0x282038), 0.6F * fallen} : canvas.flash(spawner.lastHurt);
        canvas.figures.add(
            chunk.mesh,
            whole * scaled(placed(spot, blend(chunk.degrees + askew, lying, fallen)), 1 - 0.45F * fallen),
            {tint.colour, tint.amount * (fallen > 0 ? 1 : 0.5F)});
    }
}

/// An eye that widens as the next enemy nears, in cracks that spread with damage.
void drawHeart(Canvas& canvas, int index) {
    const Spawner& spawner = canvas.frame.world.spawners[index];
    const Colour danger = canvas.style.palette.danger;
    const Point centre = at(spawner.position) + heart;
    const float due = ramp(0, canvas.frame.level.spawners[index].interval, spawner.waited);
    const float open = 0.18F + 0.12F * due + 0.015F * wave(canvas.seconds());
    Polygon lids = curve({-0.55F, 0, 0}, up * -2 * open, {0.55F, 0, 0}, 4);
    for (int corner = 1; corner < 4; ++corner)
        lids.push_back(-lids[corner]);
    Mesh eye;
    eye.addFace(lids, {rgb(0xffe0d0), 1});
    const Point gaze(0.14F * float(std::tanh(canvas.frame.heroAt.x - spawner.position.x)), 0, 0.02F);
    const QMatrix4x4 iris = placed(gaze, {90, 0, 0});
    eye.add(lathe(8, {{0, 0.24F, open}}, {danger, 1}), iris);
    eye.add(lathe(4, {{0.02F, 0.08F, open}}, {rgb(0x200818), 1}), iris);
    canvas.figures.add(eye, placed(centre));
    canvas.brush.spot(centre + Point(0, 0, 0.3F), 0.85F, light(danger, 0.12F + 0.2F * due));

    Dice dice(index + 20);
    for (int crack = 0; crack < int(9 * (1 - spawner.healthShare()) + 0.9); ++crack) {
        const Point way(wave(crack * 0.382), wave(crack * 0.382 + 0.25), 0);
        const Point bend = centre + way * 0.7F + Point(dice.about(0.15F), dice.about(0.15F), 0.1F);
        canvas.brush.streak(centre + way * 0.42F, bend, 0.05F, light(white), light(danger, 1.5F));
        canvas.brush.streak(bend, centre + way * dice.between(0.9F, 1.2F), 0.04F, light(danger, 1.5F),
                            light(danger, 0.5F));
    }
    canvas.brush.dashedRing({at(spawner.position, markHeight), float(std::fmod(canvas.seconds() * 0.04, 1))},
                            float(canvas.frame.tuning.spawnerRadius) + 0.45F, 0.08F, 9, veil(danger, 0.8F));
    canvas.healthBar(at(spawner.position, 3.55), 0.85F, spawner.healthShare());
}

} // namespace

void drawSpawners(Canvas& canvas) {
    for (int index = 0; index < int(canvas.frame.world.spawners.size()); ++index) {
        const Spawner& spawner = canvas.frame.world.spawners[index];
        if (!canvas.sees(spawner.position, 4))
            continue;
        const Colour danger = canvas.style.palette.danger;
        const Point centre = at(spawner.position) + heart;
        const double struck = canvas.frame.age(spawner.lastHurt);
        canvas.shadow(at(spawner.position), 1.15F);
        drawBody(canvas, index);
        canvas.sparks(centre, struck, spawner.lastHurt, spawner.standing() ? 1.6F : 3.6F,
                      canvas.style.palette.opening);
        if (spawner.standing()) {
            drawHeart(canvas, index);
            canvas.puffs(centre - up, canvas.frame.age(spawner.lastSpawn) * 1.4, spawner.lastSpawn, 1.2F,
                         danger * 0.55F);
        } else if (struck < 1.4) {
            canvas.puffs(centre - up * 0.6F, struck / 1.4, index, 2.4F, rgb(0x70607c));
            canvas.brush.ring(Arc::onFloor(spawner.position), 1 + 2.6F * burst(0, 0.7, struck), 0.16F,
                              light(canvas.style.palette.opening, smooth(0.7, 0.1, struck)));
        }
    }
}

} // namespace golem::art::side
