#pragma once

#include "game/preset/Field.h"

#include <map>

namespace golem {

/// One field of one preset: "attacks.*.windup" for the attack "slam".
///
/// In Threefold the key is an enemy's ("grim") or a level's number. A spawner's field has two stars, so its
/// key is "LEVEL.SPAWNER", and its index is LEVEL * threefold::maxSpawners + SPAWNER.
struct Slot {
    const Field* field = nullptr;
    std::string key;       ///< What the `*` stands for; empty if there is none.
    std::size_t index = 0; ///< That attack's or stage's place in its list.

    std::string path() const;
    /// What a file that leaves it out gets.
    const Value& standard() const {
        return field->standards.empty() ? field->standard : field->standards[index];
    }
};

/// One encounter's data, as a plain value. It may hold values that `compile` refuses.
///
/// A field whose condition does not hold is dormant: its value is kept and saved, but has no effect.
class Preset {
public:
    Preset() = default;
    explicit Preset(RuleSet ruleSet) : m_ruleSet(ruleSet) {}

    RuleSet ruleSet() const { return m_ruleSet; }
    bool isDuel() const { return m_ruleSet == RuleSet::Duel; }

    // Threefold has no attacks or stages, and a duel has no levels.
    const Names& attackNames() const { return m_attackNames; }
    int stageCount() const { return m_stageCount; }
    int levelCount() const { return int(m_spawnerCounts.size()); }
    int spawnerCount(int level) const { return m_spawnerCounts.at(std::size_t(level)); }

    /// Every slot of its field table. Those of one attack, stage, enemy, level or spawner come together.
    std::vector<Slot> allSlots() const;
    /// Those that belong to the encounter and are not dormant.
    std::vector<Slot> activeSlots() const;
    std::optional<Slot> slotAt(const std::string& path) const;
    bool applies(const Slot& slot) const;

    /// Null if the preset holds nothing there.
    const Value* find(const std::string& path) const;
    /// These two throw std::out_of_range if it holds nothing there.
    const Value& at(const std::string& path) const { return m_values.at(path); }
    double number(const std::string& path) const { return std::get<double>(at(path)); }
    const std::string& name() const { return std::get<std::string>(at("name")); }
    bool is(const std::string& path, std::string_view text) const;
    /// The sum of the weights in the same table as the one at `path`, such as a spawner's three.
    double totalWeightAround(const std::string& path) const;

    /// Also gives any field that this wakes its standard value.
    void set(const std::string& path, Value value);

    // For building a preset piece by piece; finish with fillInStandards().
    void put(const std::string& path, Value value) { m_values[path] = std::move(value); }
    void addAttack(const std::string& name) { m_attackNames.push_back(name); }
    void replaceStages(int count);
    /// Each is left with no spawners.
    void replaceLevels(int count);
    void replaceSpawners(int level, int count);
    void fillInStandards();

    bool operator==(const Preset&) const = default;

private:
    void eraseBelow(const std::string& prefix);

    RuleSet m_ruleSet = RuleSet::Duel;
    Names m_attackNames;
    int m_stageCount = 0;
    std::vector<int> m_spawnerCounts; ///< One for each level.
    std::map<std::string, Value> m_values;
};

} // namespace golem
