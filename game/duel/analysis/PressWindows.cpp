#include "game/duel/analysis/PressWindows.h"

#include "game/duel/analysis/StringWindows.h"
#include "game/duel/rules/Step.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <map>
#include <numbers>

namespace golem {
namespace {

using duel::Hazard;
using duel::Tuning;
using duel::World;

/// Presses are tried a sixteenth of their distance from the deadline apart, and each edge found is made
/// exact.
constexpr Tick triesPerDistance = 16;

/// Plays fights from which answers branch off. Its hero waits, and walks in when the boss is open.
class WindowSearch {
public:
    explicit WindowSearch(const Tuning& tuning) : m_whole(tuning), m_tuning(tuning) {
        m_tuning.rules.patternLoop = true;
        m_tuning.boss.swapsAttacks = false;
        // The boss keeps to its rows of the plan, and leaves nothing to chance.
        m_tuning.boss.gapMove = duel::GapMove::Stand;
        m_tuning.boss.gapJitterSeconds = m_tuning.boss.contactDamage = 0;
        m_tuning.boss.poise = duel::unlimited;
        m_tuning.hero.mercy = 0;
        for (duel::StageTuning& values : m_tuning.stages) {
            values.opener = noAttack;
            values.gapJitterSeconds = 0;
        }
        for (duel::AttackTuning& attack : m_tuning.attacks)
            attack.followUps.clear();
    }

    World begin(const PlanRow& row, int slot, double distance) {
        if (stagePlayed(m_whole, row.stage).chooses()) {
            duel::StageTuning& played = m_tuning.stages[m_whole.rules.phases ? row.stage : 0];
            played.pattern = loopOf(m_whole, row.stage);
            played.order = duel::Order::Pattern;
            if (finisherOf(m_whole, row.stage) != noAttack)
                played.pattern.pop_back();
        }
        World world = newWorld(m_tuning, 1, std::numeric_limits<Tick>::max());
        world.hero.position = {0, std::min(distance, m_tuning.arenaRadius)};
        world.hero.invincible = true;
        world.boss.health = std::max(m_tuning.boss.health * row.healthShare, 1e-12);
        restartStage(world, m_tuning, slot);
        return world;
    }

    void play(World& world, Input input) { stepUnwatched(world, m_tuning, input, m_events); }

    void waitUntil(World& world, Tick tick) {
        while (world.tick < tick)
            play(world, Input().move(0, world.boss.opening.covers(world.tick) ? 1 : 0));
    }

    bool saw(EventType type) const {
        return std::ranges::any_of(m_events, [type](const Event& event) { return event.type == type; });
    }

    bool sawHitBy(const Hazard& hazard) const {
        return std::ranges::any_of(m_events, [&](const Event& event) {
            return event.type == EventType::Hit && event.id == hazard.id();
        });
    }

    /// The ticks, from the world's own up to and including `deadline`, on which `succeeds`.
    std::vector<Span> search(World world, Tick deadline, const std::function<bool(World)>& succeeds) {
        std::vector<Span> spans;
        bool inside = succeeds(world);
        Tick since = world.tick;
        while (world.tick < deadline) {
            World next = world;
            waitUntil(next, world.tick + 1 + (deadline - world.tick) / triesPerDistance);
            if (succeeds(next) != inside) {
                const Tick edge = firstChange(world, next.tick, inside, succeeds);
                if (inside)
                    spans.push_back({since, edge});
                since = edge;
                inside = !inside;
            }
            world = next;
        }
        if (inside)
            spans.push_back({since, deadline + 1});
        return spans;
    }

private:
    Tick firstChange(World same, Tick changed, bool before, const std::function<bool(World)>& succeeds) {
        while (changed - same.tick > 1) {
            World middle = same;
            waitUntil(middle, (same.tick + changed) / 2);
            if (succeeds(middle) == before)
                same = middle;
            else
                changed = middle.tick;
        }
        return changed;
    }

