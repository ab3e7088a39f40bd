#include "game/duel/players/HumanStandIn.h"

#include <algorithm>
#include <cmath>

namespace golem::playtest {
namespace {

constexpr Tick glance = toTicks(0.25);  // Between looks at a telegraph that may yet move.
constexpr Tick steering = toTicks(0.1); // Between corrections of a walk.
constexpr double uncuedTiming = 0.09;   // The SD of a press with no cue to follow, as a share of the wait.
constexpr double awaitedPanic = 0.4;    // What is left of the chance of panic when the attack was expected.
constexpr double stoppingError = 0.5;   // The share of the timing error that shows in where a walk ends.

} // namespace

void HumanStandIn::regroup() {
    m_now = {};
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
    const Input input = think(view);
    m_now.held = {input.right, input.forward};
    return input;
}

void HumanStandIn::takeIn(const Observation& view) {
    const Observation::Cues cues = view.cues();
    const bool hurt = cues.resolve < m_now.cues.resolve;
    if (hurt && m_now.newestThreat > 0 && view.hero().invulnerable.covers(view.now() - 1) &&
        !view.hazardsLinger())
        m_memory.attack(m_now.recall.attack).rollFails = true;
    if (view.pose() == Phase::Stun || view.pose() == Phase::Transition)
        m_memory.breakSequence();
    for (int index = 0; index < view.telegraphCount(); ++index)
        if (view.telegraphId(index) > m_now.newestThreat)
            notice(view, index);
    if (const Span opening = view.chanceToStrike();
        opening.covers(view.now()) && opening.end != m_now.opening.end) {
        const bool awaited = m_humanError.chance(m_memory.meetOpening());
        const Tick delay = m_humanError.reaction(awaited ? m_skill.expected : m_skill.alert);
        m_now.opening = {view.now() + delay, opening.end};
        thinkBy(m_now.opening.begin);
    }
    m_now.cues = cues;
}

/// Draws, once for each volley, everything that chance decides about meeting it.
void HumanStandIn::notice(const Observation& view, int index) {
    const Telegraph telegraph = view.telegraph(index);
    const bool fresh = telegraph.opensAttack() || m_now.newestThreat == 0;
    if (fresh) {
        m_now.recall = m_memory.meet(view.attackAsSeen(), view.stageShown());
        std::erase_if(m_now.threats, [&](const Threat& old) { return old.id < view.telegraphId(0); });
    }
    m_now.newestThreat = view.telegraphId(index);
    if (m_humanError.chance(m_skill.lapse))
        return;

    const double strangeness = 1 - m_now.recall.familiarity;
    const bool awaited = m_humanError.chance(fresh ? m_now.recall.expectation : m_now.recall.familiarity);
    const Tick delay = m_humanError.reaction(awaited ? m_skill.expected
                                             : fresh ? m_skill.surprised
                                                     : m_skill.alert);
    // One who knows the pose does not wait for the telegraph.
    const Tick cue = awaited ? view.now() : std::max(view.now(), telegraph.shownAt());
    const double raw = m_skill.rawTiming * strangeness;
    double variance = m_skill.cuedTiming * m_skill.cuedTiming + raw * raw;
    if (!view.showsApproach(telegraph))
        if (const std::optional<Span> contact = telegraph.contact(view.hero().position, view.now())) {
            const double blind = uncuedTiming * toSeconds(contact->begin - view.now());
            variance += blind * blind;
        }
    m_now.threats.push_back(
        {.id = m_now.newestThreat,
         .noticedAt = cue + delay,
         .timingError = m_humanError.timingError(std::sqrt(variance)),
         .byReflex = m_humanError.chance(m_skill.panic * strangeness * (awaited ? awaitedPanic : 1)),
         .handedness = m_humanError.chance(0.5) ? 1 : -1});
    thinkBy(cue + delay);
}

Input HumanStandIn::think(const Observation& view) {
    const Tick now = view.now();
    m_now.nextThought = now + glance;
    if (m_now.act && now >= m_now.act->end)
        m_now.act.reset();
    const bool wary = !m_now.act && watchThreats(view);
    if (m_now.act)
        return carryOut(view, *m_now.act);
    if (view.hero().guardHeld)
        return Input().press(Button::Release);
    if (wary)
        return {};
    if (shouldHeal(view))
        return Input().press(Button::Heal);
    if (now < m_now.opening.end && view.chanceToStrike().covers(now)) {
        thinkBy(std::max(m_now.opening.begin, now + 1));
        return m_now.opening.covers(now) ? aroundHazards(view, useOpening(view)) : Input();
    }
    const Input stance =
        view.bossAttacks() && view.telegraphCount() > 0 ? Input() : aroundHazards(view, m_stance.keep(view));
    if (stance.moving())
        thinkBy(now + steering);
    return stance;
}

/// Responds to whichever noticed volley will arrive first. False if there is nothing to be wary of.
bool HumanStandIn::watchThreats(const Observation& view) {
    m_inView.clear();
    Threat* first = nullptr;
    std::size_t firstInView = 0;
    Span firstContact;
    for (Threat& threat : m_now.threats) {
        if (threat.noticedAt > view.now()) {
            thinkBy(threat.noticedAt);
            continue;
        }
        for (int index = 0; index < view.telegraphCount(); ++index) {
            if (view.telegraphId(index) != threat.id)
                continue;
            const auto contact =
                m_inView.emplace_back(view.telegraph(index)).contact(view.hero().position, view.now());
            if (m_inView.back().followsUntil() > view.now())
                thinkBy(view.now() + steering);
            if (contact && (!first || contact->begin < firstContact.begin)) {
                first = &threat;
                firstInView = m_inView.size() - 1;
                firstContact = *contact;
            }
        }
    }
    if (first)
        respond(view, *first,
                {m_inView[firstInView], firstContact, m_inView,
                 m_memory.attack(m_now.recall.attack).rollFails || m_inView[firstInView].forbidsRoll(),
                 first->handedness});
    return first || (!m_inView.empty() && view.bossAttacks() && !view.chanceToStrike().covers(view.now()));
}

void HumanStandIn::respond(const Observation& view, Threat& threat, const Danger& danger) {
    if (danger.rollFails && !danger.telegraph.height() && !danger.telegraph.lingers())
        m_stance.respect(view, danger.telegraph);
    Response response = (threat.byReflex ? std::nullopt : consideredResponse(view, danger))
                            .value_or(reflexResponse(view, danger));
    if (!response.press && danger.telegraph.followsUntil() > view.now()) {
        threat.noticedAt = danger.telegraph.followsUntil() + Tick(std::abs(threat.timingError));
        thinkBy(threat.noticedAt);
        return;
    }
    if (!response.press) {
        const double ticks =
            length(response.path) / std::max(view.hero().values.moveSpeed, 0.01) * ticksPerSecond;
        const Tick walk = std::max(steering, Tick(ticks + threat.timingError * stoppingError));
        m_now.act = {response, response.at + walk};
        threat.timingError /= 2; // A second try at the same edge is a finer one.
        threat.noticedAt = m_now.act->end + m_humanError.reaction(m_skill.expected);
        return;
    }
    response.at = std::max(view.now(), response.at + Tick(threat.timingError));
    if (response.at > view.now() + glance) {
        // Too soon to commit: the telegraph may still move, and no other is as near.
        m_now.nextThought = response.at - glance;
        for (const Threat& other : m_now.threats)
            if (other.noticedAt > view.now())
                thinkBy(other.noticedAt);
        return;
    }
    m_now.act = {response, response.at + response.heldFor};
    if (danger.telegraph.lingers())
        threat.noticedAt = m_now.act->end + m_humanError.reaction(m_skill.expected);
    else
        std::erase_if(m_now.threats, [id = threat.id](const Threat& other) { return other.id == id; });
}

Input HumanStandIn::carryOut(const Observation& view, const Act& act) {
    const Response& response = act.response;
    if (view.now() < response.at) {
        thinkBy(response.at);
        return {};
    }
    thinkBy(std::min(act.end, view.now() + steering));
    Input input = walking(view, direction(response.path, {}));
    return response.press ? input.press(*response.press) : input;
}

} // namespace golem::playtest
