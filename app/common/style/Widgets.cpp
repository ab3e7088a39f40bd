#include "app/common/style/Widgets.h"

#include "app/common/style/Colours.h"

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
