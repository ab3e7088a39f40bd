#pragma once

#include "game/duel/fields/Composing.h"

class QMenu;

namespace golem {

class Document;

/// Adds what can be done to a row of the plan, and to the `entry` of its pattern if there is one.
/// The menu closes when the document changes.
void addPatternActions(QMenu& menu, Document& document, int stage, std::optional<PatternPlace> entry);

} // namespace golem
