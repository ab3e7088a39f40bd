#include "game/duel/checks/BlindSearch.h"

#include "game/duel/players/Figures.h"
#include "game/duel/rules/Step.h"
#include "game/fight/Skill.h"

#include <algorithm>

namespace golem::playtest {
namespace {

using Footing = BlindStrategy::Footing;
using Defence = BlindStrategy::Defence;

constexpr Tick longestCheapWin = toTicks(300);
constexpr Tick fastTaps = toTicks(0.15);
constexpr int trials = 24;
constexpr int mostLosses = 6; // With no more, the 95% interval of the wins lies above a half.

/// Plays a strategy. It knows the time and its own hero, and nothing of the boss.
class BlindPlayer {
public:
    /// Each press is mistimed by a normal error of `errorSeconds`.
    BlindPlayer(const BlindStrategy& strategy, const duel::Tuning& tuning, std::uint64_t seed,
                double errorSeconds)
        : m_strategy(strategy), m_humanError(seed), m_errorSeconds(errorSeconds), m_beat(strategy.firstPress),
          m_nextPress(mistimed(m_beat)) {
        const duel::HeroTuning& hero = tuning.hero;
        const double walk = std::max(hero.startDistance - 0.9 * hero.swordReach, 0.0);
        m_arrival = toTicks(std::min(walk / std::max(hero.moveSpeed, 0.1), 10.0));
        const Footing footing = strategy.footing;
        const bool closesIn =
            footing == Footing::Hug || footing == Footing::WalkIn || footing == Footing::CircleClose;
        m_nextStrike = closesIn ? m_arrival : 0;
    }

    Input play(const duel::Hero& hero, Tick now) {
        Input input = stick(now);
        const Defence defence = m_strategy.defence;
        const bool hurt =
            hero.values.health - hero.health >= std::min(hero.values.heal.amount, hero.values.health / 2);
        if (defence >= Defence::Heal && hurt && hero.healsLeft() > 0 && !hero.healing.covers(now - 1))
            return now >= std::max(hero.swing.end, hero.committed.end) ? input.press(Button::Heal) : input;
        if (defence == Defence::Guard && now == 0)
            input.press(Button::Guard);
        if (defence >= Defence::Rhythm && now >= m_nextPress) {
            input.press(m_strategy.button);
            m_nextPress = mistimed(m_beat += m_strategy.period);
        }
        // A swing must not root the hero through a press that has to be on time.
        const bool makesRoom = defence == Defence::InTime &&
                               now + 2 * hero.values.comboSwing + fastTaps > m_beat &&
                               hero.values.offence == duel::Offence::Combo;
        if (now >= m_nextStrike && !makesRoom) {
            input.press(Button::Counter);
            m_nextStrike = mistimed(now + m_strategy.strikeEvery);
        }
        return input;
    }

private:
    Tick mistimed(Tick tick) {
        return m_errorSeconds > 0 ? tick + Tick(m_humanError.timingError(m_errorSeconds)) : tick;
    }

    Input stick(Tick now) const {
        constexpr std::int8_t full = Input::fullTilt;
        switch (m_strategy.footing) {
        case Footing::Hug:
            return {0, full};
        case Footing::WalkIn:
            return now < m_arrival ? Input{0, full} : Input();
        case Footing::BackOff:
            return {0, -full};
        case Footing::CircleClose:
            return now < m_arrival ? Input{0, full} : Input{95, 30};
        case Footing::Circle:
            return {full, 0};
        case Footing::CircleEdge:
            return {90, -40};
        case Footing::Stand:
            break;
        }
        return {};
    }

    const BlindStrategy& m_strategy;
    HumanError m_humanError;
    double m_errorSeconds;
    Tick m_beat;
    Tick m_nextPress;
    Tick m_arrival = 0; ///< At the boss, walking in from the start.
    Tick m_nextStrike = 0;
};

class BlindSearch {
public:
    BlindSearch(const duel::Tuning& tuning, std::uint64_t seed, TickBudget& budget)
        : m_tuning(tuning), m_seed(seed), m_budget(budget) {}

    std::optional<CheapWin> run() {
        const duel::HeroTuning& hero = m_tuning.hero;
        std::vector<BlindStrategy> defences{{}};
        if (hero.heal.charges > 0)
            defences.push_back({.defence = Defence::Heal});
        if (hero.guard.enabled)
            defences.push_back({.defence = Defence::Guard});
        for (const Tick period :
             {std::max(hero.dodge.period(), fastTaps), std::max(hero.dodge.period(), fastTaps) * 3 / 2})
            if (hero.dodge.enabled)
                defences.push_back({.defence = Defence::Rhythm, .period = period});
        if (hero.jumps)
            defences.push_back({.defence = Defence::Rhythm,
                                .button = Button::Jump,
                                .period = hero.airTime() + fastTaps / 2});
        for (const BlindStrategy& defence : defences)
            if (auto win = withEachFooting(defence))
                return win;
        for (const Footing footing : {Footing::Hug, Footing::Stand})
            if (auto win = inTime(footing))
                return win;
        return {};
    }

private:
    std::optional<CheapWin> withEachFooting(BlindStrategy strategy) {
        for (const Footing footing : {Footing::Hug, Footing::Stand, Footing::WalkIn, Footing::BackOff,
                                      Footing::CircleClose, Footing::Circle, Footing::CircleEdge})
            for (const Tick strikeEvery : {fastTaps, toTicks(0.6), toTicks(1.2)}) {
                strategy.footing = footing;
                strategy.strikeEvery = strikeEvery;
                if (auto win = judge(strategy))
                    return win;
                // A counter takes no time, so pressing it less often gains nothing.
                if (m_tuning.hero.offence == duel::Offence::Counter)
                    break;
            }
        return {};
    }

