#pragma once

#include "game/preset/Preset.h"
#include "game/sim/Input.h"

#include <array>

/// What the reader and the writer of replays agree on. docs/formats.md describes the file.
namespace golem::replays {

constexpr std::string_view format = "golem-breaker-replay";
constexpr int version = 1;

struct ButtonLetter {
    Button button;
    char letter;
};

constexpr std::array<ButtonLetter, 6> buttonLetters{{{Button::Dodge, 'd'},
                                                     {Button::Counter, 'c'},
                                                     {Button::Jump, 'j'},
                                                     {Button::Attack, 'a'},
                                                     {Button::Dissolve, 'm'},
                                                     {Button::Condense, 'r'}}};

/// Bounds the memory that a replay's presets take: a short line can stand for a large preset.
class PresetBudget {
public:
    /// Throws BadInput once it is used up.
    void spendOn(const Preset& preset);

private:
    std::size_t m_bytes = 0;
};

} // namespace golem::replays
