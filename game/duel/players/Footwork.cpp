#include "game/duel/players/Footwork.h"

#include <algorithm>

namespace golem::playtest {
namespace {

// Units.
constexpr double waitingGap = 1.5; // Beyond sword reach.
constexpr double leeway = 0.5;     // Either side of where it wants to wait.
constexpr double spare = 0.5;      // Beyond a telegraph's edge.
constexpr double finestProbe = 0.35;

constexpr Input forward{.forward = Input::fullTilt};

bool bossIsInTheWay(const Observation& view, Vec2 walk) {
    const Vec2 toBoss = view.bossAt() - view.hero().position;
    const double along = std::min(dot(toBoss, walk) / dot(walk, walk), 1.0);
    return along > 0 && within(walk * along, toBoss, view.bossRadius());
}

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

double strikingRange(const duel::HeroTuning& hero) {
    return hero.offence == duel::Offence::Combo ? hero.swordReach : hero.counterRange;
}

Input useOpening(const Observation& view) {
    const duel::Hero& hero = view.hero();
    if (hero.committed.covers(view.now()))
        return {};
    if (!within(hero.position, view.bossAt(), strikingRange(hero.values)))
        return forward;
    if (hero.values.offence == duel::Offence::Counter)
        return Input().press(Button::Counter);
    const int hits = view.hitsLandedInOpening() + (hero.swing.end == view.now() ? 1 : 0);
    const Tick swing = hero.values.swingAt(hero.nextSwing(view.now())).time;
    const bool wouldLand = (hits < hero.values.comboHits || view.pose() == Phase::Stagger) &&
                           view.chanceToStrike().covers(view.now() + swing);
    // It keeps back a dodge's worth of stamina, unless the whole bar would then not pay for a swing.
    const double wanted = hero.values.comboCost > 0 ? hero.values.comboCost + hero.values.dodge.cost : 0;
    const bool affordable =
        hero.canPay(wanted <= hero.values.stamina.max ? wanted : hero.values.comboCost, view.now());
    return wouldLand && affordable && !hero.swing.covers(view.now()) ? Input().press(Button::Counter)
                                                                     : Input();
}

bool shouldHeal(const Observation& view) {
    constexpr Tick intoNextWindup = toTicks(0.4);
    const duel::Hero& hero = view.hero();
    const duel::HealTuning& heal = hero.values.heal;
    if (hero.healsLeft() == 0 || view.bossAttacks() || hero.committed.covers(view.now()))
        return false;
    const double lost = hero.values.health - hero.health;
    const bool desperate = hero.health <= hero.values.health / 3;
    return lost > 0 && (desperate || lost >= heal.amount) &&
           view.poseSpan().end + (desperate ? 2 : 1) * intoNextWindup - view.now() >= heal.duration;
}

Input aroundHazards(const Observation& view, Input input) {
    constexpr double probe = 0.7; // Units ahead.
    if (!input.moving() || view.telegraphCount() == 0)
        return input;
    const Vec2 ahead = view.towardBoss();
    const Vec2 wanted = direction(rightOf(ahead) * input.right + ahead * input.forward, ahead);
    for (const double degrees : {0, 45, -45, 90, -90}) {
        const Vec2 heading = Turn::of(degrees)(wanted);
        bool clear = true;
        for (int index = 0; index < view.telegraphCount() && clear; ++index)
            clear = !view.telegraph(index).contact(view.hero().position + heading * probe, view.now());
        if (clear)
            return degrees == 0 ? input : walking(view, heading);
    }
    return {};
}

Input retreat(const Observation& view) {
    const Vec2 at = view.hero().position;
    if (within(at, {}, view.arenaRadius() - leeway))
        return {.forward = -Input::fullTilt};
    const Vec2 along = rightOf(direction(at, {0, 1}));
    const double towardBoss = dot(along, view.bossAt() - at);
    const bool furthestPossible = std::abs(towardBoss) < leeway && dot(at, view.bossAt()) < leeway;
    return furthestPossible ? Input() : walking(view, towardBoss > 0 ? -along : along);
}

Input Stance::keep(const Observation& view) const {
    const double wanted = std::max(view.hero().values.swordReach + waitingGap, m_respected + leeway);
    if (within(view.hero().position, view.bossAt(), wanted - leeway))
        return retreat(view);
    return within(view.hero().position, view.bossAt(), wanted + leeway) ? Input() : forward;
}

void Stance::respect(const Observation& view, const Telegraph& telegraph) {
    const Vec2 outward = -view.towardBoss();
    double reach = view.bossRadius();
    for (; telegraph.contact(view.bossAt() + outward * reach, view.now()); reach += finestProbe)
        if (reach > 1.5 * view.arenaRadius())
            return;
    m_respected = std::max(m_respected, reach);
}

std::optional<Vec2> wayOut(const Observation& view, std::span<const Telegraph> threats, double furthest,
                           int handedness) {
    const Vec2 from = view.hero().position;
    const Vec2 back = -view.towardBoss();
    const Vec2 side = rightOf(back) * handedness;
    const auto isClear = [&](Vec2 spot) {
        return within(spot, {}, view.arenaRadius()) &&
               std::ranges::none_of(threats, [&](const Telegraph& threat) {
                   return threat.contact(spot, view.now()).has_value();
               });
    };
    std::array<Vec2, compassPoints / 2> headings;
    for (int index = 0; index < std::ssize(headings); ++index) {
        const Vec2 turn = compass(2 * index);
        headings[index] = side * turn.x + back * turn.z;
    }
    furthest = std::min(furthest, 2 * view.arenaRadius());
    for (double reach = finestProbe; reach <= furthest; reach += std::max(finestProbe, reach / 8))
        for (const Vec2 heading : headings) {
            const Vec2 walk = heading * (reach + spare);
            if (isClear(from + heading * reach) && isClear(from + walk) && !bossIsInTheWay(view, walk))
                return walk;
        }
    return {};
}

} // namespace golem::playtest