    /// A boss whose blows come at one fixed interval can be answered by counting.
    std::optional<CheapWin> inTime(Footing footing) {
        const duel::HeroTuning& hero = m_tuning.hero;
        BlindStrategy strategy{.footing = footing, .strikeEvery = fastTaps};
        const std::vector<Tick> firstHit = ticksOf(EventType::Hit, 1, strategy, false);
        const std::vector<Tick> beats = ticksOf(EventType::Evade, 4, strategy, true);
        if (firstHit.empty() || beats.size() < 4 ||
            std::abs(beats[3] - beats[2] - (beats[2] - beats[1])) > fastTaps)
            return {};
        strategy.defence = Defence::InTime;
        strategy.period = std::max((beats[3] - beats[1] + 1) / 2, 1);
        for (const auto& [button, lead] :
             {std::pair(Button::Dodge, hero.dodge.startup + hero.dodge.invulnerable / 2),
              std::pair(Button::Jump, hero.airTime() / 2)}) {
            strategy.button = button;
            strategy.firstPress = std::max(firstHit.front() - lead, 0);
            if (auto win = judge(strategy))
                return win;
        }
        return {};
    }

    /// Of the first so many such events. `spared`: nothing touches the hero.
    std::vector<Tick> ticksOf(EventType type, std::size_t count, const BlindStrategy& strategy, bool spared) {
        duel::World world = newWorld(m_tuning, m_seed, toTicks(60));
        world.hero.mercy = {0, spared ? longestFight : 0};
        BlindPlayer player(strategy, m_tuning, m_seed, 0);
        std::vector<Tick> ticks;
        while (!world.over() && ticks.size() < count) {
            step(world, player.play(world.hero, world.tick));
            if (std::ranges::count(m_events, type, &Event::type) > 0)
                ticks.push_back(world.tick - 1);
        }
        return ticks;
    }

    /// Most strategies never win, which two fights show.
    std::optional<CheapWin> judge(const BlindStrategy& strategy) {
        CheapWin win{.strategy = strategy, .seed = m_seed};
        if (!wins(strategy, win.seed, 0, win.inputs) && !wins(strategy, ++win.seed, 0, win.inputs))
            return {};
        std::vector<Input> inputs;
        for (; win.fights < trials && win.fights - win.wins <= mostLosses; ++win.fights)
            win.wins +=
                wins(strategy, m_seed + win.fights, skillOf(StandInKind::Regular).cuedTiming, inputs) ? 1 : 0;
        return win.fights - win.wins <= mostLosses ? std::optional(std::move(win)) : std::nullopt;
    }

    bool wins(const BlindStrategy& strategy, std::uint64_t seed, double errorSeconds,
              std::vector<Input>& inputs) {
        constexpr Tick review = toTicks(45);
        duel::World world = newWorld(m_tuning, seed, longestCheapWin);
        const double health = world.boss.health;
        BlindPlayer player(strategy, m_tuning, seed, errorSeconds);
        inputs.clear();
        while (!world.over()) {
            step(world, inputs.emplace_back(player.play(world.hero, world.tick)));
            // One that has under half the pace for a win in time is given up.
            if (world.tick % review == 0 &&
                2 * (1 - world.boss.health / health) * longestCheapWin < world.tick)
                return false;
        }
        return world.result == Result::Victory;
    }

    void step(duel::World& world, Input input) {
        m_budget.spend(stepCost(world));
        stepUnwatched(world, m_tuning, input, m_events);
    }

    const duel::Tuning& m_tuning;
    std::uint64_t m_seed;
    TickBudget& m_budget;
    Events m_events;
};

} // namespace

std::string BlindStrategy::inWords() const {
    static constexpr std::array footings{"Hugging the boss",           "Standing still",
                                         "Walking in, standing there", "Backing away to the edge",
                                         "Circling close to the boss", "Circling the boss",
                                         "Circling along the edge"};
    const std::string words = footings[std::size_t(footing)] + std::string(" and striking every ") +
                              secondsText(toSeconds(strikeEvery));
    switch (defence) {
    case Defence::Heal:
        return words + ", healing when hurt,";
    case Defence::Guard:
        return words + ", with the guard held,";
    case Defence::Rhythm:
    case Defence::InTime:
        return words + (button == Button::Dodge ? ", with a dodge every " : ", with a jump every ") +
               secondsText(toSeconds(period)) + ',';
    case Defence::None:
        break;
    }
    return words;
}

std::optional<CheapWin> findCheapWin(const duel::Tuning& tuning, std::uint64_t seed, TickBudget& budget) {
    return BlindSearch(tuning, seed, budget).run();
}

} // namespace golem::playtest
