#include "game/fight/Fight.h"

#include <algorithm>
#include <utility>

namespace golem {
namespace {

/// A seek steps at most this many ticks; an hour's snapshots take about 2 MB, or 3 MB in Threefold.
constexpr Tick snapshotInterval = 10 * ticksPerSecond;

/// How many of `entries`, which rise by tick, lie before `tick`.
template <typename Entry>
std::size_t countBefore(const std::vector<Entry>& entries, Tick tick) {
    return std::size_t(std::ranges::lower_bound(entries, tick, {}, &Entry::tick) - entries.begin());
}

} // namespace

Fight::Fight(FightLog log)
    : m_log(std::move(log)), m_ruleSet(&ruleSetOf(m_log.revisions.front().preset)),
      m_simulation(m_ruleSet->newSimulation()) {
    for (const Revision& revision : m_log.revisions)
        m_simulation->addTuning(m_ruleSet->compile(revision.preset));
    m_simulation->begin(m_log);
    for (const Input input : std::exchange(m_log.inputs, {}))
        record(input);
    // A log can run on past the end of its fight, if it was recorded under other rules.
    keepRevisions(countBefore(m_log.revisions, length() + 1));
    m_log.invincibility.resize(countBefore(m_log.invincibility, length() + 1));
}

Fight::Fight(const Fight& other)
    : m_log(other.m_log), m_ruleSet(other.m_ruleSet), m_events(other.m_events),
      m_simulation(other.m_simulation->copy()) {}

Fight::Fight(Fight&& other) noexcept = default;
Fight::~Fight() = default;

Fight& Fight::operator=(Fight other) noexcept {
    std::swap(m_log, other.m_log);
    std::swap(m_ruleSet, other.m_ruleSet);
    std::swap(m_events, other.m_events);
    std::swap(m_simulation, other.m_simulation);
    return *this;
}

std::span<const Event> Fight::eventsSoFar() const {
    return {m_events.data(), countBefore(m_events, position())};
}

std::size_t Fight::revisionAt(Tick tick) const {
    return std::max<std::size_t>(countBefore(m_log.revisions, tick + 1), 1) - 1;
}

std::span<const Event> Fight::play(Input input) {
    if (!atEnd())
        cut();
    return record(input);
}

std::span<const Event> Fight::replay() {
    return atEnd() ? std::span<const Event>() : simulate(m_log.inputs[position()]);
}

void Fight::seek(Tick tick) {
    tick = std::clamp(tick, 0, length());
    if (const Tick snapshot = tick / snapshotInterval;
        tick < position() || snapshot * snapshotInterval > position())
        m_simulation->restoreSnapshot(snapshot);
    while (position() < tick)
        replay();
}

void Fight::cut() {
    m_log.inputs.resize(position());
    m_events.resize(countBefore(m_events, position()));
    m_simulation->keepSnapshots(position() / snapshotInterval + 1);
    keepRevisions(std::max<std::size_t>(countBefore(m_log.revisions, position()), 1));
    m_log.invincibility.resize(countBefore(m_log.invincibility, position()));
}

void Fight::revise(const Preset& preset) {
    const std::any tuning = m_ruleSet->compile(preset);
    if (!atEnd())
        cut();
    std::vector<Revision>& revisions = m_log.revisions;
    if (revisions.back().tick == position())
        keepRevisions(revisions.size() - 1);
    // A drag needs only its last value.
    if (revisions.size() > 1 && m_simulation->canReplaceLastTuning(revisions.back().tick, tuning)) {
        revisions.back().preset = preset;
        m_simulation->keepTunings(revisions.size() - 1);
        m_simulation->addTuning(tuning);
    } else if (revisions.empty() || revisions.back().preset != preset) {
        revisions.push_back({position(), preset});
        m_simulation->addTuning(tuning);
    }
    if (position() == 0)
        m_simulation->begin(m_log);
}

void Fight::setInvincible(bool on) {
    if (!atEnd())
        cut();
    m_log.invincibility.resize(countBefore(m_log.invincibility, position()));
    if (on != m_simulation->invincible())
        m_log.invincibility.push_back({position(), on});
}

std::span<const Event> Fight::simulate(Input input) {
    const Tick now = position();
    const std::size_t revision = revisionAt(now);
    if (revision > 0 && m_log.revisions[revision].tick == now)
        m_simulation->takeUp(revision);
    if (const std::size_t changes = countBefore(m_log.invincibility, now + 1); changes > 0)
        m_simulation->setInvincible(m_log.invincibility[changes - 1].on);
    return m_simulation->step(input, revision);
}

std::span<const Event> Fight::record(Input input) {
    if (over())
        return {};
    m_log.inputs.push_back(input);
    const std::span<const Event> events = simulate(input);
    m_events.insert(m_events.end(), events.begin(), events.end());
    if (length() % snapshotInterval == 0)
        m_simulation->takeSnapshot();
    return events;
}

void Fight::keepRevisions(std::size_t count) {
    m_log.revisions.resize(count);
    m_simulation->keepTunings(count);
}

} // namespace golem
