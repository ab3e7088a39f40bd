#pragma once

#include "game/preset/Preset.h"

#include <memory>

/// What the GDScript, C# and C++ exports share: the encounter as a typed tree, in no language yet.
namespace golem::code {

/// The first lines of every generated file, without their comment marks.
Names banner();

struct Choices {
    Names names;
    Names identifiers;
    std::vector<int> values; ///< Of the enumerators.
    bool optional = false;   ///< It also has "None", which is -1.

    /// "Beam = 2" for each.
    Names declarations() const;
};

struct Item {
    enum class Type : std::uint8_t { Number, Whole, Switch, Text, Choice, Time, Record, List };

    std::string key; ///< In camel case; empty in a list.
    Type type = Type::Record;
    std::string typeName; ///< Of a Choice or a Record. Items that share one have the same shape.
    std::string note;     ///< Never a user's words, so it is safe in a comment.
    Value value;          ///< Null is an infinite Number or Time, a Whole of -1, or no Choice.
    int frames = -1;      ///< Of a Time.
    bool named = false;   ///< Of a List whose Records begin with their names.
    bool oneLine = false; ///< Of a small Record.
    bool dormant = false; ///< It has no effect here, and a neutral value.
    std::shared_ptr<const Choices> choices;
    std::vector<Item> items;             ///< A Record's members or a List's elements.
    std::shared_ptr<const Item> element; ///< The shape of a List's elements, even if it has none.

    /// Whether it is best written on one line.
    bool isShort() const;
    /// A Choice's identifier.
    std::string enumerator() const;
};

/// The record "Encounter". Its shape is the same for every preset of one rule set. Throws BadInput if that
/// does not compile.
Item outlineOf(const Preset& preset);

/// Whether the encounter has a list whose entries are found by id.
bool hasNamedEntries(const Preset& preset);

/// One item for each Choice and Record type, after the types that it uses.
std::vector<const Item*> typesIn(const Item& root);

/// A Number or a Time's seconds, always with a point or an exponent.
std::string decimalLiteral(const Item& item, const std::string& infinity, const std::string& suffix = {});
/// A Whole or a Switch, which every language spells alike.
std::string plainLiteral(const Item& item);

} // namespace golem::code
