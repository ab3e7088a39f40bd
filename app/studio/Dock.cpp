#include "app/studio/Dock.h"

#include "app/common/style/Colours.h"
#include "app/common/style/Widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>
#include <QWindow>

namespace golem {
namespace {

class TitleBar : public QWidget {
public:
    TitleBar(QDockWidget& dock, bool vertical) : m_title(dock.windowTitle().toUpper()), m_vertical(vertical) {
        QToolButton* floats = iconButton(Icon::Float, QObject::tr("Float or dock"));
        QToolButton* closes = iconButton(Icon::Close, QObject::tr("Close"));
        floats->setObjectName("float");
        auto* line = new QBoxLayout(vertical ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight, this);
        line->setContentsMargins(vertical ? QMargins(1, 4, 1, 4) : QMargins(4, 3, 6, 3));
        line->setSpacing(0);
        line->addStretch(1);
        line->addWidget(floats);
        line->addWidget(closes);
        setCursor(Qt::OpenHandCursor);
        floats->setCursor(Qt::ArrowCursor);
        closes->setCursor(Qt::ArrowCursor);
        connect(floats, &QToolButton::clicked, &dock, [&dock] {
            dock.setFloating(!dock.isFloating());
            if (dock.isFloating())
                dock.move(dock.pos() - QPoint(32, 32)); // Or nothing would seem to have happened.
        });
        connect(closes, &QToolButton::clicked, &dock, &QWidget::close);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        m_pressedAt = event->pos();
        event->setAccepted(movedByDesktop() && event->button() == Qt::LeftButton);
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override { event->ignore(); } // QDockWidget docks on it.

    void mouseMoveEvent(QMouseEvent* event) override {
        event->ignore();
        if (movedByDesktop() && event->buttons() == Qt::LeftButton &&
            (event->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance())
            window()->windowHandle()->startSystemMove();
    }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        QRect place = rect();
        if (m_vertical) {
            painter.fillRect(width() - 1, 0, 1, height(), colours::well);
            painter.translate(0, height());
            painter.rotate(-90);
            place = place.transposed();
        }
        QFont font = this->font();
        font.setPixelSize(10);
        font.setWeight(QFont::DemiBold);
        font.setLetterSpacing(QFont::AbsoluteSpacing, 1.2);
        painter.setFont(font);
        painter.setPen(colours::muted);
        painter.drawText(place.adjusted(12, 0, -52, 0), Qt::AlignVCenter, m_title);
    }

private:
    /// QDockWidget drags itself by setting its position, which a Wayland window cannot do.
    bool movedByDesktop() const {
        return parentWidget()->isWindow() && QGuiApplication::platformName().startsWith("wayland");
    }

    QPoint m_pressedAt;
    QString m_title;
    bool m_vertical;
};

} // namespace

Dock::Dock(const QString& key, const QString& title, QWidget* content, Qt::Orientation titleOrientation,
           QWidget& parent)
    : QDockWidget(title, &parent) {
    const bool vertical = titleOrientation == Qt::Vertical;
    setObjectName(key);
    if (vertical)
        setFeatures(features() | DockWidgetVerticalTitleBar);
    setTitleBarWidget(new TitleBar(*this, vertical));
    setWidget(content);
}

bool Dock::event(QEvent* event) {
    const QEvent::Type type = event->type();
    const bool key =
        type == QEvent::ShortcutOverride || type == QEvent::KeyPress || type == QEvent::KeyRelease;
    QWidget* receiver =
        key && isFloating() && focusWidget() == this ? parentWidget()->focusWidget() : nullptr;
    if (receiver == nullptr || receiver->window() == this)
        return QDockWidget::event(event);
    return QCoreApplication::sendEvent(receiver, event);
}

} // namespace golem
