#pragma once

#include "game/formats/exports/Timing.h"
#include "game/preset/BadInput.h"
#include "game/preset/Json.h"
#include "game/preset/Preset.h"

namespace golem {

namespace code {
struct Item;
}

struct NamedTiming {
    std::string path;
    Timing timing;
};

/// A table's rows with this prefix are not fields.
constexpr std::string_view derivedPrefix = "derived.";

/// What one rule set's exports hold besides the fields. Each preset given is of that rule set, and playable.
class DerivedExports {
public:
    virtual ~DerivedExports() = default;

    /// Adds its members to the JSON export's "derived", which must get a list of "windows".
    virtual void addToJson(Json& derived, const Preset& preset) const = 0;
    /// The JSON Schema of each of its optional members. `timing` is that of a length of time.
    virtual Json jsonSchema(const Json& timing) const = 0;
    /// For a table, with paths such as "derived.attacks.slam.wholeStrike".
    virtual std::vector<NamedTiming> timings(const Preset& /*preset*/) const { return {}; }
    /// What names this tuning in a hit log. Empty if the rule set has no hit log.
    virtual std::string tuningHash(const Preset& /*preset*/) const { return {}; }
    /// For the GDScript, C# and C++ exports.
    virtual void addToOutline(code::Item& /*root*/, const Preset& /*preset*/) const {}
    /// A record with a windup, as GDScript names it: "ATTACKS[name]".
    virtual std::string godotExample() const = 0;
    /// One row a move. Throws BadInput if it has no moves.
    virtual std::string moveSheet(const Preset& /*preset*/) const {
        throw BadInput("only a duel has a move sheet");
    }
    /// The picture of its plan. Throws BadInput if it has none.
    virtual std::string svg(const Preset& preset) const = 0;
};

const DerivedExports& exportsOf(const Preset& preset);

/// For files whose readers may not expect UTF-8.
std::string asciiUnitName(Unit unit);

/// Adds the three spellings of a length to `entry`.
Json timed(Json entry, Timing timing);

/// The JSON Schema of a list, and of an object that later releases may add members to.
Json listSchema(const Json& items);
Json recordSchema(const Json& required, const Json& optional);

} // namespace golem
