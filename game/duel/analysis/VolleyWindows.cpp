#include "game/duel/analysis/AttackWindows.h"
#include "game/duel/analysis/WindowSearch.h"
#include "game/duel/rules/Step.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace golem {
namespace {

using duel::Hazard;
using duel::World;

const Hazard* findVolley(const World& world, int volley) {
    const auto found = std::ranges::find_if(
        world.hazards, [volley](const Hazard& hazard) { return hazard.use == 1 && hazard.volley == volley; });
    return found == world.hazards.end() ? nullptr : &*found;
}

/// A growing ring sweeps the whole floor.
bool threatens(const Hazard& hazard, Vec2 point) {
    return hazard.hit.travel == duel::Travel::Outward || hazard.covers(point, -1, hazard.hitScale);
}

Vec2 shortestWayOut(const World& world, const Hazard& hazard) {
    constexpr int headings = 16;
    constexpr int strides = 30;
    constexpr double stride = 0.2; // Units.
    const Vec2 back = -world.towardBoss();
    for (int strideCount = 1; strideCount <= strides; ++strideCount)
        for (int turn = 0; turn < headings; ++turn) {
            const double angle = 2 * std::numbers::pi * turn / headings;
            const Vec2 heading = back * std::cos(angle) + rightOf(back) * std::sin(angle);
            const Vec2 spot = world.hero.position + heading * (strideCount * stride);
            if (within(spot, {}, world.arenaRadius) &&
                !within(spot, world.boss.position, world.boss.values.bodyRadius) && !threatens(hazard, spot))
                return heading;
        }
    return back;
}

/// Plays to the volley's end. Returns the tick on which it hit, if it did.
template <typename Inputs>
std::optional<Tick> hitTick(WindowSearch& search, World world, const Hazard& volley, Inputs inputs) {
    while (world.tick <= volley.flight.end) {
        const Tick now = world.tick;
        search.play(world, inputs(world));
        if (search.sawHitBy(volley))
            return now;
    }
    return {};
}

Input inputFor(Answer answer, const World& world, const Hazard& volley, Vec2 wayOut, bool first) {
    if (answer == Answer::Step) {
        const Hazard* moved = findVolley(world, volley.volley);
        return threatens(moved ? *moved : volley, world.hero.position) ? stickToward(world, wayOut) : Input();
    }
    if (!first)
        return {};
    if (answer == Answer::Jump || answer == Answer::Block)
        return Input().press(answer == Answer::Jump ? Button::Jump : Button::Guard);
    return stickToward(world, answer == Answer::RollThrough ? world.towardBoss() : wayOut)
        .press(Button::Dodge);
}

/// Whether a dodge that begins now is invulnerable to the volley while that can hurt. If not, a roll toward
/// the boss escapes only by where it happens to end.
bool shieldsFrom(const Hazard& volley, const World& world) {
    const duel::DodgeTuning& dodge = world.hero.values.dodge;
    const Tick shielded = world.tick + dodge.startup;
    return volley.hit.rollAvoids && dodge.invulnerable > 0 && shielded <= volley.flight.end &&
           shielded + dodge.invulnerable > volley.impactTick();
}

PressWindow widestOf(const std::vector<PressWindow>& windows) {
    const auto widest =
        std::ranges::max_element(windows, {}, [](const PressWindow& window) { return window.span.length(); });
    return widest == windows.end() ? PressWindow() : *widest;
}

/// In ticks from `world`, whose next tick brings the volley's warning, and gives `warned`.
std::vector<PressWindow> answersToVolley(WindowSearch& search, const World& world, const World& warned,
                                         const Hazard& volley, Tick enough) {
    const std::optional<Tick> deadline = hitTick(search, world, volley, [](const World&) { return Input(); });
    if (!deadline)
        return {};
    const Vec2 wayOut = shortestWayOut(warned, volley);
    std::vector<PressWindow> windows;
    for (const Answer answer :
         {Answer::RollClear, Answer::RollThrough, Answer::Jump, Answer::Step, Answer::Block}) {
        if ((answer == Answer::Jump && !volley.hit.jumpAvoids) ||
            (answer == Answer::Block && !world.hero.values.guard.enabled))
            continue;
        const auto escapes = [&](const World& from) {
            return (answer != Answer::RollThrough || shieldsFrom(volley, from)) &&
                   !hitTick(search, from, volley, [&](const World& now) {
                       return inputFor(answer, now, volley, wayOut, now.tick == from.tick);
                   });
        };
        for (const Span span : search.search(world, *deadline, escapes))
            windows.push_back({answer, {span.begin - world.tick, span.end - world.tick}});
        if (widestOf(windows).span.length() >= enough)
            break;
    }
    return windows;
}

/// All that decides the answers to a volley, with its ticks counted from its warning.
struct Threat {
    Threat(const World& warned, const Hazard& hazard)
        : volley(hazard), hero(warned.hero.position), boss(warned.boss.position), first(hazard.volley == 0) {
        volley.flight = {hazard.flight.begin - hazard.shownAt, hazard.flight.end - hazard.shownAt};
        volley.shownAt = 0;
        volley.volley = volley.hit.at = 0;
        volley.last = volley.connected = false;
    }

    Hazard volley;
    Vec2 hero;
    Vec2 boss;
    bool first; ///< The boss may still be walking.

    bool operator==(const Threat&) const = default;
};

} // namespace

AttackWindows volleyWindows(const Rehearsal& rehearsal, TickBudget& budget, Tick enough) {
    duel::Tuning tuning = rehearsal.tuning;
    tuning.hero.mercy = 0;
    const auto& hits = tuning.attacks.front().hits;
    WindowSearch search(tuning, budget);
    World world = rehearsal.world;
    AttackWindows found;
    std::vector<std::pair<Threat, std::vector<PressWindow>>>
        answered; // Most volleys are like the one before.
    for (int index = 0; index < hits.size(); ++index) {
        search.waitUntil(world, index == 0 ? 0 : rehearsal.strike.begin + hits[index - 1].at);
        World warned = world;
        search.play(warned, {});
        const Hazard* volley = findVolley(warned, index);
        if (!volley)
            continue;
        const Threat threat(warned, *volley);
        auto known =
            std::ranges::find(answered, threat, [](const auto& entry) -> auto& { return entry.first; });
        if (known == answered.end())
            known = answered.emplace(known, threat, answersToVolley(search, world, warned, *volley, enough));
        for (const auto& [answer, span, attack] : known->second)
            found.windows.push_back({answer, {span.begin + world.tick, span.end + world.tick}});
        found.reachesDummy = found.reachesDummy || !known->second.empty();
        if (const PressWindow widest = widestOf(known->second);
            widest.span.length() > 0 && (!found.tightest || widest.span.length() < found.tightest->ticks))
            found.tightest = {widest.answer, widest.span.length()};
    }
    return found;
}

} // namespace golem
