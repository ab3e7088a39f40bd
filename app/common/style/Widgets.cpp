#include "app/common/style/Widgets.h"

#include "app/common/style/Colours.h"

#include <QBoxLayout>
#include <QLabel>
#include <QStyle>
#include <QToolButton>

namespace golem {

QToolButton* iconButton(Icon which, const QString& name, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setIcon(icon(which, colours::muted));
    button->setIconSize({14, 14});
    button->setFixedSize(22, 22);
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* labelledButton(Icon which, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(icon(which));
    button->setText(name);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

void layOutPage(QWidget& page, const QList<QWidget*>& controls, QWidget& view) {
    auto* side = new QWidget;
    side->setFixedWidth(124);
    side->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(6, 4, 6, 0);
    column->setSpacing(3);
    for (QWidget* control : controls)
        column->addWidget(control);
    column->addStretch();
    auto* row = new QHBoxLayout(&page);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(side);
    row->addWidget(&view, 1);
}

QLabel* paragraph(const char* tone, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("tone", tone);
    return label;
}

void setTone(QLabel& label, const char* tone) {
    if (label.property("tone") == tone)
        return;
    label.setProperty("tone", tone);
    label.style()->polish(&label);
}

} // namespace golem
