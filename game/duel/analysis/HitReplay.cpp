#include "game/duel/analysis/HitReplay.h"

#include "game/duel/DuelFight.h"
#include "game/duel/rules/Step.h"

namespace golem {
namespace {

/// A press later than this after a hit was no answer to it.
constexpr Tick latestPress = 6 * ticksPerSecond / 10;

/// A change of attacks or patterns restarts the stage, so a replay can cross neither end of this.
Span steadyAround(const Fight& fight, Tick tick) {
    Span steady{-1, longestFight + 1};
    for (const Revision& revision : fight.log().revisions) {
        if (duel::sameStructure(duel::tuningAt(fight, revision.tick - 1),
                                duel::tuningAt(fight, revision.tick)))
            continue;
        if (revision.tick > tick)
            return {steady.begin, revision.tick};
        steady.begin = revision.tick;
    }
    return steady;
}

} // namespace

HitReplay::HitReplay(Fight& fight, const Event& hit)
    : m_fight(fight), m_hitTick(hit.tick), m_begin(hit.tick - furthestShift) {
    const Span steady = steadyAround(fight, hit.tick);
    m_begin = std::min(std::max(m_begin, steady.begin + 1), hit.tick);
    for (fight.seek(m_begin); fight.position() <= hit.tick; fight.replay()) {
        m_worlds.push_back(duel::worldOf(fight));
        m_worlds.back().hero.invincible = true; // A killing blow must not cut the comparison short.
    }
    const duel::World& after = duel::worldOf(fight);
    m_hero = after.hero;

    if (const duel::Hazard* struck = after.hazard(hit.id))
        m_hazard = *struck;
    m_hazard.landed = false; // As it was when it struck, which may have been by its burst.
    if (m_hazard.hit.travel == duel::Travel::Ahead && m_hazard.drifting.end > hit.tick)
        m_hazard.flight.end = hit.tick + 1;

    m_end =
        std::clamp(std::min(m_hazard.flight.end, hit.tick + 4 * furthestShift) + 1, hit.tick + 1, steady.end);
    Events events;
    for (duel::World world = m_worlds.front(); world.tick < m_end && !world.over();) {
        duel::step(world, duel::tuningAt(fight, world.tick), inputOn(world.tick), events);
        for (const Event& event : events)
            if (event.type == EventType::Hit)
                m_hitTicks.push_back(event.tick);
    }
}

std::vector<Tick> HitReplay::pressesOf(Button button) const {
    std::vector<Tick> presses;
    for (Tick tick = m_begin; tick <= m_hitTick + latestPress; ++tick) {
        const auto isNearer = [&](Tick other) { return std::abs(other - tick) < std::abs(m_hitTick - tick); };
        if (inputOn(tick).pressed(button) && std::ranges::none_of(m_hitTicks, isNearer))
            presses.push_back(tick);
    }
    return presses;
}

std::optional<Tick> HitReplay::shiftThatAvoids(Button button, Tick press, int direction) const {
    for (Tick shift = 1; shift <= furthestShift; ++shift) {
        const Tick moved = press + direction * shift;
        if (moved >= m_begin && moved <= m_hitTick && avoidedBy(button, press, moved))
            return shift;
    }
    return std::nullopt;
}

Input HitReplay::inputOn(Tick tick) const {
    const std::vector<Input>& inputs = m_fight.log().inputs;
    return tick < m_fight.length() ? inputs[tick] : Input{inputs.back().right, inputs.back().forward};
}

bool HitReplay::avoidedBy(Button button, Tick from, Tick to) const {
    duel::World world = m_worlds[std::min(from, to) - m_begin];
    auto hitsLeft = std::ranges::count_if(m_hitTicks, [&](Tick tick) { return tick >= world.tick; });
    Events events;
    while (world.tick < m_end && !world.over()) {
        Input input = inputOn(world.tick);
        if (world.tick == from)
            input.presses &= std::uint16_t(~unsigned(button));
        if (world.tick == to)
            input.press(button);
        duel::step(world, duel::tuningAt(m_fight, world.tick), input, events);
        for (const Event& event : events)
            if (event.type == EventType::Hit && (event.tick == m_hitTick || --hitsLeft == 0))
                return false;
    }
    return true;
}

} // namespace golem
