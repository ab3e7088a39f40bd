#pragma once

#include "game/preset/FieldBuilder.h"

#include <span>

namespace golem::duel {

/// One sort of thing that the checker can find.
struct FindingKind {
    std::string_view id;
    std::string_view title; ///< In a designer's words.
};

/// The worst first.
std::span<const FindingKind> findingKinds();

/// The preset's list of the warnings that it has accepted.
fields::Fields mutingFields();

} // namespace golem::duel
