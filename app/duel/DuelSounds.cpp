#include "app/duel/DuelSounds.h"

#include "app/play/audio/Generated.h"
#include "game/duel/DuelFight.h"
#include "game/duel/fields/LookFields.h"
#include "game/duel/models/LeadIn.h"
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
    case duel::Look::Stone:
        return {Timbre::SlamWindup, Timbre::Silence, Effect::Wave};
    case duel::Look::Fire:
        return {Timbre::RocksWindup, Timbre::WaveRolling, Effect::Flame};
    case duel::Look::Frost:
        return {Timbre::WaveWindup, Timbre::ArmScraping, Effect::Frost};
    case duel::Look::Lightning:
        return {Timbre::BeamWindup, Timbre::BeamBurning, Effect::Thunder};
    case duel::Look::Venom:
        return {Timbre::RocksWindup, Timbre::Silence, Effect::Splash};
    case duel::Look::Blade:
    case duel::Look::SwungArm:
        return {Timbre::SweepWindup, Timbre::ArmScraping, Effect::Sweep};
    case duel::Look::Stampede:
        return {Timbre::ChargeWindup, Timbre::Stampeding, Effect::Charge};
    case duel::Look::Shockwave:
        break;
    }
    return {Timbre::SlamWindup, Timbre::FistsFalling, Effect::Slam};
}

/// A guardian has its own in place of four of the golem's.
Effect inItsMaterial(Effect effect, const Preset& looks) {
    static_assert(int(sound::firstOfGuardians) + int(duel::BodyLook::Titan) * sound::effectsPerGuardian ==
                  int(sound::firstOfThreefold));
    constexpr std::array<Effect, sound::effectsPerGuardian> golems{Effect::Stomp, Effect::SwordHit,
                                                                   Effect::Wave, Effect::Roar};
    const int guardian = int(duel::bodyLookIn(looks)) - 1;
    // The Dancer's own blow is its blade's; the others' is against the floor.
    if (guardian + 1 == int(duel::BodyLook::Dancer) && (effect == Effect::Sweep || effect == Effect::Wave))
        return effect == Effect::Sweep ? Effect::MarbleBlow : effect;
    const auto* found = std::ranges::find(golems, effect);
    if (guardian < 0 || found == golems.end())
        return effect;
    return Effect(int(sound::firstOfGuardians) + guardian * sound::effectsPerGuardian +
                  int(found - golems.begin()));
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
        const duel::Look usual = attacks[event.attack].hits[std::max(event.part, 0)].look;
        return soundsOf(lookIn(fight.preset(), duel::attackName(fight, event), event.part, usual)).impact;
    }
    case EventType::Block:
        return Effect::Block;
    case EventType::Parry:
        return Effect::Parry;
    case EventType::Heal:
        return Effect::Mend;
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
    static_assert(int(duel::ArenaLook::Summit) == int(sound::Tune::Summit));
    const auto tune = sound::Tune(duel::arenaLookIn(runner.looks()));
    if (runner.paused())
        return {.tune = tune};
    if (runner.mode() == FightRunner::Mode::Waiting || runner.leadIn() > 0)
        return {.musicLayers = 1, .tune = tune};
    if (world.over()) {
        const bool calm = world.result == Result::Victory && runner.idleSeconds() > victoryStingSeconds;
        if (runner.hasFinale()) // The dawn's hymn.
            return {.musicLayers = calm ? 3.0F : 0.0F, .tune = sound::Tune::Temple};
        return {.musicLayers = calm ? 1.0F : 0.0F, .tune = tune};
    }

    Ambience ambience{.musicLayers = musicLayersIn(runner.fight()), .tune = tune};
    const Tick now = world.tick - 1;
    const auto follow = [&](sound::Held& held, Timbre timbre, Span span) {
        if (span.covers(now))
            held = {timbre, float((now - span.begin + runner.fraction()) / span.length())};
    };
    follow(ambience.action, Timbre::CoreHumming, world.boss.opening);
    // Of one attack's hits, the warning is that of the next to come.
    const duel::Hazard* next = nullptr;
    const duel::Hazard* live = nullptr;
    for (const duel::Hazard& hazard : world.hazards) {
        if (Span{hazard.shownAt, hazard.flight.begin}.covers(now) &&
            (!next || !hazard.laidOut() || hazard.flight.begin < next->flight.begin))
            next = &hazard;
        live = hazard.flight.covers(now) ? &hazard : live;
    }
    const auto soundsOfHazard = [&](const duel::Hazard& hazard) {
        return soundsOf(lookIn(runner.looks(), duel::tuningOf(runner.fight()).attackNames[hazard.attack],
                               hazard.part, hazard.hit.look));
    };
    if (next)
        follow(ambience.warning, soundsOfHazard(*next).windup, {next->shownAt, next->flight.begin});
    if (live && !world.boss.opening.covers(now))
        follow(ambience.action, soundsOfHazard(*live).flight, live->flight);
    return ambience;
}

std::optional<Cue> DuelSounds::cue(const Event& event, const Fight& fight) const {
    const std::optional<Effect> effect = effectOf(event, fight);
    // The copies of a hit come in quick succession, and would drown all else.
    const duel::Hazard* hazard = event.type == EventType::Impact && duel::plays(fight)
                                     ? duel::worldOf(fight).hazard(event.id)
                                     : nullptr;
    return effect ? Cue{.effect = duel::plays(fight) ? inItsMaterial(*effect, fight.preset()) : *effect,
                        .loudness = hazard && hazard->copy > 0 ? 0.5F : 1}
                  : std::optional<Cue>();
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
        effects.push_back(inItsMaterial(Effect::Stomp, fight.preset()));
    for (const duel::Hazard& hazard : after.hazards) {
        const Tick fistsLand = std::max(hazard.flight.begin, hazard.flight.end - hazard.hit.spreading);
        if (hazard.hit.look == duel::Look::Shockwave && Span{before.tick, after.tick}.covers(fistsLand))
            effects.push_back(Effect::Fists);
    }
    const Span heard{before.tick, after.tick};
    if (heard.covers(after.hero.healing.begin))
        effects.push_back(Effect::Sip);
    if (heard.covers(after.boss.leap.end))
        effects.push_back(Effect::Fists);
    for (const duel::Hazard& spent : after.motion.spent)
        if (spent.bursts() && heard.covers(spent.flight.end) &&
            std::ranges::count(effects, Effect::Rocks) == 0)
            effects.push_back(Effect::Rocks);
    m_heard = after;
    return effects;
}

std::optional<Effect> DuelSounds::leadInEffect(const FightRunner& runner) {
    constexpr double roarsAt = (1 - wakingPeak) * wakingSeconds + 0.1; // Seconds before the end.
    if (runner.leadIn() > roarsAt)
        generated(inItsMaterial(Effect::Roar, runner.looks())); // Its body may have come without its music.
    const bool reached =
        std::exchange(m_leadIn, runner.leadIn()) > roarsAt && m_leadIn <= roarsAt && m_leadIn > readySeconds;
    return reached ? std::optional(inItsMaterial(Effect::Roar, runner.looks())) : std::nullopt;
}

} // namespace golem
