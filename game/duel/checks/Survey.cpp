#include "game/duel/checks/Survey.h"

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
    SurveyFight(const duel::Tuning& tuning, std::uint64_t seed, Tick limit, Survey& survey, const Work& work)
        : world(duel::newWorld(tuning, seed, limit)), attacksInStage(tuning.stages.size()), m_tuning(tuning),
          m_attacks(survey.attacks) {
        TickBudget endless;
        const auto perfect = newStandIn(StandInKind::Perfect, seed, endless);
        Events events;
        while (!world.over() && m_hits < enoughHits) {
            work.throwIfStopped();
            const Observation view(world, tuning, Observation::Sight::TrueShapes);
            watchLaunches(view);
            duel::step(world, tuning, perfect->play(view), events);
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
        if (event.type != EventType::Hit || event.attack == contactAttack ||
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

} // namespace

bool Survey::unhurt() const {
    return std::ranges::all_of(attacks, [](const Attack& attack) { return attack.hits == 0; });
}

Survey survey(const duel::Tuning& tuning, std::uint64_t seed, const Work& work) {
    const int stages = int(tuning.stages.size());
    Survey found{.attacks = std::vector<Survey::Attack>(tuning.attacks.size())};
    const SurveyFight first(tuning, seed, longestSurvey, found, work);
    found.result = first.world.result;
    found.length = first.world.tick - 1;
    found.damageDealt = tuning.boss.health * tuning.boss.startHealth - first.world.boss.health;
    found.attacksInStage.resize(stages);
    const int firstWhole = tuning.boss.startHealth < 1 ? stageAt(tuning, tuning.boss.startHealth) + 1 : 0;
    for (int stage = firstWhole; stage < (found.result == Result::Victory ? stages : first.world.boss.stage);
         ++stage)
        found.attacksInStage[stage] = first.attacksInStage[stage];

    for (int other = 1; other < seedsTried && found.unhurt(); ++other)
        const SurveyFight again(tuning, seed + other, longestGoodFight, found, work);
    for (int stage = first.world.boss.stage + 1; stage < stages && found.result != Result::Victory; ++stage) {
        duel::Tuning later = tuning;
        later.boss.startHealth = tuning.stages[stage].threshold;
        const SurveyFight unreached(later, seed, longestGoodFight, found, work);
    }
    return found;
}

} // namespace golem::playtest
