#pragma once

#include "app/studio/inspector/FieldEditor.h"

namespace golem {

/// A pattern as a wrapping row of chips, ending in one that adds. Drag a chip to move it; click for its menu.
/// The arrow keys choose a chip, with Shift they move it; Space opens its menu and Delete removes it.
class PatternEditor : public FieldEditor {
public:
    PatternEditor(Document& document, const Slot& slot);

    void showValue(const Value& value) override;
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

    /// One for each attack, then the one that adds.
    QList<QRect> chips(int width) const;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int length() const { return int(m_pattern.size()); }
    int chipAt(QPoint point) const;
    void openMenu();
    void moveCurrentTo(int place);
    void removeCurrent();

    Names m_pattern;
    int m_current = 0;
    int m_dropPlace = -1; ///< The chip under the pointer while one is held.
    bool m_held = false;
};

} // namespace golem
