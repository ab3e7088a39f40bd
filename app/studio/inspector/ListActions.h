#pragma once

#include "game/preset/Preset.h"

class QMenu;

namespace golem {

class Document;

/// Menu entries that copy, rename, move or remove an entry of a list, as far as its list allows. Each is one
/// undo step. What they offer is true only until the document next changes.
void addEntryActions(QMenu& menu, Document& document, const Entry& entry);

/// Selects the entry's first field, which brings it into view.
void selectEntry(Document& document, const std::string& path);

} // namespace golem
