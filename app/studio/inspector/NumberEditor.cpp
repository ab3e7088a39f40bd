#include "app/studio/inspector/NumberEditor.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/studio/RuleSetTools.h"
#include "app/studio/inspector/EntryBox.h"
#include "app/studio/inspector/Scale.h"
#include "app/studio/inspector/ValueSlider.h"
#include "app/studio/inspector/Weights.h"
#include "game/preset/BadInput.h"

#include <QLabel>
#include <QLayout>

#include <algorithm>

namespace golem {

NumberEditor::NumberEditor(Document& document, const Slot& slot)
    : FieldEditor(document, slot), m_slider(new ValueSlider(toolsOf(document.preset()).colourOf(field()))),
      m_box(new EntryBox) {
    m_box->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    add(m_slider, 1);
    if (field().unit == Unit::Weight) {
        m_share = new QLabel;
        m_share->setObjectName("share");
        m_share->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_share->setFixedWidth(46);
        m_share->setToolTip(tr("Its chance: this weight over the sum of the table's"));
        layout()->addWidget(m_share);
    }
    add(m_box);

    connect(m_slider, &ValueSlider::grabbed, &document, &Document::beginDrag);
    connect(m_slider, &ValueSlider::moved, this, &NumberEditor::slideTo);
    connect(m_slider, &ValueSlider::released, &document, &Document::endDrag);
    connect(m_box, &EntryBox::entered, this, &NumberEditor::enter);
    connect(m_box, &EntryBox::stepped, this, [this](int steps) {
        const auto* number = std::get_if<double>(&m_value);
        if (number || steps < 0)
            commit(Scale(field(), this->document()).stepped(number ? *number : m_sliderEnd, steps));
    });
}

void NumberEditor::showValue(const Value& value) {
    m_value = value;
    const Scale scale(field(), document());
    const auto* number = std::get_if<double>(&value);
    m_box->showText(scale.text(value), number ? scale.unit() : QString());
    if (m_share)
        m_share->setText(chanceText(shareOfWeight(document().preset(), slot().path())));

    // The slider and the box stretch for an unusual value, but never under the pointer.
    if (!m_slider->held()) {
        m_share ? m_box->fitText(46) : m_box->fitText();
        const bool unusual = number && std::abs(*number) > field().usualMaximum;
        m_sliderEnd = unusual ? std::min(field().maximum, std::abs(*number) * 1.5) : field().usualMaximum;
    }
    const std::optional<Value> saved = document().resetValue(slot());
    m_slider->showShare(shareOf(value), saved ? std::optional(shareOf(*saved)) : std::nullopt);
}

void NumberEditor::enter(const QString& typed) {
    try {
        commit(Scale(field(), document()).read(typed));
    } catch (const BadInput& error) {
        emit answered(sentence(error.what()));
    }
}

void NumberEditor::slideTo(double share) {
    if (share == 1 && !field().nullMeans.empty())
        commit(Null());
    else
        commit(Scale(field(), document()).stepped(sliderStart() + share * (m_sliderEnd - sliderStart())));
}

double NumberEditor::shareOf(const Value& value) const {
    const auto* number = std::get_if<double>(&value);
    return number ? (*number - sliderStart()) / (m_sliderEnd - sliderStart()) : 1;
}

double NumberEditor::sliderStart() const {
    return std::max(field().minimum, -m_sliderEnd);
}

} // namespace golem
