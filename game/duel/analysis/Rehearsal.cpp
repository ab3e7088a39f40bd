#include "game/duel/analysis/Rehearsal.h"

#include "game/duel/analysis/Plan.h"
#include "game/duel/fields/Compile.h"
#include "game/duel/rules/Step.h"
#include "game/preset/FieldBuilder.h"

#include <bitset>
#include <utility>

namespace golem {
namespace {

/// How many of the attack's hits reach a dummy at this distance.
std::size_t partsThatReach(const duel::Tuning& tuning, int attack, double distance, TickBudget* budget) {
    constexpr Tick longestFlight = toTicks(4);
    const Rehearsal rehearsal(tuning, attack, firstStageWith(tuning, attack), distance);
    std::bitset<duel::maxHits> parts;
    Events events;
    for (duel::World world = rehearsal.world;
         !rehearsal.over(world) && world.tick < rehearsal.strike.end + longestFlight;) {
        if (budget)
            budget->spend(stepCost(world));
        stepUnwatched(world, rehearsal.tuning, {}, events);
        for (const Event& event : events)
            if (event.type == EventType::Hit)
                parts.set(std::max(event.part, 0));
    }
    return parts.count();
}

} // namespace

Rehearsal::Rehearsal(const duel::Tuning& whole, int attack, int stage, double distance,
                     std::optional<Tick> windup)
    : tuning{.arenaRadius = whole.arenaRadius,
             .hero = whole.hero,
             .boss = whole.boss,
             .attacks = {attackIn(whole, attack, stage)},
             .stages = {{.pattern = {0}}},
             .rules = whole.rules} {
    const Tick begins = windup.value_or(windupTicks(whole, attack, stage, healthShareOf(whole, stage)));
    duel::AttackTuning& values = tuning.attacks.front();
    values.windupSeconds = toSeconds(begins);
    values.followUps.clear();
    strike = {begins, begins + values.strike};

    duel::BossTuning& boss = tuning.boss;
    boss.moveSpeed *= stagePlayed(whole, stage).speed;
    boss.turnRate *= stagePlayed(whole, stage).speed;
    boss.startHealth = 1;
    boss.contactDamage = 0;
    boss.gapMove = duel::GapMove::Stand;
    boss.gapSeconds = toSeconds(longestFight);
    tuning.hero.startDistance = distance;
    world = newWorld(tuning, 1);
    world.hero.invincible = true;
}

Rehearsal Rehearsal::asTyped(duel::Tuning whole, int attack, double distance) {
    whole.stages = {{}};
    return {whole, attack, 0, distance};
}

double dummyDistance(const duel::Tuning& tuning, int attack, TickBudget* budget) {
    constexpr int tries = 12;
    const double body = tuning.boss.bodyRadius;
    double usual = std::max(tuning.boss.stopDistance, body);
    for (const duel::Choice& row : stagePlayed(tuning, firstStageWith(tuning, attack)).choices)
        if (row.attack == attack)
            usual = std::clamp(usual, row.range.least, row.range.most);
    // What flies or carries the boss is better seen from afar.
    const duel::AttackTuning& values = tuning.attacks[attack];
    if (values.firstHit().travel == duel::Travel::Ahead)
        usual = std::max(usual, tuning.hero.startDistance);
    usual = std::clamp(std::max(usual, values.advance.distance), body, tuning.arenaRadius);

    double best = usual;
    std::size_t most = partsThatReach(tuning, attack, usual, budget);
    for (int step = 0; step <= tries && std::cmp_less(most, values.hits.size()); ++step) {
        const double distance =
            std::ceil(10 * std::lerp(body, tuning.arenaRadius, double(step) / tries)) / 10;
        if (const std::size_t parts = partsThatReach(tuning, attack, distance, budget); parts > most) {
            most = parts;
            best = distance;
        }
    }
    return best;
}

FightLog rehearsalLog(const Preset& preset, const std::string& attack, double distance) {
    constexpr Tick rest = toTicks(0.5);
    constexpr Tick longest = toTicks(30);
    const duel::Tuning whole = duel::compile(preset);
    const duel::AttackTuning& values = whole.attacks.at(fields::placeIn(whole.attackNames, attack));

    Preset alone = preset;
    alone.replaceEntries("stages", 1);
    alone.replaceEntries("attacks." + attack + ".followUps", 0);
    for (const auto& [path, value] : std::map<std::string, Value>{{"stages.0.pattern", Names{attack}},
                                                                  {"boss.startHealth", 1.0},
                                                                  {"boss.contactDamage", 0.0},
                                                                  {"boss.gapMove", std::string("stand")},
                                                                  {"boss.gap", 60.0},
                                                                  {"hero.startDistance", distance}})
        alone.put(path, value);
    alone.fillInStandards();
    FightLog log = FightLog::of(alone);
    log.invincibility = {{0, true}};
    log.inputs.resize(
        std::min(toTicks(values.windupSeconds) +
                     std::max(values.end(), values.strike + std::max(values.recover, values.opening)) + rest,
                 longest));
    return log;
}

} // namespace golem
