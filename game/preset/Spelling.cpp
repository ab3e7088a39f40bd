#include "game/preset/Spelling.h"

#include <algorithm>
#include <cctype>
#include <numeric>

namespace golem {
namespace {

/// Letters added, dropped or changed, ignoring case.
std::size_t editDistance(std::string_view from, std::string_view to) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t changed = diagonal + (lower(letter) == lower(to[column - 1]) ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({changed, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string didYouMean(std::string_view typed, const Names& candidates) {
    std::size_t best = std::min<std::size_t>(4, typed.size() / 3 + 2); // One more than the edits allowed.
    std::string suggestion;
    for (const std::string& candidate : candidates) {
        if (std::max(typed.size(), candidate.size()) - std::min(typed.size(), candidate.size()) >= best)
            continue;
        if (const std::size_t edits = editDistance(typed, candidate); edits < best) {
            best = edits;
            suggestion = "; did you mean " + candidate + "?";
        }
    }
    return suggestion;
}

} // namespace golem
