#pragma once

#include <cstddef>

class QMenu;

namespace golem {

class Document;

/// One entry for each kind of attack, which adds one as an undo step. The menu may outlast edits.
void addNewAttackActions(QMenu& menu, Document& document);

// What the inspector's menu offers for the attack or the stage at this place.
void addAttackActions(QMenu& menu, Document& document, std::size_t attack);
void addStageActions(QMenu& menu, Document& document, std::size_t stage);

} // namespace golem
