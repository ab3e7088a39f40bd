#include "game/duel/players/Observation.h"

#include "game/duel/players/Sandbox.h"
#include "game/duel/rules/Camera.h"

namespace golem::playtest {
namespace {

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

Tick Observation::strikeEnds() const {
    const duel::Boss& boss = m_world.boss;
    return boss.phaseSpan.end + (pose() == Phase::Windup ? boss.attackValues.strike : 0);
}

Tick Observation::nextWarning() const {
    const duel::Boss& boss = m_world.boss;
    const duel::AttackTuning& attack = boss.attackValues;
    switch (pose()) {
    case Phase::Windup:
    case Phase::Strike:
        if (!m_world.hazards.empty() && !m_world.hazards.back().last)
            return now();
        return strikeEnds() +
               (attack.followUps.empty() ? attack.recover + gapTicks(m_tuning, boss.stage) : 0);
    case Phase::Recover:
    case Phase::Stagger:
        return boss.phaseSpan.end + gapTicks(m_tuning, boss.stage);
    case Phase::Reel:
        return boss.phaseSpan.end + stunTicks(m_tuning);
    case Phase::Gap:
        // Nothing shows how much jitter it has drawn.
        if (!boss.waiting)
            return std::max(now(), boss.phaseSpan.begin + gapTicks(m_tuning, boss.stage));
        break;
    case Phase::Stun:
    case Phase::Transition:
        break;
    }
    return boss.waiting && boss.intent.attack == noAttack ? never : boss.phaseSpan.end;
}

int Observation::blowsLeftInOpening() const {
    if (!opening().covers(now()))
        return 0;
    const bool counted = hero().values.offence == duel::Offence::Combo && !m_world.boss.broken;
    return counted ? hero().values.comboHits - m_world.boss.hitsInOpening : duel::maxSwings;
}

double Observation::chipShare() const {
    const bool unhurtable = pose() == Phase::Reel || pose() == Phase::Transition;
    return unhurtable || !swordChips() ? 0 : m_world.boss.values.chipDamage;
}

Following Observation::followingOf(const duel::Hazard& hazard) const {
    const duel::Boss& boss = m_world.boss;
    const duel::AttackTuning& attack = boss.attackValues;
    if (hazard.hit.from == duel::Placement::Hero)
        return {Following::Way::OnHero, hazard.shownAt + 1};
    if (hazard.use != boss.uses || !boss.attacking())
        return {};
    if (!hazard.laidOut()) {
        const bool follows = (attack.walks && hazard.volley == 0) || hazard.hit.tracks;
        return follows ? Following{Following::Way::WithBoss, hazard.flight.begin - hazard.hit.lockOn}
                       : Following();
    }
    const Tick leavesBoss =
        hazard.hit.from == duel::Placement::Boss ? strikeEnds() : std::min(hazard.flight.begin, strikeEnds());
    return {Following::Way::WithBoss,
            attack.strikeTurnRate > 0 ? leavesBoss : strikeEnds() - attack.strike - attack.lockOn,
            leavesBoss};
}

Telegraph Observation::telegraph(int index) const {
    duel::Hazard drawn = asSeen(m_world.hazards[index]);
    const Following following = followingOf(drawn);
    if (following.way == Following::Way::OnHero && following.until > now())
        drawn.origin += -hero().position;
    return {drawn, now(), following};
}

Telegraph Observation::ram() const {
    const duel::Boss& boss = m_world.boss;
    const Span toCome{std::max(boss.advance.begin, now()), boss.advance.end};
    const bool leaps = boss.leap.length() > 0;
    const duel::Hazard body{.hit = {.radius = bossRadius(), .blockable = false},
                            .use = boss.uses,
                            .volley = duel::maxHazardsOfAnAttack - 1,
                            .part = 0,
                            .flight = leaps ? Span{toCome.end, toCome.end + 1} : toCome,
                            .origin = boss.position,
                            .drift = boss.aim * boss.advanceStep,
                            .drifting = toCome};
    return {body, now(), followingOf(body)};
}

Pursuit Observation::pursuit(bool knowsAttack) const {
    const duel::Boss& boss = m_world.boss;
    const duel::AttackTuning& attack = boss.attackValues;
    if (!boss.attacking() || (!attack.laidOut && m_world.hazards.empty()))
        return {};
    Pursuit pursuit{.at = boss.position,
                    .stopDistance = std::max(boss.values.stopDistance, bossRadius()),
                    .turnRate = attack.turnRate != duel::unlimited ? attack.turnRate : boss.values.turnRate};
    if (attack.laidOut) {
        pursuit.aim = boss.aim;
        pursuit.strikeBegins = strikeEnds() - attack.strike;
        pursuit.lock = pursuit.strikeBegins - attack.lockOn;
        pursuit.speed = attack.moveSpeed != duel::unlimited ? attack.moveSpeed : boss.values.moveSpeed;
        pursuit.strikeTurnRate = knowsAttack || pose() == Phase::Strike ? attack.strikeTurnRate : 0;
        if (knowsAttack && attack.advance.stopsOnContact && boss.advanceStep > 0) {
            pursuit.lunge = {std::max(boss.advance.begin, now()), boss.advance.end};
            pursuit.lungeStep = boss.advanceStep;
            pursuit.bodyRadius = bossRadius();
        }
    } else {
        pursuit.aim = m_world.hazards.back().heading;
        pursuit.lock = followingOf(m_world.hazards.back()).until;
        pursuit.speed = attack.walks && pose() == Phase::Windup ? boss.values.moveSpeed : 0;
    }
    return pursuit;
}

bool Observation::attackGoesOn() const {
    return bossAttacks() && std::ranges::any_of(m_world.hazards, [&](const duel::Hazard& hazard) {
               return hazard.use == use() &&
                      (!hazard.last || !hazard.landed || hazard.hit.every != duel::unset);
           });
}

int Observation::useThatLanded() const {
    for (const duel::Hazards* list : {&m_world.hazards, &m_world.motion.spent})
        for (const duel::Hazard& hazard : *list)
            if (hazard.landed && hazard.landsAgain - std::max(hazard.hit.every, 1) == now() - 1)
                return hazard.use;
    return use();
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
    const double crossed = telegraph.speed() > 0 ? distance(telegraph.origin(), feet) : 0;
    for (int units = 0; units <= approachUnits && units <= crossed; ++units)
        if (!screen.shows(feet + toward * units))
            return false;
    return true;
}

Sandbox Observation::sandbox() const {
    duel::World seen = m_world;
    for (duel::Hazard& hazard : seen.hazards)
        hazard = asSeen(hazard);
    return {std::move(seen), m_tuning, m_sight == Sight::Drawn};
}

int Observation::nextAttack() const {
    const duel::Boss& boss = m_world.boss;
    if (m_sight != Sight::TrueShapes || boss.chooses || boss.loop.empty())
        return noAttack;
    return boss.loop[boss.slot + 1 < boss.loop.size() ? boss.slot + 1 : 0];
}

Repertoire Observation::repertoire() const {
    return {m_tuning, m_world.boss.stage, m_sight == Sight::Drawn};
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
