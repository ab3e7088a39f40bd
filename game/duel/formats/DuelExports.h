#pragma once

#include "game/duel/sheets/SheetExport.h"
#include "game/formats/exports/DerivedExports.h"

namespace golem {

/// A duel's windows, presses and loops, as each export holds them.
class DuelExports final : public DerivedExports {
public:
    void addToJson(Json& derived, const Preset& preset) const override;
    Json jsonSchema(const Json& timing) const override;
    std::vector<NamedTiming> timings(const Preset& preset) const override;
    std::string tuningHash(const Preset& preset) const override;
    void addToOutline(code::Item& root, const Preset& preset) const override;
    std::string godotExample() const override { return "ATTACKS[name]"; }
    std::string moveSheet(const Preset& preset) const override { return sheet::exportSheet(preset); }
    std::string svg(const Preset& preset) const override;
};

} // namespace golem
