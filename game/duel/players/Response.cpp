#include "game/duel/players/Response.h"

#include "game/duel/players/WayOut.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace golem::playtest {
namespace {

/// The odds that a person gives to what they can see no way to make work.
constexpr double hope = 0.15;
/// They set off this long before a mark stops following, so that a late start still leaves time.
constexpr Tick headStart = toTicks(0.2);

/// Close to the normal distribution's, without libm: the chance that an error of this SD is under `ticks`.
double chanceUnder(double ticks, double sd) {
    const double x = std::clamp(0.5 + ticks / (5 * std::max(sd, 0.1)), 0.0, 1.0);
    return x * x * x * (10 + x * (6 * x - 15));
}

class Chooser {
public:
    explicit Chooser(const Judgement& judgement)
        : m_judgement(judgement), m_view(judgement.view), m_forecast(judgement.forecast),
          m_hero(m_view.hero()), m_free(freeFrom(m_view)),
          m_side(rightOf(m_view.towardBoss()) * judgement.handedness) {}

    /// Makes a tactic's response only if it could appeal more than the best so far. `worth` is 1 for one that
    /// costs nothing.
    template <typename Make>
    void weigh(Tactic tactic, double worth, Make make) {
        worth *= m_judgement.lessons.trust(tactic);
        if (worth <= best.appeal)
            return;
        Response response = make();
        response.tactic = tactic;
        response.appeal = response.odds * worth;
        if (response.appeal > best.appeal)
            best = response;
    }

    void weighRunning(Tick settles) {
        if (!m_view.bossAttacks() || m_hero.values.moveSpeed <= 0)
            return;
        weigh(Tactic::Circle, 0.85,
              [&] { return run(Tactic::Circle, settles - 2 * headStart, {m_side, -m_side}); });
        weigh(Tactic::Flee, 0.7, [&] { return run(Tactic::Flee, m_free, {-m_view.towardBoss()}); });
    }

    Response leave(const Contact& contact) {
        constexpr Tick secondMove = toTicks(0.6);
        const Tick late = std::max(m_free, contact.settles - headStart);
        Response found = leaveFrom(contact, late, never);
        if (found.odds < 0.98 && late > m_free)
            found = better(found, leaveFrom(contact, m_free, never));
        // Where nowhere is clear of everything, the later blows can be met from the new place.
        if (const Tick next = contact.span.begin + secondMove;
            found.odds < 0.5 && m_forecast.hasHarmFrom(next)) {
            Response forNow = leaveFrom(contact, late, next);
            forNow.odds *= 0.85;
            found = better(found, forNow);
        }
        if (found.odds > 0)
            m_exit = found.heading;
        return found;
    }

    /// Part of the way round the boss, to the clearest floor. It takes time, but gets behind what a straight
    /// walk cannot.
    Response goRound(const Contact& contact) const {
        constexpr Tick ampleTime = toTicks(1.5);
        constexpr int twelfths = 8; // Of a turn, at most.
        const Tick start = std::max(m_free, contact.settles);
        const Tick twelfth = walkTicks(m_view, m_view.apart() * std::numbers::pi / 6);
        Response found;
        double clearest = 0.2; // Units.
        for (int steps = 1;
             steps <= twelfths && start + std::max(steps * twelfth, ampleTime) < contact.span.begin; ++steps)
            for (const Vec2 side : {m_side, -m_side}) {
                const Response round{.tactic = Tactic::Circle,
                                     .span = {start, start + steps * twelfth},
                                     .heading = side,
                                     .earliest = m_free,
                                     .odds = 1};
                const Course course = courseOf(m_view, round);
                if (const double clearance = m_forecast.clearanceAtEnd(course, never);
                    clearance > clearest && !m_forecast.contact(course)) {
                    clearest = clearance;
                    found = round;
                }
            }
        return found;
    }

    Response jump(const Contact& contact) const {
        const double rise = m_hero.values.jumpSpeed;
        const double gravity = m_hero.values.gravity;
        if (contact.defences.jumpHeight >= m_hero.values.jumpHeight())
            return {};
        const double riseAtHeight = std::sqrt(rise * rise - 2 * gravity * contact.defences.jumpHeight);
        const Tick landing =
            m_view.now() + (m_hero.airborne ? toTicks((m_hero.riseSpeed + rise) / gravity) + 1 : 0);
        return press({contact.span.end - toTicks((rise + riseAtHeight) / gravity),
                      contact.span.begin + 1 - toTicks((rise - riseAtHeight) / gravity)},
                     std::max({landing, m_hero.swing.end, m_hero.committed.end}));
    }

    Response roll(const Contact& contact) const {
        if (!canRoll(contact))
            return {};
        Response found = reflexRoll(contact);
        found.odds = found.odds > 0 ? hope : 0;
        // Toward the boss comes first, since it keeps the hero near enough to strike back.
        if (!m_view.bodyHurts())
            found = better(found, rollAlong(contact, m_view.towardBoss()));
        for (const Vec2 heading : {m_exit.value_or(-m_view.towardBoss()), m_side, -m_side})
            if (found.odds < 0.97)
                found = better(found, rollAlong(contact, heading));
        return found;
    }

