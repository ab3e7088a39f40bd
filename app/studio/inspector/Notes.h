#pragma once

#include "game/preset/Preset.h"

#include <QString>

namespace golem {

class Document;

/// A line under a field: what follows from its value, or what is wrong with it.
struct Note {
    enum class Tone : std::uint8_t { Derived, Caution, Problem };

    QString text; ///< Empty if there is nothing to say.
    Tone tone = Tone::Derived;
};

/// A problem if the field has one, or else a caution, or else a derived value.
Note noteOn(const Document& document, const Slot& slot);

} // namespace golem
