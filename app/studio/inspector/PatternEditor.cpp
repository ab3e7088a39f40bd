#include "app/studio/inspector/PatternEditor.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/common/style/Icons.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace golem {
namespace {

constexpr int chipHeight = 22;
constexpr int chipPadding = 7;
constexpr int chipGap = 4;
constexpr int widestChip = 120;

} // namespace

PatternEditor::PatternEditor(Document& document, const Slot& slot) : FieldEditor(document, slot) {
    QSizePolicy wrapping(QSizePolicy::Expanding, QSizePolicy::Preferred);
    wrapping.setHeightForWidth(true);
    setSizePolicy(wrapping);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Drag an attack to move it, or click it to replace or remove it"));
}

void PatternEditor::showValue(const Value& value) {
    if (std::get<Names>(value) == m_pattern)
        return;
    m_pattern = std::get<Names>(value);
    m_current = std::min(m_current, length());
    updateGeometry();
    update();
}

int PatternEditor::heightForWidth(int width) const {
    return chips(width).last().bottom() + 2;
}

QSize PatternEditor::sizeHint() const {
    return {widestChip, chipHeight};
}

QList<QRect> PatternEditor::chips(int width) const {
    QList<QRect> all;
    QPoint corner(0, 1);
    for (int place = 0; place <= length(); ++place) {
        const int content =
            place < length() ? fontMetrics().horizontalAdvance(toQString(m_pattern[place])) + 1 : 10;
        const int chipWidth = std::min(content + 2 * chipPadding, widestChip);
        if (corner.x() > 0 && corner.x() + chipWidth > width)
            corner = {0, corner.y() + chipHeight + chipGap};
        all.append({corner, QSize(chipWidth, chipHeight)});
        corner.rx() += chipWidth + chipGap;
    }
    return all;
}

void PatternEditor::mousePressEvent(QMouseEvent* event) {
    m_dropPlace = chipAt(event->pos());
    m_held = m_dropPlace >= 0;
    if (m_held)
        m_current = m_dropPlace;
    update();
}

void PatternEditor::mouseMoveEvent(QMouseEvent* event) {
    if (const int place = chipAt(event->pos()); m_held && place >= 0 && m_current < length())
        m_dropPlace = std::min(place, length() - 1);
    update();
}

void PatternEditor::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(m_held, false))
        return;
    if (m_dropPlace != m_current)
        moveCurrentTo(m_dropPlace);
    else if (chipAt(event->pos()) == m_current)
        openMenu();
    update();
}

void PatternEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        const int next = std::clamp(m_current + (event->key() == Qt::Key_Left ? -1 : 1), 0, length());
        if (event->modifiers().testFlag(Qt::ShiftModifier))
            moveCurrentTo(next);
        else
            m_current = next;
    } else if (event->key() == Qt::Key_Space) {
        openMenu();
    } else if (event->key() == Qt::Key_Delete) {
        removeCurrent();
    } else {
        event->ignore();
    }
    update();
}

void PatternEditor::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QList<QRect> all = chips(width());
    for (int place = 0; place <= length(); ++place) {
        const QRect& chip = all[place];
        const bool current = place == m_current && (m_held || hasFocus());
        painter.setPen(current ? colours::accent : colours::line);
        painter.setBrush(place < length() ? colours::line : colours::well);
        painter.drawRoundedRect(QRectF(chip).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        painter.setPen(colours::text);
        if (place == length())
            icon(Icon::Add, colours::muted).paint(&painter, QRect(chip.x() + 5, chip.y() + 4, 14, 14));
        else
            painter.drawText(chip, Qt::AlignCenter | Qt::TextSingleLine,
                             fontMetrics().elidedText(toQString(m_pattern[place]), Qt::ElideRight,
                                                      chip.width() - chipPadding));
        if (m_held && place == m_dropPlace && place != m_current)
            painter.fillRect(place < m_current ? std::max(chip.left() - 3, 0) : chip.right() + 2, chip.top(),
                             2, chipHeight, colours::accent);
    }
}

int PatternEditor::chipAt(QPoint point) const {
    const QList<QRect> all = chips(width());
    const auto found = std::ranges::find_if(all, [point](const QRect& chip) { return chip.contains(point); });
    return found == all.end() ? -1 : int(found - all.begin());
}

void PatternEditor::openMenu() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const std::string& attack : document().preset().keys(std::string(field().target->path))) {
        QAction* choice = menu->addAction(menuText(toQString(attack)), this, [this, attack] {
            Names pattern = m_pattern;
            pattern.resize(std::max(length(), m_current + 1));
            pattern[m_current] = attack;
            commit(pattern);
        });
        choice->setCheckable(m_current < length());
        choice->setChecked(m_current < length() && m_pattern[m_current] == attack);
    }
    if (m_current < length()) {
        menu->addSeparator();
        menu->addAction(icon(Icon::Remove), tr("Remove from the Pattern"), this,
                        &PatternEditor::removeCurrent);
    }
    menu->popup(mapToGlobal(chips(width())[m_current].bottomLeft() + QPoint(0, 3)));
}

void PatternEditor::moveCurrentTo(int place) {
    if (m_current >= length() || place >= length())
        return;
    Names pattern = m_pattern;
    pattern.erase(pattern.begin() + m_current);
    pattern.insert(pattern.begin() + place, m_pattern[m_current]);
    m_current = place;
    commit(pattern);
}

void PatternEditor::removeCurrent() {
    if (m_current >= length())
        return;
    Names pattern = m_pattern;
    pattern.erase(pattern.begin() + m_current);
    commit(pattern);
}

} // namespace golem
