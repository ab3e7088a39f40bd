#pragma once

#include <QLineEdit>

namespace golem {

/// A box that shows a value, and reports only what was really typed: on Enter, or on losing the focus.
/// Esc discards the typing. Both keys then go on to the parent.
class EntryBox : public QLineEdit {
    Q_OBJECT

public:
    explicit EntryBox(QWidget* parent = nullptr);

    /// Typing in progress survives unless the text differs from what was last shown.
    void showText(const QString& text, const QString& unit = {});
    /// Takes the width that all value boxes share, or more if the text needs it.
    void fitText(int usualWidth = 84);
    void finishTyping();

signals:
    void entered(const QString& typed);
    /// By the arrow keys, or by the wheel while the box has the focus.
    void stepped(int steps);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void discardTyping();
    QFont unitFont() const;

    QString m_shown;
    QString m_unit;
    int m_wheelAngle = 0;
};

} // namespace golem