    Response reflexRoll(const Contact& contact) const {
        const duel::DodgeTuning& dodge = m_hero.values.dodge;
        const Tick last = contact.span.begin - dodge.startup;
        Response response = press({last + 1 - std::max(dodge.invulnerable, 1), last + 1}, readyToRoll());
        response.heading = m_exit.value_or(m_side);
        return response;
    }

    bool canRoll(const Contact& contact) const {
        return m_hero.values.dodge.enabled && readyToRoll() < contact.span.end &&
               m_hero.canPay(m_hero.values.dodge.cost, contact.span.begin);
    }

    Response block(const Contact& contact) const {
        constexpr Tick earliestGuard = toTicks(1);
        if (!contact.defences.block || !m_hero.canPay(m_hero.values.guard.cost, contact.span.begin))
            return {};
        return heldThrough(contact,
                           press({contact.span.begin - earliestGuard, contact.span.begin + 1}, m_free));
    }

    Response parry(const Contact& contact) const {
        const duel::GuardTuning& guard = m_hero.values.guard;
        if (!contact.defences.parry || guard.parry <= 0)
            return {};
        Response response = press({contact.span.begin + 1 - guard.parry, contact.span.begin + 1},
                                  std::max({m_free, m_hero.guardRaised + guard.parryCooldown,
                                            m_view.now() + (m_hero.guardHeld ? 1 : 0)}));
        // One that comes too early still blocks.
        if (response.odds > 0 && contact.defences.block)
            response.odds += (1 - response.odds) / 2 * guard.reduction;
        return heldThrough(contact, response);
    }

    Response best;

private:
    static Response better(const Response& one, const Response& other) {
        return other.odds > one.odds ? other : one;
    }

    /// Aims at the middle of `window`, the ticks on which a press works.
    Response press(Span window, Tick ready) const {
        const Tick aim = (window.begin + window.end - 1) / 2;
        const bool possible = window.length() > 0 && ready < window.end;
        return {.span = {aim, aim + 1},
                .timed = true,
                .earliest = ready,
                .odds = possible ? 2 * chanceUnder(window.length() / 2.0, m_judgement.timingError) - 1 : 0};
    }

    static Response heldThrough(const Contact& contact, Response guard) {
        constexpr Tick longestHold = toTicks(1);
        constexpr Tick lingering = toTicks(0.15); // It stays up this much longer than it should need to.
        guard.span.end = std::min(contact.span.end, contact.span.begin + longestHold) + lingering;
        return guard;
    }

    Tick readyToRoll() const {
        return std::max({m_view.now(), m_hero.dodgeCooldown.end, m_hero.swing.end, m_hero.committed.end});
    }

    Response rollAlong(const Contact& contact, Vec2 heading) const {
        // A roll that ends on clear floor also works if it comes this much sooner.
        constexpr Tick earliestRoll = toTicks(0.6);
        const duel::DodgeTuning& dodge = m_hero.values.dodge;
        const bool shields =
            contact.defences.roll && !m_judgement.lessons.rollFails && dodge.invulnerable > 0;
        const Tick shield = dodge.startup + dodge.invulnerable;
        const Tick lead = shields ? dodge.startup + dodge.invulnerable / 3 : dodge.duration;
        const Tick tried = std::max(readyToRoll(), contact.span.begin - lead);

        Course course = standing(m_view);
        const double way = std::min(dodge.distance, roomBeforeBoss(m_view, course.from, heading));
        course.step = heading * (dodge.distance / std::max(dodge.duration, 1));
        course.span = {tried, tried + (way > 0 ? Tick(dodge.duration * way / dodge.distance) : 0)};
        const std::optional<Contact> met = m_forecast.contact(course);

        const bool meetsIt = met && met->span.begin <= std::max(contact.span.end, course.span.end);
        if (meetsIt && !(shields && met->defences.roll))
            return {};
        const Span touch = meetsIt ? met->span : contact.span;
        Span window{touch.end - shield, touch.begin + 1 - dodge.startup};
        if (!shields)
            window = {tried + 1, tried + 1};
        const bool endsClear = !meetsIt || (touch.end < contact.span.end && touch.end <= tried + shield &&
                                            contact.telegraph->speed() == 0);
        if (endsClear)
            window.begin = std::min(window.begin, std::max(contact.settles, window.end - earliestRoll));
        Response response = press(window, readyToRoll());
        response.heading = heading;
        if (met && !meetsIt)
            response.odds *= met->span.begin > tried + dodge.period() ? 0.95 : 0.6;
        return response;
    }

