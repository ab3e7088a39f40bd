#pragma once

#include "game/core/Input.h"
#include "game/duel/rules/Tuning.h"

#include <optional>

namespace golem::playtest {

/// One way to meet one blow: hold the stick for a while, and perhaps press a button. A guard is held for that
/// while.
struct Move {
    Input held;
    Span span;
    std::optional<Button> press;
    Tick pressAt = 0;

    Input at(Tick tick) const {
        Input input = span.covers(tick) ? held : Input();
        if (press == Button::Guard && tick + 1 == span.end)
            input.press(Button::Release);
        return press && tick == pressAt ? input.press(*press) : input;
    }
};

/// How hard to look. Each tries all that the one before it does.
enum class Search : std::uint8_t { Glance, Quick, Thorough };

/// What is worth trying, best first, against a blow that lands on tick `blow`. None begins before `now`.
std::vector<Move> movesAgainst(Tick blow, Tick now, const duel::HeroTuning& hero, const duel::Hit& hit,
                               Search search);

} // namespace golem::playtest
