#include "game/duel/players/HumanStandIn.h"

#include "game/duel/players/Learning.h"
#include "game/duel/players/WayOut.h"

#include <algorithm>
#include <cmath>

namespace golem::playtest {
namespace {

constexpr Tick panicTime = toTicks(1); // With more than this before the blow, nobody acts by reflex.
constexpr double uncuedTiming = 0.09;  // The SD of a press with no cue to follow, as a share of the wait.

bool isWalk(Tactic tactic) {
    return tactic == Tactic::Leave || tactic == Tactic::Circle || tactic == Tactic::Flee;
}

bool isGuard(Tactic tactic) {
    return tactic == Tactic::Block || tactic == Tactic::Parry;
}

/// When a response really begins and ends, for one who is `error` ticks late.
Span mistimed(const Response& meant, Tick error) {
    Span span = meant.span;
    if (meant.timed) {
        span.begin += error;
        // A hurried press is no truer than one with time to spare, so being unable to be early does not help.
        if (span.begin < meant.earliest && !isWalk(meant.tactic))
            span.begin = meant.span.begin + std::abs(error);
        span.begin = std::max(span.begin, meant.earliest);
    }
    if (meant.tactic == Tactic::Leave)
        span.end += meant.timed ? std::max(span.begin - meant.span.begin, 0) : Tick(error * stoppingError);
    const bool lasts = isWalk(meant.tactic) || isGuard(meant.tactic);
    return {span.begin, lasts ? std::max(span.end, span.begin + steering) : span.begin + 1};
}

} // namespace

HumanStandIn::HumanStandIn(const Skill& typical, std::uint64_t seed, TickBudget& budget)
    : m_budget(budget), m_humanError(seed), m_skill(m_humanError.individual(typical)), m_memory(m_skill),
      m_attention(m_skill, m_humanError, m_memory), m_initiative(m_humanError.below(101) / 100.0, m_memory) {}

void HumanStandIn::regroup() {
    m_now = {.nextError = m_humanError.timingError(secondsPerTick)};
    m_attention.clear();
    m_initiative.beginFight();
    m_memory.breakSequence();
}

Input HumanStandIn::decide(const Observation& view) {
    if (view.cues() != m_now.cues)
        takeIn(view);
    m_now.nextThought = never;
    Input input = think(view);
    thinkBy(m_now.nextPlan);
    if (m_attention.opening().begin > view.now())
        thinkBy(m_attention.opening().begin);
    m_budget.spend(1 + m_forecast.takeLooks() / 2);
    // Everything above presses the guard for as long as it wants it up.
    if (const bool wanted = input.pressed(Button::Guard); wanted == view.hero().guardHeld)
        input.presses &= std::uint16_t(~std::uint16_t(Button::Guard));
    else if (!wanted)
        input.press(Button::Release);
    holdUntil(m_now.nextThought);
    return input;
}

void HumanStandIn::takeIn(const Observation& view) {
    const Observation::Cues cues = view.cues();
    if (view.pose() == Phase::Stun || view.pose() == Phase::Transition)
        m_memory.breakSequence();
    if (view.use() != m_now.use && view.bossAttacks())
        meetAttack(view);
    m_attention.meetCues(view);
    if (cues.heroHealth < m_now.cues.heroHealth)
        takeHit(view, m_now.cues.heroHealth - cues.heroHealth);
    while (const std::optional<Encounter> over = m_attention.takeFinished(view))
        if (!over->hurt)
            learnFromEscape(*over, m_memory.lessons(over->recall.attack));
    if (view.pose() == Phase::Recover && view.opening().covers(view.now()))
        m_initiative.seeOpening();
    m_now.cues = cues;
    planBy(m_attention.nextNotice(view.now() - 1));
}

void HumanStandIn::meetAttack(const Observation& view) {
    m_initiative.meetAttack(view, m_attention.encounter(std::exchange(m_now.use, view.use())));
    if (Lessons& lessons = m_memory.lessons(m_attention.meetAttack(view).recall.attack);
        !lessons.outOfReach) {
        m_attention.foresee(view, m_forecast, true);
        learnReach(view, m_forecast, lessons);
        m_now.foreseenAt = longAgo;
    }
}

void HumanStandIn::takeHit(const Observation& view, double damage) {
    const duel::Hero& hero = view.hero();
    m_initiative.takeDamage(damage);
    Encounter* encounter = m_attention.encounter(view.useThatLanded());
    if (hero.guardUp || !encounter)
        return;
    planBy(view.now() + m_humanError.reaction(m_skill.expected));
    if (std::exchange(encounter->hurt, true))
        return;
    m_initiative.beHit(view);
    m_memory.beHitBy(encounter->recall.attack);
    Lessons& lessons = m_memory.lessons(encounter->recall.attack);
    lessons.rollFails = lessons.rollFails || hero.invulnerable.covers(view.now() - 1);
    learnFromHit(*encounter, lessons);
}

const Forecast& HumanStandIn::foresee(const Observation& view) {
    if (std::exchange(m_now.foreseenAt, view.now()) != view.now())
        m_attention.foresee(view, m_forecast);
    return m_forecast;
}

Input HumanStandIn::think(const Observation& view) {
    const Tick now = view.now();
    if (m_now.act && m_now.act->begun && now >= m_now.act->span.end)
        finishAct(view);
    if (now >= m_now.nextPlan)
        plan(view);
    std::optional<Act>& act = m_now.act;
    if (act && act->begun)
        return carryOut(view, *act);

    if (!act && now < m_now.unsureUntil && view.telegraphCount() > 0)
        return {};

    // Until they notice an attack, they take it that the rest goes on.
    const bool sees = seesAttack(view);
    if (sees || !view.bossAttacks())
        m_initiative.judgeRest(view, m_attention.encounter(view.use()));
    const bool glows = view.opening().covers(now);
    const bool open = glows && m_attention.opening().covers(now);
    if (const std::optional<Errand> errand =
            m_initiative.useTime(view, open, act ? freeUntil(*act) : never)) {
        constexpr Tick distantHarm = toTicks(2.5); // They will cross a mark that has this long to go.
        // What was planned may no longer suit the place or the time.
        if (errand->input.moving() || (act && isWalk(act->meant.tactic))) {
            act.reset();
            planBy(errand->until);
        }
        return run(view, *errand, now + distantHarm);
    }
    if (!act) {
        const Input input = run(view, m_initiative.wait(view, sees), never);
        // They do not back away from a core that is about to catch their eye.
        return glows && !open && input.forward <= 0 ? Input() : input;
    }
    if (now >= act->span.begin)
        return carryOut(view, *act);
    thinkBy(act->span.begin);
    return {};
}

/// It walks into nothing that would hurt before `before`.
Input HumanStandIn::run(const Observation& view, const Errand& errand, Tick before) {
    thinkBy(errand.until);
    if (!errand.input.moving() || (view.telegraphCount() == 0 && !view.bossRams()))
        return errand.input;
    Input input = aroundHazards(view, foresee(view), errand.input, before);
    input.presses = errand.input.presses;
    return input;
}

void HumanStandIn::plan(const Observation& view) {
    const Tick now = view.now();
    m_now.nextPlan = m_attention.nextNotice(now);
    const Forecast& forecast = foresee(view);
    if (std::optional<Act>& act = m_now.act) {
        // A press cannot be called back at the last moment, and a walk goes on while it looks like working.
        const bool goesOn = isWalk(act->meant.tactic) ? (act->begun && act->meant.odds < 0.5) ||
                                                            !forecast.contact(courseOf(view, act->meant))
                                                      : act->span.begin - now <= steering;
        if (goesOn)
            return planBy(forecast.isUnsettled() ? std::max(now + glance, forecast.nextLook()) : never);
        act.reset();
    }
    if (const std::optional<Contact> contact = forecast.contact(standing(view)))
        respond(view, *contact);
    else
        takePrecaution(view);
    // The last look comes shortly before it is too late to change.
    if (forecast.isUnsettled())
        planBy(std::max(now + glance, m_now.act && !m_now.act->begun && m_now.act->span.begin > now
                                          ? m_now.act->span.begin - glance
                                          : forecast.nextLook()));
}

/// Their SD in ticks. It is judged once for each blow, as they first turn to it.
double HumanStandIn::timingError(const Observation& view, const Encounter& encounter,
                                 const Contact& contact) {
    constexpr Tick longestGuess = toTicks(3);
    constexpr double timeToSettle = toTicks(0.6); // With less than this, the error grows to twice its size.
    if (std::exchange(m_now.judgedTelegraph, contact.telegraph->id()) == contact.telegraph->id())
        return m_now.judgedError;
    const double wait = toSeconds(std::min(contact.span.begin - encounter.began, longestGuess));
    const double cued = m_skill.cuedTiming;
    const double blind = cued == 0 || view.showsApproach(*contact.telegraph) ? 0 : uncuedTiming * wait;
    const double raw = m_skill.rawTiming * (1 - encounter.recall.familiarity);
    const double haste = std::max(2 - (contact.span.begin - view.now()) / timeToSettle, 1.0);
    return m_now.judgedError = ticksPerSecond * haste * std::sqrt(cued * cued + raw * raw + blind * blind);
}

void HumanStandIn::respond(const Observation& view, const Contact& contact) {
    const Tick now = view.now();
    const Lessons noLessons;
    const Encounter* known = m_attention.encounter(contact.telegraph->use());
    const Encounter encounter = known ? *known : Encounter{.began = now};
    const Judgement judgement{view,
                              m_forecast,
                              known ? m_memory.lessons(encounter.recall.attack) : noLessons,
                              timingError(view, encounter, contact),
                              m_initiative.hunger(),
                              encounter.handedness};
    if (known)
        m_initiative.seeBlow(contact.span.begin - encounter.began);
    const bool byReflex = encounter.byReflex && contact.span.begin - encounter.noticedAt < panicTime;
    const Response meant = byReflex ? reflexResponse(judgement, contact) : bestResponse(judgement, contact);
    if (meant.tactic == Tactic::Stay)
        return planBy(std::max(now + steering, std::min(freeFrom(view), now + glance)));

    const Span span = mistimed(meant, Tick(m_now.nextError * judgement.timingError));
    m_now.act = {meant, span, encounter.use, contact.span.begin - now < glance,
                 byReflex && !isWalk(meant.tactic)};
}

void HumanStandIn::takePrecaution(const Observation& view) {
    Encounter* encounter = m_attention.encounter(view.use());
    if (!seesAttack(view))
        return;
    // Nobody goes on standing in what has just hit them.
    const bool stung = encounter->hurt && view.attackGoesOn();
    if (!stung && (encounter->first || encounter->hurt))
        return;
    const Response meant = precaution(
        {view, m_forecast, m_memory.lessons(encounter->recall.attack), 0, 0, encounter->handedness}, !stung);
    if (meant.tactic == Tactic::Stay)
        encounter->first = encounter->latest = {Tactic::Stay, 1};
    else
        m_now.act = {meant, meant.span, encounter->use};
}

/// The last tick on which they would be caught doing anything else.
Tick HumanStandIn::freeUntil(const Act& act) const {
    const Response& meant = act.meant;
    const Tick margin = m_initiative.margin();
    if (meant.tactic != Tactic::Leave || meant.timed)
        return meant.span.begin - margin;
    return meant.span.begin + meant.slack - margin - 2 * glance - meant.span.length() / 4;
}

Input HumanStandIn::carryOut(const Observation& view, Act& act) {
    Response& meant = act.meant;
    if (!std::exchange(act.begun, true))
        if (Encounter* encounter = m_attention.encounter(act.use)) {
            encounter->byReflex = false;
            if (!act.byReflex) {
                encounter->latest = {meant.tactic, meant.odds, act.hurried};
                encounter->first = encounter->first.value_or(*encounter->latest);
            }
            encounter->panicked = act.byReflex;
            if (const double aside = dot(meant.heading, rightOf(view.towardBoss())); std::abs(aside) > 0.1)
                encounter->handedness = aside > 0 ? 1 : -1;
        }
    // The stick is relative to the boss, so a straight walk past it needs turning.
    thinkBy(std::min(act.span.end, view.now() + std::clamp(walkTicks(view, view.apart() / 10), 1, steering)));
    switch (meant.tactic) {
    case Tactic::Circle: {
        const Vec2 right = rightOf(view.towardBoss());
        meant.heading = dot(meant.heading, right) > 0 ? right : -right;
        return walking(view, meant.heading);
    }
    case Tactic::Flee:
        meant.heading = -view.towardBoss();
        return retreat(view);
    case Tactic::Roll:
        return walking(view, meant.heading).press(Button::Dodge);
    case Tactic::Jump:
        return Input().press(Button::Jump);
    case Tactic::Block:
    case Tactic::Parry:
        return Input().press(Button::Guard);
    case Tactic::Stay:
    case Tactic::Leave:
        break;
    }
    return walking(view, meant.heading);
}

void HumanStandIn::finishAct(const Observation& view) {
    constexpr Tick afterPress = toTicks(0.2);
    const Act act = *std::exchange(m_now.act, {});
    Tick delay = isWalk(act.meant.tactic) || isGuard(act.meant.tactic) ? 0 : afterPress;
    // It takes a reaction time to see that a walk has stopped short.
    if (act.meant.tactic == Tactic::Leave && act.span.end < act.meant.span.end)
        if (const auto met = foresee(view).contact(standing(view));
            met && met->telegraph->id() == m_now.judgedTelegraph)
            delay = m_humanError.reaction(m_skill.expected);
    m_now.nextPlan = std::min(view.now() + delay, m_attention.nextNotice(view.now() - 1));
    m_now.unsureUntil = m_now.nextPlan;
    m_now.nextError = m_humanError.timingError(secondsPerTick);
}

bool HumanStandIn::seesAttack(const Observation& view) {
    const Encounter* encounter = m_attention.encounter(view.use());
    return view.bossAttacks() && encounter && encounter->noticedAt <= view.now();
}

} // namespace golem::playtest
