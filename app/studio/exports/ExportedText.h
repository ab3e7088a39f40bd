#pragma once

#include "game/formats/exports/Export.h"

class QWidget;

namespace golem {

/// An export, or why there is none.
struct Exported {
    Exported() = default;
    Exported(const ExportFormat& format, const Preset& preset);

    std::string text;
    std::string refusal;
};

/// An export simulates every attack, which takes a moment for the largest presets.
/// A slow one keeps the window alive behind a note that can skip it. Throws BadInput if skipped or refused.
std::string exportedText(QWidget& window, const ExportFormat& format, const Preset& preset);

} // namespace golem
