#include "game/duel/analysis/DuelTracks.h"

#include "game/duel/DuelFight.h"

namespace golem {
namespace {

void settlePress(std::vector<Press>& presses, const Event& event, Button button) {
    for (const Press& found : between(presses, event.tick, event.tick))
        if (found.button == button) {
            Press& press = presses[&found - presses.data()];
            press.outcome = event.refusal == Refusal::None ? Press::Outcome::Fired : Press::Outcome::Refused;
            press.refusal = event.refusal;
        }
}

} // namespace

void DuelTracks::begin(std::vector<TrackBar>& bars, const Event& event, Tick delay) {
    endLast(bars, event.tick);
    bars.push_back({{event.tick + delay, event.tick + delay + event.ticks}, event});
}

void DuelTracks::readInput(Tick tick, Input input) {
    for (const HeroAction& action : duel::ruleSet().actions())
        if (input.pressed(action.button) && !action.onRelease)
            presses.push_back(
                {tick, action.button,
                 action.control >= Control::Guard ? Press::Outcome::Fired : Press::Outcome::Deferred});
}

void DuelTracks::read(const Event& event, const Fight& fight) {
    const duel::Tuning& tuning = duel::tuningAt(fight, event.tick);
    follow(heroHealth, event.tick, event.heroHealth, tuning.hero.health);
    follow(bossHealth, event.tick, event.otherHealth, tuning.boss.health);
    switch (event.type) {
    case EventType::Phase:
        if (!phases.empty() && phases.back().event.phase == Phase::Gap) // It went on while nothing fitted.
            phases.back().span.end = event.tick;
        begin(phases, event);
        endLast(openings, event.tick);
        break;
    case EventType::Opening:
        begin(openings, event);
        if (!phases.empty()) // An opening stretches a shorter recovery.
            phases.back().span.end = std::max(phases.back().span.end, event.tick + event.ticks);
        break;
    case EventType::Dodge:
        begin(invulnerability, event, tuning.hero.dodge.startup);
        [[fallthrough]];
    case EventType::DodgeRefused:
        settlePress(presses, event, Button::Dodge);
        break;
    case EventType::Jump:
        settlePress(presses, event, Button::Jump);
        break;
    case EventType::Counter:
        blows.push_back(event);
        [[fallthrough]];
    case EventType::CounterRefused:
    case EventType::Swing:
        settlePress(presses, event, Button::Counter);
        break;
    case EventType::Hit:
    case EventType::Parry:
    case EventType::Block:
    case EventType::Heal:
    case EventType::Evade:
    case EventType::SwordHit:
    case EventType::SwordGlance:
        blows.push_back(event);
        break;
    case EventType::End:
        for (std::vector<TrackBar>* bars : {&phases, &openings, &invulnerability})
            endLast(*bars, event.tick + 1);
        break;
    default:
        break;
    }
}

Span attackAround(const Fight& fight, Tick tick) {
    Span span{0, fight.length()};
    for (const Event& event : fight.events()) {
        if (event.type != EventType::Phase || event.phase != Phase::Windup)
            continue;
        if (event.tick > tick)
            return {span.begin, event.tick};
        span.begin = event.tick;
    }
    return span;
}

} // namespace golem
