#include "game/duel/players/HumanStandIn.h"

#include "game/duel/players/Learning.h"
#include "game/duel/players/WayOut.h"

#include <algorithm>
#include <cmath>

namespace golem::playtest {
namespace {

constexpr Tick glance = toTicks(0.25);  // Between looks at what may yet change.
constexpr Tick steering = toTicks(0.1); // Between corrections of a walk.
constexpr Tick never = 2 * longestFight;
constexpr Tick panicTime = toTicks(1); // With more than this before the blow, nobody acts by reflex.
constexpr double uncuedTiming =
    2.5; // The SD of a press with no cue, for each second of waiting, in cued SDs.

bool isWalk(Tactic tactic) {
    return tactic == Tactic::Leave || tactic == Tactic::Circle || tactic == Tactic::Flee;
}

bool isGuard(Tactic tactic) {
    return tactic == Tactic::Block || tactic == Tactic::Parry;
}

} // namespace

HumanStandIn::HumanStandIn(const Skill& typical, std::uint64_t seed, TickBudget& budget)
    : m_budget(budget), m_humanError(seed), m_skill(m_humanError.individual(typical)),
      m_greed(m_humanError.below(101) / 100.0), m_memory(m_skill),
      m_attention(m_skill, m_humanError, m_memory) {}

void HumanStandIn::regroup() {
    m_now = {.nextError = m_humanError.timingError(secondsPerTick)};
    m_attention.clear();
    m_memory.breakSequence();
}

Input HumanStandIn::decide(const Observation& view) {
    // Nearly every tick ends here, so it is kept apart from the work.
    const bool nothingNew = view.now() < m_now.nextThought && view.cues() == m_now.cues;
    return nothingNew ? m_now.held : attend(view);
}

Input HumanStandIn::attend(const Observation& view) {
    if (view.cues() != m_now.cues)
        takeIn(view);
    if (view.now() < m_now.nextThought)
        return m_now.held;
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
    m_now.held = {input.right, input.forward};
    return input;
}

void HumanStandIn::takeIn(const Observation& view) {
    const Observation::Cues cues = view.cues();
    if (view.pose() == Phase::Stun || view.pose() == Phase::Transition)
        m_memory.breakSequence();
    if (view.use() != m_now.use && view.bossAttacks())
        meetAttack(view);
    m_attention.meetCues(view);
    if (cues.resolve < m_now.cues.resolve)
        takeHit(view, m_now.cues.resolve - cues.resolve);
    while (const std::optional<Encounter> over = m_attention.takeFinished(view))
        if (!over->hurt)
            learnFromEscape(*over, m_memory.lessons(over->recall.attack));
    m_now.hadOpening =
        m_now.hadOpening || (view.pose() == Phase::Recover && view.opening().covers(view.now()));
    m_now.cues = cues;
    planBy(m_attention.nextNotice(view.now() - 1));
    thinkBy(view.now());
}

void HumanStandIn::meetAttack(const Observation& view) {
    const bool wounded = view.bossHealth() < m_now.bossHealth;
    const Encounter* last = m_attention.encounter(m_now.use);
    const Tactic answer = last && last->latest ? last->latest->tactic : Tactic::Stay;
    m_now.barrenAttacks = wounded && answer != Tactic::Parry ? 0 : m_now.barrenAttacks + 1;
    if (std::exchange(m_now.hadOpening, false) && answer == Tactic::Leave) {
        double& lost = m_memory.lessons(last->recall.attack).openingsLost;
        lost += ((wounded ? 0 : 1) - lost) * 0.4;
    }
    m_now.bossHealth = view.bossHealth();
    m_now.use = view.use();
    if (Lessons& lessons = m_memory.lessons(m_attention.meetAttack(view).recall.attack);
        lessons.hasBeenHelpless()) {
        m_attention.foresee(view, m_forecast, true);
        learnReach(view, m_forecast, lessons);
        m_now.foreseenAt = longAgo;
    }
}

void HumanStandIn::takeHit(const Observation& view, double damage) {
    constexpr Tick moreCaution = toTicks(0.1);
    constexpr Tick mostCaution = toTicks(0.6);
    const duel::Hero& hero = view.hero();
    m_damageTaken += damage;
    m_hardestBlow = std::max(m_hardestBlow, damage);
    Encounter* encounter = m_attention.encounter(view.useThatLanded());
    if (hero.guardUp || !encounter)
        return;
    planBy(view.now() + m_humanError.reaction(m_skill.expected));
    if (std::exchange(encounter->hurt, true))
        return;
    ++m_usesThatHit;
    m_memory.beHitBy(encounter->recall.attack);
    Lessons& lessons = m_memory.lessons(encounter->recall.attack);
    lessons.rollFails = lessons.rollFails || hero.invulnerable.covers(view.now() - 1);
    if (hero.swing.end + glance > view.now())
        m_caution = std::min(m_caution + moreCaution, mostCaution);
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
    if (!act || !act->begun)
        if (const std::optional<Input> errand = useTime(view, act ? freeUntil(*act) : never)) {
            // What was planned may no longer suit the place or the time.
            if (errand->moving() || (act && isWalk(act->meant.tactic))) {
                act.reset();
                planBy(m_now.nextThought);
            }
            return *errand;
        }
    if (!act)
        return wait(view);
    if (now >= act->span.begin)
        return carryOut(view, *act);
    thinkBy(act->span.begin);
    return {};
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
    const double blind = view.showsApproach(*contact.telegraph) ? 0 : uncuedTiming * cued * wait;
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
                              hunger(),
                              encounter.handedness};
    const bool byReflex = encounter.byReflex && contact.span.begin - encounter.noticedAt < panicTime;
    const Response meant = byReflex ? reflexResponse(judgement, contact) : bestResponse(judgement, contact);
    if (meant.tactic == Tactic::Stay)
        return planBy(std::max(now + steering, std::min(freeFrom(view), now + glance)));

