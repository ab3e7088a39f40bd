#include "app/studio/inspector/FieldEditor.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/ChoiceBox.h"
#include "app/studio/RuleSetTools.h"
#include "app/studio/inspector/ColourEditor.h"
#include "app/studio/inspector/EntryBox.h"
#include "app/studio/inspector/NumberEditor.h"
#include "app/studio/inspector/PatternEditor.h"
#include "app/studio/inspector/Toggle.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QKeyEvent>

#include <algorithm>

namespace golem {
namespace {

class SwitchEditor : public FieldEditor {
public:
    SwitchEditor(Document& document, const Slot& slot) : FieldEditor(document, slot) {
        add(m_toggle);
        layout()->setAlignment(Qt::AlignRight);
        connect(m_toggle, &Toggle::clicked, this, [this](bool on) { commit(on); });
    }

    void showValue(const Value& value) override { m_toggle->setChecked(std::get<bool>(value)); }

private:
    Toggle* m_toggle = new Toggle;
};

class TextEditor : public FieldEditor {
public:
    TextEditor(Document& document, const Slot& slot) : FieldEditor(document, slot) {
        add(m_box);
        connect(m_box, &EntryBox::entered, this,
                [this](const QString& typed) { commit(typed.trimmed().toStdString()); });
    }

    void showValue(const Value& value) override { m_box->showText(toQString(std::get<std::string>(value))); }

private:
    EntryBox* m_box = new EntryBox;
};

/// For a field's own choices, and for an attack's name.
class ChoiceEditor : public FieldEditor {
public:
    ChoiceEditor(Document& document, const Slot& slot) : FieldEditor(document, slot) {
        m_box->setFocusPolicy(Qt::TabFocus);
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        add(m_box, 1);
        connect(m_box, &QComboBox::activated, this, [this](int index) { commit(Value(m_options[index])); });
    }

    void showValue(const Value& value) override {
        const Names& names = field().type == FieldType::Reference
                                 ? document().preset().keys(std::string(field().target->path))
                                 : field().choices;
        std::vector<Value> options(names.begin(), names.end());
        if (!field().nullMeans.empty())
            options.insert(options.begin(), Null());
        if (options != m_options) {
            m_options = std::move(options);
            m_box->clear();
            for (const Value& option : m_options)
                m_box->addItem(option == Value() ? '(' + toQString(field().nullMeans) + ')'
                                                 : toQString(std::get<std::string>(option)));
        }
        m_box->setCurrentIndex(int(std::ranges::find(m_options, value) - m_options.begin()));
    }

private:
    QComboBox* m_box = new ChoiceBox;
    std::vector<Value> m_options;
};

} // namespace

FieldEditor* FieldEditor::create(Document& document, const Slot& slot) {
    if (FieldEditor* own = toolsOf(document.preset()).newEditor(document, slot))
        return own;
    switch (slot.field->type) {
    case FieldType::Number:
    case FieldType::Count:
        return new NumberEditor(document, slot);
    case FieldType::Switch:
        return new SwitchEditor(document, slot);
    case FieldType::Choice:
    case FieldType::Reference:
        return new ChoiceEditor(document, slot);
    case FieldType::Colour:
        return new ColourEditor(document, slot);
    case FieldType::Pattern:
        return new PatternEditor(document, slot);
    case FieldType::Text:
    case FieldType::Files: // Never listed.
    case FieldType::File:  // A rule set has its own editors for these two.
    case FieldType::Texts:
        break;
    }
    return new TextEditor(document, slot);
}

FieldEditor::FieldEditor(Document& document, Slot slot) : m_document(document), m_slot(std::move(slot)) {
    setAccessibleName(fieldTitle(document.preset(), m_slot.path()));
}

void FieldEditor::add(QWidget* control, int stretch) {
    if (!layout()) {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(4);
    }
    control->setAccessibleName(accessibleName());
    control->setAccessibleDescription(toQString(field().help));
    static_cast<QHBoxLayout*>(layout())->addWidget(control, stretch);
}

void FieldEditor::commit(const Value& value) {
    if (m_retired)
        return;
    const std::optional<std::string> objection = objectionTo(field(), value);
    if (!objection)
        m_document.set(m_slot.path(), value);
    emit answered(objection ? sentence(*objection) : QString());
}

} // namespace golem
