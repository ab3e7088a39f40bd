#include "game/duel/players/PerfectStandIn.h"

#include <algorithm>
#include <span>

namespace golem::playtest {
namespace {

constexpr Tick moment = toTicks(0.25); // Between two looks for a chance to strike.
/// After this long without a blow, it strikes even if that leaves no time to get back to its post.
constexpr Tick patience = toTicks(30);

} // namespace

void PerfectStandIn::regroup() {
    m_cues = {};
    m_routine = {};
    m_use = m_nextErrand = 0;
    m_bossHealth = duel::unlimited;
    forgetTheBoss();
}

void PerfectStandIn::forgetTheBoss() {
    m_placedStage = -1;
    m_failures = {};
    m_looks.clear();
}

Input PerfectStandIn::decide(const Observation& view) {
    takeIn(view);
    const Tick now = view.now();
    if (view.telegraphCount() == 0 && !view.bossAttacks()) {
        m_routine = {};
        return atEase(view, view.nextWarning());
    }
    if (view.cues() != m_cues || now >= m_routine.goodUntil || (m_routine.hitOn && now > *m_routine.hitOn)) {
        reconsider(view);
    } else if (now >= m_nextErrand && (atEase(view, view.nextWarning()) != Input())) {
        tryErrand(view, view.sandbox());
    }
    Input input = m_routine.at(now);
    // A routine that was dropped may have left the guard up.
    const auto toCome = std::span(m_routine.inputs)
                            .subspan(std::min<std::size_t>(now - m_routine.begin, m_routine.inputs.size()));
    if (view.hero().guardHeld &&
        std::ranges::none_of(toCome, [](Input next) { return next.pressed(Button::Release); }))
        input.press(Button::Release);
    return input;
}

void PerfectStandIn::takeIn(const Observation& view) {
    m_nextAttack = view.nextAttack();
    if (view.stage() != m_placedStage)
        forgetTheBoss();
    // An edit shows in the next use of the attack, or in the hero.
    if (view.use() != m_use && view.bossAttacks()) {
        const std::pair look(view.attackAsSeen(), view.hero().values);
        if (m_looks.try_emplace(view.attack(), look).first->second != look)
            forgetTheBoss();
    }
    if (std::exchange(m_placedStage, view.stage()) != view.stage())
        m_placement.emplace(view, m_budget);
    if (std::exchange(m_bossHealth, view.bossHealth()) != view.bossHealth())
        m_lastBlow = view.now();
}

Input PerfectStandIn::atEase(const Observation& view, Tick restEnds) const {
    const duel::Hero& hero = view.hero();
    // Once it is being worn down faster than the boss is, keeping its distance only draws that out.
    const bool outpaced = hero.health / hero.values.health < std::min(view.bossHealthShare() - 0.02, 0.98);
    const Post post =
        outpaced ? Post{Stance::usual(view, view.swordChips())} : m_placement->post(m_nextAttack);
    const bool impatient = view.now() - m_lastBlow > patience;
    const Tick leaveBy =
        restEnds - (post.safeUpClose || impatient ? 0 : post.stance.ticksFromStriking(view) + 1);
    if (hero.guardHeld && !view.bossAttacks())
        return Input().press(Button::Release);
    if (wantsHealing(view, hero.health <= hero.values.health / 3) &&
        view.now() + hero.values.heal.duration <= leaveBy)
        return Input().press(Button::Heal);
    Tick lastTick = lastTickOfOpening(view);
    // A counter, or a combo's last swing, staggers the boss, which gives time of its own.
    if (!post.safeUpClose && !impatient && !view.openingIsUnused())
        lastTick = std::min(lastTick, leaveBy);
    if (view.chipShare() > 0)
        lastTick = std::max(lastTick, impatient ? view.now() + patience : leaveBy);
    if (const std::optional<Input> strike = strikeBy(view, lastTick))
        return *strike;
    return view.bossAttacks() && post.usual ? Input() : post.stance.keep(view);
}

void PerfectStandIn::reconsider(const Observation& view) {
    const Sandbox sandbox = view.sandbox();
    const bool newVolley = view.cues().newestTelegraph > m_cues.newestTelegraph;
    const bool newAttack = std::exchange(m_use, view.use()) != view.use();
    m_cues = view.cues();
    if (newAttack)
        m_placement->meetAttack(view.attack());
    if (view.now() >= m_routine.goodUntil || (newVolley && m_routine.hitOn) ||
        firstHit(sandbox, m_routine, m_budget) != m_routine.hitOn)
        m_routine = escape(view, sandbox);
    m_nextErrand = view.now();
    if (atEase(view, view.nextWarning()) != Input())
        tryErrand(view, sandbox);
}

/// A search that fails is slow, so an attack that has defeated several gets a shorter one.
Routine PerfectStandIn::escape(const Observation& view, const Sandbox& sandbox) {
    constexpr int thoroughTries = 3;
    int& failures = m_failures[std::max(view.attack(), 0)];
    Routine routine =
        findEscape(sandbox, failures < thoroughTries ? Search::Thorough : Search::Glance, m_budget);
    failures += routine.hitOn ? 1 : 0;
    return routine;
}

/// Does for a moment what it would do at ease, if it can then get past all that it could before.
void PerfectStandIn::tryErrand(const Observation& view, const Sandbox& sandbox) {
    const Tick restEnds = view.nextWarning();
    m_nextErrand = view.now() + moment;
    const std::optional<Routine> routine = afterErrand(
        sandbox, moment, [&](const Observation& ahead) { return atEase(ahead, restEnds); }, m_routine,
        m_budget);
    if (routine)
        m_routine = *routine;
}

} // namespace golem::playtest