    Tuning m_whole;
    Tuning m_tuning;
    Events m_events;
};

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

/// In ticks from `world`, whose next tick brings the volley's warning, and gives `warned`.
std::vector<PressWindow> answersToVolley(WindowSearch& search, const World& world, const World& warned,
                                         const Hazard& volley) {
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
            windows.push_back({answer, {span.begin - world.tick, span.end - world.tick}, volley.attack});
    }
    return windows;
}

void appendShifted(std::vector<PressWindow>& windows, const std::vector<PressWindow>& more, Tick by) {
    for (const auto& [answer, span, attack] : more)
        windows.push_back({answer, {span.begin + by, span.end + by}, attack});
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

void addStrikeWindows(std::vector<PressWindow>& windows, Tuning tuning, const PlanRow& row) {
    for (duel::AttackTuning& attack : tuning.attacks)
        for (duel::Hit& hit : attack.hits)
            hit.rollAvoids = true;
    const Tick swing = tuning.hero.offence == duel::Offence::Combo ? tuning.hero.swingAt(0).time : 0;
    const PlanBar& first = *std::ranges::find(row.bars, Phase::Windup, &PlanBar::phase);
    WindowSearch search(tuning);
    World world = search.begin(row, first.slot, waitingDistance(tuning, first.attack));
    world.hero.invulnerable = {0, std::numeric_limits<Tick>::max()};
    const auto lands = [&](World from) {
        search.play(from, Input().press(Button::Counter));
        search.waitUntil(from, from.tick + swing);
        return search.saw(EventType::Counter) || search.saw(EventType::SwordHit);
    };
    const Tick offset = row.loop.begin;
    for (const PlanBar& bar : row.bars) {
        if (bar.role != PlanBar::Role::Opening && bar.phase != Phase::Stun)
            continue;
        search.waitUntil(world, bar.span.begin - offset - swing);
        for (const Span span : search.search(world, bar.span.end - offset - swing, lands))
            windows.push_back({Answer::Strike, {span.begin + offset, span.end + offset}});
    }
}

} // namespace

std::vector<Answer> answersTo(const Tuning& tuning, const std::vector<int>& attacks) {
    const auto anyHit = [&](auto has) {
        return std::ranges::any_of(
            attacks, [&](int attack) { return std::ranges::any_of(tuning.attacks[attack].hits, has); });
    };
    std::vector<Answer> answers;
    if (tuning.hero.dodge.enabled)
        answers.push_back(Answer::RollThrough);
    if (tuning.hero.jumps && anyHit(&duel::Hit::jumpAvoids))
        answers.push_back(Answer::Jump);
    if (tuning.hero.guard.enabled && anyHit(&duel::Hit::blockable))
        answers.push_back(Answer::Block);
    if (tuning.hero.guard.parry > 0 && anyHit(&duel::Hit::parryable))
        answers.push_back(Answer::Parry);
    // A whole ring sweeps all of the floor.
    if (anyHit(
            [](const duel::Hit& hit) { return hit.travel != duel::Travel::Outward || hit.arcDegrees < 360; }))
        answers.push_back(Answer::Step);
    return answers;
}

double waitingDistance(const Tuning& tuning, int attack) {
    if (tuning.attacks[attack].laidOut)
        return dummyDistance(tuning, attack);
    const duel::Hit& hit = tuning.attacks[attack].firstHit();
    const double stop = tuning.boss.stopDistance;
    return std::max(hit.isMelee() ? std::min(stop, hit.radius) : stop, tuning.boss.bodyRadius);
}

/// Remembers the answers to each volley. Most attacks come again in later stages, and most volleys are like
/// the one before.
class PressWindowFinder::Escapes {
public:
    explicit Escapes(const Tuning& tuning) : m_tuning(tuning), m_search(tuning) {}

    /// In ticks from the start of the windup.
    const std::vector<PressWindow>& from(const PlanRow& row, const PlanBar& windup) {
        const auto [entry, isNew] = m_byWindup.try_emplace(
            {windup.attack, windup.span.length(), stagePlayed(m_tuning, row.stage).speed});
        if (!isNew)
            return entry->second;
        const duel::AttackTuning values = attackIn(m_tuning, windup.attack, row.stage);
        const double distance = waitingDistance(m_tuning, windup.attack);
        if (values.laidOut) {
            entry->second = stringWindows({m_tuning, windup.attack, row.stage, distance}).windows;
            for (PressWindow& window : entry->second)
                window.attack = windup.attack;
            return entry->second;
        }
        World world = m_search.begin(row, windup.slot, distance);
        for (int index = 0; index < values.hits.size(); ++index) {
            m_search.waitUntil(world, index == 0 ? 0 : windup.span.length() + values.hits[index - 1].at);
            World warned = world;
            m_search.play(warned, {});
            if (const Hazard* volley = findVolley(warned, index))
                appendShifted(entry->second, fromVolley(world, warned, *volley), world.tick);
        }
        return entry->second;
    }

private:
    using Answered = std::pair<Threat, std::vector<PressWindow>>;

    const std::vector<PressWindow>& fromVolley(const World& world, const World& warned,
                                               const Hazard& volley) {
        const Threat threat(warned, volley);
        std::vector<Answered>& known = m_byAttack[volley.attack];
        if (const auto found = std::ranges::find(known, threat, &Answered::first); found != known.end())
            return found->second;
        return known.emplace_back(threat, answersToVolley(m_search, world, warned, volley)).second;
    }

    const Tuning& m_tuning;
    WindowSearch m_search;
    std::map<std::tuple<int, Tick, double>, std::vector<PressWindow>>
        m_byWindup; ///< By attack, windup and speed.
    std::map<int, std::vector<Answered>> m_byAttack;
};

PressWindowFinder::PressWindowFinder(const Tuning& tuning)
    : m_tuning(tuning), m_escapes(std::make_unique<Escapes>(tuning)) {}

PressWindowFinder::~PressWindowFinder() = default;

std::vector<PressWindow> PressWindowFinder::find(const PlanRow& row) {
    std::vector<PressWindow> windows;
    for (const PlanBar& bar : row.bars)
        if (bar.phase == Phase::Windup)
            appendShifted(windows, m_escapes->from(row, bar), bar.span.begin);
    addStrikeWindows(windows, m_tuning, row);
    return windows;
}

} // namespace golem
