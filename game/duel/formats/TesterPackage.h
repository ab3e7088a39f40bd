#pragma once

#include "game/preset/Preset.h"

#include <QStringList>

namespace golem {

struct TesterPackage {
    QStringList files; ///< Relative to the folder. The preset is first.
    Names warnings;    ///< Of what the model lacks.
};

/// Whether the folder exists and holds anything, which a package could replace or be mixed up with.
bool holdsFiles(const QString& folder);

/// Writes the preset, its model with every file that the model needs, and a note on how to play and report.
/// The preset's export targets are left out, and `source`, its own file, is never replaced. It needs a
/// QCoreApplication, and throws BadInput.
TesterPackage packForTester(const Preset& preset, const QString& source, const QString& folder);

} // namespace golem
