#pragma once

#include "game/preset/Preset.h"

#include <span>

namespace golem {

// Each throws BadInput if the preset does not compile.

/// The whole preset, and under "derived" its timings in seconds, ticks and frames. It reads back as the same
/// preset.
std::string exportJson(const Preset& preset);
std::string exportCsv(const Preset& preset);
std::string exportMoves(const Preset& preset);
std::string exportGodot(const Preset& preset);
std::string exportCSharp(const Preset& preset);
std::string exportCpp(const Preset& preset);
std::string exportSvg(const Preset& preset);

struct ExportFormat {
    std::string name; ///< As --format takes it.
    Names suffixes;   ///< The usual one first, without its dot.
    std::string title;
    std::string summary;
    std::string (*write)(const Preset&) = nullptr;
};

std::span<const ExportFormat> exportFormats();

/// Both throw BadInput with the choices.
const ExportFormat& exportFormatNamed(std::string_view name);
const ExportFormat& exportFormatOfFile(std::string_view path);

/// The JSON Schema of presets, typed or saved, and of the JSON export.
std::string presetSchema();

} // namespace golem
