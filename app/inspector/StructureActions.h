#pragma once

#include <string>

class QMenu;

/// Menu entries that change which attacks and health phases there are. Each is one undo step.
namespace golem {

class Document;

/// One entry for each kind of attack. The menu may outlast edits.
void addNewAttackActions(QMenu& menu, Document& document);

// What these two offer is true only until the document next changes.
void addAttackActions(QMenu& menu, Document& document, const std::string& attack);
void addStageActions(QMenu& menu, Document& document, std::size_t stage);

} // namespace golem
