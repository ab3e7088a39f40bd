#include "game/duel/players/Observation.h"

#include "game/duel/rules/Camera.h"

namespace golem::playtest {
namespace {

constexpr double outpaced = 0.3; // A boss with under this share of the hero's speed is simply left behind.
constexpr int approachUnits = 4; // How far out an attack counts as nearing the hero.

/// Framing the camera costs several ticks' time, so one is made only when a telegraph is studied.
class Screen {
public:
    Screen(const duel::World& world, const duel::Tuning& tuning)
        : m_camera(duel::cameraFor(world, tuning)), m_fairArena(tuning.rules.fairArena) {}

    bool shows(Vec2 spot) const { return m_hud.shows(m_camera.project(above(spot, 0)), m_fairArena); }

private:
    duel::Camera m_camera;
    HudLayout m_hud;
    bool m_fairArena;
};

} // namespace

Telegraph Observation::telegraph(int index) const {
    const duel::Hazard drawn = asSeen(m_world.hazards[index]);
    const duel::Boss& boss = m_world.boss;
    if (drawn.hit.from == duel::Placement::Hero)
        return Telegraph(drawn, drawn.shownAt);
    if (drawn.laidOut()) {
        const bool aiming = drawn.use == boss.uses && boss.phase == Phase::Windup;
        return Telegraph(drawn, aiming ? boss.phaseSpan.end - drawn.hit.lockOn : longAgo);
    }
    const bool chases = boss.attackValues.walks && drawn.volley == 0 &&
                        boss.values.moveSpeed > outpaced * hero().values.moveSpeed;
    return Telegraph(drawn, chases || drawn.hit.tracks ? drawn.flight.begin - drawn.hit.lockOn : longAgo);
}

duel::AttackTuning Observation::attackAsSeen() const {
    duel::AttackTuning seen = m_world.boss.attackValues;
    seen.recover = seen.opening = 0;
    seen.opens = false;
    seen.followUps.clear();
    for (duel::Hit& hit : seen.hits) {
        hit.damage = hit.knockback = hit.stun = 0;
        hit.rollAvoids = true;
        if (m_sight == Sight::Drawn)
            hit.unfairHitScale = 1;
    }
    return seen;
}

bool Observation::showsApproach(const Telegraph& telegraph) const {
    const Screen screen(m_world, m_tuning);
    const Vec2 feet = hero().position;
    const Vec2 toward = direction(telegraph.origin() - feet, {});
    const double crossed = telegraph.travels() ? distance(telegraph.origin(), feet) : 0;
    for (int units = 0; units <= approachUnits && units <= crossed; ++units)
        if (!screen.shows(feet + toward * units))
            return false;
    return true;
}

Sandbox Observation::sandbox() const {
    Sandbox sandbox{m_world};
    duel::World& world = sandbox.world;
    world.timeLimit = 2 * longestFight;
    world.patternRandom = world.hazardRandom = world.gapRandom = {};
    world.motion.spent.clear();
    world.hero.invincible = true;
    for (duel::Hazard& hazard : world.hazards)
        hazard = asSeen(hazard);

    duel::Boss& boss = world.boss;
    boss.attack = boss.stage = boss.slot = 0;
    boss.loop = {};
    boss.loop.add(0);
    boss.attackValues.recover = longestFight;
    boss.attackValues.followUps.clear();
    boss.chooses = false;
    boss.intent = {};
    // Whatever it is doing between attacks, it goes on with.
    if (!boss.attacking() && boss.phase != Phase::Recover)
        boss.phaseSpan.end = boss.phase == Phase::Reel ? boss.phaseSpan.end : 2 * longestFight;

    duel::Tuning& tuning = sandbox.tuning;
    tuning.arenaRadius = world.arenaRadius;
    tuning.hero = world.hero.values;
    tuning.boss = boss.values;
    tuning.boss.gapSeconds = toSeconds(longestFight);
    tuning.punish.duration = longestFight;
    tuning.attacks = {boss.attackValues};
    tuning.stages = {{.pattern = {0}}};
    tuning.rules.fairArena = m_sight == Sight::Drawn || m_tuning.rules.fairArena;
    return sandbox;
}

bool Observation::bossIsHarmless() const {
    const duel::Boss& boss = m_world.boss;
    return boss.attackValues.laidOut && !bossRams() &&
           (pose() == Phase::Strike || (pose() == Phase::Windup && boss.attackValues.hits.empty())) &&
           std::ranges::none_of(m_world.hazards, [](const duel::Hazard& hazard) {
               return hazard.hit.from == duel::Placement::Boss;
           });
}

duel::Hazard Observation::asSeen(const duel::Hazard& hazard) const {
    duel::Hazard seen = hazard;
    seen.attack = 0;
    seen.gap = hero().position;
    if (m_sight == Sight::TrueShapes)
        return seen;
    seen.hitScale = seen.hit.unfairHitScale = 1;
    if (!seen.spots.empty()) {
        const Screen screen(m_world, m_tuning);
        seen.spots.removeIf([&](Vec2 spot) {
            const Vec2 nearestRim = spot + limited(hero().position - spot, seen.hit.radius);
            return !screen.shows(nearestRim) && !screen.shows(spot);
        });
    }
    return seen;
}

} // namespace golem::playtest
