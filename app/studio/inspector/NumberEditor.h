#pragma once

#include "app/studio/inspector/FieldEditor.h"

class QLabel;

namespace golem {

class EntryBox;
class ValueSlider;

/// A slider over the usual range, beside a box that takes the whole range.
class NumberEditor : public FieldEditor {
public:
    NumberEditor(Document& document, const Slot& slot);

    void showValue(const Value& value) override;

private:
    void enter(const QString& typed);
    void slideTo(double share);
    double shareOf(const Value& value) const;
    double sliderStart() const;

    ValueSlider* m_slider;
    EntryBox* m_box;
    QLabel* m_share = nullptr; ///< Only a weight has one.
    Value m_value;
    double m_sliderEnd = 0;
};

} // namespace golem
