#pragma once

#include "game/core/Ticks.h"
#include "game/preset/Preset.h"

#include <algorithm>
#include <limits>
#include <type_traits>

/// The vocabulary in which a rule set declares its fields.
namespace golem::fields {

using Fields = std::vector<Field>;

struct When {
    Field::Condition applies;
    std::string_view words;
};

/// Each of these sets the member of Field that says what it means.
struct Builder {
    Field field;

    Builder& range(double minimum, double maximum, double usualMaximum);
    Builder& orNull(std::string_view meaning);
    Builder& when(const When& condition);
    Builder& whenDormant(Field::Fixed value);
    Builder& checkedBy(Field::Check check);
    Builder& help(std::string_view text);
    Builder& section(std::string_view title);
    /// A standard for each entry of its list, by its index.
    Builder& each(std::vector<Value> standards);
    Builder& standardInWords(std::string_view words);
    Builder& standardIn(Field::Fixed value);
    Builder& topic(std::string_view name);
    Builder& afterEdit(Field::Edit edit);

    /// Ends a declaration: where the value goes in a Tuning.
    Field into(Field::Store store);
    /// Ends that of a look, which goes into none.
    Field asLook();
};

Builder number(std::string_view path, std::string_view label, Unit unit, Value standard);
Builder other(std::string_view path, std::string_view label, FieldType type, Value standard);
/// The first choice is the standard. They are listed in the order of the enum that stores them.
Builder choice(std::string_view path, std::string_view label, const Names& choices);
Builder reference(std::string_view path, std::string_view label, const Collection& target);
Builder pattern(std::string_view path, std::string_view label, const Collection& target, int longest);

/// Every rule set's table begins with these.
Fields presetFields(Field::Store name, Field::Store frameRate);

void addGroup(Fields& table, std::string_view group, const Fields& fields);

/// -1 if it is not there.
int placeIn(const Names& names, const std::string& name);

/// Puts the value of every field that has an effect into `tuning`, whose lists must have their lengths.
void storeAll(const Preset& preset, void* tuning);

/// Seconds become ticks in an int, and names become places in their list. Null is infinity, or -1 in an int.
template <typename Member>
void assign(Member& member, const Preset& preset, const Field& field, const Value& value) {
    const auto placeOf = [&](const std::string& name) {
        return placeIn(preset.keys(std::string(field.target->path)), name);
    };
    if constexpr (std::is_enum_v<Member>) {
        member = Member(placeIn(field.choices, std::get<std::string>(value)));
    } else if constexpr (std::is_same_v<Member, double>) {
        member = std::holds_alternative<Null>(value) ? std::numeric_limits<double>::infinity()
                                                     : std::get<double>(value);
    } else if constexpr (std::is_same_v<Member, std::vector<int>>) {
        member.clear();
        std::ranges::transform(std::get<Names>(value), std::back_inserter(member), placeOf);
    } else if constexpr (!std::is_same_v<Member, int>) {
        member = std::get<Member>(value);
    } else if (std::holds_alternative<Null>(value)) {
        member = -1;
    } else if (field.target) {
        member = placeOf(std::get<std::string>(value));
    } else {
        member =
            field.unit == Unit::Seconds ? toTicks(std::get<double>(value)) : int(std::get<double>(value));
    }
}

} // namespace golem::fields

/// A Field::Store for one member of `Tuning`. In `member`, `i` and `j` are the indices of the path's stars.
#define GOLEM_STORE(Tuning, member)                                                                          \
    [](void* tuning, const Preset& preset, const Slot& slot, const Value& value) {                           \
        [[maybe_unused]] const auto [i, j, k] = slot.entry.indices;                                          \
        fields::assign(static_cast<Tuning*>(tuning)->member, preset, *slot.field, value);                    \
    }
