#include "game/fight/Fight.h"

#include "game/fight/Rules.h"
#include "game/preset/BuiltIns.h"
#include "game/sim/duel/Step.h"

#include <algorithm>
#include <utility>
#include <variant>

namespace golem {
namespace {

/// A seek steps at most this many ticks; an hour's snapshots take about 2 MB, or 3 MB in Threefold.
constexpr Tick snapshotInterval = 10 * ticksPerSecond;

/// How many of `entries`, which rise by tick, lie before `tick`.
template <typename Entry>
std::size_t countBefore(const std::vector<Entry>& entries, Tick tick) {
    return std::size_t(std::ranges::lower_bound(entries, tick, {}, &Entry::tick) - entries.begin());
}

std::size_t revisionAt(const FightLog& log, Tick tick) {
    return std::max<std::size_t>(countBefore(log.revisions, tick + 1), 1) - 1;
}

/// The parts of a fight whose types depend on its rule set.
template <typename Rules>
struct State : Rules {
    std::vector<typename Rules::Tuning> tunings; ///< One for each revision.
    std::vector<typename Rules::World> snapshots;
    typename Rules::World world;
    typename Rules::TickEvents tickEvents;

    void begin(const FightLog& log) {
        world = Rules::begun(tunings.front(), log);
        snapshots = {world};
    }
};

const duel::Tuning& emptyArenaTuning() {
    static const duel::Tuning tuning = DuelRules::compiled(builtInPreset(builtInNames().front()));
    return tuning;
}

} // namespace

struct Fight::Simulation {
    struct Threefold : State<ThreefoldRules> {
        duel::World emptyArena = duel::newWorld(emptyArenaTuning(), 1);
    };

    /// Calls `action` with the State.
    template <typename Action>
    void with(Action action) {
        std::visit(action, state);
        if (auto* threefold = std::get_if<Threefold>(&state)) {
            threefold->emptyArena.tick = threefold->world.tick;
            threefold->emptyArena.result = threefold->world.result;
        }
    }

    std::variant<State<DuelRules>, Threefold> state;
};

Fight::Fight(FightLog log) : m_log(std::move(log)), m_simulation(std::make_unique<Simulation>()) {
    if (!isDuel())
        m_simulation->state = Simulation::Threefold();
    m_simulation->with([this](auto& state) {
        for (const Revision& revision : m_log.revisions)
            state.tunings.push_back(state.compiled(revision.preset));
        state.begin(m_log);
    });
    for (const Input input : std::exchange(m_log.inputs, {}))
        record(input);
    // A log can run on past the end of its fight, if it was recorded under other rules.
    keepRevisions(countBefore(m_log.revisions, length() + 1));
    m_log.invincibility.resize(countBefore(m_log.invincibility, length() + 1));
}

Fight::Fight(const Fight& other)
    : m_log(other.m_log), m_events(other.m_events),
      m_simulation(std::make_unique<Simulation>(*other.m_simulation)) {}

Fight::Fight(Fight&& other) noexcept = default;
Fight::~Fight() = default;

Fight& Fight::operator=(Fight other) noexcept {
    std::swap(m_log, other.m_log);
    std::swap(m_events, other.m_events);
    std::swap(m_simulation, other.m_simulation);
    return *this;
}

std::span<const Event> Fight::eventsSoFar() const {
    return {m_events.data(), countBefore(m_events, position())};
}

const duel::World& Fight::world() const {
    const auto* duel = std::get_if<State<DuelRules>>(&m_simulation->state);
    return duel ? duel->world : std::get<Simulation::Threefold>(m_simulation->state).emptyArena;
}

const duel::Tuning& Fight::tuningAt(Tick tick) const {
    const auto* duel = std::get_if<State<DuelRules>>(&m_simulation->state);
    return duel ? duel->tunings[revisionAt(m_log, tick)] : emptyArenaTuning();
}

std::string Fight::attackName(const Event& event) const {
    return event.attack == noAttack ? std::string() : tuningAt(event.tick).attackNames[event.attack];
}

const threefold::World& Fight::threefoldWorld() const {
    return std::get<Simulation::Threefold>(m_simulation->state).world;
}

const threefold::Tuning& Fight::threefoldTuningAt(Tick tick) const {
    return std::get<Simulation::Threefold>(m_simulation->state).tunings[revisionAt(m_log, tick)];
}

std::optional<StartPoint> Fight::retryPoint() const {
    if (isDuel() || result() == Result::Victory)
        return {};
    return StartPoint{.progress = threefoldWorld().atLevelStart};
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
    m_simulation->with([tick](auto& state) {
        const auto& snapshot = state.snapshots[tick / snapshotInterval];
        if (tick < state.world.tick || snapshot.tick > state.world.tick)
            state.world = snapshot;
    });
    while (position() < tick)
        replay();
}

void Fight::cut() {
    m_log.inputs.resize(position());
    m_events.resize(countBefore(m_events, position()));
    m_simulation->with([](auto& state) { state.snapshots.resize(state.world.tick / snapshotInterval + 1); });
    keepRevisions(std::max<std::size_t>(countBefore(m_log.revisions, position()), 1));
    m_log.invincibility.resize(countBefore(m_log.invincibility, position()));
}

void Fight::revise(const Preset& preset) {
    m_simulation->with([&](auto& state) {
        auto tuning = state.compiled(preset);
        if (!atEnd())
            cut();
        std::vector<Revision>& revisions = m_log.revisions;
        if (revisions.back().tick == position())
            keepRevisions(revisions.size() - 1);
        // A drag needs only its last value.
        if (revisions.size() > 1 &&
            state.supersedes(state.world, revisions.back().tick, state.tunings.back(), tuning)) {
            revisions.back().preset = preset;
            state.tunings.back() = std::move(tuning);
        } else if (revisions.empty() || revisions.back().preset != preset) {
            revisions.push_back({position(), preset});
            state.tunings.push_back(std::move(tuning));
        }
        if (position() == 0)
            state.begin(m_log);
    });
}

void Fight::setInvincible(bool on) {
    if (!atEnd())
        cut();
    m_log.invincibility.resize(countBefore(m_log.invincibility, position()));
    m_simulation->with([&](const auto& state) {
        if (on != state.world.hero.invincible)
            m_log.invincibility.push_back({position(), on});
    });
}

std::span<const Event> Fight::simulate(Input input) {
    std::span<const Event> events;
    m_simulation->with([&](auto& state) {
        const Tick now = state.world.tick;
        const std::size_t revision = revisionAt(m_log, now);
        if (revision > 0 && m_log.revisions[revision].tick == now)
            state.takeUp(state.world, state.tunings[revision - 1], state.tunings[revision]);
        if (const std::size_t changes = countBefore(m_log.invincibility, now + 1); changes > 0)
            state.world.hero.invincible = m_log.invincibility[changes - 1].on;
        step(state.world, state.tunings[revision], input, state.tickEvents);
        events = {state.tickEvents.begin(), state.tickEvents.end()};
    });
    return events;
}

std::span<const Event> Fight::record(Input input) {
    if (over())
        return {};
    m_log.inputs.push_back(input);
    const std::span<const Event> events = simulate(input);
    m_events.insert(m_events.end(), events.begin(), events.end());
    if (length() % snapshotInterval == 0)
        m_simulation->with([](auto& state) { state.snapshots.push_back(state.world); });
    return events;
}

void Fight::keepRevisions(std::size_t count) {
    m_log.revisions.resize(count);
    m_simulation->with([count](auto& state) { state.tunings.resize(count); });
}

} // namespace golem
