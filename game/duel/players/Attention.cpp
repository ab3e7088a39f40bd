#include "game/duel/players/Attention.h"

#include <algorithm>
#include <cmath>

namespace golem::playtest {
namespace {

constexpr Span lapseLengths{toTicks(0.5), toTicks(2)};
constexpr Tick oneRipple = toTicks(0.5); // Marks that appear within this of each other are taken in as one.
constexpr double awaitedPanic = 0.4;     // What is left of the chance of panic when the attack was expected.
constexpr double restErrorPerSecond =
    2; // The SD of a judged rest, as a share of it, for each second of timing error.

} // namespace

void Attention::clear() {
    m_encounters.clear();
    m_sightings.clear();
    m_newestTelegraph = 0;
    m_lastShown = longAgo;
    m_opening = {};
}

Tick Attention::lapse() {
    return m_humanError.chance(m_skill.lapse) ? lapseLengths.begin + m_humanError.below(lapseLengths.length())
                                              : 0;
}

Encounter& Attention::meetAttack(const Observation& view) {
    const Memory::Recall recall = m_memory.meet(view.attackAsSeen(), view.stageShown());
    const double strangeness = 1 - recall.familiarity;
    const bool awaited = m_humanError.chance(recall.expectation);
    const Tick away = lapse();
    const double timingError = m_skill.cuedTiming + m_skill.rawTiming * strangeness;
    m_lastShown = longAgo;
    return m_encounters.emplace_back(
        Encounter{.use = view.use(),
                  .recall = recall,
                  .began = view.now(),
                  .noticedAt = view.now() + away +
                               m_humanError.reaction(awaited ? m_skill.expected : m_skill.surprised),
                  .lapsed = away > 0,
                  .knowsLayout = m_humanError.chance(recall.layout),
                  .byReflex = m_humanError.chance(m_skill.panic * strangeness * (awaited ? awaitedPanic : 1)),
                  .handedness = m_humanError.chance(0.5) ? 1 : -1,
                  .restSd = timingError * restErrorPerSecond,
                  .restError = m_humanError.timingError(secondsPerTick)});
}

void Attention::meetCues(const Observation& view) {
    const int oldest = view.telegraphCount() > 0 ? view.telegraphId(0) : m_newestTelegraph + 1;
    std::erase_if(m_sightings, [oldest](const Sighting& seen) { return seen.telegraph < oldest; });
    for (int index = 0; index < view.telegraphCount(); ++index)
        if (view.telegraphId(index) > m_newestTelegraph)
            meetTelegraph(view, index);
    if (const Span opening = view.opening(); opening.covers(view.now()) && opening.end != m_opening.end) {
        // An opening that has followed this attack before is awaited as surely as the attack is known.
        const Encounter* last = encounter(view.use());
        const bool known =
            last && view.pose() == Phase::Recover && m_memory.lessons(last->recall.attack).opens;
        const bool awaited =
            m_humanError.chance(std::max(m_memory.meetOpening(), known ? last->recall.layout : 0));
        m_opening = {view.now() + m_humanError.reaction(awaited ? m_skill.expected : m_skill.alert),
                     opening.end};
    }
}

void Attention::meetTelegraph(const Observation& view, int index) {
    m_newestTelegraph = view.telegraphId(index);
    const Encounter* met = encounter(view.telegraphUse(index));
    const Tick shown = view.telegraphShownAt(index);
    Tick noticedAt = met ? met->noticedAt : view.now();
    // One who knows the pose does not wait for the marks that are laid out with it.
    if (met && shown > met->began && !(met->knowsLayout && view.now() == met->began)) {
        if (std::abs(shown - m_lastShown) >= oneRipple) {
            const bool awaited = m_humanError.chance(met->recall.familiarity);
            m_lastShown = shown;
            m_lastDelay = lapse();
            m_lastDelay += m_humanError.reaction(awaited ? m_skill.expected : m_skill.alert);
        }
        noticedAt = std::max(noticedAt, shown + m_lastDelay);
    }
    m_sightings.push_back({m_newestTelegraph, noticedAt});
}

Tick Attention::nextNotice(Tick now) const {
    Tick next = never;
    const auto await = [&](Tick tick) { next = tick > now ? std::min(next, tick) : next; };
    for (const Sighting& seen : m_sightings)
        await(seen.noticedAt);
    for (const Encounter& met : m_encounters)
        await(met.noticedAt);
    return next;
}

Encounter* Attention::encounter(int use) {
    const auto found = std::ranges::find(m_encounters, use, &Encounter::use);
    return found == m_encounters.end() ? nullptr : &*found;
}

std::optional<Encounter> Attention::takeFinished(const Observation& view) {
    for (auto met = m_encounters.begin(); met != m_encounters.end() && met->use != view.use(); ++met) {
        bool goesOn = false;
        for (int index = 0; index < view.telegraphCount() && !goesOn; ++index)
            goesOn = view.telegraphUse(index) == met->use;
        if (!goesOn) {
            const Encounter finished = *met;
            m_encounters.erase(met);
            return finished;
        }
    }
    return {};
}

/// The end of a roll or a jump that is carrying the hero past it.
Tick Attention::sparedUntil(const Observation& view, const Telegraph& telegraph) {
    const duel::Hero& hero = view.hero();
    Tick until = hero.mercy.end;
    if (hero.invulnerable.end <= view.now() && !hero.airborne)
        return until;
    const Defences defences = telegraph.defences();
    const Encounter* met = encounter(telegraph.use());
    if (defences.roll && !(met && m_memory.lessons(met->recall.attack).rollFails))
        until = std::max(until, hero.invulnerable.end);
    const double gravity = hero.values.gravity;
    if (const double squared =
            hero.riseSpeed * hero.riseSpeed + 2 * gravity * (hero.height - defences.jumpHeight);
        hero.airborne && squared > 0)
        until = std::max(until, view.now() + toTicks((hero.riseSpeed + std::sqrt(squared)) / gravity));
    return until;
}

void Attention::foresee(const Observation& view, Forecast& forecast, bool all) {
    const Encounter* present = encounter(view.use());
    const bool knowsLayout = all || (present && present->knowsLayout);
    forecast.begin(view.now(), view.pursuit(knowsLayout));
    const auto add = [&](const Telegraph& telegraph) {
        forecast.add(telegraph, all ? longAgo : sparedUntil(view, telegraph));
    };
    auto seen = m_sightings.begin();
    for (int index = 0; index < view.telegraphCount(); ++index) {
        while (seen != m_sightings.end() && seen->telegraph < view.telegraphId(index))
            ++seen;
        if (all ? view.telegraphUse(index) == view.use()
                : seen != m_sightings.end() && seen->noticedAt <= view.now())
            add(view.telegraph(index));
    }
    if (view.bossRams() && present && (all || present->noticedAt <= view.now()) &&
        (knowsLayout || view.pose() == Phase::Strike))
        add(view.ram());
}

} // namespace golem::playtest
