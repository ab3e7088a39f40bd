#include "game/duel/lab/Story.h"

#include "game/duel/DuelFight.h"
#include "game/duel/lab/Words.h"
#include "game/duel/players/Observation.h"
#include "game/fight/Fight.h"

#include <algorithm>
#include <utility>

namespace golem::lab {
namespace {

using Kind = Beat::Kind;
using enum Caption::Tone;

/// A windup or a jump is not worth covering a caption that is younger than this.
constexpr Tick readingTime = toTicks(1.5);

constexpr char toLower = 'a' - 'A';

bool isLower(char letter) {
    return letter >= 'a' && letter <= 'z';
}

/// "twinBeam" as "twin beam".
std::string spoken(const std::string& name) {
    std::string words;
    for (std::size_t at = 0; at < name.size(); ++at)
        if (at > 0 && isLower(name[at - 1]) && name[at] >= 'A' && name[at] <= 'Z' && isLower(name[at + 1]))
            words += {' ', char(name[at] + toLower)};
        else
            words += name[at];
    return words;
}

std::string capitalised(std::string text) {
    if (isLower(text[0]))
        text[0] = char(text[0] - toLower);
    return text;
}

bool hitsClearOfItsDrawing(const Event& hit, const duel::World& world) {
    const duel::Hazard* found = world.hazard(hit.id);
    if (!found)
        return false;
    const duel::Hazard& hazard = *found;
    const duel::Shapes drawn = hazard.drawnShapes(hit.tick);
    return hazard.hitScale > 1 && std::none_of(drawn.begin(), drawn.end(), [&](const Shape& shape) {
               return shape.contains(hit.heroAt);
           });
}

} // namespace

void Story::note(const Event& event, const Fight& fight) {
    switch (event.type) {
    case EventType::Phase:
        notePhase(event, fight);
        break;
    case EventType::Impact:
        noteLaunch(event, fight);
        break;
    case EventType::Jump:
    case EventType::Dodge:
        noteAnswer(event);
        break;
    case EventType::Hit:
    case EventType::Block:
    case EventType::Evade:
        judgeAttack(event, fight);
        break;
    case EventType::Opening:
        begin(Kind::Opening, event);
        say(event.tick, "The core is exposed for " + lengthText(event.ticks));
        break;
    case EventType::Counter:
    case EventType::SwordHit:
        noteBlow(event, fight);
        break;
    case EventType::OpeningLapsed:
        if (Beat* opening = latest(Kind::Opening); opening && opening->blows == 0) {
            opening->judgedAt = event.tick;
            say(event.tick, "The opening closes: no hit lands", Bad);
        }
        break;
    case EventType::End:
        m_ending = event.result == Result::Victory  ? "Victory"
                   : event.result == Result::Defeat ? "Defeat"
                                                    : "Undecided";
        m_ending += " after " + wholeSecondsText(event.tick);
        say(event.tick, m_ending, event.result == Result::Victory ? Good : Bad);
        break;
    default:
        break;
    }
}

Caption Story::captionBefore(Tick position) const {
    const auto next = std::ranges::lower_bound(m_captions, position, {}, &Caption::tick);
    return next == m_captions.begin() ? Caption() : *std::prev(next);
}

const Beat* Story::lastTime(const Beat& attack) const {
    const auto found = std::find_if(m_beats.rbegin(), m_beats.rend(), [&](const Beat& beat) {
        return beat.kind == Kind::Attack && beat.span.begin < attack.span.begin &&
               beat.stage == attack.stage && beat.slot == attack.slot;
    });
    return found == m_beats.rend() ? nullptr : &*found;
}

std::string Story::tally() const {
    int met = 0;
    int dodged = 0;
    for (const Beat& beat : m_beats)
        if (beat.kind == Kind::Attack && beat.judgedAt) {
            ++met;
            dodged += beat.wentWell() ? 1 : 0;
        }
    if (met == 0)
        return m_ending;
    return (m_ending.empty() ? "" : m_ending + " · ") + std::to_string(dodged) + " of " +
           counted(met, "attack") + " dodged";
}

void Story::notePhase(const Event& event, const Fight& fight) {
    const Phase before = std::exchange(m_phase, event.phase);
    if (event.phase == Phase::Windup || (event.phase == Phase::Strike && before != Phase::Windup)) {
        beginAttack(event, fight);
    } else if (event.phase == Phase::Gap) {
        begin(Kind::Gap, event);
        if (const Beat* attack = latest(Kind::Attack); attack && m_focus == Focus::Gaps) {
            const Caption outcome = captionBefore(event.tick + 1);
            say(event.tick, outcome.text + ", then a " + lengthText(event.ticks) + " gap", outcome.tone);
        }
    } else if (event.phase == Phase::Reel || event.phase == Phase::Stagger) {
        begin(Kind::Reel, event);
        if (event.phase == Phase::Reel && m_focus == Focus::Outcomes)
            say(event.tick, "The loop ends, and the golem reels away");
    } else if (event.phase == Phase::Transition) {
        begin(Kind::Transition, event);
        const std::string passed = std::exchange(m_passed, {});
        say(event.tick,
            (passed.empty() ? "A" : passed + ": a") + " pause, and PHASE " + std::to_string(event.stage + 1),
            Good);
    }
}

void Story::beginAttack(const Event& event, const Fight& fight) {
    const Beat* previous = latest(Kind::Attack);
    const std::string name = spoken(duel::attackName(fight, event));
    const bool again = previous != nullptr && previous->name == name;
    const bool announced = !m_beats.empty() && m_beats.back().kind == Kind::Transition;
    const duel::AttackTuning values = attackIn(duel::tuningOf(fight), event.attack, event.stage);

    Beat& attack = begin(Kind::Attack, event);
    attack.name = name;
    attack.seen = duel::worldOf(fight).boss.usesByAttack[event.attack] - 1;
    attack.slot = duel::worldOf(fight).boss.slot;
    attack.planned += event.phase == Phase::Windup ? values.strike : 0;
    attack.span.end = event.tick + attack.planned + values.recover;
    if (const std::string passed = std::exchange(m_passed, {}); !passed.empty() && again)
        say(event.tick, passed + ": the same " + name + " comes again", Bad);
    else if (announced)
        say(event.tick, "The new phase opens with " + name, Good);
    else if (m_focus == Focus::Order && lastTime(attack))
        say(event.tick, orderOf(attack));
    else if (m_captions.empty() || event.tick - m_captions.back().tick >= readingTime)
        say(event.tick, "The golem winds up: " + name);
}

void Story::noteLaunch(const Event& event, const Fight& fight) {
    Beat* attack = latest(Kind::Attack);
    const duel::Tuning& tuning = duel::tuningOf(fight);
    const playtest::Observation view(duel::worldOf(fight), tuning);
    if (!attack || tuning.rules.fairArena ||
        tuning.attacks[event.attack].firstHit().travel != duel::Travel::Outward ||
        view.telegraphCount() == 0 || view.showsApproach(view.telegraph(0)))
        return;
    attack->hidden = true;
    say(event.tick, "The wave hides under the panel");
}

void Story::noteAnswer(const Event& event) {
    const Caption shown = captionBefore(event.tick + 1);
    if (m_focus != Focus::Outcomes || m_beats.empty() ||
        (shown.tone != Plain && event.tick - shown.tick < readingTime))
        return;
    if (const Beat& attack = m_beats.back();
        attack.kind == Kind::Attack && !attack.judgedAt && !attack.hidden)
        say(event.tick,
            (event.type == EventType::Jump ? "A jump, to meet the " : "A roll, to meet the ") + attack.name);
}

void Story::judgeAttack(const Event& event, const Fight& fight) {
    // With no recovery and no gap, the next attack has begun by the tick on which this one is judged.
    const std::string name = spoken(duel::attackName(fight, event));
    const auto attack = std::find_if(m_beats.rbegin(), m_beats.rend(), [&](const Beat& beat) {
        return beat.kind == Kind::Attack && beat.name == name && beat.seen == event.seen;
    });
    if (attack == m_beats.rend())
        return;
    const bool hit = event.type == EventType::Hit;
    attack->judgedAt = attack->judgedAt.value_or(event.tick);
    attack->blows += hit ? 1 : 0;
    attack->damage += event.damage;
    attack->wide = attack->wide || (hit && hitsClearOfItsDrawing(event, duel::worldOf(fight)));

    std::string text =
        hit ? "Hit by " + attack->name
            : capitalised(attack->name) + (event.type == EventType::Block ? " blocked" : " dodged");
    if (attack->wide)
        text = "The " + attack->name + " hits a hero clear of its drawing";
    else if (hit && attack->hidden)
        text = "The wave hides under the panel, and hits";
    else if (m_focus == Focus::Order && lastTime(*attack))
        text = orderOf(*attack) + (hit ? ": hit" : ": dodged");
    say(event.tick, text, hit ? Bad : Good);
}

void Story::noteBlow(const Event& event, const Fight& fight) {
    const duel::Tuning& tuning = duel::tuningOf(fight);
    const int stage = duel::stageAt(tuning, event.otherHealth / tuning.boss.health);
    if (stage > duel::stageAt(tuning, (event.otherHealth + event.damage) / tuning.boss.health))
        m_passed = "Health passes " + playtest::percentText(tuning.stages[stage].threshold);

    Beat* opening = latest(Kind::Opening);
    if (!opening || event.tick > opening->span.end)
        return; // A chip, outside any opening.
    opening->judgedAt = opening->judgedAt.value_or(event.tick);
    opening->damage += event.damage;
    const std::string what =
        ++opening->blows == tuning.hero.comboHits ? "A full combo" : counted(opening->blows, "hit");
    say(event.tick,
        (event.type == EventType::Counter ? "A counter" : what) + ": " + damageText(opening->damage), Good);
}

Beat& Story::begin(Kind kind, const Event& event) {
    if (!m_beats.empty())
        m_beats.back().span.end = std::min(m_beats.back().span.end, event.tick);
    return m_beats.emplace_back(Beat{.kind = kind,
                                     .span = {event.tick, event.tick + event.ticks},
                                     .planned = event.ticks,
                                     .stage = event.stage});
}

Beat* Story::latest(Kind kind) {
    const auto found = std::ranges::find(m_beats.rbegin(), m_beats.rend(), kind, &Beat::kind);
    return found == m_beats.rend() ? nullptr : &*found;
}

std::string Story::orderOf(const Beat& attack) const {
    const std::string& before = lastTime(attack)->name;
    return capitalised(attack.name) +
           (before == attack.name ? ", as in the last loop" : ", where the last loop had " + before);
}

void Story::say(Tick tick, std::string text, Caption::Tone tone) {
    m_captions.push_back({tick, std::move(text), tone});
}

} // namespace golem::lab
