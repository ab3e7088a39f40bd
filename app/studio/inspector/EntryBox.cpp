#include "app/studio/inspector/EntryBox.h"

#include "app/common/style/Colours.h"

#include <QKeyEvent>
#include <QPainter>
#include <QTimer>

#include <algorithm>

namespace golem {

EntryBox::EntryBox(QWidget* parent) : QLineEdit(parent) {
    setAcceptDrops(false);
}

void EntryBox::showText(const QString& text, const QString& unit) {
    if (text == m_shown && unit == m_unit)
        return;
    m_shown = text;
    m_unit = unit;
    setTextMargins(0, 0, unit.isEmpty() ? 0 : QFontMetrics(unitFont()).horizontalAdvance(unit) + 2, 0);
    discardTyping();
}

void EntryBox::fitText(int usualWidth) {
    constexpr int frameAndPadding = 20;
    setFixedWidth(std::max(usualWidth, fontMetrics().horizontalAdvance(m_shown) + textMargins().right() +
                                           frameAndPadding));
}

bool EntryBox::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        // With nothing typed, undo and redo belong to the document.
        if (!isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
            return false;
    }
    return QLineEdit::event(event);
}

void EntryBox::keyPressEvent(QKeyEvent* event) {
    const int stride = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        finishTyping();
        return event->ignore();
    case Qt::Key_Escape:
        discardTyping();
        return event->ignore();
    case Qt::Key_Up:
    case Qt::Key_Down:
        finishTyping();
        emit stepped(event->key() == Qt::Key_Up ? stride : -stride);
        return selectAll();
    default:
        QLineEdit::keyPressEvent(event);
    }
}

void EntryBox::wheelEvent(QWheelEvent* event) {
    event->setAccepted(hasFocus());
    if (!hasFocus())
        return;
    m_wheelAngle += event->angleDelta().y();
    if (const int steps = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
        finishTyping();
        emit stepped(steps);
    }
}

void EntryBox::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason) // After the click has placed the cursor.
        QTimer::singleShot(0, this, [this] {
            if (hasFocus() && !isModified())
                selectAll();
        });
}

void EntryBox::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        finishTyping();
}

void EntryBox::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setFont(unitFont());
    painter.setPen(colours::muted);
    painter.drawText(rect().adjusted(0, 1, -7, 0), Qt::AlignRight | Qt::AlignVCenter, m_unit);
}

void EntryBox::finishTyping() {
    const QString typed = text();
    discardTyping();
    if (typed != m_shown)
        emit entered(typed);
}

void EntryBox::discardTyping() {
    setText(m_shown);
    setCursorPosition(0);
}

QFont EntryBox::unitFont() const {
    QFont small = font();
    small.setPixelSize(10);
    return small;
}

} // namespace golem
