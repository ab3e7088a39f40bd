#include "app/duel/DuelSounds.h"

#include "game/duel/DuelFight.h"
#include "game/fight/models/FightRunner.h"

namespace golem {
namespace {

using sound::Effect;
using sound::Timbre;

// Units walked from one footfall to the next, as the poses have them.
constexpr double heroStep = 1.3;
constexpr double bossStep = 1.0;

constexpr double victoryStingSeconds = 4;

struct AttackSounds {
    Timbre windup;
    Timbre flight;
    Effect impact;
};

AttackSounds soundsOf(duel::Look look) {
    switch (look) {
    case duel::Look::GroundWave:
        return {Timbre::WaveWindup, Timbre::WaveRolling, Effect::Wave};
    case duel::Look::Ray:
        return {Timbre::BeamWindup, Timbre::BeamBurning, Effect::Beam};
    case duel::Look::FallingRocks:
        return {Timbre::RocksWindup, Timbre::RocksFalling, Effect::Rocks};
    case duel::Look::SwungArm:
        return {Timbre::SweepWindup, Timbre::ArmScraping, Effect::Sweep};
    case duel::Look::Stampede:
        return {Timbre::ChargeWindup, Timbre::Stampeding, Effect::Charge};
    case duel::Look::Shockwave:
        break;
    }
    return {Timbre::SlamWindup, Timbre::FistsFalling, Effect::Slam};
}

/// Two layers as a fight begins, and all four by its last stage. With no stages to show, health leads.
float musicLayersIn(const Fight& fight) {
    const duel::Boss& boss = duel::worldOf(fight).boss;
    const int lastStage = int(duel::tuningOf(fight).stages.size()) - 1;
    const bool staged = lastStage > 0 && duel::tuningOf(fight).rules.phases;
    const double built = staged ? double(boss.stage) / lastStage : (1 - boss.healthShare()) / 0.8;
    return float(2 + 2 * std::min(built, 1.0));
}

std::optional<Effect> effectOf(const Event& event, const Fight& fight) {
    switch (event.type) {
    case EventType::Phase:
        if (event.phase == Phase::Reel)
            return Effect::Reel;
        return event.phase == Phase::Stun ? std::optional(Effect::Stun) : std::nullopt;
    case EventType::Stage:
        return Effect::Roar;
    case EventType::Dodge:
        return Effect::Roll;
    case EventType::DodgeRefused:
    case EventType::CounterRefused:
        return Effect::Refusal;
    case EventType::Jump:
        return Effect::Jump;
    case EventType::Land:
        return Effect::Land;
    case EventType::Counter:
        return Effect::Crack;
    case EventType::Swing:
        return Effect::Swing;
    case EventType::SwordHit:
        return Effect::SwordHit;
    case EventType::SwordGlance:
        return Effect::Glance;
    case EventType::Impact: {
        const auto& attacks = duel::tuningAt(fight, event.tick).attacks;
        // An earlier listener may have replaced the fight that the event came from.
        if (std::size_t(event.attack) >= attacks.size())
            return std::nullopt;
        return soundsOf(attacks[event.attack].firstHit().look).impact;
    }
    case EventType::Hit:
        return Effect::Hurt;
    case EventType::Opening:
        return Effect::Opening;
    case EventType::OpeningLapsed:
        return Effect::Lapse;
    case EventType::End:
        return event.result == Result::Victory ? Effect::Victory : Effect::Defeat;
    default:
        break;
    }
    return std::nullopt;
}

} // namespace

Ambience DuelSounds::ambience(const FightRunner& runner) const {
    const duel::World& world = duel::worldOf(runner.fight());
    if (runner.paused())
        return {};
    if (runner.mode() == FightRunner::Mode::Waiting)
        return {.musicLayers = 1};
    if (world.over()) {
        const bool calm = world.result == Result::Victory && runner.idleSeconds() > victoryStingSeconds;
        return {.musicLayers = calm ? 1.0F : 0.0F};
    }

    Ambience ambience{.musicLayers = musicLayersIn(runner.fight())};
    const Tick now = world.tick - 1;
    const auto follow = [&](sound::Held& held, Timbre timbre, Span span) {
        if (span.covers(now))
            held = {timbre, float((now - span.begin + runner.fraction()) / span.length())};
    };
    follow(ambience.action, Timbre::CoreHumming, world.boss.opening);
    for (const duel::Hazard& hazard : world.hazards) {
        const AttackSounds sounds = soundsOf(hazard.hit.look);
        follow(ambience.warning, sounds.windup, {hazard.shownAt, hazard.flight.begin});
        follow(ambience.action, sounds.flight, hazard.flight);
    }
    return ambience;
}

std::optional<Cue> DuelSounds::cue(const Event& event, const Fight& fight) const {
    const std::optional<Effect> effect = effectOf(event, fight);
    return effect ? Cue{*effect} : std::optional<Cue>();
}

std::vector<Effect> DuelSounds::contacts(const Fight& fight) {
    const duel::World& before = m_heard;
    const duel::World& after = duel::worldOf(fight);
    std::vector<Effect> effects;
    const int steps = int(after.motion.heroStride / heroStep);
    if (steps > int(before.motion.heroStride / heroStep) && !after.hero.airborne &&
        !after.hero.roll.covers(after.tick))
        effects.push_back(steps % 2 == 0 ? Effect::LeftStep : Effect::RightStep);
    if (int(after.motion.bossStride / bossStep) > int(before.motion.bossStride / bossStep))
        effects.push_back(Effect::Stomp);
    for (const duel::Hazard& hazard : after.hazards) {
        const Tick fistsLand = std::max(hazard.flight.begin, hazard.flight.end - hazard.hit.burst);
        if (hazard.hit.look == duel::Look::Shockwave && Span{before.tick, after.tick}.covers(fistsLand))
            effects.push_back(Effect::Fists);
    }
    m_heard = after;
    return effects;
}

} // namespace golem