    const Tick error = Tick(m_now.nextError * judgement.timingError);
    Span span = meant.span;
    if (meant.timed) {
        span.begin += error;
        // A hurried press is no truer than one with time to spare, so being unable to be early does not help.
        if (span.begin < meant.earliest && !isWalk(meant.tactic))
            span.begin = meant.span.begin + std::abs(error);
        span.begin = std::max(span.begin, meant.earliest);
    }
    if (meant.tactic == Tactic::Leave)
        span.end +=
            std::max(span.begin - meant.span.begin, 0) + Tick(error * stoppingError * (meant.timed ? 0 : 1));
    span.end = isWalk(meant.tactic) || isGuard(meant.tactic) ? std::max(span.end, span.begin + steering)
                                                             : span.begin + 1;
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
    const Tick margin = toTicks(0.3 - 0.2 * m_greed) + m_caution;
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
    m_now.nextError = m_humanError.timingError(secondsPerTick);
}

bool HumanStandIn::seesAttack(const Observation& view) {
    const Encounter* encounter = m_attention.encounter(view.use());
    return view.bossAttacks() && encounter && encounter->noticedAt <= view.now();
}

double HumanStandIn::hunger() const {
    constexpr int patience = 5; // Attacks, and as many again until they will take any risk.
    return std::clamp(double(m_now.barrenAttacks - patience) / patience, 0.0, 1.0);
}

/// The more that a swing outside an opening takes, the more people think it worth the risk.
bool HumanStandIn::chips(const Observation& view) const {
    const bool onlyWay = m_now.barrenAttacks > 2 && !m_memory.hasSeenAnOpening();
    return view.chipShare() > 0 && (view.chipShare() >= 0.35 - 0.3 * m_greed || onlyWay || hunger() > 0);
}

/// What may come next that they cannot answer. They stop minding it once trading blows looks like winning.
std::optional<Memory::Fear> HumanStandIn::fear(const Observation& view) const {
    const std::optional<Memory::Fear> feared = m_memory.fear(view.stageShown());
    if (!feared || hunger() >= 0.5)
        return {};
    const duel::HeroTuning& hero = view.hero().values;
    const double swinging = 0.6 + 0.3 * m_greed; // The share of the time.
    const double dealt = swinging * view.chipShare() * hero.comboDamage / std::max(hero.comboSwing, 1);
    const double taken = m_damageTaken / std::max(m_usesThatHit, 1) * view.use() / (view.now() + 1);
    return dealt * view.hero().health > taken * view.bossHealth() ? std::nullopt : feared;
}

/// The nearest place to their usual one that is out of reach, with a band to spare if there is one.
std::optional<Stance> HumanStandIn::refuge(const Observation& view, const Memory::Fear& fear) const {
    const Bands& safe = fear.outOfReach;
    if (safe.all())
        return {};
    for (const Bands& bands : {safe & (safe << 1 | Bands(1)) & ~(~safe >> 1), safe})
        for (const int band : bandsFrom(view, Stance::usual(view, chips(view)).distance))
            if (bands[band]) {
                Stance stance = Stance::inBand(view, band);
                stance.leeway = std::max(stance.leeway, 0.25);
                return stance;
            }
    return {};
}

