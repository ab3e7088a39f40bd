#include "game/formats/exports/Drawing.h"

#include <cmath>

namespace golem {
namespace {

QString pixels(double number) {
    return QString::number(std::round(number * 10) / 10);
}

QString placeOf(const QRectF& area) {
    return QString(R"(x="%1" y="%2" width="%3" height="%4")")
        .arg(pixels(area.x()), pixels(area.y()), pixels(area.width()), pixels(area.height()));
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

QString escaped(QString words) {
    // XML cannot hold control characters, even escaped, and these would turn round the words that follow.
    constexpr QStringView overrides = u"\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069";
    for (QChar& letter : words)
        if (letter.category() == QChar::Other_Control || letter.isSpace() || letter.isNonCharacter() ||
            overrides.contains(letter))
            letter = ' ';
    return words.toHtmlEscaped();
}

void Drawing::box(const QRectF& area, const QString& colour, double opacity, double radius) {
    m_body += QString(R"(<rect %1 fill="%2")").arg(placeOf(area), colour);
    if (opacity < 1)
        m_body += QString(R"( fill-opacity="%1")").arg(opacity);
    m_body += radius > 0 ? QString(" rx=\"%1\"/>\n").arg(radius) : "/>\n";
}

void Drawing::line(const QList<QPointF>& points, const QString& colour, double width, bool dashed) {
    QStringList pairs;
    for (const QPointF& point : points)
        pairs << pixels(point.x()) + ',' + pixels(point.y());
    m_body += QString(R"(<polyline points="%1" fill="none" stroke="%2" stroke-width="%3")")
                  .arg(pairs.join(' '), colour, pixels(width));
    m_body += dashed ? " stroke-dasharray=\"4 3\"/>\n" : " stroke-linejoin=\"round\"/>\n";
}

void Drawing::dot(QPointF centre, double radius, const QString& colour) {
    box({centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius}, colour, 1, radius);
}

void Drawing::tip(const QRectF& area, const QString& words) {
    m_body +=
        QString("<rect %1 fill-opacity=\"0\"><title>%2</title></rect>\n").arg(placeOf(area), escaped(words));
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

QString Drawing::element(QSizeF size, const QString& description) const {
    return QString("<svg viewBox=\"0 0 %1 %2\" role=\"img\" aria-label=\"%3\">\n%4</svg>\n")
        .arg(pixels(size.width()), pixels(size.height()), escaped(description), m_body);
}

} // namespace golem
