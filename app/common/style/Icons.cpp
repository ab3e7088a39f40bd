#include "app/common/style/Icons.h"

#include "app/common/style/Colours.h"

#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace golem {
namespace {

/// SVG path data on a 16 by 16 grid.
struct Drawing {
    const char* outline = "";
    const char* solid = "";
};

Drawing drawingOf(Icon which) {
    // clang-format off
    switch (which) {
    case Icon::Play: return {"", "M4.5 3l8.5 5-8.5 5z"};
    case Icon::Pause: return {"", "M4.5 3.5h1.5v9H4.5zM10 3.5h1.5v9H10z"};
    case Icon::StepBack: return {"M12.5 3.5v9", "M9 4v8L3.5 8z"};
    case Icon::StepForward: return {"M3.5 3.5v9", "M7 4v8l5.5-4z"};
    case Icon::Loop: return {"M2.5 8V7q0-2.5 2.5-2.5h8M11 2.3l2.2 2.2L11 6.7M13.5 8v1q0 2.5-2.5 2.5H3M5 9.3l-2.2 2.2L5 13.7"};
    case Icon::Restart: return {"M3 9a5.2 5.2 0 1 0 1.2-4.2L2.7 6.3M2.5 2.8v3.7h3.7"};
    case Icon::TakeOver: return {"M5 4h6q2.6 0 3.1 3l.6 3.7q.1 2-1.5 2-1 0-2.7-2.2h-5Q3.8 12.7 2.8 12.7q-1.6 0-1.5-2L1.9 7Q2.4 4 5 4zM4.2 7.3h2M5.2 6.3v2M10.8 7.3h.2"};
    case Icon::Invincible: return {"M8 1.8l5.2 2v4q0 4.4-5.2 6.5Q2.8 12.2 2.8 7.8v-4zM5.8 8l1.6 1.6 2.9-3.2"};
    case Icon::HitShapes: return {"M2 5V2h3M11 2h3v3M14 11v3h-3M5 14H2v-3M5 8a3 3 0 1 0 6 0a3 3 0 1 0-6 0"};
    case Icon::Pin: return {"M5 2h6M6 2v4.5L3.8 10h8.4L10 6.5V2M8 10v4.5"};
    case Icon::Replay: return {"M2 3h12v10H2z", "M7 6.3l2.8 1.7L7 9.7z"};
    case Icon::ZoomIn: return {"M2 7a5 5 0 1 0 10 0A5 5 0 1 0 2 7M10.7 10.7L14 14M5 7h4M7 5v4"};
    case Icon::ZoomOut: return {"M2 7a5 5 0 1 0 10 0A5 5 0 1 0 2 7M10.7 10.7L14 14M5 7h4"};
    case Icon::ZoomFit: return {"M1.5 3.5v9M14.5 3.5v9M4 8h8M6 6L4 8l2 2M10 6l2 2-2 2"};
    case Icon::New: return {"M3.5 2h6l3 3v9h-9zM8 7v4M6 9h4"};
    case Icon::Open: return {"M2 13V3h4l1.5 2h5v2.5M2 13l2.2-5.5h10.3L12.5 13z"};
    case Icon::Save: return {"M2.5 2.5H11l2.5 2.5v8.5h-11zM5.5 2.5v3h4M5 13.5v-4.5h6v4.5"};
    case Icon::Export: return {"M2.5 9.5v4h11v-4M8 10V2.3M5.2 5L8 2.2 10.8 5"};
    case Icon::Undo: return {"M5.5 3l-3 3 3 3M2.8 6H10a3.5 3.5 0 0 1 0 7H7"};
    case Icon::Redo: return {"M10.5 3l3 3-3 3M13.2 6H6a3.5 3.5 0 0 0 0 7h3"};
    case Icon::Search: return {"M2.5 7a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M10.4 10.4l3.1 3.1"};
    case Icon::Filter: return {"M2.5 3h11L9.3 8.3V13l-2.6-1.3V8.3z"};
    case Icon::Reset: return {"M4 9.5a4.3 4.3 0 1 0 1-4.1L3.6 6.8M3.4 3.8V7h3.2"};
    case Icon::Add: return {"M8 3.5v9M3.5 8h9"};
    case Icon::Remove: return {"M2.8 4.5h10.4M6 4.5V2.5h4v2M4.2 4.5l.6 9h6.4l.6-9"};
    case Icon::Duplicate: return {"M5.5 5.5h8v8h-8zM10.5 2.5h-8v8"};
    case Icon::Rename: return {"M2.5 13.5l.7-3.2L11 2.5 13.5 5l-7.8 7.8z"};
    case Icon::More: return {"", "M3.3 7.7h.6v.6h-.6zM7.7 7.7h.6v.6h-.6zM12.1 7.7h.6v.6h-.6z"};
    case Icon::Problem: return {"M8 2.2l6.3 11.3H1.7zM8 6.5v3M8 11.5v.1"};
    case Icon::Expanded: return {"M4.5 6.3L8 9.8l3.5-3.5"};
    case Icon::Collapsed: return {"M6.3 4.5L9.8 8l-3.5 3.5"};
    case Icon::Float: return {"M7 3.5H3.5v9h9V9M9.5 3H13v3.5M13 3L8 8"};
    case Icon::Close: return {"M4.3 4.3l7.4 7.4M11.7 4.3l-7.4 7.4"};
    case Icon::FullScreen: return {"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10"};
    }
    // clang-format on
    return {};
}

class Engine : public QIconEngine {
public:
    Engine(Drawing drawing, const QColor& colour) : m_drawing(drawing), m_colour(colour) {}

    QIconEngine* clone() const override { return new Engine(m_drawing, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const QColor colour = mode == QIcon::Disabled ? colours::faint.darker(125)
                              : state == QIcon::On    ? colours::accent.lighter(115)
                                                      : m_colour;
        // Qt 6.10 draws a dot for an empty path.
        const auto path = [](const QString& steps, const QString& fill) {
            return steps.isEmpty() ? QString() : QString(R"(<path d="%1" fill="%2"/>)").arg(steps, fill);
        };
        const QString svg =
            QString(R"(<svg viewBox="0 0 16 16"><g stroke="%1" stroke-width="1.4" stroke-linecap="round" )"
                    R"(stroke-linejoin="round">%2%3</g></svg>)")
                .arg(colour.name(), path(m_drawing.outline, "none"), path(m_drawing.solid, colour.name()));
        QSvgRenderer(svg.toUtf8()).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Drawing m_drawing;
    QColor m_colour;
};

} // namespace

QIcon icon(Icon which) {
    return icon(which, colours::text.darker(112));
}

QIcon icon(Icon which, const QColor& colour) {
    return QIcon(new Engine(drawingOf(which), colour));
}

} // namespace golem