/// Heals or strikes, if that can be done by `freeUntil`.
std::optional<Input> HumanStandIn::useTime(const Observation& view, Tick freeUntil) {
    constexpr Tick intoNextWindup = toTicks(0.4);
    constexpr Tick distantHarm = toTicks(2.5);
    const Tick now = view.now();
    const duel::Hero& hero = view.hero();
    const bool open = m_attention.opening().covers(now) && view.opening().covers(now);
    const bool desperate = hero.health <= std::max(m_hardestBlow, hero.values.health / 4);
    const bool heals = wantsHealing(view, desperate);
    const bool chipping = chips(view);

    // Until they notice an attack, they take it that the rest goes on.
    const Encounter* last = m_attention.encounter(view.use());
    if (!view.bossAttacks() || seesAttack(view)) {
        const Tick ends = view.nextWarning();
        m_now.restEnds =
            ends + (last ? Tick(last->restError * std::min(ends - view.poseSince(), distantHarm)) : 0);
    }
    if (!open && !heals && !chipping)
        return {};

    const Tick free = freeFrom(view);
    if (heals && !hero.airborne &&
        free + hero.values.heal.duration <=
            std::min(freeUntil, m_now.restEnds + (desperate ? 2 : 1) * intoNextWindup)) {
        thinkBy(std::max(free, now + 1));
        return free == now ? Input().press(Button::Heal) : Input();
    }

    Tick leaveBy = m_now.restEnds + Tick(m_greed * intoNextWindup) - m_caution;
    Tick lastTick = open ? lastTickOfOpening(view) : longAgo;
    if (const auto feared = fear(view))
        if (const auto stance = refuge(view, *feared);
            stance || (feared->blockable && hero.values.guard.enabled)) {
            leaveBy = m_now.restEnds - steering - (stance ? stance->ticksFromStriking(view) : 0);
            lastTick =
                view.openingIsUnused() && hero.swing.end < now ? lastTick : std::min(lastTick, leaveBy);
        }
    const std::optional<Input> strike =
        strikeBy(view, std::min(freeUntil, chipping ? std::max(lastTick, leaveBy) : lastTick));
    if (!strike)
        return {};
    if (!strike->moving()) {
        thinkBy(std::max({now + 1, hero.swing.end, hero.committed.end}));
        return strike;
    }
    thinkBy(now + std::min(steering, walkTicks(view, view.apart() - hero.values.strikingRange()) + 1));
    return view.telegraphCount() == 0 && !view.bossRams()
               ? *strike
               : aroundHazards(view, foresee(view), *strike, now + distantHarm);
}

/// Goes to where they want to meet the next attack, and guards against one that they fear there.
Input HumanStandIn::wait(const Observation& view) {
    const Tick now = view.now();
    const std::optional<Memory::Fear> feared = fear(view);
    std::optional<Stance> away;
    if (feared)
        away = refuge(view, *feared);
    if (seesAttack(view) && (!away || view.pose() == Phase::Windup)) {
        if (away || view.swordChips() || view.hero().healsLeft() > 0)
            thinkBy(now + glance);
        return {};
    }
    const Stance stance = away.value_or(Stance::usual(view, chips(view)));
    const bool awaitsOpening = view.opening().covers(now) && now < m_attention.opening().begin;
    Input input = awaitsOpening ? Input() : stance.keep(view);
    // A boss that stands still changes nothing, but a mark may end or a rest run out.
    if (view.bossMayWalk() || view.telegraphCount() > 0 || feared || view.swordChips() ||
        view.hero().healsLeft() > 0 || freeFrom(view) > now || view.hero().swing.end == now ||
        view.hero().pushed.end > now)
        thinkBy(now + glance);
    if (input.moving()) {
        thinkBy(now + std::min(steering, walkTicks(view, std::abs(view.apart() - stance.distance))));
        if (view.telegraphCount() > 0)
            input = aroundHazards(view, foresee(view), input, never);
    }
    const duel::GuardTuning& guard = view.hero().values.guard;
    if (feared && feared->blockable && guard.enabled && guard.reduction > 0 &&
        now + 2 * glance >= m_now.restEnds && !(away && stance.holds(view)))
        input.press(Button::Guard);
    return input;
}

} // namespace golem::playtest
