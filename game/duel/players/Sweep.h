#pragma once

#include "game/duel/players/Batch.h"

namespace golem::playtest {

/// The fields that can be swept or tuned: those in effect that hold a number which the rules read.
std::vector<Slot> variableSlots(const Preset& preset);

/// Throws BadInput, saying why, unless `path` is one of those.
Slot variableSlot(const Preset& preset, const std::string& path);

/// The nearest value that the field allows and a designer would type.
double tidyValue(const Field& field, double value);

/// About `count` rising values around the field's present one, which is among them.
std::vector<double> sweepValues(const Preset& preset, const std::string& path, int count = 9);

struct SweepPoint {
    double value = 0;
    BatchResult result;
};

/// Every point uses the same seeds, so the curve shows the field and not luck. Values with which the preset
/// does not compile are left out.
std::vector<SweepPoint> sweep(const Preset& preset, const std::string& path,
                              const std::vector<double>& values, const Batch& batch, const Work& work = {});

} // namespace golem::playtest
