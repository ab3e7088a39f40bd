#include "app/exports/ExportPreview.h"

#include <QFontDatabase>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSvgRenderer>

namespace golem {

class ExportPreview::Sheet : public QWidget {
public:
    void load(const std::string& svg) {
        m_picture.load(QByteArray::fromStdString(svg));
        // Smaller than this its words cannot be read, so a long plan scrolls.
        setMinimumSize(m_picture.defaultSize() * 0.5);
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), Qt::white);
        m_picture.render(&painter, QRectF({}, m_picture.defaultSize().scaled(size(), Qt::KeepAspectRatio)));
    }

private:
    QSvgRenderer m_picture;
};

ExportPreview::ExportPreview() : m_text(new QPlainTextEdit), m_sheet(new Sheet), m_scroller(new QScrollArea) {
    m_text->setAccessibleName(tr("Preview"));
    m_text->setReadOnly(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setTabStopDistance(4 * m_text->fontMetrics().horizontalAdvance(' '));
    m_scroller->setWidget(m_sheet);
    m_scroller->setWidgetResizable(true);
    addWidget(m_text);
    addWidget(m_scroller);
}

void ExportPreview::showText(const std::string& text) {
    m_text->setPlainText(QString::fromStdString(text));
    setCurrentWidget(m_text);
}

void ExportPreview::showPicture(const std::string& svg) {
    m_sheet->load(svg);
    setCurrentWidget(m_scroller);
}

} // namespace golem
