#include "game/duel/analysis/AttackWindows.h"

#include "game/core/Turn.h"
#include "game/duel/analysis/Reactions.h"
#include "game/duel/rules/Step.h"

#include <map>
#include <set>

namespace golem {
namespace {

constexpr int workBudget = 2'000'000; // Ticks, times the hazards in each.
constexpr int mostPresses = 40;
constexpr Tick longestGuard = toTicks(0.5); // An earlier guard works too, but is not shown.

class StringSearch {
public:
    StringSearch(const Rehearsal& rehearsal, TickBudget& budget) : m_rehearsal(rehearsal), m_budget(budget) {}

    AttackWindows run(Tick enough) {
        duel::World idle = m_rehearsal.world;
        const std::optional<Blow> first = playOut(idle, [](const duel::World&) { return Input(); });
        if (!first)
            return {};
        Ease easiest{Answer::Step, findEscapes(Answer::Step, first->tick, enough)};
        if (easiest.ticks < enough)
            easiest = std::max(easiest, getsThrough(m_rehearsal.world, {-1, -1}, 0, 0), isTighter);
        // The timeline does not show a roll out of a string, so one is tried only if all else is tight.
        if (easiest.ticks < std::min(enough, toTicks(roomyWindow)) && m_rehearsal.tuning.hero.dodge.enabled)
            easiest = std::max(
                easiest, {Answer::RollClear, findEscapes(Answer::RollClear, first->tick, enough)}, isTighter);
        AttackWindows found{.reachesDummy = true, .complete = m_work < workBudget && !m_tooLong};
        if (easiest.ticks > 0)
            found.tightest = easiest;
        for (const auto& [answer, tick] : m_good)
            if (!found.windows.empty() && found.windows.back().answer == answer &&
                found.windows.back().span.end == tick)
                ++found.windows.back().span.end;
            else
                found.windows.push_back({answer, {tick, tick + 1}});
        return found;
    }

private:
    /// Of no length if there is no way through.
    using Ease = AttackWindows::Tightest;
    static bool isTighter(const Ease& one, const Ease& other) { return one.ticks < other.ticks; }

    struct Blow {
        Tick tick = 0;
        int hazard = 0;
    };

    const Event* play(duel::World& world, Input input, EventType wanted = EventType::Hit) {
        m_work += 1 + int(world.hazards.size());
        m_budget.spend(stepCost(world));
        stepUnwatched(world, m_rehearsal.tuning, input, m_events);
        world.motion.spent.clear(); // Or every copy of the world would carry them.
        return seen(wanted);
    }

    const Event* seen(EventType type) const {
        const auto found = std::ranges::find(m_events, type, &Event::type);
        return found == m_events.end() ? nullptr : &*found;
    }

    /// To the first hit, or the end.
    template <typename Inputs>
    std::optional<Blow> playOut(duel::World& world, Inputs inputs) {
        while (!m_rehearsal.over(world))
            if (const Event* hit = play(world, inputs(world)))
                return Blow{hit->tick, hit->id};
        return {};
    }

    static Input resting(const duel::World& world) {
        return world.hero.guardHeld ? Input().press(Button::Release) : Input();
    }

    /// By a straight walk, which may begin with a roll, or by circling the boss.
    bool getsClear(const duel::World& from, Answer answer) {
        for (const double degrees : {180, 90, -90, 135, -135, 45, -45, 0}) {
            duel::World world = from;
            const Vec2 heading = Turn::of(degrees)(from.towardBoss());
            if (!playOut(world, [&](const duel::World& now) {
                    Input input = duel::stickToward(now, heading);
                    return answer == Answer::RollClear && now.tick == from.tick ? input.press(Button::Dodge)
                                                                                : input;
                }))
                return true;
        }
        duel::World world = from;
        return answer == Answer::Step &&
               !playOut(world, [](const duel::World&) { return Input().move(1, 0); });
    }

    /// Tries one tick in six, and each of them wherever the outcome changes. Returns the longest window.
    Tick findEscapes(Answer answer, Tick deadline, Tick enough) {
        const Tick stride = std::max(6, deadline / 40);
        const int workLimit = m_work + (workBudget - m_work) / 2;
        duel::World world = m_rehearsal.world;
        Tick longest = 0;
        Tick run = 0;
        for (bool before = getsClear(world, answer); world.tick <= deadline && longest < enough;) {
            m_tooLong = m_tooLong || m_work >= workLimit;
            if (m_work >= workLimit)
                break;
            duel::World next = world;
            while (next.tick < std::min(world.tick + stride, deadline + 1))
                play(next, {});
            const bool after = next.tick <= deadline && getsClear(next, answer);
            for (; world.tick < next.tick; play(world, {})) {
                run = (before == after ? before : getsClear(world, answer)) ? run + 1 : 0;
                longest = std::max(longest, run);
                if (run > 0 && answer == Answer::Step)
                    m_good.insert({answer, world.tick});
            }
            before = after;
        }
        return longest;
    }

