#include "game/duel/analysis/PressWindows.h"

#include "game/duel/analysis/AttackWindows.h"
#include "game/duel/analysis/WindowSearch.h"
#include "game/duel/rules/Step.h"

#include <algorithm>
#include <limits>

namespace golem {
namespace {

using duel::Tuning;
using duel::World;

/// The boss keeps to this row of the plan and leaves nothing to chance, and a roll avoids all that it does.
Tuning keptToRow(const Tuning& whole, const PlanRow& row) {
    Tuning tuning = whole;
    tuning.rules.patternLoop = true;
    tuning.boss.swapsAttacks = false;
    tuning.boss.gapMove = duel::GapMove::Stand;
    tuning.boss.gapJitterSeconds = tuning.boss.contactDamage = 0;
    tuning.boss.poise = duel::unlimited;
    for (duel::StageTuning& values : tuning.stages) {
        values.opener = noAttack;
        values.gapJitterSeconds = 0;
    }
    for (duel::AttackTuning& attack : tuning.attacks) {
        attack.followUps.clear();
        for (duel::Hit& hit : attack.hits)
            hit.rollAvoids = true;
    }
    if (duel::StageTuning& played = tuning.stages[whole.rules.phases ? row.stage : 0]; played.chooses()) {
        played.pattern = loopOf(whole, row.stage);
        played.order = duel::Order::Pattern;
        if (finisherOf(whole, row.stage) != noAttack)
            played.pattern.pop_back();
    }
    return tuning;
}

void addStrikeWindows(std::vector<PressWindow>& windows, const Tuning& whole, const PlanRow& row) {
    const Tuning tuning = keptToRow(whole, row);
    const Tick swing = tuning.hero.offence == duel::Offence::Combo ? tuning.hero.swingAt(0).time : 0;
    const PlanBar& first = *std::ranges::find(row.bars, Phase::Windup, &PlanBar::phase);
    TickBudget endless;
    WindowSearch search(tuning, endless);
    World world = newWorld(tuning, 1, std::numeric_limits<Tick>::max());
    world.hero.position = {0, std::min(waitingDistance(whole, first.attack), tuning.arenaRadius)};
    world.hero.invincible = true;
    world.boss.health = std::max(tuning.boss.health * row.healthShare, 1e-12);
    restartStage(world, tuning, first.slot);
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

double waitingDistance(const Tuning& tuning, int attack, TickBudget* budget) {
    if (tuning.attacks[attack].laidOut)
        return dummyDistance(tuning, attack, budget);
    const duel::Hit& hit = tuning.attacks[attack].firstHit();
    const double stop = tuning.boss.stopDistance;
    return std::max(hit.isMelee() ? std::min(stop, hit.radius) : stop, tuning.boss.bodyRadius);
}

std::vector<PressWindow> PressWindowFinder::find(const PlanRow& row) {
    std::vector<PressWindow> windows;
    TickBudget endless;
    for (const PlanBar& bar : row.bars) {
        if (bar.phase != Phase::Windup)
            continue;
        const auto [known, isNew] = m_byWindup.try_emplace({bar.attack, bar.span.length(), bar.speed});
        if (isNew)
            known->second = attackWindows({m_tuning, bar.attack, row.stage,
                                           waitingDistance(m_tuning, bar.attack), bar.span.length()},
                                          endless)
                                .windows;
        for (const auto& [answer, span, attack] : known->second)
            windows.push_back({answer, {span.begin + bar.span.begin, span.end + bar.span.begin}, bar.attack});
    }
    addStrikeWindows(windows, m_tuning, row);
    return windows;
}

} // namespace golem
