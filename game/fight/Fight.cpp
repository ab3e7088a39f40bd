#include "game/fight/Fight.h"

#include "game/preset/Compile.h"
#include "game/sim/duel/Step.h"

#include <algorithm>
#include <utility>

namespace golem {
namespace {

/// A seek steps at most this many ticks; an hour's snapshots take about 2 MB.
constexpr Tick snapshotInterval = 10 * ticksPerSecond;

/// How many of `entries`, which rise by tick, lie before `tick`.
template <typename Entry>
std::size_t countBefore(const std::vector<Entry>& entries, Tick tick) {
    return std::size_t(std::ranges::lower_bound(entries, tick, {}, &Entry::tick) - entries.begin());
}

/// Attacks keep their count of uses by name when the list changes.
void carryUsesOver(duel::Boss& boss, const duel::Tuning& before, const duel::Tuning& after) {
    const auto uses = std::exchange(boss.usesByAttack, {});
    for (std::size_t attack = 0; attack < after.attackNames.size(); ++attack) {
        const auto old = std::ranges::find(before.attackNames, after.attackNames[attack]);
        if (old != before.attackNames.end())
            boss.usesByAttack[attack] = uses[old - before.attackNames.begin()];
    }
}

} // namespace

Fight::Fight(FightLog log) : m_log(std::move(log)) {
    for (const Revision& revision : m_log.revisions)
        m_tunings.push_back(compile(revision.preset));
    const std::vector<Input> inputs = std::exchange(m_log.inputs, {});
    begin();
    for (const Input input : inputs)
        record(input);
    // A log can run on past the end of its fight, if it was recorded under other rules.
    m_log.revisions.resize(countBefore(m_log.revisions, length() + 1));
    m_tunings.resize(m_log.revisions.size());
    m_log.invincibility.resize(countBefore(m_log.invincibility, length() + 1));
}

std::span<const Event> Fight::eventsSoFar() const {
    return {m_events.data(), countBefore(m_events, position())};
}

const duel::Tuning& Fight::tuningAt(Tick tick) const {
    return m_tunings[std::max<std::size_t>(countBefore(m_log.revisions, tick + 1), 1) - 1];
}

std::string Fight::attackName(const Event& event) const {
    return event.attack == noAttack ? std::string() : tuningAt(event.tick).attackNames[event.attack];
}

const Events& Fight::play(Input input) {
    if (!atEnd())
        cut();
    record(input);
    return m_tickEvents;
}

const Events& Fight::replay() {
    m_tickEvents.clear();
    if (!atEnd())
        simulate(m_log.inputs[position()]);
    return m_tickEvents;
}

void Fight::seek(Tick tick) {
    tick = std::clamp(tick, 0, length());
    const duel::World& snapshot = m_snapshots[tick / snapshotInterval];
    if (tick < position() || snapshot.tick > position())
        m_world = snapshot;
    while (position() < tick)
        replay();
}

void Fight::cut() {
    dropPlayedTicks();
    m_log.revisions.resize(std::max<std::size_t>(countBefore(m_log.revisions, position()), 1));
    m_tunings.resize(m_log.revisions.size());
    m_log.invincibility.resize(countBefore(m_log.invincibility, position()));
}

void Fight::revise(const Preset& preset) {
    duel::Tuning tuning = compile(preset);
    if (!atEnd())
        cut();
    if (m_log.revisions.back().tick == position()) {
        m_log.revisions.pop_back();
        m_tunings.pop_back();
    }
    // The rules have not yet read an edit made in this same phase, so a drag needs only its last value.
    const bool unread =
        m_log.revisions.size() > 1 && m_log.revisions.back().tick > m_world.boss.phaseSpan.begin;
    if (unread && duel::sameStructure(m_tunings.back(), tuning)) {
        m_log.revisions.back().preset = preset;
        m_tunings.back() = std::move(tuning);
    } else if (m_log.revisions.empty() || m_log.revisions.back().preset != preset) {
        m_log.revisions.push_back({position(), preset});
        m_tunings.push_back(std::move(tuning));
    }
    if (position() == 0)
        begin();
}

void Fight::setInvincible(bool on) {
    if (!atEnd())
        cut();
    m_log.invincibility.resize(countBefore(m_log.invincibility, position()));
    if (on != m_world.hero.invincible)
        m_log.invincibility.push_back({position(), on});
}

void Fight::begin() {
    duel::Tuning tuning = m_tunings.front();
    if (m_log.start)
        tuning.boss.startHealth = m_log.start->bossHealthShare;
    m_world = duel::newWorld(tuning, m_log.seed, m_log.timeLimit);
    if (m_log.start)
        duel::restartStage(m_world, tuning, m_log.start->slot);
    m_snapshots = {m_world};
}

void Fight::simulate(Input input) {
    const Tick now = position();
    const duel::Tuning& before = tuning();
    const duel::Tuning& current = tuningAt(now);
    if (&before != &current && !duel::sameStructure(before, current)) {
        carryUsesOver(m_world.boss, before, current);
        duel::restartStage(m_world, current);
    }
    if (const std::size_t changes = countBefore(m_log.invincibility, now + 1); changes > 0)
        m_world.hero.invincible = m_log.invincibility[changes - 1].on;
    duel::step(m_world, current, input, m_tickEvents);
}

void Fight::record(Input input) {
    m_tickEvents.clear();
    if (m_world.over())
        return;
    m_log.inputs.push_back(input);
    simulate(input);
    m_events.insert(m_events.end(), m_tickEvents.begin(), m_tickEvents.end());
    if (position() % snapshotInterval == 0)
        m_snapshots.push_back(m_world);
}

void Fight::dropPlayedTicks() {
    m_log.inputs.resize(position());
    m_events.resize(countBefore(m_events, position()));
    m_snapshots.resize(position() / snapshotInterval + 1);
}

} // namespace golem
