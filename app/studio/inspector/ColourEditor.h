#pragma once

#include "app/studio/inspector/FieldEditor.h"

class QToolButton;

namespace golem {

class EntryBox;

/// A swatch that opens a picker, beside a box for "#rrggbb".
class ColourEditor : public FieldEditor {
public:
    ColourEditor(Document& document, const Slot& slot);

    void showValue(const Value& value) override;

private:
    void pick();

    QToolButton* m_swatch;
    EntryBox* m_box;
    QColor m_colour;
};

} // namespace golem
