#include "game/preset/Value.h"

#include <array>
#include <charconv>
#include <cmath>

namespace golem {

std::string numberText(double number) {
    std::array<char, 48> text{};
    const bool everyday = number == 0 || (std::abs(number) >= 1e-6 && std::abs(number) < 1e15);
    const auto format = everyday ? std::chars_format::fixed : std::chars_format::general;
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number, format).ptr};
}

std::string inQuotes(std::string_view text) {
    std::size_t end = 60;
    if (text.size() <= end)
        return '"' + std::string(text) + '"';
    while (end > 0 && (text[end] & 0xC0) == 0x80) // Never inside a character.
        --end;
    return '"' + std::string(text.substr(0, end)) + "...\"";
}

std::string listOfAlternatives(const Names& names) {
    std::string list;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (index > 0)
            list += index + 1 == names.size() ? " or " : ", ";
        list += names[index];
    }
    return list;
}

} // namespace golem
