#include "game/duel/players/Footwork.h"

#include <algorithm>
#include <numeric>

namespace golem::playtest {
namespace {

// Units.
constexpr double waitingGap = 1.5; // Beyond sword reach.
constexpr double usualLeeway = 0.5;
constexpr double offTheBody = 0.2;

constexpr Input forward{.forward = Input::fullTilt};

} // namespace

Input walking(const Observation& view, Vec2 heading) {
    const Vec2 ahead = view.towardBoss();
    return Input().move(dot(heading, rightOf(ahead)), dot(heading, ahead));
}

Vec2 compass(int point) {
    constexpr std::array cosines{1.0, 0.965926, 0.866025, 0.707107, 0.5, 0.258819, 0.0};
    constexpr int quarter = compassPoints / 4;
    Vec2 heading{cosines[point % quarter], cosines[quarter - point % quarter]};
    for (int turns = point / quarter; turns > 0; --turns)
        heading = rightOf(heading);
    return heading;
}

Tick walkTicks(const Observation& view, double units) {
    const double step = view.hero().values.moveSpeed * secondsPerTick;
    return units <= 0 ? 0 : units < step * longestFight ? Tick(std::ceil(units / step)) : longestFight;
}

Tick freeFrom(const Observation& view) {
    const duel::Hero& hero = view.hero();
    return std::max({view.now(), hero.roll.end, hero.swing.end, hero.committed.end});
}

std::optional<Input> strikeBy(const Observation& view, Tick lastTick) {
    const duel::Hero& hero = view.hero();
    const duel::HeroTuning& values = hero.values;
    const bool swings = values.offence == duel::Offence::Combo;
    const Tick ready = std::max({view.now(), hero.swing.end, hero.committed.end});
    const Tick walk = walkTicks(view, view.apart() - values.strikingRange() - distanceTolerance);
    if (ready + walk + (swings ? values.swingAt(hero.nextSwing(ready + walk)).time : 0) > lastTick)
        return {};
    if (ready > view.now())
        return Input();
    if (walk > 0)
        return forward;
    if (view.bodyHurts() &&
        view.apart() < std::min(view.bossRadius() + offTheBody, values.strikingRange() - offTheBody))
        return retreat(view);
    // It keeps back a dodge's worth of stamina, unless the whole bar would then not pay for a swing.
    const double wanted = values.comboCost > 0 ? values.comboCost + values.dodge.cost : 0;
    const bool affordable =
        !swings || hero.canPay(wanted <= values.stamina.max ? wanted : values.comboCost, ready);
    return affordable ? Input().press(Button::Counter) : Input();
}

Tick lastTickOfOpening(const Observation& view) {
    const int underWay = view.hero().swing.end >= view.now() ? 1 : 0;
    return view.blowsLeftInOpening() > underWay ? view.opening().end - 1 : longAgo;
}

bool wantsHealing(const Observation& view, bool desperate) {
    const duel::Hero& hero = view.hero();
    const double lost = hero.values.health - hero.health;
    return hero.healsLeft() > 0 && lost > 0 && (desperate || lost >= hero.values.heal.amount) &&
           hero.values.heal.amount > 0 && !hero.healing.covers(view.now() - 1);
}

Input retreat(const Observation& view) {
    const Vec2 at = view.hero().position;
    if (within(at, {}, view.arenaRadius() - usualLeeway))
        return {.forward = -Input::fullTilt};
    const Vec2 along = rightOf(direction(at, {0, 1}));
    const double towardBoss = dot(along, view.bossAt() - at);
    const bool furthestPossible = std::abs(towardBoss) < usualLeeway && dot(at, view.bossAt()) < usualLeeway;
    return furthestPossible ? Input() : walking(view, towardBoss > 0 ? -along : along);
}

double bandDistance(const Observation& view, int band) {
    const double nearest = view.bossRadius() + offTheBody;
    return nearest + std::max(view.arenaRadius() - usualLeeway - nearest, 0.0) * band / (bandCount - 1);
}

std::array<int, bandCount> bandsFrom(const Observation& view, double distance) {
    std::array<int, bandCount> bands{};
    std::iota(bands.begin(), bands.end(), 0);
    std::ranges::stable_sort(bands, {},
                             [&](int band) { return std::abs(bandDistance(view, band) - distance); });
    return bands;
}

Stance Stance::usual(const Observation& view, bool striking) {
    const double reach = view.hero().values.swordReach;
    const double nearest = view.bossRadius() + (view.bodyHurts() ? offTheBody : 0);
    if (const double inner = view.bodyHurts() ? (nearest + reach) / 2 : nearest; striking && reach > nearest)
        return {(inner + reach) / 2, (reach - inner) / 2};
    return {std::max(reach + waitingGap, nearest + usualLeeway), usualLeeway};
}

Stance Stance::inBand(const Observation& view, int band) {
    // Never so narrow that a step carries the hero across it.
    return {bandDistance(view, band),
            std::max(offTheBody / 2, view.hero().values.moveSpeed * secondsPerTick)};
}

Input Stance::keep(const Observation& view) const {
    // A swing lands after that tick's step, which could carry the hero out of reach.
    return holds(view) || view.hero().swing.end >= view.now() ? Input()
           : view.apart() < distance                          ? retreat(view)
                                                              : forward;
}

Tick Stance::ticksFromStriking(const Observation& view) const {
    const duel::HeroTuning& hero = view.hero().values;
    // A counter carries the hero to sword reach.
    return walkTicks(view, std::abs(distance - std::min(view.apart(), hero.swordReach)) - leeway);
}

} // namespace golem::playtest
