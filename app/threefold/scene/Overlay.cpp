#include "app/threefold/scene/Overlay.h"

#include "game/threefold/rules/Colliders.h"

#include <QColor>

#include <bit>

namespace golem::art::side {
namespace {

using namespace threefold;

struct Key {
    unsigned colour;
    const char* mark;
    const char* name;
    const char* finds;
};

/// The layers, in the order of their bits, then the radii. The colours stay apart with any colour blindness.
constexpr std::array<Key, 7> keys{{{0x56c8ff, "○", "Hero body", "hurt by enemy blows"},
                                   {0xffffff, "○", "Enemy body", "hurt by the hero's blow"},
                                   {0xd890ff, "○", "Spawner body", "hurt by the hero's blow"},
                                   {0x30e0b0, "●", "Hero blow", "finds enemies, spawners"},
                                   {0xff6a2a, "●", "Enemy blow", "finds the hero"},
                                   {0xf0e442, "- -", "Chase radius", ""},
                                   {0xff6a2a, "- -", "Attack radius", ""}}};
constexpr std::size_t chaseKey = 5;
constexpr std::size_t attackKey = 6;

void draw(Canvas& canvas, const std::optional<Collider>& collider) {
    if (!collider)
        return;
    const Colour colour = rgb(keys[std::countr_zero(unsigned(collider->layer))].colour);
    const Arc round = Arc::onFloor(collider->shape.origin);
    const auto radius = float(collider->shape.outer);
    if (collider->layer >= HeroBlow)
        canvas.overlay.band(round, 0, radius, veil(colour, 0.4F), veil(colour, 0.4F));
    canvas.overlay.ring(round, radius, 0.06F, veil(colour, 1));
}

} // namespace

void drawOverlay(Canvas& canvas) {
    const World& world = canvas.frame.world;
    const Tuning& tuning = canvas.frame.tuning;
    for (const Enemy& enemy : world.enemies) {
        const EnemyTuning& values = tuning.of(enemy.kind);
        if (!enemy.alive() ||
            !canvas.sees(enemy.position, float(std::max(values.chaseRadius, values.attackRadius))))
            continue;
        const Arc round = Arc::onFloor(enemy.position);
        // The radius that it will cross next is the brighter.
        canvas.overlay.dashedRing(
            round, float(values.chaseRadius), 0.04F, 36,
            veil(rgb(keys[chaseKey].colour), enemy.state == EnemyState::Idle ? 0.85F : 0.3F));
        canvas.overlay.dashedRing(round, float(values.attackRadius), 0.04F, 14,
                                  veil(rgb(keys[attackKey].colour), 0.9F));
        draw(canvas, hurtShape(enemy, tuning));
        draw(canvas, hitShape(enemy, tuning, world.tick - 1));
    }
    for (const Spawner& spawner : world.spawners)
        draw(canvas, hurtShape(spawner, tuning));
    draw(canvas, hurtShape(world.hero, tuning));
    draw(canvas, hitShape(world.hero, tuning, world.tick - 1));
}

QVariantList overlayLegend() {
    QVariantList legend;
    for (const Key& key : keys)
        legend.append(QVariantMap{
            {"colour", QColor(key.colour)}, {"mark", key.mark}, {"name", key.name}, {"finds", key.finds}});
    return legend;
}

} // namespace golem::art::side
