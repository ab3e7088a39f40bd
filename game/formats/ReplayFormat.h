#pragma once

#include "game/fight/RuleSet.h"

/// What the reader and the writer of replays agree on. docs/formats.md describes the file.
namespace golem::replays {

constexpr std::string_view format = "golem-breaker-replay";
constexpr int version = 1;

/// Those of every rule set, since a replay keeps each press whether or not its rules read it.
const std::vector<HeroAction>& allActions();

/// Bounds the memory that a replay's presets take: a short line can stand for a large preset.
class PresetBudget {
public:
    /// Throws BadInput once it is used up.
    void spendOn(const Preset& preset);

private:
    std::size_t m_bytes = 0;
};

} // namespace golem::replays
