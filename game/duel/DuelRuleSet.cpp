#include "game/duel/DuelRuleSet.h"

#include "game/duel/DuelFight.h"
#include "game/duel/EventDetails.h"
#include "game/duel/fields/Compile.h"
#include "game/duel/formats/DuelExports.h"
#include "game/duel/players/Batch.h"
#include "game/duel/players/ScriptedHero.h"
#include "game/duel/players/StandIn.h"
#include "game/duel/rules/Step.h"

#include <algorithm>
#include <utility>

namespace golem::duel {
namespace {

class DuelSimulation final : public SimulationOf<DuelSimulation, Tuning, World> {
public:
    /// Values are read as a phase begins, and all through a gap in which the boss may choose.
    bool canReplaceLastTuning(Tick tick, const std::any& tuning) const override {
        return tick > world.boss.phaseSpan.begin && !(world.boss.chooses && world.boss.phase == Phase::Gap) &&
               sameStructure(tunings.back(), std::any_cast<const Tuning&>(tuning));
    }

    void begin(const FightLog& log) override {
        if (!log.start)
            return beginWith(newWorld(tunings.front(), log.seed, log.timeLimit));
        Tuning weakened = tunings.front();
        weakened.boss.startHealth = log.start->valueOr("bossHealthShare", 1);
        World first = newWorld(weakened, log.seed, log.timeLimit);
        restartStage(first, weakened, int(log.start->valueOr("slot", 0)));
        beginWith(first);
    }

    void takeUp(std::size_t revision) override {
        const Tuning& before = tunings[revision - 1];
        const Tuning& after = tunings[revision];
        if (sameStructure(before, after))
            return;
        // Attacks keep their count of uses and their cooldowns by name.
        const auto lastBegan = world.boss.lastBegan;
        const auto uses = std::exchange(world.boss.usesByAttack, {});
        for (std::size_t attack = 0; attack < after.attackNames.size(); ++attack)
            if (const auto old = std::ranges::find(before.attackNames, after.attackNames[attack]);
                old != before.attackNames.end()) {
                world.boss.usesByAttack[attack] = uses[old - before.attackNames.begin()];
                world.boss.lastBegan[attack] = lastBegan[old - before.attackNames.begin()];
            }
        restartStage(world, after);
    }

    std::span<const Event> step(Input input, std::size_t revision) override {
        duel::step(world, tunings[revision], input, m_events);
        return {m_events.begin(), m_events.end()};
    }

private:
    Events m_events;
};

const DuelSimulation& simulationOf(const Fight& fight) {
    return dynamic_cast<const DuelSimulation&>(fight.simulation());
}

class Duel final : public RuleSet {
    const Schema& schema() const override { return duel::schema(); }
    std::any compile(const Preset& preset) const override { return duel::compile(preset); }
    std::unique_ptr<Simulation> newSimulation() const override { return std::make_unique<DuelSimulation>(); }

    std::span<const HeroAction> actions() const override {
        static constexpr HeroAction all[]{{"dodge", 'd', Button::Dodge, Control::Dodge},
                                          {"counter", 'c', Button::Counter, Control::Strike},
                                          {"jump", 'j', Button::Jump, Control::Jump},
                                          {"guard", 'g', Button::Guard, Control::Guard},
                                          {"release", 'l', Button::Release, Control::Guard, true},
                                          {"heal", 'h', Button::Heal, Control::Heal}};
        return all;
    }

    bool offers(Control control, const Fight& fight) const override {
        const HeroTuning& hero = worldOf(fight).hero.values;
        return control == Control::Guard ? hero.guard.enabled
                                         : control != Control::Heal || hero.heal.charges > 0;
    }

    bool awaitsRelease(const Fight& fight) const override { return worldOf(fight).hero.guardHeld; }

    std::span<const StartField> startFields() const override {
        static const StartField all[]{{"bossHealthShare", 0, 1, false}, {"slot", 0, maxPatternLength}};
        return all;
    }

    void describe(Json& line, const Event& event, const Fight& fight) const override {
        describeEvent(line, event, fight);
    }
    std::string digestSubject(const Event& event, const Fight& fight) const override {
        return digestSubjectOf(event, fight);
    }

    StandInInput newStandIn(StandInKind kind, std::uint64_t seed) const override {
        const auto endless = std::make_shared<TickBudget>();
        return [endless, standIn = std::shared_ptr(playtest::newStandIn(kind, seed, *endless))](
                   const Fight& fight) { return standIn->play({worldOf(fight), tuningOf(fight)}); };
    }

    /// It is the first fight of a playtest with this seed.
    Fight playedBy(StandInKind kind, const FightLog& log) const override {
        return Fight(playtest::logOf(log.revisions.front().preset,
                                     {.player = kind, .seed = log.seed, .timeLimit = log.timeLimit}, {}));
    }

    FightLog demonstration(const Preset& preset, int missEvery, std::uint64_t seed) const override {
        constexpr Tick longest = 300 * ticksPerSecond;
        return playedOut(FightLog::of(preset, seed, longest),
                         [missEvery](const Fight& fight) { return scriptedInput(worldOf(fight), missEvery); })
            .log();
    }

    const DerivedExports& exports() const override { return m_exports; }

    DuelExports m_exports;
};

} // namespace

const RuleSet& ruleSet() {
    static const Duel duel;
    return duel;
}

bool plays(const Fight& fight) {
    return &fight.ruleSet() == &ruleSet();
}

StartPoint startAt(double bossHealthShare, int slot) {
    return {{{"bossHealthShare", bossHealthShare}, {"slot", slot}}};
}

std::string attackName(const Fight& fight, const Event& event) {
    if (event.attack == contactAttack)
        return "contact";
    return event.attack == noAttack ? std::string() : tuningAt(fight, event.tick).attackNames[event.attack];
}

const World& worldOf(const Fight& fight) {
    return simulationOf(fight).world;
}

const Tuning& tuningOf(const Fight& fight) {
    return tuningAt(fight, fight.position() - 1);
}

const Tuning& tuningAt(const Fight& fight, Tick tick) {
    return simulationOf(fight).tunings[fight.revisionAt(tick)];
}

} // namespace golem::duel
