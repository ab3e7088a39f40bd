#include "app/studio/inspector/ColourEditor.h"

#include "app/common/document/Wording.h"
#include "app/studio/inspector/EntryBox.h"

#include <QColorDialog>
#include <QToolButton>

namespace golem {

ColourEditor::ColourEditor(Document& document, const Slot& slot)
    : FieldEditor(document, slot), m_swatch(new QToolButton), m_box(new EntryBox) {
    m_swatch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_swatch->setFixedHeight(20);
    m_swatch->setFocusPolicy(Qt::TabFocus);
    m_swatch->setCursor(Qt::PointingHandCursor);
    m_swatch->setToolTip(tr("Pick a colour"));
    m_box->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    add(m_swatch, 1);
    add(m_box);

    connect(m_swatch, &QToolButton::clicked, this, &ColourEditor::pick);
    connect(m_box, &EntryBox::entered, this, [this](const QString& typed) {
        // Qt also knows "#f80" and "orange". What it cannot read is left for the field to refuse.
        const QString text = typed.trimmed();
        const QColor colour = QColor::fromString(QColor::isValidColorName(text) ? text : '#' + text);
        commit((colour.isValid() && colour.alpha() == 255 ? colour.name() : text).toStdString());
    });
}

void ColourEditor::showValue(const Value& value) {
    const QColor colour = QColor::fromString(toQString(std::get<std::string>(value)));
    if (colour == m_colour)
        return;
    m_colour = colour;
    m_box->showText(colour.name());
    m_box->fitText();
    m_swatch->setStyleSheet("QToolButton { background: " + colour.name() + "; margin: 0 3px 0 5px; }");
}

void ColourEditor::pick() {
    auto* picker = new QColorDialog(m_colour, this);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    connect(picker, &QColorDialog::colorSelected, this,
            [this](const QColor& colour) { commit(colour.name().toStdString()); });
    picker->open();
}

} // namespace golem
