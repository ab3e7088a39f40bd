#pragma once

#include "game/preset/Field.h"
#include "game/sim/duel/Tuning.h"

#include <algorithm>
#include <limits>
#include <type_traits>

/// The vocabulary in which FieldTable.cpp and ThreefoldFields.cpp declare their fields.
namespace golem::fields {

using Fields = std::vector<Field>;

struct When {
    Field::Condition applies;
    std::string_view words;
};

struct Builder {
    Field field;

    Builder& range(double minimum, double maximum, double usualMaximum);
    Builder& orNull(std::string_view meaning);
    Builder& when(const When& condition);
    Builder& help(std::string_view text);
    /// A standard for each enemy, level or spawner, by its index.
    Builder& each(std::vector<Value> standards);

    /// Ends a declaration: where the value goes in a Tuning.
    Field into(Field::Store store);
    Field into(Field::ThreefoldStore store);
};

Builder number(std::string_view path, std::string_view label, Unit unit, Value standard);
Builder other(std::string_view path, std::string_view label, FieldType type, Value standard);

/// The first choice is the standard. They are listed in the order of the enum that stores them.
Builder choice(std::string_view path, std::string_view label, const Names& choices);

int placeIn(const Names& names, const std::string& name);

void addGroup(Fields& table, std::string_view group, const Fields& fields);

const Fields& threefoldFields();

template <typename Member>
void assign(Member& member, const Field& field, const Value& value) {
    if constexpr (std::is_enum_v<Member>)
        member = Member(placeIn(field.choices, std::get<std::string>(value)));
    else if constexpr (std::is_same_v<Member, double>)
        member = std::holds_alternative<Null>(value) ? std::numeric_limits<double>::infinity()
                                                     : std::get<double>(value);
    else if constexpr (std::is_same_v<Member, int>)
        member =
            field.unit == Unit::Seconds ? toTicks(std::get<double>(value)) : int(std::get<double>(value));
    else
        member = std::get<Member>(value);
}

/// Also turns the names of attacks into their indices.
template <typename Member>
void assign(Member& member, const duel::Tuning& tuning, const Field& field, const Value& value) {
    if constexpr (std::is_same_v<Member, std::vector<int>>) {
        for (const std::string& name : std::get<Names>(value))
            member.push_back(placeIn(tuning.attackNames, name));
    } else if (field.type != FieldType::Attack) {
        assign(member, field, value);
    } else if constexpr (std::is_same_v<Member, int>) {
        const auto* name = std::get_if<std::string>(&value);
        member = name ? placeIn(tuning.attackNames, *name) : noAttack;
    }
}

} // namespace golem::fields

/// A Field::Store for one member of Tuning; `i` is the attack's or stage's index.
#define TUNING(member)                                                                                       \
    [](duel::Tuning& tuning, [[maybe_unused]] std::size_t i, const Field& field, const Value& value) {       \
        fields::assign(tuning.member, tuning, field, value);                                                 \
    }
