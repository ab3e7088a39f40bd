#include "game/formats/TypedNumbers.h"

#include "game/preset/BadInput.h"
#include "game/preset/Value.h"

#include <charconv>
#include <cmath>

namespace golem {
namespace {

template <typename Number>
bool readWhole(std::string_view text, Number& number) {
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size();
}

} // namespace

double numberFromText(std::string_view text) {
    double number = 0;
    if (!readWhole(text, number) || !std::isfinite(number))
        throw BadInput(inQuotes(text) + " is not a number" +
                       (text.find(',') == text.npos ? "" : "; write decimals with a point, and no commas"));
    return number;
}

std::uint64_t seedFromText(std::string_view text) {
    std::uint64_t seed = 0;
    if (!readWhole(text, seed))
        throw BadInput("must be a whole number from 0 to " + std::to_string(UINT64_MAX) + ", not " +
                       inQuotes(text));
    return seed;
}

int countFromText(std::string_view text, int most) {
    int count = 0;
    if (!readWhole(text, count) || count < 1 || count > most)
        throw BadInput("must be a whole number from 1 to " + std::to_string(most) + ", not " +
                       inQuotes(text));
    return count;
}

Tick tickInFight(double seconds) {
    if (seconds < 0)
        throw BadInput("a time cannot be negative, but this is " + numberText(seconds));
    if (seconds > toSeconds(longestFight))
        throw BadInput(numberText(seconds) + " s is past the limit of 60 minutes (3600 s) for a fight");
    return toTicks(seconds);
}

} // namespace golem
