#include "game/threefold/ThreefoldRuleSet.h"

#include "game/formats/exports/DerivedExports.h"
#include "game/preset/BadInput.h"
#include "game/threefold/EventDetails.h"
#include "game/threefold/fields/ThreefoldFields.h"
#include "game/threefold/players/StandIn.h"
#include "game/threefold/rules/Step.h"

#include <nlohmann/json.hpp>

namespace golem::threefold {
namespace {

class ThreefoldSimulation final : public SimulationOf<ThreefoldSimulation, Tuning, World> {
public:
    /// Every tick reads the tuning.
    bool canReplaceLastTuning(Tick /*tick*/, const std::any& /*tuning*/) const override { return false; }

    void begin(const FightLog& log) override {
        beginWith(newWorld(tunings.front(), log.seed, log.timeLimit, progressAt(log.start)));
    }

    void takeUp(std::size_t revision) override {
        if (!sameStructure(world, tunings[revision - 1], tunings[revision]))
            restartLevel(world, tunings[revision]);
    }

    std::span<const Event> step(Input input, std::size_t revision) override {
        threefold::step(world, tunings[revision], input, m_events);
        return {m_events.begin(), m_events.end()};
    }

private:
    Events m_events;
};

const ThreefoldSimulation& simulationOf(const Fight& fight) {
    return dynamic_cast<const ThreefoldSimulation&>(fight.simulation());
}

/// It adds each weight's chance to the JSON export.
class ThreefoldExports final : public DerivedExports {
    void addToJson(Json& derived, const Preset& preset) const override {
        derived["windows"] = Json::array();
        for (const Slot& slot : preset.activeSlots())
            if (const std::string path = slot.path(); slot.field->unit == Unit::Weight)
                derived["chances"].push_back(
                    {{"path", path},
                     {"share", jsonNumber(preset.number(path) / preset.totalWeightAround(path))}});
    }

    Json jsonSchema(const Json& /*timing*/) const override {
        const Json chance{{"path", {{"type", "string"}}}, {"share", {{"type", "number"}}}};
        return {{"chances", listSchema(recordSchema(chance, {}))}};
    }

    std::string godotExample() const override { return "ENEMIES.grim"; }

    std::string svg(const Preset& /*preset*/) const override {
        throw BadInput("svg, the picture of a boss's plan, only makes sense for a duel, and this preset is "
                       "for Threefold");
    }
};

class Threefold final : public RuleSet {
    const Schema& schema() const override { return threefold::schema(); }
    std::any compile(const Preset& preset) const override { return threefold::compile(preset); }
    std::unique_ptr<Simulation> newSimulation() const override {
        return std::make_unique<ThreefoldSimulation>();
    }

    std::span<const HeroAction> actions() const override {
        static constexpr HeroAction all[]{{"attack", 'a', Button::Attack, Control::Strike},
                                          {"dissolve", 'm', Button::Dissolve, Control::Dodge},
                                          {"condense", 'r', Button::Condense, Control::Dodge, true}};
        return all;
    }

    bool awaitsRelease(const Fight& fight) const override {
        const Hero& hero = worldOf(fight).hero;
        return hero.state == HeroState::Mist || hero.dissolveKeptUntil >= fight.position();
    }

    std::span<const StartField> startFields() const override {
        static const StartField all[]{{"level", 1, maxLevels},
                                      {"score", 0, highestScore},
                                      {"blades", 0, maxStacks},
                                      {"mists", 0, maxStacks}};
        return all;
    }

    /// A game that was not won restarts its level.
    std::optional<StartPoint> retryPoint(const Fight& fight) const override {
        return fight.result() == Result::Victory ? std::optional<StartPoint>()
                                                 : startAt(worldOf(fight).atLevelStart);
    }

    void describe(Json& line, const Event& event, const Fight& /*fight*/) const override {
        describeEvent(line, event);
    }
    std::string digestSubject(const Event& event, const Fight& /*fight*/) const override {
        return digestSubjectOf(event);
    }

    StandInInput newStandIn(StandInKind kind, std::uint64_t seed) const override {
        return [standIn = std::make_shared<playtest::ThreefoldStandIn>(kind, seed)](const Fight& fight) {
            return standIn->play(playtest::Sight(worldOf(fight), tuningOf(fight)));
        };
    }

    /// The expert plays, or nobody if every attack is to be missed.
    FightLog demonstration(const Preset& preset, int missEvery, std::uint64_t seed) const override {
        constexpr Tick longest = 900 * ticksPerSecond;
        return playedBy(missEvery == 1 ? StandInKind::Idle : StandInKind::Expert,
                        FightLog::of(preset, seed, longest))
            .log();
    }

    const DerivedExports& exports() const override { return m_exports; }

    ThreefoldExports m_exports;
};

} // namespace

const RuleSet& ruleSet() {
    static const Threefold threefold;
    return threefold;
}

bool plays(const Fight& fight) {
    return &fight.ruleSet() == &ruleSet();
}

StartPoint startAt(Progress progress) {
    return {{{"level", progress.level + 1},
             {"score", progress.score},
             {"blades", progress.blades},
             {"mists", progress.mists}}};
}

Progress progressAt(const std::optional<StartPoint>& start) {
    const auto value = [&](const char* name, int otherwise) {
        return start ? int(start->valueOr(name, otherwise)) : otherwise;
    };
    return {value("level", 1) - 1, value("score", 0), value("blades", 0), value("mists", 0)};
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

} // namespace golem::threefold
