#include "app/common/style/ElidedLabel.h"

#include <QStylePainter>

namespace golem {

ElidedLabel::ElidedLabel(const QString& text, QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setText(text);
}

void ElidedLabel::paintEvent(QPaintEvent*) {
    // Text is measured in fractions of a pixel, and the label in whole ones.
    const QString shown =
        fontMetrics().elidedText(text().simplified(), Qt::ElideRight, contentsRect().width() + 1);
    QStylePainter(this).drawItemText(contentsRect(), int(alignment()), palette(), isEnabled(), shown,
                                     foregroundRole());
}

} // namespace golem
