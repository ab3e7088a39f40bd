#pragma once

#include "game/preset/Value.h"

#include <array>
#include <cstdint>
#include <optional>

namespace golem {

class Preset;
struct Collection;
struct Slot;

enum class FieldType : std::uint8_t {
    Number,
    Count,     ///< A whole number.
    Switch,    ///< true or false.
    Choice,    ///< One of `choices`.
    Text,      ///<
    Colour,    ///< "#rrggbb"
    Reference, ///< The name of an entry of `target`.
    Pattern,   ///< A list of such names, `maximum` at most.
    File,      ///< A path, relative to the preset's folder(). It stays linked wherever the preset is written.
    Files,     ///< A list of paths, relative to the preset's own file.
    Texts,     ///< A list of texts, `maximum` at most.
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
    TurnRate,
    PerSecond,
    Weight ///< Its chance is its share of the sum of the weights beside it.
};

/// "s", "units/s"; empty for Unit::None.
std::string_view unitName(Unit unit);

// Characters.
constexpr std::size_t longestName = 256;
constexpr std::size_t longestPath = 4096;

/// For each `*` of a path, from the outermost, the place of the entry that it stands for.
using Indices = std::array<std::size_t, 3>;

/// Why something cannot be, such as "must be from 0 to 60 s, not 75". Empty if it can.
using Objection = std::optional<std::string>;

/// The one declaration of a tunable. Reading, writing, validation, the inspector and the docs all follow it.
struct Field {
    using Condition = bool (*)(const Preset& preset, const Slot& slot);
    /// `tuning` is what the field's rule set compiles a preset into.
    using Store = void (*)(void* tuning, const Preset& preset, const Slot& slot, const Value& value);
    using Check = Objection (*)(const Preset& preset, const Slot& slot, const Value& value);
    using Edit = void (*)(Preset& preset, const Slot& slot);
    using Fixed = Value (*)(const Preset& preset, const Slot& slot);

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
    std::vector<Value> standards;     ///< In place of `standard`, where each entry of a list has its own.
    std::string_view standardInWords; ///< For the docs, where it depends on other fields.
    std::string_view section;         ///< In the inspector, if it is not the group's.
    Check check = nullptr;            ///< For a value that depends on others to be right.
    /// Where it is dormant only because the rules fix its value: that value, which an engine still needs.
    Fixed whenDormant = nullptr;
    /// It changes only what is seen. The rules, tables and hashes never get it, and a file leaves it out
    /// while it has its standard value.
    bool look = false;
    /// Fields that most presets do without come in topics, such as "stamina". While all of a topic have their
    /// standard values, files, tables and the inspector leave them out.
    std::string_view topic;
    Fixed standardIn = nullptr; ///< In place of `standard`, where that depends on an earlier field.
    Edit afterEdit = nullptr;   ///< What the studio changes along with it, to keep the preset playable.
    const Collection* target = nullptr;     ///< What a Reference or a Pattern names.
    const Collection* collection = nullptr; ///< The innermost that it belongs to. The schema fills it in.

    /// Whether the rules get it.
    bool inEncounter() const { return store != nullptr; }
    /// The part of its path after the last `*`.
    std::string_view ownPath() const;
};

/// Why `value` cannot stand in `field`, whatever the rest of the preset holds.
Objection objectionTo(const Field& field, const Value& value);

} // namespace golem
