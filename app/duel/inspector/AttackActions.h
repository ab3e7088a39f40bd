#pragma once

#include <cstddef>
#include <string>

class QMenu;

namespace golem {

class Document;
class Preset;
struct Entry;

/// The place of the attack that this field belongs to, or else noAttack.
int attackAt(const Preset& preset, const std::string& path);

/// One entry for each kind of attack, which adds one as an undo step. The menu may outlast edits.
void addNewAttackActions(QMenu& menu, Document& document);

// What the inspector's menu offers for the attack or the stage at this place.
void addAttackActions(QMenu& menu, Document& document, std::size_t attack);
void addStageActions(QMenu& menu, Document& document, std::size_t stage);

/// For any entry of any list. It adds nothing if there is no such entry.
void addActionsOf(QMenu& menu, Document& document, const std::string& list, std::size_t index);
/// Add a Hit or Convert to Custom, and Add a Follow-up.
void addPartActions(QMenu& menu, Document& document, const Entry& attack);
/// And selects it. It does nothing if the attack can take no more.
void addHit(Document& document, const std::string& attack);

} // namespace golem
