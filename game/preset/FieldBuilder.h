#pragma once

#include "game/preset/Field.h"
#include "game/sim/duel/Tuning.h"

#include <algorithm>
#include <limits>
#include <type_traits>

/// The vocabulary in which FieldTable.cpp declares its fields.
namespace golem::fields {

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

    /// Ends a declaration: where the value goes in a Tuning.
    Field into(Field::Store store);
};

Builder number(std::string_view path, std::string_view label, Unit unit, Value standard);
Builder other(std::string_view path, std::string_view label, FieldType type, Value standard);

/// The first choice is the standard. They are listed in the order of the enum that stores them.
Builder choice(std::string_view path, std::string_view label, const Names& choices);

int placeIn(const Names& names, const std::string& name);

template <typename Member>
void assign(Member& member, const duel::Tuning& tuning, const Field& field, const Value& value) {
    const bool null = std::holds_alternative<Null>(value);
    if constexpr (std::is_enum_v<Member>) {
        member = Member(placeIn(field.choices, std::get<std::string>(value)));
    } else if constexpr (std::is_same_v<Member, double>) {
        member = null ? std::numeric_limits<double>::infinity() : std::get<double>(value);
    } else if constexpr (std::is_same_v<Member, int>) {
        if (field.type == FieldType::Attack)
            member = null ? noAttack : placeIn(tuning.attackNames, std::get<std::string>(value));
        else
            member =
                field.unit == Unit::Seconds ? toTicks(std::get<double>(value)) : int(std::get<double>(value));
    } else if constexpr (std::is_same_v<Member, std::vector<int>>) {
        for (const std::string& name : std::get<Names>(value))
            member.push_back(placeIn(tuning.attackNames, name));
    } else {
        member = std::get<Member>(value);
    }
}

} // namespace golem::fields

/// A Field::Store for one member of Tuning; `i` is the attack's or stage's index.
#define TUNING(member)                                                                                       \
    [](duel::Tuning& tuning, [[maybe_unused]] std::size_t i, const Field& field, const Value& value) {       \
        fields::assign(tuning.member, tuning, field, value);                                                 \
    }