    Response leaveFrom(const Contact& contact, Tick start, Tick before) const {
        constexpr Tick secondLook = toTicks(0.45); // In which a walk that stopped short is put right.
        const std::optional<WayOut> way = wayOut(m_view, m_forecast, start, before, m_judgement.handedness);
        if (!way)
            return {};
        Response response{.span = way->span,
                          .heading = way->heading,
                          .timed = start > m_free,
                          .earliest = m_free,
                          .slack = std::max(contact.span.begin - way->outBy, 0)};
        if (!way->inTime) {
            // Leaving what lingers is worth doing even late.
            response.odds = contact.lingers ? 0.6 : hope / 3;
            return response;
        }
        const double sd = m_judgement.timingError;
        const double stopsShort = 1 - chanceUnder(way->span.end - way->outBy + 1, sd * stoppingError);
        response.odds = 1 - stopsShort * std::clamp(1.5 - double(response.slack) / secondLook, 0.0, 1.0);
        // The longer a race, the less sure the eye is of winning it narrowly.
        response.odds *= 1 - 0.2 * std::clamp(1 - 4.0 * response.slack / way->span.length(), 0.0, 1.0);
        if (response.timed)
            response.odds *= chanceUnder(response.slack + 1, sd);
        return response;
    }

    Response run(Tactic tactic, Tick from, std::initializer_list<Vec2> headings) const {
        Response response{
            .tactic = tactic, .span = {std::max(m_free, from), m_view.strikeEnds()}, .earliest = m_free};
        response.span.end = std::max(response.span.end, response.span.begin + 1);
        for (const Vec2 heading : headings) {
            response.heading = heading;
            if (!m_forecast.contact(courseOf(m_view, response))) {
                response.odds = 1;
                return response;
            }
        }
        response.odds = hope;
        return response;
    }

    const Judgement& m_judgement;
    const Observation& m_view;
    const Forecast& m_forecast;
    const duel::Hero& m_hero;
    Tick m_free;
    Vec2 m_side;
    std::optional<Vec2> m_exit; ///< The heading of the shortest way out, in time or not.
};

} // namespace

Response bestResponse(const Judgement& judgement, const Contact& contact) {
    const duel::HeroTuning& hero = judgement.view.hero().values;
    const double hunger = judgement.hunger;
    const bool low = contact.defences.jumpHeight < hero.jumpHeight();
    Chooser chooser(judgement);
    // A parry earns an opening where a miss does not. A block forfeits one, and a long walk may.
    if (hero.guard.enabled)
        chooser.weigh(Tactic::Parry, judgement.lessons.opens ? 0.9 : 0.98 + 2 * hunger,
                      [&] { return chooser.parry(contact); });
    chooser.weigh(Tactic::Leave, 1 - judgement.lessons.openingsLost * (0.25 + 0.7 * hunger),
                  [&] { return chooser.leave(contact); });
    chooser.weigh(Tactic::Circle, 0.98 - judgement.lessons.openingsLost,
                  [&] { return chooser.goRound(contact); });
    chooser.weigh(Tactic::Jump, 0.99, [&] { return chooser.jump(contact); });
    chooser.weigh(Tactic::Roll, low ? 0.8 : 0.97, [&] { return chooser.roll(contact); });
    if (hero.guard.enabled)
        chooser.weigh(Tactic::Block,
                      hero.guard.reduction * (judgement.lessons.opens ? 0.4 : 0.9) * (1 - 0.6 * hunger),
                      [&] { return chooser.block(contact); });
    if (contact.telegraph->use() == judgement.view.use())
        chooser.weighRunning(contact.settles);
    return chooser.best;
}

Response precaution(const Judgement& judgement, bool mayStay) {
    Chooser chooser(judgement);
    chooser.weigh(Tactic::Stay, mayStay ? 1 : 2 * hope, [] { return Response{.odds = 1}; });
    chooser.weighRunning(longAgo);
    return chooser.best;
}

Response reflexResponse(const Judgement& judgement, const Contact& contact) {
    const Chooser chooser(judgement);
    const bool rolls = chooser.canRoll(contact);
    Response response = rolls ? chooser.reflexRoll(contact) : chooser.block(contact);
    response.tactic = rolls ? Tactic::Roll : Tactic::Block;
    const bool able = rolls || (judgement.view.hero().values.guard.enabled && response.odds > 0);
    return able ? response : bestResponse(judgement, contact);
}

Course courseOf(const Observation& view, const Response& response) {
    const Span left{std::max(response.span.begin, view.now()), std::max(response.span.end, view.now())};
    Course course = straight(view, response.heading, left);
    if (response.tactic == Tactic::Circle) {
        const double radians = length(course.step) / std::max(distance(course.from, view.bossAt()), 0.1);
        const bool toItsRight = dot(response.heading, rightOf(course.from - view.bossAt())) > 0;
        course.centre = view.bossAt();
        course.degreesATick = (toItsRight ? 180 : -180) / std::numbers::pi * radians;
    }
    return course;
}

} // namespace golem::playtest
