#pragma once

#include <QRectF>
#include <QString>

namespace golem {

/// An SVG picture of boxes and words, in the plain subset that every viewer and word processor shows.
class Drawing {
public:
    struct Font {
        double size = 11;
        const char* colour = "#1c2032";
        const char* anchor = "start"; ///< Or "middle" or "end".
        bool bold = false;
    };

    void box(const QRectF& area, const QString& colour, double opacity = 1, double radius = 0);
    /// `at` is on the baseline. Words are cut short to about `room` pixels.
    void text(QPointF at, const QString& words, const Font& font, double room = 1e9);
    /// A generous guess, since the viewer chooses the font.
    static double widthOf(const QString& words, double size);

    std::string svg(QSizeF size, const QString& title) const;

private:
    QString m_body;
};

} // namespace golem
