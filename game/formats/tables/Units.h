#pragma once

#include "game/preset/Field.h"

#include <QString>

namespace golem {

/// What a number in the unit `name` is multiplied by to be in `unit`: 0.01 for "cm" as a distance. An empty
/// name stands for `unit` itself. Throws BadInput with the names that would do.
double conversionFactor(const QString& name, Unit unit);

} // namespace golem
