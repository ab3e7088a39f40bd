#include "game/duel/checks/Survey.h"

#include "game/duel/analysis/Reactions.h"
#include "game/duel/players/StandIn.h"
#include "game/duel/rules/Step.h"

#include <algorithm>
#include <set>

namespace golem::playtest {
namespace {

constexpr int seedsTried = 4;
constexpr Tick longestSurvey = toTicks(600);
/// A search that fails is slow, and this many hits prove the point.
constexpr int enoughHits = 10;

class SurveyFight {
public:
    SurveyFight(const duel::Tuning& tuning, std::uint64_t seed, Tick limit,
                std::vector<Survey::Attack>& attacks)
        : world(duel::newWorld(tuning, seed, limit)), attacksInStage(tuning.stages.size()), m_tuning(tuning),
          m_attacks(attacks) {}

    void play(TickBudget& budget, int mostHits) {
        const auto perfect = newStandIn(StandInKind::Perfect, 1, budget);
        Events events;
        while (!world.over() && m_hits < mostHits) {
            budget.spend(2 * std::int64_t(stepCost(world)));
            const Observation view(world, m_tuning, Observation::Sight::TrueShapes);
            watchLaunches(view);
            duel::stepUnwatched(world, m_tuning, perfect->play(view), events);
            for (const Event& event : events)
                note(event);
        }
    }

    duel::World world;
    std::vector<int> attacksInStage;

private:
    void watchLaunches(const Observation& view) {
        for (int index = 0; index < view.telegraphCount(); ++index)
            if (const duel::Hazard& hazard = world.hazards[index];
                hazard.flight.begin == world.tick && threatens(view, index)) {
                ++m_attacks[hazard.attack].volleys;
                const bool shown = view.showsApproach(view.telegraph(index)) && showsFromAfar(index);
                m_attacks[hazard.attack].hiddenVolleys += shown ? 0 : 1;
            }
    }

    /// Most copies of a hit pass far from the hero, and need not be seen.
    bool threatens(const Observation& view, int index) const {
        return !world.hazards[index].laidOut() ||
               view.telegraph(index).sweptClearance(world.hero.position) <= 0;
    }

    /// The perfect player stays close, where less of the floor matters than where the fight begins.
    bool showsFromAfar(int index) const {
        duel::World afar = world;
        afar.hero.position = afar.motion.heroTrail =
            limited(world.boss.position - world.towardBoss() * std::max(m_tuning.hero.startDistance,
                                                                        world.boss.values.bodyRadius),
                    world.arenaRadius);
        const Observation view(afar, m_tuning);
        return view.showsApproach(view.telegraph(index));
    }

    void note(const Event& event) {
        if (event.type == EventType::Phase && event.phase == Phase::Strike) {
            ++m_attacks[event.attack].uses;
            ++attacksInStage[event.stage];
        }
        const bool weakBlock =
            event.type == EventType::Block && m_tuning.hero.guard.reduction < leastUsefulGuard;
        if (!(event.type == EventType::Hit || weakBlock) || event.attack == contactAttack ||
            isHarmless(m_tuning.attacks[event.attack]) ||
            !m_usesThatHit.insert({event.attack, event.seen}).second)
            return;
        ++m_hits;
        if (m_attacks[event.attack].hits++ == 0)
            m_attacks[event.attack].firstHit = event.tick;
    }

    const duel::Tuning& m_tuning;
    std::vector<Survey::Attack>& m_attacks;
    std::set<std::pair<int, int>> m_usesThatHit;
    int m_hits = 0;
};

void noteOutcome(Survey& found, const duel::Tuning& tuning, const SurveyFight& fight) {
    const int stages = int(tuning.stages.size());
    found.result = fight.world.result;
    found.length = fight.world.tick - 1;
    found.damageDealt = tuning.boss.health * tuning.boss.startHealth - fight.world.boss.health;
    const int firstWhole = tuning.boss.startHealth < 1 ? stageAt(tuning, tuning.boss.startHealth) + 1 : 0;
    for (int stage = firstWhole; stage < (found.result == Result::Victory ? stages : fight.world.boss.stage);
         ++stage)
        found.attacksInStage[stage] = fight.attacksInStage[stage];
}

void playUnreachedStages(const SurveyFight& first, const duel::Tuning& tuning, std::uint64_t seed,
                         std::vector<Survey::Attack>& attacks, TickBudget& budget) {
    for (int stage = first.world.boss.stage + 1;
         stage < std::ssize(tuning.stages) && first.world.result != Result::Victory; ++stage) {
        duel::Tuning later = tuning;
        later.boss.startHealth = tuning.stages[stage].threshold;
        SurveyFight(later, seed, longestGoodFight, attacks).play(budget, enoughHits);
    }
}

/// Forgets the hits that it took only through going in for chip damage.
void excuseGreed(Survey& found, duel::Tuning tuning, std::uint64_t seed, TickBudget& budget) {
    tuning.boss.chipDamage = 0;
    std::vector<Survey::Attack> patient(tuning.attacks.size());
    SurveyFight fight(tuning, seed, longestGoodFight, patient);
    fight.play(budget, enoughHits);
    playUnreachedStages(fight, tuning, seed, patient, budget);
    for (std::size_t attack = 0; attack < patient.size(); ++attack)
        if (patient[attack].uses >= found.attacks[attack].uses && patient[attack].hits == 0)
            found.attacks[attack].hits = 0;
}

void playSurvey(Survey& found, const duel::Tuning& tuning, std::uint64_t seed, TickBudget& budget) {
    // A hero who cannot be worn down never gives up a safe place to trade blows.
    duel::Tuning sturdy = tuning;
    sturdy.hero.health = 1e12;
    SurveyFight first(sturdy, seed, longestSurvey, found.attacks);
    first.play(budget, enoughHits);
    if (first.world.over() && first.world.hero.health == sturdy.hero.health) {
        noteOutcome(found, tuning, first);
    } else {
        std::vector<Survey::Attack> uncounted(tuning.attacks.size());
        SurveyFight mortal(tuning, seed, longestSurvey, uncounted);
        mortal.play(budget, std::numeric_limits<int>::max());
        noteOutcome(found, tuning, mortal);
    }
    playUnreachedStages(first, sturdy, seed, found.attacks, budget);
    for (int other = 1; other < seedsTried && found.unhurt(); ++other)
        SurveyFight(sturdy, seed + other, longestGoodFight, found.attacks).play(budget, enoughHits);
    if (!found.unhurt() && tuning.boss.chipDamage > 0)
        excuseGreed(found, sturdy, seed, budget);
}

} // namespace

bool Survey::unhurt() const {
    return std::ranges::all_of(attacks, [](const Attack& attack) { return attack.hits == 0; });
}

Survey survey(const duel::Tuning& tuning, std::uint64_t seed, TickBudget& budget) {
    Survey found{.attacks = std::vector<Survey::Attack>(tuning.attacks.size()),
                 .attacksInStage = std::vector<std::optional<int>>(tuning.stages.size())};
    try {
        playSurvey(found, tuning, seed, budget);
    } catch (const OutOfTicks&) {
        found.complete = false;
    }
    return found;
}

} // namespace golem::playtest
