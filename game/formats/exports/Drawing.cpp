#include "game/formats/exports/Drawing.h"

#include <cmath>

namespace golem {
namespace {

QString pixels(double number) {
    return QString::number(std::round(number * 10) / 10);
}

/// XML cannot hold control characters, even escaped.
QString escaped(QString words) {
    for (QChar& letter : words)
        if (letter.category() == QChar::Other_Control || letter.isSpace() || letter.isNonCharacter())
            letter = ' ';
    return words.toHtmlEscaped();
}

/// In ems.
double widthOfLetter(QChar letter) {
    constexpr char16_t firstWideLetter = 0x2e80;
    if (letter.unicode() >= firstWideLetter || QStringView(u"MWmw@%").contains(letter))
        return 1;
    if (QStringView(u" .,:;'fijlrtI").contains(letter))
        return 0.38;
    return letter.isUpper() ? 0.74 : 0.63;
}

} // namespace

void Drawing::box(const QRectF& area, const QString& colour, double opacity, double radius) {
    m_body +=
        QString(R"(<rect x="%1" y="%2" width="%3" height="%4" fill="%5")")
            .arg(pixels(area.x()), pixels(area.y()), pixels(area.width()), pixels(area.height()), colour);
    if (opacity < 1)
        m_body += QString(R"( fill-opacity="%1")").arg(opacity);
    m_body += radius > 0 ? QString(" rx=\"%1\"/>\n").arg(radius) : "/>\n";
}

void Drawing::text(QPointF at, const QString& words, const Font& font, double room) {
    QString shown = words;
    if (widthOf(shown, font.size) > room) {
        while (!shown.isEmpty() && widthOf(shown + u'…', font.size) > room)
            shown.chop(shown.back().isLowSurrogate() ? 2 : 1);
        shown += u'…';
    }
    m_body += QString(R"(<text x="%1" y="%2" font-size="%3" fill="%4" text-anchor="%5"%6>%7</text>)")
                  .arg(pixels(at.x()), pixels(at.y()), pixels(font.size), font.colour, font.anchor,
                       font.bold ? R"( font-weight="bold")" : "", escaped(shown)) +
              '\n';
}

double Drawing::widthOf(const QString& words, double size) {
    double ems = 0;
    for (const QChar letter : words)
        ems += widthOfLetter(letter);
    return ems * size;
}

std::string Drawing::svg(QSizeF size, const QString& title) const {
    return QString(R"(<?xml version="1.0" encoding="UTF-8"?>
<!-- Exported by Golem Breaker. -->
<svg xmlns="http://www.w3.org/2000/svg" width="%1" height="%2" viewBox="0 0 %1 %2">
<title>%3</title>
<rect width="%1" height="%2" fill="white"/>
<g font-family="Inter, Helvetica, Arial, sans-serif">
%4</g>
</svg>
)")
        .arg(pixels(std::ceil(size.width())), pixels(std::ceil(size.height())), escaped(title), m_body)
        .toStdString();
}

} // namespace golem
