#pragma once

#include "game/core/Event.h"
#include "game/fight/FightLog.h"

#include <any>
#include <memory>
#include <span>

namespace golem {

/// The parts of a Fight whose types are its rule set's: a tuning for each revision, the world, and snapshots.
class Simulation {
public:
    virtual ~Simulation() = default;
    virtual std::unique_ptr<Simulation> copy() const = 0;

    /// A `tuning` is what RuleSet::compile gave.
    virtual void addTuning(const std::any& tuning) = 0;
    virtual void keepTunings(std::size_t count) = 0;
    /// Whether `tuning` can take the place of the last, which came on `tick`, because no rule has read that.
    virtual bool canReplaceLastTuning(Tick tick, const std::any& tuning) const = 0;

    /// A new world under the first tuning, which is also the only snapshot.
    virtual void begin(const FightLog& log) = 0;
    /// Readies the world for the first tick of this revision.
    virtual void takeUp(std::size_t revision) = 0;
    /// The events are valid until the next step.
    virtual std::span<const Event> step(Input input, std::size_t revision) = 0;

    virtual void takeSnapshot() = 0;
    virtual void restoreSnapshot(std::size_t index) = 0;
    virtual void keepSnapshots(std::size_t count) = 0;
    virtual void copyWorldTo(std::any& world) const = 0;

    virtual Tick tick() const = 0;
    virtual Result result() const = 0;
    virtual bool invincible() const = 0;
    virtual void setInvincible(bool on) = 0;
};

/// All that is the same for every rule set. `Self` is the rule set's own class, which adds the rest.
template <typename Self, typename Tuning, typename World>
class SimulationOf : public Simulation {
public:
    std::unique_ptr<Simulation> copy() const override {
        return std::make_unique<Self>(static_cast<const Self&>(*this));
    }
    void addTuning(const std::any& tuning) override {
        tunings.push_back(std::any_cast<const Tuning&>(tuning));
    }
    void keepTunings(std::size_t count) override { tunings.resize(count); }
    void takeSnapshot() override { m_snapshots.push_back(world); }
    void restoreSnapshot(std::size_t index) override { world = m_snapshots[index]; }
    void keepSnapshots(std::size_t count) override { m_snapshots.resize(count); }
    void copyWorldTo(std::any& copy) const override {
        if (auto* held = std::any_cast<World>(&copy))
            *held = world;
        else
            copy = world;
    }
    Tick tick() const override { return world.tick; }
    Result result() const override { return world.result; }
    bool invincible() const override { return world.hero.invincible; }
    void setInvincible(bool on) override { world.hero.invincible = on; }

    std::vector<Tuning> tunings;
    World world;

protected:
    void beginWith(const World& first) {
        world = first;
        m_snapshots = {first};
    }

private:
    std::vector<World> m_snapshots;
};

} // namespace golem
