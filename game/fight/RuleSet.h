#pragma once

#include "game/fight/Simulation.h"
#include "game/fight/StandInKind.h"
#include "game/preset/Json.h"

#include <functional>

namespace golem {

class DerivedExports;
class Fight;

/// Something that a hero can do. Bindings, scripts and replays follow from these.
struct HeroAction {
    std::string_view name; ///< In a script.
    char letter = 0;       ///< In a replay. No two rule sets use the same.
    Button button = Button::Dodge;
    Control control = Control::Dodge;
    bool onRelease = false; ///< It comes as the control is let go.
};

/// One value of a StartPoint.
struct StartField {
    std::string name; ///< In a replay.
    double lowest = 0;
    double highest = 0;
    bool whole = true;
};

/// Gives the input for a fight's next tick. Its copies are one stand-in.
using StandInInput = std::function<Input(const Fight&)>;

/// One game that can be played and tuned. Shared code asks it, and never which one it is.
class RuleSet {
public:
    virtual ~RuleSet() = default;

    virtual const Schema& schema() const = 0;
    /// Its own Tuning. Throws BadInput if the preset has a problem, or is for another rule set.
    virtual std::any compile(const Preset& preset) const = 0;
    virtual std::unique_ptr<Simulation> newSimulation() const = 0;

    virtual std::span<const HeroAction> actions() const = 0;
    /// Whether this fight has a use for the control. A button that two share goes to the one that is offered.
    virtual bool offers(Control control, const Fight& fight) const;
    /// Whether the hero is in the middle of something that only a release ends.
    virtual bool awaitsRelease(const Fight& /*fight*/) const { return false; }
    virtual std::span<const StartField> startFields() const = 0;
    /// Where the next attempt begins after this one, if not at the preset's own start.
    virtual std::optional<StartPoint> retryPoint(const Fight& /*fight*/) const { return {}; }

    /// Adds the members that an event's line has after those of every rule set.
    virtual void describe(Json& line, const Event& event, const Fight& fight) const = 0;
    /// What an event is about, for a replay's digests. Replays store hashes of it, so it cannot change.
    virtual std::string digestSubject(const Event& event, const Fight& fight) const = 0;

    /// One who has never seen this preset.
    virtual StandInInput newStandIn(StandInKind kind, std::uint64_t seed) const = 0;
    /// `log`, which has no inputs yet, as such a stand-in plays it to the end.
    virtual Fight playedBy(StandInKind kind, const FightLog& log) const;
    /// A whole fight, the same every time, for pictures and benchmarks. The hero leaves about one attack in
    /// `missEvery` unanswered.
    virtual FightLog demonstration(const Preset& preset, int missEvery, std::uint64_t seed) const = 0;

    virtual const DerivedExports& exports() const = 0;
};

/// The default first. game/RuleSets.cpp registers them.
std::span<const RuleSet* const> ruleSets();
const RuleSet& ruleSetOf(const Preset& preset);

/// A stand-in that plays a fight of whichever rule set it is given.
StandInInput anyStandIn(StandInKind kind, std::uint64_t seed);
/// Plays on from the log's end until the fight is over.
Fight playedOut(const FightLog& log, const StandInInput& input);

inline FightLog demoFight(const Preset& preset, int missEvery = 4, std::uint64_t seed = 1) {
    return ruleSetOf(preset).demonstration(preset, missEvery, seed);
}

} // namespace golem
