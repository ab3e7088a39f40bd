#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string_view>

namespace golem {

/// Keeps keys in the order written.
using Json = nlohmann::ordered_json;

/// Parses JSON with comments. Throws BadInput for a syntax error (with its line), a repeated key,
/// nesting past 32 or over 256 keys in an object, all before any tree is built.
Json parseJson(std::string_view text);

/// A whole number is written without ".0".
Json jsonNumber(double number);

} // namespace golem
