#pragma once

#include "game/preset/Preset.h"

#include <QMenu>

namespace golem {

class Document;

/// Resets a section's fields, and copies, renames or removes its attack or health phase.
class SectionMenu : public QMenu {
public:
    /// `members` are the section's slots. The menu deletes itself when closed.
    SectionMenu(Document& document, const std::vector<Slot>& members, QWidget* parent);
};

} // namespace golem
