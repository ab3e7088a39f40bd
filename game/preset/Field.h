#pragma once

#include "game/preset/Value.h"
#include "game/sim/RuleSet.h"

#include <cstdint>
#include <optional>
#include <span>

namespace golem {

namespace duel {
struct Tuning;
}
namespace threefold {
struct Tuning;
}
class Preset;

enum class FieldType : std::uint8_t {
    Number,
    Count,   ///< A whole number.
    Switch,  ///< true or false.
    Choice,  ///< One of `choices`.
    Text,    ///<
    Colour,  ///< "#rrggbb"
    Attack,  ///< An attack's name.
    Pattern, ///< A list of attack names.
    Files,   ///< A list of paths, relative to the preset's own file.
};

enum class Unit : std::uint8_t {
    None,
    Seconds,
    Distance,
    Speed,
    Acceleration,
    Health,
    Share,
    Factor,
    FrameRate,
    Angle,
    Weight ///< Its chance is its share of the sum of the weights beside it.
};

/// "s", "units/s"; empty for Unit::None.
std::string_view unitName(Unit unit);

constexpr std::size_t longestName = 256; ///< Characters.

/// The one declaration of a tunable. Reading, writing, validation, the inspector and the docs all follow it.
struct Field {
    /// `key` is what the path's `*` stands for: an attack's name or a stage's number.
    using Condition = bool (*)(const Preset& preset, const std::string& key);
    /// `index` is that attack's or stage's place in its list.
    using Store = void (*)(duel::Tuning& tuning, std::size_t index, const Field& field, const Value& value);
    using ThreefoldStore = void (*)(threefold::Tuning& tuning, std::size_t index, const Field& field,
                                    const Value& value);

    std::string_view path; ///< Such as "attacks.*.windup".
    std::string_view group;
    std::string_view label;
    FieldType type = FieldType::Number;
    Unit unit = Unit::None;
    double minimum = 0;
    double maximum = 0;
    double usualMaximum = 0; ///< Where a slider should end.
    Value standard;          ///< What a file that leaves it out gets.
    Names choices;
    std::string_view nullMeans; ///< Empty if null is not allowed.
    std::string_view help;
    Condition applies = nullptr;  ///< Null: always.
    std::string_view appliesWhen; ///< That condition in words, such as "the attack's kind is wave".
    Store store = nullptr;
    ThreefoldStore threefoldStore = nullptr;
    std::vector<Value> standards; ///< In place of `standard`, where each enemy or level has its own.

    /// If not, only files hold it.
    bool inEncounter() const { return store || threefoldStore; }
};

/// Every field of a rule set, in the order of files and of the inspector.
std::span<const Field> fieldTable(RuleSet ruleSet = RuleSet::Duel);

/// Why `value` cannot stand in `field`, such as "must be from 0 to 60 s, not 75".
std::optional<std::string> objectionTo(const Field& field, const Value& value);

} // namespace golem
