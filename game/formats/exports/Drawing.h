#pragma once

#include <QList>
#include <QRectF>
#include <QString>

namespace golem {

/// A user's text as the content of an XML or HTML element, or of an attribute in double quotes.
QString escaped(QString words);

/// An SVG picture of boxes, lines and words, in the plain subset that every viewer and word processor shows.
class Drawing {
public:
    struct Font {
        double size = 11;
        const char* colour = "#1c2032";
        const char* anchor = "start"; ///< Or "middle" or "end".
        bool bold = false;
    };

    void box(const QRectF& area, const QString& colour, double opacity = 1, double radius = 0);
    void line(const QList<QPointF>& points, const QString& colour, double width = 2, bool dashed = false);
    void dot(QPointF centre, double radius, const QString& colour);
    /// What a browser shows while the pointer rests on `area`.
    void tip(const QRectF& area, const QString& words);
    /// `at` is on the baseline. Words are cut short to about `room` pixels.
    void text(QPointF at, const QString& words, const Font& font, double room = 1e9);
    /// A generous guess, since the viewer chooses the font.
    static double widthOf(const QString& words, double size);

    std::string svg(QSizeF size, const QString& title) const;
    /// For an HTML page, which chooses its size and font.
    QString element(QSizeF size, const QString& description) const;

private:
    QString m_body;
};

} // namespace golem
