#pragma once

#include "game/preset/Field.h"

#include <map>

namespace golem {

/// One field of one preset: "attacks.*.windup" for the attack "slam".
struct Slot {
    const Field* field = nullptr;
    std::string key;       ///< What the `*` stands for; empty if there is none.
    std::size_t index = 0; ///< That attack's or stage's place in its list.

    std::string path() const;
};

/// One encounter's data, as a plain value. It may hold values that `compile` refuses.
///
/// A field whose condition does not hold is dormant: its value is kept and saved, but has no effect.
class Preset {
public:
    const Names& attackNames() const { return m_attackNames; }
    int stageCount() const { return m_stageCount; }

    /// Every slot of the field table for these attacks and stages, each attack's and stage's together.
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
    bool is(const std::string& path, std::string_view text) const;

    /// Also gives any field that this wakes its standard value.
    void set(const std::string& path, Value value);

    // For building a preset piece by piece; finish with fillInStandards().
    void put(const std::string& path, Value value) { m_values[path] = std::move(value); }
    void addAttack(const std::string& name) { m_attackNames.push_back(name); }
    void replaceStages(int count);
    void fillInStandards();

    bool operator==(const Preset&) const = default;

private:
    Names m_attackNames;
    int m_stageCount = 0;
    std::map<std::string, Value> m_values;
};

} // namespace golem
