#include "game/duel/players/Sandbox.h"

#include "game/duel/analysis/Plan.h"
#include "game/duel/analysis/Strings.h"
#include "game/duel/rules/Step.h"

#include <algorithm>

namespace golem::playtest {
namespace {

/// The boss's present attack, and after it each that is likeliest to carry on, as certain follow-ups.
std::vector<duel::AttackTuning> stringOf(const duel::Boss& boss, const duel::Tuning& whole) {
    std::vector string{boss.attackValues};
    string.back().followUps.clear();
    for (int attack = boss.attack, place = boss.chain; boss.attacking() && place < duel::longestChain;
         ++place) {
        const duel::FollowUp sequel = sequelOf(whole, boss.stage, attack);
        if (sequel.attack == noAttack)
            break;
        attack = sequel.attack;
        string.back().followUps.add({int(string.size()), 1, sequel.maxRange});
        duel::AttackTuning& next = string.emplace_back(attackIn(whole, attack, boss.stage));
        next.windupSeconds = toSeconds(windupTicks(whole, attack, boss.stage, boss.healthShare()));
        next.followUps.clear();
    }
    for (duel::AttackTuning& attack : string)
        attack.recover = longestFight;
    return string;
}

} // namespace

Sandbox::Sandbox(duel::World seen, const duel::Tuning& whole, bool asDrawn)
    : world(std::move(seen)), tuning{.arenaRadius = world.arenaRadius,
                                     .hero = world.hero.values,
                                     .boss = world.boss.values,
                                     .attacks = stringOf(world.boss, whole),
                                     .stages = {{.pattern = {0}}},
                                     .punish = {.duration = longestFight},
                                     .rules = {.fairArena = asDrawn || whole.rules.fairArena}} {
    tuning.boss.gapSeconds = toSeconds(longestFight);
    tuning.boss.windupSpeedupSeconds = 0;
    world.timeLimit = never;
    world.patternRandom = world.hazardRandom = world.gapRandom = {};
    world.motion.spent.clear();
    world.hero.invincible = true;

    duel::Boss& boss = world.boss;
    boss.attack = boss.stage = boss.slot = 0;
    boss.loop = {};
    boss.loop.add(0);
    boss.attackValues = tuning.attacks.front();
    boss.chooses = false;
    boss.intent = {};
    // Whatever it is doing between attacks, it goes on with.
    if (!boss.attacking() && boss.phase != Phase::Recover && boss.phase != Phase::Reel)
        boss.phaseSpan.end = never;
}

/// A swing that is under way may end the fight, with hazards still on the floor.
bool Sandbox::isClear(const duel::World& at) {
    const bool goesOn = at.boss.attacking() && !at.boss.attackValues.followUps.empty();
    return (at.hazards.empty() && !at.boss.rams(at.tick) && !goesOn) || at.over();
}

Tick Sandbox::endOfString() const {
    const duel::Boss& boss = world.boss;
    if (!boss.attacking())
        return world.tick;
    Tick end = boss.phaseSpan.end + (boss.phase == Phase::Windup ? boss.attackValues.strike : 0);
    for (const duel::AttackTuning& sequel : std::span(tuning.attacks).subspan(boss.attack + 1))
        end += toTicks(sequel.windupSeconds) + sequel.strike;
    return end;
}

Repertoire::Repertoire(const duel::Tuning& tuning, int stage, bool asDrawn)
    : m_tuning(tuning), m_stage(stage), m_asDrawn(asDrawn), m_attacks(attacksIn(tuning, stage)) {
    const auto isSequel = [&](int attack) {
        const std::vector<int> leadIns = leadInsTo(tuning, stage, attack);
        return !leadIns.empty() && std::ranges::all_of(leadIns, [&](int leadIn) {
            return sequelOf(tuning, stage, leadIn).attack == attack;
        });
    };
    std::erase_if(m_attacks, isSequel);
}

std::optional<Sandbox> Repertoire::meet(int attack, double distance) const {
    const duel::StageTuning& stage = stagePlayed(m_tuning, m_stage);
    const auto rowsOf = [&](auto also) {
        return std::ranges::find_if(stage.choices, [&](const duel::Choice& row) {
            return stage.chooses() && row.attack == attack && row.weight > 0 && also(row);
        });
    };
    const auto row = rowsOf([&](const duel::Choice& its) { return its.suits(distance, its.side); });
    if (row == stage.choices.end() && stage.opener != attack &&
        rowsOf([](const duel::Choice&) { return true; }) != stage.choices.end())
        return {};
    if (row != stage.choices.end())
        distance = std::clamp(distance, row->range.least, std::max(row->range.least, row->range.most));

    // The stage's last moments, when its windups are shortest, with this attack first.
    duel::Tuning opened = m_tuning;
    const bool isLast = m_stage + 1 == std::ssize(opened.stages);
    opened.boss.startHealth = (isLast ? 0 : opened.stages[m_stage + 1].threshold) + 1e-4;
    opened.hero.startDistance = distance;
    for (duel::StageTuning& each : opened.stages)
        each.opener = attack;
    opened.rules.fairArena = opened.rules.fairArena || m_asDrawn;
    duel::World world = newWorld(opened, 1);
    Events events;
    stepUnwatched(world, opened, {}, events);
    return Sandbox(std::move(world), m_tuning, m_asDrawn);
}

} // namespace golem::playtest
