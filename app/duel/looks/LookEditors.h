#pragma once

#include "app/studio/inspector/Notes.h"

/// The inspector's rows for a duel's looks.
namespace golem {

class FieldEditor;

/// Null for a field whose type's own editor serves.
FieldEditor* newLookEditor(Document& document, const Slot& slot);
Note noteOnLook(const Document& document, const Slot& slot);

} // namespace golem
