#pragma once

#include "game/core/Input.h"
#include "game/core/Ticks.h"
#include "game/fight/RuleSet.h"

#include <QString>

#include <string_view>
#include <vector>

namespace golem {

/// A hero's inputs, from lines of `SECONDS ACTION`. An empty script stands still.
class InputScript {
public:
    InputScript() = default;
    /// Throws BadInput with the line and the cause, which may be an action of the other rule set.
    explicit InputScript(std::string_view text, const RuleSet& ruleSet);

    /// Past the last line, the last move is still held.
    Input at(Tick tick) const;

private:
    void readLine(std::string_view line, const RuleSet& ruleSet);

    std::vector<Input> m_inputs; ///< One for each tick up to the last line's.
    double m_lastSeconds = 0;
};

/// The script that gives these inputs, one for each tick.
std::string scriptOf(std::span<const Input> inputs, const RuleSet& ruleSet);

/// Throws BadInput with the file, the line and the cause.
InputScript readInputScript(const QString& path, const RuleSet& ruleSet);

} // namespace golem
