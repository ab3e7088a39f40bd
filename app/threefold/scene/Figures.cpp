#include "app/threefold/scene/Figures.h"

#include "app/threefold/scene/figures/KnightPose.h"

namespace golem {
namespace art::side {
namespace {

using threefold::Enemy;
using threefold::EnemyState;

constexpr double emergeSeconds = 0.4;
constexpr double blowSeconds = 0.38;
/// Degrees by which each kind is turned from the camera: less than 90, so that its face shows.
constexpr std::array<float, threefold::enemyKeys.size()> enemyYaws{52, 82, 66};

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

Vec2 spotOf(const ThreefoldFrame& frame, const Enemy& enemy) {
    return mix(frame.earlier(enemy).position, enemy.position, frame.fraction);
}

} // namespace
} // namespace art::side

using namespace art;

void KnightModel::follow(const ThreefoldFrame& frame) {
    const threefold::Hero& hero = frame.world.hero;
    m_pose = side::knightPoseAt(frame);
    const auto [stance, scale] =
        side::knightStanceAt(frame, hero.state == threefold::HeroState::Mist ? hero.mistFrom : frame.heroAt);
    standAt(stance, scale);
}

void EnemyModel::follow(const side::Canvas& canvas, const threefold::Enemy& enemy) {
    const ThreefoldFrame& frame = canvas.frame;
    m_enemy = enemy;
    m_spot = side::spotOf(frame, enemy);
    m_bearing = side::bearingOf(canvas, enemy);
    m_emerged = burst(0, side::emergeSeconds, frame.age(enemy.born));
    const float recoil = swell(-0.03, 0.05, 0.3, frame.age(enemy.lastHurt));
    const float turned =
        enemy.behindFor > 0 ? smooth(0.3, 1, enemy.behindFor / (frame.tuning.of(enemy.kind).turn + 1.0)) : 0;
    const float yaw = side::enemyYaws[std::size_t(enemy.kind)] * float(enemy.facing) * (1 - 0.55F * turned);
    standAt(placed(at(m_spot), {0, 0, -20 * recoil * float(enemy.pushedToward)}) * placed({}, {0, yaw, 0}),
            {m_emerged * m_emerged, 0.4F + 0.6F * m_emerged, m_emerged * m_emerged});
}

void Figures::follow(const side::Canvas& canvas) {
    knight.follow(canvas.frame);
    enemies.clear();
    for (const threefold::Enemy& enemy : canvas.frame.world.enemies) {
        if (!canvas.sees(side::spotOf(canvas.frame, enemy),
                         float(std::max(2.0, canvas.frame.tuning.of(enemy.kind).attackRadius))))
            continue;
        EnemyModel& model = enemies.size() < m_made.size() ? m_made[enemies.size()] : m_made.emplace_back();
        model.follow(canvas, enemy);
        enemies.push_back(&model);
    }
    // Nearest first, so that what they cover is never shaded.
    std::ranges::stable_sort(enemies, std::greater(),
                             [](const EnemyModel* model) { return model->spot().z; });
}

} // namespace golem
