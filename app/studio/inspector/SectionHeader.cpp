#include "app/studio/inspector/SectionHeader.h"

#include "app/common/style/Colours.h"
#include "app/common/style/Icons.h"

#include <QPainter>

#include <algorithm>

namespace golem {
namespace {

constexpr int barHeight = 28;

} // namespace

SectionHeader::SectionHeader(QString title) : m_title(std::move(title)) {
    setAccessibleName(m_title);

    setFixedHeight(barHeight + 1);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
}

void SectionHeader::showSummary(const Summary& summary) {
    if (summary == m_summary)
        return;
    m_summary = summary;
    setFixedHeight(summary.open ? barHeight + 5 : barHeight + 1);
    update();
}

void SectionHeader::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QRect bar(0, 1, width(), barHeight);
    const int middle = bar.center().y() + 1;
    painter.fillRect(bar, underMouse() || hasFocus() ? colours::raised.lighter(125) : colours::raised);
    golem::icon(m_summary.open ? Icon::Expanded : Icon::Collapsed,
                hasFocus() ? colours::accent : colours::muted)
        .paint(&painter, QRect(6, middle - 7, 14, 14));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);

    // From the right: the menu button's place, the bands, then the marks.
    int right = width() - 28;
    if (!m_summary.bands.isEmpty()) {
        constexpr int room = 80;
        right -= room;
        double x = right;
        for (const Band& band : m_summary.bands) {
            painter.setBrush(band.colour);
            painter.drawRoundedRect(QRectF(x, middle - 3, std::max(0.0, band.share * room - 1), 6), 1.5, 1.5);
            x += band.share * room;
        }
        right -= 8;
    }
    if (m_summary.problem) {
        right -= 18;
        golem::icon(Icon::Problem, colours::problem).paint(&painter, QRect(right, middle - 7, 14, 14));
    }
    QFont font = this->font();
    font.setWeight(QFont::DemiBold);
    if (m_summary.changed > 0) {
        right -= 22;
        const QRectF badge(right, middle - 7, 18, 14);
        QColor tint = colours::changed;
        tint.setAlpha(45);
        painter.setBrush(tint);
        painter.drawRoundedRect(badge, 7, 7);
        QFont small = font;
        small.setPixelSize(10);
        painter.setFont(small);
        painter.setPen(colours::changed);
        painter.drawText(badge, Qt::AlignCenter, QString::number(m_summary.changed));
    }
    const QRect place(24, bar.top(), right - 28, bar.height());
    painter.setFont(font);
    painter.setPen(colours::text);
    painter.drawText(place, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(m_title, Qt::ElideRight, place.width()));
    const QRect rest = place.adjusted(painter.fontMetrics().horizontalAdvance(m_title) + 10, 0, 0, 0);
    font.setWeight(QFont::Normal);
    font.setPixelSize(11);
    painter.setFont(font);
    painter.setPen(colours::muted);
    painter.drawText(rest, Qt::AlignVCenter | Qt::AlignRight | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(m_summary.caption, Qt::ElideRight, rest.width()));
}

} // namespace golem
