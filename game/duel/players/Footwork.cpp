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
    const bool wouldLand = hits < hero.values.comboHits &&
                           view.chanceToStrike().covers(view.now() + std::max(hero.values.comboSwing, 1));
    return wouldLand && !hero.swing.covers(view.now()) ? Input().press(Button::Counter) : Input();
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
