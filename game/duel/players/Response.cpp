#include "game/duel/players/Response.h"

#include <algorithm>
#include <cmath>

namespace golem::playtest {
namespace {

/// Seconds. A longer run costs a hero who must be close to strike the opening that follows.
constexpr double longestWelcomeWalk = 0.45;

/// The press in the middle of those that keep the hero safe all through `contact`, if there is one.
/// `safety` is counted from the press, which cannot come before `ready`.
std::optional<Tick> middlePress(Span contact, Span safety, Tick ready) {
    const Tick first = std::max(contact.end - safety.end, ready);
    const Tick last = contact.begin - safety.begin;
    return first <= last ? (first + last) / 2 : std::optional<Tick>();
}

std::optional<Response> jumpOver(const Observation& view, const Danger& danger) {
    const duel::Hero& hero = view.hero();
    const double rise = hero.values.jumpSpeed;
    const double gravity = hero.values.gravity;
    const std::optional<double> height = danger.telegraph.height();
    if (!height || rise * rise <= 2 * gravity * *height)
        return {};
    const double speedAtHeight = std::sqrt(rise * rise - 2 * gravity * *height);
    const Span above{toTicks((rise - speedAtHeight) / gravity), toTicks((rise + speedAtHeight) / gravity)};
    const Tick landing = view.now() + (hero.airborne ? toTicks((hero.riseSpeed + rise) / gravity) + 1 : 0);
    const auto press =
        middlePress(danger.contact, above, std::max({landing, hero.swing.end, hero.committed.end}));
    return press ? Response{Button::Jump, *press} : std::optional<Response>();
}

std::optional<Tick> rollPress(const Observation& view, Span contact) {
    const duel::Hero& hero = view.hero();
    const Tick ready = std::max({view.now(), hero.dodgeCooldown.end, hero.swing.end});
    const duel::DodgeTuning& dodge = hero.values.dodge;
    const auto press = middlePress(contact, {dodge.startup, dodge.startup + dodge.invulnerable},
                                   std::max(ready, hero.committed.end));
    return press && dodge.enabled && hero.canPay(dodge.cost, *press) ? press : std::nullopt;
}

Span firstTickOf(Span contact) {
    return {contact.begin, contact.begin + 1};
}

std::optional<Response> rollThrough(const Observation& view, const Danger& danger, std::optional<Vec2> exit) {
    if (danger.rollFails)
        return {};
    // A roll that also carries the hero out need only cover the first touch.
    const bool leaves =
        exit && danger.contact.length() > 1 && length(*exit) <= view.hero().values.dodge.distance;
    const auto press = rollPress(view, leaves ? firstTickOf(danger.contact) : danger.contact);
    return press ? Response{Button::Dodge, *press, leaves ? *exit : view.towardBoss()}
                 : std::optional<Response>();
}

/// A guard that meets the first touch, within `window` ticks of being raised.
std::optional<Response> guardAgainst(const Observation& view, const Danger& danger, Tick window,
                                     Tick rested = 0) {
    constexpr Tick lingering = toTicks(0.2); // It stays up this much longer than it should need to.
    const duel::Hero& hero = view.hero();
    const Tick ready = std::max({view.now(), hero.roll.end, hero.swing.end, hero.committed.end, rested});
    const auto press = middlePress(firstTickOf(danger.contact), {0, window}, ready);
    if (!press || !hero.values.guard.enabled)
        return {};
    return Response{Button::Guard, *press, {}, danger.contact.begin - *press + lingering};
}

std::optional<Response> block(const Observation& view, const Danger& danger) {
    const bool works = danger.telegraph.blockable() && !danger.telegraph.lingers() &&
                       view.hero().canPay(view.hero().values.guard.cost, danger.contact.begin);
    return works ? guardAgainst(view, danger, toTicks(0.5)) : std::nullopt;
}

} // namespace

std::optional<Response> consideredResponse(const Observation& view, const Danger& danger) {
    const duel::GuardTuning& guard = view.hero().values.guard;
    if (danger.telegraph.parryable())
        if (const auto parry =
                guardAgainst(view, danger, guard.parry, view.hero().guardRaised + guard.parryCooldown))
            return parry;
    if (const auto jump = jumpOver(view, danger))
        return jump;
    const duel::Hero& hero = view.hero();
    const Tick free = std::max(
        {view.now(), hero.roll.end, hero.swing.end, hero.committed.end, danger.telegraph.followsUntil()});
    const double inTime = hero.values.moveSpeed * toSeconds(danger.contact.begin - free);
    const double byRolling = hero.values.dodge.distance;
    const auto exit = wayOut(view, danger.allInView, std::max(inTime, 0.0) + byRolling, danger.handedness);
    std::optional<Response> roll = rollThrough(view, danger, exit);
    if (!roll && (!exit || length(*exit) > inTime))
        roll = block(view, danger);
    if (!exit)
        return roll;
    const bool costsOpening = length(*exit) > hero.values.moveSpeed * longestWelcomeWalk &&
                              !within(hero.position + *exit, view.bossAt(), strikingRange(hero.values));
    // Waiting for the lock wastes the time that a roll needs, so the step must have some to spare.
    const bool risky = length(*exit) > inTime * (danger.telegraph.followsUntil() > view.now() ? 0.7 : 1);
    if (roll && (risky || costsOpening))
        return roll;
    return Response{{}, free, *exit};
}

Response reflexResponse(const Observation& view, const Danger& danger) {
    const duel::Hero& hero = view.hero();
    if (!hero.values.dodge.enabled || !hero.canPay(hero.values.dodge.cost, danger.contact.begin))
        return guardAgainst(view, danger, toTicks(0.5))
            .value_or(Response{{}, view.now(), rightOf(view.towardBoss()) * danger.handedness});
    return {Button::Dodge, rollPress(view, firstTickOf(danger.contact)).value_or(view.now()),
            rightOf(view.towardBoss()) * danger.handedness};
}

} // namespace golem::playtest
