#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace golem {

using Null = std::monostate;
using Names = std::vector<std::string>;

/// What a field holds. Text is UTF-8.
using Value = std::variant<Null, bool, double, std::string, Names>;

/// The shortest text that reads back as the same number, with a point in every locale.
std::string numberText(double number);

/// A user's text in quotes, cut short enough for a message.
std::string inQuotes(std::string_view text);

/// "a, b or c"
std::string listOfAlternatives(const Names& names);

} // namespace golem
