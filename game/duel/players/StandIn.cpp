#include "game/duel/players/StandIn.h"

#include "game/duel/players/EscapeSearch.h"
#include "game/duel/players/HumanStandIn.h"

namespace golem::playtest {
namespace {

/// Sees each cue as it appears, and finds its answer by playing the rules ahead.
class Perfect final : public StandIn {
    void regroup() override {
        m_cues = {};
        m_routine = {};
    }

    Input decide(const Observation& view) override {
        if (view.telegraphCount() == 0 && !view.bossRams())
            return atEase(view);
        if (view.cues() != m_cues || view.now() >= m_routine.goodUntil ||
            (m_routine.hitOn && view.now() > *m_routine.hitOn))
            reconsider(view);
        Input input = m_routine.at(view.now());
        // A routine that was dropped may have left the guard up.
        const auto toCome =
            std::span(m_routine.inputs)
                .subspan(std::min<std::size_t>(view.now() - m_routine.begin, m_routine.inputs.size()));
        if (view.hero().guardHeld &&
            std::ranges::none_of(toCome, [](Input next) { return next.pressed(Button::Release); }))
            input.press(Button::Release);
        return input;
    }

    Input atEase(const Observation& view) const {
        if (view.hero().guardHeld)
            return Input().press(Button::Release);
        if (shouldHeal(view))
            return Input().press(Button::Heal);
        return aroundHazards(view, view.chanceToStrike().covers(view.now()) ? useOpening(view)
                                                                            : m_stance.keep(view));
    }

    void reconsider(const Observation& view) {
        const Sandbox sandbox = view.sandbox();
        const int newest = view.cues().newestTelegraph;
        const bool newVolley = newest > m_cues.newestTelegraph;
        const bool newAttack =
            newest / duel::maxHazardsOfAnAttack > m_cues.newestTelegraph / duel::maxHazardsOfAnAttack;
        m_cues = view.cues();
        if (newAttack)
            learnReach(view, sandbox);
        if (!view.bossAttacks() || view.chanceToStrike().covers(view.now()))
            if (const auto bold =
                    safeToPlay(sandbox, [this](const Observation& ahead) { return atEase(ahead); })) {
                m_routine = *bold;
                return;
            }
        if (newAttack || view.now() >= m_routine.goodUntil || (newVolley && m_routine.hitOn) ||
            firstHit(sandbox, m_routine) != m_routine.hitOn)
            m_routine = findEscape(sandbox);
    }

    /// What a roll cannot be relied on to answer is best awaited out of its reach.
    void learnReach(const Observation& view, const Sandbox& sandbox) {
        constexpr Tick slowRoll = toTicks(2);
        const duel::DodgeTuning& dodge = view.hero().values.dodge;
        if (sandbox.tuning.attacks.front().rollAvoids() && dodge.invulnerable > 0 &&
            dodge.period() < slowRoll)
            return;
        if (const Telegraph telegraph = view.telegraph(view.telegraphCount() - 1);
            !telegraph.height() && !(telegraph.blockable() && view.hero().values.guard.enabled))
            m_stance.respect(view, telegraph);
    }

    Observation::Cues m_cues;
    Routine m_routine;
    Stance m_stance;
};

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
        return m_opening.covers(view.now()) ? useOpening(view) : retreat(view);
    }

    HumanError m_humanError;
    Span m_opening; ///< From when it was noticed.
};

class Idle final : public StandIn {
    void regroup() override {}
    Input decide(const Observation&) override { return {}; }
};

} // namespace

std::unique_ptr<StandIn> newStandIn(StandInKind player, std::uint64_t seed) {
    switch (player) {
    case StandInKind::Novice:
    case StandInKind::Regular:
    case StandInKind::Expert:
        break;
    case StandInKind::Perfect:
        return std::make_unique<Perfect>();
    case StandInKind::Masher:
        return std::make_unique<Masher>(seed);
    case StandInKind::Runner:
        return std::make_unique<Runner>(seed);
    case StandInKind::Idle:
        return std::make_unique<Idle>();
    }
    return std::make_unique<HumanStandIn>(skillOf(player), seed);
}

} // namespace golem::playtest
