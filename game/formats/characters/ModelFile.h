#pragma once

#include "game/core/Work.h"
#include "game/formats/characters/Character.h"
#include "game/preset/BadInput.h"

#include <QString>

#include <chrono>

namespace golem {

/// What a model may not pass. docs/own-model.md lists them.
namespace modelLimits {
constexpr int fileMiB = 256; ///< Of it and each file that it refers to.
constexpr int triangles = 500'000;
constexpr int joints = 2'048;
constexpr int nodes = 8'192;
constexpr int clips = 1'024;
constexpr int textures = 64;
constexpr int texturePixels = 8'192; ///< Along a side.
constexpr int memoryMiB = 3'072;
constexpr std::chrono::seconds time(30);
} // namespace modelLimits

/// Why a model cannot be shown.
struct ModelRefusal : BadInput {
    using BadInput::BadInput;

    Names files; ///< Those that it refers to, a change to which may cure it.
};

/// By its suffix.
bool isModelFile(const QString& path);

/// The program that reads models. It needs a QCoreApplication.
QString modelReaderProgram();

/// Has `reader` read the file, since a damaged one can crash or hang whatever reads it. It waits for that.
/// Throws ModelRefusal with the file and the cause.
Character readModelFile(const QString& path, const Work& work = {},
                        const QString& reader = modelReaderProgram(),
                        std::chrono::milliseconds patience = modelLimits::time);

} // namespace golem
