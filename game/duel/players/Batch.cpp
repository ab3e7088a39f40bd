#include "game/duel/players/Batch.h"

#include "game/duel/fields/Compile.h"
#include "game/duel/players/StandIn.h"
#include "game/duel/players/Tally.h"
#include "game/duel/rules/Step.h"
#include "game/preset/Problems.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

namespace golem::playtest {
namespace {

/// The first fight has the batch's own seed, and batches with nearby seeds share no fight.
std::uint64_t seedOf(const Batch& batch, FightId fight) {
    return batch.seed + std::uint64_t(fight.player) * 0x9E3779B97F4A7C15ULL +
           std::uint64_t(fight.attempt) * 0xD1B54A32D192ED03ULL;
}

/// One player's attempts, one after another.
class Career {
public:
    Career(const duel::Tuning& tuning, const Batch& batch, int player, TickBudget& budget)
        : m_tuning(tuning), m_batch(batch), m_budget(budget),
          m_standIn(batch.flawless ? newFlawlessPerson(seedOf(batch, {player}), budget)
                                   : newStandIn(batch.player, seedOf(batch, {player}), budget)),
          m_fight{.id = {player, -1}} {}

    /// Plays the next attempt, passing `played` each input and the tick until which it lasted.
    template <typename Listener>
    const FightRecord& attempt(Listener played) {
        ++m_fight.id.attempt;
        m_fight.meetings.clear();
        for (std::vector<std::size_t>& places : m_meetingOfUse)
            places.clear();
        duel::World world = duel::newWorld(m_tuning, seedOf(m_batch, m_fight.id), m_batch.timeLimit);
        const double startHealth = world.boss.health;
        const Observation view(world, m_tuning);
        while (!world.over()) {
            // The budget is kept out of the innermost loop.
            constexpr Tick stretch = 64;
            for (const Tick until = world.tick + stretch; world.tick < until && !world.over();) {
                const Input input = m_standIn->play(view);
                // Looking for still ticks to pass over costs too much to do on each one.
                if (world.tick % 8 == 0 && input == Input()) {
                    duel::waitUnwatched(world, m_tuning, m_standIn->idleUntil(), m_events);
                    m_standIn->idledUntil(world.tick);
                } else {
                    duel::stepUnwatched(world, m_tuning, input, m_events);
                }
                played(input, world.tick);
                for (const Event& event : m_events)
                    note(event);
            }
            m_budget.spend(std::int64_t(stretch) * stepCost(world));
        }
        if (m_fight.id.attempt + 1 < m_batch.attempts)
            m_standIn->play(view); // The last blow has a lesson too.
        m_fight.result = world.result;
        m_fight.end = world.tick - 1;
        m_fight.progress = startHealth > 0 ? 1 - world.boss.health / startHealth : 1;
        m_fight.healthLost = 1 - world.hero.health / m_tuning.hero.health;
        return m_fight;
    }

    const FightRecord& attempt() {
        return attempt([](Input, Tick) {});
    }

private:
    void note(const Event& event) {
        const bool hit = event.type == EventType::Hit;
        if (hit || event.type == EventType::Block)
            m_fight.lastToHit = event.attack;
        if (event.attack < 0 || !(hit || event.type == EventType::Block || event.type == EventType::Evade))
            return;
        // A use is met once, however many of its hazards hit, and whatever came between them.
        std::vector<std::size_t>& places = m_meetingOfUse[event.attack];
        places.resize(std::max<std::size_t>(places.size(), event.seen + 1), unmet);
        if (places[event.seen] == unmet) {
            places[event.seen] = m_fight.meetings.size();
            m_fight.meetings.push_back({event.attack, m_seen[event.attack]++});
        }
        if (std::optional<Tick>& hitOn = m_fight.meetings[places[event.seen]].hitOn; hit && !hitOn)
            hitOn = event.tick;
    }

    static constexpr std::size_t unmet = -1;

    const duel::Tuning& m_tuning;
    const Batch& m_batch;
    TickBudget& m_budget;
    std::unique_ptr<StandIn> m_standIn;
    FightRecord m_fight;
    Events m_events;
    std::array<int, duel::maxAttacks> m_seen{};
    std::vector<std::vector<std::size_t>> m_meetingOfUse{m_tuning.attacks.size()}; ///< By attack and `seen`.
};

} // namespace

BatchResult runBatch(const Preset& preset, const Batch& batch, const Work& work) {
    TickBudget endless;
    return runBatch(preset, batch, work, endless);
}

BatchResult runBatch(const Preset& preset, const Batch& batch, const Work& work, TickBudget& budget) {
    const duel::Tuning tuning = duel::compile(preset);
    // Whether the whole overruns, or any one player does, is the same in whatever order they play.
    const std::int64_t share = budget.left() / std::min(batch.fights, 4);
    Tally tally(tuning, batch);
    std::mutex tallyLock;
    std::atomic<int> nextPlayer = 0;
    std::atomic<std::int64_t> spent = 0;
    std::atomic<bool> cutShort = false;
    double fightsDone = 0;
    const auto playCareer = [&](int player) {
        TickBudget own(share, work.stop);
        Career career(tuning, batch, player, own);
        for (int attempt = 0; attempt < batch.attempts; ++attempt) {
            const FightRecord& fight = career.attempt();
            const std::scoped_lock lock(tallyLock);
            tally.add(fight);
            if (work.progress)
                work.progress(++fightsDone / batch.fights / batch.attempts);
        }
        if ((spent += own.spent()) > budget.left())
            cutShort = true;
    };
    const auto playOn = [&] {
        try {
            for (int player = nextPlayer++; player < batch.fights && !cutShort; player = nextPlayer++)
                playCareer(player);
        } catch (const OutOfTicks&) {
            cutShort = true;
        } catch (const Cancelled&) {
            cutShort = true;
        }
    };
    {
        std::vector<std::jthread> others;
        while (std::ssize(others) + 1 < std::min(work.jobs, batch.fights))
            others.emplace_back(playOn);
        playOn();
    }
    work.throwIfStopped();
    // How far the other players had got depends on the threads, so a batch that is cut short costs
    // everything.
    budget.spend(cutShort ? budget.left() + 1 : spent.load());
    return tally.result();
}

FightLog logOf(const Preset& preset, const Batch& batch, FightId fight) {
    const duel::Tuning tuning = duel::compile(preset);
    TickBudget endless;
    Career career(tuning, batch, fight.player, endless);
    for (int earlier = 0; earlier < fight.attempt; ++earlier)
        career.attempt();
    FightLog log = FightLog::of(preset, seedOf(batch, fight), batch.timeLimit);
    career.attempt([&](Input input, Tick until) { log.inputs.resize(until, input); });
    return log;
}

} // namespace golem::playtest
