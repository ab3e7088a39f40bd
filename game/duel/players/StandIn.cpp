#include "game/duel/players/StandIn.h"

#include "game/duel/players/HumanStandIn.h"
#include "game/duel/players/PerfectStandIn.h"

namespace golem::playtest {
namespace {

/// Holds forward and drums on every button, 6 to 15 times a second.
class Masher final : public StandIn {
public:
    explicit Masher(std::uint64_t seed) : m_humanError(seed) {}

private:
    static constexpr std::array buttons{Button::Dodge, Button::Counter, Button::Jump};
    static constexpr Tick fastestTap = ticksPerSecond / 15;
    static constexpr Tick slowestTap = ticksPerSecond / 6;

    void regroup() override { m_nextTaps = {}; }

    Input decide(const Observation& view) override {
        Input input{.forward = Input::fullTilt};
        for (std::size_t index = 0; index < buttons.size(); ++index)
            if (view.now() >= m_nextTaps[index]) {
                input.press(buttons[index]);
                m_nextTaps[index] = view.now() + fastestTap + m_humanError.below(slowestTap - fastestTap + 1);
            }
        return input;
    }

    HumanError m_humanError;
    std::array<Tick, buttons.size()> m_nextTaps{};
};

/// Never dodges or jumps. It backs away, and goes for each opening after a regular player's reaction.
class Runner final : public StandIn {
public:
    explicit Runner(std::uint64_t seed) : m_humanError(seed) {}

private:
    void regroup() override { m_opening = {}; }

    Input decide(const Observation& view) override {
        if (!view.opening().covers(view.now()))
            return retreat(view);
        if (view.opening().end != m_opening.end)
            m_opening = {view.now() + m_humanError.reaction(skillOf(StandInKind::Runner).expected),
                         view.opening().end};
        if (!m_opening.covers(view.now()))
            return retreat(view);
        const bool inRange = view.apart() <= view.hero().values.strikingRange() + distanceTolerance;
        return strikeBy(view, inRange ? lastTickOfOpening(view) : never).value_or(Input());
    }

    HumanError m_humanError;
    Span m_opening; ///< From when it was noticed.
};

class Idle final : public StandIn {
    void regroup() override {}
    Input decide(const Observation&) override { return {}; }
};

} // namespace

std::unique_ptr<StandIn> newStandIn(StandInKind player, std::uint64_t seed, TickBudget& budget) {
    switch (player) {
    case StandInKind::Novice:
    case StandInKind::Regular:
    case StandInKind::Expert:
        break;
    case StandInKind::Perfect:
        return std::make_unique<PerfectStandIn>(budget);
    case StandInKind::Masher:
        return std::make_unique<Masher>(seed);
    case StandInKind::Runner:
        return std::make_unique<Runner>(seed);
    case StandInKind::Idle:
        return std::make_unique<Idle>();
    }
    return std::make_unique<HumanStandIn>(skillOf(player), seed, budget);
}

std::unique_ptr<StandIn> newFlawlessPerson(std::uint64_t seed, TickBudget& budget) {
    constexpr Skill flawless{.practice = 0.5, .association = 0.5};
    return std::make_unique<HumanStandIn>(flawless, seed, budget);
}

} // namespace golem::playtest