    /// The widest window of presses after each of which the rest is at least as easy. `rest` has that ease
    /// for each tick in turn.
    static Ease easiestOf(Answer answer, const std::vector<Ease>& rest) {
        Ease easiest;
        for (std::size_t first = 0; first < rest.size(); ++first) {
            Ease after = rest[first];
            for (std::size_t last = first; last < rest.size() && after.ticks > easiest.ticks; ++last) {
                after = std::min(after, rest[last], isTighter);
                easiest = std::max(easiest, std::min(after, Ease{answer, Tick(last + 1 - first)}, isTighter),
                                   isTighter);
            }
        }
        return easiest;
    }

    /// The ticks on which a hero who is left alone could begin this answer to the blow.
    static Span ticksToTry(const duel::World& world, Answer answer, const duel::Hit& hit, Tick blow) {
        const duel::Hero& hero = world.hero;
        const duel::HeroTuning& values = hero.values;
        const Tick free = std::max(world.tick, hero.committed.end);
        const auto from = [&](Tick lead, Tick ready) {
            return Span{std::max({free, ready, blow - lead}), blow + 1};
        };
        if (answer == Answer::RollThrough && hit.rollAvoids && values.dodge.invulnerable > 0)
            return {from(values.dodge.startup + values.dodge.invulnerable - 1, hero.dodgeCooldown.end).begin,
                    blow + 1 - values.dodge.startup};
        if (answer == Answer::Jump && hit.jumpAvoids) {
            const double fall = hero.riseSpeed +
                                std::sqrt(hero.riseSpeed * hero.riseSpeed + 2 * values.gravity * hero.height);
            return from(values.airTime(), world.tick + toTicks(fall / values.gravity));
        }
        if (answer == Answer::Block && hit.blockable && values.guard.enabled)
            return from(longestGuard, hero.roll.end);
        if (answer == Answer::Parry && hit.parryable && values.guard.enabled)
            return from(values.guard.parry - 1,
                        std::max(hero.roll.end, hero.guardRaised + values.guard.parryCooldown));
        return {};
    }

    /// Plays the press, and holds a guard through the blow. False if it came to nothing.
    bool begin(duel::World& world, Answer answer, Tick blow) {
        if (answer == Answer::RollThrough)
            return play(world, Input().move(0, 1).press(Button::Dodge), EventType::Dodge) &&
                   !seen(EventType::Hit);
        if (answer == Answer::Jump)
            return play(world, Input().press(Button::Jump), EventType::Jump) && !seen(EventType::Hit);
        while (world.tick <= blow)
            if (play(world, Input().press(Button::Guard)))
                return false;
        return answer == Answer::Block || seen(EventType::Parry);
    }

    /// How easily presses take the hero on from `start` unhurt. The last was meant for `answered`.
    Ease getsThrough(const duel::World& start, Blow answered, int presses, double spent) {
        duel::World world = start;
        const std::optional<Blow> blow = playOut(world, resting);
        if (!blow)
            return {.ticks = longestFight};
        const duel::Hit hit = hitOf(blow->hazard);
        // One press must answer the whole of a hit that hurts once, or a lane would promise what it needs
        // help for.
        if (blow->tick <= answered.tick || (blow->hazard == answered.hazard && hit.every == duel::unset))
            return {};
        m_tooLong = m_tooLong || presses == mostPresses;
        if (presses == mostPresses)
            return {};
        Ease easiest;
        for (const Answer answer : {Answer::RollThrough, Answer::Jump, Answer::Block, Answer::Parry}) {
            const duel::HeroTuning& hero = start.hero.values;
            const double cost = answer == Answer::RollThrough ? hero.dodge.cost
                                : answer == Answer::Block     ? hero.guard.cost
                                                              : 0;
            const Span ticks = ticksToTry(start, answer, hit, blow->tick);
            world = start;
            std::vector<Ease> rest;
            for (Tick tick = ticks.begin; tick < ticks.end && m_work < workBudget; ++tick) {
                rest.emplace_back();
                if (!start.hero.canPay(cost, answer == Answer::Block ? blow->tick : tick))
                    continue;
                // What follows a press hardly depends on the ones before it, but for the stamina that they
                // took.
                const auto [known, isNew] = m_tried.try_emplace({blow->hazard, answer, tick, spent});
                if (isNew) {
                    while (world.tick < tick)
                        play(world, resting(world));
                    duel::World next = world;
                    if (begin(next, answer, blow->tick))
                        known->second = getsThrough(next, *blow, presses + 1, spent + cost);
                }
                rest.back() = known->second;
                if (known->second.ticks > 0)
                    m_good.insert({answer, tick});
            }
            easiest = std::max(easiest, easiestOf(answer, rest), isTighter);
        }
        return easiest;
    }

    duel::Hit hitOf(int hazard) const {
        int volley = hazard % duel::maxHazardsOfAnAttack;
        for (const duel::Hit& hit : m_rehearsal.tuning.attacks.front().hits)
            if ((volley -= hit.copies) < 0)
                return hit;
        return {};
    }

    const Rehearsal& m_rehearsal;
    TickBudget& m_budget;
    Events m_events;
    int m_work = 0;
    bool m_tooLong = false;
    std::map<std::tuple<int, Answer, Tick, double>, Ease> m_tried;
    std::set<std::pair<Answer, Tick>> m_good;
};

} // namespace

AttackWindows stringWindows(const Rehearsal& rehearsal, TickBudget& budget, Tick enough) {
    return StringSearch(rehearsal, budget).run(enough);
}

} // namespace golem
